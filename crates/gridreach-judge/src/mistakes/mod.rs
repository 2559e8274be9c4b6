//! The mistakes that several problems share. An id means the same wherever it appears. Where the
//! slip is a setting of the kit, a mistake comes with its models; otherwise its problem adds them.

mod graphs;
mod grids;
mod listing;
mod searches;
pub(crate) mod signs;

pub(crate) use graphs::*;
pub(crate) use grids::*;
pub(crate) use listing::*;
pub(crate) use searches::*;
