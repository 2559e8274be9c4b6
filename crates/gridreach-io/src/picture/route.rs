//! A path on its map.

use super::canvas::{ACCENT, PAPER, Picture, START, WALL};
use gridreach::{Cell, Control, Mask};
use gridreach_text::Result;

/// A picture of the `open` cells, with a line through `path` and a dot on each of its `ends`.
pub fn route(
    open: &Mask,
    ends: Option<(Cell, Cell)>,
    path: &[Cell],
    control: &Control,
) -> Result<Picture> {
    let colour = |cell| if open.contains(cell) { PAPER } else { WALL };
    let mut picture = Picture::paint(open.rows(), open.cols(), control, colour)?;
    picture.line(path, ACCENT);
    if let Some((start, goal)) = ends {
        picture.mark(goal, ACCENT);
        picture.mark(start, START);
    }
    Ok(picture)
}
