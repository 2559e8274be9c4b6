//! Ends searches that cannot succeed, by knowing which cells are connected. No diagonal step cuts a
//! corner, so the regions at connectivity 4 decide this at connectivity 8 too.
//!
//! Most queries have a path, and never need the regions. So the map is labelled only once failed
//! and unfinished searches have cost more than labelling does. An edit simply discards the labels.

use super::board::Board;
use super::metric::Point;
use crate::{Control, LabelOptions, Labelling, Result};
use std::borrow::Cow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The work between two checks for cancellation. A unit is one expansion or one tile filled.
const WORK_PER_CHECK: usize = 1 << 10;

/// Labelling this many cells is taken to cost one unit of search work. A higher value labels
/// sooner, which ends hopeless searches earlier, but makes more successful ones pay for labels
/// after each edit.
const CELLS_PER_WORK: usize = 16;

#[derive(Default)]
pub(super) struct Regions {
    labels: OnceLock<Labelling<'static>>,
    /// The work of the searches that found no path.
    wasted: AtomicUsize,
}

impl Regions {
    pub fn label(&self, board: &Board, control: &Control) -> Result<()> {
        if self.labels.get().is_none() {
            let open = Cow::Owned(board.to_mask()?);
            let labels = Labelling::new(open, None, &LabelOptions::new(), control)?;
            self.labels.get_or_init(|| labels);
        }
        Ok(())
    }

    /// Whether the points are known to lie in different regions.
    pub fn separates(&self, [start, goal]: [Point; 2]) -> bool {
        self.labels.get().is_some_and(|labels| labels.get(start.cell()) != labels.get(goal.cell()))
    }
}

/// Follows one search, and ends it when it is cancelled or cannot succeed.
pub(super) struct Monitor<'a> {
    regions: &'a Regions,
    board: &'a Board,
    ends: [Point; 2],
    pub control: &'a Control,
    pub work: usize,
    next_check: usize,
}

impl<'a> Monitor<'a> {
    pub fn new(
        regions: &'a Regions,
        board: &'a Board,
        ends: [Point; 2],
        control: &'a Control,
    ) -> Self {
        Self { regions, board, ends, control, work: 0, next_check: WORK_PER_CHECK }
    }

    /// Counts `work`, and returns whether the search should stop because its ends are not
    /// connected.
    #[inline(always)]
    pub fn gives_up_after(&mut self, work: usize) -> Result<bool> {
        self.work += work;
        if self.work < self.next_check { Ok(false) } else { self.check() }
    }

    /// Records that the search found no path, so its work was wasted.
    pub fn fail(mut self) -> Result<()> {
        self.regions.wasted.fetch_add(std::mem::take(&mut self.work), Ordering::Relaxed);
        self.check().map(drop)
    }

    #[cold]
    fn check(&mut self) -> Result<bool> {
        self.next_check = self.work + WORK_PER_CHECK;
        self.control.check()?;
        let at_stake = self.work + self.regions.wasted.load(Ordering::Relaxed);
        if at_stake > self.board.shape.cells() / CELLS_PER_WORK {
            self.regions.label(self.board, self.control)?;
        }
        Ok(self.regions.separates(self.ends))
    }
}
