//! The jumps between corners that searches have needed so far.

use super::jumps::Map;
use super::moves::{self, Moves};
use crate::path::metric::Point;
use crate::support::bits::set_bits;
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Error, Result};
use fearless_simd::{prelude::*, u8x32};

/// Jumps that are tested at once.
const LANES: usize = 32;

/// Lists of jumps, one after the other. Each starts with its length and the walls round its origin.
pub(super) struct Lists {
    corners: Vec<u32>,
    /// In step with `corners`, and then padded for one vector.
    moves: Vec<Moves>,
}

impl Lists {
    /// No list starts at 0.
    pub fn new() -> Self {
        Self { corners: vec![0], moves: vec![0; 1 + LANES] }
    }

    /// Adds the list of the jumps from `origin`, and returns where it starts. `land` learns where each
    /// corner is.
    #[inline(never)]
    pub fn add(
        &mut self,
        map: &Map,
        origin: Point,
        control: &Control,
        mut land: impl FnMut(u32, Point),
    ) -> Result<u32> {
        let list = self.corners.len();
        self.moves.truncate(list);
        let mut outcome = self.push(0, map.diagonal_walls(origin));
        dispatch!(control, _ => map.for_each_jump(origin, #[inline(always)] |point| {
            let corner = map.corner_number(point);
            land(corner, point);
            if let Err(error) = self.push(corner, moves::of_jump(map.metric, origin, point)) {
                outcome = Err(error);
            }
        }));
        outcome?;
        memory::reserve(&mut self.moves, LANES)?;
        self.moves.extend([0; LANES]);
        self.corners[list] = (self.corners.len() - list - 1) as u32;
        u32::try_from(list)
            .map_err(|_| Error::Limit { what: "jumps between corners", limit: u32::MAX.into() })
    }

    #[inline(always)]
    fn push(&mut self, corner: u32, moves: Moves) -> Result<()> {
        memory::push(&mut self.corners, corner)?;
        memory::push(&mut self.moves, moves)
    }

    /// Takes out the last list, which starts at `list`.
    pub fn remove(&mut self, list: u32) -> Vec<(u32, Moves)> {
        let jumps = self.corners.drain(list as usize..).zip(&self.moves[list as usize..]);
        jumps.skip(1).map(|(corner, &moves)| (corner, moves)).collect()
    }

    #[inline(always)]
    pub fn prefetch(&self, list: u32) {
        memory::prefetch(self.corners.as_ptr().wrapping_add(list as usize));
        memory::prefetch(self.moves.as_ptr().wrapping_add(list as usize));
    }

    /// Calls `visit` with the jumps of a list that can follow one made of `arrival`.
    #[inline(always)]
    pub fn for_each_after<S: Simd>(
        &self,
        simd: S,
        map: &Map,
        (list, arrival): (u32, Moves),
        mut visit: impl FnMut(u32, Moves) -> Result<()>,
    ) -> Result<()> {
        let mut first = list as usize + 1;
        let end = first + self.corners[first - 1] as usize;
        let forbidden = moves::forbidden_after(map.metric, arrival, self.moves[first - 1]);
        while first < end {
            let moves = u8x32::from_slice(simd, &self.moves[first..][..LANES]);
            let listed = (1 << (end - first).min(LANES)) - 1;
            for lane in set_bits((moves & forbidden).simd_eq(0).to_bitmask() & listed) {
                visit(self.corners[first + lane], self.moves[first + lane])?;
            }
            first += LANES;
        }
        Ok(())
    }
}
