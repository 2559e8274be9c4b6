//! A flood fill as learners write it, with their slips as settings. It drives the models of
//! mistakes and the replays, never an answer.

use super::Table;
use crate::mistake::pairs;
use std::collections::VecDeque;

/// Rows down, columns right.
type Step = (isize, isize);

const SIDES: [Step; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const CORNERS: [Step; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// Which waiting cell is taken next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    Queue,
    /// The latest, and a cell is marked when it is pushed.
    Stack,
    /// The latest, and a cell is marked when it is entered.
    Recursion,
}

/// What becomes of an index below zero.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Negative {
    /// It counts from the far side and is carried along, as in Python. Past that side it crashes.
    Carried,
    /// The same, but a bound stops it at -1.
    OnlyMinusOne,
    /// It is reduced to the index of the far side.
    Reduced,
    /// The same, and the far side leads back as well.
    BothWays,
}

/// A lower bound that is missing, on one axis or on both.
#[derive(Clone, Copy)]
pub(crate) struct Wrap {
    negative: Negative,
    axes: [bool; 2],
}

impl Wrap {
    /// Each with every listing of the directions, on which its reach can depend.
    pub fn all() -> Vec<(Self, usize)> {
        use Negative::*;
        let axes = [[true, true], [true, false], [false, true]];
        let wraps = pairs([Carried, OnlyMinusOne, Reduced, BothWays], axes);
        let wraps = wraps.into_iter().map(|(negative, axes)| Self { negative, axes });
        pairs(wraps, 0..Walk::LISTINGS)
    }
}

#[derive(Clone)]
pub(crate) struct Walk {
    pub steps: Vec<Step>,
    pub order: Order,
    pub wrap: Option<Wrap>,
}

impl Walk {
    /// The right way.
    pub fn plain() -> Self {
        Self { steps: SIDES.into(), order: Order::Queue, wrap: None }
    }

    pub fn with_corners() -> Self {
        Self { steps: [SIDES, CORNERS].concat(), ..Self::plain() }
    }

    /// How many ways there are to list the four directions.
    pub const LISTINGS: usize = 24;

    pub fn listed(mut listing: usize, order: Order) -> Self {
        let mut left = SIDES.to_vec();
        let mut steps = Vec::new();
        while !left.is_empty() {
            let choices = left.len();
            steps.push(left.remove(listing % choices));
            listing /= choices;
        }
        Self { steps, order, wrap: None }
    }

    pub fn wrapping((wrap, listing): (Wrap, usize), order: Order) -> Self {
        Self { wrap: Some(wrap), ..Self::listed(listing, order) }
    }
}

pub(crate) struct Flood {
    sides: [isize; 2],
    walk: Walk,
    /// The cells that can still be entered.
    pub open: Vec<bool>,
    /// The steps taken to each cell that was reached.
    pub distance: Vec<Option<u32>>,
    /// The cells that were reached under a negative index.
    pub aliased: Vec<usize>,
    /// An index left even Python's range.
    pub crashed: bool,
}

impl Flood {
    pub fn new(table: &Table, is_open: impl Fn(i32) -> bool, walk: Walk) -> Self {
        Self {
            sides: [table.rows as isize, table.cols as isize],
            walk,
            open: table.cells.iter().map(|&value| is_open(value)).collect(),
            distance: vec![None; table.cells.len()],
            aliased: Vec::new(),
            crashed: false,
        }
    }

    /// Floods from all `sources` at once, and returns the cells in the order they were taken.
    pub fn spread(&mut self, sources: &[usize]) -> Vec<usize> {
        sources.iter().for_each(|&source| self.open[source] = false);
        let ([rows, cols], order) = (self.sides, self.walk.order);
        let index =
            |at: [isize; 2]| (at[0].rem_euclid(rows) * cols + at[1].rem_euclid(cols)) as usize;
        let start = |&source: &usize| ([source as isize / cols, source as isize % cols], 0);
        let mut waiting: VecDeque<_> = sources.iter().map(start).collect();
        let mut taken = Vec::new();
        while let Some((at, distance)) =
            if order == Order::Queue { waiting.pop_front() } else { waiting.pop_back() }
        {
            let cell = index(at);
            let enters = order == Order::Recursion && distance > 0;
            if enters && !std::mem::take(&mut self.open[cell]) {
                continue;
            }
            self.distance[cell] = Some(distance);
            taken.push(cell);
            if at[0] < 0 || at[1] < 0 {
                self.aliased.push(cell);
            }
            for step in 0..self.walk.steps.len() {
                let (down, right) = self.walk.steps[step];
                if let Some(row) = self.moved(0, at[0] + down)
                    && let Some(col) = self.moved(1, at[1] + right)
                    && self.open[index([row, col])]
                {
                    self.open[index([row, col])] = order == Order::Recursion;
                    waiting.push_back(([row, col], distance + 1));
                }
            }
        }
        taken
    }

    /// The steps to the farthest cell that was reached.
    pub fn farthest(&self) -> u32 {
        self.distance.iter().flatten().copied().max().unwrap_or(0)
    }

    /// Floods every region, in the reading order of their first cells.
    pub fn regions(&mut self) -> Vec<Vec<usize>> {
        let mut regions = Vec::new();
        for cell in 0..self.open.len() {
            if self.open[cell] {
                regions.push(self.spread(&[cell]));
            }
        }
        regions
    }

    pub fn sizes(&mut self) -> Vec<usize> {
        self.regions().iter().map(Vec::len).collect()
    }

    /// The index that the walker holds after a step to `to`, if it may go there.
    fn moved(&mut self, axis: usize, to: isize) -> Option<isize> {
        let side = self.sides[axis];
        if (0..side).contains(&to) {
            return Some(to);
        }
        match self.walk.wrap.filter(|wrap| wrap.axes[axis])?.negative {
            Negative::BothWays => Some(to.rem_euclid(side)),
            _ if to >= side => None,
            Negative::Reduced => Some(to + side),
            Negative::OnlyMinusOne => (to == -1).then_some(to),
            Negative::Carried => {
                self.crashed |= to < -side;
                (to >= -side).then_some(to)
            }
        }
    }
}
