//! How a solution moves on a grid, rightly or not.

use super::search::Order;
use crate::mistake::pairs;

/// Rows down, columns right.
pub(crate) type Step = (isize, isize);

/// The four sides, then the four corners.
const AROUND: [Step; 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

/// What becomes of an index below zero.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Negative {
    /// It counts from the far side and is carried along, as in Python. Past that side it crashes.
    Carried,
    /// The same, but a bound stops it at -1.
    OnlyMinusOne,
    /// It is reduced to the index of the far side.
    Reduced,
    /// The same, and the far side leads back as well.
    BothWays,
}

/// The order in which a grid is searched for the next region.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Scan {
    pub upwards: bool,
    pub by_columns: bool,
}

impl Scan {
    pub const READING: Self = Self { upwards: false, by_columns: false };
    pub const ALL: [Self; 4] = [
        Self::READING,
        Self { upwards: false, by_columns: true },
        Self { upwards: true, by_columns: false },
        Self { upwards: true, by_columns: true },
    ];

    /// The counters of the outer and the inner loop at a cell.
    pub fn counters(self, cell: usize, [rows, cols]: [usize; 2]) -> [usize; 2] {
        let row = if self.upwards { rows - 1 - cell / cols } else { cell / cols };
        if self.by_columns { [cell % cols, row] } else { [row, cell % cols] }
    }

    pub fn cell(self, [outer, inner]: [usize; 2], [rows, cols]: [usize; 2]) -> usize {
        let (row, col) = if self.by_columns { (inner, outer) } else { (outer, inner) };
        (if self.upwards { rows - 1 - row } else { row }) * cols + col
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Walk {
    pub steps: &'static [Step],
    /// Which of the orders of the steps is used.
    pub listing: usize,
    /// A bit for each step that is left out.
    pub missing: u8,
    pub order: Order,
    pub marks_sources: bool,
    /// The fill overwrites this scan's outer loop variable with the row or column of its last cell.
    pub overwrites: Option<Scan>,
    /// For the rows and for the columns, what happens without a lower bound.
    pub(super) wraps: [Option<Negative>; 2],
}

impl Walk {
    /// The right way for most problems.
    pub const PLAIN: Self = Self {
        steps: AROUND.split_at(4).0,
        listing: 0,
        missing: 0,
        order: Order::Queue,
        marks_sources: true,
        overwrites: None,
        wraps: [None; 2],
    };
    pub const WITH_CORNERS: Self = Self { steps: &AROUND, ..Self::PLAIN };
    pub const SOURCE_UNMARKED: Self = Self { marks_sources: false, ..Self::PLAIN };

    /// Without up, without left, and without both.
    pub const ONLY_ONWARDS: [Self; 3] = [
        Self { missing: 0b001, ..Self::PLAIN },
        Self { missing: 0b100, ..Self::PLAIN },
        Self { missing: 0b101, ..Self::PLAIN },
    ];

    /// The right way, with other steps.
    pub const fn by(steps: &'static [Step]) -> Self {
        Self { steps, ..Self::PLAIN }
    }

    pub fn in_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    pub fn overwriting(self, scan: Scan) -> Self {
        Self { overwrites: Some(scan), ..self }
    }

    /// Each of the 24 ways to list the four directions, in each of the `orders`.
    pub fn listings(orders: &[Order]) -> Vec<Self> {
        let walk = |(order, listing)| Self { listing, order, ..Self::PLAIN };
        pairs(orders.iter().copied(), 0..24).into_iter().map(walk).collect()
    }

    /// Each way to leave out one step.
    pub fn without_one(self) -> impl Iterator<Item = Self> {
        (0..self.steps.len()).map(move |step| Self { missing: 1 << step, ..self })
    }

    /// Each way to forget a lower bound. How far that reaches can depend on the listing.
    pub fn wrapping(orders: &[Order]) -> Vec<Self> {
        use Negative::*;
        let wraps = [Carried, OnlyMinusOne, Reduced, BothWays].map(Some);
        let wraps = wraps.into_iter().flat_map(|wrap| [[wrap, wrap], [wrap, None], [None, wrap]]);
        let walk = |(wraps, walk)| Self { wraps, ..walk };
        pairs(wraps, Self::listings(orders)).into_iter().map(walk).collect()
    }

    /// The steps in the order in which they are tried.
    pub(super) fn listed(self) -> Vec<Step> {
        let is_kept = |&(index, _): &(usize, &Step)| self.missing >> index & 1 == 0;
        let left = self.steps.iter().enumerate().filter(is_kept).map(|(_, &step)| step);
        permuted(left.collect(), self.listing)
    }
}

/// One of the orders of `items`; order 0 is the given one.
pub(crate) fn permuted<T>(mut items: Vec<T>, mut order: usize) -> Vec<T> {
    let mut listed = Vec::new();
    while !items.is_empty() {
        let choices = items.len();
        listed.push(items.remove(order % choices));
        order /= choices;
    }
    listed
}
