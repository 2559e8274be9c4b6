//! The cost of every place, infinite where it is closed.

use super::layout::Layout;
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Cell, Control, Error, Grid, Mask, Result, Selection, Shape, Value, with_samples};

/// With the largest spacing and the longest route, sums of such costs are still finite.
pub(super) const MAX_COST: f64 = 1e250;

/// Cells that are converted and checked at a time, while they are in the first-level cache.
const PIECE: usize = 1024;

/// Cells between two reports of progress.
const CELLS_PER_REPORT: usize = 1 << 20;

/// Single precision halves the memory that a search reads, and serves until a cost needs more.
#[derive(Debug)]
enum Store {
    Single(Vec<f32>),
    Double(Vec<f64>),
}

#[derive(Debug)]
pub(super) struct Cells {
    store: Store,
    /// No open cell costs less.
    pub least: f64,
    /// The cells changed since `least` was measured.
    edits: usize,
}

impl Cells {
    /// The costs of a grid whose planes are stacked. Missing cells are closed.
    #[allow(clippy::unnecessary_cast, reason = "one of the sample types is `f64`")]
    pub fn of_grid(layout: &Layout, grid: &Grid, control: &Control) -> Result<Self> {
        let may_miss = !grid.nodata.is_empty() || grid.missing.is_some();
        let present = may_miss.then(|| grid.select(&Selection::All, control)).transpose()?;
        Self::new(layout, control, &|first, costs| {
            with_samples!(grid.samples(), values => {
                for (cost, &value) in costs.iter_mut().zip(&values[first..]) {
                    *cost = value as f64;
                }
            });
            if let Some(present) = &present {
                close_outside(present, first, costs);
            }
        })
    }

    /// A cost of 1 in the cells of a mask whose planes are stacked.
    pub fn of_mask(layout: &Layout, open: &Mask, control: &Control) -> Result<Self> {
        Self::new(layout, control, &|first, costs| {
            costs.fill(1.0);
            close_outside(open, first, costs);
        })
    }

    /// `read` gives the costs from a flat index on.
    fn new(layout: &Layout, control: &Control, read: &dyn Fn(usize, &mut [f64])) -> Result<Self> {
        let mut store = Store::Single(memory::filled(layout.len, f32::INFINITY)?);
        let (mut buffer, mut least) = ([0.0; PIECE], f64::INFINITY);
        let len = layout.shape.cols();
        for (index, place) in layout.rows() {
            for first in (index..index + len).step_by(PIECE) {
                let costs = &mut buffer[..PIECE.min(index + len - first)];
                if first % CELLS_PER_REPORT < costs.len() {
                    control.step("reading costs", first, layout.shape.cells())?;
                }
                read(first, costs);
                let (lowest, is_single) = dispatch!(control, _ => tidy(costs));
                if lowest < 0.0 || !is_single {
                    for (index, &cost) in (first..).zip(&*costs) {
                        checked(cost, index, layout.shape)?;
                    }
                }
                if !is_single {
                    store.widen()?;
                }
                least = least.min(lowest);
                let place = place + (first - index);
                match &mut store {
                    Store::Single(all) => all[place..]
                        .iter_mut()
                        .zip(costs)
                        .for_each(|(slot, cost)| *slot = *cost as f32),
                    Store::Double(all) => all[place..][..costs.len()].copy_from_slice(costs),
                }
            }
        }
        Ok(Self { store, least, edits: 0 })
    }

    #[inline]
    pub fn get(&self, place: u32) -> f64 {
        self.store.get(place as usize)
    }

    #[inline(always)]
    pub fn prefetch(&self, place: usize) {
        match &self.store {
            Store::Single(all) => memory::prefetch(all.as_ptr().wrapping_add(place)),
            Store::Double(all) => memory::prefetch(all.as_ptr().wrapping_add(place)),
        }
    }

    /// The costs of the `N` places from `place` on.
    #[inline(always)]
    pub fn load<const N: usize>(&self, place: usize) -> [f64; N] {
        let mut costs = [0.0; N];
        match &self.store {
            Store::Single(all) => {
                for (cost, &single) in costs.iter_mut().zip(&all[place..place + N]) {
                    *cost = single.into();
                }
            }
            Store::Double(all) => costs.copy_from_slice(&all[place..place + N]),
        }
        costs
    }

    /// Gives each place its [`checked`] cost, or changes nothing.
    pub fn set(&mut self, changes: &[(u32, f64)]) -> Result<()> {
        let len = self.store.len();
        if changes.iter().any(|&(_, cost)| !fits_single(cost)) {
            self.store.widen()?;
        }
        for &(place, cost) in changes {
            match &mut self.store {
                Store::Single(all) => all[place as usize] = cost as f32,
                Store::Double(all) => all[place as usize] = cost,
            }
            self.least = self.least.min(cost);
        }
        // Measuring takes a pass over the map, which so many edits have paid for.
        self.edits += changes.len();
        if self.edits > len / 16 {
            self.least = (0..len).map(|place| self.store.get(place)).fold(f64::INFINITY, f64::min);
            self.edits = 0;
        }
        Ok(())
    }
}

impl Store {
    fn len(&self) -> usize {
        match self {
            Self::Single(all) => all.len(),
            Self::Double(all) => all.len(),
        }
    }

    #[inline]
    fn get(&self, place: usize) -> f64 {
        match self {
            Self::Single(all) => all[place].into(),
            Self::Double(all) => all[place],
        }
    }

    fn widen(&mut self) -> Result<()> {
        if let Self::Single(all) = self {
            let mut wide = memory::with_capacity(all.len())?;
            wide.extend(all.iter().map(|&cost| f64::from(cost)));
            *self = Self::Double(wide);
        }
        Ok(())
    }
}

/// The cost to store for the cell at a flat index. A negative or enormous one is an error.
pub(super) fn checked(cost: f64, index: usize, shape: Shape) -> Result<f64> {
    let rule = if cost < 0.0 {
        "a cost cannot be negative"
    } else if cost > MAX_COST && cost.is_finite() {
        "a cost is at most 1e250, or infinite for a closed cell"
    } else {
        return Ok(stored(cost));
    };
    let voxel = shape.voxel(index);
    let cell = if shape.is_volume() { voxel.to_string() } else { voxel.cell().to_string() };
    let cost = if fits_single(cost) {
        format!("{:?}", cost as f32)
    } else {
        Value::from(cost).to_string()
    };
    Err(Error::Invalid(format!("cell {cell} costs {}, but {rule}", cost.trim_end_matches(".0"))))
}

/// NaN becomes infinite, and adding zero takes the sign off a negative zero.
#[inline(always)]
fn stored(cost: f64) -> f64 {
    if cost < f64::INFINITY { cost + 0.0 } else { f64::INFINITY }
}

#[inline(always)]
fn fits_single(cost: f64) -> bool {
    f64::from(cost as f32) == cost
}

/// Makes the costs [`stored`] ones. Returns the least, or any negative one, and whether all fit
/// single precision.
#[inline(always)]
fn tidy(costs: &mut [f64]) -> (f64, bool) {
    // Compared as integers, which the compiler can do in vectors.
    let (mut least, mut lost) = (f64::INFINITY.to_bits() as i64, 0);
    for cost in costs {
        *cost = stored(*cost);
        least = least.min(cost.to_bits() as i64);
        lost |= f64::from(*cost as f32).to_bits() ^ cost.to_bits();
    }
    (f64::from_bits(least as u64), lost == 0)
}

/// Closes those of the cells from flat index `first` on that are not in `open`.
fn close_outside(open: &Mask, first: usize, costs: &mut [f64]) {
    let mut cell = Cell::new(first / open.cols(), first % open.cols());
    for cost in costs {
        *cost = if open.contains(cell) { *cost } else { f64::INFINITY };
        cell.col += 1;
        if cell.col == open.cols() {
            cell = Cell::new(cell.row + 1, 0);
        }
    }
}
