//! What ImageJ, OME or tifffile says about the order and meaning of a file's pages.

use crate::raster::model::Scale;
use crate::raster::placement::CellSize;
use gridreach_text::Hint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Depth,
    Channel,
    Time,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Writer {
    #[default]
    Unknown,
    ImageJ,
    Ome,
    Tifffile,
}

/// Images that follow each other both in the order of the axes and in the file.
pub struct Run {
    pub first_image: usize,
    pub first_page: usize,
    pub len: usize,
}

#[derive(Default)]
pub struct Description {
    pub writer: Writer,
    /// The axes that the images run along, with their lengths, the fastest first.
    pub axes: Vec<(Axis, usize)>,
    /// Where the images are, in order. With none, image `n` is page `n`.
    pub runs: Vec<Run>,
    /// Some of the images are in other files.
    pub is_scattered: bool,
    pub cell_size: Option<CellSize>,
    pub scale: Option<Scale>,
    /// What was assumed about the volume.
    pub notes: Vec<Hint>,
}

impl Description {
    pub fn images(&self) -> usize {
        self.axes.iter().fold(1, |images, axis| images.saturating_mul(axis.1))
    }

    /// The length of an axis, and the images between two steps along it.
    pub fn along(&self, wanted: Axis) -> (usize, usize) {
        let mut step = 1usize;
        for &(axis, len) in &self.axes {
            if axis == wanted {
                return (len, step);
            }
            step = step.saturating_mul(len);
        }
        (1, 0)
    }

    /// For a file that gives the size of a pixel, but not the distance between its planes.
    pub fn note_missing_thickness(&mut self) {
        if self.along(Axis::Depth).0 > 1 {
            let note = Hint::from("the planes have no thickness, so 1 was taken; ");
            self.notes.push(note.option("spacing").text(" decides"));
        }
    }

    pub fn page_of(&self, image: usize) -> Option<usize> {
        if self.runs.is_empty() {
            return Some(image);
        }
        let run = self.runs[..self.runs.partition_point(|run| run.first_image <= image)].last()?;
        let offset = image - run.first_image;
        (offset < run.len).then(|| run.first_page.saturating_add(offset))
    }
}
