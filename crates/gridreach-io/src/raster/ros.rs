//! ROS maps: an image whose shades a YAML file sorts into free, occupied and unknown cells.
//!
//! A cell's value is a cost, so that a map serves every question as it is: 1 where it is free, and 1
//! more for each per cent of occupancy. Occupied and unknown cells are missing, and hold 0.

use super::georeference::Georeference;
use super::model::Raster;
use super::options::ReadOptions;
use super::placement::CellSize;
use crate::input::Input;
use crate::ros_yaml::MapFile;
use gridreach::internal::with_capacity;
use gridreach::{Cell, Control, Samples};
use gridreach_text::{Error, Result, escape};
use std::path::Path;

const CLOSED: u8 = 0;

/// The occupancy of an occupied cell, in per cent.
const OCCUPIED: u8 = 100;

#[derive(Clone, Copy)]
enum Mode {
    /// Between the thresholds a cell is unknown.
    Trinary,
    /// Between the thresholds a cell is partly occupied.
    Scale,
    /// The shade, of 255, is the occupancy.
    Raw,
}

struct Shades {
    mode: Mode,
    negate: bool,
    free_below: f64,
    occupied_above: f64,
}

impl Shades {
    fn of(file: &MapFile) -> Result<Self> {
        let refuse = |key: &str, choices: &str, found: &str| {
            Err(Error::new(format!("`{key}` must be {choices}, not {}", escape::quoted(found))))
        };
        let word = |key| file.word(key).map(str::to_ascii_lowercase);
        let mode = match word("mode").as_deref() {
            None | Some("trinary") => Mode::Trinary,
            Some("scale") => Mode::Scale,
            Some("raw") => Mode::Raw,
            Some(other) => return refuse("mode", "trinary, scale or raw", other),
        };
        let negate = match word("negate").as_deref() {
            None | Some("0" | "false" | "no" | "off") => false,
            Some("1" | "true" | "yes" | "on") => true,
            Some(other) => return refuse("negate", "0 or 1", other),
        };
        let ([free_below], [occupied_above]) =
            (file.numbers("free_thresh")?, file.numbers("occupied_thresh")?);
        if !(0.0 <= free_below && free_below <= occupied_above && occupied_above <= 1.0) {
            return Err(Error::new(format!(
                "`free_thresh` is {free_below} and `occupied_thresh` is {occupied_above}, but they must rise from 0 to 1"
            )));
        }
        Ok(Self { mode, negate, free_below, occupied_above })
    }

    /// The occupancy in per cent, unless it is unknown, of a `shade` from 0 for black to 1 for white.
    fn occupancy(&self, shade: f64) -> Option<u8> {
        let share = if self.negate { shade } else { 1.0 - shade };
        match self.mode {
            Mode::Raw => Some((shade * 255.0).round() as u8).filter(|&percent| percent <= OCCUPIED),
            _ if share > self.occupied_above => Some(OCCUPIED),
            _ if share < self.free_below => Some(0),
            Mode::Trinary => None,
            Mode::Scale => {
                let between = (share - self.free_below) / (self.occupied_above - self.free_below);
                Some((between * 100.0).round_ties_even() as u8)
            }
        }
    }
}

/// `read_image` decodes the image that the file names.
pub fn read(
    input: &Input,
    options: &ReadOptions,
    control: &Control,
    read_image: impl FnOnce(Input, &ReadOptions) -> Result<Raster>,
) -> Result<Raster> {
    let file = MapFile::parse(&input.text()?)?;
    let path = file.image(Path::new(input.name()))?;
    let (shades, [size], [x, y, yaw]) =
        (Shades::of(&file)?, file.numbers("resolution")?, file.numbers("origin")?);
    if !(1e-15..=1e15).contains(&size) {
        return Err(Error::new(format!("`resolution` must be a length above 0, not {size}")));
    }
    if !path.is_file() {
        return Err(Error::new(format!("the map's image, {}, is not there", path.display()))
            .with_help("`image` names it, from the folder of the YAML file"));
    }
    let options =
        ReadOptions { max_cells: options.max_cells, keep_colours: true, ..Default::default() };
    let image =
        read_image(Input::open(&path)?, &options).map_err(|error| error.in_file(path.display()))?;
    let (cells, [occupied, unknown]) =
        costs(&image, &shades, control).map_err(|e| e.in_file(path.display()))?;

    let (rows, cols) = (image.rows(), image.cols());
    let name = path.file_name().unwrap_or_default().display();
    let mut raster = Raster::new(cells.into(), rows, cols, format!("ROS map of {name}"));
    raster.description.push(format!("{occupied} cells occupied, {unknown} unknown"));
    raster.add_nodata(CLOSED.into());
    // The origin is the pose of the bottom left corner.
    let ((sin, cos), height) = (yaw.sin_cos(), rows as f64 * size);
    let affine =
        [[size * cos, size * sin, x - height * sin], [size * sin, -size * cos, y + height * cos]];
    raster.georeference = Some(Georeference::new(affine).in_local_metres());
    raster.cell_size = Some(CellSize { sizes: [1.0, size, size], unit: Some("m".into()) });
    Ok(raster)
}

/// The value of each cell, and how many are occupied and unknown.
fn costs(image: &Raster, shades: &Shades, control: &Control) -> Result<(Vec<u8>, [usize; 2])> {
    let hidden = image.missing_cells(control)?;
    let (mut cells, mut counts) = (with_capacity(image.shape().cells())?, [0; 2]);
    let mut add = |shade: f64| {
        let cell = Cell::new(cells.len() / image.cols(), cells.len() % image.cols());
        let is_hidden = hidden.as_ref().is_some_and(|hidden| hidden.contains(cell));
        let occupancy = shades.occupancy(shade).filter(|_| !is_hidden);
        counts[0] += usize::from(occupancy == Some(OCCUPIED));
        counts[1] += usize::from(occupancy.is_none());
        cells.push(
            occupancy.filter(|&percent| percent < OCCUPIED).map_or(CLOSED, |percent| 1 + percent),
        );
    };
    // As in ROS, the shade of a colour is the mean of its red, green and blue.
    let mean = |colour: [u16; 3], white: u16| {
        colour.into_iter().map(f64::from).sum::<f64>() / 3.0 / f64::from(white)
    };
    let white = |largest: u16| image.white.unwrap_or(largest);
    let grey = |value: u16, largest: u16| match &image.palette {
        Some(palette) => {
            mean(palette.get(usize::from(value)).copied().unwrap_or_default(), u16::MAX)
        }
        None => f64::from(value) / f64::from(white(largest)),
    };
    match (image.colours.as_ref().unwrap_or(&image.store).samples(), image.has_colours()) {
        (Samples::U8(all), false) => all.iter().for_each(|&value| add(grey(value.into(), 255))),
        (Samples::U16(all), false) => all.iter().for_each(|&value| add(grey(value, u16::MAX))),
        (Samples::U32(all), true) => all.iter().for_each(|colour| {
            let [red, green, blue, _] = colour.to_le_bytes().map(u16::from);
            add(mean([red, green, blue], white(255)));
        }),
        (Samples::U64(all), true) if matches!(image.store.samples(), Samples::U16(_)) => {
            for [red, green, blue, _] in
                all.iter().map(|&colour| bytemuck::cast::<_, [u16; 4]>(colour))
            {
                add(mean([red, green, blue], white(u16::MAX)));
            }
        }
        _ => return Err(Error::new("a map's image must have whole shades of at most 16 bits")),
    }
    Ok((cells, counts))
}
