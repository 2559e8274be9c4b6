//! Numbers with separators between them.
//!
//! A blank field is a missing cell. But where the only blanks are whole rows, or whole columns at
//! the sides, they are a spreadsheet's padding and are left out, unless a header numbers them or
//! the user has said that everything is cells.

use super::heading::Heading;
use super::values::{Columns, Rows, read_rows};
use super::{SIZE_NOTE, fits};
use crate::raster::{Raster, ReadOptions};
use gridreach::Control;
use gridreach::internal::filled;
use gridreach_text::table::{Separator, Table};
use gridreach_text::{Error, Result};

pub fn read(mut table: Table, options: &ReadOptions, control: &Control) -> Result<Raster> {
    let heading = Heading::take(&mut table, options)?;
    let first = usize::from(heading.has_index);
    let top = table.peek()?.filter(|row| row.fields().len() > first).ok_or_else(|| {
        Error::new("the grid is empty: no row holds numbers")
            .with_help(super::characters::AS_CHARACTERS)
    })?;
    let columns = Columns { first, least: top.width(), most: top.fields().len() };
    drop(top);
    let mut rows = read_rows(&table, Some(columns), control)?;
    if heading.numbered_cols > 0 {
        rows.cover(0..heading.numbered_cols.min(columns.most - first));
    }
    let (cols, blank_note) = settle_blanks(&mut rows, columns.most - first, options)?;
    options.cells(rows.count, cols)?;

    if let Some((sizes, line)) = heading.sizes.filter(|&(sizes, _)| !fits(sizes, rows.count, cols))
    {
        let cause = format!(
            "this line gives the size {} by {}, but {} rows of {cols} cells follow",
            sizes[0], sizes[1], rows.count
        );
        return Err(Error::new(cause).at_line(line).with_help("correct the line, or remove it"));
    }
    if table.separator() != Separator::Spaces {
        heading.check_edges(&rows.values, cols, options)?;
    }

    let format = format!("text, numbers separated by {}", table.separator().name());
    let mut raster = Raster::new(rows.values.into_store(), rows.count, cols, format);
    let notes = [
        (heading.rows == 1).then(|| "1 heading row left out".into()),
        (heading.rows > 1).then(|| format!("{} heading rows left out", heading.rows)),
        heading.has_index.then(|| "index column left out".into()),
        heading.sizes.map(|_| SIZE_NOTE.into()),
        blank_note.map(String::from),
    ];
    raster.description.extend(notes.into_iter().flatten());
    Ok(raster)
}

/// Cuts off padding, or makes room for the rows that are wholly missing. Returns the width, and a note.
fn settle_blanks(
    rows: &mut Rows,
    cols: usize,
    options: &ReadOptions,
) -> Result<(usize, Option<&'static str>)> {
    let kept = rows.filled.clone();
    let is_padded = kept.len() < cols || !rows.bare.is_empty();
    let are_cells = is_padded && options.header == Some(false);
    if rows.blanks == rows.count * (cols - kept.len()) && !are_cells {
        if !kept.is_empty() && kept.len() < cols {
            let values = rows.values.reals()?;
            for row in 0..rows.count {
                values
                    .copy_within(row * cols + kept.start..row * cols + kept.end, row * kept.len());
            }
            values.truncate(rows.count * kept.len());
        }
        let note = "blank rows or columns left out, which --no-header keeps";
        return Ok((kept.len(), is_padded.then_some(note)));
    }
    if !rows.bare.is_empty() {
        let mut spaced = filled(options.cells(rows.count + rows.bare.len(), cols)?, f64::NAN)?;
        let values = rows.values.reals()?;
        for (row, cells) in values.chunks(cols).enumerate() {
            let bare_above = rows.bare.partition_point(|&above| above <= row);
            spaced[(row + bare_above) * cols..][..cols].copy_from_slice(cells);
        }
        *values = spaced;
        rows.count += rows.bare.len();
    }
    Ok((cols, Some("blank cells are missing")))
}
