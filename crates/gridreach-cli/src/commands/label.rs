//! `gridreach label`

use crate::grid_args::{CellRule, CellSize, GridFile, GridOutputs, Neighbourhood, Role};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted};
use gridreach::LabelOptions;
use gridreach_io::picture;
use gridreach_io::raster::{Columns, Output};
use gridreach_text::Result;
use serde_json::json;
use std::path::PathBuf;

/// Find the connected regions of a grid, an image or a volume
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridreach label scan.png --equal 0 --connectivity 8 --stats letters.csv
  gridreach label landcover.tif --by-value --min-area 10 -o patches.tif --picture patches.png
  gridreach label stack.tif --volume --above 100 --connectivity 26 --stats nuclei.csv")]
pub struct Args {
    #[command(flatten)]
    neighbours: Neighbourhood,

    /// Join only neighbours of equal value, or of equal colour
    #[arg(long)]
    by_value: bool,

    /// Drop regions of fewer than N cells, and renumber the rest
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_area: usize,

    /// Write each region's area, bounding box and centroid, and with --by-value its value
    #[arg(long, value_name = "FILE.csv")]
    stats: Option<PathBuf>,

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
    let mut files = args.outputs.plan([&*args.file.path], args.stats.as_deref())?;
    let raster = args.file.read_keeping_colours(args.by_value, session)?;
    let info = args.size.grid_info(&raster)?;
    let neighbours = args.neighbours.on(&info)?;
    args.outputs.expect_fit(&info)?;
    let (mask, rule) = args.rule.select(&raster, Role::Foreground, control)?;
    let selected = mask.count() as u64;

    // The raster is dropped as early as possible, to make room for the labels.
    let options = LabelOptions::new().with_neighbours(neighbours).with_min_area(args.min_area);
    let (labelling, values) = match args.by_value.then_some(raster) {
        Some(raster) => {
            let classes = raster.classes()?;
            let labelling = gridreach::label_volume_by_value(&classes, &mask, &options, control)?;
            let values = args.stats.as_ref().map(|_| labelling.values(&classes, control));
            (labelling, values.transpose()?.map(|values| raster.class_column(values)))
        }
        None => (gridreach::label_volume(&mask, &options, control)?, None),
    };
    let (foreground, largest) = labelling.total_and_largest_area(control)?;
    let count = labelling.count();

    if let Some(path) = &args.stats {
        let stats = labelling.stats(control)?;
        let mut columns = Columns::of_regions(stats, None, info.spacing(), Some(&info.placement))?;
        if let Some(values) = values {
            columns.push_column("value", values);
        }
        files.write(path, |sink| columns.write_csv(sink, control))?;
    }
    if args.outputs.any() {
        let labels = labelling.into_labels(control)?;
        args.outputs.write(&mut files, &info, Output::new(&labels[..], info.shape), session)?;
        args.outputs.draw(&mut files, &info, None, control, |slices| {
            picture::regions(&slices.values(&labels)?, slices.rows(), slices.cols(), control)
        })?;
    }
    files.commit()?;

    session.answer(
        args.outputs.paths(args.stats.as_deref()),
        || info.json(json!({"count": count, "foreground": foreground, "largest": largest})),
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
            info.describe(args.neighbours.describe(&info, summary))
        },
    )?;
    Ok(Verdict::Answered)
}
