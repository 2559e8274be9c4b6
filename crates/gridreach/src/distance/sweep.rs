//! The first axis: the *gap* from each cell to the nearest clear cell straight before or after it.
//!
//! A sweep adds one to the gap of each set cell, and resets the gap of each clear cell. Two quick
//! sweeps, which read only the mask, record the gaps at the boundaries between bands. Each band can
//! then be swept independently.

use crate::support::simd::dispatch;
use crate::support::{memory, parallel};
use crate::{Control, Mask, Result, Shape};
use fearless_simd::{mask32x16, prelude::*, u32x16};
use std::ops::Range;

/// A gap of this or more means that there is no clear cell in that direction.
pub(super) const NO_GAP: u32 = 1 << 31;

/// The usual thickness of a band. Thicker bands record fewer boundaries; thinner ones stay in the
/// cache between their two sweeps.
const SLICES_PER_BAND: usize = 32;

/// Bands are made thinner so that each thread gets one, but no thinner than this. The recorded
/// boundaries then already take a byte a cell.
const MIN_SLICES_PER_BAND: usize = 8;

/// Bands of small slices are made thicker until they have this many cells, so that the fixed cost
/// of a band stays small beside its work.
const MIN_CELLS_PER_BAND: usize = 1 << 15;

/// The shape as `slices` along the swept axis, each made of `lines` rows of `cols` cells.
///
/// The longer of planes and rows is swept, which keeps a slice small. A grid's slice is one row.
pub(super) struct Layout {
    pub slices: usize,
    pub lines: usize,
    pub cols: usize,
    /// The size of a cell along slices, lines and columns.
    pub sizes: [f64; 3],
    sweeps_planes: bool,
}

impl Layout {
    pub fn new(shape: Shape, [depth, height, width]: [f64; 3]) -> Self {
        let sweeps_planes = shape.planes() > shape.rows();
        let (slices, lines, sizes) = match sweeps_planes {
            true => (shape.planes(), shape.rows(), [depth, height, width]),
            false => (shape.rows(), shape.planes(), [height, depth, width]),
        };
        Self { slices, lines, cols: shape.cols(), sizes, sweeps_planes }
    }

    /// Where a line of a slice lies among the stacked rows.
    #[inline(always)]
    pub fn row(&self, slice: usize, line: usize) -> usize {
        if self.sweeps_planes { slice * self.lines + line } else { line * self.slices + slice }
    }

    /// The length of one line of gaps, rounded up to whole vectors.
    #[inline(always)]
    pub fn pitch(&self) -> usize {
        self.cols.next_multiple_of(16)
    }

    /// Cuts an array of all cells into the part of each band of `thickness` slices.
    fn cut<'a, T>(&self, cells: &'a mut [T], thickness: usize) -> Vec<Part<'a, T>> {
        let (cols, lines, sweeps_planes) = (self.cols, self.lines, self.sweeps_planes);
        let part = |_| Part { pieces: Vec::new(), lines, cols, sweeps_planes };
        let mut parts: Vec<_> = (0..self.slices.div_ceil(thickness)).map(part).collect();
        let slice_len = if sweeps_planes { lines * cols } else { cols };
        for stretch in cells.chunks_mut(self.slices * slice_len) {
            for (part, piece) in parts.iter_mut().zip(stretch.chunks_mut(thickness * slice_len)) {
                part.pieces.push(piece);
            }
        }
        parts
    }
}

/// One band's cells of a result: whole planes in one piece, or some rows of every plane.
pub(super) struct Part<'a, T> {
    pieces: Vec<&'a mut [T]>,
    lines: usize,
    cols: usize,
    sweeps_planes: bool,
}

impl<T> Part<'_, T> {
    /// One line of a slice, which is counted from the band's first.
    #[inline(always)]
    pub fn line(&mut self, slice: usize, line: usize) -> &mut [T] {
        let (piece, row) =
            if self.sweeps_planes { (0, slice * self.lines + line) } else { (line, slice) };
        &mut self.pieces[piece][row * self.cols..][..self.cols]
    }
}

/// Consecutive slices, with the gaps at their two boundaries.
pub(super) struct Band<'a> {
    pub slices: Range<usize>,
    /// The backward gaps of the slice before the next one to be finished.
    pub gaps_before: Vec<u32>,
    /// The forward gaps of the slice after the band.
    gaps_after: Vec<u32>,
    /// The band's part of the result. Between [`sweep_back`](Self::sweep_back) and the end of its
    /// slice, each `f32` holds the bits of the cell's forward gap instead.
    pub distances: Part<'a, f32>,
    pub nearest: Option<Part<'a, i64>>,
}

impl<'a> Band<'a> {
    pub fn all(
        mask: &Mask,
        layout: &Layout,
        distances: &'a mut [f32],
        nearest: Option<&'a mut [i64]>,
        control: &Control,
    ) -> Result<Vec<Self>> {
        let per_thread = layout.slices.div_ceil(control.threads());
        let thickness = match control.split_small_work {
            true => per_thread,
            false => (per_thread.clamp(MIN_SLICES_PER_BAND, SLICES_PER_BAND))
                .max(MIN_CELLS_PER_BAND / (layout.lines * layout.cols)),
        };
        let ranges: Vec<_> = (0..layout.slices)
            .step_by(thickness)
            .map(|first| first..layout.slices.min(first + thickness))
            .collect();
        let mut ends = parallel::map(control, [false, true], |backwards| {
            gaps_on_entry(mask, layout, &ranges, backwards, control)
        })?;
        let (mut after, before) = (ends.remove(1), ends.remove(0));
        after.reverse();
        let mut nearest = nearest.map(|cells| layout.cut(cells, thickness).into_iter());
        let parts = ranges.into_iter().zip(layout.cut(distances, thickness));
        let band = |((slices, distances), (gaps_before, gaps_after))| {
            let nearest = nearest.as_mut().and_then(Iterator::next);
            Self { slices, gaps_before, gaps_after, distances, nearest }
        };
        Ok(parts.zip(before.into_iter().zip(after)).map(band).collect())
    }

    pub fn finds_nearest(&self) -> bool {
        self.nearest.is_some()
    }

    /// Computes each cell's forward gap, and parks it in `distances`.
    pub fn sweep_back(&mut self, mask: &Mask, layout: &Layout, control: &Control) {
        dispatch!(control, simd => {
            for (line, gaps) in self.gaps_after.chunks_exact_mut(layout.pitch()).enumerate() {
                for slice in self.slices.clone().rev() {
                    advance(simd, mask.row(layout.row(slice, line)), gaps);
                    let cells = self.distances.line(slice - self.slices.start, line);
                    cells.copy_from_slice(bytemuck::cast_slice(&gaps[..layout.cols]));
                }
            }
        });
    }
}

/// The gaps with which one sweep enters each band, in the order of the sweep.
fn gaps_on_entry(
    mask: &Mask,
    layout: &Layout,
    bands: &[Range<usize>],
    backwards: bool,
    control: &Control,
) -> Result<Vec<Vec<u32>>> {
    let in_order = |range: &Range<usize>, step: usize| {
        if backwards { range.end - 1 - step } else { range.start + step }
    };
    let mut entries = vec![memory::filled(layout.lines * layout.pitch(), NO_GAP)?];
    for passed in 0..bands.len() - 1 {
        control.check()?;
        let slices = &bands[in_order(&(0..bands.len()), passed)];
        let mut gaps = memory::with_capacity(entries[passed].len())?;
        gaps.extend_from_slice(&entries[passed]);
        dispatch!(control, simd => {
            for (line, gaps) in gaps.chunks_exact_mut(layout.pitch()).enumerate() {
                for step in 0..slices.len() {
                    advance(simd, mask.row(layout.row(in_order(slices, step), line)), gaps);
                }
            }
        });
        entries.push(gaps);
    }
    Ok(entries)
}

/// Updates a line of gaps for the next row, whose mask is `words`.
#[inline(always)]
pub(super) fn advance<S: Simd>(simd: S, words: &[u64], gaps: &mut [u32]) {
    for (&word, gaps) in words.iter().zip(gaps.as_chunks_mut::<16>().0.chunks_mut(4)) {
        for (quarter, gaps) in gaps.iter_mut().enumerate() {
            let is_set = mask32x16::from_bitmask(simd, word >> (16 * quarter) & 0xffff);
            let longer = u32x16::from_slice(simd, gaps) + 1;
            is_set.select(longer, u32x16::splat(simd, 0)).store_slice(gaps);
        }
    }
}
