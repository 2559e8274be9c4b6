//! One band of rows, measured 64 cells at a time.
//!
//! Each cell is compared with its neighbours to the left, above and in front, which gives three
//! words of bits that mark equal pairs. The first word divides the cells into runs. All three count
//! the sides that lie inside a region, and the perimeter is all the other sides.

use super::moments::Moments;
use super::table::Table;
use crate::label::{Sums, Values};
use crate::support::bits::set_bits;
use crate::support::simd::dispatch;
use crate::{Control, Mask, Result, Samples, Shape, with_samples};
use std::ops::Range;

#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub sums: Sums<3>,
    /// How many sides are shared by two cells of this label.
    pub inner_sides: u64,
    /// The flat index of its first cell.
    pub first: usize,
    pub moments: Moments,
}

impl Tally {
    pub fn empty(first: usize) -> Self {
        Self { sums: Sums::EMPTY, inner_sides: 0, first, moments: Moments::EMPTY }
    }

    /// Adds the tally of a later band.
    pub fn merge(&mut self, later: &Self) {
        self.sums.merge(&later.sums);
        self.inner_sides += later.inner_sides;
        self.moments.merge(&later.moments);
    }
}

pub(super) struct Scan<'a> {
    pub shape: Shape,
    pub labels: &'a Samples<'a>,
    /// The cells whose label is neither zero nor missing.
    pub labelled: Mask,
    pub values: Option<&'a Samples<'a>>,
    /// The cells whose value is missing, unless NaN alone marks them.
    pub without_value: Option<Mask>,
}

impl Scan<'_> {
    /// The tallies of these stacked rows, keyed by the stored bits of their labels.
    pub fn band(&self, stacked_rows: Range<usize>, control: &Control) -> Result<Table<Tally>> {
        let (labels, rows, cols) = (Values::new(self.labels), self.shape.rows(), self.shape.cols());
        let (mut tallies, mut numbers) = (Table::new(), [0.0; 64]);
        dispatch!(control, simd => {
            for stacked in stacked_rows {
                let (plane, row) = (stacked / rows, stacked % rows);
                for (index, &cells) in self.labelled.row(stacked).iter().enumerate() {
                    if cells == 0 {
                        continue;
                    }
                    let (col, start) = (index * 64, stacked * cols + index * 64);
                    let word_above = |up: usize| self.labelled.row(stacked - up)[index];
                    let others = [
                        (1, self.labelled.shifted_word(stacked, index, -1)),
                        (cols, if row > 0 { word_above(1) } else { 0 }),
                        (rows * cols, if plane > 0 { word_above(rows) } else { 0 }),
                    ];
                    let mut equal = [0; 3];
                    for (equal, (back, others)) in equal.iter_mut().zip(others) {
                        if cells & others != 0 {
                            *equal = labels.equal(simd, [start, start.wrapping_sub(back)], cells & others);
                        }
                    }
                    if let Some(values) = self.values {
                        as_floats(values, start, &mut numbers);
                        let missing = self.without_value.as_ref().map_or(0, |mask| mask.row(stacked)[index]);
                        set_bits(missing & cells).for_each(|bit| numbers[bit] = f64::NAN);
                    }
                    // A run is cut where the word ends, so that no state passes between words.
                    let goes_on = equal[0] & !1;
                    for (first, last) in set_bits(cells & !goes_on).zip(set_bits(cells & !(goes_on >> 1))) {
                        let run = u64::MAX << first & u64::MAX >> (63 - last);
                        let key = labels.bits_at(start + first);
                        let tally = tallies.entry(key, || Tally::empty(start + first))?;
                        tally.sums.add(plane, row, col + first..col + last + 1);
                        for pairs in equal {
                            tally.inner_sides += u64::from((pairs & run).count_ones());
                        }
                        if self.values.is_some() {
                            tally.moments.add(&numbers[first..=last]);
                        }
                    }
                }
            }
            Ok(tallies)
        })
    }
}

/// Converts up to 64 samples, from `start` on.
#[inline(always)]
#[allow(clippy::unnecessary_cast, reason = "one of the ten types is f64")]
fn as_floats(samples: &Samples, start: usize, numbers: &mut [f64; 64]) {
    with_samples!(samples, values => {
        for (number, &value) in numbers.iter_mut().zip(&values[start..]) {
            *number = value as f64;
        }
    })
}
