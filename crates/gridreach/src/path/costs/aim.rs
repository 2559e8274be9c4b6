//! What a search is for: a whole field, or one goal.

use super::entry::{Entry, Found};
use super::estimate::Estimate;
use crate::{Control, Result};

pub(super) trait Aim {
    /// Whether the search will be used again, and so must note which labels it sets.
    const CLEARS_AFTER: bool;

    /// A saving of no more than this is ignored.
    fn slack(&self) -> f64;

    /// The place at which ways end, if any.
    fn goal(&self) -> Option<u32>;

    /// The key of each of the first `count` ways: a lower bound on the cost of whatever it leads to.
    fn keys<'f>(
        &self,
        found: &'f Found,
        count: usize,
        room: &'f mut [f64],
        control: &Control,
    ) -> &'f [f64];

    /// The key of one entry.
    fn key(&self, entry: Entry) -> f64;

    /// The highest key that is worth expanding, when the best way to the goal costs `best`.
    fn max_key(&self, best: f64) -> f64;

    fn report(&self, expansions: usize, cells: usize, control: &Control) -> Result<()>;
}

/// Every place within a limit.
pub(super) struct Everywhere {
    pub limit: f64,
}

impl Aim for Everywhere {
    const CLEARS_AFTER: bool = false;

    fn slack(&self) -> f64 {
        0.0
    }

    fn goal(&self) -> Option<u32> {
        None
    }

    fn keys<'f>(&self, found: &'f Found, count: usize, _: &'f mut [f64], _: &Control) -> &'f [f64] {
        &found.costs[..count]
    }

    fn key(&self, entry: Entry) -> f64 {
        entry.cost
    }

    fn max_key(&self, _: f64) -> f64 {
        self.limit
    }

    fn report(&self, expansions: usize, cells: usize, control: &Control) -> Result<()> {
        control.step("spreading costs", expansions.min(cells), cells)
    }
}

/// The goal of an estimate.
pub(super) struct Towards<'a> {
    pub estimate: &'a Estimate<'a>,
    pub slack: f64,
}

impl Aim for Towards<'_> {
    const CLEARS_AFTER: bool = true;

    fn slack(&self) -> f64 {
        self.slack
    }

    fn goal(&self) -> Option<u32> {
        Some(self.estimate.goal)
    }

    fn keys<'f>(
        &self,
        found: &'f Found,
        count: usize,
        room: &'f mut [f64],
        control: &Control,
    ) -> &'f [f64] {
        self.estimate.set_keys(found, count, room, control);
        &room[..count]
    }

    fn key(&self, entry: Entry) -> f64 {
        entry.cost + self.estimate.from(entry.way.place())
    }

    fn max_key(&self, best: f64) -> f64 {
        if best.is_finite() { (best - self.slack).next_down() } else { best }
    }

    /// One of a batch of paths has no progress of its own.
    fn report(&self, _: usize, _: usize, control: &Control) -> Result<()> {
        control.check()
    }
}
