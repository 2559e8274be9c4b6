//! A path on its map.

use super::canvas::{ACCENT, PAPER, Picture, Rgb, START, WALL, ramp};
use gridreach::{Cell, Control, Grid, Mask, Value};
use gridreach_text::Result;

/// From the cheapest ground to the dearest. All are light enough for the path to stand out.
const DEARNESS: [Rgb; 3] = [PAPER, [188, 208, 214], [104, 140, 172]];

/// How many costs are sampled to scale the colours.
const SAMPLES: usize = 4096;

/// A picture of the `open` cells. With `costs`, a cell's darkness follows its rank among them,
/// which works for costs of any range.
pub fn ground(open: &Mask, costs: Option<&Grid>, control: &Control) -> Result<Picture> {
    let cost = |cell| costs?.get(cell).map(Value::to_f64);
    let pitch = (open.count() / SAMPLES) | 1;
    let mut sample: Vec<_> = open.cells().step_by(pitch).map_while(cost).collect();
    sample.sort_by(f64::total_cmp);
    sample.dedup();
    Picture::paint(open.rows(), open.cols(), control, |cell| {
        let cheaper = cost(cell).map_or(0, |cost| sample.partition_point(|&other| other < cost));
        match open.contains(cell) {
            true => ramp(&DEARNESS, cheaper as f32 / (sample.len().max(2) - 1) as f32),
            false => WALL,
        }
    })
}

/// Draws a line through `path`, and a dot on each of its ends.
pub fn draw_route(picture: &mut Picture, (start, goal): (Cell, Cell), path: &[Cell]) {
    picture.line(path, ACCENT);
    picture.mark(goal, ACCENT);
    picture.mark(start, START);
}
