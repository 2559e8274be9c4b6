//! The least cost found so far for a place.

const INFINITY_BITS: i64 = f64::INFINITY.to_bits() as i64;

/// A cost, stored as the distance of its bits from those of infinity. So zeroed memory is unreached
/// without being touched.
#[derive(Clone, Copy, PartialEq, bytemuck_derive::Zeroable, bytemuck_derive::Pod)]
#[repr(transparent)]
pub(super) struct Label(i64);

impl Label {
    pub const UNREACHED: Self = Self(0);

    #[inline(always)]
    pub fn new(cost: f64) -> Self {
        Self(INFINITY_BITS - cost.to_bits() as i64)
    }

    #[inline(always)]
    pub fn cost(self) -> f64 {
        f64::from_bits((INFINITY_BITS - self.0) as u64)
    }
}

/// The costs of the `N` labels from `place` on.
#[inline(always)]
pub(super) fn load<const N: usize>(labels: &[Label], place: usize) -> [f64; N] {
    let mut costs = [0.0; N];
    for (cost, label) in costs.iter_mut().zip(&labels[place..place + N]) {
        *cost = label.cost();
    }
    costs
}

/// Sets the `N` labels from `place` on.
#[inline(always)]
pub(super) fn store<const N: usize>(costs: &[f64; N], labels: &mut [Label], place: usize) {
    for (label, &cost) in labels[place..place + N].iter_mut().zip(costs) {
        *label = Label::new(cost);
    }
}
