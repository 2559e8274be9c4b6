//! A small grid input as cells that can be clicked.

use gridreach_judge::{EditableGrid, Problem};
use gridreach_text::{Error, Result};
use serde_json::{Value, json};

/// The cells of a larger grid are too small for a finger.
const MAX_SIDE: usize = 20;

/// Clicking a cell cycles through at most this many values, even if the problem allows more.
const MAX_SYMBOLS: usize = 9;

pub fn cells(problem: &Problem, input: &str) -> Option<Value> {
    let grid = problem.editable_grid()?;
    Some(json!({ "rows": rows(&grid, input)?, "symbols": grid.symbols }))
}

/// The input with the next value in one cell.
pub fn edited(problem: &Problem, input: &str, [row, col]: [usize; 2]) -> Result<String> {
    let edit = || {
        let grid = problem.editable_grid()?;
        let (mut rows, symbols) =
            (rows(&grid, input)?, &grid.symbols[..grid.symbols.len().min(MAX_SYMBOLS)]);
        let cell = rows.get_mut(row)?.get_mut(col)?;
        let next = symbols.iter().position(|symbol| symbol == cell).map_or(0, |place| place + 1);
        cell.clone_from(&symbols[next % symbols.len()]);
        let header = grid
            .header
            .replace("{rows}", &rows.len().to_string())
            .replace("{cols}", &rows[0].len().to_string());
        let body: Vec<_> = rows.iter().map(|row| row.join(grid.between_cells)).collect();
        Some([&header, grid.open, &body.join(grid.between_rows), grid.close].concat())
    };
    edit().ok_or_else(|| Error::new("the input has no such cell"))
}

/// `None` unless the input is a small rectangle of the grid's symbols.
fn rows(grid: &EditableGrid, input: &str) -> Option<Vec<Vec<String>>> {
    let lines: Vec<_> =
        input.trim().lines().skip(grid.header.lines().count()).map(str::trim).collect();
    // In JSON, blanks and line ends mean nothing.
    let body =
        if grid.open.is_empty() { lines.join("\n") } else { lines.concat().replace(' ', "") };
    let body = body.strip_prefix(grid.open)?.strip_suffix(grid.close.trim_end())?;
    let cells = |row: &str| -> Vec<String> {
        match grid.between_cells {
            "" => row.chars().map(String::from).collect(),
            between => {
                row.split(between).filter(|cell| !cell.is_empty()).map(String::from).collect()
            }
        }
    };
    let rows: Vec<_> = body.split(grid.between_rows).take(MAX_SIDE + 1).map(cells).collect();
    let fits = |row: &Vec<String>| {
        row.len() == rows[0].len() && row.iter().all(|cell| grid.symbols.contains(cell))
    };
    (rows.len() <= MAX_SIDE && (1..=MAX_SIDE).contains(&rows[0].len()) && rows.iter().all(fits))
        .then_some(rows)
}
