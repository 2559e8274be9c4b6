//! What the problems share.

mod table;

pub(crate) use table::{Table, joined};
