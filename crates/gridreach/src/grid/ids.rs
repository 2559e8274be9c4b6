//! Cells as the ids of objects, as in a label image.

use super::numbers::Grid;
use super::shape::Shape;
use crate::{Error, Result, Value};

/// The id in the cell at flat `index`. Whole floats are accepted, since many medical imaging tools
/// save labels as floats.
pub(crate) fn id_at(labels: &Grid, shape: Shape, index: usize) -> Result<u64> {
    let value = labels.samples().get(index).unwrap_or(Value::Int(0));
    let id = match value {
        Value::Int(id) => u64::try_from(id).ok(),
        Value::Float(id) => (id.fract() == 0.0).then(|| u64::try_from(id as i128).ok()).flatten(),
    };
    id.ok_or_else(|| {
        let voxel = shape.voxel(index);
        let cell = if shape.is_volume() { voxel.to_string() } else { voxel.cell().to_string() };
        let fault =
            if value.to_f64() < 0.0 { "is negative" } else { "is not a whole number of 64 bits" };
        Error::Invalid(format!("the label {value} in cell {cell} {fault}"))
    })
}
