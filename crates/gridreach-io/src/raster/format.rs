//! The grid formats, and how to tell them apart.

use super::text::TextCells;
use super::{bmp, esri, foreign, hgt, moving_ai, nifti};
use crate::input::Input;
use gridreach_text::{Error, Result};

/// A format that grids are read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are those of the formats")]
pub enum Format {
    Bmp,
    EsriAscii,
    Hgt,
    Jpeg,
    MovingAi,
    Nifti,
    Npy,
    Png,
    Pnm,
    /// Text, with cells of this kind or of the kind that its first rows show.
    Text(Option<TextCells>),
    Tiff,
    Xlsx,
}

impl Format {
    /// Each format with its name for `--format`, then its other names and extensions.
    pub const NAMES: &[(Self, &[&str])] = &[
        (Self::Png, &["png"]),
        (Self::Pnm, &["pnm", "pbm", "pgm", "ppm"]),
        (Self::Tiff, &["tiff", "tif", "geotiff"]),
        (Self::Jpeg, &["jpeg", "jpg"]),
        (Self::Bmp, &["bmp"]),
        (Self::Npy, &["npy"]),
        (Self::Nifti, &["nifti", "nii"]),
        (Self::Hgt, &["hgt"]),
        (Self::EsriAscii, &["asc", "esri"]),
        (Self::MovingAi, &["map"]),
        (Self::Xlsx, &["xlsx"]),
        (Self::Text(None), &["text", "txt", "csv", "tsv"]),
        (Self::Text(Some(TextCells::Numbers)), &["numbers"]),
        (Self::Text(Some(TextCells::Digits)), &["digits"]),
        (Self::Text(Some(TextCells::Characters)), &["characters", "chars"]),
    ];

    /// The format with this name or extension.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        Self::NAMES.iter().find(|(_, names)| names.contains(&&*name)).map(|&(format, _)| format)
    }

    /// The format that the content shows, or else the one that the extension promises.
    pub(super) fn of(input: &Input) -> Result<Self> {
        let bytes = input.bytes();
        let promised = input.extension().and_then(|extension| Self::named(&extension));
        if bytes.is_empty() {
            return Err(Error::new("the file is empty"));
        }
        // Heights have no header, so they can start like anything.
        if promised == Some(Self::Hgt) && hgt::is_tile_size(bytes.len()) {
            return Ok(Self::Hgt);
        }
        if let Some(format) = Self::by_signature(bytes) {
            return Ok(format);
        }
        if let Some(refusal) = foreign::by_signature(bytes) {
            return Err(refusal);
        }
        let by_words = input.opening().map(|opening| Self::by_first_words(&opening));
        match (by_words, promised) {
            (Some(Some(format)), _) => Ok(format),
            // These extensions are in wide use for plain grids too.
            (Some(None), None | Some(Self::EsriAscii | Self::MovingAi | Self::Text(_))) => {
                Ok(Self::Text(None))
            }
            (_, Some(format)) if !matches!(format, Self::Text(_)) => Ok(format),
            _ => match input.extension().and_then(|extension| foreign::by_extension(&extension)) {
                None if hgt::is_tile_size(bytes.len()) => Ok(Self::Hgt),
                refusal => Err(refusal.unwrap_or_else(foreign::unknown)),
            },
        }
    }

    /// Whether GIS tools keep files beside this format that say where it lies.
    pub(super) fn has_sidecars(self) -> bool {
        matches!(
            self,
            Self::Bmp | Self::EsriAscii | Self::Jpeg | Self::Png | Self::Pnm | Self::Tiff
        )
    }

    /// The binary format that `bytes` start like.
    pub(crate) fn by_signature(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => Some(Self::Npy),
            [b'P', b'1'..=b'6', b' ' | b'\t' | b'\n' | b'\r' | b'#', ..] => Some(Self::Pnm),
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Some(Self::Tiff),
            [0xff, 0xd8, 0xff, ..] => Some(Self::Jpeg),
            [b'P', b'K', 3, 4, ..] => Some(Self::Xlsx),
            [b'B', b'M', ..] if bmp::has_known_header(bytes) => Some(Self::Bmp),
            _ if nifti::has_signature(bytes) => Some(Self::Nifti),
            _ => None,
        }
    }

    fn by_first_words(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace().skip_while(|word| word.starts_with("```"));
        match (words.next()?, words.next()?) {
            (first, _) if esri::is_keyword(first) => Some(Self::EsriAscii),
            (first, second) if moving_ai::is_opened_by(first, second) => Some(Self::MovingAi),
            _ => None,
        }
    }
}
