//! Water over shaded terrain: land is tinted by height, water by depth, and both are lit from the
//! top left. Tints and relief are scaled from a sample of the cells, so any unit of height will do.

use super::canvas::{Picture, Rgb, Scale, mix, ramp};
use gridreach::{Cell, Control, Grid, Mask, Selection, Value, with_samples};
use gridreach_text::Result;

const LAND: [Rgb; 5] =
    [[112, 158, 104], [168, 188, 124], [222, 208, 150], [190, 150, 112], [246, 242, 236]];
pub(super) const WATER: [Rgb; 3] = [[150, 204, 226], [72, 140, 194], [26, 66, 126]];
const SHADOW: Rgb = [36, 40, 62];
const LIGHT: Rgb = [255, 253, 240];
const MISSING: Rgb = [228, 228, 226];

/// Rows and columns in the sample.
const SAMPLE_SIDE: usize = 400;

/// In a smaller grid relief would only hide the heights.
const MIN_SHADED_SIDE: usize = 40;

/// A picture of `heights` in which all but the `dry` cells lie under water at `level`.
pub fn terrain(
    heights: &Grid,
    dry: &Mask,
    level: Option<Value>,
    control: &Control,
) -> Result<Picture> {
    let (rows, cols) = (heights.rows(), heights.cols());
    let (present, step) = (heights.select(&Selection::All, control)?, Scale::of(rows, cols).step);
    #[allow(clippy::unnecessary_cast, reason = "one of the sample types is f64")]
    let sample_at: Box<dyn Fn(usize) -> f64 + Sync> =
        with_samples!(heights.samples(), samples => Box::new(|index| samples[index] as f64));
    let height = |cell: Cell| present.contains(cell).then(|| sample_at(cell.row * cols + cell.col));
    // How much the ground rises away from the light.
    let rise = |cell: Cell, here: f64| {
        let beside = |row, col| height(Cell::new(row, col)).unwrap_or(here);
        let Cell { row, col } = cell;
        beside(row + step, col) + beside(row, col + step)
            - beside(row.wrapping_sub(step), col)
            - beside(row, col.wrapping_sub(step))
    };

    let spaced = |len: usize| (0..len).step_by(len.div_ceil(SAMPLE_SIDE));
    let sample = spaced(rows).flat_map(|row| spaced(cols).map(move |col| Cell::new(row, col)));
    let (mut levels, mut slopes) = (Vec::new(), Vec::new());
    for (cell, here) in sample.filter_map(|cell| Some((cell, height(cell)?))) {
        levels.push(here);
        slopes.extend(Some(rise(cell, here).abs()).filter(|&slope| slope > 0.0));
    }
    let (low, high) = (quantile(&mut levels, 0.002), quantile(&mut levels, 0.999));
    let steep =
        if rows.max(cols) < MIN_SHADED_SIDE { f64::INFINITY } else { quantile(&mut slopes, 0.85) };
    let shore = level.map_or(low, Value::to_f64);
    let share = |part: f64, whole: f64| if whole > 0.0 { (part / whole) as f32 } else { 0.0 };

    Picture::paint(rows, cols, control, |cell| {
        let Some(here) = height(cell) else { return MISSING };
        let (tint, relief) = match dry.contains(cell) {
            true => (ramp(&LAND, share(here - shore.max(low), high - shore.max(low))), 0.6),
            false => (ramp(&WATER, share(shore.min(high) - here, shore.min(high) - low)), 0.12),
        };
        let slope = share(rise(cell, here), steep);
        let light = relief * slope / (slope * slope + 1.5).sqrt();
        match light {
            0.0.. => mix(tint, LIGHT, 0.8 * light),
            ..0.0 => mix(tint, SHADOW, -light),
            _ => tint,
        }
    })
}

/// The number that this share of the finite `numbers` lie below; a few wild ones do not move it.
fn quantile(numbers: &mut Vec<f64>, share: f64) -> f64 {
    numbers.retain(|number| number.is_finite());
    let rank = (numbers.len() as f64 * share) as usize;
    if numbers.is_empty() { 0.0 } else { *numbers.select_nth_unstable_by(rank, f64::total_cmp).1 }
}
