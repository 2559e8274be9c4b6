//! TIFF, GeoTIFF and stacks, as GDAL, scanners and microscopes write them.
//!
//! A file is a chain of [`directory`]s, which give its [`pages`]. The first has a [`description`]
//! that orders them into a [`stack`]. A page's [`layout`] is a set of [`chunks`], strips or tiles;
//! each is compressed by a [`codec`], perhaps after a [`predictor`].

mod chunks;
mod codec;
mod colour;
mod description;
mod directory;
mod errors;
mod fax;
mod fields;
mod gdal;
mod imagej;
mod layout;
mod ome;
mod pages;
mod predictor;
mod read;
mod samples;
mod stack;
mod tag;
mod tifffile;
mod write;

pub mod exif;

pub use read::read;
pub use write::write;
