//! The evidence in a table's shape that tells a header or an index column from data. It is the same
//! for every reader.

use super::row::Row;
use super::schema::Odds;
use super::spelling::{is_cell, is_number, word_value};
use std::collections::HashSet;

/// Only this many columns are examined. More would cost time on wide grids, and add no evidence.
const MAX_COLUMNS: usize = 64;

/// What a column holds, apart from missing values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Content {
    Nothing,
    Wholes,
    Fractions,
    Text,
}

/// The widest kind of value in a column of `rows`.
pub fn content(rows: &[Row], column: usize) -> Content {
    let of = |field: &str| match word_value(field).or(field.parse().ok()) {
        Some(value) if value.is_nan() => Content::Nothing,
        Some(value) if value.fract() == 0.0 => Content::Wholes,
        _ if is_number(field) => Content::Fractions,
        _ => Content::Text,
    };
    rows.iter().map(|row| of(&row[column])).max().unwrap_or(Content::Nothing)
}

/// The most common number of fields in `rows`. A tie goes to the later row.
pub fn usual_len(rows: &[Row]) -> usize {
    let spans = || rows.iter().map(Row::span);
    spans().max_by_key(|&span| spans().filter(|&other| other == span).count()).unwrap_or(0)
}

/// Whether the first column counts the rows, from 0 or from 1.
pub fn counts_rows(rows: &[Row]) -> bool {
    let counts_from =
        |first: usize| (first..).zip(rows).all(|(next, row)| row[0].parse() == Ok(next));
    !rows.is_empty() && (counts_from(0) || counts_from(1))
}

/// Whether the rows `above` a `header` are export details or names of column groups, and not data.
/// Such rows are set apart by a blank line, start with a label like `Date:`, have gaps, or are
/// wider.
pub(super) fn are_details(above: &[Row], header: &Row) -> bool {
    let next_rows = above.iter().skip(1).chain([header]);
    let apart = above.iter().zip(next_rows).enumerate().filter(|(_, (a, b))| a.is_apart_from(b));
    above[apart.last().map_or(0, |(index, _)| index + 1)..].iter().all(|row| {
        let has_gaps = (0..header.width()).any(|column| row[column].is_empty());
        has_gaps || row[0].ends_with(':') || row.width() > header.width()
    })
}

/// Whether `row` is a header by its shape alone, whatever its words.
pub(super) fn is_header_shaped(row: &Row, below: &[Row]) -> bool {
    let below = &data(row, below);
    let Some(next) = below.first() else { return false };
    let is_text = |column| content(below, column) == Content::Text;
    let heads_numbers = |column: usize| {
        let is_word = row[column].contains(char::is_alphabetic) && !is_cell(&row[column]);
        is_word && matches!(content(below, column), Content::Wholes | Content::Fractions)
    };
    if row.is_textual() {
        let is_title = row.is_apart_from(next) && row.width() != next.width();
        let has_numbered_index =
            has_blank_corner(row) && row.width() > 2 && content(below, 0) == Content::Wholes;
        return !is_title && (0..row.width().min(MAX_COLUMNS)).any(heads_numbers)
            || has_numbered_index && !is_cell(&row[1]);
    }
    // pandas numbers the columns of a frame without names from 0, and R and spreadsheets from 1.
    if row.counts(0, 0) {
        let is_printed =
            is_short(row, below) && (&next[0] == "0" || index_odds(Some(row), below) == Odds::Sure);
        return is_printed || row.width() > 1 && row.width() == next.width() && (0..2).all(is_text);
    }
    let has_corner = has_blank_corner(row) || row[0].len() > 1 && !is_cell(&row[0]) && !is_text(0);
    let is_indexed = below.iter().all(|row| !row[0].is_empty());
    let is_plain =
        is_text(0) || row.text().starts_with('"') || below.len() > 1 && counts_rows(below);
    let numbers_columns = row.counts(1, 0) && (row.width() > 3 || is_plain || &next[0] == "0")
        || row.counts(1, 1) && row.width() > 2 && is_plain;
    has_corner && is_indexed && numbers_columns && row.span() == next.span()
}

/// The rows `below` a `header` that neither repeat it nor hold sums.
pub(super) fn data<'t>(header: &Row, below: &[Row<'t>]) -> Vec<Row<'t>> {
    let is_data =
        |row: &&Row| !row.is_total() && (row.fields() != header.fields() || !row.is_textual());
    below.iter().filter(is_data).cloned().collect()
}

/// Whether a header starts with the blank that pandas, R and ImageJ put above their index.
fn has_blank_corner(header: &Row) -> bool {
    header.width() > 1 && matches!(&header[0], "" | "Unnamed: 0")
}

/// Whether a header calls its first column by a usual name for the number of a row.
pub fn names_an_index(header: &Row) -> bool {
    const NAMES: [&str; 10] =
        ["id", "index", "idx", "no", "nr", "row", "rowid", "edge", "edgeid", "번호"];
    header.names().first().is_some_and(|name| NAMES.contains(&&**name))
}

/// Whether `header` is one field shorter than the rows of `body`, which suggests an index column. A
/// single word counts as a title instead, unless it is formatted as R or pandas would.
pub fn is_short(header: &Row, body: &[Row]) -> bool {
    body.iter().map(Row::width).max() == Some(header.span() + 1)
        && body.iter().all(|row| row.span() > header.span())
        && (header.width() > 1 || is_marked(header, &body[0]))
}

/// Whether the rows look like R's, which quotes its row names, or like a printed pandas frame,
/// whose header is indented past them.
fn is_marked(header: &Row, first: &Row) -> bool {
    let starts = |mark: char| [header, first].map(|row| row.text().starts_with(mark));
    starts('"') == [true, true] || starts(' ') == [true, false]
}

/// What the shape of a table shows about its first column.
pub(super) fn index_odds(header: Option<&Row>, body: &[Row]) -> Odds {
    let mut seen = HashSet::new();
    let is_distinct = body.iter().all(|row| seen.insert(&row[0]));
    let Some(header) = header.filter(|header| is_short(header, body)) else {
        return match header {
            Some(header) if has_blank_corner(header) => Odds::Sure,
            Some(header)
                if header.width() > 1
                    && (0..2).any(|first| header.counts(1, first))
                    && !is_cell(&header[0]) =>
            {
                Odds::Sure
            }
            _ if body.first().is_none_or(|first| first.width() < 2) => Odds::No,
            Some(header) if names_an_index(header) && is_distinct => Odds::Likely,
            _ if counts_rows(body) => Odds::Unlikely,
            _ => Odds::No,
        };
    };
    let is_text = |column| content(body, column) == Content::Text;
    match () {
        () if is_marked(header, &body[0]) && (!is_text(0) || header.text().starts_with(' ')) => {
            Odds::Sure
        }
        () if !is_distinct => Odds::No,
        () if is_text(0) != is_text(1) => Odds::Sure,
        () if counts_rows(body) => Odds::Likely,
        () => Odds::Unlikely,
    }
}

/// Whether `row` has units where the `columns` have data, as in `-,-,kg` or `(id),(id)`.
pub(super) fn is_units(row: &Row, columns: &[usize]) -> bool {
    let is_unit = |name: &str| {
        let is_bracketed = name.starts_with(['(', '[']) && name.ends_with([')', ']']);
        matches!(name, "" | "-")
            || is_bracketed && !name.contains(|c: char| c.is_numeric() || c == ',')
    };
    row.is_textual() && columns.iter().all(|&column| is_unit(&row[column]))
}
