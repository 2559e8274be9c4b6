//! SRTM tiles: big-endian 16-bit heights with no header, placed by the file's name.

use super::errors::corrupt;
use super::georeference::Georeference;
use super::model::Raster;
use super::options::ReadOptions;
use super::store::{Endian, SampleType, Store};
use crate::input::Bytes;
use gridreach_text::Result;
use std::path::Path;

const VOID: i16 = i16::MIN;

/// The rows and columns of the published tiles: of 3 arc-seconds, of 1, and of 1 by 2 near the poles.
const TILES: [(usize, usize); 3] = [(1201, 1201), (3601, 3601), (3601, 1801)];

fn tile_of(bytes: usize) -> Option<(usize, usize)> {
    TILES.into_iter().find(|(rows, cols)| rows * cols * 2 == bytes)
}

/// Whether a file of this length could be a published tile.
pub fn is_tile_size(bytes: usize) -> bool {
    tile_of(bytes).is_some()
}

pub fn read(file: Bytes, name: &str, options: &ReadOptions) -> Result<Raster> {
    let side = (file.len() / 2).isqrt();
    let (rows, cols) = tile_of(file.len()).unwrap_or((side, side));
    if rows * cols * 2 != file.len() {
        let cause =
            format!("{} bytes are no square of 16-bit heights, such as 1201 by 1201", file.len());
        return Err(corrupt("SRTM tile", cause));
    }
    let store = Store::in_file(file, 0, options.cells(rows, cols)?, SampleType::I16, Endian::Big)?;
    let mut raster = Raster::new(store, rows, cols, "SRTM, int16");
    raster.declare_nodata(VOID.into());
    raster.georeference = south_west_corner(name).filter(|_| side > 1).map(|(north, east)| {
        // The centres of the outer cells lie on whole degrees.
        let [high, wide] = [rows, cols].map(|side| 1.0 / (side - 1) as f64);
        Georeference::new([[wide, 0.0, east - wide / 2.0], [0.0, -high, north + 1.0 + high / 2.0]])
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
