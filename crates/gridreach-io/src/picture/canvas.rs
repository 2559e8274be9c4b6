//! A picture in memory, its scale and its colours.

use crate::png_rows::PngRows;
use gridreach::internal::{map, zeroed};
use gridreach::{Cell, Control};
use gridreach_text::Result;
use std::io::Write;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// Background, and open cells.
pub const PAPER: Rgb = [250, 249, 245];
/// Closed cells.
pub const WALL: Rgb = [52, 58, 70];
/// Where something starts.
pub const START: Rgb = [0, 158, 115];
/// What the picture is about: a path, a source, a new wall.
pub const ACCENT: Rgb = [222, 60, 46];

/// A small grid is enlarged until its longer side nears this many pixels, or a cell reaches
/// [`MAX_CELL_PIXELS`].
const COMFORTABLE_SIDE: usize = 1024;
const MAX_CELL_PIXELS: usize = 48;

/// Many viewers fail on larger pictures.
const MAX_SIDE: usize = 8192;

/// How cells become pixels: every `step`th cell is a square of `zoom` pixels. One of them is 1.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    zoom: usize,
    pub step: usize,
}

impl Scale {
    pub fn of(rows: usize, cols: usize) -> Self {
        let side = rows.max(cols).max(1);
        Self {
            zoom: (COMFORTABLE_SIDE / side).clamp(1, MAX_CELL_PIXELS),
            step: side.div_ceil(MAX_SIDE),
        }
    }

    fn pixels(self, cells: usize) -> usize {
        cells.div_ceil(self.step) * self.zoom
    }

    /// The middle of a cell, as `[y, x]` in pixels.
    fn centre(self, cell: Cell) -> [f32; 2] {
        [cell.row, cell.col].map(|at| ((at / self.step) as f32 + 0.5) * self.zoom as f32)
    }
}

/// A picture in memory.
pub struct Picture {
    scale: Scale,
    height: usize,
    width: usize,
    pixels: Vec<Rgb>,
}

impl Picture {
    /// A picture of a grid with at least one cell, each in the colour that `colour` gives it.
    pub fn paint(
        rows: usize,
        cols: usize,
        control: &Control,
        colour: impl Fn(Cell) -> Rgb + Sync,
    ) -> Result<Self> {
        const ROWS_PER_TASK: usize = 64;
        let scale @ Scale { zoom, step } = Scale::of(rows, cols);
        let (height, width) = (scale.pixels(rows), scale.pixels(cols));
        let mut pixels: Vec<Rgb> = zeroed(height * width)?;
        let bands = pixels.chunks_mut(ROWS_PER_TASK * zoom * width).enumerate();
        map(control, bands, |(band, pixels)| {
            for (row, lines) in (band * ROWS_PER_TASK..).zip(pixels.chunks_exact_mut(zoom * width))
            {
                for (col, square) in lines[..width].chunks_exact_mut(zoom).enumerate() {
                    square.fill(colour(Cell::new(row * step, col * step)));
                }
                (1..zoom).for_each(|line| lines.copy_within(..width, line * width));
            }
            control.step("drawing", band * ROWS_PER_TASK * step, rows)
        })?;
        Ok(Self { scale, height, width, pixels })
    }

    /// Paints over the cells to which `colour` gives one.
    pub fn repaint(&mut self, colour: impl Fn(Cell) -> Option<Rgb>) {
        let Scale { zoom, step } = self.scale;
        for (y, line) in self.pixels.chunks_exact_mut(self.width).enumerate() {
            for (col, pixels) in line.chunks_exact_mut(zoom).enumerate() {
                if let Some(colour) = colour(Cell::new(y / zoom * step, col * step)) {
                    pixels.fill(colour);
                }
            }
        }
    }

    /// An empty picture of so many pixels.
    pub(super) fn paper(height: usize, width: usize) -> Result<Self> {
        let pixels = gridreach::internal::filled(height * width, PAPER)?;
        Ok(Self { scale: Scale { zoom: 1, step: 1 }, height, width, pixels })
    }

    /// Mixes a `share` of a colour into the pixel at `[y, x]`, if that is in the picture.
    pub(super) fn tint(&mut self, [y, x]: [f32; 2], colour: Rgb, share: f32) {
        if (0.0..self.height as f32).contains(&y) && (0.0..self.width as f32).contains(&x) {
            let pixel = &mut self.pixels[y as usize * self.width + x as usize];
            *pixel = mix(*pixel, colour, share);
        }
    }

    /// Puts a dot with a white rim on a cell, large enough to be found at any scale.
    pub fn mark(&mut self, cell: Cell, colour: Rgb) {
        let (centre, radius) = (self.scale.centre(cell), self.visible(0.32, 0.007));
        self.stroke(centre, centre, radius * 1.3, [255; 3]);
        self.stroke(centre, centre, radius, colour);
    }

    /// Draws a line through the middles of `cells`, each near the one before.
    pub fn line(&mut self, cells: &[Cell], colour: Rgb) {
        let radius = self.visible(0.16, 0.0018);
        for pair in cells.windows(2) {
            self.stroke(self.scale.centre(pair[0]), self.scale.centre(pair[1]), radius, colour);
        }
    }

    /// Draws a thin line through corners of cells, each `[col, row]` and in line with the one before.
    pub fn edge(&mut self, corners: &[[u32; 2]], colour: Rgb) {
        let pixels = self.scale.zoom as f32 / self.scale.step as f32;
        let place = |[col, row]: [u32; 2]| [row, col].map(|at| at as f32 * pixels);
        for pair in corners.windows(2) {
            self.stroke(place(pair[0]), place(pair[1]), (pixels / 4.0).min(1.5), colour);
        }
    }

    /// A length in pixels: the larger of a share of a cell and a share of the picture.
    fn visible(&self, of_cell: f32, of_picture: f32) -> f32 {
        (self.scale.zoom as f32 * of_cell).max(self.width.max(self.height) as f32 * of_picture)
    }

    /// Paints all within `radius` of a segment, with a soft edge.
    pub(super) fn stroke(&mut self, from: [f32; 2], to: [f32; 2], radius: f32, colour: Rgb) {
        let span = |axis: usize, len: usize| {
            let (low, high) = (from[axis].min(to[axis]), from[axis].max(to[axis]));
            (low - radius - 1.0) as usize..len.min((high + radius + 1.0) as usize)
        };
        let (down, across) = (to[0] - from[0], to[1] - from[1]);
        let length_squared = (down * down + across * across).max(f32::EPSILON);
        for y in span(0, self.height) {
            for x in span(1, self.width) {
                let (dy, dx) = (y as f32 + 0.5 - from[0], x as f32 + 0.5 - from[1]);
                let along = ((dy * down + dx * across) / length_squared).clamp(0.0, 1.0);
                let distance = (dy - along * down).hypot(dx - along * across);
                let pixel = &mut self.pixels[y * self.width + x];
                *pixel = mix(*pixel, colour, radius + 0.5 - distance);
            }
        }
    }

    /// Writes the whole file.
    pub fn write_png(&self, sink: &mut dyn Write, control: &Control) -> Result<()> {
        let (rows, cols) = (self.height, self.width);
        let image = PngRows::new(rows, cols, png::ColorType::Rgb, png::BitDepth::Eight);
        image.write(sink, control, |row, bytes| {
            bytes.copy_from_slice(self.pixels[row * cols..][..cols].as_flattened());
            Ok(())
        })
    }
}

/// The colour that lies `share` of the way, from 0 to 1, between two others.
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    let share = share.clamp(0.0, 1.0);
    std::array::from_fn(|i| {
        (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share + 0.5) as u8
    })
}

/// The colour that lies `share` of the way, from 0 to 1, along evenly spaced `stops`.
pub(super) fn ramp(stops: &[Rgb], share: f32) -> Rgb {
    let place = if share > 0.0 { share.min(1.0) * (stops.len() - 1) as f32 } else { 0.0 };
    let below = (place as usize).min(stops.len() - 2);
    mix(stops[below], stops[below + 1], place - below as f32)
}
