//! What a format says.

use super::cells::Cells;
use super::field::{Field, Role};
use crate::kit::Table;
use std::ops::RangeInclusive;

/// How many cases an input has.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) enum Cases {
    #[default]
    One,
    /// Their number comes first, under this name.
    Counted(&'static str, RangeInclusive<usize>),
    /// Up to so many, and then a line `0 0`.
    UntilZeros(usize),
    /// Exactly so many, each with its number. `solve` also takes one alone.
    Numbered(usize),
}

/// What the records of a list promise.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Rule {
    #[default]
    Any,
    /// No edge joins a vertex to itself.
    NoLoops,
    /// No loops, and no edge twice in either direction.
    Simple,
    /// No loops, and the graph is in one piece.
    Connected,
    /// The edges form one tree, so their number is not written.
    Tree,
    /// Each edge leads from a parent to a child, which has no other parent and is not its own ancestor.
    Forest,
    /// No directed cycle.
    Acyclic,
    /// No cell twice.
    DistinctCells,
    /// A lower left and an upper right corner.
    Rectangles,
}

/// How many cells may hold a value.
pub(super) struct Quota {
    pub value: i32,
    pub cells: RangeInclusive<usize>,
    pub what: &'static str,
}

#[derive(Default)]
pub(crate) struct Format {
    pub(super) cases: Cases,
    pub(super) lines: Vec<Vec<Field>>,
    /// Sizes that only the table itself shows.
    pub(super) implied: Vec<Field>,
    pub(super) cells: Option<Cells>,
    pub(super) is_json: bool,
    /// The value that shrinking turns other cells into.
    pub(super) plain: i32,
    pub(super) is_framed: bool,
    pub(super) corners: Option<i32>,
    pub(super) diagonal: Option<i32>,
    pub(super) is_symmetric: bool,
    pub(super) quotas: Vec<Quota>,
    /// The name of a record of the list, and its numbers.
    pub(super) noun: &'static str,
    pub(super) record: Vec<Field>,
    pub(super) rule: Rule,
}

impl Format {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn cases(self, cases: Cases) -> Self {
        Self { cases, ..self }
    }

    /// Adds a line of numbers.
    pub fn line(mut self, fields: impl Into<Vec<Field>>) -> Self {
        self.lines.push(fields.into());
        self
    }

    /// Gives limits to sizes that are not written.
    pub fn implied(self, sizes: impl Into<Vec<Field>>) -> Self {
        Self { implied: sizes.into(), ..self }
    }

    /// Adds a table of the sizes that were given.
    pub fn table(self, cells: Cells) -> Self {
        Self { plain: *cells.values().start(), cells: Some(cells), ..self }
    }

    /// The table is one line of JSON: an array of arrays, or of strings if its cells are letters.
    pub fn json(self) -> Self {
        Self { is_json: true, ..self }
    }

    /// Shrinking turns cells into this value, and not into the lowest.
    pub fn plain(self, plain: i32) -> Self {
        Self { plain, ..self }
    }

    /// The cells on the border are 0.
    pub fn framed(self) -> Self {
        Self { is_framed: true, ..self }
    }

    /// The top left and the bottom right cell hold this value.
    pub fn corners(self, value: i32) -> Self {
        Self { corners: Some(value), ..self }
    }

    pub fn diagonal(self, value: i32) -> Self {
        Self { diagonal: Some(value), ..self }
    }

    pub fn symmetric(self) -> Self {
        Self { is_symmetric: true, ..self }
    }

    /// So many cells hold `value`. Where that is exactly one, `solve` needs it too.
    pub fn quota(mut self, value: i32, cells: RangeInclusive<usize>, what: &'static str) -> Self {
        self.quotas.push(Quota { value, cells, what });
        self
    }

    /// Adds a list with a record on each line. Records of one number share a line.
    pub fn list(self, noun: &'static str, record: impl Into<Vec<Field>>, rule: Rule) -> Self {
        Self { noun, record: record.into(), rule, ..self }
    }

    pub fn edges(self, rule: Rule) -> Self {
        self.list("edge", [Field::vertex("vertex"), Field::vertex("vertex")], rule)
    }

    pub(super) fn fields(&self) -> impl Iterator<Item = &Field> {
        self.lines.iter().flatten().chain(&self.implied)
    }

    pub(super) fn field(&self, role: Role) -> Option<&Field> {
        self.fields().find(|field| field.role == role)
    }

    pub(super) fn value_fields(&self) -> impl Iterator<Item = &Field> {
        self.fields().filter(|field| field.is_value())
    }

    pub(super) fn is_graph(&self) -> bool {
        self.field(Role::Vertices).is_some()
    }

    pub(super) fn has_edge_list(&self) -> bool {
        self.is_graph() && self.record.len() == 2
    }

    pub(super) fn fewest_cases(&self) -> usize {
        match &self.cases {
            Cases::One | Cases::UntilZeros(_) => 1,
            Cases::Counted(_, limits) => *limits.start(),
            Cases::Numbered(count) => *count,
        }
    }

    /// The value that the format fixes for a cell, given the cells before it, and the reason.
    pub(super) fn fixed(&self, table: &Table, row: usize, col: usize) -> Option<(i32, Fixed)> {
        let (is_last_row, is_last_col) = (row + 1 == table.rows, col + 1 == table.cols);
        match (self.corners, self.diagonal) {
            (Some(value), _) if row + col == 0 => Some((value, Fixed::Corner("top left"))),
            (Some(value), _) if is_last_row && is_last_col => {
                Some((value, Fixed::Corner("bottom right")))
            }
            (_, Some(value)) if row == col => Some((value, Fixed::Diagonal)),
            _ if self.is_symmetric && col < row => Some((table.at(col, row), Fixed::Mirror)),
            _ if self.is_framed && (row == 0 || col == 0 || is_last_row || is_last_col) => {
                Some((0, Fixed::Border))
            }
            _ => None,
        }
    }

    pub(super) fn fixes_cells(&self) -> bool {
        self.is_framed || self.is_symmetric || self.corners.or(self.diagonal).is_some()
    }

    /// The table with the cells that the format fixes set to their values.
    pub fn mended(&self, mut table: Table) -> Table {
        for row in (0..table.rows).filter(|_| self.fixes_cells()) {
            for col in 0..table.cols {
                if let Some((value, _)) = self.fixed(&table, row, col) {
                    table.set(row, col, value);
                }
            }
        }
        table
    }
}

/// Why a cell has no choice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fixed {
    Corner(&'static str),
    Diagonal,
    Mirror,
    Border,
}
