//! The labels of 64 cells, with no loop over runs and no branch on the mask.
//!
//! Eight cells touch at most four runs, and those are consecutive. So their labels are one unaligned
//! load from the run labels and one byte shuffle, which a table gives for each pattern of cells.

use super::runs::Word;
use crate::support::bits::ones_through;
use fearless_simd::{i32x4, i32x8, prelude::*, u8x16, u8x32};
use std::mem::MaybeUninit;

/// A word reads the labels of at most this many runs.
pub(super) const LOOKAHEAD: usize = 72;

/// The labels of the runs from the first that has not ended before a word.
pub(super) type Labels = [i32; LOOKAHEAD];

#[inline(always)]
pub(super) fn paint_word<S: Simd, const BY_VALUE: bool>(
    simd: S,
    word: Word,
    labels: &Labels,
    out: &mut [MaybeUninit<i32>; 64],
) {
    let ends = word.ends();
    if simd.level().is_fallback() {
        if word.is_uniform() {
            out.fill(MaybeUninit::new(labels[0] & word.cells as i32));
        } else {
            paint_cells(word, labels, out);
        }
    } else if BY_VALUE {
        // Runs need no gap between them here, so four runs may be only four cells.
        for (first, out) in (0..).step_by(4).zip(out.as_chunks_mut::<4>().0) {
            let pattern = word.cells >> first & 15 | (ends >> first & 15) << 4;
            let shuffle = u8x16::from_slice(simd, &FOUR_CELLS.0[pattern as usize]);
            let painted = four_labels(simd, labels, ends, first).swizzle_dyn_within_blocks(shuffle);
            out.write_copy_of_slice(&painted.to_array());
        }
    } else {
        for (first, out) in (0..).step_by(8).zip(out.as_chunks_mut::<8>().0) {
            out.write_copy_of_slice(&eight_cells(simd, word, labels, first).to_array());
        }
    }
}

/// The labels of the cells from `first` on, where runs have gaps between them. Not for the portable
/// path, whose shuffle cannot give zero.
#[inline(always)]
pub(super) fn eight_cells<S: Simd>(simd: S, word: Word, labels: &Labels, first: usize) -> i32x8<S> {
    let shuffle = u8x32::from_slice(simd, &EIGHT_CELLS.0[(word.cells >> first & 255) as usize]);
    i32x8::block_splat(four_labels(simd, labels, word.ends(), first))
        .swizzle_dyn_within_blocks(shuffle)
}

/// The labels of the first four runs that have not ended at `cell`.
#[inline(always)]
fn four_labels<S: Simd>(simd: S, labels: &Labels, ends: u64, cell: usize) -> i32x4<S> {
    i32x4::from_slice(simd, &labels[ones_through(ends, cell)..][..4])
}

/// The first cells of `word`, one at a time.
#[inline(always)]
pub(super) fn paint_cells(word: Word, labels: &Labels, out: &mut [MaybeUninit<i32>]) {
    let (ends, mut run) = (word.ends(), 0);
    for (bit, out) in out.iter_mut().enumerate() {
        run += (ends >> bit & 1) as usize;
        out.write(labels[run] & -((word.cells >> bit & 1) as i32));
    }
}

#[repr(align(32))]
struct Shuffles<const BYTES: usize>([[u8; BYTES]; 256]);

/// By the bits of eight cells.
static EIGHT_CELLS: Shuffles<32> = Shuffles::new();
/// By the bits of four cells, and above them the bits of the ends.
static FOUR_CELLS: Shuffles<16> = Shuffles::new();

impl<const BYTES: usize> Shuffles<BYTES> {
    /// The shuffles of both x86 and Arm give zero for this index.
    const ZERO: u8 = 0x80;

    const fn new() -> Self {
        let mut table = [[Self::ZERO; BYTES]; 256];
        let mut entry = 0;
        while entry < 256 * BYTES {
            let (pattern, byte, cell) = (entry / BYTES, entry % BYTES, entry % BYTES / 4);
            let ends = if BYTES == 16 { pattern >> 4 } else { pattern << 1 & !pattern };
            if pattern >> cell & 1 != 0 {
                let run = (ends & ((2 << cell) - 2)).count_ones() as usize;
                table[pattern][byte] = (4 * run + byte % 4) as u8;
            }
            entry += 1;
        }
        Self(table)
    }
}
