//! Where the cells of a grid or a volume lie, and how large they are.

use super::georeference::Georeference;
use super::orientation::Orientation;
use gridreach::{Shape, Spacing, Voxel};
use gridreach_text::{Hint, Result};

/// The length of a degree of latitude on a sphere of the Earth's mean radius.
const METRES_PER_DEGREE: f64 = 111_195.0;

/// A cell counts as sheared if its area is less than this share of the product of its sides. A
/// higher share would also flag the rounded numbers of a grid that is only turned.
const MIN_SQUARENESS: f64 = 0.9999;

/// The spellings of each unit, its symbol first, and its length in micrometres.
const UNITS: [(&[&str], f64); 7] = [
    (&["Å", "\\u00C5", "angstrom"], 1e-4),
    (&["nm", "nanometer"], 1e-3),
    (&["µm", "μm", "um", "\\u00B5m", "\u{fffd}m", "micron", "microns", "micrometer"], 1.0),
    (&["mm", "millimeter"], 1e3),
    (&["cm"], 1e4),
    (&["inch", "in"], 25_400.0),
    (&["m", "meter"], 1e6),
];

/// The size of a cell, as a microscope, a scanner or the user gives it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct CellSize {
    /// Along planes, rows and columns.
    pub sizes: [f64; 3],
    /// The symbol of the unit, such as `µm`.
    pub unit: Option<String>,
}

impl CellSize {
    /// From a size and a unit along planes, rows and columns. The last unit is kept, and serves
    /// where there is no other.
    pub fn in_units(sizes: [(f64, Option<&str>); 3]) -> Self {
        let known = |unit: Option<&str>| {
            UNITS.iter().find(|it| unit.is_some_and(|unit| it.0.contains(&unit)))
        };
        let unit = sizes[2].1;
        let convert = |(size, own)| {
            known(own).zip(known(unit)).map_or(size, |(from, to)| size * (from.1 / to.1))
        };
        let unit =
            known(unit).map(|it| it.0[0]).or(unit).map(|unit| unit.chars().take(20).collect());
        Self { sizes: sizes.map(convert), unit }
    }

    /// As in `cells of 4 × 0.83 × 0.83 µm`.
    pub fn describe(&self, shape: Shape) -> String {
        let sizes =
            self.sizes[3 - shape.sides().len()..].iter().map(|&size| (size as f32).to_string());
        let unit = self.unit.iter().map(|unit| format!(" {unit}")).collect::<String>();
        format!("cells of {}{unit}", sizes.collect::<Vec<_>>().join(" × "))
    }
}

/// All that a file says about place and size. Written results repeat it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Placement {
    /// Where the grid lies on the Earth.
    pub georeference: Option<Georeference>,
    pub(super) cell_size: Option<CellSize>,
    pub(super) orientation: Option<Orientation>,
    /// Whether the size of a cell is the user's.
    pub(super) is_resized: bool,
}

impl Placement {
    /// Overrides the size of a cell with the user's.
    pub fn set_spacing(&mut self, spacing: Spacing, shape: Shape) -> Result<()> {
        self.cell_size = Some(CellSize { sizes: spacing.on(shape)?, unit: None });
        self.is_resized = true;
        Ok(())
    }

    /// The size of a cell, if it is known. A degree is not a length, so a grid in degrees has none.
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

    pub(super) fn micrometres_per_unit(&self) -> Option<f64> {
        UNITS.iter().find(|known| self.unit() == Some(known.0[0])).map(|known| known.1)
    }

    /// The area of a cell in the map's units, unless a spacing replaces these. On a sheared grid it
    /// is less than the product of the sides.
    pub fn area_on_map(&self) -> Option<f64> {
        self.georeference.as_ref().filter(|_| self.cell_size.is_none())?.cell_area()
    }

    /// Why lengths that are measured by the [`spacing`](Self::spacing) are not those on the map.
    pub fn note_on_lengths(&self, shape: Shape) -> Option<Hint> {
        let place = self.georeference.as_ref().filter(|_| self.cell_size.is_none())?;
        let [x, y] = place.affine()?;
        let sides = |narrowing: f64| [1, 0].map(|axis| (x[axis] * narrowing).hypot(y[axis]));
        let [height, width] = sides(1.0);
        if let Some(area) = place.cell_area() {
            let note =
                "the grid is sheared, but lengths are measured as if its cells were rectangles";
            return (area < MIN_SQUARENESS * height * width).then(|| note.into());
        }
        let latitude = y[2] + (y[0] * shape.cols() as f64 + y[1] * shape.rows() as f64) / 2.0;
        let [down, across] =
            sides(latitude.to_radians().cos()).map(|side| side * METRES_PER_DEGREE);
        let in_metres = Hint::default()
            .choice("spacing", format!("{down:.2},{across:.2}"))
            .text(" gives metres at its middle");
        Some(match place.has_system() {
            true => Hint::from("the grid is in degrees, so lengths are counted in cells; ")
                .then(in_metres),
            false => {
                Hint::from("the grid has no coordinate system, so lengths are counted in cells; ")
                    .choice("spacing", format!("{height},{width}"))
                    .text(" gives its own unit, and if that is degrees, ")
                    .then(in_metres)
            }
        })
    }

    /// Whether the two placements put the cells of `shape` in the same places, to the nearest cell.
    /// It is also true if either has no coordinates.
    pub fn agrees_with(&self, other: &Self, shape: Shape) -> bool {
        // One system can have many texts, so only codes are compared.
        let code = |it: &Self| {
            it.georeference.as_ref()?.system_name().filter(|name| name.starts_with("urn:"))
        };
        if code(self).zip(code(other)).is_some_and(|(own, other)| own != other) {
            return false;
        }
        let (Some(own), Some(other)) = (self.locator(), other.locator()) else { return true };
        let corners = [0, shape.cols() - 1, shape.rows() * shape.cols() - 1, shape.cells() - 1];
        corners.map(|index| shape.voxel(index)).into_iter().all(|corner| {
            other.voxel_at(&own.centre_of(corner).collect::<Vec<_>>(), shape) == Some(corner)
        })
    }

    /// The map between cells and coordinates, if the file places its cells.
    pub fn locator(&self) -> Option<Locator> {
        if let Some(orientation) = &self.orientation {
            let (mut matrix, mut names) = (orientation.matrix()?, &["x", "y", "z"][..]);
            if orientation.is_flat {
                (matrix[2], names) = ([1.0, 0.0, 0.0, 0.0], &["x", "y"]);
            }
            return Some(Locator { matrix, names, centre: 0.0 });
        }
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
