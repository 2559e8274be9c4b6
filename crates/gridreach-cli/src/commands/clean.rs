//! `gridreach clean`

use crate::grid_args::{self, CellRule, GridFile, GridInfo, GridOutputs, Neighbourhood, Role};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted};
use gridreach::{Grid, HoleOptions, KeepOptions, LabelOptions, Selection, SieveOptions};
use gridreach_io::raster::{Cells, Output};
use gridreach_io::{Outputs, picture};
use gridreach_text::{Error, Hint, Result};
use serde_json::json;

const HEADING: &str = "Steps (in this order)";

/// Fill holes, drop small or border regions, keep the largest, or sieve a map of classes
#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("steps").required(true).multiple(true)))]
#[command(after_help = "Examples:
  gridreach clean cells.png --above 100 --fill-holes --clear-border --min-area 30 -o mask.png
  gridreach clean scan.nii.gz --above 300 --largest 1 -o bone.nii.gz
  gridreach clean landcover.tif --sieve 10 -o sieved.tif")]
pub struct Args {
    #[command(flatten)]
    neighbours: Neighbourhood,

    #[command(flatten)]
    outputs: GridOutputs,

    /// Set the background that does not reach the border; --connectivity is the background's
    #[arg(long, group = "steps", help_heading = HEADING)]
    fill_holes: bool,

    /// Drop the regions that touch the border
    #[arg(long, group = "steps", help_heading = HEADING)]
    clear_border: bool,

    /// Drop regions of fewer than N cells
    #[arg(long, value_name = "N", group = "steps", help_heading = HEADING)]
    min_area: Option<usize>,

    /// Keep only the K largest regions; of equal ones, the first
    #[arg(long, value_name = "K", group = "steps", help_heading = HEADING)]
    largest: Option<usize>,

    /// Instead of these: give each patch of fewer than N equal cells the value of its largest neighbour (2-D)
    #[arg(long, value_name = "N", group = "steps", help_heading = HEADING)]
    #[arg(conflicts_with_all = ["fill_holes", "clear_border", "min_area", "largest", "above", "below", "equal"])]
    sieve: Option<usize>,

    #[command(flatten)]
    rule: CellRule,

    #[command(flatten)]
    file: GridFile,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let files = args.outputs.plan([&*args.file.path], None)?;
    match args.sieve {
        Some(min_area) => sieve(args, min_area, files, session),
        None => clean_mask(args, files, session),
    }
    .map(|()| Verdict::Answered)
}

fn clean_mask(args: &Args, mut files: Outputs, session: &Session) -> Result<()> {
    let control = &session.control;
    let raster = args.file.read(session)?;
    let info = GridInfo::of(&raster);
    let neighbours = args.neighbours.on(&info)?;
    args.outputs.expect_fit(&info)?;
    let (selected, rule) = args.rule.select(&raster, Role::Foreground, control)?;
    drop(raster);

    let holes = HoleOptions::new().with_neighbours(neighbours);
    let solid =
        args.fill_holes.then(|| gridreach::fill_holes(&selected, &holes, control)).transpose()?;
    let solid = solid.as_ref().unwrap_or(&selected);
    let options = KeepOptions::new()
        .with_neighbours(neighbours)
        .with_clear_border(args.clear_border)
        .with_min_area(args.min_area.unwrap_or(1))
        .with_largest(args.largest);
    let kept = gridreach::keep_regions(solid, &options, control)?;
    let (count, dropped, cleaned) = (kept.count(), kept.dropped(), kept.into_mask());
    let (solid_cells, foreground) = (solid.count(), cleaned.count());
    let (filled, removed) = (solid_cells - selected.count(), solid_cells - foreground);

    args.outputs.write(&mut files, &info, Output::mask(&cleaned), session)?;
    args.outputs.draw(&mut files, &info, None, control, |slices| {
        picture::changes(&*slices.mask(&selected)?, &*slices.mask(&cleaned)?, control)
    })?;
    files.commit()?;

    session.answer(
        args.outputs.paths(None),
        || {
            info.json(json!({
                "count": count, "foreground": foreground, "filled": filled, "dropped": dropped, "removed": removed,
            }))
        },
        || {
            let left = format!("{}, with {}", counted(count, "region"), counted(foreground, "cell"));
            let mut summary = Summary::new(left)
                .line("selected", format!("{}, {rule}", counted(selected.count(), "cell")));
            if args.fill_holes {
                summary = summary.line("filled", counted(filled, "cell"));
            }
            if args.clear_border || args.min_area.is_some() || args.largest.is_some() {
                let (regions, cells) = (counted(dropped, "region"), counted(removed, "cell"));
                summary = summary.line("dropped", format!("{regions}, with {cells}"));
            }
            info.describe(args.neighbours.describe(&info, summary))
        },
    )
}

fn sieve(args: &Args, min_area: usize, mut files: Outputs, session: &Session) -> Result<()> {
    let control = &session.control;
    let raster = args.file.read_keeping_colours(true, session)?;
    args.file.expect_flat("--sieve", &raster)?;
    if raster.has_colours() {
        return Err(Error::new("--sieve takes one band of classes, and this is a colour image")
            .in_file(args.file.path.display())
            .with_help("save it with a palette, or pick a band with --band N"));
    }
    if raster.cells != Cells::Numbers && args.outputs.has_grid() {
        session.add_notes([&Hint::from("each character is written as its Unicode number")]);
    }
    let info = GridInfo::of(&raster);
    let connectivity = grid_args::planar(args.neighbours.on(&info)?, &info)?;
    let (classes, options) = (raster.grid()?, SieveOptions::new().with_connectivity(connectivity));
    let sieved = gridreach::sieve(&classes, min_area, &options, control)?;
    let (patches, merged, changed) = (sieved.patches(), sieved.merged(), sieved.changed());

    let sieved = Grid::new(sieved.into_classes(), classes.rows(), classes.cols())?;
    let samples =
        gridreach::with_samples!(sieved.samples(), values => gridreach::Samples::from(&values[..]));
    let output = Output::new(samples, info.shape).like(&raster, control)?;
    args.outputs.write(&mut files, &info, output, session)?;
    args.outputs.draw(&mut files, &info, None, control, |_| {
        let present = classes.select(&Selection::All, control)?;
        let options = LabelOptions::new().with_connectivity(connectivity);
        let patches = gridreach::label_by_value(&sieved, &present, &options, control)?;
        picture::regions(&patches.into_labels(control)?, sieved.rows(), sieved.cols(), control)
    })?;
    files.commit()?;

    session.answer(
        args.outputs.paths(None),
        || info.json(json!({"patches": patches, "merged": merged, "changed": changed})),
        || {
            let summary = Summary::new(format!("{} changed", counted(changed, "cell")))
                .line("merged", format!("{merged} of {patches} patches of equal value"));
            info.describe(args.neighbours.describe(&info, summary))
        },
    )
}
