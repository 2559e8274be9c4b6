//! The distinct heights of a terrain, with the regions and dry cells at each.

use super::merge::Steps;
use super::tally::{Cells, tally};
use crate::grid::keys::Key;
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Result, Samples};

/// The levels that are compared with a change at once. More mispredict fewer branches, and write
/// more values twice.
const STRIDE: usize = 32;

/// One entry for each distinct height, ascending.
#[derive(Clone, Debug, PartialEq)]
pub struct FloodCurve {
    levels: Samples<'static>,
    counts: Vec<u32>,
    dry: Vec<u32>,
}

impl FloodCurve {
    /// The heights, in the type of the grid.
    pub fn levels(&self) -> &Samples<'static> {
        &self.levels
    }

    /// The number of dry regions with the water at each level.
    pub fn counts(&self) -> &[u32] {
        &self.counts
    }

    /// The number of dry cells with the water at each level.
    pub fn dry(&self) -> &[u32] {
        &self.dry
    }

    /// The levels, counts and dry cells, without a copy.
    pub fn into_parts(self) -> (Samples<'static>, Vec<u32>, Vec<u32>) {
        (self.levels, self.counts, self.dry)
    }
}

/// The curve at the heights of `ground`. Its cells get wet at those heights, or else at their
/// `flood_levels`, which leave out the cells that never do.
pub(super) fn curve<K: Key>(
    ground: Cells,
    flood_levels: Option<Cells>,
    steps: &Steps,
    control: &Control,
) -> Result<FloodCurve> {
    let (mut levels, mut dry) = tally::<K>(ground, control)?;
    if let Some(flood_levels) = flood_levels {
        let (cells, (keys, above)) = (ground.present.count(), tally::<K>(flood_levels, control)?);
        let never_wet = (cells - flood_levels.present.count()) as u32;
        let changes = keys.into_iter().zip(above).map(|(key, above)| (key, above + never_wet));
        dry = at_levels(&levels, cells as u32, changes)?;
    }
    let changes = steps.keys.iter().map(|&key| K::truncate(key)).zip(steps.counts.iter().copied());
    let counts = at_levels(&levels, steps.without_water, changes)?;
    let encoding = ground.heights.encoding();
    dispatch!(control, _ => K::restore(encoding, &mut levels));
    Ok(FloodCurve { levels: encoding.samples_of_raw(levels), counts, dry })
}

/// The values at `levels` of a step function that starts at `value`, and `changes` at rising keys.
fn at_levels<K: Key>(
    levels: &[K],
    mut value: u32,
    changes: impl Iterator<Item = (K, u32)>,
) -> Result<Vec<u32>> {
    let (mut values, mut done) = (memory::zeroed(levels.len())?, 0);
    for (key, next) in changes {
        // A whole stride is always written. What lies past the change is overwritten later.
        loop {
            let (Some(ahead), Some(out)) =
                (levels[done..].first_chunk::<STRIDE>(), values[done..].first_chunk_mut())
            else {
                values[done..].fill(value);
                done += levels[done..].partition_point(|&level| level < key);
                break;
            };
            *out = [value; STRIDE];
            let below = ahead.iter().map(|&level| u32::from(level < key)).sum::<u32>() as usize;
            done += below;
            if below < STRIDE {
                break;
            }
        }
        value = next;
    }
    values[done..].fill(value);
    Ok(values)
}
