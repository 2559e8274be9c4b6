//! From peaks and saddles to the region count as a step function of the level.

use super::keys::Key;
use super::scan::{Link, PEAK, Terrain};
use crate::support::union_find::UnionFind;
use crate::support::{memory, radix};
use crate::{Control, Result};
use std::hint::select_unpredictable;

/// Links between two reports of progress.
const LINKS_PER_STEP: usize = 1 << 20;

/// The count is `without_water` below the first key, and `counts[i]` from `keys[i]` on.
#[derive(Clone, Debug)]
pub(super) struct Steps {
    pub without_water: u32,
    pub keys: Vec<u64>,
    pub counts: Vec<u32>,
}

pub(super) fn steps<K: Key>(terrain: Terrain<K>, control: &Control) -> Result<Steps> {
    let Terrain { uphill, mut peaks, mut links } = terrain;
    link_peaks(&mut links, uphill, control)?;
    keep_spanning(&mut links, peaks.len(), |peak| peak, control)?;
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

/// Replaces the hills of each link by the peaks that they climb to, and drops the links within one peak.
fn link_peaks<K: Key>(
    links: &mut Vec<Link<K>>,
    mut uphill: Vec<u32>,
    control: &Control,
) -> Result<()> {
    // A sweep down finishes every climb that only goes up, and a sweep up those that go down.
    let hills = 0..uphill.len();
    let mut skip_ahead = |hill: usize| {
        let next = uphill[hill];
        uphill[hill] = uphill[select_unpredictable(next >= PEAK, hill, next as usize)];
    };
    hills.clone().for_each(&mut skip_ahead);
    control.check()?;
    hills.rev().for_each(skip_ahead);

    let mut peak_of = |mut hill: u32| {
        let mut peak = uphill[hill as usize];
        if peak < PEAK {
            while peak < PEAK {
                peak = uphill[peak as usize];
            }
            while hill < PEAK {
                hill = std::mem::replace(&mut uphill[hill as usize], peak);
            }
        }
        peak - PEAK
    };
    retain(links, control, |link| {
        let [a, b] = link.ends;
        let (a, b) = (peak_of(a), peak_of(b));
        link.ends = [a, b];
        a != b
    })
}

/// Keeps the links that join two sets when taken from the highest down, and leaves them in that order.
pub(super) fn keep_spanning<K: Key>(
    links: &mut Vec<Link<K>>,
    members: usize,
    member_of: impl Fn(u32) -> u32,
    control: &Control,
) -> Result<()> {
    radix::sort_by_key(links, |&Link { key, .. }| !key.into(), control)?;
    let mut sets = UnionFind::new(members)?;
    retain(links, control, |&mut Link { ends: [a, b], .. }| sets.union(member_of(a), member_of(b)))
}

/// `Vec::retain_mut` without a branch on the outcome.
fn retain<T: Copy>(
    items: &mut Vec<T>,
    control: &Control,
    mut keep: impl FnMut(&mut T) -> bool,
) -> Result<()> {
    let mut kept = 0;
    for first in (0..items.len()).step_by(LINKS_PER_STEP) {
        control.step("merging", first, items.len())?;
        for index in first..items.len().min(first + LINKS_PER_STEP) {
            let mut item = items[index];
            let is_kept = keep(&mut item);
            items[kept] = item;
            kept += usize::from(is_kept);
        }
    }
    items.truncate(kept);
    Ok(())
}
