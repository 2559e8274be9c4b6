//! The lower envelope of parabolas along one line: for each position `x`, the minimum over `j` of
//! `squares[j] + (x - j)²`. The first `j` that attains it is called the *owner* of `x`.
//!
//! The usual method, a stack of parabolas, takes an unpredictable branch for each cell. This one
//! relies on monotonicity instead: as `x` moves right, its owner never moves left. The line is cut
//! into blocks, and divide and conquer finds the owner of each block's first position, by a vector
//! scan between two owners that are already known. Each block then tries every `j` from its own
//! first owner to the next block's, on all its positions at once. That comes to about one try for
//! each cell of the line.

use super::square::{PADDING, Square};
use crate::Result;
use crate::support::memory;
use fearless_simd::prelude::*;

pub(super) struct Envelope<T> {
    len: usize,
    /// How many steps fit into a unit of length.
    steps_per_unit: f32,
    /// The squared length of `k` steps is at index `padded_len(len) + k`, for `k` of either sign.
    parabola: Vec<T>,
    /// The owner of the first position of each block, followed by the line's last position.
    first_owners: Vec<u32>,
    /// The minimum at each position.
    pub least: Vec<T>,
    /// The owner of each position; empty unless owners were asked for.
    owners: Vec<T>,
}

/// The length of the buffer for a line of `len` squares. The padding holds [`Square::INFINITE`].
pub(super) fn padded_len(len: usize) -> usize {
    len.next_multiple_of(PADDING) + PADDING / 2
}

impl<T: Square> Envelope<T> {
    pub fn new(len: usize, step: f64, wants_owners: bool) -> Result<Self> {
        let padded_len = padded_len(len);
        let mut parabola = memory::with_capacity(2 * padded_len)?;
        parabola.extend(
            (0..2 * padded_len)
                .map(|position| T::of_gap(position.abs_diff(padded_len) as u32, step)),
        );
        Ok(Self {
            len,
            steps_per_unit: step.recip() as f32,
            parabola,
            first_owners: memory::zeroed(padded_len / (PADDING / 2) + 1)?,
            least: memory::filled(padded_len, T::default())?,
            owners: memory::filled(if wants_owners { padded_len } else { 0 }, T::default())?,
        })
    }

    #[inline(always)]
    pub fn owner(&self, position: usize) -> usize {
        self.owners[position].into() as usize
    }

    /// Computes the envelope of a line that is padded to its [`padded_len`].
    #[inline(always)]
    pub fn compute<S: Simd>(&mut self, simd: S, squares: &[T]) {
        let block_len = 2 * T::Vector::<S>::LEN;
        let blocks = self.len.div_ceil(block_len);
        (self.first_owners[0], self.first_owners[blocks]) = (0, self.len as u32 - 1);
        let mut stride = blocks.next_power_of_two() / 2;
        while stride > 0 {
            let mut block = stride;
            while block < blocks {
                let low = self.first_owners[block - stride] as usize;
                let high = self.first_owners[blocks.min(block + stride)] as usize;
                let owner = self.find_owner(simd, squares, block * block_len, low, high);
                self.first_owners[block] = owner.max(low).min(high) as u32;
                block += 2 * stride;
            }
            stride /= 2;
        }
        for block in 0..blocks {
            match self.owners.is_empty() {
                true => self.fill_block::<S, false>(simd, squares, block),
                false => self.fill_block::<S, true>(simd, squares, block),
            }
        }
    }

    /// The owner of `position`, which is known to lie from `low` to `high`.
    #[inline(always)]
    fn find_owner<S: Simd>(
        &self,
        simd: S,
        squares: &[T],
        position: usize,
        low: usize,
        high: usize,
    ) -> usize {
        if squares[position] == T::default() {
            return position;
        }
        // The owner cannot be further away than the distance that this position already has. The
        // factor 1.001 covers rounding.
        let own_distance = squares[position].into().sqrt() as f32 * self.steps_per_unit;
        let reach = (own_distance * 1.001) as u32 as usize;
        let high = high.min(position.saturating_add(reach));
        let low = low.max(position.saturating_sub(reach)).min(high);

        let lanes = T::Vector::<S>::LEN;
        let len = (high + 1 - low).next_multiple_of(lanes);
        let squares = squares[low..][..len].chunks_exact(lanes);
        let parabola = &self.parabola[self.parabola.len() / 2 + low - position..][..len];
        let pairs = squares.zip(parabola.chunks_exact(lanes));
        let mut least = T::Vector::splat(simd, T::INFINITE);
        for (squares, parabola) in pairs.clone() {
            least = least.min(load::<S, T>(simd, squares) + load::<S, T>(simd, parabola));
        }
        let least = T::Vector::splat(simd, least.reduce_min());
        for (index, (squares, parabola)) in pairs.enumerate() {
            let sums = load::<S, T>(simd, squares) + load::<S, T>(simd, parabola);
            let found = sums.simd_eq(least).to_bitmask();
            if found != 0 {
                return low + index * lanes + found.trailing_zeros() as usize;
            }
        }
        low
    }

    #[inline(always)]
    fn fill_block<S: Simd, const OWNERS: bool>(&mut self, simd: S, squares: &[T], block: usize) {
        let lanes = T::Vector::<S>::LEN;
        let first = block * 2 * lanes;
        let own = &squares[first..][..2 * lanes];
        let mut least = [load::<S, T>(simd, own), load::<S, T>(simd, &own[lanes..])];
        let zero = T::Vector::splat(simd, T::default());
        let mut owners = [zero; 2];
        if OWNERS || !least[0].max(least[1]).simd_eq(zero).all_true() {
            let low = self.first_owners[block] as usize;
            let high = self.first_owners[block + 1] as usize;
            let tried = &squares[low..high + 1];
            let from_high = self.parabola.len() / 2 + first - high;
            let parabolas = self.parabola[from_high..][..high - low + 2 * lanes].windows(2 * lanes);
            least = [T::Vector::splat(simd, T::INFINITE); 2];
            for (index, (&square, parabola)) in tried.iter().rev().zip(parabolas).enumerate() {
                for half in 0..2 {
                    let sums = load::<S, T>(simd, &parabola[half * lanes..]) + square;
                    if OWNERS {
                        let owner = T::Vector::splat(simd, T::of_position(high - index));
                        owners[half] = sums.simd_le(least[half]).select(owner, owners[half]);
                    }
                    least[half] = least[half].min(sums);
                }
            }
        }
        for half in 0..2 {
            least[half].store_slice(&mut self.least[first + half * lanes..][..lanes]);
            if OWNERS {
                owners[half].store_slice(&mut self.owners[first + half * lanes..][..lanes]);
            }
        }
    }
}

#[inline(always)]
fn load<S: Simd, T: Square>(simd: S, squares: &[T]) -> T::Vector<S> {
    T::Vector::from_slice(simd, &squares[..T::Vector::<S>::LEN])
}
