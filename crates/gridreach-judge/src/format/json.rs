//! A table as the argument of a function: an array of arrays of numbers, or an array of strings.

use super::cells::Cells;
use super::reader::Reader;
use crate::kit::{Table, joined};
use gridreach_text::{Error, Result};

/// Takes the rest of the input, which only the forgiving mode allows to span several lines.
pub(super) fn read(reader: &mut Reader, cells: &Cells) -> Result<Table> {
    let (text, line) = reader.take_rest();
    let malformed = |error: serde_json::Error| {
        let kind = if matches!(cells, Cells::Letters(_)) { "strings" } else { "arrays of numbers" };
        let cause = format!("expected a JSON array of {kind}; see column {}", error.column());
        Error::new(cause).at_line(line + error.line().saturating_sub(1))
    };
    let rows: Vec<Vec<Option<i32>>> = match cells {
        Cells::Letters(letters) => {
            let value = |letter| letters.find(letter).map(|value| value as i32);
            let rows: Vec<String> = serde_json::from_str(text).map_err(malformed)?;
            rows.iter().map(|row| row.chars().map(value).collect()).collect()
        }
        _ => serde_json::from_str(text).map_err(malformed)?,
    };
    if reader.is_strict() && text.contains('\n') {
        return Err(reader.error("an argument must be on one line"));
    }
    let cols = rows.first().map_or(0, Vec::len);
    let mut table = Table { rows: rows.len(), cols, cells: Vec::new() };
    for (number, row) in (1..).zip(rows) {
        if row.len() != cols {
            let found = row.len();
            return Err(
                reader.error(format!("row {number} has {found} values, but row 1 has {cols}"))
            );
        }
        for (place, value) in (1..).zip(row) {
            let Some(value) = value.filter(|value| cells.values().contains(value)) else {
                let allowed = cells.in_words(&cells.values());
                return Err(
                    reader.error(format!("value {place} of row {number} must be {allowed}"))
                );
            };
            table.cells.push(value);
        }
    }
    Ok(table)
}

pub(super) fn write(table: &Table, cells: &Cells) -> String {
    let rows = match cells {
        Cells::Letters(_) => joined(cells.text(table).lines().map(|row| format!("\"{row}\"")), ","),
        _ => joined(table.text(",").lines().map(|row| format!("[{row}]")), ","),
    };
    format!("[{rows}]\n")
}
