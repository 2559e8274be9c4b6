//! Which cells hold equal values, 64 pairs at a time.

use crate::support::bits::set_bits;
use crate::support::simd::dispatch;
use crate::{Control, Mask, Result, Samples};
use fearless_simd::{prelude::*, u8x64};

/// Below this many cells, starting a thread costs more than it saves.
const MIN_CELLS_PER_THREAD: usize = 1 << 20;

/// Samples as equality sees them: integers by their bits, and floats as floats, because zero has
/// two bit patterns.
#[derive(Clone, Copy)]
pub(crate) enum Values<'a> {
    Bits8(&'a [u8]),
    Bits16(&'a [u16]),
    Bits32(&'a [u32]),
    Bits64(&'a [u64]),
    F32(&'a [f32]),
    F64(&'a [f64]),
}

impl<'a> Values<'a> {
    pub fn new(samples: &'a Samples) -> Self {
        match (samples, samples.encoding().bits) {
            (Samples::F32(values), _) => Self::F32(values),
            (Samples::F64(values), _) => Self::F64(values),
            (_, 8) => Self::Bits8(samples.raw()),
            (_, 16) => Self::Bits16(samples.raw()),
            (_, 32) => Self::Bits32(samples.raw()),
            _ => Self::Bits64(samples.raw()),
        }
    }

    /// The stored bits of one value.
    #[inline(always)]
    pub fn bits_at(self, index: usize) -> u64 {
        match self {
            Self::Bits8(values) => values[index].into(),
            Self::Bits16(values) => values[index].into(),
            Self::Bits32(values) => values[index].into(),
            Self::Bits64(values) => values[index],
            Self::F32(values) => values[index].to_bits().into(),
            Self::F64(values) => values[index].to_bits(),
        }
    }

    /// The bits `i` of `wanted` for which the values `i` after the two starts are equal. A start may
    /// have wrapped below zero.
    #[inline(always)]
    pub fn equal<S: Simd>(self, simd: S, starts: [usize; 2], wanted: u64) -> u64 {
        // Its own function for each instruction set, since it is called from many places.
        simd.vectorize(
            #[inline(always)]
            || match self {
                Self::Bits8(values) => equal_among(simd, values, starts, wanted),
                Self::Bits16(values) => equal_among(simd, values, starts, wanted),
                Self::Bits32(values) => equal_among(simd, values, starts, wanted),
                Self::Bits64(values) => equal_among(simd, values, starts, wanted),
                Self::F32(values) => equal_among(simd, values, starts, wanted),
                Self::F64(values) => equal_among(simd, values, starts, wanted),
            },
        )
    }

    /// The cells of `mask` whose left neighbour is in it too, with an equal value.
    pub fn same_as_west(self, mask: &Mask, control: &Control) -> Result<Mask> {
        let (cols, stride) = (mask.cols(), mask.stride());
        let mut same = Mask::new(mask.rows(), cols)?;
        same.fill_bands(MIN_CELLS_PER_THREAD, "comparing", control, &|top, words| {
            dispatch!(control, simd => {
                for (row, words) in (top..).zip(words.chunks_exact_mut(stride)) {
                    let mut carry = 0;
                    for (index, (word, &cells)) in words.iter_mut().zip(mask.row(row)).enumerate() {
                        let both = cells & (cells << 1 | std::mem::replace(&mut carry, cells >> 63));
                        if both != 0 {
                            let start = row * cols + index * 64;
                            *word = self.equal(simd, [start, start.wrapping_sub(1)], both);
                        }
                    }
                }
            });
        })?;
        Ok(same)
    }
}

#[inline(always)]
fn equal_among<S: Simd, T: Copy + PartialEq>(
    simd: S,
    values: &[T],
    starts: [usize; 2],
    wanted: u64,
) -> u64 {
    let block = |start: usize| values.get(start..).and_then(<[T]>::first_chunk::<64>);
    if let (Some(a), Some(b)) = (block(starts[0]), block(starts[1])) {
        let mut equal = [0; 64];
        for lane in 0..64 {
            equal[lane] = u8::from(a[lane] == b[lane]);
        }
        return u8x64::from_slice(simd, &equal).simd_eq(1).to_bitmask() & wanted;
    }
    let is_equal =
        |&bit: &usize| values[starts[0].wrapping_add(bit)] == values[starts[1].wrapping_add(bit)];
    set_bits(wanted).filter(is_equal).fold(0, |word, bit| word | 1 << bit)
}
