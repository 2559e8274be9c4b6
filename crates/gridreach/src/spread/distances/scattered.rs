//! Writes to single rows of tiles, which wait in a list while their memory is fetched.

use super::Array;
use crate::spread::window::{Cells, STEPS, into_bytes};
use crate::support::memory;
use fearless_simd::{prelude::*, u32x8};

/// Room for waiting writes; a power of two, and few enough that their memory stays in the first cache.
const MAX_WAITING: usize = 256;

/// The rows of the four tiles of a window.
const ROWS: usize = 32;

/// Writes are listed this many at a time, needed or not, which spares most windows a mispredicted loop.
const ROWS_AT_ONCE: usize = 4;

#[derive(Clone, Copy, Default)]
struct Write {
    first_cell: usize,
    /// The distance of the round's first step.
    distance: u32,
    /// One bit of each byte for each cell: the two digits of its step, and whether it is reached at
    /// all.
    bits: [u8; 4],
}

pub(super) struct Scattered {
    /// How far each row of a window's tiles is from the window's first cell.
    offsets: [usize; ROWS],
    waiting: [Write; MAX_WAITING],
    len: usize,
}

impl Scattered {
    pub fn new(cols: usize) -> Self {
        let offsets = std::array::from_fn(|row| (row / 16 * 8 + row % 8) * cols + (row & 8));
        Self { offsets, waiting: [Write::default(); MAX_WAITING], len: 0 }
    }

    /// `rows` has a bit for each row in which the window reaches a cell.
    #[inline(always)]
    pub fn add<S: Simd>(
        &mut self,
        simd: S,
        array: &mut Array,
        (window, mut rows): (u32, u32),
        [one, two, three, four]: [Cells<S>; STEPS],
        round: u32,
    ) {
        // A cell of step 1 is in all four sets, and one of step 4 only in the last. So:
        //   step   1  2  3  4
        //   odd    0  1  0  1
        //   late   0  0  1  1     and step - 1 = odd + 2 * late
        let odd = into_bytes(simd, one ^ two ^ three ^ four).to_array();
        let late = into_bytes(simd, four ^ two).to_array();
        let new = into_bytes(simd, four).to_array();
        let (first, distance) = (array.first_cell(window), round.wrapping_mul(STEPS as u32) + 1);
        let mut place = self.len;
        self.len += rows.count_ones() as usize;
        loop {
            for _ in 0..ROWS_AT_ONCE {
                let row = rows.trailing_zeros() as usize % ROWS;
                let first_cell = first.wrapping_add(self.offsets[row]);
                memory::prefetch(array.cells.as_ptr().wrapping_add(first_cell).wrapping_add(4));
                let bits = [odd[row], late[row], new[row], 0];
                self.waiting[place % MAX_WAITING] = Write { first_cell, distance, bits };
                (rows, place) = (rows & rows.wrapping_sub(1), place + 1);
            }
            if rows == 0 {
                break;
            }
        }
        if self.len > MAX_WAITING - ROWS {
            self.write_out(simd, array);
        }
    }

    #[inline(always)]
    pub fn write_out<S: Simd>(&mut self, simd: S, array: &mut Array) {
        let lanes = u32x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]);
        for write in &self.waiting[..std::mem::take(&mut self.len)] {
            // Lane `c` gets bit `c` of each byte: `odd` in bit 0, `late` in bit 8 and `new` in bit 16.
            let bits = (u32x8::splat(simd, u32::from_le_bytes(write.bits)) >> lanes) & 0x01_01_01;
            let found = ((bits | bits >> 7) & 3) + write.distance;
            // For a cell that is not new, 0 - 1 sets every bit, which lowers nothing.
            array.lower(write.first_cell, found | ((bits >> 16) - 1));
        }
    }
}
