//! Reads a ladder from a grid. The poles are the columns that are drawn from top to bottom.
//! Everything else that is drawn must be a rung from one pole to the next.

use super::Ladder;
use crate::support::bits::set_bits;
use crate::support::memory;
use crate::{Cell, Control, Error, Grid, Mask, Result, Selection};

/// Rows between two reports of progress.
const ROWS_PER_STEP: usize = 1 << 10;

/// Traces every pole of a grid in which 0 is blank, 1 is line and 2 marks the foot of one pole.
///
/// Poles run the full height, with a column or more between them, and a rung joins two neighbouring
/// poles. Anything that leaves a walker without one clear way is an error that names the cell: a
/// broken pole, a rung that stops short, or two rungs that meet. Time is linear in the cells.
///
/// ```
/// use gridreach::{Control, Grid, ladder};
///
/// let cells = vec![1u8, 0, 1,
///                  1, 1, 1,
///                  2, 0, 1];
/// let traced = ladder(&Grid::new(cells, 3, 3)?, &Control::new())?;
/// assert_eq!((traced.starts(), traced.ends()), (&[0, 2][..], &[2, 0][..]));
/// assert_eq!(traced.marked_start(), Some(2));
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn ladder(grid: &Grid<'_>, control: &Control) -> Result<Ladder> {
    let equal = |values: &[u8]| {
        grid.select(&Selection::Equal(values.iter().map(|&value| value.into()).collect()), control)
    };
    let mut invalid = equal(&[0, 1, 2])?;
    invalid.invert();
    if let Some((cell, Some(value))) = invalid.cells().next().map(|cell| (cell, grid.get(cell))) {
        let value = value.or_missing();
        return Err(Error::Invalid(format!(
            "cell {cell} is {value}, but a ladder has only 0 (blank), 1 (line) and 2 (the marked foot)"
        )));
    }
    let line = equal(&[1, 2])?;
    let poles = poles(&line)?;
    let rungs = rungs(&line, &poles, control)?;
    let marked_foot = marked_foot(&equal(&[2])?, &poles)?;
    Ladder::new(line.rows(), poles, rungs, marked_foot)
}

fn poles(line: &Mask) -> Result<Vec<usize>> {
    let mut poles = Vec::new();
    for word in 0..if line.rows() == 0 { 0 } else { line.stride() } {
        let unbroken = (0..line.rows()).fold(u64::MAX, |all, row| all & line.row(row)[word]);
        for bit in set_bits(unbroken) {
            memory::push(&mut poles, word * 64 + bit)?;
        }
    }
    if let Some(pair) = poles.windows(2).find(|pair| pair[0] + 1 == pair[1]) {
        let (left, right) = (pair[0], pair[1]);
        return Err(Error::Invalid(format!(
            "the poles in columns {left} and {right} touch, so no rung can be told; leave a column between them"
        )));
    }
    if poles.is_empty() {
        return Err(Error::Invalid(
            "the ladder has no pole: no column is line from the top row to the bottom row".into(),
        ));
    }
    Ok(poles)
}

fn rungs(line: &Mask, poles: &[usize], control: &Control) -> Result<Vec<Cell>> {
    let mut rungs = Vec::new();
    for row in 0..line.rows() {
        if row % ROWS_PER_STEP == 0 {
            control.step("tracing", row, line.rows())?;
        }
        let is_line = |col| line.contains(Cell::new(row, col));
        let mut margins = (0..poles[0]).chain(poles[poles.len() - 1] + 1..line.cols());
        if let Some(col) = margins.find(|&col| is_line(col)) {
            return Err(stray(line, Cell::new(row, col)));
        }
        let mut after_rung = false;
        for pair in poles.windows(2) {
            let (between, pole) = (pair[0] + 1..pair[1], Cell::new(row, pair[0]));
            let first = between.clone().find(|&col| is_line(col));
            if let Some(col) = first {
                if !between.into_iter().all(is_line) {
                    return Err(stray(line, Cell::new(row, col)));
                }
                if after_rung {
                    return Err(Error::Invalid(format!(
                        "two rungs meet at cell {pole}, so a walker could go either way; move one to another row"
                    )));
                }
                memory::push(&mut rungs, pole)?;
            }
            after_rung = first.is_some();
        }
    }
    Ok(rungs)
}

/// The error for a drawn cell that belongs to neither a pole nor a complete rung.
fn stray(line: &Mask, cell: Cell) -> Error {
    let column = || (0..line.rows()).map(|row| Cell::new(row, cell.col));
    let is_mostly_line = 2 * column().filter(|&cell| line.contains(cell)).count() > line.rows();
    Error::Invalid(match column().find(|&cell| !line.contains(cell)) {
        Some(gap) if is_mostly_line => format!(
            "the pole in column {} is broken at cell {gap}; a pole runs from the top row to the bottom row",
            gap.col
        ),
        _ => format!("the line at cell {cell} is not part of a rung that joins two poles"),
    })
}

fn marked_foot(marks: &Mask, poles: &[usize]) -> Result<Option<usize>> {
    let mut cells = marks.cells();
    match (cells.next(), cells.next()) {
        (Some(first), Some(second)) => Err(Error::Invalid(format!(
            "cells {first} and {second} are both 2, but only one foot may be marked"
        ))),
        (Some(cell), None) if cell.row + 1 != marks.rows() || !poles.contains(&cell.col) => {
            Err(Error::Invalid(format!("the 2 at cell {cell} is not the foot of a pole")))
        }
        (mark, _) => Ok(mark.map(|cell| cell.col)),
    }
}
