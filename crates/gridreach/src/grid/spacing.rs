//! The physical size of a cell.

use super::shape::Shape;
use crate::{Error, Result};

/// A cell's size along each axis. The default is 1 along every axis of any shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spacing {
    /// Along planes, rows and columns.
    sizes: [f64; 3],
    /// How many sizes were given, unless one serves for all axes.
    axes: Option<usize>,
}

impl Spacing {
    /// One size for all axes, or one for each axis in the shape's order. Each is between 1e-15
    /// and 1e15, so that squared distances stay finite and above zero.
    pub fn new(sizes: &[f64]) -> Result<Self> {
        if let Some(size) = sizes.iter().find(|size| !(1e-15..=1e15).contains(*size)) {
            let cause = format!("a spacing must be positive, from 1e-15 to 1e15, not {size}");
            return Err(Error::Invalid(cause));
        }
        match *sizes {
            [size] => Ok(Self { sizes: [size; 3], axes: None }),
            [row, col] => Ok(Self { sizes: [1.0, row, col], axes: Some(2) }),
            [plane, row, col] => Ok(Self { sizes: [plane, row, col], axes: Some(3) }),
            _ => Err(Error::Invalid(format!("a spacing has 1, 2 or 3 sizes, not {}", sizes.len()))),
        }
    }

    /// The size along planes, rows and columns; a grid's one plane has size 1. A spacing of
    /// another dimension than `shape` is an error.
    pub fn on(self, shape: Shape) -> Result<[f64; 3]> {
        let ([plane, row, col], wanted) = (self.sizes, shape.sides().len());
        match self.axes {
            Some(axes) if axes != wanted => Err(Error::Invalid(format!(
                "the spacing has {axes} sizes, but a {shape} has {wanted} axes"
            ))),
            _ => Ok([if shape.is_volume() { plane } else { 1.0 }, row, col]),
        }
    }
}

impl Default for Spacing {
    fn default() -> Self {
        Self { sizes: [1.0; 3], axes: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_positive_and_fit_the_dimension() {
        let (grid, volume) = (Shape::grid(2, 2), Shape::volume(2, 2, 2));
        assert_eq!(Spacing::new(&[0.5]).unwrap().on(grid), Ok([1.0, 0.5, 0.5]));
        assert_eq!(Spacing::new(&[4.0, 1.0, 2.0]).unwrap().on(volume), Ok([4.0, 1.0, 2.0]));
        assert!(Spacing::new(&[1.0, 2.0]).unwrap().on(volume).is_err());
        for bad in [&[][..], &[0.0], &[1.0, -1.0], &[f64::NAN], &[f64::INFINITY], &[1.0; 4]] {
            assert!(Spacing::new(bad).is_err(), "{bad:?}");
        }
    }
}
