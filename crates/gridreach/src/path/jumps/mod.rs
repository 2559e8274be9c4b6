//! Jump point search (Harabor and Grastien, 2011 and 2014), with the jumps remembered.
//!
//! Of all equally short paths it follows only those that take their diagonal steps first, or at
//! connectivity 4 their vertical ones. Such a path can turn anew only where it has just passed the
//! end of a wall: at a *jump point*. [`sweep`] finds the jump points that follow another by scanning
//! bits. They do not depend on the query, so [`graph`] keeps them for the next [`search`], and
//! [`areas`] knows which of them an edit may have changed.

mod areas;
mod graph;
mod search;
mod sweep;

pub(super) use search::Search;
