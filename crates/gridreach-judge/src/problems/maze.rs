//! The shortest way through a maze, by [`PathFinder`].

use super::prelude::*;
use gridreach::{Cell, PathFinder, PathOptions};
pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "maze",
    id: "boj-2178",
    korean_title: "미로 탐색",
    seconds: 1,
    megabytes: 192,
    statement: &Statement {
        title: Text("What is the shortest way?", "가장 짧은 길은?"),
        task: Text(
            "Walk from the top left cell of a maze to the bottom right cell. Each move goes up, \
         down, left or right, onto an open cell. Use as few cells as you can.",
            "미로의 왼쪽 위 칸에서 오른쪽 아래 칸까지 갑니다. 한 번에 상하좌우의 열린 칸으로만 움직일 \
         수 있습니다. 지나는 칸을 가장 적게 하세요.",
        ),
        input: Text(
            "N and M, the rows and the columns (2 to 100 each). Then N rows of M digits without \
         spaces: 1 is open, 0 is blocked. There is always a route.",
            "첫 줄은 행 수 N과 열 수 M입니다(각각 2~100). 이어지는 N줄에는 숫자 M개가 공백 \
         없이 붙어 있습니다. 1은 열린 칸, 0은 막힌 칸이며 길은 항상 있습니다.",
        ),
        output: Text(
            "The number of cells on the shortest route, with both ends.",
            "가장 짧은 길에 놓인 칸의 수. 출발 칸과 도착 칸도 셉니다.",
        ),
        idea: Text(
            "The search grows one ring of cells at a time. So the first ring that touches a cell has come the shortest way.",
            "탐색은 한 겹씩 넓어집니다. 그래서 어떤 칸에 처음 닿은 순간이 곧 그 칸까지의 가장 짧은 길입니다.",
        ),
        lesson: Text(
            "Breadth first, the first arrival is the shortest",
            "BFS에서는 처음 닿은 길이 가장 짧다",
        ),
        level: 2,
    },

    format: || {
        let (rows, cols) =
            (Field::rows("N (rows)", 2..=SIDE).drawn(7, 24), Field::cols("M (columns)", 2..=SIDE));
        Format::new().line([rows, cols]).table(Cells::Packed(0..=OPEN)).corners(OPEN)
    },
    answer: Some(|input, control| {
        let no_route = || Error::new(NO_ROUTE);
        Ok(line(cells_on_route(input, control)?.ok_or_else(no_route)?))
    }),
    attempt,
    mistakes,
    example: |_| unfold("6 9/111101111/100101001/101111011/101000010/111011110/001110011"),
    edges: &[
        "2 2/11/11",
        "2 2/10/11",
        "2 2/11/01",
        "2 3/111/001",
        "3 2/10/10/11",
        "3 3/111/111/111",
        "3 4/1111/1011/1111",
        "2 5/11111/11101",
        "5 2/11/11/11/10/11",
    ],
    largest: |format| format.each(largest()),
    options: Options {
        promises: |input, reader| match reader.is_strict()
            && cells_on_route(input, &Control::new())?.is_none()
        {
            true => Err(reader.error(NO_ROUTE)),
            false => Ok(()),
        },
        random,
        built_edges: |format| format.each(winding_and_open()),
        ..Options::USUAL
    },
};

const NO_ROUTE: &str = "no route leads from the top left cell to the bottom right cell";
const SIDE: usize = 100;
const OPEN: i32 = 1;

/// Calls of a search through every route that any language makes in time.
const QUICK_CALLS: usize = 20_000;

/// An open square of this side has over 500 million routes from corner to corner.
const HOPELESS_SIDE: usize = 7;

const LEGEND: [(Ink, Text); 5] = [
    (Ink::Wall, Text("blocked", "막힌 칸")),
    (Ink::Source, Text("start", "출발")),
    (Ink::Frontier, Text("frontier", "방금 닿은 칸")),
    (Ink::Reached, Text("reached", "닿은 칸")),
    (Ink::Answer, Text("shortest route", "가장 짧은 길")),
];

/// A slip: the exit is not recognised when this walk reaches it under a negative index.
#[derive(Clone, Copy)]
struct ComparesIndices(Walk);

pub(super) fn cells_on_route(
    Input { table, .. }: &Input,
    control: &Control,
) -> Result<Option<usize>> {
    let finder = PathFinder::new(&table.mask(OPEN, control)?, &PathOptions::new(), control)?;
    let route = finder.path(Cell::new(0, 0), Cell::new(table.rows - 1, table.cols - 1), control)?;
    Ok(route.map(|route| route.cells().len()))
}

/// Tells the search from the top left corner, until it meets the bottom right one.
pub(super) fn search(table: &Table, walk: Walk, story: &mut Story) -> Result<Flood> {
    let exit = table.cells.len() - 1;
    story.scene([Stage::of(table)], &LEGEND)?;
    tell!(story, "The start is cell 1 of every route.", "출발 칸은 모든 길의 첫 번째 칸입니다.");
    story.table(table, |cell| if cell == OPEN { Ink::Blank } else { Ink::Wall });
    story.mark(0, Ink::Source, 1);
    story.pin(&[0], Pin::Source);
    story.pin(&[exit], Pin::Goal);

    let mut flood = Flood::new(table, |cell| cell == OPEN, walk);
    let mut taken = flood.spread(&[0]);
    taken.retain(|&cell| {
        flood.distance[exit].is_none() || flood.distance[cell] <= flood.distance[exit]
    });
    let wave = Text(
        "Routes of {at} cells get this far. Newly reached: {new}.",
        "{at}칸짜리 길로 여기까지 갑니다. 새로 닿은 칸: {new}개.",
    );
    story.waves(&flood, &taken, 1, wave);
    Ok(flood)
}

/// Tells the route that `flood` has found to the exit.
pub(super) fn arrive(flood: &Flood, way: &Way, story: &mut Story) -> Guess {
    let route = flood.route(flood.open.len() - 1);
    let guess = story.end(
        Text("The search has met the exit.", "도착 칸에 닿았습니다."),
        way.counted(route.len()),
    );
    story.route(&route, 1);
    guess
}

fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let (exit, by_index) = (table.cells.len() - 1, way.slip::<ComparesIndices>());
    let flood = search(table, by_index.map_or(way.walk(), |slip| slip.0), story)?;
    if flood.distance[exit].is_none() || by_index.is_some() && flood.aliased.contains(&exit) {
        tell!(story, "The search ends without the exit.", "도착 칸을 찾지 못하고 탐색이 끝납니다.");
        return Ok(flood.or_mishap(Guess::GivesUp(table.rows + table.cols - 1..=exit + 1)));
    }
    Ok(flood.or_mishap(arrive(&flood, way, story)))
}

fn mistakes() -> Vec<Mistake> {
    let every_route = Text(
        "Even a small open room takes too long. How often does your search come back to a cell that it has left before?",
        "작은 빈 방에서도 시간이 너무 오래 걸립니다. 한 번 지나간 칸을 다른 경로로 몇 번이나 다시 찾아가고 있나요?",
    );
    let wraps = Walk::wrapping(&[Order::Queue]);
    vec![
        common::steps_not_cells(),
        common::missing_direction().slips(Walk::ONLY_ONWARDS),
        common::dfs_first_path().slips(Walk::listings(&[Order::Stack, Order::Recursion])),
        mark_on_pop(),
        Mistake::new("every-route-tried", "모든 경로를 탐색", every_route)
            .size_bound()
            .like(backtracking),
        common::edge_wrap().slips(wraps.clone()).slips(wraps.into_iter().map(ComparesIndices)),
        common::packed_as_number(),
    ]
}

pub(super) fn mark_on_pop() -> Mistake {
    common::mark_on_pop().size_bound().like(|Input { table, .. }| {
        common::marking_late(
            Flood::new(table, |cell| cell == OPEN, Walk::PLAIN),
            0,
            table.cells.len() - 1,
        )
    })
}

/// Follows a search that takes its marks back, for as long as that is quick.
fn backtracking(Input { table, .. }: &Input) -> Guess {
    let mut is_free: Vec<_> = table.cells.iter().map(|&cell| cell == OPEN).collect();
    let (mut route, mut calls, mut deepest) = (vec![(0, table.neighbours(0))], 0, 0);
    while let Some((cell, untried)) = route.last_mut().filter(|_| calls < QUICK_CALLS) {
        let (cell, is_exit) = (*cell, *cell + 1 == is_free.len());
        let next = untried.find(|&next| is_free[next] && !is_exit);
        is_free[cell] = next.is_none();
        match next {
            Some(next) => route.push((next, table.neighbours(next))),
            None => route.truncate(route.len() - 1),
        }
        calls += usize::from(next.is_some());
        deepest = deepest.max(route.len());
    }
    let is_open_room =
        table.rows.min(table.cols) >= HOPELESS_SIDE && table.count(OPEN) == table.cells.len();
    // Such a search is recursive, so a long corridor may overflow its stack first.
    Guess::by_work(route.is_empty(), is_open_room).or_overflow(deepest)
}

pub(super) fn winding_and_open() -> [Table; 6] {
    let open = |rows, cols| Table::filled(rows, cols, OPEN);
    [snake(5, 3), snake(5, 3).transposed(), snake(5, 5), open(7, 7), open(2, SIDE), open(SIDE, 2)]
}

pub(super) fn largest() -> [Table; 3] {
    let corridor = snake(SIDE, SIDE);
    // The last turn goes straight on to the exit.
    let winding = Table::from_fn(SIDE, SIDE, |row, col| {
        if row < SIDE - 3 { corridor.at(row, col) } else { i32::from(col == SIDE - 1) }
    });
    [Table::filled(SIDE, SIDE, OPEN), winding.transposed(), winding]
}

/// Opens a wall only when the search is stuck, so that the route still winds.
pub(super) fn random(format: &Format, random: &mut Random, size: Size) -> Input {
    let mut table = format.draw(random, size).table;
    let exit = table.cells.len() - 1;
    let (mut is_seen, mut open, mut walls) = (vec![false; exit + 1], Vec::new(), vec![0]);
    while exit > 0 && !is_seen[exit] {
        let cell = open.pop().unwrap_or_else(|| walls.swap_remove(random.below(walls.len())));
        table.cells[cell] = OPEN;
        for next in table.neighbours(cell) {
            if !std::mem::replace(&mut is_seen[next], true) {
                if table.cells[next] == OPEN { open.push(next) } else { walls.push(next) }
            }
        }
    }
    table.into()
}
