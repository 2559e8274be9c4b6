//! `gridreach spread` without costs: the steps from the sources to every cell.

use super::args::Args;
use crate::grid_args::{GridInfo, Ground};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted};
use gridreach::{SpreadOptions, VolumeMask};
use gridreach_io::raster::Output;
use gridreach_io::{Outputs, picture};
use gridreach_text::Result;
use serde_json::json;

/// The distance of a cell that is closed or never reached.
const NO_DISTANCE: i32 = -1;

pub fn run(
    args: &Args,
    info: &GridInfo,
    (Ground { open, words: rule, .. }, sources): (Ground, VolumeMask),
    mut files: Outputs,
    session: &Session,
) -> Result<Verdict> {
    let (control, neighbours) = (&session.control, args.neighbours.on(info)?);
    let options =
        SpreadOptions::new().with_neighbours(neighbours).with_distances(args.outputs.any());
    let spread = gridreach::spread_volume(&open, &sources, &options, control)?;
    let (steps, reached, unreached) = (spread.steps(), spread.reached(), spread.unreached());
    if let Some(distances) = spread.distances() {
        let output = Output::new(distances, info.shape).with_nodata(NO_DISTANCE);
        args.outputs.write(&mut files, info, output, session)?;
        args.outputs.draw(&mut files, info, sources.voxels().next(), control, |slices| {
            let (open, sources) = (slices.mask(&open)?, slices.mask(&sources)?);
            picture::distances(&slices.values(distances)?, steps, &open, &sources, control)
        })?;
    }
    files.commit()?;

    session.answer(
        args.outputs.paths(None),
        || {
            info.json(json!({
                "sources": spread.sources(), "steps": steps, "reached": reached, "unreached": unreached,
            }))
        },
        || {
            let (steps, left) = (counted(steps, "step"), counted(unreached, "open cell"));
            let answer = match (spread.sources(), unreached) {
                (0, _) => "No source, so nothing spreads".into(),
                (_, 0) => format!("Every open cell is reached in {steps}"),
                _ => format!("The spread ends after {steps}, with {left} unreached"),
            };
            let summary = Summary::new(answer)
                .line(
                    "reached",
                    format!(
                        "{}, from {}",
                        counted(reached, "cell"),
                        counted(spread.sources(), "source")
                    ),
                )
                .line("open cells", rule);
            info.describe(args.neighbours.describe(info, summary))
        },
    )?;
    Ok(Verdict::Answered)
}
