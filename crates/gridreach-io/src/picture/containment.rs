//! New walls, with the cells that they save and those that the spread still reaches.

use super::canvas::{ACCENT, PAPER, Picture, Rgb, START, WALL, mix};
use gridreach::{Cell, Control, Mask, SpreadOptions};
use gridreach_text::Result;

const NEW_WALL: Rgb = [20, 84, 214];

/// More dots would hide the grid.
const MAX_MARKS: usize = 200;

/// Safe cells are green, reached ones pale red, sources red and new walls blue.
pub fn containment(
    open: &Mask,
    sources: &Mask,
    walls: &[Cell],
    control: &Control,
) -> Result<Picture> {
    let mut left = open.clone();
    walls.iter().try_for_each(|&wall| left.set(wall, false))?;
    let spread =
        gridreach::spread(&left, sources, &SpreadOptions::new().with_distances(true), control)?;
    let distances = spread.distances().unwrap_or_default();
    let (safe, reached) = (mix(START, PAPER, 0.5), mix(ACCENT, PAPER, 0.82));
    let mut picture = Picture::paint(open.rows(), open.cols(), control, |cell| {
        match distances[cell.row * open.cols() + cell.col] {
            0 => ACCENT,
            1.. => reached,
            _ if left.contains(cell) => safe,
            _ if open.contains(cell) => NEW_WALL,
            _ => WALL,
        }
    })?;
    if sources.count() <= MAX_MARKS {
        sources.cells().for_each(|cell| picture.mark(cell, ACCENT));
    }
    if walls.len() <= MAX_MARKS {
        walls.iter().for_each(|&cell| picture.mark(cell, NEW_WALL));
    }
    Ok(picture)
}
