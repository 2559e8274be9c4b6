//! Writes the label array, 64 cells at a time, with no loop over runs and no branch on the mask.
//!
//! Eight cells touch at most four runs, and those are consecutive. So their labels are one unaligned
//! load from the run labels and one byte shuffle, which a table gives for each pattern of cells.

use super::runs::{Runs, Word};
use crate::bits::ones_through;
use crate::simd::dispatch;
use crate::{Control, Result, memory, parallel};
use fearless_simd::{i32x4, i32x8, prelude::*, u8x16, u8x32};
use std::mem::MaybeUninit;
use std::ops::Range;

/// A word reads the labels of at most this many runs.
pub(super) const LOOKAHEAD: usize = 72;

/// Fewer cells are painted before a second thread has started.
const MIN_CELLS_PER_THREAD: usize = 1 << 19;

/// A large array is painted in parts of this size, from the bottom up, and the run labels shrink
/// after each. The two are then never whole at the same time.
const CELLS_PER_PART: usize = 1 << 25;

/// From this size on, allocators hand out fresh pages, which are zero at no cost. Smaller arrays
/// tend to be recycled, and clearing one first would be a pass of its own.
const MIN_FRESH_CELLS: usize = 1 << 23;

/// How far ahead of the stores their memory is asked for.
const PREFETCH_CELLS: usize = 512;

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
            dispatch!(control, simd => match runs.likeness {
                None => paint_rows::<_, false>(simd, runs, strip, run_labels, out, is_zeroed),
                Some(_) => paint_rows::<_, true>(simd, runs, strip, run_labels, out, is_zeroed),
            });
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
fn paint_rows<S: Simd, const BY_VALUE: bool>(
    simd: S,
    runs: &Runs,
    rows: Range<usize>,
    run_labels: &[i32],
    out: &mut [MaybeUninit<i32>],
    is_zeroed: bool,
) {
    let cols = runs.mask().cols();
    for (line, row) in rows.enumerate() {
        // From the first run that has not ended.
        let mut labels = &run_labels[runs.first(row)..];
        // A row's last word spills zeros into the next row, which is painted afterwards.
        let (blocks, last_cells) = out[line * cols..].as_chunks_mut();
        let mut blocks = blocks.iter_mut();
        for word in runs.row(row).words() {
            let ahead = labels.first_chunk().expect("the run labels are padded");
            labels = &labels[word.ends().count_ones() as usize..];
            match blocks.next() {
                Some(_) if is_zeroed && word.cells == 0 => {}
                Some(block) => {
                    for line in [0, 16, 32, 48] {
                        memory::prefetch(block.as_ptr().wrapping_add(PREFETCH_CELLS + line));
                    }
                    paint_word::<S, BY_VALUE>(simd, word, ahead, block);
                }
                None => paint_cells(word, ahead, last_cells),
            }
        }
    }
}

#[inline(always)]
fn paint_word<S: Simd, const BY_VALUE: bool>(
    simd: S,
    word: Word,
    labels: &[i32; LOOKAHEAD],
    out: &mut Block,
) {
    let ends = word.ends();
    if simd.level().is_fallback() {
        if word.starts == 0 && word.cells.wrapping_add(1) <= 1 {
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
            let pattern = word.cells >> first & 255;
            let shuffle = u8x32::from_slice(simd, &EIGHT_CELLS.0[pattern as usize]);
            let painted = i32x8::block_splat(four_labels(simd, labels, ends, first))
                .swizzle_dyn_within_blocks(shuffle);
            out.write_copy_of_slice(&painted.to_array());
        }
    }
}

/// The labels of the first four runs that have not ended at `cell`.
#[inline(always)]
fn four_labels<S: Simd>(simd: S, labels: &[i32; LOOKAHEAD], ends: u64, cell: usize) -> i32x4<S> {
    i32x4::from_slice(simd, &labels[ones_through(ends, cell)..][..4])
}

/// The first cells of `word`, one at a time.
#[inline(always)]
fn paint_cells(word: Word, labels: &[i32; LOOKAHEAD], out: &mut [MaybeUninit<i32>]) {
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
