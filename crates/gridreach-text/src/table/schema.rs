//! What a reader and the user tell the table model.

use super::row::Row;
use crate::Hint;

/// What the user has decided. Each choice rules out readings.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// Whether there is a header. `false` keeps any first row that could be data.
    pub header: Option<bool>,
    /// Whether the first column is an index, even where nothing shows it.
    pub index: bool,
    /// The columns to read, each by name or by number from 1; none by default.
    pub columns: Vec<String>,
}

/// How likely it is that the first column is an index. The two middle cases get a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Odds {
    /// It is data.
    No,
    /// It is read as data.
    Unlikely,
    /// It is left out.
    Likely,
    /// It is an index.
    Sure,
}

/// The rows and columns that a reader expects.
pub trait Schema {
    /// Whether `row` could be data, given the rows `below` it. A damaged row must count as data, so
    /// that it is reported as an error instead of being skipped as a title.
    fn is_body(&self, row: &Row, below: &[Row]) -> bool;

    /// The columns to read, if `row` has names that can only be a header.
    fn named(&self, _row: &Row) -> Option<Vec<usize>> {
        None
    }

    /// The columns to read, if `row` is probably a header although its words could also be data. An
    /// empty list stands for the reader's default columns.
    fn suggested(&self, _row: &Row, _below: &[Row]) -> Option<Vec<usize>> {
        None
    }

    /// Adjusts the odds of an index that the table's shape `shows`, using what this reader knows
    /// about its columns.
    fn index_odds(&self, shows: Odds, _header: Option<&Row>, _body: &[Row]) -> Odds {
        shows
    }

    /// The option that keeps a first column which looks like an index.
    fn index_keeper(&self) -> Hint {
        Hint::default().option("columns")
    }
}
