//! Volumes, held as their planes stacked into one tall grid.
//!
//! Code that handles each cell or row on its own then works on volumes unchanged. A kernel that
//! looks at neighbours also takes the [`Shape`], which says where each plane ends.

use super::cell::{Cell, Voxel};
use super::mask::Mask;
use super::numbers::Grid;
use super::samples::Samples;
use super::select::Selection;
use super::shape::Shape;
use crate::{Control, Result};

/// Numbers of any type in `(plane, row, col)` order, borrowed without a copy or owned.
///
/// For a caller who learns the dimension only at run time, it can hold a grid too, which every call
/// then treats as a grid.
///
/// ```
/// use gridreach::{Control, Selection, Volume, Voxel};
///
/// let scan = Volume::new(vec![0u8, 9, 0, 0, 0, 0, 0, 7], 2, 2, 2)?;
/// let tissue = scan.select(&Selection::NonZero, &Control::new())?;
/// assert!(tissue.voxels().eq([Voxel::new(0, 0, 1), Voxel::new(1, 1, 1)]));
/// # Ok::<(), gridreach::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Volume<'a> {
    shape: Shape,
    stacked: Grid<'a>,
}

impl<'a> Volume<'a> {
    /// A volume over a slice or a vector of exactly `planes * rows * cols` numbers.
    pub fn new(
        samples: impl Into<Samples<'a>>,
        planes: usize,
        rows: usize,
        cols: usize,
    ) -> Result<Self> {
        let shape = Shape::volume(planes, rows, cols);
        Ok(Self { shape, stacked: Grid::new(samples, shape.stacked_rows(), cols)? })
    }

    /// The planes of `shape`, given one below the other. Missing cells stay missing.
    pub fn from_stacked(stacked: Grid<'a>, shape: Shape) -> Result<Self> {
        Shape::grid(shape.stacked_rows(), shape.cols()).expect(stacked.shape())?;
        Ok(Self { shape, stacked })
    }

    /// The planes, one below the other.
    pub fn into_stacked(self) -> Grid<'a> {
        self.stacked
    }

    /// As [`Grid::select`].
    pub fn select(&self, selection: &Selection, control: &Control) -> Result<VolumeMask> {
        Ok(VolumeMask { shape: self.shape, stacked: self.stacked.select(selection, control)? })
    }
}

impl<'a> From<Grid<'a>> for Volume<'a> {
    fn from(grid: Grid<'a>) -> Self {
        Self { shape: grid.shape(), stacked: grid }
    }
}

/// A set of voxels, one bit each. Like a [`Volume`], it can hold a grid's [`Mask`] too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VolumeMask {
    shape: Shape,
    stacked: Mask,
}

impl VolumeMask {
    /// A mask with no voxel set.
    pub fn new(shape: Shape) -> Result<Self> {
        Ok(Self { shape, stacked: Mask::new(shape.stacked_rows(), shape.cols())? })
    }

    /// The voxels for which `is_set` is true. [`Volume::select`] is much faster.
    pub fn from_fn(shape: Shape, mut is_set: impl FnMut(Voxel) -> bool) -> Result<Self> {
        let stacked = Mask::from_fn(shape.stacked_rows(), shape.cols(), |cell| {
            is_set(unstacked(cell, shape))
        })?;
        Ok(Self { shape, stacked })
    }

    /// The planes, one below the other.
    pub fn into_stacked(self) -> Mask {
        self.stacked
    }

    /// Whether a voxel is set; false outside the volume.
    pub fn contains(&self, position: impl Into<Voxel>) -> bool {
        self.shape.stacked_cell(position).is_ok_and(|cell| self.stacked.contains(cell))
    }

    /// Sets or clears one voxel. A voxel outside the volume is an error.
    pub fn set(&mut self, position: impl Into<Voxel>, value: bool) -> Result<()> {
        self.stacked.set(self.shape.stacked_cell(position)?, value)
    }

    /// Sets every voxel of `other`, which must have the same shape.
    pub fn add(&mut self, other: &Self) -> Result<()> {
        self.shape.expect(other.shape)?;
        self.stacked.add(&other.stacked)
    }

    /// Clears every voxel that is not in `other`, which must have the same shape.
    #[doc(hidden)]
    pub fn intersect(&mut self, other: &Self) -> Result<()> {
        self.shape.expect(other.shape)?;
        let words = self.stacked.words_mut().iter_mut();
        words.zip(other.stacked.words()).for_each(|(word, other)| *word &= other);
        Ok(())
    }

    /// How many voxels are set.
    pub fn count(&self) -> usize {
        self.stacked.count()
    }

    /// The voxels that are set, in order.
    pub fn voxels(&self) -> impl Iterator<Item = Voxel> + '_ {
        self.stacked.cells().map(|cell| unstacked(cell, self.shape))
    }
}

impl From<Mask> for VolumeMask {
    fn from(mask: Mask) -> Self {
        Self { shape: mask.shape(), stacked: mask }
    }
}

fn unstacked(cell: Cell, shape: Shape) -> Voxel {
    Voxel::new(cell.row / shape.rows(), cell.row % shape.rows(), cell.col)
}

/// A [`Grid`] or a [`Volume`]. No other type can implement it.
pub trait AnyGrid: sealed::Sealed {
    /// Its size and dimension.
    fn shape(&self) -> Shape;

    /// Its planes, one below the other.
    fn stacked(&self) -> &Grid<'_>;
}

/// A [`Mask`] or a [`VolumeMask`]. No other type can implement it.
pub trait AnyMask: sealed::Sealed {
    /// Its size and dimension.
    fn shape(&self) -> Shape;

    /// Its planes, one below the other.
    fn stacked(&self) -> &Mask;

    /// The planes of `shape`, given one below the other.
    fn from_stacked(stacked: Mask, shape: Shape) -> Result<Self>
    where
        Self: Sized;
}

impl AnyGrid for Grid<'_> {
    fn shape(&self) -> Shape {
        Shape::grid(self.rows(), self.cols())
    }

    fn stacked(&self) -> &Grid<'_> {
        self
    }
}

impl AnyGrid for Volume<'_> {
    fn shape(&self) -> Shape {
        self.shape
    }

    fn stacked(&self) -> &Grid<'_> {
        &self.stacked
    }
}

impl AnyMask for Mask {
    fn shape(&self) -> Shape {
        Shape::grid(self.rows(), self.cols())
    }

    fn stacked(&self) -> &Mask {
        self
    }

    fn from_stacked(stacked: Mask, shape: Shape) -> Result<Self> {
        shape.expect(stacked.shape()).map(|()| stacked)
    }
}

impl AnyMask for VolumeMask {
    fn shape(&self) -> Shape {
        self.shape
    }

    fn stacked(&self) -> &Mask {
        &self.stacked
    }

    fn from_stacked(stacked: Mask, shape: Shape) -> Result<Self> {
        stacked.expect_shape(shape.stacked_rows(), shape.cols())?;
        Ok(Self { shape, stacked })
    }
}

mod sealed {
    pub trait Sealed {}
    impl Sealed for super::Grid<'_> {}
    impl Sealed for super::Volume<'_> {}
    impl Sealed for super::Mask {}
    impl Sealed for super::VolumeMask {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{any_noise, for_seeds, neighbour_indices};

    #[test]
    fn voxels_and_flat_indices_agree() {
        for_seeds(20, |random| {
            let (mask, neighbours) = any_noise(random, 70);
            let shape = mask.shape();
            let set = (0..shape.cells()).map(|index| shape.voxel(index));
            assert!(mask.voxels().eq(set.filter(|&voxel| mask.contains(voxel))));
            assert!(!mask.contains(Voxel::new(0, shape.rows(), 0)));
            let index = random.below(shape.cells());
            for other in neighbour_indices(index, shape, neighbours) {
                assert!(neighbour_indices(other, shape, neighbours).contains(&index));
            }
        });
    }
}
