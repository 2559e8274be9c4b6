//! The free regions of a sheet, each in a colour, with y pointing up.

use super::canvas::{PAPER, WALL, mix};
use super::regions::PALETTE;
use super::svg::{self, Hex};
use gridreach::{FreeRegions, Rectangle};
use gridreach_text::Result;
use std::io::Write;

/// The sheet's longer side, and the room round it, in pixels.
const SIDE: f64 = 960.0;
const MARGIN: usize = 32;

/// Enough for the caption beside a narrow sheet.
const MIN_WIDTH: usize = 640;

/// Writes the SVG of regions that were found with their outlines.
pub fn write_sheet(free: &FreeRegions, caption: &str, sink: &mut dyn Write) -> Result<()> {
    let Rectangle { x1, y1, x2, y2 } = free.sheet().unwrap_or_default();
    // All four have the same places.
    let extent = [(x1, x2), (y1, y2)].map(|(low, high)| (high.units() - low.units()) as f64);
    let [width, height] = extent.map(|side| side * SIDE / extent[0].max(extent[1]).max(1.0));
    let size = [MIN_WIDTH.max(width as usize + 2 * MARGIN), height as usize + 3 * MARGIN];
    let (left, bottom) = ((size[0] as f64 - width) / 2.0, MARGIN as f64 + height);
    let pixel = |at: f64| (at * 1000.0).round() / 1000.0;

    svg::write(sink, size, caption, |sink| {
        let (x, covered) = (pixel(left), Hex(WALL));
        let [width, height] = [width, height].map(pixel);
        writeln!(
            sink,
            r#"<rect x="{x}" y="{MARGIN}" width="{width}" height="{height}" fill="{covered}" stroke="{covered}"/>"#
        )?;
        let mut colours = PALETTE.into_iter().cycle().map(|colour| mix(colour, PAPER, 0.45));
        for outline in free.outlines() {
            let colour = if outline.area > 0 { colours.next().unwrap_or(PAPER) } else { WALL };
            write!(sink, r#"<path fill="{}" d=""#, Hex(colour))?;
            for (index, [x, y]) in outline.steps.iter().enumerate() {
                let (x, y) = (pixel(left + x * SIDE), pixel(bottom - y * SIDE));
                if index == 0 { write!(sink, "M{x} {y}") } else { write!(sink, "H{x}V{y}") }?;
            }
            // The last step ends level with the start of the first edge, not with its end.
            writeln!(sink, r#"H{}Z"/>"#, pixel(left + outline.steps[0][0] * SIDE))?;
        }
        let corners = format!("sheet from {x1}, {y1} at the bottom left to {x2}, {y2}");
        svg::text(sink, [size[0] / 2, size[1] - MARGIN - 4], 17, WALL, caption)?;
        svg::text(sink, [size[0] / 2, size[1] - 14], 13, mix(WALL, PAPER, 0.3), &corners)
    })
}
