//! ImageJ's description: lines of `key=value`. Channels run fastest, then slices, then frames.

use super::description::{Axis, Description, Writer};
use crate::raster::model::Scale;
use crate::raster::placement::CellSize;

/// `resolution` is the pixels per unit down and across, where the directory gives them.
pub fn parse(text: &str, resolution: [Option<f64>; 2]) -> Option<Description> {
    if !text.starts_with("ImageJ=") && !text.starts_with("SCIFIO=") {
        return None;
    }
    let value = |key: &str| {
        text.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('=')).map(str::trim)
    };
    let count = |key| value(key)?.parse().ok().filter(|&count: &usize| count > 0);
    let real = |key| value(key)?.parse::<f64>().ok();
    let (channels, frames) = (count("channels").unwrap_or(1), count("frames").unwrap_or(1));
    let slices =
        count("slices").unwrap_or((count("images").unwrap_or(1) / channels / frames).max(1));

    let unit = value("unit").filter(|unit| !unit.is_empty() && !unit.starts_with("pixel"));
    let cell_size = (unit.is_some() || real("spacing").is_some()).then(|| {
        let [row, col] = resolution.map(|pixels| pixels.map_or(1.0, f64::recip));
        let plane = real("spacing").map_or(1.0, f64::abs);
        CellSize::in_units([(plane, value("zunit")), (row, value("yunit")), (col, unit)])
    });
    // Function 0 is a straight line. It is also how ImageJ stores signed 16-bit samples.
    let scale = Scale::new(real("c1"), real("c0")).filter(|_| value("cf") == Some("0"));
    let mut description = Description {
        writer: Writer::ImageJ,
        axes: vec![(Axis::Channel, channels), (Axis::Depth, slices), (Axis::Time, frames)],
        cell_size,
        scale,
        ..Description::default()
    };
    if unit.is_some() && real("spacing").is_none() {
        description.note_missing_thickness();
    }
    Some(description)
}

/// The description of `planes` slices. The resolution fields give the other two sizes.
pub fn describe(planes: usize, cell_size: Option<&CellSize>) -> String {
    let mut text = format!("ImageJ=1.11a\nimages={planes}\nslices={planes}\n");
    if let Some(CellSize { sizes, unit }) = cell_size {
        // The field is ASCII, and a line break would start another key.
        let plain = |unit: &String| {
            let spelt = unit.replace("µm", "micron").replace('Å', "\\u00C5");
            spelt.replace(|c: char| !c.is_ascii_graphic(), "_")
        };
        text.extend(unit.iter().map(|unit| format!("unit={}\n", plain(unit))));
        text += &format!("spacing={}\n", sizes[0]);
    }
    text
}
