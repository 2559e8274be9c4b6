//! Grids written as text: numbers with separators, packed digits, or characters.

mod characters;
mod heading;
mod kind;
mod numbers;
#[cfg(test)]
mod tests;
mod values;

pub(super) use values::read_rows;

use super::{Raster, ReadOptions};
use gridreach::Control;
use gridreach::internal::with_capacity;
use gridreach_text::{Error, Result};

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
    let table = kind::table(text);
    match cells.map_or_else(|| kind::cells_of(text, &table, is_table), Ok)? {
        TextCells::Numbers => numbers::read(table, options, control),
        TextCells::Digits => characters::read_digits(text, options),
        TextCells::Characters if cells.is_none() && characters::is_prose(text) => {
            Err(Error::new("this is prose or markup, not a grid")
                .with_help(characters::AS_CHARACTERS))
        }
        TextCells::Characters => characters::read(text, options),
    }
}

/// A nested list such as `[[0, 1], [1, 0]]`, as JSON, Python and NumPy print it, with a line for each row.
fn without_brackets(text: &str) -> Result<Option<String>> {
    let text = text.trim();
    let Some((before, _)) = first_line(text).0.split_once('[') else { return Ok(None) };
    let Some((inside, after)) = text[before.len() + 1..].rsplit_once(']') else { return Ok(None) };
    // As in `array([[…]], dtype=int8)` and `grid = [[…]]`.
    let is_code = before.trim_end().ends_with(['(', '=']);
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
    let mut size = || words.next().map(|word| word.parse().ok().filter(|_| !word.starts_with('0')));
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
