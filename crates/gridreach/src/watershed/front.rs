//! A flooded cell *claims* its open neighbours, which take its label at once.
//!
//! Claims are made without a branch: each neighbour is written to the ends of two lists, and a list
//! grows only if the neighbour belongs in it. Those that may be under water join the *front*. The
//! others are dealt to the queues of their buckets later, many at a time, so that cache misses overlap.

use super::canvas::Canvas;
use crate::Result;
use crate::support::memory;
use std::hint::select_unpredictable;

/// The most neighbours that a cell has.
const MAX_CLAIMS: usize = 26;

/// How many claims are gathered before they are dealt. More overlap more cache misses, until they
/// outgrow the first-level cache.
const UNDEALT: usize = 1024;

/// How many cells ahead the neighbours are prefetched. Fewer hide too little of the wait, and a short
/// front has no more.
pub(super) const LOOKAHEAD: usize = 12;

#[derive(Clone, Copy, bytemuck_derive::Zeroable)]
pub(super) struct Claim {
    pub place: u32,
    pub bucket: u32,
}

/// For each bucket, the claimed cells that wait for the water, in the order of their claims.
pub(super) struct Queues {
    /// Each bucket has a stretch with room for all its cells.
    places: Vec<u32>,
    /// Where each stretch starts, and how far it is filled.
    starts: Vec<u32>,
    ends: Vec<u32>,
}

impl Queues {
    /// Empty queues for buckets of these sizes.
    pub fn new(mut sizes: Vec<u32>) -> Result<Self> {
        let cells = sizes.iter_mut().fold(0, |start, size| start + std::mem::replace(size, start));
        Ok(Self { places: memory::zeroed(cells as usize)?, ends: sizes.clone(), starts: sizes })
    }

    pub fn of(&self, bucket: u32) -> &[u32] {
        &self.places[self.starts[bucket as usize] as usize..self.ends[bucket as usize] as usize]
    }

    fn deal(&mut self, claims: &[Claim]) {
        let (places, ends) = (&mut self.places[..], &mut self.ends[..]);
        for &Claim { place, bucket } in claims {
            let end = ends[bucket as usize];
            (places[end as usize], ends[bucket as usize]) = (place, end + 1);
        }
    }
}

/// The claims of cells with `STEPS` neighbours each.
pub(super) struct Front<const STEPS: usize> {
    steps: [u32; STEPS],
    /// The buckets below this one may be under water.
    pub dry_from: u32,
    /// The front is `wet[next..end]`.
    wet: Vec<Claim>,
    next: usize,
    end: usize,
    /// The claims that wait to be dealt are `dry[..undealt]`.
    dry: Vec<Claim>,
    undealt: usize,
    pub queues: Queues,
}

impl<const STEPS: usize> Front<STEPS> {
    pub fn new(canvas: &Canvas, queues: Queues) -> Result<Self> {
        let [wet, dry] = [(); 2].map(|()| memory::zeroed(UNDEALT + MAX_CLAIMS));
        let steps = std::array::from_fn(|step| canvas.steps[step]);
        Ok(Self { steps, dry_from: 0, wet: wet?, next: 0, end: 0, dry: dry?, undealt: 0, queues })
    }

    /// Lets the cell at `place` claim its neighbours.
    #[inline(always)]
    pub fn flood(&mut self, cells: &mut [i32], place: u32) -> Result<()> {
        if self.end + STEPS > self.wet.len() || self.undealt > UNDEALT {
            self.make_room()?;
        }
        let (wet, dry) =
            (&mut self.wet[self.end..][..STEPS], &mut self.dry[self.undealt..][..STEPS]);
        let (label, dry_from) = (cells[place as usize], self.dry_from);
        let (mut wet_count, mut claim_count) = (0, 0);
        // All loads come first, or each would wait to learn where the stores before it go.
        let mut beside = [(0, 0); STEPS];
        for (beside, step) in beside.iter_mut().zip(self.steps) {
            let place = place.wrapping_add(step);
            *beside = (place, cells[place as usize]);
        }
        for (place, cell) in beside {
            cells[place as usize] = select_unpredictable(cell < 0, label, cell);
            // The complement of a label or of a closed cell is above every bucket.
            let claim = Claim { place, bucket: !cell as u32 };
            (wet[wet_count], dry[claim_count - wet_count]) = (claim, claim);
            wet_count += usize::from(claim.bucket < dry_from);
            claim_count += usize::from(cell < 0);
        }
        self.end += wet_count;
        self.undealt += claim_count - wet_count;
        Ok(())
    }

    /// Asks for the neighbours of the cell at `place`. Those in one row nearly always share a cache
    /// line.
    #[inline(always)]
    pub fn prefetch(&self, cells: &[i32], place: u32) {
        let one_in_each_row: &[usize] = match STEPS {
            4 => &[0, 1, 3],
            8 => &[1, 3, 6],
            6 => &[0, 1, 2, 4, 5],
            18 => &[0, 2, 4, 6, 8, 11, 13, 15, 17],
            _ => &[1, 4, 7, 10, 12, 15, 18, 21, 24],
        };
        for &step in one_in_each_row {
            memory::prefetch(
                cells.as_ptr().wrapping_add(place.wrapping_add(self.steps[step]) as usize),
            );
        }
    }

    /// The oldest claim of the front.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Claim> {
        if self.next == self.end {
            (self.next, self.end) = (0, 0);
            return None;
        }
        self.next += 1;
        Some(self.wet[self.next - 1])
    }

    /// The place that will be popped a little later.
    #[inline(always)]
    pub fn upcoming(&self) -> Option<u32> {
        self.wet[..self.end].get(self.next + LOOKAHEAD).map(|claim| claim.place)
    }

    /// Brings the queues up to date.
    pub fn deal(&mut self) {
        self.queues.deal(&self.dry[..std::mem::take(&mut self.undealt)]);
    }

    #[inline(never)]
    fn make_room(&mut self) -> Result<()> {
        self.deal();
        if self.end + STEPS > self.wet.len() {
            self.wet.copy_within(self.next..self.end, 0);
            (self.next, self.end) = (0, self.end - self.next);
            // Half as much again keeps the copying linear.
            let more = (self.end + self.end / 2 + UNDEALT).saturating_sub(self.wet.len());
            memory::reserve(&mut self.wet, more)?;
            self.wet.resize(self.wet.len() + more, Claim { place: 0, bucket: 0 });
        }
        Ok(())
    }
}
