//! What a search reads and never changes.

use super::cells::Cells;
use super::layout::Layout;
use super::steps::Steps;

#[derive(Clone, Copy)]
pub(super) struct Terrain<'a> {
    pub layout: &'a Layout,
    pub cells: &'a Cells,
    pub steps: &'a Steps,
}

impl Terrain<'_> {
    pub fn is_open(&self, place: u32) -> bool {
        self.cells.get(place).is_finite()
    }
}
