//! Three slices of a volume, laid out as one grid, so that any picture of a grid can show them with
//! one set of colours. A plane is at the top left. To its right is the slice along one column, and
//! below it the slice along one row; in both, the first plane is the nearest.

use super::canvas::{ACCENT, Picture, Rgb};
use bytemuck::Pod;
use gridreach::internal::with_capacity;
use gridreach::{AnyGrid, AnyMask, Cell, Control, Grid, Mask, Samples, Selection, Shape, Spacing};
use gridreach::{Voxel, with_samples};
use gridreach_text::Result;
use std::borrow::Cow;

const GAP: Rgb = [120, 126, 138];

/// The most cells of the layout that one axis of the volume takes.
const MAX_SIDE: f64 = 2048.0;

/// The most that planes are stretched, relative to their pixels. A larger ratio usually comes from
/// a thickness of 1 that nobody set, and would crowd out the plane itself.
const MAX_STRETCH: f64 = 32.0;

/// The gap between the slices is this many times narrower than the longest axis.
const SIDES_PER_GAP: usize = 64;

/// What a picture shows of its input: all of a grid, or three slices of a volume.
pub struct Slices {
    shape: Shape,
    /// The voxel that all three slices pass through.
    through: Voxel,
    /// The cells of the layout that the planes, rows and columns take.
    sides: [usize; 3],
    gap: usize,
}

impl Slices {
    /// The slices `through` a voxel, by default the middle one. `spacing` gives their proportions.
    pub fn new(shape: Shape, spacing: Option<Spacing>, through: Option<Voxel>) -> Result<Self> {
        let lens = [shape.planes(), shape.rows(), shape.cols()];
        let through = through.unwrap_or(Voxel::new(lens[0] / 2, lens[1] / 2, lens[2] / 2));
        let mut sizes = spacing.unwrap_or_default().on(shape)?;
        if sizes[0] > MAX_STRETCH * sizes[1].max(sizes[2]) {
            sizes[0] = sizes[1].max(sizes[2]);
        }
        let extents = [0, 1, 2].map(|axis| lens[axis] as f64 * sizes[axis]);
        let coarsest_fit = extents.into_iter().fold(0.0, f64::max) / MAX_SIDE;
        let unit = sizes.into_iter().fold(f64::INFINITY, f64::min).max(coarsest_fit);
        let sides = extents.map(|extent| ((extent / unit).round() as usize).max(1));
        let gap = sides.into_iter().fold(1, usize::max).div_ceil(SIDES_PER_GAP);
        Ok(Self { shape, through, sides, gap })
    }

    /// The height of the layout.
    pub fn rows(&self) -> usize {
        if self.shape.is_volume() { self.depth_start(1) + self.sides[0] } else { self.shape.rows() }
    }

    /// The width of the layout.
    pub fn cols(&self) -> usize {
        if self.shape.is_volume() { self.depth_start(2) + self.sides[0] } else { self.shape.cols() }
    }

    /// The layout of one value for each cell, with zeros between the slices.
    pub fn values<'a, T: Pod>(&self, values: &'a [T]) -> Result<Cow<'a, [T]>> {
        if !self.shape.is_volume() {
            return Ok(values.into());
        }
        let mut shown = with_capacity(self.rows() * self.cols())?;
        for row in 0..self.rows() {
            let index = |col| self.shape.index(self.voxel(Cell::new(row, col))?).ok();
            shown.extend((0..self.cols()).map(|col| index(col).map_or(T::zeroed(), |i| values[i])));
        }
        Ok(shown.into())
    }

    /// The layout of a mask.
    pub fn mask<'a>(&self, mask: &'a impl AnyMask) -> Result<Cow<'a, Mask>> {
        if !self.shape.is_volume() {
            return Ok(Cow::Borrowed(mask.stacked()));
        }
        Ok(Cow::Owned(self.lay_out(mask.stacked())?))
    }

    /// The layout of numbers. Missing cells stay missing, and so are those between the slices.
    pub fn grid<'a>(&self, grid: &'a impl AnyGrid, control: &Control) -> Result<Cow<'a, Grid<'a>>> {
        let grid = grid.stacked();
        if !self.shape.is_volume() {
            return Ok(Cow::Borrowed(grid));
        }
        Ok(Cow::Owned(self.lay_out_numbers(grid, control)?))
    }

    /// The projection of `voxels`, such as a path, onto each slice. A grid has one slice.
    pub fn shadows(&self, voxels: &[Voxel]) -> Vec<Vec<Cell>> {
        if !self.shape.is_volume() {
            return vec![voxels.iter().map(|voxel| voxel.cell()).collect()];
        }
        let shadow = |voxel: &Voxel, slice: usize| {
            let [plane, row, col] = self.middle_of(*voxel);
            let (below, right) = (self.depth_start(1) + plane, self.depth_start(2) + plane);
            [Cell::new(row, col), Cell::new(row, right), Cell::new(below, col)][slice]
        };
        (0..3).map(|slice| voxels.iter().map(|voxel| shadow(voxel, slice)).collect()).collect()
    }

    /// Paints the gaps of a picture of the layout, with a tick where each slice was cut.
    pub fn frame(&self, mut picture: Picture) -> Picture {
        if self.shape.is_volume() {
            let [plane, row, col] = self.middle_of(self.through);
            let (below, right) = (self.depth_start(1), self.depth_start(2));
            let is_near = |at: usize, cut: usize| at.abs_diff(cut) <= self.gap / 6;
            picture.repaint(|cell| {
                let is_tick = match (cell.row < below, cell.col < right) {
                    (true, true) => is_near(cell.row, row) || is_near(cell.col, col),
                    (true, false) => is_near(cell.col, right + plane),
                    (false, true) => is_near(cell.row, below + plane),
                    (false, false) => false,
                };
                self.voxel(cell).is_none().then_some(if is_tick { ACCENT } else { GAP })
            });
        }
        picture
    }

    fn lay_out(&self, stacked: &Mask) -> Result<Mask> {
        let source = |cell| self.shape.stacked_cell(self.voxel(cell)?).ok();
        let is_set = |cell| source(cell).is_some_and(|cell| stacked.contains(cell));
        Ok(Mask::from_fn(self.rows(), self.cols(), is_set)?)
    }

    fn lay_out_numbers(&self, stacked: &Grid, control: &Control) -> Result<Grid<'static>> {
        let samples: Samples =
            with_samples!(stacked.samples(), values => self.values(values)?.into_owned().into());
        let mut missing = self.lay_out(&stacked.select(&Selection::All, control)?)?;
        missing.invert();
        Ok(Grid::new(samples, self.rows(), self.cols())?.with_missing(missing)?)
    }

    /// Where the planes start in the layout, after the rows (axis 1) or the columns (axis 2).
    fn depth_start(&self, axis: usize) -> usize {
        self.sides[axis] + self.gap
    }

    /// How far along each axis of the layout the middle of a voxel is.
    fn middle_of(&self, Voxel { plane, row, col }: Voxel) -> [usize; 3] {
        let (at, lens) = ([plane, row, col], self.shape.sides());
        [0, 1, 2].map(|axis| (2 * at[axis] + 1) * self.sides[axis] / (2 * lens[axis]))
    }

    /// The voxel that a cell of the layout shows.
    fn voxel(&self, Cell { row, col }: Cell) -> Option<Voxel> {
        let along = |axis: usize, at: usize| {
            let (side, len) = (self.sides[axis], self.shape.sides()[axis]);
            (at < side).then(|| (2 * at + 1) * len / (2 * side))
        };
        let plane = |axis, at: usize| along(0, at.checked_sub(self.depth_start(axis))?);
        match (along(1, row), along(2, col)) {
            (Some(row), Some(col)) => Some(Voxel { row, col, ..self.through }),
            (Some(row), None) => Some(Voxel { plane: plane(2, col)?, row, ..self.through }),
            (None, Some(col)) => Some(Voxel { plane: plane(1, row)?, col, ..self.through }),
            (None, None) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_slices_meet_in_one_voxel() {
        let values: Vec<u8> = (1..=12).collect();
        let through = Voxel::new(1, 0, 2);
        let slices = Slices::new(Shape::volume(2, 2, 3), None, Some(through)).unwrap();
        let expected = [
            [7, 8, 9, 0, 3, 9],
            [10, 11, 12, 0, 6, 12],
            [0; 6],
            [1, 2, 3, 0, 0, 0],
            [7, 8, 9, 0, 0, 0],
        ];
        assert_eq!(slices.values(&values).unwrap(), expected.as_flattened());
        for shadow in slices.shadows(&[through]) {
            assert_eq!(expected[shadow[0].row][shadow[0].col], 9);
        }
    }

    #[test]
    fn thick_planes_are_stretched() {
        let spacing = Spacing::new(&[3.0, 0.5, 0.5]).ok();
        let slices = Slices::new(Shape::volume(4, 10, 20), spacing, None).unwrap();
        assert_eq!((slices.rows(), slices.cols()), (10 + 1 + 24, 20 + 1 + 24));
    }
}
