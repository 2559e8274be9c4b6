//! Grids written as text: numbers with separators, packed digits, or characters.
//!
//! The first rows tell which. A slip in a grid of numbers must stay an error, so a few stray
//! characters never turn it into a grid of characters.

mod characters;
mod heading;
mod numbers;
#[cfg(test)]
mod tests;
mod values;

pub(super) use values::read_rows;

use super::{Raster, ReadOptions};
use crate::table::{Comments, Row, Separator, Table, is_number};
use crate::{Error, Result};
use gridreach::Control;
use gridreach::internal::with_capacity;

/// Enough rows to outvote any heading.
const SAMPLE_ROWS: usize = 70;

/// Further rows are not sampled once this much text has been.
const SAMPLE_BYTES: usize = 1 << 18;

/// What the cells of a text grid are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextCells {
    /// Numbers with separators between them.
    Numbers,
    /// One digit each, with nothing between them.
    Digits,
    /// One character each.
    Characters,
}

/// `is_table` says that the file's name promises separators, so that `10` is one cell and not two.
pub fn read(
    text: &str,
    cells: Option<TextCells>,
    is_table: bool,
    options: &ReadOptions,
    control: &Control,
) -> Result<Raster> {
    let unnested =
        if cells == Some(TextCells::Characters) { None } else { without_brackets(text)? };
    let text = unnested.as_deref().unwrap_or(text);
    if text.trim().is_empty() {
        return Err(Error::new("the grid is empty: the file holds no cells"));
    }
    let table = table(text);
    match cells.map_or_else(|| cells_of(&table, is_table), Ok)? {
        TextCells::Numbers => numbers::read(table, options, control),
        TextCells::Digits => characters::read_digits(text, options),
        TextCells::Characters if cells.is_none() && characters::is_prose(text) => {
            Err(Error::new("this is prose or markup, not a grid")
                .with_help(characters::AS_CHARACTERS))
        }
        TextCells::Characters => characters::read(text, options),
    }
}

/// The table in `text`. A line like `# 0 1`, as wide as the rest, is a row and no comment.
fn table(text: &str) -> Table<'_> {
    let literal = Table::with_comments(text, Comments::None);
    let head = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    if head.contains('#') {
        let rows = sample(&literal).unwrap_or_default();
        let is_row = |row: &Row| {
            let is_symbol =
                |field: &str| matches!(field.as_bytes(), [c] if !c.is_ascii_alphabetic());
            &row[0] == "#"
                && row.width() > 1
                && row.width() == usual_width(&rows)
                && row.fields().iter().all(|field| is_symbol(field))
        };
        if rows.iter().any(is_row) {
            return literal;
        }
    }
    Table::new(text)
}

/// The first rows. An error is left for the full reading, unless there is no row before it.
fn sample<'t>(table: &Table<'t>) -> Result<Vec<Row<'t>>> {
    const MIN_ROWS: usize = 4;
    let (mut rows, mut bytes) = (Vec::new(), 0);
    for row in table.clone().take(SAMPLE_ROWS) {
        match row {
            Err(error) if rows.is_empty() => return Err(error),
            Ok(row) if bytes < SAMPLE_BYTES || rows.len() < MIN_ROWS => {
                bytes += row.text().len();
                rows.push(row);
            }
            _ => break,
        }
    }
    Ok(rows)
}

/// The number of fields that most rows have; among equals, that of the later row.
fn usual_width(rows: &[Row]) -> usize {
    let widths = || rows.iter().map(|row| row.fields().len());
    widths().max_by_key(|&width| widths().filter(|&other| other == width).count()).unwrap_or(0)
}

fn cells_of(table: &Table, is_table: bool) -> Result<TextCells> {
    let rows = match sample(table) {
        // Among characters a quote is one more character.
        Err(error) if error.place.is_some() => return Ok(TextCells::Characters),
        rows => rows?,
    };
    let is_digits = |field: &str| field.bytes().all(|byte| byte.is_ascii_digit());
    let is_mostly_numbers = |row: &Row| {
        let fields = || row.fields().iter().filter(|field| !field.is_empty());
        let is_cell = |field: &str| values::is_cell(field) || is_digits(field);
        2 * fields().filter(|field| is_cell(field)).count() >= fields().count()
    };
    let numeric = rows.iter().filter(|row| is_mostly_numbers(row)).count();
    let has_long_fields =
        |row: &Row| row.width() > 1 && row.fields().iter().any(|it| it.chars().count() > 2);
    if is_table
        && rows.last().is_some_and(has_long_fields)
        && table.separator() != Separator::Spaces
    {
        return Ok(TextCells::Numbers);
    }
    if 2 * numeric <= rows.len() && !rows.last().is_some_and(is_mostly_numbers) {
        return Ok(TextCells::Characters);
    }
    if usual_width(&rows) > 1 {
        return Ok(TextCells::Numbers);
    }
    let column = || rows.iter().map(|row| &row[0]).filter(|field| is_number(field));
    let is_packed = column().all(is_digits)
        && column().any(|field| field.len() > 1 && (!is_table || field.starts_with('0')));
    // In a drawing of dots and digits, a row such as `1.1` only happens to be a number.
    let is_drawing =
        numeric < rows.len() && rows.iter().all(|row| row[0].len() == rows[0][0].len());
    Ok(match (is_packed, is_drawing && !is_table) {
        (true, _) => TextCells::Digits,
        (false, true) => TextCells::Characters,
        (false, false) => TextCells::Numbers,
    })
}

/// A nested list such as `[[0, 1], [1, 0]]`, as JSON, Python and NumPy print it, with a line for each row.
fn without_brackets(text: &str) -> Result<Option<String>> {
    let parts = text
        .trim()
        .split_once('[')
        .and_then(|(before, rest)| Some((before, rest.rsplit_once(']')?)));
    let Some((before, (inside, after))) = parts else { return Ok(None) };
    // As in `array([[…]], dtype=int8)` and `grid = [[…]]`.
    let is_code = !before.contains(['\n', '\r']) && before.trim_end().ends_with(['(', '=']);
    let is_wrapped = is_code && (after.ends_with([')', ';']) || after.is_empty());
    let inside = inside.trim().trim_end_matches(',');
    if !(is_wrapped || before.is_empty() && after.is_empty())
        || !inside.starts_with('[')
        || !inside.ends_with(']')
    {
        return Ok(None);
    }
    let mut lines = with_capacity(inside.len() + 1)?;
    lines.push(b'\n');
    lines.extend(inside.bytes().map(|byte| match byte {
        b']' => b'\n',
        b'[' | b',' | b'"' | b'\'' | b'\n' | b'\r' => b' ',
        _ => byte,
    }));
    lines.dedup_by(|byte, before| *byte == b' ' && matches!(before, b' ' | b'\n'));
    Ok(String::from_utf8(lines).ok())
}

/// Each line with its number, from 1, at any kind of line end.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(std::iter::from_fn(move || {
        let (line, rest) = first_line(text);
        (!std::mem::replace(&mut text, rest).is_empty()).then_some(line)
    }))
}

/// The first line without its end, and the text after it.
pub(super) fn first_line(text: &str) -> (&str, &str) {
    match memchr::memchr2(b'\n', b'\r', text.as_bytes()) {
        Some(end) => {
            (&text[..end], &text[end + 1 + usize::from(text[end..].starts_with("\r\n"))..])
        }
        None => (text, ""),
    }
}

fn ragged(found: usize, expected: usize) -> Error {
    Error::new(format!("this row has {found} cells, but the first has {expected}"))
        .with_help("every row of a grid has the same number of cells")
}

/// The sizes on a line such as `4 6`, which judges put above a grid.
fn sizes(line: &str) -> Option<[usize; 2]> {
    let mut words = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    let mut size = || words.next().map(|word| word.parse().ok());
    match (size()??, size(), size()) {
        (side, None, _) => Some([side, side]),
        (first, Some(second), None) => Some([first, second?]),
        _ => None,
    }
}

fn fits(sizes: [usize; 2], rows: usize, cols: usize) -> bool {
    sizes == [rows, cols] || sizes == [cols, rows]
}

const SIZE_NOTE: &str = "the first line gives the size";
