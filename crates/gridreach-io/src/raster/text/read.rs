//! Detects the kind of cells in a text grid, and calls the reader for it.

use super::kind::{self, TextCells};
use super::shape::as_characters;
use super::{characters, numbers, points, prose};
use crate::input::Input;
use crate::raster::model::Raster;
use crate::raster::options::ReadOptions;
use gridreach::Control;
use gridreach::internal::with_capacity;
use gridreach_text::lines::first_line;
use gridreach_text::table::Table;
use gridreach_text::{Error, Result};

pub fn read(
    input: &Input,
    cells: Option<TextCells>,
    options: &ReadOptions,
    control: &Control,
) -> Result<Raster> {
    let (text, note) = input.noted_text()?;
    let extension = input.extension().unwrap_or_default();
    let mut raster =
        read_text(&text, cells, matches!(&*extension, "csv" | "tsv"), options, control)?;
    if cells.is_none() && options.header != Some(false) {
        raster = points::into_grid(raster, &text, extension == "xyz", options)?;
    }
    raster.notes.extend(note);
    Ok(raster)
}

/// Reads a text grid. `is_table` says that the file's name implies separators, so that `10` is one
/// cell and not two.
pub fn read_text(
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
    let table = Table::new(text);
    let (kind, note) =
        cells.map_or_else(|| kind::cells_of(text, &table, is_table), |it| (it, None));
    let mut raster = match kind {
        TextCells::Numbers => numbers::read(table, options, control),
        TextCells::Characters if cells.is_none() && prose::is_prose(text) => {
            Err(Error::new("this is prose or markup, not a grid").with_help(as_characters()))
        }
        _ => characters::read(text, kind == TextCells::Digits, options),
    }?;
    raster.notes.extend(note);
    Ok(raster)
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
