//! `gridreach distance`

use crate::grid_args::{CellRule, CellSize, GridFile, GridOutputs, Role};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted};
use gridreach::DistanceOptions;
use gridreach_io::raster::Output;
use gridreach_io::{Outputs, picture};
use gridreach_text::Result;
use serde_json::json;
use std::path::PathBuf;

/// The index of the nearest cell where there is none.
const NO_CELL: i64 = -1;

/// Measure the exact straight-line distance from each selected cell to the nearest other
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridreach distance cells.png -o radii.tif --picture radii.png
  gridreach distance roads.tif --equal 0 -o metres-to-road.tif --nearest road-cell.npy")]
pub struct Args {
    /// Write the flat index of each cell's nearest unselected cell
    #[arg(long, value_name = "FILE")]
    nearest: Option<PathBuf>,

    #[command(flatten)]
    size: CellSize,

    #[command(flatten)]
    outputs: GridOutputs,

    #[command(flatten)]
    rule: CellRule,

    #[command(flatten)]
    file: GridFile,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let control = &session.control;
    let paths = || args.outputs.paths(args.nearest.as_deref());
    let mut files = Outputs::plan([&*args.file.path], paths())?;
    args.outputs.expect_extensions(None)?;
    let raster = args.file.read(session)?;
    let info = args.size.grid_info(&raster)?;
    args.outputs.expect_fit(&info)?;
    args.nearest.iter().try_for_each(|path| info.expect_fit(path))?;
    let (mask, rule) = args.rule.select(&raster, Role::Foreground, control)?;
    drop(raster);

    let spacing = info.spacing_for_lengths(session);
    let options = DistanceOptions::new().with_spacing(spacing).with_nearest(args.nearest.is_some());
    let map = gridreach::distance(&mask, &options, control)?;
    let (distances, foreground) = (map.distances(), mask.count());
    let largest = distances.iter().copied().fold(0.0, f32::max);
    let is_measured = largest > 0.0 && largest.is_finite();
    let farthest = distances.iter().position(|&distance| is_measured && distance == largest);
    let farthest = farthest.map(|index| info.shape.voxel(index));

    args.outputs.write(&mut files, &info, Output::new(distances, info.shape), session)?;
    if let (Some(path), Some(nearest)) = (&args.nearest, map.nearest()) {
        let output = Output::new(nearest, info.shape).with_nodata(NO_CELL);
        info.write(&mut files, path, output, session)?;
    }
    args.outputs.draw(&mut files, &info, farthest, control, |slices| {
        picture::clearance(&slices.values(distances)?, slices.cols(), largest, control)
    })?;
    files.commit()?;

    session.answer(
        paths(),
        || {
            let farthest = farthest.map(|voxel| info.indices(voxel).collect::<Vec<_>>());
            let largest = largest.is_finite().then_some(f64::from(largest));
            info.json(json!({"foreground": foreground, "largest": largest, "farthest": farthest}))
        },
        || {
            let answer = match farthest {
                Some(voxel) => {
                    format!("The largest distance is {largest}, at {}", info.show(voxel))
                }
                None if foreground == 0 => "No cell is selected, so every distance is 0".into(),
                None => "Every cell is selected, so every distance is infinite".into(),
            };
            let cells = format!("{}, {rule}", counted(foreground, "cell"));
            info.describe(info.describe_spacing(Summary::new(answer).line("foreground", cells)))
        },
    )?;
    Ok(Verdict::Answered)
}
