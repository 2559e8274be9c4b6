//! The table model, which serves grids, edge lists, matrices, rectangles, queries and scenarios.
//!
//! A table is a preamble, a header, a body and a footer, and may have an index column. A reader
//! describes its columns and rows as a [`Schema`], and [`Layout::find`] finds the parts. [`Table`]
//! then yields the body one [`Row`] at a time, and [`Numbers`] respells its fields for `parse`.
//!
//! ```
//! use gridreach_text::table::{Choices, Layout, Numbers, Row, Schema, Table};
//!
//! struct Points;
//! impl Schema for Points {
//!     fn is_body(&self, row: &Row, _below: &[Row]) -> bool {
//!         !row.is_textual()
//!     }
//! }
//!
//! let table = Table::new("Survey of May\n\n;x;y\n0;1,5;2\n1;3;4\n");
//! let mut layout = Layout::find(table, &Points, &Choices::default())?;
//! assert!(layout.heading.has_index && layout.heading.preamble.len() == 1);
//!
//! let (numbers, mut row) = (Numbers::of(&layout.body), Row::default());
//! assert!(layout.body.read(&mut row)?);
//! assert_eq!((row.line(), &*numbers.plain(&row[1])?), (4, "1.5"));
//! # Ok::<(), gridreach_text::Error>(())
//! ```

mod cursor;
mod footer;
mod heading;
mod layout;
mod list;
mod numbers;
mod row;
mod schema;
mod separator;
mod signs;
mod spelling;

#[cfg(test)]
mod tests;

pub use cursor::{Comments, Table};
pub use heading::Heading;
pub use layout::Layout;
pub use list::list;
pub use numbers::Numbers;
pub use row::Row;
pub use schema::{Choices, Odds, Schema};
pub use separator::Separator;
pub use signs::{Content, content, counts_rows, is_short, names_an_index, usual_len};
pub use spelling::{is_cell, is_number, needs_guard, word_value};
