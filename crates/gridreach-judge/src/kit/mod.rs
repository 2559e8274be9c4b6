//! What the problems share: small tables, shapes and graphs to generate, and one search with the
//! usual slips as settings.

mod edits;
mod flood;
mod forest;
mod network;
mod search;
mod shapes;
mod table;
mod walk;

pub(crate) mod graphs;

pub(crate) use edits::{edit, spans, without};
pub(crate) use flood::Flood;
pub(crate) use forest::Forest;
pub(crate) use network::{Network, Stored};
pub(crate) use search::{Order, Search};
pub(crate) use shapes::{Sides, checkerboard, near_ends, pick, shape, shuffled, snake};
pub(crate) use table::{Table, joined, line, numbers, unfold};
pub(crate) use walk::{Scan, Walk, permuted};
