//! `gridreach measure`

use crate::grid_args::{CellSize, GridFile, GridInfo, Labels};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted};
use gridreach::AnyGrid;
use gridreach_io::picture::{self, Slices};
use gridreach_io::raster::{Columns, Raster, ReadOptions};
use gridreach_io::{Outputs, expect_extension};
use gridreach_text::{Hint, Result};
use serde_json::json;
use std::path::{Path, PathBuf};

/// Measure each label of a grid or a volume: size, box, perimeter, and the values under it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridreach measure nuclei.tif --values brightness.tif -o nuclei.csv
  gridreach measure scan.nii.gz --above 300 --values scan.nii.gz -o bones.csv

With --above, --below, --equal or --connectivity, the regions are numbered first, as label does.")]
pub struct Args {
    /// Add the min, max, mean, std and sum of this grid under each label
    #[arg(long, value_name = "FILE")]
    values: Option<PathBuf>,

    /// Take band or channel N of the values, from 1
    #[arg(long, value_name = "N", requires = "values")]
    values_band: Option<usize>,

    /// Leave out values equal to V, besides those that their file marks (repeatable)
    #[arg(long, value_name = "V", allow_hyphen_values = true, requires = "values")]
    values_nodata: Vec<String>,

    /// Write a row for each label; - is standard output
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,

    /// Draw the labels; of a volume, three slices
    #[arg(long, value_name = "FILE.png")]
    picture: Option<PathBuf>,

    #[command(flatten)]
    size: CellSize,

    #[command(flatten)]
    labels: Labels,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let (control, file) = (&session.control, &args.labels.file);
    let outputs = || args.output.iter().chain(&args.picture).map(PathBuf::as_path);
    let mut files =
        Outputs::plan([&*file.path].into_iter().chain(args.values.as_deref()), outputs())?;
    expect_extension(args.output.as_deref(), "csv")?;
    expect_extension(args.picture.as_deref(), "png")?;

    let raster = args.labels.read(session)?;
    let info = args.size.grid_info(&raster)?;
    let read = |path| read_values(args, path, &info, session);
    let beside = args.values.as_deref().map(read).transpose()?;
    let values = beside.as_ref().map(|raster| raster.volume()).transpose()?;
    let (labels, rule) = args.labels.find(&raster, &info, session)?;
    let found = gridreach::measure(&labels, values.as_ref().map(|it| it as &dyn AnyGrid), control)
        .map_err(|error| args.labels.refusal(error))?;

    let (count, areas) = (found.labels().len(), found.stats().area());
    let foreground: u64 = areas.iter().sum();
    let largest = areas.iter().copied().max().unwrap_or(0);
    let on_border = found.touches_border().iter().filter(|&&touches| touches).count();
    if let Some(path) = &args.picture {
        let slices = Slices::new(info.shape, info.spacing(), None)?;
        let drawn = picture::labels(&*slices.grid(&labels, control)?, found.labels(), control)?;
        files.write(path, |sink| slices.frame(drawn).write_png(sink, control))?;
    }
    if let Some(path) = &args.output {
        let table = Columns::of_measures(found, info.spacing(), Some(&info.placement))?;
        files.write(path, |sink| table.write_csv(sink, control))?;
    }
    files.commit()?;

    session.answer(
        outputs(),
        || info.json(json!({"count": count, "foreground": foreground, "largest": largest})),
        || {
            let mut summary = Summary::new(format!("{} measured", counted(count, "label")))
                .line("largest", counted(largest, "cell"))
                .line("foreground", counted(foreground, "cell"))
                .line("on border", counted(on_border, "label"));
            if args.output.is_none() {
                summary = summary.line("table", "-o FILE.csv writes it, and -o - prints it");
            }
            args.labels.describe(rule, &info, summary)
        },
    )?;
    Ok(Verdict::Answered)
}

fn read_values(args: &Args, path: &Path, info: &GridInfo, session: &Session) -> Result<Raster> {
    let (file, nodata) = (&args.labels.file, args.values_nodata.clone());
    let own = ReadOptions { band: args.values_band, nodata, ..ReadOptions::default() };
    let values = file.read_beside("--values", path, own, info, session)?;
    GridFile::expect_numbers(&values, path, "values")?;
    if path != file.path && file.shares_nodata_with(&values, session) {
        let note = "--nodata holds only for the labels; --values-nodata leaves out values too";
        session.add_notes([&Hint::from(note)]);
    }
    Ok(values)
}
