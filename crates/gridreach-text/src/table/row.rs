//! One row of a table, and the signs by which titles, headers and indexes are told from data.

use super::is_number;
use crate::Error;
use std::borrow::Cow;
use std::fmt::Display;

/// The fields of one row, without their quotes or the spaces round them. `row[i]` is field `i`, and
/// empty past the end.
#[derive(Clone, Debug, Default)]
pub struct Row<'t> {
    pub(super) fields: Vec<Cow<'t, str>>,
    pub(super) text: &'t str,
    /// The text above the place that `line` counts from.
    pub(super) uncounted: &'t str,
    pub(super) line: usize,
}

impl<'t> Row<'t> {
    /// Every field, empty ones at the end included.
    pub fn fields(&self) -> &[Cow<'t, str>] {
        &self.fields
    }

    /// The number of fields up to the last one that is not empty.
    pub fn width(&self) -> usize {
        self.fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)
    }

    /// The row's first line as written.
    pub fn text(&self) -> &'t str {
        self.text
    }

    /// The line that the row starts on, from 1. In a part of a split table this counts the text
    /// above the part, so keep it for messages.
    pub fn line(&self) -> usize {
        let ends = self.uncounted.bytes().filter(|byte| matches!(byte, b'\n' | b'\r')).count();
        self.line + ends - self.uncounted.matches("\r\n").count()
    }

    /// An error that points at this row.
    pub fn error(&self, cause: impl Display) -> Error {
        Error::new(cause).at_line(self.line())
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
        self.filled().count() == 1 && self.is_textual()
    }

    /// Whether the row is labelled as the sums that a spreadsheet puts under a table.
    pub fn is_total(&self) -> bool {
        const LABELS: [&str; 6] = ["total", "totals", "grand total", "subtotal", "합계", "총계"];
        let label = self[0].trim_end_matches(':');
        LABELS.iter().any(|total| label.eq_ignore_ascii_case(total))
    }

    /// The first column whose header is one of `words`, which are in lower case. Letter case,
    /// spaces and punctuation are ignored: `From Node` is `fromnode`.
    pub fn column(&self, words: &[&str]) -> Option<usize> {
        self.fields.iter().position(|field| {
            let letters = field.chars().filter(|c| c.is_alphanumeric());
            let letters = letters.flat_map(char::to_lowercase);
            words.iter().any(|word| letters.clone().eq(word.chars()))
        })
    }

    /// Whether this header starts with the blank that pandas and R put above their index column.
    pub fn heads_an_index(&self) -> bool {
        self.width() > 1 && matches!(&self[0], "" | "Unnamed: 0")
    }

    /// Whether the fields from column `first` on are `0, 1, 2, …`: the header that pandas writes
    /// for columns without names.
    pub fn counts_from_zero(&self, first: usize) -> bool {
        let width = self.width();
        width > first && (first..width).all(|column| self[column].parse() == Ok(column - first))
    }

    pub(super) fn is_markdown_rule(&self) -> bool {
        self.filled().all(|field| field.contains("--") && field.trim_matches(['-', ':']).is_empty())
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| &**field).filter(|field| !field.is_empty())
    }
}

impl std::ops::Index<usize> for Row<'_> {
    type Output = str;

    fn index(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", |field| field)
    }
}
