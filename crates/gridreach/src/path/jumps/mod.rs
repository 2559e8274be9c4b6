//! Jump point search (Harabor and Grastien, 2011 and 2014), with the jumps remembered.
//!
//! Of all equally short paths, it follows only those that take their diagonal steps first, or at
//! connectivity 4 their vertical ones. Such a path only needs a new direction where it has just
//! passed the end of a wall, at a *jump point*. [`sweep`] scans the map's bits for the jump points
//! that can follow a given one. These do not depend on the query, so [`graph`] keeps them for the
//! next [`search`], and [`areas`] finds the ones that an edit may have changed.

mod areas;
mod graph;
mod search;
mod sweep;

pub(super) use search::Search;
