//! Which pages make the grid or the volume that was asked for.

use super::description::{Axis, Description, Writer};
use super::errors::corrupt;
use super::pages::Pages;
use super::tag;
use crate::raster::bands::Bands;
use crate::raster::options::ReadOptions;
use gridreach_text::{Error, Hint, Kind, Result};

#[derive(Default)]
pub struct Stack {
    /// One for each plane.
    pub pages: Vec<usize>,
    /// The band that the user asked for, unless it was used up in choosing the pages.
    pub band: Option<usize>,
    /// The choice in words, for the summary.
    pub words: Option<String>,
    pub notes: Vec<Hint>,
}

impl Stack {
    pub fn of(pages: &Pages, options: &ReadOptions) -> Result<Self> {
        let has_bands = pages.directory(0).number_or(tag::SAMPLES_PER_PIXEL, 1)? > 1;
        let choose = if options.volume { Self::volume } else { Self::page };
        choose(&pages.description, pages.count(), has_bands, options.band)
    }

    /// Chooses a single page. If pages have only one band, `band` selects the page.
    fn page(
        description: &Description,
        count: usize,
        has_bands: bool,
        band: Option<usize>,
    ) -> Result<Self> {
        let mut stack = Self { pages: vec![0], band, ..Self::default() };
        if count > 1 {
            let mut note = Hint::from(format!("only page 1 of {count} was read; "));
            note = note.switch("volume").text(" reads the stack");
            if !has_bands {
                stack.pages[0] = Bands::plain(count).choose(stack.band.take())?.unwrap_or(0);
                note = note.text(", and ").option("band").text(" picks a page");
            }
            stack.notes.extend((has_bands || band.is_none()).then_some(note));
            stack.words = Some(format!("page {} of {}", stack.pages[0] + 1, count));
        } else if description.images() > 1 {
            let images = description.images();
            stack
                .notes
                .push(format!("the file describes {images} images, but holds only one").into());
        }
        Ok(stack)
    }

    fn volume(
        description: &Description,
        count: usize,
        has_bands: bool,
        band: Option<usize>,
    ) -> Result<Self> {
        let mut stack = Self { band, notes: description.notes.clone(), ..Self::default() };
        let images = description.images();
        if description.is_scattered {
            return Err(Error::new("this OME-TIFF keeps some of its planes in other files")
                .of_kind(Kind::Unsupported)
                .with_help("save the stack as one file, as with Fiji or Bio-Formats' bfconvert"));
        }
        if images > count {
            return Err(corrupt(format!("it describes {images} images, but holds {count}")));
        }
        if images == 1 {
            // A writer that adds page after page describes only the first.
            if count > 1 && description.writer == Writer::Ome && !description.axes.is_empty() {
                stack.notes.push("the pages are separate images, and were taken as planes".into());
            }
            return Ok(Self { pages: (0..count).collect(), ..stack });
        }

        let [mut depth, mut channels, mut times] =
            [Axis::Depth, Axis::Channel, Axis::Time].map(|axis| description.along(axis));
        // Stacks are often saved with their planes labelled as time points or channels.
        if depth.0 == 1 && (times.0 > 1 || band.is_none()) {
            let (axis, name) = match times.0 {
                1 => (&mut channels, "channels"),
                _ => (&mut times, "time points"),
            };
            std::mem::swap(&mut depth, axis);
            stack.notes.push(format!("the file's {} {name} were taken as planes", depth.0).into());
        }
        let mut channel = 0;
        if channels.0 > 1 {
            let bands = Bands::plain(channels.0);
            let asked = if has_bands { None } else { stack.band.take() };
            channel = bands.choose(asked)?.unwrap_or(0);
            stack.notes.extend(bands.left_out(asked, "channel"));
            stack.words = Some(format!("channel {} of {}", channel + 1, channels.0));
        }
        if depth.0 * channels.0 * times.0 < count {
            stack.notes.push("only the first of the file's stacks was read".into());
        }
        if times.0 > 1 {
            stack.notes.push(format!("only time point 1 of {} was read", times.0).into());
        }
        for plane in 0..depth.0 {
            let page = description.page_of(plane * depth.1 + channel * channels.1);
            let absent = || corrupt(format!("no page holds plane {plane} of its {}", depth.0));
            stack.pages.push(page.filter(|&page| page < count).ok_or_else(absent)?);
        }
        Ok(stack)
    }
}
