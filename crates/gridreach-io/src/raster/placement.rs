//! Where the cells of a grid or a volume lie, and how large they are.

use super::georeference::Georeference;
use gridreach::{Shape, Spacing, Voxel};
use gridreach_text::Result;

/// The length of a degree of latitude on a sphere of the Earth's mean radius.
const METRES_PER_DEGREE: f64 = 111_195.0;

/// The size of a cell, as a microscope, a scanner or the user gives it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct CellSize {
    /// Along planes, rows and columns.
    pub sizes: [f64; 3],
    /// The symbol of the unit, such as `µm`.
    pub unit: Option<String>,
}

/// All that a file says about place and size. Written results repeat it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Placement {
    /// Where the grid lies on the Earth.
    pub georeference: Option<Georeference>,
    pub(super) cell_size: Option<CellSize>,
}

impl Placement {
    /// Takes the user's word for the size of a cell.
    pub fn set_spacing(&mut self, spacing: Spacing, shape: Shape) -> Result<()> {
        self.cell_size = Some(CellSize { sizes: spacing.on(shape)?, unit: None });
        Ok(())
    }

    /// The size of a cell, if it is known. Degrees are no lengths, so a grid in degrees has none.
    pub fn spacing(&self, shape: Shape) -> Option<Spacing> {
        let sizes = match (&self.cell_size, &self.georeference) {
            (Some(cell), _) => cell.sizes,
            (_, Some(place)) if !place.is_in_degrees() => {
                let [x, y] = place.affine()?;
                [1.0, x[1].hypot(y[1]), x[0].hypot(y[0])]
            }
            _ => return None,
        };
        Spacing::new(&sizes[3 - shape.sides().len()..]).ok()
    }

    /// The unit of [`spacing`](Self::spacing), where the file names one.
    pub fn unit(&self) -> Option<&str> {
        self.cell_size.as_ref()?.unit.as_deref()
    }

    /// For a grid in degrees, about how many metres high and wide its middle cell is.
    pub fn metres_at_middle(&self, shape: Shape) -> Option<[f64; 2]> {
        let place = self.georeference.as_ref().filter(|place| place.is_in_degrees())?;
        let [x, y] = place.affine()?;
        let latitude = y[2] + (y[0] * shape.cols() as f64 + y[1] * shape.rows() as f64) / 2.0;
        let narrowing = latitude.to_radians().cos();
        Some([1, 0].map(|axis| (x[axis] * narrowing).hypot(y[axis]) * METRES_PER_DEGREE))
    }

    /// Whether both put the cells of `shape` in the same places, to the nearest cell, or one of them
    /// puts them nowhere.
    pub fn agrees_with(&self, other: &Self, shape: Shape) -> bool {
        let (Some(own), Some(other)) = (self.locator(), other.locator()) else { return true };
        let corners = [0, shape.cols() - 1, shape.rows() * shape.cols() - 1, shape.cells() - 1];
        corners.map(|index| shape.voxel(index)).into_iter().all(|corner| {
            other.voxel_at(&own.centre_of(corner).collect::<Vec<_>>(), shape) == Some(corner)
        })
    }

    /// The map between cells and coordinates, if the file places its cells.
    pub fn locator(&self) -> Option<Locator> {
        let [x, y] = self.georeference.as_ref()?.affine()?;
        let [x, y] = [x, y].map(|[per_col, per_row, at]| [0.0, per_row, per_col, at]);
        Some(Locator { matrix: [x, y, [1.0, 0.0, 0.0, 0.0]], names: &["x", "y"], centre: 0.5 })
    }
}

/// The map between cells and coordinates: `x,y` on a map, or `x,y,z` in a scanner.
#[derive(Clone, Copy, Debug)]
pub struct Locator {
    /// Each coordinate as its steps per plane, row and column, and its value at the origin.
    matrix: [[f64; 4]; 3],
    names: &'static [&'static str],
    /// How far the centre of the first cell is from the origin, in cells along each axis.
    centre: f64,
}

impl Locator {
    /// The names of the coordinates, for the columns of a table.
    pub fn names(&self) -> &'static [&'static str] {
        self.names
    }

    /// The coordinates of `[plane, row, col]`, which are whole at a cell's centre.
    pub fn locate(&self, position: [f64; 3]) -> impl Iterator<Item = f64> + use<> {
        let [plane, row, col] = position.map(|at| at + self.centre);
        let point = self.matrix.map(|[a, b, c, at]| at + c * col + b * row + a * plane);
        point.into_iter().take(self.names.len())
    }

    /// The coordinates of a cell's centre.
    pub fn centre_of(&self, voxel: Voxel) -> impl Iterator<Item = f64> + use<> {
        self.locate([voxel.plane, voxel.row, voxel.col].map(|at| at as f64))
    }

    /// The cell of `shape` that holds `point`, which has one number for each name.
    pub fn voxel_at(&self, point: &[f64], shape: Shape) -> Option<Voxel> {
        let offset: [f64; 3] =
            std::array::from_fn(|i| point.get(i).map_or(0.0, |at| at - self.matrix[i][3]));
        // Cramer's rule.
        let determinant = |replaced: Option<usize>| {
            let at = |i: usize, j| if replaced == Some(j) { offset[i] } else { self.matrix[i][j] };
            let term = |j: usize| {
                let (k, l) = ((j + 1) % 3, (j + 2) % 3);
                at(0, j) * (at(1, k) * at(2, l) - at(1, l) * at(2, k))
            };
            term(0) + term(1) + term(2)
        };
        let index = |axis: usize, len: usize| {
            let at = determinant(Some(axis)) / determinant(None) + (0.5 - self.centre);
            (0.0..len as f64).contains(&at).then_some(at as usize)
        };
        Some(Voxel::new(
            index(0, shape.planes())?,
            index(1, shape.rows())?,
            index(2, shape.cols())?,
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_finds_the_cell_that_it_was_made_from() {
        let turned = Georeference::new([[6.0, 16.0, 500_000.0], [8.0, -12.0, 4_000_000.0]]);
        let placement = Placement { georeference: Some(turned), ..Placement::default() };
        let (shape, locator) = (Shape::grid(3, 4), placement.locator().unwrap());
        for voxel in (0..shape.cells()).map(|index| shape.voxel(index)) {
            let point: Vec<_> = locator.centre_of(voxel).collect();
            assert_eq!(locator.voxel_at(&point, shape), Some(voxel));
        }
        assert_eq!(locator.voxel_at(&[499_999.0, 4_000_000.0], shape), None);
        assert_eq!(placement.spacing(shape), Spacing::new(&[20.0, 10.0]).ok());
    }
}
