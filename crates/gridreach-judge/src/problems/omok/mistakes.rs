//! How looking for five in a row goes wrong.

use super::board::{Board, DIRECTIONS, EMPTY, Line, Point, print};
use crate::problems::prelude::*;

const RISING: Point = DIRECTIONS[3];

/// Whether the cell before a five, and the cell after it, is affected; and whether `/` is walked downwards.
type Ends = ([bool; 2], bool);

#[derive(Clone, Copy)]
pub(super) enum Slip {
    LongLinesWin {
        by_last_five: bool,
    },
    TopStone,
    Missing(Point),
    Wraps(Ends),
    /// These ends must be on the board, or only not past its far sides.
    NeedsRoom {
        ends: Ends,
        only_far: bool,
    },
    Swapped,
}

pub(super) fn all() -> Vec<Mistake> {
    let overline = Text(
        "Count the stones of that line. How many win, exactly?",
        "그 줄의 돌을 세어 보세요. 정확히 몇 개여야 이기나요?",
    );
    let tail = Text(
        "A line has two ends. What lies before the first of your five stones?",
        "줄에는 끝이 둘입니다. 찾은 다섯 돌 중 첫 돌의 바로 앞에는 무엇이 있나요?",
    );
    let anti_diagonal = Text(
        "On a line that rises to the right, is the top stone the leftmost?",
        "오른쪽 위로 올라가는 줄에서 가장 위의 돌이 가장 왼쪽 돌인가요?",
    );
    let edge_five = Text(
        "This five touches the border. What does your test do when there is no cell beyond it?",
        "이 다섯 돌은 판의 가장자리에 닿아 있습니다. 그 너머에 칸이 없을 때 검사는 어떻게 되나요?",
    );
    let swapped = Text(
        "It is the right stone. Which of its two numbers comes first?",
        "돌은 맞게 찾았습니다. 행과 열 중 무엇을 먼저 출력해야 하나요?",
    );
    let position = Text(
        "Nobody has won. How many lines should the output have?",
        "이긴 쪽이 없습니다. 이때 출력은 몇 줄이어야 하나요?",
    );
    let ends = pairs([[false, true], [true, true], [true, false]], [false, true]);
    vec![
        Mistake::new("overline-wins", "여섯 개 이상도 승리로 봄", overline)
            .slips([Slip::LongLinesWin { by_last_five: false }]),
        Mistake::new("overline-tail", "긴 줄의 끝 다섯 개를 승리로 봄", tail)
            .slips([Slip::LongLinesWin { by_last_five: true }]),
        Mistake::new("anti-diagonal-stone", "/ 방향에서 다른 돌을 출력", anti_diagonal)
            .slips([Slip::TopStone]),
        common::missing_direction().slips(DIRECTIONS.map(Slip::Missing)),
        common::edge_wrap().slips(ends.iter().copied().map(Slip::Wraps)),
        Mistake::new("edge-five-missed", "가장자리의 오목을 놓침", edge_five).slips(
            pairs(ends, [false, true])
                .into_iter()
                .map(|(ends, only_far)| Slip::NeedsRoom { ends, only_far }),
        ),
        Mistake::new("row-column-swapped", "행과 열이 바뀜", swapped).slips([Slip::Swapped]),
        Mistake::new("position-without-winner", "승자가 없는데 위치를 출력", position).like(
            |input| {
                let has_five = Board(input.table.clone()).lines().any(|line| line.length == 5);
                Guess::PrintsMoreAfter("0\n".into()).when(!has_five)
            },
        ),
    ]
}

pub(super) fn guess(board: &Board, slip: Slip) -> Guess {
    match (slip, board.lines().find(|line| line.length == 5)) {
        (Slip::LongLinesWin { by_last_five }, _) => long_lines_win(board, by_last_five),
        (Slip::Wraps(ends), _) => wrapping(board, ends),
        (_, None) => Guess::Right,
        (Slip::TopStone, Some(five)) => names(&five, five.at(4)).when(five.direction == RISING),
        (Slip::Missing(direction), Some(five)) => {
            Guess::number(0).when(five.direction == direction)
        }
        (Slip::Swapped, Some(five)) => names(&five, [five.first[1], five.first[0]]),
        (Slip::NeedsRoom { ends: ([before, after], downwards), only_far }, Some(five)) => {
            let is_off = |steps| match walked(five, downwards).at(steps) {
                point if only_far => point.contains(&(board.0.rows as isize)),
                point => board.get(point).is_none(),
            };
            Guess::number(0).when(before && is_off(-1) || after && is_off(5))
        }
    }
}

fn names(line: &Line, stone: Point) -> Guess {
    Guess::Prints(print(line.colour, stone))
}

/// Which of several winners is printed depends on the order of the scan.
fn any_of(winners: Vec<Guess>) -> Guess {
    if winners.is_empty() { Guess::number(0) } else { Guess::one_of(winners) }
}

/// The five as a solution walks it.
fn walked(five: Line, downwards: bool) -> Line {
    match five.direction {
        RISING if downwards => Line { first: five.at(4), direction: [1, -1], ..five },
        _ => five,
    }
}

fn long_lines_win(board: &Board, by_last_five: bool) -> Guess {
    let mut winners = Vec::new();
    for line in board.lines().filter(|line| line.length >= 5) {
        // A rising line is walked from either end.
        for is_last in [false, true]
            .into_iter()
            .filter(|&is_last| is_last == by_last_five || line.direction == RISING)
        {
            winners.push(names(&line, line.at(if is_last { line.length - 5 } else { 0 })));
        }
    }
    any_of(winners)
}

/// A negative index wraps in the look behind, in the walk ahead, or in both.
fn wrapping(board: &Board, ([behind, ahead], downwards): Ends) -> Guess {
    let side = board.0.rows as isize;
    let mut winners = Vec::new();
    for (cell, &colour) in (0..).zip(&board.0.cells).filter(|&(_, &colour)| colour != EMPTY) {
        for direction in DIRECTIONS {
            let is_reversed = downwards && direction == RISING;
            let direction = if is_reversed { [1, -1] } else { direction };
            let line = Line { colour, first: [cell / side, cell % side], direction, length: 5 };
            let is_own = |steps: isize| {
                let wraps = if steps < 0 { behind } else { ahead };
                board.get(
                    line.at(steps)
                        .map(|index| if index < 0 && wraps { index + side } else { index }),
                ) == Some(colour)
            };
            if !is_own(-1) && (1..5).all(is_own) && !is_own(5) {
                winners.push(names(&line, line.at(if is_reversed { 4 } else { 0 })));
            }
        }
    }
    any_of(winners)
}
