//! Single-file NIfTI-1 and NIfTI-2. The axes i, j and k are the planes, rows and columns, as in
//! nibabel's array. The file stores i fastest, so reading and writing transpose the volume.

mod header;
mod read;
mod write;

pub use header::has_signature;
pub use read::read;
pub use write::write;
