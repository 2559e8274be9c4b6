//! The orientation field of a TIFF, which JPEG and PNG files carry in their Exif data too.

use super::directory::Directory;
use super::tag;
use gridreach_text::Hint;

/// A note if the TIFF structure in `bytes` asks a viewer to turn or mirror the image.
pub fn orientation_note(bytes: &[u8]) -> Option<Hint> {
    note_of(&Directory::first(bytes).ok()?)
}

pub(super) fn note_of(directory: &Directory) -> Option<Hint> {
    let change = match directory.number_or(tag::ORIENTATION, 1).ok()? {
        2 => "mirrored left to right",
        3 => "turned upside down",
        4 => "mirrored top to bottom",
        5 | 7 => "mirrored along a diagonal",
        6 => "turned clockwise",
        8 => "turned anticlockwise",
        _ => return None,
    };
    Some(
        format!("the file's orientation was not applied: a viewer shows these cells {change}")
            .into(),
    )
}
