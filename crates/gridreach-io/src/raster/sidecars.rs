//! The small files that GIS tools keep beside an image: GDAL's `.aux.xml`, a world file and a
//! `.prj`. As in GDAL, the first overrules the image, and the others fill in what it lacks.

use super::georeference::{Affine, Georeference};
use super::model::{Raster, Scale};
use super::xml::{self, Element};
use crate::input::Input;
use gridreach_text::Hint;
use std::path::{Path, PathBuf};

/// Adds what the files beside `name` say about its `band`, from 1.
pub fn apply(raster: &mut Raster, name: &str, band: usize) {
    let image = Path::new(name.strip_suffix(".gz").unwrap_or(name));
    let Some(extension) = image.extension().map(|it| it.to_string_lossy().to_lowercase()) else {
        return;
    };
    let ends = [extension.chars().next(), extension.chars().last()];
    let short_world = ends.into_iter().flatten().chain(['w']).collect();
    let beside = |extensions: &[String]| {
        let spellings = extensions.iter().flat_map(|it| [it.clone(), it.to_uppercase()]);
        spellings.map(|it| image.with_extension(it)).find(|path| path.is_file())
    };
    let after = |suffix| Some(PathBuf::from(format!("{name}.{suffix}"))).filter(|it| it.is_file());

    if raster.georeference.as_ref().is_none_or(|place| place.is_nowhere()) {
        let world = beside(&[short_world, format!("{extension}w"), "wld".into()]);
        take(raster, world, "is not a world file of six numbers", |raster, text| {
            raster.place(world_file(text)?);
            Some(())
        });
    }
    take(raster, after("aux.xml"), "is not well-formed XML", |raster, text| {
        auxiliary(raster, &xml::elements(text)?, band);
        Some(())
    });
    if raster.georeference.as_ref().is_some_and(|place| !place.has_system()) {
        let fault = "is not well-known text, so results get no coordinate system";
        take(raster, beside(&["prj".into()]), fault, Raster::set_system);
    }
    take(raster, after("msk"), "is a mask, so the cells that it hides are not missing", |_, _| {
        None
    });
}

/// Reads one file with `read`, or leaves a note on why it was not.
fn take(
    raster: &mut Raster,
    path: Option<PathBuf>,
    fault: &str,
    read: impl FnOnce(&mut Raster, &str) -> Option<()>,
) {
    let Some(path) = path else { return };
    let name = path.file_name().unwrap_or_default().display();
    match Input::open(&path).ok().and_then(|input| read(raster, &input.text().ok()?)) {
        Some(()) => raster.description.push(format!("with {name}")),
        None => raster.notes.push(Hint::from(format!("{name} was not read: it {fault}"))),
    }
}

fn six_numbers<'a>(fields: impl Iterator<Item = &'a str>) -> Option<[f64; 6]> {
    let number =
        |field: &str| field.trim().replace(',', ".").parse().ok().filter(|n: &f64| n.is_finite());
    fields.take(6).map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// A world file gives the centre of the first cell, not its corner.
fn world_file(text: &str) -> Option<Affine> {
    let [x_per_col, y_per_col, x_per_row, y_per_row, x, y] = six_numbers(text.split_whitespace())?;
    let steps = [[x_per_col, x_per_row, x], [y_per_col, y_per_row, y]];
    Some(steps.map(|[per_col, per_row, at]| [per_col, per_row, at - (per_col + per_row) / 2.0]))
}

fn auxiliary(raster: &mut Raster, elements: &[Element], band: usize) {
    fn text<'a>(elements: &'a [Element], depth: usize, name: &str) -> Option<&'a str> {
        elements.iter().find(|it| it.depth == depth && it.name == name).map(|it| it.text.trim())
    }
    let transform = text(elements, 1, "GeoTransform").and_then(|it| six_numbers(it.split(',')));
    if let Some([x, x_per_col, x_per_row, y, y_per_col, y_per_row]) = transform {
        raster.place([[x_per_col, x_per_row, x], [y_per_col, y_per_row, y]]);
    }
    if let Some(system) = text(elements, 1, "SRS") {
        raster.set_system(system);
    }
    let is_band = |it: &Element| it.name == "PAMRasterBand" && it.number("band") == Some(band);
    let Some((_, inner)) = xml::find(elements, is_band).filter(|_| !raster.is_luma) else { return };
    if let Some(nodata) = text(inner, 2, "NoDataValue").and_then(|it| it.parse::<f64>().ok()) {
        raster.nodata.clear();
        raster.description.retain(|part| !part.starts_with("nodata "));
        raster.declare_nodata(nodata.to_string().parse().unwrap_or(nodata.into()));
    }
    let number = |name| text(inner, 2, name)?.parse().ok();
    raster.scale = Scale::new(number("Scale"), number("Offset")).or(raster.scale);
}

impl Raster {
    fn place(&mut self, affine: Affine) {
        let earlier = self.georeference.take().unwrap_or_default();
        self.georeference = Some(Georeference::new(affine).in_system_of(earlier));
    }

    fn set_system(&mut self, text: &str) -> Option<()> {
        let place = self.georeference.clone().filter(|_| text.contains('['))?;
        self.georeference = Some(place.with_well_known_text(text));
        Some(())
    }
}
