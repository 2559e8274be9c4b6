//! Which cells hold equal values, 64 pairs at a time.

use crate::support::bits::set_bits;
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Mask, Result, Samples};
use fearless_simd::{f32x16, f64x8, prelude::*, u8x64, u16x32, u32x16, u64x8};

/// Below this many cells, starting a thread costs more than it saves.
const MIN_CELLS_PER_THREAD: usize = 1 << 20;

/// How far ahead the values are prefetched. The processor's own prefetcher stops at the end of each
/// page. Less hides too little of the wait, and more evicts what is still needed.
const PREFETCH_BYTES: usize = 2048;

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
        let mut other = [(starts[1], wanted)];
        self.keep_equal(simd, starts[0], &mut other);
        other[0].1
    }

    /// As [`equal`](Self::equal), with several other starts, each with the bits that are wanted of it.
    #[inline(always)]
    pub fn keep_equal<S: Simd>(self, simd: S, start: usize, others: &mut [(usize, u64)]) {
        // Not inlined, because it is called from many places. It chooses its own instruction set.
        simd.vectorize(
            #[inline(always)]
            || match self {
                Self::Bits8(values) => keep_equal(simd, values, start, others),
                Self::Bits16(values) => keep_equal(simd, values, start, others),
                Self::Bits32(values) => keep_equal(simd, values, start, others),
                Self::Bits64(values) => keep_equal(simd, values, start, others),
                Self::F32(values) => keep_equal(simd, values, start, others),
                Self::F64(values) => keep_equal(simd, values, start, others),
            },
        );
    }

    /// The cells of `mask` whose left neighbour is in it too, with an equal value.
    pub fn same_as_west(self, mask: &Mask, control: &Control) -> Result<Mask> {
        match self {
            Self::Bits8(values) => same_as_west(values, mask, control),
            Self::Bits16(values) => same_as_west(values, mask, control),
            Self::Bits32(values) => same_as_west(values, mask, control),
            Self::Bits64(values) => same_as_west(values, mask, control),
            Self::F32(values) => same_as_west(values, mask, control),
            Self::F64(values) => same_as_west(values, mask, control),
        }
    }
}

fn same_as_west<T: Lane>(values: &[T], mask: &Mask, control: &Control) -> Result<Mask> {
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
                        prefetch_after(values, start);
                        *word = equal_among(simd, values, [start, start.wrapping_sub(1)], both);
                    }
                }
            }
        });
    })?;
    Ok(same)
}

#[inline(always)]
fn keep_equal<S: Simd, T: Lane>(simd: S, values: &[T], start: usize, others: &mut [(usize, u64)]) {
    prefetch_after(values, start);
    for (other, bits) in others {
        *bits = equal_among(simd, values, [start, *other], *bits);
    }
}

#[inline(always)]
fn prefetch_after<T>(values: &[T], start: usize) {
    let block = values.as_ptr().wrapping_add(start);
    for line in 0..size_of::<T>() {
        memory::prefetch(block.wrapping_byte_add(PREFETCH_BYTES + 64 * line));
    }
}

#[inline(always)]
fn equal_among<S: Simd, T: Lane>(simd: S, values: &[T], starts: [usize; 2], wanted: u64) -> u64 {
    let block = |start: usize| values.get(start..).and_then(<[T]>::first_chunk::<64>);
    if let (Some(a), Some(b)) = (block(starts[0]), block(starts[1])) {
        return T::equal(simd, a, b) & wanted;
    }
    let is_equal =
        |&bit: &usize| values[starts[0].wrapping_add(bit)] == values[starts[1].wrapping_add(bit)];
    set_bits(wanted).filter(is_equal).fold(0, |word, bit| word | 1 << bit)
}

trait Lane: Copy + PartialEq + Sync {
    /// Bit `i` says whether `a[i]` equals `b[i]`.
    fn equal<S: Simd>(simd: S, a: &[Self; 64], b: &[Self; 64]) -> u64;
}

macro_rules! lanes {
    ($($type:ty: $vector:ident),*) => {$(
        impl Lane for $type {
            #[inline(always)]
            fn equal<S: Simd>(simd: S, a: &[Self; 64], b: &[Self; 64]) -> u64 {
                const LANES: usize = 64 / size_of::<$type>();
                let mut word = 0;
                for part in 0..64 / LANES {
                    let first = part * LANES;
                    let a = $vector::from_slice(simd, &a[first..][..LANES]);
                    let b = $vector::from_slice(simd, &b[first..][..LANES]);
                    word |= a.simd_eq(b).to_bitmask() << first;
                }
                word
            }
        }
    )*};
}
lanes!(u8: u8x64, u16: u16x32, u32: u32x16, u64: u64x8, f32: f32x16, f64: f64x8);
