//! The grid formats, and how to tell them apart.

use super::text::TextCells;
use super::{bmp, esri, hgt, moving_ai};
use crate::Input;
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
    Npy,
    Png,
    Pnm,
    /// Text, with cells of this kind or of the kind that its first rows show.
    Text(Option<TextCells>),
    Tiff,
    Xlsx,
}

/// Formats that people may try, by how their files start.
const UNSUPPORTED: [(&[u8], &str); 10] = [
    (b"GIF8", "a GIF"),
    (b"RIFF", "a WebP or RIFF file"),
    (b"%PDF-", "a PDF"),
    (b"\x89HDF", "an HDF5 or NetCDF file"),
    (b"CDF\x01", "a NetCDF file"),
    (b"CDF\x02", "a NetCDF file"),
    (b"\0\0\0\x0cjP", "a JPEG 2000"),
    (b"\xd0\xcf\x11\xe0", "an old or encrypted Excel workbook"),
    (b"SQLite format", "a GeoPackage or SQLite file"),
    (b"version https://git-lfs", "a Git LFS pointer to the real file"),
];

impl Format {
    /// Each format with its name for `--format`, then its other names and extensions.
    pub const NAMES: &[(Self, &[&str])] = &[
        (Self::Png, &["png"]),
        (Self::Pnm, &["pnm", "pbm", "pgm", "ppm"]),
        (Self::Tiff, &["tiff", "tif", "geotiff"]),
        (Self::Jpeg, &["jpeg", "jpg"]),
        (Self::Bmp, &["bmp"]),
        (Self::Npy, &["npy"]),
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
        if let Some((_, name)) = UNSUPPORTED.iter().find(|(start, _)| bytes.starts_with(start)) {
            return Err(Error::new(format!("this is {name}, which is not read as a grid"))
                .with_help(WAY_OUT));
        }
        let by_words = input.opening().map(|opening| Self::by_first_words(&opening));
        match (by_words, promised) {
            (Some(Some(format)), _) => Ok(format),
            // These extensions are in wide use for plain grids too.
            (Some(None), None | Some(Self::EsriAscii | Self::MovingAi | Self::Text(_))) => {
                Ok(Self::Text(None))
            }
            (_, Some(format)) if !matches!(format, Self::Text(_)) => Ok(format),
            _ if hgt::is_tile_size(bytes.len()) => Ok(Self::Hgt),
            _ => {
                Err(Error::new("this is not text, nor a grid in a known format").with_help(WAY_OUT))
            }
        }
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

const WAY_OUT: &str =
    "grids are read from PNG, PNM, TIFF, JPEG, BMP, .npy, .hgt, .asc, .map, .xlsx and text";
