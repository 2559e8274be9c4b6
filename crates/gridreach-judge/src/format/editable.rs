//! A format as plain data, for a front end that lets its user draw an input.

use super::cells::Cells;
use super::declaration::{Cases, Format};
use super::field::{Axis, Role};
use std::ops::RangeInclusive;

/// An input that is one grid and nothing else. It is written as `header`, then `open`, then the
/// rows with `between_rows` between them and `between_cells` between their cells, then `close`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditableGrid {
    /// What a cell may hold.
    pub symbols: Vec<String>,
    /// The limits of the height.
    pub rows: RangeInclusive<usize>,
    /// The limits of the width.
    pub cols: RangeInclusive<usize>,
    /// Whether the height and the width must be equal.
    pub is_square: bool,
    /// The lines before the grid, in which `{rows}` and `{cols}` stand for its sizes.
    pub header: String,
    /// What comes before the first cell.
    pub open: &'static str,
    /// What separates the cells of a row.
    pub between_cells: &'static str,
    /// What separates two rows.
    pub between_rows: &'static str,
    /// What comes after the last cell.
    pub close: &'static str,
}

impl Format {
    pub fn editable_grid(&self) -> Option<EditableGrid> {
        let cells = self.cells.as_ref().filter(|_| self.cases == Cases::One)?;
        let mut header = String::new();
        for line in &self.lines {
            let names = line.iter().map(|field| match field.role {
                Role::Size(Axis::Row) | Role::Side | Role::Vertices => Some("{rows}"),
                Role::Size(Axis::Col) => Some("{cols}"),
                _ => None,
            });
            header += &(names.collect::<Option<Vec<_>>>()?.join(" ") + "\n");
        }
        let limits = |axis| {
            let roles = [Role::Size(axis), Role::Side, Role::Vertices];
            let field = roles.into_iter().find_map(|role| self.field(role))?;
            Some(field.sides.least..=field.sides.max)
        };
        let [open, between_cells, between_rows, close] = match (self.is_json, cells) {
            (true, Cells::Letters(_)) => ["[\"", "", "\",\"", "\"]\n"],
            (true, _) => ["[[", ",", "],[", "]]\n"],
            (false, cells) => ["", cells.separator(), "\n", "\n"],
        };
        Some(EditableGrid {
            symbols: cells.values().map(|value| cells.symbol(value)).collect(),
            rows: limits(Axis::Row)?,
            cols: limits(Axis::Col)?,
            is_square: self.field(Role::Size(Axis::Row)).is_none(),
            header,
            open,
            between_cells,
            between_rows,
            close,
        })
    }
}
