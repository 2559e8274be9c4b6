//! `gridreach peaks`

use crate::grid_args::{GridFile, GridInfo, GridOutputs, Neighbourhood};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted};
use gridreach::PeaksOptions;
use gridreach_io::picture;
use gridreach_io::raster::Output;
use gridreach_text::Result;
use serde_json::json;

/// Label the summits of a terrain or an image that stand out from their surroundings
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridreach peaks alps.tif --prominence 300 -o summits.tif --picture summits.png")]
pub struct Args {
    /// How far a summit must stand above the highest pass to any higher one
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    prominence: f64,

    #[command(flatten)]
    neighbours: Neighbourhood,

    #[command(flatten)]
    outputs: GridOutputs,

    #[command(flatten)]
    file: GridFile,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let control = &session.control;
    let mut files = args.outputs.plan([&*args.file.path], None)?;
    let raster = args.file.read_heights(session)?;
    let (info, heights) = (GridInfo::of(&raster), raster.volume()?);
    let options = PeaksOptions::new().with_neighbours(args.neighbours.on(&info)?);
    args.outputs.expect_fit(&info)?;

    let summits = gridreach::peaks(&heights, args.prominence, &options, control)?;
    let (labels, count) = (summits.labels(), summits.count());
    args.outputs.write(&mut files, &info, Output::new(labels, info.shape), session)?;
    let first = labels.iter().position(|&label| label > 0).map(|index| info.shape.voxel(index));
    args.outputs.draw(&mut files, &info, first, control, |slices| {
        picture::summits(&*slices.grid(&heights, control)?, &slices.values(labels)?, count, control)
    })?;
    files.commit()?;

    session.answer(
        args.outputs.paths(None),
        || info.json(json!({"count": count})),
        || {
            let answer =
                format!("{} of prominence {} or more", counted(count, "peak"), args.prominence);
            info.describe(args.neighbours.describe(&info, Summary::new(answer)))
        },
    )?;
    Ok(Verdict::Answered)
}
