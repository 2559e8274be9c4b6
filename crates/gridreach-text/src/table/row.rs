//! One row of a table.

use super::spelling::is_number;
use crate::Error;
use crate::lines::line_at;
use std::borrow::Cow;
use std::fmt::Display;

/// The fields of one row, without their quotes or the spaces round them. `row[i]` is field `i`, and
/// empty past the end.
#[derive(Clone, Debug, Default)]
pub struct Row<'t> {
    pub(super) fields: Vec<Cow<'t, str>>,
    /// The fields of a very long sampled row that were counted but not stored: all of them, and
    /// those up to the last that is not empty.
    pub(super) omitted: [usize; 2],
    pub(super) text: &'t str,
    /// The text before the point from which `line` counts. Its lines are counted only on demand.
    pub(super) uncounted: &'t str,
    pub(super) line: usize,
}

impl<'t> Row<'t> {
    /// A row that did not come from a [`Table`](super::Table), such as one of a workbook.
    pub fn new(line: usize, text: &'t str, fields: Vec<Cow<'t, str>>) -> Self {
        Self { fields, text, line, ..Self::default() }
    }

    /// Every field, empty ones at the end included.
    pub fn fields(&self) -> &[Cow<'t, str>] {
        &self.fields
    }

    /// The number of fields, empty ones at the end included.
    pub fn span(&self) -> usize {
        self.fields.len() + self.omitted[0]
    }

    /// The number of fields up to the last one that is not empty.
    pub fn width(&self) -> usize {
        match self.omitted[1] {
            0 => self.fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1),
            filled => self.fields.len() + filled,
        }
    }

    /// The row's first line as written.
    pub fn text(&self) -> &'t str {
        self.text
    }

    /// The line that the row starts on, from 1. In a part of a split table this scans all the text
    /// above the part, so call it only for messages.
    pub fn line(&self) -> usize {
        self.line + line_at(self.uncounted, self.uncounted.len()) - 1
    }

    /// An error that points at this row.
    pub fn error(&self, cause: impl Display) -> Error {
        Error::new(cause).at_line(self.line())
    }

    /// The fields that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields.iter().map(|field| &**field).filter(|field| !field.is_empty())
    }

    /// Whether every field that is not empty is a number.
    pub fn is_numeric(&self) -> bool {
        self.filled().all(is_number)
    }

    /// Whether no field is a number, as in most headers and rows of units.
    pub fn is_textual(&self) -> bool {
        !self.filled().any(is_number)
    }

    /// Whether the row is a single piece of text.
    pub fn is_title(&self) -> bool {
        self.filled().nth(1).is_none() && self.is_textual()
    }

    /// Whether the row is labelled as the sums that a spreadsheet puts in or under a table.
    pub fn is_total(&self) -> bool {
        self.is_subtotal() || self.is_labelled(&["total", "totals", "grand total", "합계", "총계"])
    }

    pub(super) fn is_subtotal(&self) -> bool {
        self.is_labelled(&["subtotal", "소계"])
    }

    fn is_labelled(&self, labels: &[&str]) -> bool {
        labels.iter().any(|label| self[0].trim_end_matches(':').eq_ignore_ascii_case(label))
    }

    /// Whether a blank line or a comment stands between this row and `next`.
    pub fn is_apart_from(&self, next: &Self) -> bool {
        next.line() > self.line() + 1
    }

    /// Whether the fields from column `from` on are `first`, `first + 1` and so on.
    pub fn counts(&self, from: usize, first: usize) -> bool {
        let fields = self.fields.get(from..self.width().min(self.fields.len())).unwrap_or_default();
        !fields.is_empty() && (first..).zip(fields).all(|(next, field)| field.parse() == Ok(next))
    }

    /// The fields as names of columns: in lower case, and without punctuation or a unit in brackets.
    /// `X_min (nm)` is `xmin`.
    pub fn names(&self) -> Vec<String> {
        const MAX_NAMES: usize = 1000;
        let bare = |field: &Cow<str>| {
            let name = field.chars().take(40).take_while(|c| !matches!(c, '(' | '['));
            name.filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
        };
        self.fields.iter().take(MAX_NAMES).map(bare).collect()
    }
}

impl std::ops::Index<usize> for Row<'_> {
    type Output = str;

    #[inline]
    fn index(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", |field| field)
    }
}
