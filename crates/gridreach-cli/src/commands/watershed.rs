//! `gridreach watershed`

use crate::grid_args::{GridFile, GridInfo, GridOutputs, Neighbourhood, Role, as_labels};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted};
use gridreach::{Selection, WatershedOptions};
use gridreach_io::picture;
use gridreach_io::raster::{CellRule, Output, ReadOptions};
use gridreach_text::Result;
use serde_json::json;
use std::collections::HashSet;
use std::path::PathBuf;

/// Give each cell the label of the seed whose water reaches it at the lowest level
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridreach watershed edges.tif --seeds markers.tif -o cells.tif --picture cells.png
  gridreach watershed membranes.npy --seeds nuclei.npy --mask tissue.npy -o cells.npy")]
pub struct Args {
    /// A grid of the same size with a label from 1 on each seed, and 0 elsewhere
    #[arg(long, value_name = "FILE")]
    seeds: PathBuf,

    /// Label only the non-zero cells of this grid of the same size
    #[arg(long, value_name = "FILE")]
    mask: Option<PathBuf>,

    #[command(flatten)]
    neighbours: Neighbourhood,

    #[command(flatten)]
    outputs: GridOutputs,

    #[command(flatten)]
    file: GridFile,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let control = &session.control;
    let inputs = [&*args.file.path, &args.seeds].into_iter().chain(args.mask.as_deref());
    let mut files = args.outputs.plan(inputs, None)?;
    let raster = args.file.read_heights(session)?;
    let (info, heights) = (GridInfo::of(&raster), raster.volume()?);
    let options = WatershedOptions::new().with_neighbours(args.neighbours.on(&info)?);
    args.outputs.expect_fit(&info)?;
    let in_colour = ReadOptions { keep_colours: true, ..ReadOptions::default() };
    let seeds = args.file.read_beside("--seeds", &args.seeds, in_colour, &info, session)?;
    let seeds = as_labels(GridFile::expect_numbers(&seeds, &args.seeds, "labels")?, session)?;
    let mut open = heights.select(&Selection::All, control)?;
    if let Some(path) = &args.mask {
        let mask = args.file.read_beside("--mask", path, ReadOptions::default(), &info, session)?;
        open.intersect(&CellRule::default().select(&mask, Role::Foreground, control)?.0)?;
    }

    let labels = gridreach::watershed(&heights, &seeds, &options.with_mask(&open), control)?;
    let (mut basins, mut labelled) = (HashSet::new(), 0);
    for run in labels.chunk_by(i32::eq).filter(|run| run[0] > 0) {
        basins.insert(run[0]);
        labelled += run.len();
    }
    let (count, unreached) = (basins.len(), open.count() - labelled);
    args.outputs.write(&mut files, &info, Output::new(&labels[..], info.shape), session)?;
    args.outputs.draw(&mut files, &info, None, control, |slices| {
        let seeds = seeds.select(&Selection::NonZero, control)?;
        picture::basins(&slices.values(&labels)?, &*slices.mask(&seeds)?, control)
    })?;
    files.commit()?;

    session.answer(
        args.outputs.paths(None),
        || info.json(json!({"count": count, "reached": labelled, "unreached": unreached})),
        || {
            let summary = Summary::new(counted(count, "basin"))
                .line("reached", counted(labelled, "cell"))
                .line("unreached", counted(unreached, "cell"));
            info.describe(args.neighbours.describe(&info, summary))
        },
    )?;
    Ok(Verdict::Answered)
}
