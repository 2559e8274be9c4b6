//! What the SVG pictures share.

use super::canvas::{PAPER, Rgb};
use gridreach_text::{Result, escape};
use std::fmt::{self, Display};
use std::io::Write;

/// A colour as `#rrggbb`.
pub(super) struct Hex(pub Rgb);

impl Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Writes a whole picture on paper, `[width, height]` pixels large, whose elements `draw` writes.
pub(super) fn write(
    sink: &mut dyn Write,
    [width, height]: [usize; 2],
    title: &str,
    draw: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    writeln!(
        sink,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui, sans-serif" text-anchor="middle">"#
    )?;
    writeln!(sink, "<title>{}</title>", escape::markup(title))?;
    writeln!(sink, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, Hex(PAPER))?;
    draw(sink)?;
    Ok(writeln!(sink, "</svg>")?)
}

/// Writes text, centred on `x` and standing on `y`.
pub(super) fn text(
    sink: &mut dyn Write,
    [x, y]: [usize; 2],
    size: usize,
    colour: Rgb,
    text: &str,
) -> Result<()> {
    let (colour, text) = (Hex(colour), escape::markup(text));
    Ok(writeln!(sink, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{text}</text>"#)?)
}
