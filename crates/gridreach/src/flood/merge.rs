//! From peaks and saddles to the region count as a step function of the level.
//!
//! As the water falls, each peak adds a region, and each saddle between two different regions takes
//! one away; no other cell changes the count. Kruskal's algorithm finds those saddles.

use super::relief::Relief;
use super::scan::scan;
use super::terrain::{Terrain, keep_spanning};
use crate::grid::keys::{Key, with_key_type};
use crate::support::{memory, radix};
use crate::{Control, Result};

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
    let (_, Terrain { mut peaks, mut links, .. }) = scan::<K>(relief, control)?;
    keep_spanning(&mut links, 0, peaks.len(), control)?;
    radix::sort_by_key(&mut peaks, |&key| key.into(), control)?;

    // Rising water parts the regions at each saddle that is left, and drowns one at each peak.
    let without_water = (peaks.len() - links.len()) as u32;
    let most = (peaks.len() + links.len()).min(1 << (8 * size_of::<K>()).min(31));
    let (mut keys, mut counts) = (memory::with_capacity(most)?, memory::with_capacity(most)?);
    let (mut drowned, mut joining) = (0, links.len());
    while let Some(&peak) = peaks.get(drowned) {
        let saddle = links.get(joining.wrapping_sub(1)).map_or(peak, |link| link.key);
        let parts = (joining > 0) & (saddle <= peak);
        joining -= usize::from(parts);
        drowned += usize::from(!parts);
        let key = saddle.min(peak).into();
        let distinct = keys.len() - usize::from(keys.last() == Some(&key));
        keys.truncate(distinct);
        counts.truncate(distinct);
        keys.push(key);
        counts.push((peaks.len() - drowned).wrapping_sub(joining) as u32);
    }
    Ok(Steps { without_water, keys, counts })
}
