//! Tells the formats apart.

use super::format::Format;
use super::{bmp, esri, foreign, hgt, moving_ai, nifti};
use crate::input::Input;
use gridreach_text::{Error, Result};

impl Format {
    /// The format that the content shows, or else the one that the extension promises.
    pub(super) fn of(input: &Input) -> Result<Self> {
        let bytes = input.bytes();
        let promised = input.extension().and_then(|extension| Self::named(&extension));
        if bytes.is_empty() {
            return Err(Error::new("the file is empty"));
        }
        // An SRTM tile has no header, so its first bytes could match any signature.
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
