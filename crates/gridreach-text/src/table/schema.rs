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

/// How sure it is that the first column is an index. The two middle cases get a note.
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
    /// Whether `row`, which stands above the rows `below`, could be data. A damaged row must pass, so
    /// that it is refused and not left out as a title.
    fn is_body(&self, row: &Row, below: &[Row]) -> bool;

    /// The columns to read, if `row` calls them by names that only a header has.
    fn named(&self, _row: &Row) -> Option<Vec<usize>> {
        None
    }

    /// The columns to read, if `row` is a header although another table might have it as data. With
    /// none, they are the reader's usual ones.
    fn suggested(&self, _row: &Row, _below: &[Row]) -> Option<Vec<usize>> {
        None
    }

    /// Weighs what the table's shape `shows` about an index against what the reader needs.
    fn index_odds(&self, shows: Odds, _header: Option<&Row>, _body: &[Row]) -> Odds {
        shows
    }

    /// The option that keeps a first column which looks like an index.
    fn index_keeper(&self) -> Hint {
        Hint::default().option("columns")
    }
}
