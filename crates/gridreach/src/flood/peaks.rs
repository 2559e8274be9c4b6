//! The summits that stand out, by prominence.
//!
//! Saddles are taken from the highest down. Where one joins two regions, it is the *key saddle* of
//! the lower of their highest peaks, whose *prominence* is its height above that saddle.

use super::relief::Relief;
use super::scan::scan;
use super::terrain::{Link, Terrain, sort_falling};
use crate::grid::keys::{Key, with_key_type};
use crate::grid::samples::{Encoding, Kind};
use crate::support::simd::dispatch;
use crate::support::{memory, union_find};
use crate::{AnyGrid, Control, Error, Neighbours, Result, Selection};

/// Links between two reports of progress.
const LINKS_PER_STEP: usize = 1 << 20;

/// How [`peaks`] joins cells. By default, those that share a side are neighbours.
#[derive(Clone, Copy, Debug, Default)]
pub struct PeaksOptions {
    neighbours: Neighbours,
}

impl PeaksOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Which cells are neighbours.
    #[must_use]
    pub fn with_neighbours(self, neighbours: Neighbours) -> Self {
        Self { neighbours }
    }
}

/// Labels from 1 to a count, with none left out: the result of [`peaks`] and of
/// [`split`](crate::split).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Markers {
    pub(crate) labels: Vec<i32>,
    pub(crate) count: usize,
}

impl Markers {
    /// The highest label.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The label of every cell in row-major order, 0 for none.
    pub fn labels(&self) -> &[i32] {
        &self.labels
    }

    /// The labels, without a copy.
    pub fn into_labels(self) -> Vec<i32> {
        self.labels
    }
}

/// Labels the summits that stand at least `prominence` above their key saddle, which is the highest
/// pass on any way to a higher summit.
///
/// A flat summit gets one label on all its cells, and labels run in row-major order of each summit's
/// first cell. Of two equal summits the earlier counts as higher. Missing cells cannot be crossed, and
/// the highest summit of each connected part always counts. A negative prominence is an error.
///
/// ```
/// use gridreach::{Control, Grid, PeaksOptions, peaks};
///
/// let ridge = Grid::new(vec![9u8, 9, 7, 8, 2, 6], 1, 6)?;
/// let summits = peaks(&ridge, 2.0, &PeaksOptions::new(), &Control::new())?;
/// assert_eq!(summits.labels(), [1, 1, 0, 0, 0, 2]);
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn peaks(
    heights: &impl AnyGrid,
    prominence: f64,
    options: &PeaksOptions,
    control: &Control,
) -> Result<Markers> {
    let (lattice, heights) = (options.neighbours.on(heights.shape())?, heights.stacked());
    let present = heights.select(&Selection::All, control)?;
    let relief = Relief::new(heights.samples(), &present, lattice)?;
    summits(&relief, Prominence::new(prominence)?, control)
}

/// A least prominence that has been checked.
#[derive(Clone, Copy)]
pub(crate) struct Prominence(f64);

impl Prominence {
    pub fn new(least: f64) -> Result<Self> {
        match least >= 0.0 {
            true => Ok(Self(least)),
            false => Err(Error::Invalid(format!("a prominence must be 0 or more, not {least}"))),
        }
    }

    /// The test for whether a peak's key is far enough above a lower one. It is exact for integers.
    fn test(self, encoding: Encoding) -> impl Fn(u64, u64) -> bool {
        let (whole, height) =
            (self.0.ceil() as u128, move |key| encoding.value_of_key(key).to_f64());
        move |peak, saddle| match encoding.kind {
            Kind::Float => height(peak) - height(saddle) >= self.0,
            Kind::Signed | Kind::Unsigned => u128::from(peak - saddle) >= whole,
        }
    }
}

pub(crate) fn summits(relief: &Relief, least: Prominence, control: &Control) -> Result<Markers> {
    with_key_type!(relief.heights, K => summits_by_key::<K>(relief, least, control))
}

fn summits_by_key<K: Key>(
    relief: &Relief,
    least: Prominence,
    control: &Control,
) -> Result<Markers> {
    let (hills, Terrain { uphill, peaks, links }) = scan::<K>(relief, control)?;
    let (labels, count) =
        label_peaks(&peaks, links, least.test(relief.heights.encoding()), control)?;
    let mut of_peaks = memory::with_capacity(peaks.len())?;
    of_peaks.extend(peaks.into_iter().zip(labels));
    let of_hills = uphill.hand_down(&{ of_peaks })?;

    // A cell belongs to a summit when it is as high as the peak that it climbs to.
    let (present, cols) = (relief.present, relief.present.cols());
    let mut labels = memory::zeroed(relief.heights.len())?;
    relief.fill_bands(&mut labels, "marking peaks", control, &|top, labels| {
        let mut keys = memory::zeroed::<K>(cols)?;
        dispatch!(control, _ => for (row, labels) in (top..).zip(labels.chunks_exact_mut(cols)) {
            relief.read_row(row, &mut keys);
            hills.for_each_cell(row, present.row(row), #[inline(always)] |col, hill| {
                let (peak, label) = of_hills[hill];
                labels[col] = if keys[col] == peak { label } else { 0 };
            });
        });
        Ok(())
    })?;
    Ok(Markers { labels, count })
}

/// The label of each peak, or 0, and the number of labels.
fn label_peaks<K: Key>(
    peaks: &[K],
    mut links: Vec<Link<K>>,
    stands_out: impl Fn(u64, u64) -> bool,
    control: &Control,
) -> Result<(Vec<i32>, usize)> {
    /// Marks a peak that does not stand out.
    const DROPPED: u32 = u32::MAX;

    sort_falling(&mut links, control)?;
    // The root of a set is its highest peak.
    let mut parents = memory::with_capacity(peaks.len())?;
    parents.extend(0..peaks.len() as u32);
    // A peak points to itself while it counts, or to an earlier peak of the same flat summit.
    let mut fates = memory::with_capacity(peaks.len())?;
    fates.extend_from_slice(&parents);
    for (step, some) in links.chunks(LINKS_PER_STEP).enumerate() {
        control.step("merging", step * LINKS_PER_STEP, links.len())?;
        for &Link { key, ends } in some {
            let [a, b] = ends.map(|end| union_find::find(&mut parents, end) as usize);
            if a == b {
                continue;
            }
            let (higher, lower) = if (peaks[a], b) > (peaks[b], a) { (a, b) } else { (b, a) };
            parents[lower] = higher as u32;
            if key == peaks[higher] {
                fates[lower] = higher as u32;
            } else if key == peaks[lower] || !stands_out(peaks[lower].into(), key.into()) {
                fates[lower] = DROPPED;
            }
        }
    }
    let (mut labels, mut count) = (memory::with_capacity::<i32>(peaks.len())?, 0);
    for (peak, fate) in (0..).zip(fates) {
        count += i32::from(fate == peak);
        let earlier = labels.get(fate as usize).copied().unwrap_or(0);
        labels.push(if fate == peak { count } else { earlier });
    }
    Ok((labels, count as usize))
}
