//! Which cells can reach each other. No diagonal step cuts a corner, so the regions at connectivity 4
//! say.
//!
//! Most queries have a path and never need to know. So the map is labelled only once searches that
//! may be in vain have cost more than labelling does, and an edit just forgets the labels.

use super::board::Board;
use super::metric::Point;
use crate::{Control, LabelOptions, Labelling, Result};
use std::borrow::Cow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The work between two checks for cancellation. A unit is one expansion or one tile filled.
const WORK_PER_CHECK: usize = 1 << 10;

/// The map is labelled after one unit of work for so many cells. With more, hopeless searches end
/// sooner, but more of the others pay for labels after each edit.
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
    pub fn parts(&self, [start, goal]: [Point; 2]) -> bool {
        self.labels.get().is_some_and(|labels| labels.get(start.cell()) != labels.get(goal.cell()))
    }
}

/// Follows one search, and ends it when it is cancelled or cannot succeed.
pub(super) struct Watch<'a> {
    regions: &'a Regions,
    board: &'a Board,
    ends: [Point; 2],
    pub control: &'a Control,
    pub work: usize,
    next_check: usize,
}

impl<'a> Watch<'a> {
    pub fn new(
        regions: &'a Regions,
        board: &'a Board,
        ends: [Point; 2],
        control: &'a Control,
    ) -> Self {
        Self { regions, board, ends, control, work: 0, next_check: WORK_PER_CHECK }
    }

    #[inline(always)]
    pub fn gives_up_after(&mut self, work: usize) -> Result<bool> {
        self.work += work;
        if self.work < self.next_check { Ok(false) } else { self.check() }
    }

    /// Counts the search as one that found no path.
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
        Ok(self.regions.parts(self.ends))
    }
}
