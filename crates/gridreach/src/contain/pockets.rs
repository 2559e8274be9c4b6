//! The list of pockets, each with its walls and its cells.

use super::effort::Stop;
use super::field::Field;
use super::junctions::{Corridor, Junctions};
use super::terrain::{NONE, Spot};
use crate::support::memory;

/// Shorter lists of cells are scanned, and longer ones sorted for a binary search.
const MIN_SORTED: usize = 32;

/// A table of the search may hold this many numbers for each cell of the core, plus `BASE_ROOM`.
const ROOM_PER_CELL: usize = 16;
const BASE_ROOM: usize = 1 << 25;

/// How many numbers a table may hold. They are indexed in 32 bits.
pub(super) fn room(field: &Field) -> usize {
    (BASE_ROOM + ROOM_PER_CELL * field.core.len()).min(u32::MAX as usize)
}

#[derive(Clone, Copy)]
pub(super) struct Pocket {
    /// Its walls, ascending, are `spots[start..middle]`. Its junctions are `spots[middle..end]`, or
    /// that is the name of the one corridor that it consists of.
    start: u32,
    middle: u32,
    end: u32,
    /// Of its cells, without the walls.
    pub weight: u32,
}

pub(super) struct Pockets<'a> {
    pub list: Vec<Pocket>,
    spots: Vec<Spot>,
    corridors: &'a [Corridor],
    room: usize,
}

impl<'a> Pockets<'a> {
    /// The pockets that are one corridor, with a wall at each end.
    pub fn new(field: &Field, junctions: &'a Junctions) -> Result<Self, Stop> {
        let (corridors, room) = (&junctions.corridors[..], room(field));
        let mut pockets = Self { list: Vec::new(), spots: Vec::new(), corridors, room };
        for &name in &junctions.names {
            let Corridor { ends, weight, .. } = corridors[name as usize];
            pockets.add(&ends, [name].into_iter(), weight)?;
        }
        Ok(pockets)
    }

    #[inline]
    pub fn add(
        &mut self,
        walls: &[Spot],
        inside: impl ExactSizeIterator<Item = Spot>,
        weight: u32,
    ) -> Result<(), Stop> {
        let (start, middle) = (self.spots.len(), self.spots.len() + walls.len());
        let end = middle + inside.len();
        if end > self.room {
            return Err(Stop::Spent);
        }
        memory::reserve(&mut self.spots, end - start)?;
        self.spots.extend(walls.iter().copied().chain(inside));
        self.spots[start..middle].sort_unstable();
        if end - middle >= MIN_SORTED {
            self.spots[middle..].sort_unstable();
        }
        let pocket = Pocket { start: start as u32, middle: middle as u32, end: end as u32, weight };
        Ok(memory::push(&mut self.list, pocket)?)
    }

    #[inline]
    pub fn walls(&self, pocket: Pocket) -> &[Spot] {
        &self.spots[pocket.start as usize..pocket.middle as usize]
    }

    #[inline]
    pub fn holds(&self, pocket: Pocket, spot: Spot) -> bool {
        let inside = &self.spots[pocket.middle as usize..pocket.end as usize];
        let has = |spot: Spot| match inside.len() {
            ..MIN_SORTED => inside.contains(&spot),
            _ => inside.binary_search(&spot).is_ok(),
        };
        match self.corridors[spot as usize] {
            Corridor { name: NONE, .. } => has(spot),
            Corridor { ends: [first, last], name, .. } => has(name) || has(first) || has(last),
        }
    }
}
