//! The minimum, maximum, mean and standard deviation of a region's values, in one pass.
//!
//! This is the shifted-data algorithm (Chan, Golub and LeVeque, 1983): it sums the differences from
//! the region's first value, and their squares. A large common offset then causes no cancellation.

#[derive(Clone, Copy)]
pub(super) struct Moments {
    count: f64,
    first: f64,
    /// The sum of the differences from `first`. `squares` is the sum of their squares.
    differences: f64,
    squares: f64,
    sum: f64,
    min: f64,
    max: f64,
}

impl Moments {
    pub const EMPTY: Self = Self {
        count: 0.0,
        first: 0.0,
        differences: 0.0,
        squares: 0.0,
        sum: 0.0,
        min: f64::INFINITY,
        max: f64::NEG_INFINITY,
    };

    /// Adds values, skipping NaN.
    #[inline(always)]
    pub fn add(&mut self, values: &[f64]) {
        let mut next = *self;
        if next.count == 0.0 {
            next.first = values.iter().copied().find(|value| !value.is_nan()).unwrap_or(0.0);
        }
        for &value in values.iter().filter(|value| !value.is_nan()) {
            let difference = value - next.first;
            next.count += 1.0;
            next.differences += difference;
            next.squares += difference * difference;
            next.sum += value;
            // Unlike `f64::min`, a comparison is one instruction.
            next.min = if value < next.min { value } else { next.min };
            next.max = if value > next.max { value } else { next.max };
        }
        *self = next;
    }

    pub fn merge(&mut self, other: &Self) {
        if self.count == 0.0 {
            *self = *other;
        } else if other.count > 0.0 {
            let shift = other.first - self.first;
            self.squares += other.squares + shift * (2.0 * other.differences + other.count * shift);
            self.differences += other.differences + other.count * shift;
            self.count += other.count;
            self.sum += other.sum;
            (self.min, self.max) = (self.min.min(other.min), self.max.max(other.max));
        }
    }

    /// Minimum, maximum, mean, the population's standard deviation, and sum.
    pub fn finish(&self) -> [f64; 5] {
        let Self { count, differences, squares, sum, min, max, .. } = *self;
        if count == 0.0 {
            return [f64::NAN, f64::NAN, f64::NAN, f64::NAN, 0.0];
        }
        let variance = (squares - differences * (differences / count)) / count;
        // Rounding may leave a variance just below 0. `max` would also hide the NaN that infinite
        // values give, so this compares instead.
        let deviation = if variance < 0.0 { 0.0 } else { variance.sqrt() };
        [min, max, (sum / count).clamp(min, max), deviation, sum]
    }
}
