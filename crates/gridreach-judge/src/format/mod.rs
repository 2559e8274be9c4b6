//! The input format of a built-in problem, declared once. Reading, validating, writing, random
//! inputs, exhaustive tiny inputs and shrinking all follow from the declaration.
//!
//! A case is some lines of numbers, then perhaps a table, then perhaps a list.

mod cells;
mod declaration;
mod draw;
mod editable;
mod exhaustive;
mod field;
mod input;
mod json;
mod list;
mod read;
mod reader;
mod rearrange;
mod shrink;
mod write;

#[cfg(test)]
mod tests;

pub(crate) use cells::Cells;
pub(crate) use declaration::{Cases, Format, Rule};
pub(crate) use draw::Draw;
pub use editable::EditableGrid;
pub(crate) use field::{Axis, Field};
pub(crate) use input::Input;
pub(crate) use read::Promises;
pub(crate) use reader::{Mode, Reader};
