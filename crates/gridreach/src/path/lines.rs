//! The rows of a map, or its columns, as lines of bits that can be scanned 56 cells at a time.
//!
//! A clear bit separates each line from the next, and a clear line lies on either side of the map,
//! so scans need no bounds test. Lines are padded to whole bytes, not words, which keeps a narrow
//! map small.

use crate::support::bits::transpose;
use crate::support::memory;
use crate::{Mask, Result};

/// A word loaded from a cell's byte holds at least this many cells beyond that cell.
const REACH: u32 = 56;

/// Clear bytes at both ends, so that a word can be loaded round any cell.
const MARGIN: usize = 8;

pub(super) struct Lines {
    bytes: Vec<u8>,
    /// Bytes from one line to the next.
    stride: usize,
}

impl Lines {
    fn new(lines: usize, len: usize) -> Result<Self> {
        let stride = len / 8 + 1;
        Ok(Self { bytes: memory::zeroed((lines + 2) * stride + 2 * MARGIN)?, stride })
    }

    pub fn rows_of(mask: &Mask) -> Result<Self> {
        let mut lines = Self::new(mask.rows(), mask.cols())?;
        // A word may spill zeros into later lines, which are written afterwards.
        for (row, words) in mask.words().chunks_exact(mask.stride().max(1)).enumerate() {
            for (index, word) in words.iter().enumerate() {
                lines.word_mut(row, index).copy_from_slice(&word.to_le_bytes());
            }
        }
        Ok(lines)
    }

    #[inline(always)]
    pub fn columns_of(mask: &Mask) -> Result<Self> {
        let mut lines = Self::new(mask.cols(), mask.rows())?;
        for index in 0..mask.stride() {
            // The last band goes first, so that what it spills is overwritten.
            for band in (0..mask.rows().div_ceil(64)).rev() {
                let mut square = [0; 64];
                let words = mask.words()[band * 64 * mask.stride() + index..].iter();
                square
                    .iter_mut()
                    .zip(words.step_by(mask.stride()))
                    .for_each(|(to, from)| *to = *from);
                transpose(&mut square);
                for (col, word) in (index * 64..mask.cols()).zip(square) {
                    lines.word_mut(col, band).copy_from_slice(&word.to_le_bytes());
                }
            }
        }
        Ok(lines)
    }

    /// The mask whose rows these lines are.
    pub fn to_mask(&self, rows: usize, cols: usize) -> Result<Mask> {
        Mask::from_words(rows, cols, |row, index| {
            let inside = u64::MAX >> (64 * (index + 1)).saturating_sub(cols);
            self.word(MARGIN + (row + 1) * self.stride + 8 * index) & inside
        })
    }

    /// Whether a cell is open. It may be one step outside the map.
    #[inline(always)]
    pub fn get(&self, line: i32, position: i32) -> bool {
        let bit = self.bit(line, position);
        self.bytes[bit / 8] >> (bit % 8) & 1 != 0
    }

    pub fn flip(&mut self, line: i32, position: i32) {
        let bit = self.bit(line, position);
        self.bytes[bit / 8] ^= 1 << (bit % 8);
    }

    /// How many open cells follow `position` in the direction of `step`, which is 1 or -1. The cell
    /// may be one step outside the map.
    #[inline(always)]
    pub fn clearance(&self, line: i32, position: i32, step: i32) -> i32 {
        self.scan(line, position, step, false).0 - 1
    }

    /// The distance from `position` to the next cell that is closed or has a forced neighbour,
    /// which is where a wall beside the line has just ended. Also returns whether that cell is
    /// open.
    #[inline(always)]
    pub fn jump(&self, line: i32, position: i32, step: i32) -> (i32, bool) {
        self.scan(line, position, step, true)
    }

    #[inline(always)]
    fn scan(&self, line: i32, position: i32, step: i32, stops_at_wall_ends: bool) -> (i32, bool) {
        let (mut bit, mut passed) = (self.bit(line, position), 0);
        loop {
            // Each word is shifted so that the scan starts at its lowest bit, or at its highest.
            let (distance, is_open) = if step > 0 {
                let word = |byte: usize| self.word(byte) >> (bit % 8);
                let wall_ends = |byte: usize| word(byte) & !(word(byte) << 1);
                let (here, byte) = (word(bit / 8), bit / 8);
                let sides = || wall_ends(byte - self.stride) | wall_ends(byte + self.stride);
                let distance =
                    ((!here | if stops_at_wall_ends { sides() } else { 0 }) & !1).trailing_zeros();
                (distance, here.wrapping_shr(distance) & 1 != 0)
            } else {
                let word = |byte: usize| self.word(byte - 7) << (7 - bit % 8);
                let wall_ends = |byte: usize| word(byte) & !(word(byte) >> 1);
                let (here, byte) = (word(bit / 8), bit / 8);
                let sides = || wall_ends(byte - self.stride) | wall_ends(byte + self.stride);
                let stops = !here | if stops_at_wall_ends { sides() } else { 0 };
                let distance = (stops & u64::MAX >> 1).leading_zeros();
                (distance, here.wrapping_shl(distance) >> 63 != 0)
            };
            if distance <= REACH {
                return ((passed + distance) as i32, is_open);
            }
            passed += REACH;
            bit = bit.wrapping_add_signed(step as isize * REACH as isize);
        }
    }

    #[inline(always)]
    fn bit(&self, line: i32, position: i32) -> usize {
        let line = (line as isize + 1) as usize;
        (8 * (MARGIN + line * self.stride)).wrapping_add_signed(position as isize)
    }

    #[inline(always)]
    fn word(&self, byte: usize) -> u64 {
        u64::from_le_bytes(bytemuck::pod_read_unaligned(&self.bytes[byte..byte + 8]))
    }

    #[inline(always)]
    fn word_mut(&mut self, line: usize, index: usize) -> &mut [u8] {
        &mut self.bytes[MARGIN + (line + 1) * self.stride + 8 * index..][..8]
    }
}
