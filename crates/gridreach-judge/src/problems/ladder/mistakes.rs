//! How walking a ladder goes wrong.

use super::sketch::{GOAL, SIDE, Sketch};
use crate::problems::prelude::*;
use std::collections::HashSet;

const LAST: isize = SIDE as isize - 1;

#[derive(Clone, Copy)]
pub(super) enum Slip {
    UpFirst,
    BottomRung,
    /// A descending walker leaves a rung only above a 1, unless the border stops it.
    GoalIsNotOne {
        stops_at_border: bool,
    },
}

/// How a walker avoids going back over a rung.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gait {
    /// It slides sideways as far as the line goes.
    Slides,
    /// It slides until a pole goes on.
    TurnsAtPole,
    /// It never steps on a cell twice.
    Erases,
}

/// A walker without a lower bound on its column.
#[derive(Clone, Copy)]
struct Walker {
    gait: Gait,
    /// It tries every start from the top, instead of climbing from the goal.
    descends: bool,
    looks_left_first: bool,
    looks_in_first_row: bool,
    looks_in_last_row: bool,
    /// Column -1 becomes 99, instead of being carried along.
    reduces: bool,
}

pub(super) fn all() -> Vec<Mistake> {
    let up_first = Text(
        "Your walker never leaves its pole. At a rung both ways are open: which do you look at first?",
        "세로줄을 한 번도 벗어나지 않습니다. 가로줄을 만나면 두 방향이 모두 열려 있는데, 어느 쪽을 먼저 보나요?",
    );
    let bottom_rung = Text(
        "A rung can lie in the row right above the goal. Does your walker look sideways there?",
        "가로줄은 도착점 바로 위 행에도 있을 수 있습니다. 그 행에서도 양옆을 살펴보나요?",
    );
    let walkers = pairs([Gait::Slides, Gait::TurnsAtPole, Gait::Erases], 0..1 << 5)
        .into_iter()
        .map(|(gait, bits)| {
            let [descends, looks_left_first, looks_in_first_row, looks_in_last_row, reduces] =
                std::array::from_fn(|bit| bits >> bit & 1 == 1);
            Walker {
                gait,
                descends,
                looks_left_first,
                looks_in_first_row,
                looks_in_last_row,
                reduces,
            }
        });
    let goal_is_not_one = Text(
        "A case prints nothing when a rung lies right above its goal. Which value is below your walker at the end of that rung, and which do you test for?",
        "도착점 바로 위에 가로줄이 있으면 그 케이스의 답이 나오지 않습니다. 가로줄 끝에서 아래 칸의 값은 무엇이고, 풀이는 어떤 값과 비교하나요?",
    );
    vec![
        Mistake::new("up-before-sideways", "가로줄보다 세로줄을 먼저 봄", up_first)
            .slips([Slip::UpFirst]),
        common::edge_wrap().like_each(walkers, |input, walker| {
            let printed = |start| Guess::number(format!("#{} {start}", input.values[0]));
            walker.start(&input.table).map_or(Guess::Fails, printed)
        }),
        Mistake::new("bottom-rung-skipped", "맨 아래 가로줄을 놓침", bottom_rung)
            .slips([Slip::BottomRung]),
        Mistake::new("goal-is-not-one", "도착점 2를 길로 보지 않음", goal_is_not_one)
            .slips([true, false].map(|stops_at_border| Slip::GoalIsNotOne { stops_at_border })),
        common::recursion_depth(|input| {
            Sketch::of(&input.table).map_or(0, |case| longest_walk(&case))
        }),
    ]
}

fn longest_walk(case: &Sketch) -> usize {
    let across = |pole| {
        case.climb(pole)
            .iter()
            .map(|&(_, from, to)| case.poles[from].abs_diff(case.poles[to]))
            .sum::<usize>()
    };
    SIDE + (0..case.poles.len()).map(across).max().unwrap_or(0)
}

impl Walker {
    /// `None` when it finds no start, or leaves even Python's range.
    fn start(&self, table: &Table) -> Option<isize> {
        let cell =
            |row: isize, col: isize| table.at(row as usize, col.rem_euclid(LAST + 1) as usize);
        if !self.descends {
            return self.walk(cell, (0..=LAST).find(|&col| cell(LAST, col) == GOAL)?);
        }
        let arrives = |&col: &isize| self.walk(cell, col).is_none_or(|end| cell(LAST, end) == GOAL);
        (0..=LAST)
            .filter(|&col| cell(0, col) == 1)
            .find(arrives)
            .filter(|&col| self.walk(cell, col).is_some())
    }

    /// The column in which it leaves the last row.
    fn walk(&self, cell: impl Fn(isize, isize) -> i32, mut col: isize) -> Option<isize> {
        let sides = if self.looks_left_first { [-1, 1] } else { [1, -1] };
        let mut erased = HashSet::new();
        for passed in
            isize::from(!self.looks_in_first_row)..LAST + isize::from(self.looks_in_last_row)
        {
            let (row, onwards) = if self.descends { (passed, 1) } else { (LAST - passed, -1) };
            let mut heading = None;
            erased.clear();
            loop {
                if self.gait == Gait::Erases {
                    erased.insert(col.rem_euclid(LAST + 1));
                }
                let is_open = |side: &isize| {
                    let to = col + side;
                    to <= LAST && cell(row, to) == 1 && !erased.contains(&to.rem_euclid(LAST + 1))
                };
                let side = match (heading, self.gait) {
                    (None, _) | (_, Gait::Erases) => sides.into_iter().find(is_open),
                    (Some(_), Gait::TurnsAtPole)
                        if passed == LAST || cell(row + onwards, col) != 0 =>
                    {
                        None
                    }
                    (Some(side), _) => Some(side).filter(is_open),
                };
                let Some(side) = side else { break };
                (heading, col) = (Some(side), col + side);
                if col < -LAST {
                    return None;
                }
                if self.reduces && col < 0 {
                    // A row that is line all the way round never ends.
                    if (0..=LAST).all(|col| cell(row, col) == 1) && self.gait == Gait::Slides {
                        return None;
                    }
                    col = LAST;
                }
            }
        }
        Some(col)
    }
}
