//! Distances on the viridis colour map, from yellow at the sources to violet, with faint contours.

use super::canvas::{ACCENT, PAPER, Picture, Rgb, Scale, mix};
use gridreach::{Control, Mask};
use gridreach_text::Result;

/// Light, because the far end of the colour map is as dark as a wall.
const CLOSED: Rgb = [205, 207, 212];

const CONTOURS: usize = 12;

/// Closer contours would look like a texture.
const MIN_CONTOUR_CELLS: usize = 12;

/// More sources than this are an area, which its colour shows better than dots would.
const MAX_MARKED_SOURCES: usize = 24;

/// A picture of `distances`, of at most `steps`, over the `open` cells.
pub fn distances(
    distances: &[i32],
    steps: usize,
    open: &Mask,
    sources: &Mask,
    control: &Control,
) -> Result<Picture> {
    let (rows, cols) = (open.rows(), open.cols());
    let colours: [Rgb; 256] =
        std::array::from_fn(|at| colorous::VIRIDIS.eval_rational(255 - at, 256).as_array());
    let (step, interval) = (Scale::of(rows, cols).step, steps / CONTOURS + 1);
    let mut picture = Picture::paint(rows, cols, control, |cell| {
        let Ok(distance) = usize::try_from(distances[cell.row * cols + cell.col]) else {
            return if open.contains(cell) { PAPER } else { CLOSED };
        };
        let colour = colours[distance * 255 / steps.max(1)];
        let is_contour = interval >= MIN_CONTOUR_CELLS * step && distance % interval < step;
        if is_contour && distance >= interval { mix(colour, [255; 3], 0.35) } else { colour }
    })?;
    if sources.count() <= MAX_MARKED_SOURCES {
        sources.cells().for_each(|cell| picture.mark(cell, ACCENT));
    }
    Ok(picture)
}
