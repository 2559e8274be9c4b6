//! OME-XML, which gives the order of the axes, and may give the page of each image.

use super::description::{Axis, Description, Run, Writer};
use crate::raster::placement::CellSize;
use crate::raster::xml::{self, Element};

pub fn parse(text: &str) -> Option<Description> {
    let elements = text.trim_start().starts_with('<').then(|| xml::elements(text))??;
    let root = elements.first().filter(|root| root.name == "OME")?;
    let Some((pixels, inner)) = xml::find(&elements, |element| element.name == "Pixels") else {
        let note = "the OME metadata is in a companion file, so every page was taken as a plane";
        let notes = vec![note.into()];
        return Some(Description { writer: Writer::Ome, notes, ..Description::default() });
    };
    let named = |name: &'static str| inner.iter().filter(move |element| element.name == name);
    let size = |letter| pixels.number::<usize>(&format!("Size{letter}")).unwrap_or(1);
    // The samples of a pixel count as channels, but share a page.
    let samples = named("Channel").find_map(|channel| channel.number::<usize>("SamplesPerPixel"));
    let axis = |letter| match letter {
        'Z' => Some((Axis::Depth, size('Z').max(1))),
        'C' => Some((Axis::Channel, (size('C') / samples.unwrap_or(1).max(1)).max(1))),
        'T' => Some((Axis::Time, size('T').max(1))),
        _ => None,
    };
    let mut description = Description {
        writer: Writer::Ome,
        axes: pixels.attribute("DimensionOrder")?.chars().filter_map(axis).collect(),
        is_scattered: named("UUID")
            .any(|file| root.attribute("UUID").is_some_and(|own| own != file.text.trim())),
        ..Description::default()
    };
    description.runs = named("TiffData").map(|data| run(data, &description)).collect();
    description.runs.sort_by_key(|run| run.first_image);

    let sizes = ['Z', 'Y', 'X'].map(|letter| {
        let unit = pixels.attribute(&format!("PhysicalSize{letter}Unit")).unwrap_or("µm");
        pixels.number::<f64>(&format!("PhysicalSize{letter}")).map(|size| (size, Some(unit)))
    });
    if sizes.iter().any(Option::is_some) {
        description.cell_size =
            Some(CellSize::in_units(sizes.map(|size| size.unwrap_or((1.0, None)))));
        if sizes[0].is_none() {
            description.note_missing_thickness();
        }
    }
    Some(description)
}

fn run(data: &Element, description: &Description) -> Run {
    let firsts = [("FirstZ", Axis::Depth), ("FirstC", Axis::Channel), ("FirstT", Axis::Time)];
    let offset = |(key, axis)| {
        data.number::<usize>(key).unwrap_or(0).saturating_mul(description.along(axis).1)
    };
    let page = data.number("IFD");
    Run {
        first_image: firsts.map(offset).into_iter().fold(0, usize::saturating_add),
        first_page: page.unwrap_or(0),
        len: data.number("PlaneCount").unwrap_or(if page.is_some() { 1 } else { usize::MAX }),
    }
}
