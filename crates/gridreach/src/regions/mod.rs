//! The regions that rectangles leave free on a sheet.

mod active;
mod cover;
mod events;
mod gaps;
mod outlines;
mod rectangles;
mod sweep;
#[cfg(test)]
mod tests;

pub use outlines::Outline;
pub use rectangles::{Rectangle, Rectangles};

use crate::{Control, Decimal, Result};
use active::Finished;

/// Options for [`regions`].
#[derive(Clone, Debug, Default)]
pub struct RegionsOptions {
    sheet: Option<Rectangle>,
    boxes: bool,
    outlines: bool,
}

impl RegionsOptions {
    /// The sheet is the bounding box of the rectangles, and only areas are found.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this sheet, which clips the rectangles.
    #[must_use]
    pub fn with_sheet(self, sheet: Rectangle) -> Self {
        Self { sheet: Some(sheet), ..self }
    }

    /// Also finds the bounding box of each region.
    #[must_use]
    pub fn with_boxes(self, boxes: bool) -> Self {
        Self { boxes, ..self }
    }

    /// Also traces the regions, for a picture.
    #[doc(hidden)]
    #[must_use]
    pub fn with_outlines(self, outlines: bool) -> Self {
        Self { outlines, ..self }
    }
}

/// The free regions of a sheet, by ascending area.
#[derive(Clone, Debug, Default)]
pub struct FreeRegions {
    sheet: Option<[i64; 4]>,
    /// The decimal places of a coordinate. An area has twice as many.
    places: u32,
    finished: Finished,
    /// The coordinate of each rank, for the bounding boxes.
    xs: Vec<i64>,
    ys: Vec<i64>,
    outlines: Vec<Outline>,
}

impl FreeRegions {
    /// How many regions there are.
    pub fn count(&self) -> usize {
        self.finished.len()
    }

    /// The sheet, lower corner first; `None` when there is neither a sheet nor a rectangle.
    pub fn sheet(&self) -> Option<Rectangle> {
        self.sheet.map(|units| Rectangle::from_units(units, self.places))
    }

    /// The areas, ascending. All have the same [`Decimal::places`], which is 0 for whole coordinates.
    #[inline]
    pub fn areas(&self) -> impl ExactSizeIterator<Item = Decimal> + DoubleEndedIterator + '_ {
        (0..self.count()).map(|index| self.area(self.finished.area(index)))
    }

    /// The area of all regions together.
    pub fn free_area(&self) -> Decimal {
        self.area((0..self.count()).map(|index| self.finished.area(index)).sum())
    }

    /// The largest area, or 0 when nothing is free.
    pub fn largest(&self) -> Decimal {
        self.areas().next_back().unwrap_or_default()
    }

    /// Each region's bounding box, in the order of [`Self::areas`], if
    /// [asked for](RegionsOptions::with_boxes). Equal areas go by `x1`, `y1`, `x2`, then `y2`.
    pub fn boxes(&self) -> Option<impl ExactSizeIterator<Item = Rectangle> + '_> {
        let Finished::Boxed(regions) = &self.finished else { return None };
        Some(regions.iter().map(|&(_, ranks)| {
            let [x1, y1, x2, y2] = ranks.map(|rank| rank as usize);
            Rectangle::from_units([self.xs[x1], self.ys[y1], self.xs[x2], self.ys[y2]], self.places)
        }))
    }

    /// The lines round the regions and their holes, outermost first, if asked for.
    #[doc(hidden)]
    pub fn outlines(&self) -> &[Outline] {
        &self.outlines
    }

    #[inline]
    fn area(&self, units: u128) -> Decimal {
        Decimal::new(units as i128, 2 * self.places)
    }
}

/// Finds the connected regions that `rectangles` leave free, with exact areas.
///
/// Regions that touch only at a corner are separate. An empty rectangle covers nothing, though it
/// counts towards the bounding box. More than 10^8 regions are an [`Error::Limit`](crate::Error).
///
/// Time is O((n + k) log n) for n rectangles whose union has k corners, whatever the size of the
/// sheet. Memory is O(n), besides the result.
///
/// ```
/// use gridreach::{Control, Rectangles, RegionsOptions, regions};
///
/// let mut rectangles = Rectangles::new();
/// rectangles.push([0, 0, 2, 3].into())?;
/// rectangles.push([2, 3, 6, 5].into())?;
/// let free = regions(&rectangles, &RegionsOptions::new(), &Control::new())?;
/// assert!(free.areas().eq([4.into(), 12.into()]));
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn regions(
    rectangles: &Rectangles,
    options: &RegionsOptions,
    control: &Control,
) -> Result<FreeRegions> {
    let places = rectangles.places.max(options.sheet.map_or(Ok(0), Rectangle::places)?);
    let sheet = match options.sheet {
        Some(sheet) => Some(sheet.to_units(places)),
        None => rectangles
            .units
            .iter()
            .copied()
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]),
    };
    let area = sheet.map_or(0, |[x1, y1, x2, y2]| (x2 - x1) as u128 * (y2 - y1) as u128);
    let finished = Finished::new(area, options.boxes);
    let Some(corners) = sheet.filter(|_| area > 0) else {
        return Ok(FreeRegions { sheet, places, finished, ..FreeRegions::default() });
    };
    let factor = 10i64.pow(places - rectangles.places);
    let events = events::Events::new(&rectangles.units, factor, corners, control)?;
    let mut edges = Vec::new();
    let mut finished =
        sweep::sweep(&events, finished, options.outlines.then_some(&mut edges), control)?;
    finished.sort(control)?;
    let outlines = outlines::join(&edges, &events.xs, &events.ys)?;
    Ok(FreeRegions { sheet, places, finished, xs: events.xs, ys: events.ys, outlines })
}
