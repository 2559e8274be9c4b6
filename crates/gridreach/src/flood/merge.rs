//! From peaks and saddles to the region count as a step function of the level.
//!
//! As the water falls, each peak adds a region, and each saddle between two different regions takes
//! one away; no other cell changes the count. [`slabs`](super::slabs) finds those saddles.

use super::relief::Relief;
use super::slabs::peaks_and_saddles;
use crate::grid::keys::{Key, with_key_type};
use crate::support::{memory, parallel, radix};
use crate::{Control, Result};

/// Below this many keys, starting a thread to sort them costs more than it saves.
const MIN_KEYS_PER_THREAD: usize = 1 << 15;

/// The count is `without_water` below the first key, and `counts[i]` from `keys[i]` on.
#[derive(Clone, Debug)]
pub(super) struct Steps {
    pub without_water: u32,
    pub keys: Vec<u64>,
    pub counts: Vec<u32>,
}

pub(super) fn steps(relief: &Relief, control: &Control) -> Result<Steps> {
    with_key_type!(relief.heights, K => steps_by_key::<K>(relief, control))
}

fn steps_by_key<K: Key>(relief: &Relief, control: &Control) -> Result<Steps> {
    let mut sorted = peaks_and_saddles::<K>(relief, control)?;
    let is_large = parallel::split(control, sorted[0].len(), MIN_KEYS_PER_THREAD).len() > 1;
    let sorting = control.clone().with_threads(if is_large { 2 } else { 1 });
    parallel::map(&sorting, &mut sorted, |keys| {
        radix::sort_by_key(keys, |&key| key.into(), control)
    })?;

    // Rising water parts the regions at each saddle, and drowns one at each peak.
    let (mut peaks, mut saddles) = (&sorted[0][..], &sorted[1][..]);
    let without_water = (peaks.len() - saddles.len()) as u32;
    let most = (peaks.len() + saddles.len()).min(1 << (8 * size_of::<K>()).min(31));
    let (mut keys, mut counts) = (memory::with_capacity(most)?, memory::with_capacity(most)?);
    while let Some(&peak) = peaks.first() {
        let key = saddles.first().map_or(peak, |&saddle| saddle.min(peak));
        (peaks, saddles) = (above(key, peaks), above(key, saddles));
        let count = (peaks.len() - saddles.len()) as u32;
        if count != *counts.last().unwrap_or(&without_water) {
            keys.push(key.into());
            counts.push(count);
        }
    }
    Ok(Steps { without_water, keys, counts })
}

/// The keys above `key`, of sorted ones that are no lower than it.
#[inline(always)]
fn above<K: Key>(key: K, sorted: &[K]) -> &[K] {
    // Floats seldom repeat, so for them the first step, which has no branch, is nearly always the last.
    let rest = &sorted[usize::from(sorted.first() == Some(&key))..];
    &rest[rest.iter().position(|&other| other != key).unwrap_or(rest.len())..]
}
