//! A mask before and after cleaning.

use super::canvas::{ACCENT, PAPER, Picture, START, WALL, mix};
use gridreach::{Control, Mask};
use gridreach_text::Result;

/// Cells that stayed are dark, added ones green, and removed ones pale red.
pub fn changes(before: &Mask, after: &Mask, control: &Control) -> Result<Picture> {
    let (added, removed) = (mix(START, PAPER, 0.15), mix(ACCENT, PAPER, 0.35));
    Picture::paint(before.rows(), before.cols(), control, |cell| {
        match (before.contains(cell), after.contains(cell)) {
            (true, true) => WALL,
            (false, true) => added,
            (true, false) => removed,
            (false, false) => PAPER,
        }
    })
}
