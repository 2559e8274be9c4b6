//! Cuts each row into *hills*: stretches whose cells all climb sideways to one summit.
//!
//! Of two equal heights the earlier in row-major order counts as higher, so there are no ties. Like
//! the runs of `label`, hills are never listed: they are numbered from 1 by counting start bits.

use super::relief::Relief;
use crate::grid::keys::Key;
use crate::support::bits::{east_of, ones_through, set_bits, west_of};
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Error, Result};

/// The numbers of hills stay below this, which leaves a bit to tell them from those of peaks.
pub(super) const HILL_LIMIT: u32 = 1 << 31;

/// The hills of 64 cells.
#[derive(Clone, Copy, bytemuck_derive::Zeroable)]
#[repr(C, packed(4))]
pub(super) struct HillWord {
    /// The cells that start a hill.
    starts: u64,
    /// The last hill that starts before these cells.
    before: u32,
}

impl HillWord {
    #[inline(always)]
    pub fn hill(self, bit: usize) -> u32 {
        self.before + ones_through(self.starts, bit) as u32
    }

    /// Word `index` of a row, with each cell replaced by the one `shift` (-1, 0 or 1) to its right.
    #[inline(always)]
    pub fn shifted(row: &[Self], index: usize, shift: isize) -> Self {
        let Self { starts, before } = row[index];
        match shift {
            0 => row[index],
            ..0 => Self { starts: starts << 1, before },
            1.. => {
                let next = row.get(index + 1).map_or(0, |next| next.starts);
                Self { starts: east_of(starts, next), before: before + (starts & 1) as u32 }
            }
        }
    }
}

pub(super) struct Hills {
    words: Vec<HillWord>,
    stride: usize,
    count: u32,
}

impl Hills {
    pub fn new<K: Key>(relief: &Relief, control: &Control) -> Result<Self> {
        let (present, stride) = (relief.present, relief.present.stride());
        let mut words = memory::zeroed::<HillWord>(present.words().len())?;
        relief.fill_bands(&mut words, "finding slopes", control, &|top, words| {
            let mut keys = memory::zeroed::<K>(stride * 64 + 1)?;
            dispatch!(control, simd => for (row, words) in (top..).zip(words.chunks_exact_mut(stride)) {
                relief.read_row(row, &mut keys[1..]);
                let (mut cells_before, mut climbed_east) = (0, 0);
                for (index, (word, &cells)) in words.iter_mut().zip(present.row(row)).enumerate() {
                    let at = |side: usize| keys[index * 64 + side..].first_chunk().expect("padded");
                    let climbs_west = west_of(cells, cells_before) & K::at_least(simd, at(0), at(1));
                    let climbs_east = cells & !climbs_west;
                    let starts = climbs_east & !west_of(climbs_east, climbed_east);
                    *word = HillWord { starts, before: starts.count_ones() };
                    (cells_before, climbed_east) = (cells, climbs_east);
                }
            });
            Ok(())
        })?;
        // So far each word holds the count of its own starts.
        let mut count = 0;
        for word in &mut words {
            (word.before, count) = (count, count + word.before);
        }
        if count >= HILL_LIMIT {
            let limit = (HILL_LIMIT - 1).into();
            return Err(Error::Limit { what: "summits along the rows", limit });
        }
        Ok(Self { words, stride, count })
    }

    pub fn count(&self) -> usize {
        self.count as usize
    }

    /// The words of a stacked row; none outside the grid.
    #[inline(always)]
    pub fn row(&self, row: usize) -> &[HillWord] {
        let rest = self.words.get(row.saturating_mul(self.stride)..).unwrap_or_default();
        rest.get(..self.stride).unwrap_or_default()
    }

    /// The first hill from this row on, or one more than the last hill.
    pub fn first_from(&self, row: usize) -> u32 {
        self.row(row).first().map_or(self.count, |word| word.before) + 1
    }

    /// Calls `visit` with the column and the hill of each of a row's `cells`.
    #[inline(always)]
    pub fn for_each_cell(&self, row: usize, cells: &[u64], mut visit: impl FnMut(usize, usize)) {
        for (index, (&word, &cells)) in self.row(row).iter().zip(cells).enumerate() {
            for bit in set_bits(cells) {
                visit(index * 64 + bit, word.hill(bit) as usize);
            }
        }
    }
}
