//! The grid formats and their names.

use super::text::kind::TextCells;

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
    Ros,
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
        (Self::Ros, &["ros", "yaml", "yml"]),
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

    /// Whether GIS tools keep files beside this format that say where it lies.
    pub(super) fn has_sidecars(self) -> bool {
        matches!(
            self,
            Self::Bmp | Self::EsriAscii | Self::Jpeg | Self::Png | Self::Pnm | Self::Tiff
        )
    }
}
