//! Boards to try.

use super::board::{BLACK, Board, DIRECTIONS, EMPTY, Line, SIDE, WHITE};
use crate::problems::prelude::*;

const LAST: isize = SIDE as isize - 1;

pub(super) fn example(format: &Format) -> String {
    let lines = [
        (WHITE, [5, 4], 0, 6),
        (WHITE, [9, 5], 1, 4),
        (BLACK, [12, 7], 3, 5),
        (BLACK, [6, 6], 2, 3),
    ];
    format.write(&[board(&lines).into()])
}

pub(super) fn largest(format: &Format) -> Vec<String> {
    // Pairs of one colour, shifted from row to row, fill the board without a five.
    let full = Table::from_fn(SIDE, SIDE, |row, col| BLACK + ((col / 2 + row) % 2) as i32);
    format.each([full, Table::filled(SIDE, SIDE, BLACK)].map(without_second_five))
}

/// A line that passes a border comes back on the other side.
fn draw(table: &mut Table, line: Line) {
    for steps in 0..line.length {
        let [row, col] = line.at(steps).map(|index| index.rem_euclid(SIDE as isize) as usize);
        table.set(row, col, line.colour);
    }
}

/// From lines given as colour, first stone, index of the direction, and length.
fn board(lines: &[(i32, [isize; 2], usize, isize)]) -> Table {
    let mut table = Table::filled(SIDE, SIDE, EMPTY);
    for &(colour, first, direction, length) in lines {
        draw(&mut table, Line { colour, first, direction: DIRECTIONS[direction], length });
    }
    table
}

pub(super) fn edges(format: &Format) -> Vec<String> {
    let mut boards = vec![board(&[])];
    for (direction, [down, right]) in DIRECTIONS.into_iter().enumerate() {
        let colour = [BLACK, WHITE][direction % 2];
        let starts = |step: isize| [4 * isize::from(step < 0), LAST - 4 * isize::from(step > 0)];
        let corners = pairs(starts(down), starts(right));
        boards.push(board(&[(colour, [8, 6], direction, 5)]));
        boards.extend(
            corners
                .iter()
                .map(|&(row, col)| board(&[(BLACK + WHITE - colour, [row, col], direction, 5)])),
        );
        boards.extend([4, 6].map(|length| board(&[(colour, [8, 6], direction, length)])));
        // Five that are whole only across the border, and a five with a stone across the border.
        let (row, col) = corners[0];
        let before = |steps: isize| [row - steps * down, col - steps * right];
        boards.extend(
            [(2, 5), (1, 6)]
                .map(|(steps, length)| board(&[(colour, before(steps), direction, length)])),
        );
    }
    boards.push(board(&[(BLACK, [2, 6], 3, 5)]));
    boards.push(board(&[(BLACK, [5, 3], 0, 6), (BLACK, [5, 3], 1, 5)]));
    boards.push(board(&[(WHITE, [2, 2], 0, 7), (BLACK, [9, 4], 2, 5)]));
    boards.push(board(&[(BLACK, [7, 2], 0, 7), (WHITE, [7, 3], 0, 5)]));
    format.each(boards)
}

/// Fives and near misses, often on a border or through each other, among more or fewer stones.
pub(super) fn random(_: &Format, random: &mut Random, size: Size) -> Input {
    let (density, lines) = match size {
        Size::Tiny => (0.0, random.between(1, 3)),
        Size::Medium => (pick(random, &[0.03, 0.15, 0.4]), random.between(2, 6)),
        Size::Max => (pick(random, &[0.8, 1.0]), 8),
    };
    let black = pick(random, &[0.5, 0.5, 0.8, 0.2]);
    let colour = |random: &mut Random| if random.chance(black) { BLACK } else { WHITE };
    let mut table =
        Table::from_fn(
            SIDE,
            SIDE,
            |_, _| if random.chance(density) { colour(random) } else { EMPTY },
        );
    let mut previous: Option<Line> = None;
    for _ in 0..lines {
        let length = pick(random, &[1, 3, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 7, 9, 10, 11]);
        let anchor = match previous.filter(|_| random.chance(0.5)) {
            Some(line) => {
                let within = random.below(line.length as usize) as isize;
                line.at(pick(
                    random,
                    &[-2, -1, 0, within, line.length - 1, line.length, line.length + 1],
                ))
            }
            None => [(); 2].map(|()| near_ends(random, 0, SIDE - 1) as isize),
        };
        let line = Line {
            colour: colour(random),
            first: anchor,
            direction: pick(random, &DIRECTIONS),
            length,
        };
        let within = random.below(length as usize) as isize;
        let line =
            Line { first: line.at(-pick(random, &[0, 0, length - 1, length - 1, within])), ..line };
        draw(&mut table, line);
        if random.chance(0.15) {
            let colour = pick(random, &[EMPTY, BLACK + WHITE - line.colour]);
            draw(&mut table, Line { colour, first: line.at(within), length: 1, ..line });
        }
        previous = Some(line);
    }
    without_second_five(table).into()
}

fn without_second_five(table: Table) -> Table {
    let mut board = Board(table);
    let second = |board: &Board| board.lines().filter(|line| line.length == 5).nth(1);
    while let Some(line) = second(&board) {
        draw(&mut board.0, Line { colour: EMPTY, first: line.at(2), length: 1, ..line });
    }
    board.0
}
