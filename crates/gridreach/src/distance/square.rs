//! The two types that hold squared distances. `u32` is used wherever it is exact, since a vector
//! holds twice as many. `f64` serves for unequal spacing and for very long sides.

use super::sweep::{Layout, NO_GAP};
use fearless_simd::{f64x8, prelude::*, u32x16};

/// Lines are padded to a multiple of this, which is two vectors of the narrower type.
pub(super) const PADDING: usize = 32;

/// Integers up to this are exact in an `f32`, whose faster square root is then correctly rounded.
const MAX_EXACT_F32: u32 = 1 << f32::MANTISSA_DIGITS;

/// Whether squared distances can be counted in whole cells, and adding one of them to
/// [`Square::INFINITE`] cannot overflow.
pub(super) fn fits_integers(layout: &Layout) -> bool {
    let sides = [layout.slices, layout.lines, layout.cols];
    let diagonal: f64 = sides.iter().map(|&side| ((side + 2 * PADDING) as f64).powi(2)).sum();
    let is_even = |axis: usize| sides[axis] == 1 || layout.sizes[axis] == layout.sizes[2];
    is_even(0) && is_even(1) && diagonal < f64::from(u32::INFINITE)
}

pub(super) trait Square: Copy + Default + PartialOrd + Into<f64> + Send + Sync {
    type Vector<S: Simd>: SimdBase<S, Element = Self>;

    /// The squared distance of a cell for which no clear cell has been found.
    const INFINITE: Self;

    /// The length of a step along an axis of this cell size, in the unit that this type counts.
    fn step(size: f64) -> f64;

    /// The square of `gap` steps.
    fn of_gap(gap: u32, step: f64) -> Self;

    /// A position in a line, converted so that it can share a vector type with the squares.
    fn of_position(position: usize) -> Self;

    /// Turns squares into distances. `size` is that of a cell along the line.
    fn roots(squares: &[Self], size: f64, distances: &mut [f32]);
}

impl Square for u32 {
    type Vector<S: Simd> = u32x16<S>;

    const INFINITE: Self = i32::MAX as u32;

    fn step(_: f64) -> f64 {
        1.0
    }

    #[inline(always)]
    fn of_gap(gap: u32, _: f64) -> Self {
        if gap < NO_GAP { gap.wrapping_mul(gap) } else { Self::INFINITE }
    }

    #[inline(always)]
    fn of_position(position: usize) -> Self {
        position as u32
    }

    #[inline(always)]
    fn roots(squares: &[Self], size: f64, distances: &mut [f32]) {
        let mut all_bits = 0;
        if size == 1.0 {
            for (distance, &square) in distances.iter_mut().zip(squares) {
                *distance = (square as i32 as f32).sqrt();
                all_bits |= square;
            }
        }
        if size != 1.0 || all_bits >= MAX_EXACT_F32 {
            for (distance, &square) in distances.iter_mut().zip(squares) {
                let root = (f64::from(square as i32).sqrt() * size) as f32;
                *distance = if square < Self::INFINITE { root } else { f32::INFINITY };
            }
        }
    }
}

impl Square for f64 {
    type Vector<S: Simd> = f64x8<S>;

    const INFINITE: Self = Self::INFINITY;

    fn step(size: f64) -> f64 {
        size
    }

    #[inline(always)]
    fn of_gap(gap: u32, step: f64) -> Self {
        let length = Self::from(gap as i32) * step;
        if gap < NO_GAP { length * length } else { Self::INFINITE }
    }

    #[inline(always)]
    fn of_position(position: usize) -> Self {
        Self::from(position as i32)
    }

    #[inline(always)]
    fn roots(squares: &[Self], _: f64, distances: &mut [f32]) {
        for (distance, square) in distances.iter_mut().zip(squares) {
            *distance = square.sqrt() as f32;
        }
    }
}
