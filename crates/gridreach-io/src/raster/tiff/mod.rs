//! TIFF and GeoTIFF, as GDAL, scanners and microscopes write them.
//!
//! A file is a chain of [`directory`]s. One describes an image whose [`layout`] is a set of chunks,
//! strips or tiles; each is compressed by a [`codec`], perhaps after a [`predictor`].

mod chunks;
mod codec;
mod directory;
mod fax;
mod layout;
mod predictor;
mod tag;
mod write;

pub use write::write;

use super::pixels::{Bands, Pixels};
use super::store::{SampleType, Store};
use super::{Georeference, Raster, ReadOptions};
use crate::input::Bytes;
use directory::Directory;
use gridreach::{Control, Grid, Mask, Selection, Value};
use gridreach_text::{Error, Result, escape};
use layout::Layout;

/// Bits of the subfile type.
const OVERVIEW: u64 = 1;
const TRANSPARENCY_MASK: u64 = 4;

pub fn read(file: Bytes, options: &ReadOptions, control: &Control) -> Result<Raster> {
    let directories = Directory::chain(&file)?;
    let (page, band, page_note) = choose_page(&directories, options.band)?;
    let directory = &directories[page];
    let layout = Layout::of(directory, options)?;
    let (nodata, georeference) = (nodata(directory)?, georeference(directory)?);
    let masked = masked_cells(&directories[page + 1..], &layout, options, control)?;

    // Only the bands that are needed are kept: the value's, then the alpha.
    let chosen = layout.bands.choose(band)?;
    let has_inks = layout.is_cmyk && chosen.is_none();
    let mut kept = chosen.map_or((0..3 + usize::from(has_inks)).collect(), |band| vec![band]);
    let alpha = layout.bands.alpha.map(|_| kept.len());
    kept.extend(layout.bands.alpha);
    let bands = Bands { count: kept.len(), colour: chosen.is_none(), alpha };

    let Layout { rows, cols, sample_type, .. } = layout;
    let mut store = match layout.plain_start(&kept) {
        Some(start) => {
            Store::in_file(file, start, rows * cols * kept.len(), sample_type, layout.endian)?
        }
        None => chunks::decode(&file, &layout, &kept, nodata, control)?,
    };
    if layout.is_half {
        store = store.widen_halves()?;
    }
    if has_inks {
        inks_to_light(&mut store, bands.count);
    }
    let format =
        format!("{}TIFF, {}", if georeference.is_some() { "Geo" } else { "" }, layout.describe());
    let missing_colour = nodata.filter(|_| bands.colour).map(|value| [value; 3]);
    let pixels = Pixels { store, rows, cols, bands, missing_colour };
    let mut raster = pixels.reduce(chosen.map(|_| 0), format, options, control)?;

    raster.description.extend(page_note.into_iter().chain(layout.bands.note(chosen)));
    raster.georeference = georeference;
    let white = layout.white_is_zero.then(|| u64::MAX >> (64 - layout.bits));
    if let Some(white) = white {
        invert(&mut raster.store, white);
    }
    if let Some(nodata) = nodata.filter(|_| !bands.colour) {
        raster.declare_nodata(match (white, nodata) {
            (Some(white), Value::Int(stored)) => Value::Int(stored ^ i128::from(white)),
            _ => nodata,
        });
    }
    masked.into_iter().try_for_each(|cells| raster.add_missing(cells))?;
    Ok(raster)
}

/// The directory to read, the band in it, and a note. Where pages have one band, `band` counts pages.
fn choose_page(
    directories: &[Directory],
    band: Option<usize>,
) -> Result<(usize, Option<usize>, Option<String>)> {
    let is_page =
        |index: &usize| subfile_type(&directories[*index]) & (OVERVIEW | TRANSPARENCY_MASK) == 0;
    let pages: Vec<usize> = (0..directories.len()).filter(is_page).collect();
    let note = |page: usize| Some(format!("page {} of {}", page + 1, pages.len()));
    match pages[..] {
        [] => Ok((0, band, None)),
        [only] => Ok((only, band, None)),
        [first, ..] if directories[first].number_or(tag::SAMPLES_PER_PIXEL, 1)? > 1 => {
            Ok((first, band, note(0)))
        }
        _ => {
            let page = Bands::plain(pages.len()).choose(band)?.unwrap_or(0);
            Ok((pages[page], None, note(page)))
        }
    }
}

fn subfile_type(directory: &Directory) -> u64 {
    directory.number_or(tag::SUBFILE_TYPE, 0).unwrap_or(0) as u64
}

/// The cells that GDAL's mask band, among the directories that follow an image, marks as invalid.
fn masked_cells(
    following: &[Directory],
    image: &Layout,
    options: &ReadOptions,
    control: &Control,
) -> Result<Option<Mask>> {
    let mut parts = following.iter().take_while(|directory| subfile_type(directory) != 0);
    let Some(directory) = parts.find(|directory| subfile_type(directory) == TRANSPARENCY_MASK)
    else {
        return Ok(None);
    };
    let layout = Layout::of(directory, options)?;
    let store = chunks::decode(directory.file, &layout, &[0], None, control)?;
    let grid = Grid::new(store.samples(), image.rows, image.cols)
        .map_err(|_| corrupt("the mask and the image differ in size"))?;
    Ok(Some(grid.select(&Selection::Equal(vec![0.into()]), control)?))
}

fn nodata(directory: &Directory) -> Result<Option<Value>> {
    let text = String::from_utf8_lossy(directory.bytes(tag::NODATA)?);
    match text.trim_matches(['\0', ' ']) {
        "" => Ok(None),
        // Old Windows builds of GDAL spell NaN so.
        text if text.contains("#QNAN") || text.contains("#IND") => Ok(Some(f64::NAN.into())),
        text => text.replace(',', ".").parse().map(Some).map_err(|_| {
            corrupt(format!("the nodata value {} is not a number", escape::quoted(text)))
        }),
    }
}

fn georeference(directory: &Directory) -> Result<Option<Georeference>> {
    let place = Georeference {
        pixel_scale: directory.reals(tag::PIXEL_SCALE)?,
        tie_points: directory.reals(tag::TIE_POINTS)?,
        transformation: directory.reals(tag::TRANSFORMATION)?,
        keys: directory.numbers(tag::GEO_KEYS)?.into_iter().map(|key| key as u16).collect(),
        key_doubles: directory.reals(tag::GEO_DOUBLES)?,
        key_text: directory.bytes(tag::GEO_TEXT)?.to_vec(),
        rational_polynomials: directory.reals(tag::RATIONAL_POLYNOMIALS)?,
    };
    Ok((place != Georeference::default()).then_some(place))
}

/// Turns unsigned samples round, so that `white` and 0 change places.
fn invert(store: &mut Store, white: u64) {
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
fn inks_to_light(store: &mut Store, bands: usize) {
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

fn corrupt(cause: impl std::fmt::Display) -> Error {
    super::corrupt("TIFF", cause)
}

fn unsupported(variant: impl std::fmt::Display) -> Error {
    Error::new(format!("TIFF with {variant} is not supported"))
        .with_help("convert it first, as with: gdal_translate -co COMPRESS=DEFLATE in.tif out.tif")
}
