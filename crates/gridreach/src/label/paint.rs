//! Writes the label array, 64 cells at a time. That is bound by memory, so how it is done depends on
//! where the array lies: in the cache, on fresh pages, or on recycled ones that have left the cache.

use super::brush::{LOOKAHEAD, Labels, eight_cells, paint_cells, paint_word};
use super::runs::Runs;
use crate::support::simd::dispatch;
use crate::support::stream::{self, LINE_BYTES, Stream};
use crate::support::{memory, parallel};
use crate::{Control, Result};
use fearless_simd::{i32x8, prelude::*};
use std::mem::MaybeUninit;
use std::ops::Range;

/// Below this many cells, starting a thread costs more than it saves.
const MIN_CELLS_PER_THREAD: usize = 1 << 19;

/// A large array is painted in parts of this size, from the bottom up, and the run labels shrink
/// after each. The two are then never whole at the same time.
const CELLS_PER_PART: usize = 1 << 25;

/// How far ahead of the stores their memory is prefetched. Less hides too little of the wait, and
/// more evicts what is still needed.
const PREFETCH_CELLS: usize = 512;

/// The ends of a row share their cache lines with other rows, so short rows gain nothing from a stream.
const MIN_STREAMED_COLS: usize = 512;

#[allow(unsafe_code)]
pub(super) fn paint(runs: &Runs, mut run_labels: Vec<u32>, control: &Control) -> Result<Vec<i32>> {
    let (rows, cols) = (runs.rows(), runs.mask().cols());
    let cells = rows * cols;
    // Clearing a recycled array first would be a pass of its own.
    let is_zeroed = cells >= memory::MIN_FRESH_BYTES / size_of::<i32>();
    let mut labels = if is_zeroed { memory::zeroed(cells)? } else { memory::with_capacity(cells)? };
    labels.clear();
    let is_streamed = !is_zeroed
        && cols >= MIN_STREAMED_COLS
        && stream::pays(&labels.spare_capacity_mut()[..cells], control);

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
            dispatch!(control, simd => match runs.same_as_west {
                None if is_streamed => stream_rows(simd, runs, strip, run_labels, out),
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
    // SAFETY: the parts and their strips cover all `cells`. Every cell of a strip is written,
    // apart from background in an array that was initialised with zeros.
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
        let mut labels = &run_labels[runs.first(row)..];
        // A row's last word spills zeros into the next row, which is painted afterwards.
        let (blocks, last_cells) = out[line * cols..].as_chunks_mut();
        let mut blocks = blocks.iter_mut();
        for word in runs.row(row).words() {
            let ahead = pass(&mut labels, word.ends());
            match blocks.next() {
                Some(_) if is_zeroed && word.cells == 0 => {}
                Some(block) if is_zeroed && word.is_uniform() => {
                    block.fill(MaybeUninit::new(ahead[0]))
                }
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

/// Writes the labels of one row into `out`, which has room for whole words.
#[inline(always)]
#[allow(unsafe_code)]
pub(super) fn overwrite_row<S: Simd>(
    simd: S,
    runs: &Runs,
    row: usize,
    run_labels: &[u32],
    out: &mut [u32],
) {
    // SAFETY: the types have one layout, and painting writes only initialised values.
    let out = unsafe { &mut *(std::ptr::from_mut(out) as *mut [MaybeUninit<i32>]) };
    paint_rows::<S, true>(simd, runs, row..row + 1, bytemuck::cast_slice(run_labels), out, false);
}

/// As [`paint_rows`], past the cache. Each row's words are shifted to start where a cache line does.
#[inline(always)]
fn stream_rows<S: Simd>(
    simd: S,
    runs: &Runs,
    rows: Range<usize>,
    run_labels: &[i32],
    out: &mut [MaybeUninit<i32>],
) {
    let (mut stream, mut spare) = (Stream::default(), [MaybeUninit::uninit(); 64]);
    for (row, out) in rows.zip(out.chunks_exact_mut(runs.mask().cols())) {
        let lead = out.as_ptr().addr().wrapping_neg() % LINE_BYTES / size_of::<i32>();
        let (head, rest) = out.split_at_mut(lead);
        let (blocks, tail) = rest.as_chunks_mut::<64>();
        for line in [0, 16, 32, 48] {
            memory::prefetch(tail.as_ptr().wrapping_add(line));
        }
        let (mut labels, mut words) = (&run_labels[runs.first(row)..], runs.row(row).words());
        let mut unshifted = words.next().unwrap_or_default();
        let ahead = pass(&mut labels, unshifted.ends() & !(u64::MAX << lead));
        paint_word::<S, false>(simd, unshifted, ahead, &mut spare);
        head.copy_from_slice(&spare[..lead]);

        for block in blocks {
            let word = unshifted.advance(lead, words.next());
            let ahead = pass(&mut labels, word.ends());
            // Without this shortcut the shuffles, not the memory, set the pace.
            if word.is_uniform() {
                let cells = i32x8::splat(simd, ahead[0] & word.cells as i32);
                stream.store(block, |_| cells);
            } else {
                stream.store(
                    block,
                    #[inline(always)]
                    |first| eight_cells(simd, word, ahead, first),
                );
            }
        }
        let last = unshifted.advance(lead, words.next());
        paint_word::<S, false>(simd, last, pass(&mut labels, 0), &mut spare);
        tail.copy_from_slice(&spare[..tail.len()]);
    }
}

/// The first of `labels`, which then move on past the runs that have these `ends`.
#[inline(always)]
fn pass<'a>(labels: &mut &'a [i32], ends: u64) -> &'a Labels {
    let ahead = labels.first_chunk().expect("the run labels are padded");
    *labels = &labels[ends.count_ones() as usize..];
    ahead
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::label::tests::flood_fill;
    use crate::testing::{controls, for_seeds, noise};
    use crate::{Connectivity, LabelOptions, label};

    #[test]
    #[allow(unsafe_code)]
    fn streamed_rows_equal_a_flood_fill_at_every_alignment() {
        for_seeds(300, |random| {
            let mask = noise(random, 20, 500);
            if mask.cols() < LINE_BYTES / 4 {
                return;
            }
            let (expected, skipped) =
                (flood_fill(&mask, Connectivity::Four, |_, _| true), random.below(16));
            for control in
                controls().into_iter().filter(|it| !it.instruction_set().level.is_fallback())
            {
                let found = label(&mask, &LabelOptions::new(), &control).unwrap();
                let (rows, labels) = (0..mask.rows(), bytemuck::cast_slice(&found.run_labels));
                let mut array = vec![MaybeUninit::new(-1); skipped + expected.len()];
                let out = &mut array[skipped..];
                dispatch!(control, simd => stream_rows(simd, &found.runs, rows, labels, out));
                // SAFETY: every cell was initialised with -1.
                assert_eq!(unsafe { array[skipped..].assume_init_ref() }, expected, "{control:?}");
            }
        });
    }
}
