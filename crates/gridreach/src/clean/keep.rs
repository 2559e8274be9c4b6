//! Keeps the regions that do not touch the border, are large enough, or are the largest.

use crate::label::Labelling;
use crate::support::memory;
use crate::{AnyMask, Control, Mask, Neighbours, Result, Shape};
use std::borrow::Cow;

/// Which regions [`keep_regions`] keeps. The default keeps all, and neighbours share a side.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeepOptions {
    neighbours: Neighbours,
    clear_border: bool,
    min_area: usize,
    largest: Option<usize>,
}

impl KeepOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Which cells are neighbours.
    #[must_use]
    pub fn with_neighbours(self, neighbours: Neighbours) -> Self {
        Self { neighbours, ..self }
    }

    /// Whether to drop the regions that have a cell on the border.
    #[must_use]
    pub fn with_clear_border(self, clear_border: bool) -> Self {
        Self { clear_border, ..self }
    }

    /// Drops the regions that have fewer than `min_area` cells.
    #[must_use]
    pub fn with_min_area(self, min_area: usize) -> Self {
        Self { min_area, ..self }
    }

    /// Keeps at most this many of the regions that pass the other tests, largest first. Of two that
    /// are equally large, the one with the lower label wins.
    #[must_use]
    pub fn with_largest(self, largest: Option<usize>) -> Self {
        Self { largest, ..self }
    }
}

/// The result of [`keep_regions`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept<M> {
    mask: M,
    count: usize,
    dropped: usize,
}

impl<M> Kept<M> {
    /// The cells of the regions that were kept.
    pub fn into_mask(self) -> M {
        self.mask
    }

    /// How many regions were kept.
    pub fn count(&self) -> usize {
        self.count
    }

    /// How many regions were dropped.
    pub fn dropped(&self) -> usize {
        self.dropped
    }
}

/// The regions of `mask` that pass the tests of `options`. Memory: a bit a cell, 4 bytes a run, and
/// at most 17 bytes a region.
///
/// ```
/// use gridreach::{Control, KeepOptions, Mask, keep_regions};
///
/// let row = Mask::from_fn(1, 6, |cell| cell.col != 1 && cell.col != 4)?;
/// let kept = keep_regions(&row, &KeepOptions::new().with_min_area(2), &Control::new())?;
/// assert_eq!((kept.count(), kept.dropped()), (1, 2));
/// assert!(kept.into_mask().cells().map(|cell| cell.col).eq([2, 3]));
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn keep_regions<M: AnyMask>(
    mask: &M,
    options: &KeepOptions,
    control: &Control,
) -> Result<Kept<M>> {
    let kept = keep(mask.stacked(), mask.shape(), options, control)?;
    let mask = M::from_stacked(kept.mask, mask.shape())?;
    Ok(Kept { mask, count: kept.count, dropped: kept.dropped })
}

fn keep(mask: &Mask, shape: Shape, options: &KeepOptions, control: &Control) -> Result<Kept<Mask>> {
    let regions = Labelling::on(Cow::Borrowed(mask), None, options.neighbours.on(shape)?, control)?;
    let mut chosen = memory::filled(regions.count() + 1, true)?;
    chosen[0] = false;
    if options.clear_border {
        chosen.iter_mut().zip(regions.on_border()?).for_each(|(chosen, is_on)| *chosen &= !is_on);
    }
    if options.min_area > 1 || options.largest.is_some() {
        let areas = regions.areas(control)?;
        for (chosen, &area) in chosen[1..].iter_mut().zip(&areas) {
            *chosen &= area >= options.min_area as u64;
        }
        if let Some(most) = options.largest {
            keep_largest(&mut chosen[1..], &areas, most)?;
        }
    }
    let count = chosen.iter().filter(|&&is_chosen| is_chosen).count();
    Ok(Kept { mask: regions.cells_of(&chosen, control)?, count, dropped: regions.count() - count })
}

/// Narrows `chosen` to its `most` largest regions. A selection finds the largest area that is cut,
/// and ties at that area go to the lower labels.
fn keep_largest(chosen: &mut [bool], areas: &[u64], most: usize) -> Result<()> {
    let mut candidates = memory::with_capacity::<u64>(areas.len())?;
    candidates.extend(
        areas.iter().zip(&*chosen).filter(|candidate| *candidate.1).map(|candidate| candidate.0),
    );
    if candidates.len() <= most {
        return Ok(());
    }
    let (winners, &mut cut, _) = candidates.select_nth_unstable_by(most, |a, b| b.cmp(a));
    let mut places_at_cut = winners.iter().filter(|&&area| area == cut).count();
    for (chosen, &area) in chosen.iter_mut().zip(areas) {
        let wins_tie = *chosen && area == cut && places_at_cut > 0;
        places_at_cut -= usize::from(wins_tie);
        *chosen &= area > cut || wins_tie;
    }
    Ok(())
}
