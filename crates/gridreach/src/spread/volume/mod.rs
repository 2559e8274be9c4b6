//! The search in a volume, a step at a time, on [`bricks`] of 4 by 4 by 4 bits.
//!
//! A front in a volume is a surface, so it crosses a brick in many cells at once whichever way it
//! moves. Only the bricks that hold some of the front are listed, so time is linear in the cells.
//! Threads pack the bricks and write the distances; the steps between run on one.

mod arrivals;
mod bricks;

use super::outcome::Spread;
use crate::grid::neighbours::Lattice;
use crate::support::memory;
use crate::{Control, Error, Mask, Result};
use arrivals::Arrivals;
use bricks::Layout;

/// Bricks grown between two reports of progress.
const BRICKS_PER_REPORT: usize = 1 << 18;

/// A brick's place, and its cells that the last step reached.
type Piece = (u32, u64);

pub(super) fn spread(
    open: &Mask,
    sources: &Mask,
    lattice: Lattice,
    wants_distances: bool,
    control: &Control,
) -> Result<Spread> {
    let layout = Layout::new(lattice.shape)?;
    let mut search = Search::new(open, sources, layout, control)?;
    let mut arrivals = wants_distances.then(|| Arrivals::new(layout)).transpose()?;
    let (mut steps, mut reached, mut grown, total) = (0, 0, 0, open.count());
    while !search.front.is_empty() {
        reached += search.front.iter().map(|(_, cells)| cells.count_ones() as usize).sum::<usize>();
        if let Some(arrivals) = &mut arrivals {
            let too_many =
                Error::Limit { what: "steps for a distance array", limit: i32::MAX as u64 };
            arrivals.record(&search.front, i32::try_from(steps).map_err(|_| too_many)?)?;
        }
        grown += search.front.len();
        if grown >= BRICKS_PER_REPORT {
            grown = 0;
            control.step("spreading", reached.min(total), total)?;
        }
        match lattice.max_axes {
            1 => search.step::<1>(),
            2 => search.step::<2>(),
            _ => search.step::<3>(),
        }?;
        steps += usize::from(!search.front.is_empty());
    }
    let unreached = search.free.iter().map(|cells| cells.count_ones() as usize).sum();
    drop(search);
    let distances = arrivals.map(|arrivals| arrivals.distances(control)).transpose()?;
    Ok(Spread { sources: sources.count(), steps, reached, unreached, distances })
}

struct Search {
    /// How far each of the 27 bricks round a brick is from it.
    offsets: [isize; 27],
    front: Vec<Piece>,
    /// The open cells that are not reached yet.
    free: Vec<u64>,
    /// Within a step, the cells that it has reached, and the bricks that hold them.
    taken: Vec<u64>,
    listed: Vec<u32>,
}

impl Search {
    fn new(open: &Mask, sources: &Mask, layout: Layout, control: &Control) -> Result<Self> {
        let (mut free, mut taken) = (layout.pack(open, control)?, layout.pack(sources, control)?);
        let mut front = Vec::new();
        for (brick, cells) in taken.iter_mut().enumerate().filter(|(_, cells)| **cells != 0) {
            free[brick] &= !*cells;
            memory::push(&mut front, (brick as u32, std::mem::take(cells)))?;
        }
        let listed = memory::zeroed(free.len() + 1)?;
        Ok(Self { offsets: layout.offsets(), front, free, taken, listed })
    }

    /// Replaces the front by its free neighbours, which lie along at most `MAX_AXES` axes at once.
    fn step<const MAX_AXES: u32>(&mut self) -> Result<()> {
        let (free, listed, mut len) = (&mut self.free[..], &mut self.listed[..], 0);
        let taken = &mut self.taken[..free.len()];
        for &(brick, cells) in &self.front {
            bricks::grow::<MAX_AXES>(
                cells,
                #[inline(always)]
                |side, cells| {
                    let brick = (brick as usize).wrapping_add_signed(self.offsets[side]);
                    let new = cells & free[brick];
                    listed[len] = brick as u32;
                    len += usize::from((new != 0) & (taken[brick] == 0));
                    free[brick] ^= new;
                    taken[brick] |= new;
                },
            );
        }
        self.front.clear();
        memory::reserve(&mut self.front, len)?;
        let piece = |&brick: &u32| (brick, std::mem::take(&mut taken[brick as usize]));
        self.front.extend(listed[..len].iter().map(piece));
        Ok(())
    }
}
