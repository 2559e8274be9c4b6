//! The three walls that save the most cells from a virus, by [`contain`].

mod mistakes;
mod trials;

use super::prelude::*;
use gridreach::{ContainOptions, Containment, contain};
use trials::{EMPTY, Trials, VIRUS, WALL};
pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "laboratory",
    id: "boj-14502",
    korean_title: "연구소",
    seconds: 2,
    megabytes: 512,
    statement: &Statement {
        title: Text("Where do three walls save the most?", "벽 세 개로 얼마나 지킬 수 있을까?"),
        task: Text(
            "Build exactly three new walls on empty cells. The virus then moves up, down, left and \
         right into every empty cell that it can reach. Keep as many empty cells from it as you \
         can.",
            "빈칸에 벽을 정확히 세 개 세웁니다. 그 뒤 바이러스가 상하좌우로 갈 수 있는 모든 빈칸에 \
         퍼집니다. 바이러스가 닿지 않는 빈칸을 가장 많이 남기세요.",
        ),
        input: Text(
            "N and M, the rows and the columns (3 to 8 each). Then N rows of M values: 0 is empty, \
         1 is a wall, 2 is virus. There are 2 to 10 virus cells and at least 3 empty cells.",
            "첫 줄은 행 수 N과 열 수 M입니다(각각 3~8). 이어지는 N줄에 값이 M개씩 있습니다. \
         0은 빈칸, 1은 벽, 2는 바이러스입니다. 바이러스는 2~10칸, 빈칸은 3칸 이상입니다.",
        ),
        output: Text(
            "The greatest number of empty cells that stay free of the virus.",
            "바이러스가 닿지 않는 빈칸 수의 최댓값.",
        ),
        idea: Text(
            "A trial is three new walls, a spreading from all viruses, and a count of the empty cells that are left. Every trial starts from the original map, and the best one wins.",
            "벽 세 개를 세우고, 모든 바이러스를 퍼뜨리고, 남은 빈칸을 세는 것이 한 번의 시도입니다. 시도마다 처음 지도에서 다시 시작하고 가장 좋은 결과를 고릅니다.",
        ),
        lesson: Text(
            "Try every choice, and search after each",
            "모든 선택을 해 보고 그때마다 탐색한다",
        ),
        level: 3,
    },

    format: || {
        let (rows, cols) =
            (Field::rows("N (rows)", 3..=8).drawn(4, 6), Field::cols("M (columns)", 3..=8));
        Format::new().line([rows, cols]).table(Cells::Spaced(EMPTY..=VIRUS)).plain(WALL).quota(
            VIRUS,
            2..=10,
            "virus cells",
        )
    },
    answer: Some(|input, control| Ok(line(best_walls(&input.table, control)?.safe()))),
    attempt,
    mistakes: mistakes::all,
    example: |_| {
        unfold(
            "6 7/2 0 0 1 0 0 0/0 0 0 0 0 1 0/0 1 0 1 0 0 0/0 0 1 0 0 1 1/1 0 1 0 0 0 0/0 0 0 0 1 0 2",
        )
    },
    edges: &[
        "3 3/2 2 1/1 1 1/0 0 0",
        "3 3/2 2 1/1 1 0/0 0 0",
        "3 3/1 0 1/1 0 2/2 0 0",
        "3 3/2 2 0/0 0 0/0 0 0",
        "3 3/0 0 0/0 0 0/0 2 2",
        "3 3/2 0 0/0 0 0/0 0 2",
        "3 3/0 0 2/0 0 0/2 0 0",
        "3 3/0 0 0/0 0 2/0 2 0",
        "3 3/0 2 0/2 0 2/0 2 0",
        // Two walls are enough, and the third must be spent far from them.
        "3 3/0 0 2/0 2 2/2 2 0",
        "3 4/2 0 0 0/0 0 0 0/2 0 0 0",
        "4 3/0 0 0/0 0 0/0 0 0/2 0 2",
        "4 4/2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2",
        "3 8/0 0 0 0 0 0 0 2/0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 2",
    ],
    largest: |format| {
        let viruses = [&[0, 63][..], &[62, 63], &[7, 9, 14, 21, 27, 36, 42, 45, 49, 54]];
        format.each(viruses.map(|viruses| Table::filled(8, 8, EMPTY).with(viruses, VIRUS)))
    },
    options: Options {
        promises: |input, reader| match input.table.count(EMPTY) {
            empty @ ..NEW_WALLS => {
                Err(reader
                    .error(format!("three walls need 3 empty cells, but the map has {empty}")))
            }
            _ => Ok(()),
        },
        random,
        ..Options::USUAL
    },
};

const NEW_WALLS: usize = 3;

/// Far from the green of the safe cells.
const NEW_WALL: Ink = Ink::Group(2);

const LEGEND: [(Ink, Text); 6] = [
    (Ink::Wall, Text("wall", "벽")),
    (NEW_WALL, Text("new wall", "새 벽")),
    (Ink::Source, Text("virus", "바이러스")),
    (Ink::Frontier, Text("just infected", "방금 감염")),
    (Ink::Reached, Text("infected", "감염")),
    (Ink::Group(0), Text("safe", "안전")),
];

fn best_walls(table: &Table, control: &Control) -> Result<Containment> {
    let (mut open, viruses) = (table.mask(EMPTY, control)?, table.mask(VIRUS, control)?);
    open.add(&viruses)?;
    let best = contain(&open, &viruses, &ContainOptions::new().with_walls(NEW_WALLS), control)?;
    if !best.optimal() {
        return Err(Error::new("the best walls could not be proved within the time limit")
            .with_help("gridreach contain gives the best walls found, and takes --time-limit"));
    }
    Ok(best)
}

fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    story.scene([Stage::of(table)], &LEGEND)?;
    let viruses: Vec<_> = table.find(VIRUS).collect();
    let (walls, sources, passes_viruses) = match way.slip::<Trials>() {
        Some(trials) => match trials.best(table) {
            Ok(trial) => trial,
            Err(without_a_trial) => return Ok(without_a_trial),
        },
        None => {
            let best = best_walls(table, story.control)?;
            (
                best.walls().iter().map(|wall| wall.row * table.cols + wall.col).collect(),
                viruses.clone(),
                false,
            )
        }
    };
    let show_map = |story: &mut Story| {
        story.table(table, |cell| [Ink::Blank, Ink::Wall, Ink::Source][cell as usize])
    };
    let infect = |story: &mut Story, walls: &[usize]| {
        let is_open = |cell| cell == EMPTY || cell == VIRUS && passes_viruses;
        let mut flood = Flood::new(&table.with(walls, WALL), is_open, Walk::PLAIN);
        let taken = flood.spread(&sources);
        story.waves(
            &flood,
            &taken,
            0,
            Text(
                "The virus spreads. Newly infected: {new}.",
                "바이러스가 퍼집니다. 새로 감염된 칸: {new}개.",
            ),
        );
        table.find(EMPTY).filter(|&cell| flood.open[cell]).collect::<Vec<_>>()
    };
    tell!(
        story,
        "First, what happens without new walls.",
        "먼저 새 벽이 없으면 어떻게 되는지 봅니다."
    );
    show_map(story);
    story.pin(&viruses, Pin::Source);
    let safe = infect(story, &[]);
    let count = safe.len();
    tell!(story, "Safe cells without new walls: {count}.", "새 벽이 없을 때 안전한 칸: {count}개.");
    story.paint(safe, Ink::Group(0));

    tell!(
        story,
        "Back to the original map, with the walls of the best trial.",
        "처음 지도로 돌아가, 가장 좋은 시도의 벽을 세웁니다."
    );
    show_map(story);
    story.paint(walls.iter().copied(), NEW_WALL);
    story.name(walls.iter().copied());
    let safe = infect(story, &walls);
    let guess = story.end(
        Text("No other trial saves more.", "이보다 많이 지키는 시도는 없습니다."),
        way.counted(safe.len()),
    );
    story.paint(safe, Ink::Group(0));
    Ok(guess)
}

fn random(format: &Format, random: &mut Random, size: Size) -> Input {
    let Input { rows, cols, .. } = format.sizes(random, size);
    let walls = pick(random, &[0.0, 0.15, 0.3, 0.3, 0.45]);
    let mut table = match random.chance(0.35) {
        true => shape(random, rows, cols).map(|open| if open == 1 { EMPTY } else { WALL }),
        false => Table::from_fn(rows, cols, |_, _| if random.chance(walls) { WALL } else { EMPTY }),
    };
    let viruses = pick(random, &[2, 2, 2, 2, 3, 3, 4, 6, 10]);
    table.scatter(random, VIRUS, viruses);
    table.into()
}
