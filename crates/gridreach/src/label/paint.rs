//! Writes the label array, 64 cells at a time and with no loop over runs.
//!
//! The cells of one vector lie in consecutive runs, so their labels are one unaligned load from the
//! run labels, permuted by a running count of the start bits and cleared where the mask is.

use super::runs::{Runs, Word};
use crate::simd::dispatch;
use crate::{Control, Result, memory, parallel};
use fearless_simd::Simd;
use std::mem::MaybeUninit;
use std::ops::Range;

/// A word reads the labels of at most this many runs, from the last one before it.
pub(super) const LOOKAHEAD: usize = 80;

/// Fewer cells are painted before a second thread has started.
const MIN_CELLS_PER_THREAD: usize = 1 << 19;

/// A large array is painted in parts of this size, from the bottom up, and the run labels shrink
/// after each. The two are then never whole at the same time.
const CELLS_PER_PART: usize = 1 << 25;

/// From this size on, allocators hand out fresh pages, which are zero at no cost. Smaller arrays
/// tend to be recycled, and clearing one first would be a pass of its own.
const MIN_FRESH_CELLS: usize = 1 << 23;

type Block = [MaybeUninit<i32>; 64];

#[allow(unsafe_code)]
pub(super) fn paint(runs: &Runs, mut run_labels: Vec<u32>, control: &Control) -> Result<Vec<i32>> {
    let (rows, cols) = (runs.rows(), runs.mask().cols());
    let cells = rows * cols;
    let is_zeroed = cells >= MIN_FRESH_CELLS;
    let mut labels = if is_zeroed { memory::zeroed(cells)? } else { memory::with_capacity(cells)? };
    labels.clear();

    let part_rows = CELLS_PER_PART.div_ceil(cols.max(1));
    for top in (0..rows).step_by(part_rows).rev() {
        let bottom = rows.min(top + part_rows);
        control.step("painting", rows - bottom, rows)?;
        let mut rest = &mut labels.spare_capacity_mut()[top * cols..bottom * cols];
        let strips = parallel::split(control, bottom - top, MIN_CELLS_PER_THREAD.div_ceil(cols));
        let tasks = strips.into_iter().map(|strip| {
            (
                top + strip.start..top + strip.end,
                rest.split_off_mut(..strip.len() * cols).unwrap_or_default(),
            )
        });
        parallel::map(control, tasks, |(strip, out)| -> Result<()> {
            let run_labels = bytemuck::cast_slice(&run_labels);
            dispatch!(control, simd => paint_rows(simd, runs, strip, run_labels, out, is_zeroed));
            Ok(())
        })?;
        if top > 0 {
            run_labels.truncate(runs.first(top) + LOOKAHEAD);
            run_labels.shrink_to_fit();
        }
    }
    // SAFETY: the parts and their strips cover all `cells`. `paint_rows` writes every cell of its
    // rows, apart from background in an array that was initialised with zeros.
    unsafe { labels.set_len(cells) };
    Ok(labels)
}

#[inline(always)]
fn paint_rows<S: Simd>(
    simd: S,
    runs: &Runs,
    rows: Range<usize>,
    run_labels: &[i32],
    out: &mut [MaybeUninit<i32>],
    is_zeroed: bool,
) {
    let cols = runs.mask().cols();
    for (line, row) in rows.enumerate() {
        let mut run = runs.first(row) - 1;
        for (index, word) in runs.row(row).words().enumerate() {
            if is_zeroed && word.cells == 0 {
                continue;
            }
            let ahead = run_labels[run..].first_chunk().expect("the run labels are padded");
            // A row's last word may spill zeros into the next row, which is painted afterwards.
            let out = &mut out[line * cols + index * 64..];
            if let Some(block) = out.first_chunk_mut() {
                paint_word(simd, word, ahead, block);
            } else {
                let mut block = [MaybeUninit::new(0); 64];
                paint_word(simd, word, ahead, &mut block);
                out.copy_from_slice(&block[..out.len()]);
            }
            run += word.starts.count_ones() as usize;
        }
    }
}

#[inline(always)]
fn paint_word<S: Simd>(simd: S, word: Word, labels: &[i32; LOOKAHEAD], out: &mut Block) {
    match simd.level() {
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Avx512(avx512) => x86::paint_avx512(avx512, word, labels, out),
        _ if word.starts == 0 && word.cells.wrapping_add(1) <= 1 => {
            out.fill(MaybeUninit::new(labels[0] & word.cells as i32));
        }
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Avx2(avx2) => x86::paint_avx2(avx2, word, labels, out),
        _ => {
            let mut run = 0;
            for (bit, out) in out.iter_mut().enumerate() {
                run += (word.starts >> bit & 1) as usize;
                out.write(labels[run] & -((word.cells >> bit & 1) as i32));
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::{Block, LOOKAHEAD, Word};
    use crate::bits::ones_through;
    use fearless_simd::{i32x8, i32x16, prelude::*};
    use std::arch::x86_64::*;

    /// For the start bits of eight cells: how many runs each cell lies after the first cell's run.
    static RUNS_AFTER_FIRST: [[u8; 8]; 256] = {
        let mut table = [[0; 8]; 256];
        let mut entry = 0;
        while entry < 256 * 8 {
            let (starts, lane) = (entry / 8, entry % 8);
            table[starts][lane] = (starts & ((2 << lane) - 2)).count_ones() as u8;
            entry += 1;
        }
        table
    };

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn paint_avx512(
            avx512: Avx512,
            word: Word,
            labels: &[i32; LOOKAHEAD],
            out: &mut Block,
        ) {
            let after_first = i32x16::from_fn(avx512, |lane| (2 << lane) - 2).into();
            for first in [0, 16, 32, 48] {
                let ahead = &labels[ones_through(word.starts, first)..][..16];
                let ahead = i32x16::from_slice(avx512, ahead).into();
                let starts = _mm512_set1_epi32((word.starts >> first) as i32);
                let order = _mm512_popcnt_epi32(_mm512_and_si512(starts, after_first));
                let painted =
                    _mm512_maskz_permutexvar_epi32((word.cells >> first) as u16, order, ahead);
                out[first..][..16]
                    .write_copy_of_slice(&i32x16::simd_from(avx512, painted).to_array());
            }
        }
    );

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn paint_avx2(avx2: Avx2, word: Word, labels: &[i32; LOOKAHEAD], out: &mut Block) {
            let lane_bits = _mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128);
            for first in [0, 8, 16, 24, 32, 40, 48, 56] {
                let ahead = &labels[ones_through(word.starts, first)..][..8];
                let ahead = i32x8::from_slice(avx2, ahead).into();
                let order = RUNS_AFTER_FIRST[usize::from((word.starts >> first) as u8)];
                let order = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(i64::from_le_bytes(order)));
                let is_set =
                    _mm256_and_si256(_mm256_set1_epi32((word.cells >> first) as i32), lane_bits);
                let painted = _mm256_sign_epi32(_mm256_permutevar8x32_epi32(ahead, order), is_set);
                out[first..][..8].write_copy_of_slice(&i32x8::simd_from(avx2, painted).to_array());
            }
        }
    );
}
