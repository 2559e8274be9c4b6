//! A ladder with a name at each end of each pole, and each walker's way in a colour.

use super::canvas::{ACCENT, PAPER, WALL, mix};
use super::regions::PALETTE;
use super::svg::{self, Hex};
use gridreach::Ladder;
use gridreach_text::{Result, escape};
use std::io::Write;
use unicode_width::UnicodeWidthStr;

/// In pixels. A column of text is half a Hangul syllable, or a wide Latin letter.
const FONT_SIZE: usize = 17;
const TEXT_COLUMN: usize = 11;
const MIN_SPACING: usize = 72;
const MIN_WIDTH: usize = 320;
const TOP: usize = 56;
const BOTTOM: usize = 76;

/// Rows are spaced to make the poles about this long, within the limits that follow.
const POLE_LENGTH: usize = 480;
const ROW_SPACINGS: (usize, usize) = (6, 32);

/// Two walkers cross each rung, each this far from its middle.
const LANE: isize = 2;

/// Writes the SVG. `tops` and `feet` name the ends of the poles, from left to right. If a foot is
/// marked, only the way to it is drawn.
pub fn write_ladder(
    ladder: &Ladder,
    tops: &[String],
    feet: &[String],
    caption: &str,
    sink: &mut dyn Write,
) -> Result<()> {
    let (starts, names) = (ladder.starts(), tops.iter().chain(feet));
    let longest = names.map(|name| escape::terminal(name).width()).max().unwrap_or(0);
    let spacing = MIN_SPACING.max((longest + 1) * TEXT_COLUMN);
    let row_spacing = (POLE_LENGTH / ladder.rows()).clamp(ROW_SPACINGS.0, ROW_SPACINGS.1);
    let (width, length) =
        (MIN_WIDTH.max(starts.len() * spacing + 32), (ladder.rows() + 1) * row_spacing);
    let pole_x = |pole: usize| (width - (starts.len() - 1) * spacing) / 2 + pole * spacing;
    let rungs = ladder.rungs().iter().map(|rung| {
        (starts.partition_point(|&col| col < rung.col), TOP + (rung.row + 1) * row_spacing)
    });

    // Each pole holds the start of the walker now on it, and the way so far.
    let mut walkers: Vec<_> =
        (0..starts.len()).map(|pole| (pole, format!("M{} {TOP}", pole_x(pole)))).collect();
    for (pole, y) in rungs.clone() {
        for (from, to, lane) in [(pole, pole + 1, -LANE), (pole + 1, pole, LANE)] {
            let lane = if ladder.marked_start().is_some() { 0 } else { lane };
            walkers[from].1 += &format!("V{}H{}", y as isize + lane, pole_x(to));
        }
        walkers.swap(pole, pole + 1);
    }

    svg::write(sink, [width, TOP + length + BOTTOM], caption, |sink| {
        let marked = ladder.marked_start();
        let grey = mix(WALL, PAPER, 0.55);
        if marked.is_some() {
            write!(sink, r#"<path stroke="{}" stroke-width="2" d=""#, Hex(grey))?;
            (0..starts.len())
                .try_for_each(|pole| write!(sink, "M{} {TOP}v{length}", pole_x(pole)))?;
            rungs
                .clone()
                .try_for_each(|(pole, y)| write!(sink, "M{} {y}h{spacing}", pole_x(pole)))?;
            writeln!(sink, r#""/>"#)?;
        }
        for (foot, (start, way)) in walkers.iter().enumerate() {
            let colour = match marked {
                None => Some(PALETTE[start % PALETTE.len()]),
                Some(col) => (col == starts[*start]).then_some(ACCENT),
            };
            if let Some(colour) = colour.map(Hex) {
                writeln!(
                    sink,
                    r#"<path d="{way}V{}" fill="none" stroke="{colour}" stroke-width="3.5" stroke-linejoin="round"/>"#,
                    TOP + length
                )?;
                for (pole, y) in [(*start, TOP), (foot, TOP + length)] {
                    writeln!(
                        sink,
                        r#"<circle cx="{}" cy="{y}" r="7" fill="{colour}"/>"#,
                        pole_x(pole)
                    )?;
                }
            }
            svg::text(
                sink,
                [pole_x(*start), TOP - 18],
                FONT_SIZE,
                WALL,
                &escape::terminal(&tops[*start]),
            )?;
            svg::text(
                sink,
                [pole_x(foot), TOP + length + 30],
                FONT_SIZE,
                WALL,
                &escape::terminal(&feet[foot]),
            )?;
        }
        svg::text(sink, [width / 2, TOP + length + BOTTOM - 14], 13, mix(WALL, PAPER, 0.3), caption)
    })
}
