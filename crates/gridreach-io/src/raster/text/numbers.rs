//! Numbers with separators between them.
//!
//! A blank field is a missing cell, and a row of them is a missing row. But if the only blanks are
//! whole rows or columns around the grid, they are a spreadsheet's padding and are left out, unless
//! a header names them or the user has said that everything is a cell.

use super::labels::{find_layout, into_raster};
use super::rows::{Columns, Rows, read_rows};
use super::shape::as_characters;
use crate::raster::model::Raster;
use crate::raster::options::ReadOptions;
use gridreach::Control;
use gridreach::internal::filled;
use gridreach_text::table::{Layout, Numbers, Table};
use gridreach_text::{Error, Hint, Result};

pub const BLANK_ROWS: &str = "blank rows inside the grid were read as missing cells";

pub fn read(table: Table, options: &ReadOptions, control: &Control) -> Result<Raster> {
    let Layout { heading, body, .. } = find_layout(table, options)?;
    let first = usize::from(heading.has_index);
    let top = heading.sample.first().filter(|row| row.span() > first).ok_or_else(|| {
        Error::new("the grid is empty: no row holds numbers").with_help(as_characters())
    })?;
    let columns = Columns { first, least: top.width(), most: top.span() };
    let numbers = Numbers::of(&body);
    let mut rows = read_rows(&body, numbers, Some(columns), control)?;
    let cols = columns.most - first;
    let is_named = |&col: &usize| !heading.name(first + col).is_empty();
    if let (Some(left), Some(right)) =
        ((0..cols).find(is_named), heading.header.as_ref().and_then(|_| (0..cols).rfind(is_named)))
    {
        rows.cover(left..right + 1);
    }
    let (cols, notes) = settle_blanks(&mut rows, cols, options)?;
    let mut raster = into_raster(rows.values, cols, heading, body.separator(), options)?;
    raster.description.extend((rows.blanks > 0).then(|| "blank cells are missing".into()));
    raster.notes.extend(notes.into_iter().chain(numbers.note()));
    Ok(raster)
}

/// Cuts off padding, and makes room for the rows that are wholly missing. Returns the width, and notes.
fn settle_blanks(
    rows: &mut Rows,
    mut cols: usize,
    options: &ReadOptions,
) -> Result<(usize, Vec<Hint>)> {
    let (kept, mut notes, count) = (rows.filled.clone(), Vec::new(), rows.count);
    let is_inside = |above: &usize| (1..count).contains(above);
    // In a single column a blank line is a blank cell, unless the file is double-spaced.
    rows.empty.retain(is_inside);
    if rows.empty.len() + 1 < count.max(3) {
        rows.bare.append(&mut rows.empty);
        rows.bare.sort_unstable();
    }
    if rows.blanks == count * (cols - kept.len()) && options.header != Some(false) {
        let bare = rows.bare.len();
        rows.bare.retain(is_inside);
        if rows.bare.len() < bare || kept.len() < cols {
            let fact = "blank rows or columns round the grid were left out; ";
            notes.push(Hint::from(fact).switch("no-header").text(" keeps them as missing cells"));
        }
        if !rows.bare.is_empty() {
            notes.push(BLANK_ROWS.into());
        }
        if kept.len() < cols {
            let values = rows.values.reals()?;
            for start in (0..count).filter(|_| !kept.is_empty()) {
                values.copy_within(
                    start * cols + kept.start..start * cols + kept.end,
                    start * kept.len(),
                );
            }
            values.truncate(count * kept.len());
            (cols, rows.blanks) = (kept.len(), 0);
        }
    }
    if !rows.bare.is_empty() {
        let mut spaced = filled(options.cells(count + rows.bare.len(), cols)?, f64::NAN)?;
        let values = rows.values.reals()?;
        for (row, cells) in values.chunks(cols).enumerate() {
            let bare_above = rows.bare.partition_point(|&above| above <= row);
            spaced[(row + bare_above) * cols..][..cols].copy_from_slice(cells);
        }
        *values = spaced;
    }
    Ok((cols, notes))
}
