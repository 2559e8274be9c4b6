//! The engine's one error type.

use crate::Cell;

/// The result of an engine call.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields mean")]
pub enum Error {
    /// The [`Control`](crate::Control) asked for a stop.
    #[error("cancelled")]
    Cancelled,

    /// The system refused a large allocation.
    #[error("not enough memory: {} MiB more would pass the memory limit", bytes.div_ceil(1 << 20))]
    #[non_exhaustive]
    OutOfMemory { bytes: usize },

    /// The input or the result is beyond a documented limit.
    #[error("too many {what}: the limit is {limit}")]
    #[non_exhaustive]
    Limit { what: &'static str, limit: u64 },

    /// A cell is not in the grid.
    #[error("cell {cell} is outside the grid, which has {rows} rows and {cols} columns")]
    #[non_exhaustive]
    CellOutside { cell: Cell, rows: usize, cols: usize },

    /// Two grids that must lie on top of each other differ in `(rows, cols)`.
    #[error("expected {} rows and {} columns, but found {} and {}", expected.0, expected.1, found.0, found.1)]
    #[non_exhaustive]
    ShapeMismatch { expected: (usize, usize), found: (usize, usize) },

    /// The input breaks a rule of the question; the text names the rule.
    #[error("{0}")]
    Invalid(String),
}
