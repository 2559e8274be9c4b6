//! Which cells are neighbours, in a grid or a volume.

use super::cell::Connectivity;
use super::shape::Shape;
use crate::{Error, Result};

/// Which cells count as neighbours, for the calls that serve both grids and volumes. A choice that
/// does not fit the input's dimension is an error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Neighbours {
    /// Cells that share a side: 4 in a grid, 6 in a volume.
    #[default]
    Sides,
    /// Cells of a grid that share a side.
    Four,
    /// Cells of a grid that share a side or a corner.
    Eight,
    /// Voxels that share a face.
    Six,
    /// Voxels that share a face or an edge.
    Eighteen,
    /// Voxels that share a face, an edge or a corner.
    TwentySix,
}

impl Neighbours {
    /// The choice that gives a cell this many neighbours.
    pub fn from_count(count: usize) -> Option<Self> {
        match count {
            4 => Some(Self::Four),
            8 => Some(Self::Eight),
            6 => Some(Self::Six),
            18 => Some(Self::Eighteen),
            26 => Some(Self::TwentySix),
            _ => None,
        }
    }

    /// How many neighbours an inner cell of `shape` has.
    pub fn count(self, shape: Shape) -> Result<usize> {
        Ok(self.on(shape)?.steps().count())
    }

    /// Checks this choice against `shape`. Kernels take only the resulting [`Lattice`], so none can
    /// skip the check.
    pub(crate) fn on(self, shape: Shape) -> Result<Lattice> {
        let refuse = |choices| {
            Err(Error::Invalid(format!("the connectivity of a {shape} must be {choices}")))
        };
        let max_axes = match (self, shape.is_volume()) {
            (Self::Sides, _) | (Self::Four, false) | (Self::Six, true) => 1,
            (Self::Eight, false) | (Self::Eighteen, true) => 2,
            (Self::TwentySix, true) => 3,
            (Self::Four | Self::Eight, true) => return refuse("6, 18 or 26"),
            (Self::Six | Self::Eighteen | Self::TwentySix, false) => return refuse("4 or 8"),
        };
        Ok(Lattice { shape, max_axes })
    }
}

impl From<Connectivity> for Neighbours {
    fn from(connectivity: Connectivity) -> Self {
        if connectivity.joins_corners() { Self::Eight } else { Self::Four }
    }
}

/// A shape with neighbours that fit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lattice {
    pub shape: Shape,
    /// Along how many axes at once a step to a neighbour may move: 1, 2 or 3.
    pub max_axes: usize,
}

impl Lattice {
    /// The steps to a cell's neighbours as `[planes, rows, cols]`, in row-major order. The first
    /// half leads to earlier cells, and step `i` from the end undoes step `i` from the start.
    pub fn steps(self) -> impl Iterator<Item = [isize; 3]> {
        (0..27).map(|step| [step / 9 - 1, step / 3 % 3 - 1, step % 3 - 1]).filter(move |step| {
            let axes = step.iter().filter(|&&along| along != 0).count();
            (1..=self.max_axes).contains(&axes) && (self.shape.is_volume() || step[0] == 0)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_choice_fits_one_dimension() {
        let (grid, volume) = (Shape::grid(3, 3), Shape::volume(1, 3, 3));
        for (count, fits, other) in [
            (4, grid, volume),
            (8, grid, volume),
            (6, volume, grid),
            (18, volume, grid),
            (26, volume, grid),
        ] {
            let neighbours = Neighbours::from_count(count).unwrap();
            assert_eq!(neighbours.count(fits), Ok(count));
            assert!(neighbours.count(other).is_err(), "{count}");
        }
        assert_eq!([grid, volume].map(|shape| Neighbours::Sides.count(shape)), [Ok(4), Ok(6)]);
    }
}
