//! Reads one volume of a file, with its scaling applied.

use super::header::{Header, UNITS};
use crate::input::Bytes;
use crate::raster::bands::Bands;
use crate::raster::model::{Raster, Scale};
use crate::raster::options::ReadOptions;
use crate::raster::placement::CellSize;
use crate::raster::store::Store;
use crate::raster::strides;
use gridreach::Control;
use gridreach_text::Result;

pub fn read(file: Bytes, options: &ReadOptions, control: &Control) -> Result<Raster> {
    let (Header { sides, sample_type, orientation }, storage) = Header::parse(&file)?;
    let [i, j, k] = [0, 1, 2].map(|axis| sides.get(axis).copied().unwrap_or(1));
    let axes = [(i, 1), (j, i), (k, i.saturating_mul(j))];
    let axes = &axes[..if orientation.is_flat { 2 } else { 3 }];
    let shape = strides::shape(axes);
    let cells = options.cells_of(shape)?;
    // Time points and channels follow each other as whole volumes.
    let count = sides.iter().skip(3).fold(1usize, |count, &side| count.saturating_mul(side.max(1)));
    let bands = Bands::plain(count);
    let band = bands.choose(options.band)?.unwrap_or(0);

    let all = cells.saturating_mul(count);
    let stored = Store::in_file(file, storage.start, all, sample_type, storage.endian)?;
    let from = &stored.bytes()[band * cells * sample_type.size()..];
    let store = strides::gather(from, sample_type, axes, control)?;
    drop(stored);

    let mut raster = Raster::with_shape(store, shape, format!("NIfTI, {}", sample_type.name()));
    raster.description.extend(bands.describe(Some(band)));
    raster.notes.extend(bands.left_out(options.band, "volume"));
    // A slope of 0 or NaN says that there is no scaling.
    if storage.slope.is_normal()
        && let Some(scale) = Scale::new(Some(storage.slope), Some(storage.intercept))
    {
        raster.apply(scale, control)?;
    }
    let [i, j, k] = orientation.voxel_sizes().map(|size| match orientation.is_wide {
        true => size,
        // The shortest decimal of a float32 is the size that was meant: 0.7, not 0.699999988.
        false => (size as f32).to_string().parse().unwrap_or(size),
    });
    let unit = UNITS.get(usize::from(orientation.unit).wrapping_sub(1)).map(|&unit| unit.into());
    let sizes = if orientation.is_flat { [1.0, i, j] } else { [i, j, k] };
    raster.cell_size = Some(CellSize { sizes, unit });
    raster.orientation = Some(orientation);
    Ok(raster)
}
