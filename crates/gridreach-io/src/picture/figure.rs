//! A drawing of lines, dots and text, which is written as SVG or as PNG.

use super::canvas::{Picture, Rgb};
use super::lettering::Lettering;
use super::svg::{self, Hex};
use gridreach::Control;
use gridreach_text::{Error, Hint, Kind, Result, escape};
use std::io::Write;

/// A PNG has this many pixels for each of the SVG's, so that its text stays sharp on a phone.
const PNG_SCALE: usize = 2;

/// Many viewers fail on a wider PNG.
const MAX_PNG_SIDE: usize = 16_384;

/// Points are `[x, y]`.
pub(super) enum Mark {
    Line {
        points: Vec<[usize; 2]>,
        width: f32,
        colour: Rgb,
    },
    Dot {
        at: [usize; 2],
        radius: usize,
        colour: Rgb,
    },
    /// Centred on `x`, and standing on `y`.
    Text {
        at: [usize; 2],
        size: usize,
        colour: Rgb,
        text: String,
    },
}

/// Marks on paper, the last on top.
pub struct Figure {
    pub(super) size: [usize; 2],
    pub(super) title: String,
    pub(super) marks: Vec<Mark>,
}

impl Figure {
    /// Writes the whole file.
    pub fn write_svg(&self, sink: &mut dyn Write) -> Result<()> {
        svg::write(sink, self.size, &self.title, |sink| {
            self.marks.iter().try_for_each(|mark| match mark {
                Mark::Line { points, width, colour } => {
                    let points: Vec<_> = points.iter().map(|[x, y]| format!("{x},{y}")).collect();
                    let (points, colour) = (points.join(" "), Hex(*colour));
                    let style = format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#);
                    Ok(writeln!(
                        sink,
                        r#"<polyline points="{points}" {style} stroke-linejoin="round"/>"#
                    )?)
                }
                Mark::Dot { at: [x, y], radius, colour } => Ok(writeln!(
                    sink,
                    r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{}"/>"#,
                    Hex(*colour)
                )?),
                Mark::Text { at, size, colour, text } => svg::text(sink, *at, *size, *colour, text),
            })
        })
    }

    /// Writes the whole file. The note names the characters that no font on this computer has.
    pub fn write_png(&self, sink: &mut dyn Write, control: &Control) -> Result<Option<Hint>> {
        let [width, height] = self.size.map(|side| side * PNG_SCALE);
        if width.max(height) > MAX_PNG_SIDE {
            let cause = format!(
                "this PNG would be {width} × {height} pixels, and a side is at most {MAX_PNG_SIDE}"
            );
            return Err(Error::new(cause).of_kind(Kind::Limit).with_help("end the name with .svg"));
        }
        let (mut picture, mut lettering) = (Picture::paper(height, width)?, Lettering::new());
        let scaled = |length: usize| (length * PNG_SCALE) as f32;
        let place = |[x, y]: [usize; 2]| [y, x].map(scaled);
        for mark in &self.marks {
            control.check()?;
            match mark {
                Mark::Line { points, width, colour } => points.windows(2).for_each(|pair| {
                    picture.stroke(
                        place(pair[0]),
                        place(pair[1]),
                        width * scaled(1) / 2.0,
                        *colour,
                    );
                }),
                Mark::Dot { at, radius, colour } => {
                    picture.stroke(place(*at), place(*at), scaled(*radius), *colour)
                }
                Mark::Text { at, size, colour, text } => {
                    lettering.write(&mut picture, at.map(scaled), scaled(*size), *colour, text);
                }
            }
        }
        picture.write_png(sink, control)?;
        let missing = String::from_iter(lettering.missing());
        let note = format!(
            "no font here has {}, so the PNG lacks them; an SVG keeps all text",
            escape::quoted(&missing)
        );
        Ok((!missing.is_empty()).then(|| note.into()))
    }
}
