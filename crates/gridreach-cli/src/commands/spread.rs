//! `gridreach spread`

use crate::grid_args::{CellRule, GridFile, GridOutputs, Neighbourhood, Role, Sheet, Sources};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted};
use gridreach::SpreadOptions;
use gridreach_io::picture;
use gridreach_io::raster::Output;
use gridreach_text::Result;
use serde_json::json;

/// The distance of a cell that is closed or never reached.
const NO_DISTANCE: i32 = -1;

/// Find how many steps it takes to spread from the sources to every open cell
#[derive(clap::Args)]
#[command(mut_group("sources", |group| group.required(true)))]
#[command(after_help = "Examples:
  gridreach spread caves.map --from 40,64 -o distances.npy --picture distances.png
  gridreach spread tomatoes.txt --equal 0 --from-value 1")]
pub struct Args {
    #[command(flatten)]
    neighbours: Neighbourhood,

    #[command(flatten)]
    outputs: GridOutputs,

    #[command(flatten)]
    sources: Sources,

    #[command(flatten)]
    rule: CellRule,

    #[command(flatten)]
    file: GridFile,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let control = &session.control;
    let inputs = [&*args.file.path].into_iter().chain(args.sources.input());
    let mut files = args.outputs.plan(inputs, None)?;
    let raster = args.file.read(session)?;
    let sheet = Sheet::of(&raster);
    let neighbours = args.neighbours.on(&sheet)?;
    args.outputs.expect_fit(&sheet)?;
    let (mut open, rule) = args.rule.select(&raster, Role::Open, control)?;
    let sources = args.sources.select(&args.file, &raster, &mut open, session)?;
    drop(raster);

    let options =
        SpreadOptions::new().with_neighbours(neighbours).with_distances(args.outputs.any());
    let spread = gridreach::spread_volume(&open, &sources, &options, control)?;
    let (steps, reached, unreached) = (spread.steps(), spread.reached(), spread.unreached());
    if let Some(distances) = spread.distances() {
        let output = Output::new(distances, sheet.shape).with_nodata(NO_DISTANCE);
        args.outputs.write(&mut files, &sheet, output, control)?;
        args.outputs.draw(&mut files, &sheet, sources.voxels().next(), control, |slices| {
            let (open, sources) = (slices.mask(&open)?, slices.mask(&sources)?);
            picture::distances(&slices.values(distances)?, steps, &open, &sources, control)
        })?;
    }
    files.commit()?;

    session.answer(
        args.outputs.paths(None),
        || {
            sheet.json(json!({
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
            sheet.describe(args.neighbours.describe(&sheet, summary))
        },
    )?;
    Ok(Verdict::Answered)
}
