//! What makes a table a ladder.

use super::sketch::{BLANK, GOAL};
use crate::kit::Table;

/// The first row that breaks the shape of a ladder, and how.
pub(super) fn breach(table: &Table, is_strict: bool) -> Option<(usize, String)> {
    let last = table.rows - 1;
    let is_line = |row, col| table.at(row, col) != BLANK;
    // By majority, so that a broken pole is reported where it is broken.
    let is_pole =
        |&col: &usize| 3 * (0..=last).filter(|&row| is_line(row, col)).count() > 2 * last + 2;
    let poles: Vec<_> = (0..=last).filter(is_pole).collect();
    if let Some(col) = [0, last].iter().find(|col| is_strict && !poles.contains(col)) {
        return Some((0, format!("column {col} must be a pole")));
    }
    if let Some(pair) = poles.windows(2).find(|pair| pair[0] + 1 == pair[1]) {
        return Some((0, format!("the poles in columns {} and {} touch", pair[0], pair[1])));
    }
    let in_row = |row: usize| {
        if let Some(col) = poles.iter().find(|&&col| !is_line(row, col)) {
            return Some(format!("the pole in column {col} is broken"));
        }
        let mut after_rung = false;
        for &[left, right] in poles.array_windows() {
            let filled = (left + 1..right).filter(|&col| is_line(row, col)).count();
            let fault = match filled {
                0 => None,
                _ if filled < right - left - 1 => Some("does not join the two poles"),
                _ if after_rung => Some("carries on from the rung on its left"),
                _ if is_strict && (row == 0 || row == last) => Some("is not in rows 1 to 98"),
                _ if is_strict && is_line(row - 1, left + 1) => Some("touches the rung above it"),
                _ => None,
            };
            if let Some(fault) = fault {
                return Some(format!("the rung between columns {left} and {right} {fault}"));
            }
            after_rung = filled > 0;
        }
        let mut goals = (0..=last).filter(|&col| table.at(row, col) == GOAL);
        match (goals.next(), goals.next()) {
            (None, _) if row == last => Some("the bottom row has no goal (2)".into()),
            (Some(col), _) if row < last || !poles.contains(&col) => {
                Some(format!("the goal (2) in column {col} is not the foot of a pole"))
            }
            (_, Some(col)) => Some(format!("there is a second goal (2) in column {col}")),
            _ => None,
        }
    };
    (0..=last).find_map(|row| Some((row, in_row(row)?)))
}
