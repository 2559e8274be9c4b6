//! Pictures of straight-line distances, filled sinks, peaks and basins.

use super::canvas::{ACCENT, PAPER, Picture, Rgb, WALL, ramp};
use super::regions::regions;
use super::terrain::{WATER, terrain};
use gridreach::internal::zeroed;
use gridreach::{Cell, Control, Grid, Mask, Selection};
use gridreach_text::Result;

/// More dots than this would hide the terrain, so the summits are then only coloured.
const MAX_MARKED_SUMMITS: usize = 500;

/// Distances in rows of `cols`, from violet beside the unselected cells to yellow at the `largest`.
pub fn clearance(
    distances: &[f32],
    cols: usize,
    largest: f32,
    control: &Control,
) -> Result<Picture> {
    let colours: [Rgb; 256] =
        std::array::from_fn(|at| colorous::VIRIDIS.eval_rational(at, 256).as_array());
    Picture::paint(distances.len() / cols, cols, control, |cell| {
        match distances[cell.row * cols + cell.col] {
            0.0 => PAPER,
            distance => colours[((distance / largest).min(1.0) * 255.0) as usize],
        }
    })
}

/// Shaded terrain with its sinks filled to `depths`, of at most `deepest`.
pub fn lakes(heights: &Grid, depths: &[f32], deepest: f32, control: &Control) -> Result<Picture> {
    let (mut picture, cols) = (dry_land(heights, control)?, heights.cols());
    picture.repaint(|cell| {
        let depth = depths[cell.row * cols + cell.col];
        (depth > 0.0).then(|| ramp(&WATER, depth / deepest))
    });
    Ok(picture)
}

/// Shaded terrain with a dot on each summit. Its `labels` run from 1 to `count`.
pub fn summits(heights: &Grid, labels: &[i32], count: usize, control: &Control) -> Result<Picture> {
    let (mut picture, cols) = (dry_land(heights, control)?, heights.cols());
    picture.repaint(|cell| (labels[cell.row * cols + cell.col] > 0).then_some(ACCENT));
    if count <= MAX_MARKED_SUMMITS {
        let mut is_marked = zeroed::<bool>(count + 1)?;
        for (index, &label) in labels.iter().enumerate().filter(|(_, label)| **label > 0) {
            if !std::mem::replace(&mut is_marked[label as usize], true) {
                picture.mark(Cell::new(index / cols, index % cols), ACCENT);
            }
        }
    }
    Ok(picture)
}

/// A colour for each label, with the `seeds` dark.
pub fn basins(labels: &[i32], seeds: &Mask, control: &Control) -> Result<Picture> {
    let mut picture = regions(labels, seeds.rows(), seeds.cols(), control)?;
    picture.repaint(|cell| seeds.contains(cell).then_some(WALL));
    Ok(picture)
}

fn dry_land(heights: &Grid, control: &Control) -> Result<Picture> {
    terrain(heights, &heights.select(&Selection::All, control)?, None, control)
}
