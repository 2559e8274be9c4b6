//! Turns numbers into a mask. Every rule, once its nodata values are taken out, comes down to a few
//! ranges of stored bit patterns. One vector kernel for each sample width therefore serves all
//! types, by testing `raw - first <= span` in wrapping arithmetic.

use crate::grid::keys::with_key_type;
use crate::grid::samples::{Encoding, Kind};
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Grid, Mask, Result, Value};
use bytemuck::Pod;
use fearless_simd::{prelude::*, u8x64, u16x32, u32x16, u64x8};

/// Below this many cells, starting a thread costs more than it saves.
const MIN_CELLS_PER_THREAD: usize = 1 << 21;

/// How far ahead samples are prefetched, since the hardware prefetcher stops at each page boundary.
/// Too near leaves the load waiting, and too far evicts the data before it is used.
const PREFETCH_BYTES: usize = 2048;

/// A rule that picks cells by value. No rule picks a missing cell.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Selection {
    /// Every value but zero.
    #[default]
    NonZero,
    /// Every value.
    All,
    /// Values strictly above this one.
    Above(Value),
    /// Values strictly below this one.
    Below(Value),
    /// Values strictly above the first and strictly below the second.
    Between(Value, Value),
    /// Values equal to one of these.
    Equal(Vec<Value>),
}

impl Grid<'_> {
    /// The cells that `selection` picks.
    ///
    /// ```
    /// use gridreach::{Control, Grid, Selection};
    ///
    /// let grid = Grid::new(vec![0.5, 2.0, f32::NAN, 7.0], 2, 2)?;
    /// assert_eq!(grid.select(&Selection::Above(1.into()), &Control::new())?.count(), 2);
    /// # Ok::<(), gridreach::Error>(())
    /// ```
    pub fn select(&self, selection: &Selection, control: &Control) -> Result<Mask> {
        let encoding = self.samples().encoding();
        let ranges = raw_ranges(encoding, key_ranges(encoding, selection, &self.nodata));
        let mut mask = Mask::new(self.rows(), self.cols())?;
        with_key_type!(self.samples(), Bits => fill::<Bits>(self.samples().raw(), &ranges, &mut mask, control))?;
        if let Some(missing) = &self.missing {
            mask.remove(missing)?;
        }
        Ok(mask)
    }
}

/// The first and last key of each range that the rule picks.
fn key_ranges(encoding: Encoding, selection: &Selection, nodata: &[Value]) -> Vec<(i128, i128)> {
    let (lowest, highest) = encoding.key_limits();
    let above = |value| encoding.keys_equal_to(value).map_or(highest, |keys| keys.1) + 1;
    let below = |value| encoding.keys_equal_to(value).map_or(lowest, |keys| keys.0) - 1;
    let mut ranges = match selection {
        Selection::NonZero => vec![(lowest, below(0.into())), (above(0.into()), highest)],
        Selection::All => vec![(lowest, highest)],
        Selection::Above(value) => vec![(above(*value), highest)],
        Selection::Below(value) => vec![(lowest, below(*value))],
        Selection::Between(low, high) => vec![(above(*low), below(*high))],
        Selection::Equal(values) => {
            values.iter().filter_map(|&v| encoding.keys_equal_to(v)).collect()
        }
    };
    let tidy = |(first, last): (i128, i128)| {
        Some((first.max(lowest), last.min(highest))).filter(|(first, last)| first <= last)
    };
    for (gap_first, gap_last) in nodata.iter().filter_map(|&value| encoding.keys_equal_to(value)) {
        let cut = |(first, last): (i128, i128)| {
            [(first, last.min(gap_first - 1)), (first.max(gap_last + 1), last)]
        };
        ranges = ranges.into_iter().flat_map(cut).filter_map(tidy).collect();
    }
    ranges.into_iter().filter_map(tidy).collect()
}

/// The `span + 1` bit patterns from `first` on, wrapping round.
#[derive(Clone, Copy)]
struct RawRange {
    first: u64,
    span: u64,
}

fn raw_ranges(encoding: Encoding, keys: Vec<(i128, i128)>) -> Vec<RawRange> {
    let mut ranges = Vec::new();
    for (first, last) in keys {
        let (mut first, last) = (first as u64, last as u64);
        if encoding.kind == Kind::Float && first < encoding.sign_bit() {
            // Negative floats are stored in falling order.
            let last_negative = last.min(encoding.sign_bit() - 1);
            ranges.push(RawRange {
                first: encoding.raw_of_key(last_negative),
                span: last_negative - first,
            });
            first = encoding.sign_bit();
        }
        if first <= last {
            ranges.push(RawRange { first: encoding.raw_of_key(first), span: last - first });
        }
    }
    ranges
}

trait Raw: Pod + Sync {
    /// Bit `i` says whether `block[i]` is in `range`.
    fn within<S: Simd>(simd: S, block: &[Self; 64], range: RawRange) -> u64;
}

macro_rules! raw {
    ($($type:ty: $vector:ident),*) => {$(
        impl Raw for $type {
            #[inline(always)]
            fn within<S: Simd>(simd: S, block: &[Self; 64], range: RawRange) -> u64 {
                const LANES: usize = 64 / size_of::<$type>();
                let mut word = 0;
                for part in 0..64 / LANES {
                    let raw = $vector::from_slice(simd, &block[part * LANES..][..LANES]);
                    let inside = (raw - range.first as $type).simd_le(range.span as $type);
                    word |= inside.to_bitmask() << (part * LANES);
                }
                word
            }
        }
    )*};
}
raw!(u8: u8x64, u16: u16x32, u32: u32x16, u64: u64x8);

fn fill<T: Raw>(raw: &[T], ranges: &[RawRange], mask: &mut Mask, control: &Control) -> Result<()> {
    let (cols, stride) = (mask.cols(), mask.stride());
    mask.fill_bands(MIN_CELLS_PER_THREAD, "selecting", control, &|top, words| {
        dispatch!(control, simd => {
            // Several narrow rows are compared as one word, which is then split among them.
            let together = (64 / cols).max(1);
            for (row, words) in (top..).step_by(together).zip(words.chunks_mut(together * stride)) {
                let rows = if together > 1 { words.len() } else { 1 };
                for &range in ranges {
                    add_row(simd, &raw[row * cols..], rows * cols, range, words);
                }
                if together > 1 {
                    let bits = words[0];
                    for (row, word) in words.iter_mut().enumerate() {
                        *word = bits >> (row * cols) & ((1 << cols) - 1);
                    }
                }
            }
        });
    })
}

/// Sets the bits of one row. `raw` continues past the row, so the last block can usually be loaded
/// whole instead of being copied.
#[inline(always)]
fn add_row<S: Simd, T: Raw>(simd: S, raw: &[T], cols: usize, range: RawRange, words: &mut [u64]) {
    let (blocks, tail) = raw[..cols].as_chunks::<64>();
    for (block, word) in blocks.iter().zip(&mut *words) {
        for line in 0..size_of::<T>() {
            memory::prefetch(block.as_ptr().wrapping_byte_add(PREFETCH_BYTES + 64 * line));
        }
        *word |= T::within(simd, block, range);
    }
    if !tail.is_empty() {
        let bits = if let Some(block) = raw[cols - tail.len()..].first_chunk() {
            T::within(simd, block, range)
        } else {
            let mut block = [T::zeroed(); 64];
            block[..tail.len()].copy_from_slice(tail);
            T::within(simd, &block, range)
        };
        words[blocks.len()] |= bits & ((1 << tail.len()) - 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{controls, for_seeds, side};
    use crate::{Samples, with_samples};
    use std::cmp::Ordering::{self, Equal, Greater, Less};

    const WHOLE: [i128; 15] = [
        0,
        1,
        -1,
        127,
        -128,
        255,
        256,
        -32768,
        65535,
        (1 << 24) + 1,
        1 << 31,
        (1 << 53) + 1,
        -1 << 63,
        (1 << 64) - 1,
        i128::MAX,
    ];
    const REAL: [f64; 9] =
        [-0.0, 0.5, -0.5, -9999.9, 1e-45, 1e300, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];

    /// The plain reference: a float grid rounds the value to its type, an integer grid compares exactly.
    fn compare(samples: &Samples, sample: Value, value: Value) -> Option<Ordering> {
        match (samples, sample, value) {
            (Samples::F32(_), _, Value::Int(value)) => {
                sample.to_f64().partial_cmp(&(value as f32).into())
            }
            (Samples::F32(_), ..) => sample.to_f64().partial_cmp(&(value.to_f64() as f32).into()),
            (_, Value::Int(sample), Value::Int(value)) => Some(sample.cmp(&value)),
            _ => sample.to_f64().partial_cmp(&value.to_f64()),
        }
    }

    #[test]
    fn every_rule_on_every_type_equals_plain_comparisons() {
        let values: Vec<Value> =
            WHOLE.map(Value::Int).into_iter().chain(REAL.map(Value::Float)).collect();
        for_seeds(600, |random| {
            let (rows, cols) = (side(random, 4), side(random, 140));
            let (kind, rule) = (random.below(10), random.below(6));
            let mut pick = || values[random.below(values.len())];
            let (a, b, nodata) = (pick(), pick(), pick());
            macro_rules! samples {
                ($($type:ty),*) => {[$(Samples::from((0..rows * cols).map(|_| match pick() {
                    Value::Int(value) => value as $type,
                    Value::Float(value) => value as $type,
                }).collect::<Vec<_>>())),*]};
            }
            let samples = samples!(u8, i8, u16, i16, u32, i32, u64, i64, f32, f64)[kind].clone();
            let selection = [
                Selection::NonZero,
                Selection::All,
                Selection::Above(a),
                Selection::Below(a),
                Selection::Between(a, b),
                Selection::Equal(vec![a, b]),
            ][rule]
                .clone();
            let expected = Mask::from_fn(rows, cols, |cell| {
                let sample = with_samples!(&samples, values => Value::from(values[cell.row * cols + cell.col]));
                let is = |order, value| compare(&samples, sample, value) == Some(order);
                let picked = [
                    !is(Equal, 0.into()),
                    true,
                    is(Greater, a),
                    is(Less, a),
                    is(Greater, a) && is(Less, b),
                    is(Equal, a) || is(Equal, b),
                ];
                picked[rule] && !sample.to_f64().is_nan() && !is(Equal, nodata)
            });
            let grid = Grid::new(samples, rows, cols).unwrap().with_nodata(nodata);
            for control in controls() {
                assert_eq!(
                    grid.select(&selection, &control),
                    expected,
                    "{selection:?} without {nodata}"
                );
            }
        });
    }
}
