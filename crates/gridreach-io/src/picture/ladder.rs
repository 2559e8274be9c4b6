//! A ladder with a name at each end of each pole, and each walker's way in a colour.

use super::canvas::{ACCENT, PAPER, WALL, mix};
use super::figure::{Figure, Mark};
use super::regions::PALETTE;
use gridreach::Ladder;
use gridreach_text::escape;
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
const LANE: usize = 2;

/// `tops` and `feet` name the ends of the poles, from left to right. If a foot is
/// marked, only the way to it is drawn.
pub fn ladder(ladder: &Ladder, tops: &[String], feet: &[String], caption: &str) -> Figure {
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

    let (marked, bottom) = (ladder.marked_start(), TOP + length);
    // Each pole holds the start of the walker now on it, and the way so far.
    let mut walkers: Vec<_> =
        (0..starts.len()).map(|pole| (pole, vec![[pole_x(pole), TOP]])).collect();
    let lane = if marked.is_some() { 0 } else { LANE };
    for (pole, y) in rungs.clone() {
        for (from, to, y) in [(pole, pole + 1, y - lane), (pole + 1, pole, y + lane)] {
            walkers[from].1.extend([[pole_x(from), y], [pole_x(to), y]]);
        }
        walkers.swap(pole, pole + 1);
    }

    let mut marks = Vec::new();
    if marked.is_some() {
        let poles = (0..starts.len()).map(|pole| vec![[pole_x(pole), TOP], [pole_x(pole), bottom]]);
        let rungs = rungs.map(|(pole, y)| vec![[pole_x(pole), y], [pole_x(pole + 1), y]]);
        let colour = mix(WALL, PAPER, 0.55);
        marks.extend(poles.chain(rungs).map(|points| Mark::Line { points, width: 2.0, colour }));
    }
    let text = |at, size, colour, text: &str| Mark::Text {
        at,
        size,
        colour,
        text: escape::terminal(text).into(),
    };
    for (foot, (start, mut points)) in walkers.into_iter().enumerate() {
        let colour = match marked {
            None => Some(PALETTE[start % PALETTE.len()]),
            Some(col) => (col == starts[start]).then_some(ACCENT),
        };
        if let Some(colour) = colour {
            let ends = [points[0], [pole_x(foot), bottom]];
            points.push(ends[1]);
            marks.push(Mark::Line { points, width: 3.5, colour });
            marks.extend(ends.map(|at| Mark::Dot { at, radius: 7, colour }));
        }
        marks.push(text([pole_x(start), TOP - 18], FONT_SIZE, WALL, &tops[start]));
        marks.push(text([pole_x(foot), bottom + 30], FONT_SIZE, WALL, &feet[foot]));
    }
    marks.push(text([width / 2, bottom + BOTTOM - 14], 13, mix(WALL, PAPER, 0.3), caption));
    Figure { size: [width, bottom + BOTTOM], title: caption.into(), marks }
}
