//! Text for gridreach: errors, decoding, lines, numbers, escaping and the table model. It opens no
//! files, so it builds for WebAssembly.
//!
//! This crate is internal: it changes without notice. Use the `gridreach` crate, the command line
//! or the Python package.

mod error;
mod hint;

pub mod digits;
pub mod encoding;
pub mod escape;
pub mod lines;
pub mod table;

pub use error::{Error, Kind, Place, Result};
pub use hint::{Audience, Hint};
