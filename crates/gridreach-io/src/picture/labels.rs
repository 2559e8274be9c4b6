//! Labels of any type and size, and their outlines.

use super::canvas::{Picture, WALL};
use super::regions::regions;
use gridreach::internal::collect;
use gridreach::{Cell, Control, Grid, Outlines, Selection, Value};
use gridreach_text::Result;

/// A picture of labels, of which `ids` lists all in ascending order.
pub fn labels(labels: &Grid, ids: &[u64], control: &Control) -> Result<Picture> {
    let (rows, cols) = (labels.rows(), labels.cols());
    let labelled = labels.select(&Selection::NonZero, control)?;
    let rank = |index: usize| {
        let cell = Cell::new(index / cols, index % cols);
        let id = match labels.get(cell).filter(|_| labelled.contains(cell))? {
            Value::Int(id) => id as u64,
            id => id.to_f64() as u64,
        };
        ids.binary_search(&id).ok()
    };
    let ranks =
        collect((0..rows * cols).map(|index| rank(index).map_or(0, |rank| rank as i32 + 1)))?;
    regions(&ranks, rows, cols, control)
}

/// The labels, with a line along every ring.
pub fn outlines(grid: &Grid, outlines: &Outlines, control: &Control) -> Result<Picture> {
    let mut picture = labels(grid, outlines.labels(), control)?;
    for index in 0..outlines.labels().len() {
        control.check()?;
        outlines.polygons(index).flatten().for_each(|ring| picture.edge(ring, WALL));
    }
    Ok(picture)
}
