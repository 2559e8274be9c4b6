//! SRTM tiles: a square of big-endian 16-bit heights with no header, placed by the file's name.

use super::store::{Endian, SampleType, Store};
use super::{Georeference, Raster, ReadOptions, corrupt};
use crate::input::Bytes;
use gridreach_text::Result;
use std::path::Path;

const VOID: i16 = i16::MIN;

/// The sides of the published tiles, of 3 and 1 arc-seconds.
const SIDES: [usize; 2] = [1201, 3601];

/// Whether a file of this length could be a published tile.
pub fn is_tile_size(bytes: usize) -> bool {
    SIDES.iter().any(|side| side * side * 2 == bytes)
}

pub fn read(file: Bytes, name: &str, options: &ReadOptions) -> Result<Raster> {
    let side = (file.len() / 2).isqrt();
    if side * side * 2 != file.len() {
        let cause =
            format!("{} bytes are no square of 16-bit heights, such as 1201 by 1201", file.len());
        return Err(corrupt("SRTM tile", cause));
    }
    let store = Store::in_file(file, 0, options.cells(side, side)?, SampleType::I16, Endian::Big)?;
    let mut raster = Raster::new(store, side, side, "SRTM, int16");
    raster.declare_nodata(VOID.into());
    raster.georeference = south_west_corner(name).filter(|_| side > 1).map(|(north, east)| {
        // The centres of the outer cells lie on whole degrees.
        let step = 1.0 / (side - 1) as f64;
        Georeference::new([[step, 0.0, east - step / 2.0], [0.0, -step, north + 1.0 + step / 2.0]])
            .in_wgs_84()
    });
    Ok(raster)
}

/// The latitude and longitude in a name such as `N22W160.hgt`.
fn south_west_corner(path: &str) -> Option<(f64, f64)> {
    let name = Path::new(path).file_name()?.to_str()?.to_ascii_uppercase();
    let degrees = |text: &str, positive: char, negative: char| {
        let number = f64::from(text.strip_prefix([positive, negative])?.parse::<u8>().ok()?);
        Some(if text.starts_with(negative) { -number } else { number })
    };
    degrees(name.get(..3)?, 'N', 'S').zip(degrees(name.get(3..7)?, 'E', 'W'))
}
