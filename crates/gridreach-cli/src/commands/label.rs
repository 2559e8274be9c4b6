//! `gridreach label`

use crate::grid_args::{self, CellRule, GridFile, GridOutputs, Neighbourhood, Role, Sheet};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted};
use gridreach::{AnyGrid, AnyMask, LabelOptions};
use gridreach_io::raster::Output;
use gridreach_io::{picture, raster};
use gridreach_text::Result;
use serde_json::json;
use std::path::PathBuf;

/// Find the connected regions of a grid or an image
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridreach label scan.png --equal 0 --connectivity 8 --stats letters.csv
  gridreach label landcover.tif --by-value --min-area 10 -o patches.tif --picture patches.png")]
pub struct Args {
    #[command(flatten)]
    neighbours: Neighbourhood,

    /// Join only neighbours of equal value, or of equal colour
    #[arg(long)]
    by_value: bool,

    /// Drop regions of fewer than N cells, and renumber the rest
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_area: usize,

    /// Write each region's area, bounding box and centroid
    #[arg(long, value_name = "FILE.csv")]
    stats: Option<PathBuf>,

    #[command(flatten)]
    outputs: GridOutputs,

    #[command(flatten)]
    rule: CellRule,

    #[command(flatten)]
    file: GridFile,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let control = &session.control;
    let mut files = args.outputs.plan([&*args.file.path], args.stats.as_deref())?;
    let raster = args.file.read_keeping_colours(args.by_value, session)?;
    let sheet = Sheet::of(&raster);
    let connectivity = grid_args::planar(args.neighbours.on(&sheet)?, &sheet)?;
    args.outputs.expect_fit(&sheet)?;
    let (mask, rule) = args.rule.select(&raster, Role::Foreground, control)?;
    let selected = mask.count() as u64;

    // The raster is let go as early as can be, to make room for the labels.
    let options = LabelOptions::new().with_connectivity(connectivity).with_min_area(args.min_area);
    let labelling = match args.by_value.then_some(raster) {
        Some(raster) => gridreach::label_by_value(
            raster.classes()?.stacked(),
            mask.stacked(),
            &options,
            control,
        )?,
        None => gridreach::label(mask.stacked(), &options, control)?,
    };
    let (foreground, largest) = labelling.total_and_largest_area(control)?;
    let count = labelling.count();

    if let Some(path) = &args.stats {
        let stats = labelling.stats(control)?;
        files.write(path, |sink| {
            raster::write_stats(&stats, sheet.placement.georeference.as_ref(), sink, control)
        })?;
    }
    if args.outputs.any() {
        let labels = labelling.into_labels(control)?;
        args.outputs.write(&mut files, &sheet, Output::new(&labels[..], sheet.shape), control)?;
        args.outputs.draw(&mut files, &sheet, None, control, |slices| {
            picture::regions(&slices.values(&labels)?, slices.rows(), slices.cols(), control)
        })?;
    }
    files.commit()?;

    session.answer(
        args.outputs.paths(args.stats.as_deref()),
        || sheet.json(json!({"count": count, "foreground": foreground, "largest": largest})),
        || {
            let kind = if args.by_value { " of equal value" } else { "" };
            let mut summary = Summary::new(format!("{}{kind}", counted(count, "region")))
                .line("largest", counted(largest, "cell"))
                .line("foreground", format!("{}, {rule}", counted(foreground, "cell")));
            if args.min_area > 1 {
                let dropped = counted(selected - foreground, "cell");
                summary = summary.line(
                    "dropped",
                    format!("{dropped}, in regions smaller than {}", args.min_area),
                );
            }
            sheet.describe(args.neighbours.describe(&sheet, summary))
        },
    )?;
    Ok(Verdict::Answered)
}
