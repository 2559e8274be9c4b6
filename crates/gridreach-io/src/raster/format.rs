//! The grid formats, and how to tell them apart.

use crate::{Error, Input, Result};

/// A format that grids are read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are those of the formats")]
pub enum Format {
    Bmp,
    Hgt,
    Jpeg,
    Tiff,
    Npy,
    Png,
    Pnm,
}

impl Format {
    /// Each format with its name for `--format`, then its other names and extensions.
    pub const NAMES: &[(Self, &[&str])] =
        &[(Self::Png, &["png"]), (Self::Pnm, &["pnm", "pbm", "pgm", "ppm"]), (Self::Npy, &["npy"])];

    /// The format with this name or extension.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        Self::NAMES.iter().find(|(_, names)| names.contains(&&*name)).map(|&(format, _)| format)
    }

    pub(super) fn of(input: &Input) -> Result<Self> {
        match input.bytes() {
            [0x89, b'P', b'N', b'G', ..] => Ok(Self::Png),
            [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => Ok(Self::Npy),
            [b'P', b'1'..=b'6', ..] => Ok(Self::Pnm),
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Ok(Self::Tiff),
            [0xff, 0xd8, 0xff, ..] => Ok(Self::Jpeg),
            [b'B', b'M', ..] => Ok(Self::Bmp),
            _ => Err(Error::new("not a grid in a known format")),
        }
    }
}
