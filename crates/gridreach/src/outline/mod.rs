//! Traces polygons around the cells of each id.
//!
//! The cells of an id that join by their sides are one *piece*, and each piece becomes one polygon.
//! Every run of cells has a left and a right edge, which [`Rings`] joins. Where a piece touches
//! itself at a corner, the ring passes between the two cells. That gives the hole a ring of its own,
//! so no ring touches itself, as the Simple Features standard demands.

#[cfg(test)]
mod tests;
mod trace;

use crate::grid::ids::id_at;
use crate::support::{memory, radix};
use crate::{AnyGrid, Control, Grid, LabelOptions, Result, Selection, label_by_value};
use std::ops::Range;
use trace::Traced;

/// A multipolygon for each id, in the layout of GeoArrow: all corners in one list, and three lists of
/// offsets that cut it into rings, the rings into polygons, and the polygons into ids.
///
/// A corner is `[x, y]`, where cell `(row, col)` spans `x` from `col` to `col + 1`. A ring ends with
/// its first corner. A polygon is its shell, of positive area, then its holes, of negative area.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlines {
    labels: Vec<u64>,
    corners: Vec<[u32; 2]>,
    ring_offsets: Vec<usize>,
    polygon_offsets: Vec<usize>,
    label_offsets: Vec<usize>,
}

/// Traces every id of `labels` along the edges of its cells. Zero and missing cells are background,
/// and a negative or fractional label is an error. Memory: about 40 bytes a run of equal cells.
///
/// ```
/// use gridreach::{Control, Grid, outlines};
///
/// let labels = Grid::new(vec![7u8, 7, 0,
///                             0,   0, 7], 2, 3)?;
/// let found = outlines(&labels, &Control::new())?;
/// assert_eq!(found.labels(), [7]);
/// let shells: Vec<_> = found.polygons(0).flatten().collect();
/// assert_eq!(shells[0], [[0, 0], [2, 0], [2, 1], [0, 1], [0, 0]]);
/// assert_eq!(shells.len(), 2);
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn outlines(labels: &Grid, control: &Control) -> Result<Outlines> {
    let cells = labels.select(&Selection::NonZero, control)?;
    let pieces = label_by_value(labels, &cells, &LabelOptions::new(), control)?;
    let Traced { corners, mut rings } = trace::trace(&pieces, labels.rows(), control)?;

    // Both sorts are stable, and a piece's shell is traced before its holes.
    radix::sort_by_key(&mut rings, |ring| ring.piece.into(), control)?;
    let (mut polygons, mut first) = (memory::with_capacity(pieces.count())?, 0u32);
    for rings in rings.chunk_by(|a, b| a.piece == b.piece) {
        // A shell starts at the top left of its piece's first cell.
        let [x, y] = corners[rings[0].start].map(|at| at as usize);
        let id = id_at(labels, labels.shape(), y * labels.cols() + x)?;
        polygons.push((id, first, first + rings.len() as u32));
        first += rings.len() as u32;
    }
    radix::sort_by_key(&mut polygons, |polygon| polygon.0, control)?;

    let offsets = |len: usize| {
        memory::with_capacity(len + 1).map(|mut offsets| {
            offsets.push(0);
            offsets
        })
    };
    let mut found = Outlines {
        labels: memory::with_capacity(polygons.len())?,
        corners: memory::with_capacity(corners.len())?,
        ring_offsets: offsets(rings.len())?,
        polygon_offsets: offsets(polygons.len())?,
        label_offsets: offsets(polygons.len())?,
    };
    for polygons in polygons.chunk_by(|a, b| a.0 == b.0) {
        for &(_, first, end) in polygons {
            for ring in &rings[first as usize..end as usize] {
                found.corners.extend_from_slice(&corners[ring.start..][..ring.len as usize]);
                found.ring_offsets.push(found.corners.len());
            }
            found.polygon_offsets.push(found.ring_offsets.len() - 1);
        }
        found.labels.push(polygons[0].0);
        found.label_offsets.push(found.polygon_offsets.len() - 1);
    }
    Ok(found)
}

impl Outlines {
    /// The ids that are present, in ascending order.
    pub fn labels(&self) -> &[u64] {
        &self.labels
    }

    /// The polygons of the id at `index` of [`labels`](Self::labels), each as its rings.
    pub fn polygons(
        &self,
        index: usize,
    ) -> impl Iterator<Item = impl Iterator<Item = &[[u32; 2]]>> {
        let ring = |ring| &self.corners[part(&self.ring_offsets, ring)];
        part(&self.label_offsets, index)
            .map(move |polygon| part(&self.polygon_offsets, polygon).map(ring))
    }

    /// How many cells the id at `index` has.
    pub fn area(&self, index: usize) -> u64 {
        // The shoelace formula: each side adds `x * dy`. The terms wrap, but the total fits.
        let swept = |side: &[[u32; 2]]| {
            u64::from(side[0][0])
                .wrapping_mul(u64::from(side[1][1]).wrapping_sub(side[0][1].into()))
        };
        let sides = self.polygons(index).flatten().flat_map(|ring| ring.windows(2));
        sides.map(swept).fold(0, u64::wrapping_add)
    }

    /// The corners of all rings.
    pub fn corners(&self) -> &[[u32; 2]] {
        &self.corners
    }

    /// Where each ring starts among the corners, and where the last one ends.
    pub fn ring_offsets(&self) -> &[usize] {
        &self.ring_offsets
    }

    /// Where each polygon starts among the rings, and where the last one ends.
    pub fn polygon_offsets(&self) -> &[usize] {
        &self.polygon_offsets
    }

    /// Where each id starts among the polygons, and where the last one ends.
    pub fn label_offsets(&self) -> &[usize] {
        &self.label_offsets
    }
}

/// The range of part `index` in a list of offsets; empty if there is no such part.
fn part(offsets: &[usize], index: usize) -> Range<usize> {
    match offsets.get(index..) {
        Some(&[start, end, ..]) => start..end,
        _ => 0..0,
    }
}
