//! What the kernels are built from: memory, threads, vectors, sorting and union-find.

pub(crate) mod bits;
mod control;
pub(crate) mod memory;
pub(crate) mod parallel;
pub(crate) mod pool;
pub(crate) mod radix;
pub(crate) mod random;
pub(crate) mod rings;
pub(crate) mod simd;
pub(crate) mod stream;
pub(crate) mod union_find;

pub use control::{Control, Progress};
pub use simd::InstructionSet;
