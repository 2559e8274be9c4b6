//! Reads the chosen pages into one tall grid, and then interprets their samples.

use super::description::Writer;
use super::directory::Directory;
use super::errors::corrupt;
use super::layout::Layout;
use super::pages::Pages;
use super::stack::Stack;
use super::{chunks, colour, exif, gdal};
use crate::input::Bytes;
use crate::raster::bands::Bands;
use crate::raster::model::{Raster, Scale};
use crate::raster::options::ReadOptions;
use crate::raster::pixels::Pixels;
use crate::raster::store::Store;
use crate::raster::{palette, strides};
use gridreach::{Control, Grid, Mask, Selection, Shape, Value};
use gridreach_text::{Error, Hint, Result};

pub fn read(file: Bytes, options: &ReadOptions, control: &Control) -> Result<Raster> {
    let pages = Pages::of(&file, options)?;
    let Stack { pages: chosen_pages, band, words, mut notes } = Stack::of(&pages, options)?;
    let layouts = layouts(&pages, &chosen_pages, options)?;
    let (layout, directory) = (&layouts[0], pages.directory(chosen_pages[0]));
    let (writer, cell_size) = (pages.description.writer, pages.description.cell_size.clone());

    // GDAL keeps a volume as the bands of one page, and so does tifffile with 3 or 4 planes.
    let is_stack_of_bands = layouts.len() == 1
        && layout.bands.count > 1
        && (!layout.bands.colour || layout.is_planar && writer == Writer::Tifffile);
    let bands_are_planes = is_stack_of_bands && options.volume && band.is_none();
    let planes = if bands_are_planes { layout.bands.count } else { layouts.len() };
    let (rows, cols) = (layout.rows, layout.cols);
    let shape =
        if options.volume { Shape::volume(planes, rows, cols) } else { Shape::grid(rows, cols) };
    options.cells_of(shape)?;

    let chosen = layout.bands.choose(band)?.or(bands_are_planes.then_some(0));
    let (kept, bands) = match bands_are_planes {
        true => ((0..planes).collect(), Bands::plain(1)),
        false => kept_bands(layout, chosen),
    };
    let nodata = gdal::nodata(directory).unwrap_or_else(|note| {
        notes.push(note);
        None
    });
    let georeference = gdal::georeference(directory)?;
    let height_scale = georeference.as_ref().and_then(|place| place.height_scale());
    let scale = chosen.and_then(|band| gdal::scale(directory, band)).or(pages.description.scale);
    let scale = scale.or(height_scale.and_then(|[by, plus]| Scale::new(Some(by), Some(plus))));
    // GDAL leaves the colour model grey when a palette is added after the cells, and still reads it.
    let may_have_palette = layout.is_palette || layout.bands.count == 1;
    let palette = may_have_palette.then(|| colour::palette(directory)).flatten();
    let mask = pages.mask(chosen_pages[0]).filter(|_| planes == 1);
    let masked = mask.map(|mask| masked_cells(mask, layout, options, control)).transpose()?;
    notes.extend(exif::note_of(directory));
    if is_stack_of_bands && layout.bands.colour && !options.volume && band.is_none() {
        let note = format!("the {} planes were taken as colours; ", layout.bands.count);
        notes.push(Hint::from(note).switch("volume").text(" reads them as a stack"));
    } else if !bands_are_planes && !layout.is_cmyk {
        notes.extend(layout.bands.left_out(band, "band"));
    }

    let mut store = match Layout::plain_start(&layouts, &kept) {
        Some(start) => {
            let len = layouts.len() * rows * cols * kept.len();
            Store::in_file(file, start, len, layout.sample_type, layout.endian)?
        }
        None => chunks::decode(&file, &layouts, &kept, nodata, control)?,
    };
    if bands_are_planes {
        let axes = [(planes, 1), (rows, cols * planes), (cols, planes)];
        store = strides::gather(store.bytes(), store.sample_type, &axes, control)?;
    }
    if layout.is_half {
        store = store.widen_halves()?;
    }
    if layout.is_cmyk && chosen.is_none() {
        colour::inks_to_light(&mut store, bands.count);
    }
    let missing_colour = nodata.filter(|_| bands.colour).map(|value| [value; 3]);
    let pixels = Pixels { store, rows: shape.stacked_rows(), cols, bands, missing_colour };
    let format = format!("{}, {}", name(writer, georeference.is_some()), layout.describe());
    let mut raster = pixels.reduce(chosen.map(|_| 0), format, options, control)?;

    // In microscopy and GIS files the samples are measurements. "White is zero" is then only a
    // display setting, and must not change them.
    let is_measured = matches!(writer, Writer::ImageJ | Writer::Ome);
    let is_measured = is_measured || georeference.is_some() && layout.bits > 1;
    let mut nodata = nodata.filter(|_| !bands.colour);
    if layout.white_is_zero && !is_measured {
        nodata = make_black_zero(&mut raster, layout.bits, writer, nodata);
    }
    raster.description.extend(words);
    raster.description.extend(layout.bands.describe(chosen).filter(|_| !bands_are_planes));
    nodata.into_iter().for_each(|nodata| raster.declare_nodata(nodata));
    masked.into_iter().try_for_each(|cells| raster.add_missing(cells))?;
    if let Some(palette) = palette.as_ref().filter(|_| !is_measured) {
        notes.extend(palette::note(palette, &raster.store.samples()));
    }
    notes.append(&mut raster.notes);
    Ok(Raster { shape, georeference, cell_size, scale, palette, notes, ..raster })
}

/// The layouts of these pages, which must be alike.
fn layouts(pages: &Pages, chosen: &[usize], options: &ReadOptions) -> Result<Vec<Layout>> {
    let mut layouts = vec![pages.layout(chosen[0], options)?];
    options.cells_of(Shape::volume(chosen.len(), layouts[0].rows, layouts[0].cols))?;
    for &page in &chosen[1..] {
        let layout = pages.layout(page, options)?;
        if !layout.is_like(&layouts[0]) {
            let [first, other] = [&layouts[0], &layout].map(|it| {
                format!("{} × {} × {} {}", it.rows, it.cols, it.bands.count, it.describe())
            });
            let (first_page, page) = (chosen[0] + 1, page + 1);
            return Err(Error::new(format!(
                "the pages are no stack: page {first_page} is {first}, but page {page} is {other}"
            ))
            .with_help(Hint::from("leave out ").switch("volume").text(" to read one page")));
        }
        layouts.push(layout);
    }
    Ok(layouts)
}

/// The bands to decode, which are those of the value and then the alpha, and a description of them.
fn kept_bands(layout: &Layout, chosen: Option<usize>) -> (Vec<usize>, Bands) {
    let mut kept = chosen.map_or((0..3 + usize::from(layout.is_cmyk)).collect(), |band| vec![band]);
    let alpha = layout.bands.alpha.filter(|&alpha| Some(alpha) != chosen);
    kept.extend(alpha);
    let alpha = alpha.map(|_| kept.len() - 1);
    let bands = Bands { count: kept.len(), colour: chosen.is_none(), alpha };
    (kept, bands)
}

fn name(writer: Writer, is_placed: bool) -> &'static str {
    match writer {
        _ if is_placed => "GeoTIFF",
        Writer::ImageJ => "ImageJ TIFF",
        Writer::Ome => "OME-TIFF",
        Writer::Tifffile | Writer::Unknown => "TIFF",
    }
}

/// Inverts the samples of an image that stores white as 0, and returns the new nodata value.
fn make_black_zero(
    raster: &mut Raster,
    bits: usize,
    writer: Writer,
    nodata: Option<Value>,
) -> Option<Value> {
    let white = u64::MAX >> (64 - bits);
    colour::invert(&mut raster.store, white);
    raster.description.push("black = 0".into());
    // Inverting a scanned page needs no note. tifffile marks every boolean array this way, though,
    // so there the user may not expect it.
    if bits > 1 || writer == Writer::Tifffile {
        raster.notes.push(Hint::from(format!(
            "the file says that 0 is white, so each cell is {white} minus its stored value, as a viewer shows it"
        )));
    }
    nodata.map(|nodata| match nodata {
        Value::Int(stored) => Value::Int(stored ^ i128::from(white)),
        _ => nodata,
    })
}

/// The cells that GDAL's mask band marks as invalid.
fn masked_cells(
    mask: &Directory,
    image: &Layout,
    options: &ReadOptions,
    control: &Control,
) -> Result<Mask> {
    let store = chunks::decode(mask.file, &[Layout::of(mask, options)?], &[0], None, control)?;
    let grid = Grid::new(store.samples(), image.rows, image.cols)
        .map_err(|_| corrupt("the mask and the image differ in size"))?;
    Ok(grid.select(&Selection::Equal(vec![0.into()]), control)?)
}
