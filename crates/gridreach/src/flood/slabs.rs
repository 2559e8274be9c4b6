//! The heights of a terrain's peaks, and of the saddles at which its regions part.
//!
//! A large terrain is cut into *slabs* of whole layers: rows of a grid, or planes of a volume. Each is
//! solved as a terrain of its own, in the cache and on any thread. Only a saddle between two regions
//! that both touch a cut stays undecided, since a way round it may lead through another slab. Those
//! few saddles are solved last, with the links across the cuts.
//!
//! A cut makes false peaks, but a link across it cancels each of them at the same height.

use super::hills::Hills;
use super::relief::{MIN_CELLS_PER_THREAD, Relief};
use super::scan::scan;
use super::terrain::{Link, Terrain, keep_spanning, sort_falling};
use crate::grid::keys::Key;
use crate::support::{memory, parallel, union_find};
use crate::{Control, Mask, Result, Shape};
use std::ops::Range;

/// The peaks and links of so many cells fit the cache. Smaller slabs have more cuts to join.
const CELLS_PER_SLAB: usize = 1 << 19;

/// A thinner slab would leave too many of its saddles undecided.
const MIN_LAYERS: usize = 64;

/// Stands for the peak of a missing cell, and for the number of a peak that touches no cut.
const NONE: u32 = u32::MAX;

/// The heights of all peaks and of all saddles that part two regions, each in no order.
pub(super) fn peaks_and_saddles<K: Key>(relief: &Relief, control: &Control) -> Result<[Vec<K>; 2]> {
    let layers = Layers::of(relief.lattice.shape);
    let ranges = layers.slabs(control);
    // Each of several slabs is one thread's work, and one step of progress.
    let inner = match ranges.len() {
        1 => control.clone(),
        _ => control.clone().with_threads(1).with_progress(|_| {}),
    };
    let mut slabs = parallel::map(control, ranges, |range| {
        control.step("flooding", range.start, layers.count)?;
        Slab::<K>::solve(relief, layers, range, &inner)
    })?;

    let mut cut_peaks = 0;
    for slab in &mut slabs {
        slab.first_cut_peak = cut_peaks;
        cut_peaks += slab.cut_peaks;
    }
    let across = parallel::map(control, slabs.windows(2), |two| {
        links_across(relief, layers, &two[0], &two[1])
    })?;
    let mut links = Vec::new();
    across.into_iter().try_for_each(|more| memory::append(&mut links, more))?;
    let [mut peaks, mut saddles] = [Vec::new(), Vec::new()];
    for mut slab in slabs {
        slab.undecided
            .iter_mut()
            .for_each(|link| link.ends = { link.ends }.map(|end| end + slab.first_cut_peak));
        memory::append(&mut links, slab.undecided)?;
        memory::append(&mut peaks, slab.peaks)?;
        memory::append(&mut saddles, slab.saddles)?;
    }
    keep_spanning(&mut links, 0, cut_peaks as usize, control)?;
    memory::append(&mut saddles, memory::collect(links.iter().map(|link| link.key))?)?;
    Ok([peaks, saddles])
}

/// How a shape is made of layers.
#[derive(Clone, Copy)]
struct Layers {
    shape: Shape,
    /// The axis along which they lie: 0 for planes, and 1 for rows.
    axis: usize,
    count: usize,
    /// The stacked rows of each.
    rows: usize,
}

impl Layers {
    fn of(shape: Shape) -> Self {
        match shape.planes() {
            1 => Self { shape, axis: 1, count: shape.rows(), rows: 1 },
            count => Self { shape, axis: 0, count, rows: shape.rows() },
        }
    }

    fn cells(self) -> usize {
        self.rows * self.shape.cols()
    }

    fn slabs(self, control: &Control) -> Vec<Range<usize>> {
        let at_least = |cells: usize| cells.div_ceil(self.cells().max(1)).max(MIN_LAYERS);
        let for_threads =
            parallel::split(control, self.count, at_least(MIN_CELLS_PER_THREAD)).len();
        let slabs = (self.count / at_least(CELLS_PER_SLAB)).max(1).next_multiple_of(for_threads);
        parallel::even_ranges(self.count, slabs)
    }

    fn shape_of(self, layers: usize) -> Shape {
        match self.axis {
            0 => Shape::volume(layers, self.rows, self.shape.cols()),
            _ => Shape::grid(layers, self.shape.cols()),
        }
    }
}

struct Slab<K: Key> {
    first_layer: usize,
    peaks: Vec<K>,
    saddles: Vec<K>,
    /// How many peaks are climbed to from a cell beside a cut. They are numbered from 0 here, and
    /// from `first_cut_peak` among those of all slabs.
    cut_peaks: u32,
    first_cut_peak: u32,
    /// The cut peak of each cell of the first layer and of the last; empty where there is no cut.
    faces: [Vec<u32>; 2],
    /// Links between cut peaks.
    undecided: Vec<Link<K>>,
}

impl<K: Key> Slab<K> {
    fn solve(
        whole: &Relief,
        layers: Layers,
        range: Range<usize>,
        control: &Control,
    ) -> Result<Self> {
        let (first_row, rows) = (range.start * layers.rows, range.len() * layers.rows);
        let present = Mask::from_words(rows, whole.present.cols(), |row, index| {
            whole.present.row(first_row + row)[index]
        })?;
        let relief = whole.part(first_row, layers.shape_of(range.len()), &present);
        let (hills, mut terrain) = scan::<K>(&relief, control)?;

        let mut numbers = memory::filled(terrain.peaks.len(), NONE)?;
        let (mut cut_peaks, mut faces) = (0, [Vec::new(), Vec::new()]);
        for (face, is_cut, top) in [
            (0, range.start > 0, 0),
            (1, range.end < layers.count, rows.saturating_sub(layers.rows)),
        ] {
            if is_cut {
                faces[face] =
                    peaks_of_cells(&present, top..top + layers.rows, &hills, &mut terrain)?;
                for peak in faces[face].iter_mut().filter(|peak| **peak != NONE) {
                    let number = &mut numbers[*peak as usize];
                    if *number == NONE {
                        (*number, cut_peaks) = (cut_peaks, cut_peaks + 1);
                    }
                    *peak = *number;
                }
            }
        }

        // The cut peaks come first. A root is the lowest member, so it tells whether its set has one.
        let mut parents = memory::with_capacity(cut_peaks as usize + numbers.len())?;
        parents.extend(0..cut_peaks);
        parents.extend(numbers.into_iter().zip(cut_peaks..).map(|(number, own)| number.min(own)));
        let Terrain { peaks, mut links, .. } = terrain;
        sort_falling(&mut links, control)?;
        let (mut saddles, mut len, mut undecided) =
            (memory::zeroed(peaks.len() + 1)?, 0, Vec::new());
        for Link { key, ends: [a, b] } in links {
            let a = union_find::find(&mut parents, a + cut_peaks);
            let b = union_find::find(&mut parents, b + cut_peaks);
            let (lower, higher) = (a.min(b), a.max(b));
            parents[higher as usize] = lower;
            saddles[len] = key;
            len += usize::from((a != b) & (higher >= cut_peaks));
            if (a != b) & (higher < cut_peaks) {
                memory::push(&mut undecided, Link { key, ends: [a, b] })?;
            }
        }
        saddles.truncate(len);
        Ok(Self {
            first_layer: range.start,
            peaks,
            saddles,
            cut_peaks,
            first_cut_peak: 0,
            faces,
            undecided,
        })
    }
}

/// The peak that each cell of some rows climbs to.
fn peaks_of_cells<K: Key>(
    present: &Mask,
    rows: Range<usize>,
    hills: &Hills,
    terrain: &mut Terrain<K>,
) -> Result<Vec<u32>> {
    let mut peaks = memory::filled(rows.len() * present.cols(), NONE)?;
    for (row, peaks) in rows.zip(peaks.chunks_exact_mut(present.cols().max(1))) {
        hills.for_each_cell(row, present.row(row), |col, hill| {
            peaks[col] = terrain.uphill.peak_of(hill as u32);
        });
    }
    Ok(peaks)
}

/// Neighbours on both sides of a cut link their peaks, at the height of the lower one.
fn links_across<K: Key>(
    relief: &Relief,
    layers: Layers,
    before: &Slab<K>,
    after: &Slab<K>,
) -> Result<Vec<Link<K>>> {
    let (first, cols) = (after.first_layer * layers.cells(), layers.shape.cols());
    let mut links = Vec::<Link<K>>::new();
    for step in relief.lattice.steps().filter(|step| {
        step[layers.axis] == 1 && step[..layers.axis].iter().all(|&along| along == 0)
    }) {
        let down = if layers.axis == 0 { step[1] } else { 0 };
        for row in 0..layers.rows {
            for col in 0..cols {
                let (next_row, next_col) =
                    (row.wrapping_add_signed(down), col.wrapping_add_signed(step[2]));
                if next_row >= layers.rows || next_col >= cols {
                    continue;
                }
                let (here, there) = (row * cols + col, next_row * cols + next_col);
                let (a, b) = (before.faces[1][here], after.faces[0][there]);
                if a == NONE || b == NONE {
                    continue;
                }
                let key =
                    relief.key::<K>(first - layers.cells() + here).min(relief.key(first + there));
                let ends = [a + before.first_cut_peak, b + after.first_cut_peak];
                match links.last_mut() {
                    Some(last) if { last.ends } == ends => last.key = key.max(last.key),
                    _ => memory::push(&mut links, Link { key, ends })?,
                }
            }
        }
    }
    Ok(links)
}
