//! Forbidden moves, as the Renju International Federation defines them.
//!
//! Fives, overlines and fours can be read from the eleven points around a move on each line. Threes
//! are harder. A three is real only if some stone that makes it a straight four is itself playable
//! and makes no five. That is the same question one move later, and it can recur to any depth. The
//! open questions are kept on an explicit stack. Their total is limited, since a contrived position
//! can raise exponentially many.

use super::board::{DIRECTIONS, Direction, stepped};
use super::{OmokBoard, OmokFoul, OmokRule, Stone};
use crate::{Cell, Control, Error, Result};

/// The most trial moves for one call, which is about a second's work. A position from a real game
/// needs a few dozen.
pub(super) const MAX_TRIALS: u64 = 1 << 22;
/// The trial moves between two checks for cancellation, which is about a millisecond.
const TRIALS_PER_CHECK: u64 = 1 << 12;

/// The bit of the move in a [`Line`]. A five through the move reaches up to 4 points away, and the
/// fifth point tells whether it is exactly five.
const CENTRE: u32 = 5;

/// The points of one line, a bit each, with the move at bit `CENTRE`.
#[derive(Clone, Copy)]
struct Line {
    own: u16,
    empty: u16,
}

impl Line {
    fn through(board: &OmokBoard, cell: Cell, direction: Direction, stone: Stone) -> Self {
        let mut line = Self { own: 0, empty: 0 };
        for bit in 0..=2 * CENTRE {
            let point = stepped(cell, direction, bit as isize - CENTRE as isize);
            line.own |= u16::from(board.get(point) == Some(stone)) << bit;
            line.empty |= u16::from(board.has(point) && board.get(point).is_none()) << bit;
        }
        line.with(CENTRE)
    }

    fn with(self, bit: u32) -> Self {
        Self { own: self.own | 1 << bit, empty: self.empty & !(1 << bit) }
    }

    /// How many stones adjoin the move on each side.
    fn arms(self) -> (u32, u32) {
        (
            (self.own << (u16::BITS - CENTRE)).leading_ones(),
            (self.own >> (CENTRE + 1)).trailing_ones(),
        )
    }

    fn in_a_row(self) -> u32 {
        self.arms().0 + 1 + self.arms().1
    }

    /// The empty points at the two ends of the move's row.
    fn ends(self) -> impl Iterator<Item = u32> {
        let (before, after) = self.arms();
        let ends = [CENTRE.checked_sub(before + 1), Some(CENTRE + after + 1)];
        ends.into_iter().flatten().filter(move |bit| self.empty >> bit & 1 != 0)
    }

    fn ways_to_five(self) -> usize {
        self.ends().filter(|&bit| self.with(bit).in_a_row() == 5).count()
    }

    fn is_straight_four(self) -> bool {
        self.in_a_row() == 4 && self.ways_to_five() == 2
    }

    fn fours(self) -> usize {
        if self.is_straight_four() { 1 } else { self.ways_to_five() }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Five,
    Foul(OmokFoul),
    Playable,
}

/// The open question of whether a move that seems to make two or more threes is a double three.
struct Question {
    cell: Cell,
    /// The untried points that would make a straight four, each with its direction, in order.
    points: Vec<(Direction, Cell)>,
    real_threes: usize,
}

impl Question {
    /// Whether the real threes and the undecided ones together make at least two.
    fn may_be_double(&self) -> bool {
        self.real_threes + self.points.chunk_by(|a, b| a.0 == b.0).count() >= 2
    }

    /// Records the outcome of playing the last of `points`.
    fn learn(&mut self, outcome: Outcome) {
        if let (Some((direction, _)), Outcome::Playable) = (self.points.pop(), outcome) {
            self.real_threes += 1;
            self.points.retain(|point| point.0 != direction);
        }
    }
}

pub(super) struct FoulTest<'a> {
    rule: OmokRule,
    control: &'a Control,
    pub trials_left: u64,
}

impl<'a> FoulTest<'a> {
    pub fn new(rule: OmokRule, control: &'a Control) -> Self {
        Self { rule, control, trials_left: MAX_TRIALS }
    }

    /// The foul that `stone` would commit on the empty `cell`, if any. The board is used for trial
    /// moves, and is restored unless there is an error.
    pub fn foul(
        &mut self,
        board: &mut OmokBoard,
        cell: Cell,
        stone: Stone,
    ) -> Result<Option<OmokFoul>> {
        if !self.rule.restricts(stone) {
            return Ok(None);
        }
        let mut open = Vec::new();
        let mut settled = self.ask(board, cell, stone, &mut open);
        while let Some(question) = open.last_mut() {
            if let Some(outcome) = settled {
                question.learn(outcome);
            }
            let is_double = question.real_threes >= 2;
            settled = match question.points.last() {
                Some(&(_, point)) if !is_double && question.may_be_double() => {
                    self.count_trial()?;
                    self.ask(board, point, stone, &mut open)
                }
                _ => {
                    board.put(question.cell, None);
                    open.pop();
                    Some(if is_double {
                        Outcome::Foul(OmokFoul::DoubleThree)
                    } else {
                        Outcome::Playable
                    })
                }
            };
        }
        Ok(if let Some(Outcome::Foul(foul)) = settled { Some(foul) } else { None })
    }

    /// The outcome of a move, if its own lines settle it. Otherwise plays it and opens a question.
    fn ask(
        &self,
        board: &mut OmokBoard,
        cell: Cell,
        stone: Stone,
        open: &mut Vec<Question>,
    ) -> Option<Outcome> {
        let lines = DIRECTIONS.map(|direction| Line::through(board, cell, direction, stone));
        if lines.iter().any(|line| line.in_a_row() == 5) {
            return Some(Outcome::Five);
        }
        if self.rule == OmokRule::Renju {
            if lines.iter().any(|line| line.in_a_row() > 5) {
                return Some(Outcome::Foul(OmokFoul::Overline));
            }
            if lines.iter().map(|line| line.fours()).sum::<usize>() >= 2 {
                return Some(Outcome::Foul(OmokFoul::DoubleFour));
            }
        }
        let mut question = Question { cell, points: Vec::new(), real_threes: 0 };
        for (line, direction) in lines.into_iter().zip(DIRECTIONS) {
            for bit in line.ends().filter(|&bit| line.with(bit).is_straight_four()) {
                question
                    .points
                    .push((direction, stepped(cell, direction, bit as isize - CENTRE as isize)));
            }
        }
        if !question.may_be_double() {
            return Some(Outcome::Playable);
        }
        board.put(cell, Some(stone));
        open.push(question);
        None
    }

    fn count_trial(&mut self) -> Result<()> {
        let limit = Error::Limit {
            what: "trial moves to tell real threes from false ones",
            limit: MAX_TRIALS,
        };
        self.trials_left = self.trials_left.checked_sub(1).ok_or(limit)?;
        if self.trials_left.is_multiple_of(TRIALS_PER_CHECK) {
            self.control.check()
        } else {
            Ok(())
        }
    }
}
