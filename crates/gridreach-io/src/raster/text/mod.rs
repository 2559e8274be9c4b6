//! Grids written as text: numbers with separators, packed digits, or characters.

mod characters;
pub(super) mod kind;
mod labels;
mod numbers;
mod points;
mod prose;
mod read;
mod rows;
mod shape;
#[cfg(test)]
mod tests;
mod values;

pub(super) use labels::{find_heading, into_raster};
pub(super) use numbers::BLANK_ROWS;
pub(super) use read::{read, read_text};
pub(super) use rows::read_rows;
pub(super) use values::Values;
