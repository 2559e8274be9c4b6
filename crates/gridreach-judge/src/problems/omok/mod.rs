//! The winner on a board of five in a row, by [`omok`].

mod board;
mod inputs;
mod mistakes;

use super::prelude::*;
use board::{BLACK, Board, EMPTY, Line, Point, SIDE, WHITE, print};
use gridreach::{OmokBoard, OmokOptions, Stone, omok};
pub(super) static PROBLEM: BuiltIn = BuiltIn {
    name: "omok",
    id: "boj-2615",
    korean_title: "오목",
    seconds: 1,
    megabytes: 128,
    statement: &Statement {
        title: Text("Who has five in a row?", "누가 오목을 만들었을까?"),
        task: Text(
            "A colour has won when exactly five of its stones lie next to each other in a row, a \
         column or a diagonal. Six or more do not win. Find the winner and the line.",
            "같은 색 돌이 가로, 세로, 대각선으로 정확히 다섯 개 이어지면 그 색이 이깁니다. 여섯 개 \
         이상은 이긴 것이 아닙니다. 이긴 색과 그 줄을 찾으세요.",
        ),
        input: Text(
            "19 rows of 19 values: 0 is empty, 1 is black, 2 is white. There is at most one winning \
         line.",
            "19줄에 값이 19개씩 있습니다. 0은 빈 자리, 1은 검은 돌, 2는 흰 돌입니다. 이기는 \
         줄은 많아야 하나입니다.",
        ),
        output: Text(
            "0 alone if nobody has won. Else the colour, then a line with the row and the column, \
         from 1, of the leftmost of the five stones (the top one, if they are in one column).",
            "아무도 이기지 않았으면 0만 출력합니다. 이겼으면 첫 줄에 그 색을, 둘째 줄에 다섯 돌 중 \
         가장 왼쪽 돌(세로줄이면 가장 위 돌)의 행과 열을 1부터 세어 출력합니다.",
        ),
        idea: Text(
            "Measure each line from its very first stone to its last, in all four directions. Only a length of exactly five wins.",
            "네 방향 모두에서 줄의 맨 첫 돌부터 마지막 돌까지 길이를 잽니다. 길이가 정확히 다섯일 때만 이깁니다.",
        ),
        lesson: Text(
            "Scan in fixed directions, and mind both ends",
            "정해진 방향으로 훑으며 양 끝을 살핀다",
        ),
        level: 2,
    },

    format: || {
        Format::new()
            .implied([Field::side("the side of the board", SIDE..=SIDE)])
            .table(Cells::Spaced(EMPTY..=WHITE))
    },
    answer: Some(answer),
    attempt,
    mistakes: mistakes::all,
    example: inputs::example,
    edges: &[],
    largest: inputs::largest,
    options: Options {
        promises,
        random: inputs::random,
        built_edges: inputs::edges,
        ..Options::USUAL
    },
};

/// The most lines that are shown losing.
const MAX_SHOWN: usize = 30;

const LEGEND: [(Ink, Text); 3] = [
    (Ink::Black, Text("black (1)", "검은 돌 (1)")),
    (Ink::White, Text("white (2)", "흰 돌 (2)")),
    (Ink::Answer, Text("the line being measured", "재고 있는 줄")),
];

fn promises(input: &Input, reader: &Reader) -> Result<()> {
    let board = Board(input.table.clone());
    if board.0.rows < 5 {
        return Err(reader.error_in_row(0, format!("expected a row of {SIDE} values")));
    }
    // With a second line the task has no answer, so the forgiving mode refuses it too.
    if let Some(second) = board.lines().filter(|line| line.length == 5).nth(1) {
        let [row, col] = second.first.map(|index| index as usize);
        let cause = format!(
            "a second winning line starts in column {}, but there may be only one",
            col + 1
        );
        return Err(reader.error_in_row(row, cause));
    }
    Ok(())
}

fn answer(input: &Input, control: &Control) -> Result<String> {
    let verdict = omok(&OmokBoard::from_grid(&input.table.grid()?)?, &OmokOptions::new(), control)?;
    let colour = if verdict.winner() == Some(Stone::Black) { BLACK } else { WHITE };
    Ok(match verdict.stones().iter().min_by_key(|stone| (stone.col, stone.row)) {
        Some(stone) => print(colour, [stone.row as isize, stone.col as isize]),
        None => "0\n".into(),
    })
}

fn attempt(Input { table, .. }: &Input, way: &mut Way, story: &mut Story) -> Result<Guess> {
    let board = Board(table.clone());
    story.scene([Stage::Board { side: table.rows }], &LEGEND)?;
    let ink = |colour: i32| [Ink::Blank, Ink::Black, Ink::White][colour as usize];
    let item = |[row, col]: Point| row as usize * table.cols + col as usize;
    let show = |story: &mut Story, measured: Option<&Line>| {
        story.table(table, ink);
        for (line, steps) in
            measured.iter().flat_map(|line| (0..line.length).map(move |steps| (line, steps)))
        {
            story.mark(item(line.at(steps)), ink(line.colour), steps as usize + 1);
        }
    };
    tell!(
        story,
        "Rows and columns count from 1. The longest lines come next.",
        "행과 열은 1부터 셉니다. 긴 줄부터 재어 봅니다."
    );
    show(story, None);

    let (fives, mut others): (Vec<_>, Vec<_>) =
        board.lines().filter(|line| line.length >= 3).partition(|line| line.length == 5);
    others.sort_by_key(|line| -line.length);
    for line in others.iter().take(if story.is_compared() { 0 } else { MAX_SHOWN }) {
        let ([row, col], length) = (line.first.map(|index| index + 1), line.length);
        let (en, ko) = if length > 5 {
            ("too many", "너무 많습니다")
        } else {
            ("too few", "모자랍니다")
        };
        tell!(
            story,
            "From row {row}, column {col}: {length} stones, {en}.",
            "{row}행 {col}열부터 돌 {length}개. {ko}."
        );
        show(story, Some(line));
    }
    let right = fives.first().map_or_else(|| line(0), |five| print(five.colour, five.first));
    let guess = way
        .slip()
        .map_or_else(|| Guess::Prints(right.clone()), |slip| mistakes::guess(&board, slip));
    let printed = guess.output_other_than(&right);
    match (printed, fives.first()) {
        (Some(printed), _) => {
            story.end(Text("The scan is over.", "판을 다 살펴보았습니다."), printed)
        }
        (None, Some(_)) => story.end(
            Text(
                "Exactly five: the colour, and the first stone.",
                "정확히 다섯 개입니다. 그 색과 첫 돌의 위치를 출력합니다.",
            ),
            &right,
        ),
        (None, None) => story.end(
            Text("No line has exactly five stones.", "돌이 정확히 다섯 개인 줄이 없습니다."),
            &right,
        ),
    };
    show(story, fives.first().filter(|_| printed.is_none()));
    // A mistake may print a point that is off the board.
    if let Some(&[colour, row, col]) = printed.and_then(numbers).as_deref()
        && [row, col].iter().all(|at| (1..=table.rows).contains(at))
    {
        story.mark(item([row as isize - 1, col as isize - 1]), ink(colour as i32), 1);
    }
    Ok(guess)
}
