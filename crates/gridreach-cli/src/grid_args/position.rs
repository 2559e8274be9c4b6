//! A cell or a point as the user typed it, before the grid is known.

use std::fmt::{self, Display};
use std::str::FromStr;

/// `ROW,COL` or `PLANE,ROW,COL`.
#[derive(Clone, Debug)]
pub struct Position(pub(super) Vec<usize>);

/// `X,Y` on a map, or `X,Y,Z` in a scanner.
#[derive(Clone, Debug)]
pub struct Point(pub(super) Vec<f64>);

impl FromStr for Position {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let advice = "a cell is ROW,COL, or PLANE,ROW,COL in a volume, each counted from 0";
        numbers(text).filter(|at| matches!(at.len(), 2 | 3)).map(Self).ok_or(advice)
    }
}

impl FromStr for Point {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let advice = "a point is X,Y in the map's coordinates, or X,Y,Z in a NIfTI volume";
        numbers(text).filter(|at| matches!(at.len(), 2 | 3)).map(Self).ok_or(advice)
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0))
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0))
    }
}

/// Numbers with commas between them, with or without the brackets that JSON and Python print.
pub(super) fn numbers<T: FromStr>(text: &str) -> Option<Vec<T>> {
    text.trim_matches(['[', ']', '(', ')']).split(',').map(|it| it.trim().parse().ok()).collect()
}

pub(super) fn joined(numbers: impl IntoIterator<Item: Display>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(",")
}
