//! The graph that a scan leaves: peaks, the links between them, and the way up from each hill.

use super::hills::HILL_LIMIT;
use crate::grid::keys::Key;
use crate::support::union_find::UnionFind;
use crate::support::{memory, radix};
use crate::{Control, Result};
use std::hint::select_unpredictable;

/// Links between two reports of progress.
const LINKS_PER_STEP: usize = 1 << 20;

/// Marks an entry of [`Uphill`] as the number of a peak, not of a hill.
pub(super) const PEAK: u32 = HILL_LIMIT;

/// A saddle's height, and the two hills or peaks that it links.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub(super) struct Link<K: Copy> {
    pub key: K,
    pub ends: [u32; 2],
}

pub(super) struct Terrain<K: Key> {
    pub uphill: Uphill,
    /// The height of each peak, in row-major order.
    pub peaks: Vec<K>,
    /// Links between different peaks.
    pub links: Vec<Link<K>>,
}

/// For each hill, a hill that its summit climbs to, or its [`PEAK`]. Entry 0 is no hill.
pub(super) struct Uphill(Vec<u32>);

impl Uphill {
    pub fn new(mut climbs: Vec<u32>, control: &Control) -> Result<Self> {
        // A sweep down finishes every climb that only goes up, and a sweep up those that go down.
        let hills = 1..climbs.len();
        let mut skip_ahead = |hill: usize| {
            let next = climbs[hill];
            climbs[hill] = climbs[select_unpredictable(next >= PEAK, hill, next as usize)];
        };
        hills.clone().for_each(&mut skip_ahead);
        control.check()?;
        hills.rev().for_each(skip_ahead);
        Ok(Self(climbs))
    }

    /// The peak that a hill climbs to. The hills on the way then point straight at it.
    #[inline(always)]
    pub fn peak_of(&mut self, mut hill: u32) -> u32 {
        let climbs = &mut self.0[..];
        let mut peak = climbs[hill as usize];
        if peak < PEAK {
            while peak < PEAK {
                peak = climbs[peak as usize];
            }
            while hill < PEAK {
                hill = std::mem::replace(&mut climbs[hill as usize], peak);
            }
        }
        peak - PEAK
    }

    /// For each hill, the value of its peak.
    pub fn hand_down<T: Copy>(mut self, of_peaks: &[T]) -> Result<Vec<T>> {
        let mut of_hills = memory::with_capacity(self.0.len())?;
        of_hills.extend(of_peaks.first());
        of_hills.extend((1..self.0.len() as u32).map(|hill| of_peaks[self.peak_of(hill) as usize]));
        Ok(of_hills)
    }
}

/// Sorts links from the highest down.
pub(super) fn sort_falling<K: Key>(links: &mut Vec<Link<K>>, control: &Control) -> Result<()> {
    radix::sort_by_key(links, |&Link { key, .. }| (!key).into(), control)
}

/// Keeps the links that join two sets when taken from the highest down, and leaves them in that
/// order. Their ends are `members` consecutive numbers from `first` on.
pub(super) fn keep_spanning<K: Key>(
    links: &mut Vec<Link<K>>,
    first: u32,
    members: usize,
    control: &Control,
) -> Result<()> {
    sort_falling(links, control)?;
    let mut sets = UnionFind::new(members)?;
    retain(links, control, |&mut Link { ends: [a, b], .. }| sets.union(a - first, b - first))
}

/// `Vec::retain_mut` without a branch on the outcome.
pub(super) fn retain<T: Copy>(
    items: &mut Vec<T>,
    control: &Control,
    mut keep: impl FnMut(&mut T) -> bool,
) -> Result<()> {
    let (all, mut kept) = (&mut items[..], 0);
    for first in (0..all.len()).step_by(LINKS_PER_STEP) {
        control.step("merging", first, all.len())?;
        for index in first..all.len().min(first + LINKS_PER_STEP) {
            let mut item = all[index];
            let is_kept = keep(&mut item);
            all[kept] = item;
            kept += usize::from(is_kept);
        }
    }
    items.truncate(kept);
    Ok(())
}
