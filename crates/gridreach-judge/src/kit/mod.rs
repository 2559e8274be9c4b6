//! What the problems share: small tables, shapes to generate, ways to shrink, a plain flood fill,
//! and the mistakes that recur.

mod edits;
mod flood;
mod shapes;
mod table;

pub(crate) mod common;

pub(crate) use edits::{Edit, edit, spans, without};
pub(crate) use flood::{Flood, Order, Walk, Wrap};
pub(crate) use shapes::{Sides, checkerboard, near_ends, pick, shape, shuffled, snake};
pub(crate) use table::{Table, joined, unfold};
