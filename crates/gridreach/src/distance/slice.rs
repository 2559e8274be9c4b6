//! Turns the gaps of one slice into distances, by minimising along the remaining axes.

use super::envelope::{Envelope, padded_len};
use super::square::Square;
use super::sweep::{Band, Layout, advance};
use crate::support::bits::set_bits;
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Mask, Result};
use fearless_simd::Simd;

/// The working memory for one slice at a time.
pub(super) struct Slice<T> {
    /// The least squared distance so far of each cell. Each line is padded to its [`padded_len`].
    squares: Vec<T>,
    /// The columns that have a set cell in any line, as bits.
    occupied_columns: Vec<u64>,
    /// One column of `squares`, padded likewise.
    column: Vec<T>,
    down_columns: Envelope<T>,
    along_lines: Envelope<T>,
    /// The stacked row of the clear cell that gives each square, if nearest cells are wanted.
    source_rows: Vec<usize>,
    /// One column of `source_rows`.
    column_sources: Vec<usize>,
}

impl<T: Square> Slice<T> {
    pub fn new(layout: &Layout, finds_nearest: bool) -> Result<Self> {
        let Layout { lines, cols, sizes, .. } = *layout;
        let if_wanted = |len| memory::zeroed(if finds_nearest { len } else { 0 });
        Ok(Self {
            squares: memory::filled(lines * padded_len(cols), T::INFINITE)?,
            occupied_columns: memory::zeroed(cols.div_ceil(64))?,
            column: memory::filled(padded_len(lines), T::INFINITE)?,
            down_columns: Envelope::new(lines, T::step(sizes[1]), finds_nearest)?,
            along_lines: Envelope::new(cols, T::step(sizes[2]), finds_nearest)?,
            source_rows: if_wanted(lines * cols)?,
            column_sources: if_wanted(lines)?,
        })
    }

    /// Writes the results of the band's next slice, whose number is `slice`.
    pub fn finish(
        &mut self,
        mask: &Mask,
        layout: &Layout,
        band: &mut Band,
        slice: usize,
        control: &Control,
    ) -> Result<()> {
        dispatch!(control, simd => self.square_gaps(simd, mask, layout, band, slice));
        if layout.lines > 1 {
            control.check()?;
            dispatch!(control, simd => self.minimise_down_columns(simd, layout));
        }
        dispatch!(control, simd => self.minimise_along_lines(simd, mask, layout, band, slice));
        Ok(())
    }

    /// Sets each cell's squared distance to that of the shorter of its two gaps.
    #[inline(always)]
    fn square_gaps<S: Simd>(
        &mut self,
        simd: S,
        mask: &Mask,
        layout: &Layout,
        band: &mut Band,
        slice: usize,
    ) {
        let (cols, step) = (layout.cols, T::step(layout.sizes[0]));
        self.occupied_columns.fill(0);
        for line in 0..layout.lines {
            let words = mask.row(layout.row(slice, line));
            for (occupied, word) in self.occupied_columns.iter_mut().zip(words) {
                *occupied |= word;
            }
            let before = &mut band.gaps_before[line * layout.pitch()..][..layout.pitch()];
            advance(simd, words, before);
            let gaps = before.iter().zip(&*band.distances.line(slice - band.slices.start, line));
            let squares = &mut self.squares[line * padded_len(cols)..][..cols];
            for (square, (&before, after)) in squares.iter_mut().zip(gaps.clone()) {
                *square = T::of_gap(before.min(after.to_bits()), step);
            }
            if !self.source_rows.is_empty() {
                let sources = &mut self.source_rows[line * cols..][..cols];
                for (source, (&before, after)) in sources.iter_mut().zip(gaps) {
                    let (before, after) = (before as usize, after.to_bits() as usize);
                    let nearer =
                        if before <= after { slice.wrapping_sub(before) } else { slice + after };
                    // Without a clear cell the square is infinite, and any row will do.
                    *source = layout.row(nearer.min(layout.slices), line);
                }
            }
        }
    }

    /// Minimises the squared distances along each column of the slice.
    #[inline(always)]
    fn minimise_down_columns<S: Simd>(&mut self, simd: S, layout: &Layout) {
        let Layout { lines, cols, .. } = *layout;
        for (index, &occupied) in self.occupied_columns.iter().enumerate() {
            for bit in set_bits(occupied) {
                let col = index * 64 + bit;
                for (copy, line) in
                    self.column.iter_mut().zip(self.squares.chunks_exact(padded_len(cols)))
                {
                    *copy = line[col];
                }
                self.down_columns.compute(simd, &self.column);
                let least = &self.down_columns.least;
                for (line, &least) in self.squares.chunks_exact_mut(padded_len(cols)).zip(least) {
                    line[col] = least;
                }
                if !self.source_rows.is_empty() {
                    for (line, source) in self.column_sources.iter_mut().enumerate() {
                        *source = self.source_rows[self.down_columns.owner(line) * cols + col];
                    }
                    for line in 0..lines {
                        self.source_rows[line * cols + col] = self.column_sources[line];
                    }
                }
            }
        }
    }

    /// Minimises the squared distances along each line of the slice, and writes the results.
    #[inline(always)]
    fn minimise_along_lines<S: Simd>(
        &mut self,
        simd: S,
        mask: &Mask,
        layout: &Layout,
        band: &mut Band,
        slice: usize,
    ) {
        let (cols, in_band) = (layout.cols, slice - band.slices.start);
        for (line, squares) in self.squares.chunks_exact(padded_len(cols)).enumerate() {
            // A clear row already holds its result: its gaps are 0, which has the same bits as 0.0.
            let is_clear = mask.row(layout.row(slice, line)).iter().all(|&word| word == 0);
            if is_clear && band.nearest.is_none() {
                continue;
            }
            self.along_lines.compute(simd, squares);
            let least = &self.along_lines.least[..cols];
            T::roots(least, layout.sizes[2], band.distances.line(in_band, line));
            let Some(nearest) = &mut band.nearest else { continue };
            for (col, nearest) in nearest.line(in_band, line).iter_mut().enumerate() {
                let owner = self.along_lines.owner(col);
                let index = self.source_rows[line * cols + owner] * cols + owner;
                *nearest = if least[col] < T::INFINITE { index as i64 } else { -1 };
            }
        }
    }
}
