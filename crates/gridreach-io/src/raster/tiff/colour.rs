//! The photometric interpretations that are not plain numbers.

use super::directory::Directory;
use super::tag;
use crate::raster::palette::Palette;
use crate::raster::store::{SampleType, Store};

/// The field holds all reds, then all greens, then all blues.
pub fn palette(directory: &Directory) -> Option<Palette> {
    let parts = directory.numbers(tag::COLOUR_MAP).ok()?;
    let len = parts.len() / 3;
    (len > 0)
        .then(|| (0..len).map(|at| [0, 1, 2].map(|part| parts[part * len + at] as u16)).collect())
}

/// Inverts unsigned samples, so that `white` and 0 change places.
pub fn invert(store: &mut Store, white: u64) {
    macro_rules! flip {
        ($type:ty) => {
            bytemuck::cast_slice_mut(store.bytes_mut())
                .iter_mut()
                .for_each(|s: &mut $type| *s ^= white as $type)
        };
    }
    match store.sample_type {
        SampleType::U8 => flip!(u8),
        SampleType::U16 => flip!(u16),
        SampleType::U32 => flip!(u32),
        _ => flip!(u64),
    }
}

/// Puts red, green and blue in place of cyan, magenta and yellow, with the black mixed in.
pub fn inks_to_light(store: &mut Store, bands: usize) {
    macro_rules! mix {
        ($type:ty) => {
            for pixel in
                bytemuck::cast_slice_mut::<_, $type>(store.bytes_mut()).chunks_exact_mut(bands)
            {
                let (full, light) = (u32::from(<$type>::MAX), u32::from(!pixel[3]));
                for ink in &mut pixel[..3] {
                    *ink = ((u32::from(!*ink) * light + full / 2) / full) as $type;
                }
            }
        };
    }
    match store.sample_type {
        SampleType::U8 => mix!(u8),
        _ => mix!(u16),
    }
}
