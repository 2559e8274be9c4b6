//! `gridreach split`

use crate::grid_args::{CellRule, CellSize, GridFile, GridOutputs, Neighbourhood, Role};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted};
use gridreach::{LabelOptions, SplitOptions};
use gridreach_io::picture;
use gridreach_io::raster::Output;
use gridreach_text::Result;
use serde_json::json;

/// Label objects that touch, such as nuclei, grains or pores, by cutting them at their necks
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridreach split grains.png -o grains.tif --picture grains-apart.png
  gridreach split stack.tif --volume --above 100 --prominence 1.5 -o nuclei.tif")]
pub struct Args {
    /// Cut a neck when the smaller part's radius exceeds the neck's by this much, in the unit of the
    /// spacing; more cuts less [default: a cell's shortest side]
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    prominence: Option<f64>,

    #[command(flatten)]
    neighbours: Neighbourhood,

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
    let mut files = args.outputs.plan([&*args.file.path], None)?;
    let raster = args.file.read(session)?;
    let info = args.size.grid_info(&raster)?;
    let neighbours = args.neighbours.on(&info)?;
    args.outputs.expect_fit(&info)?;
    let (mask, rule) = args.rule.select(&raster, Role::Foreground, control)?;
    drop(raster);

    let spacing = info.spacing_for_lengths(session);
    let shortest_side = info.cell_sides().into_iter().fold(f64::INFINITY, f64::min);
    let prominence = args.prominence.unwrap_or(shortest_side);
    let options = SplitOptions::new().with_neighbours(neighbours).with_spacing(spacing);
    let objects = gridreach::split(&mask, &options.with_prominence(prominence), control)?;
    let whole = LabelOptions::new().with_neighbours(neighbours);
    let regions = gridreach::label_volume(&mask, &whole, control)?.count();

    let (labels, count, foreground) = (objects.labels(), objects.count(), mask.count());
    args.outputs.write(&mut files, &info, Output::new(labels, info.shape), session)?;
    args.outputs.draw(&mut files, &info, None, control, |slices| {
        picture::regions(&slices.values(labels)?, slices.rows(), slices.cols(), control)
    })?;
    files.commit()?;

    session.answer(
        args.outputs.paths(None),
        || {
            info.json(json!({
                "count": count, "regions": regions, "foreground": foreground, "prominence": prominence,
            }))
        },
        || {
            let answer = format!("{} in {}", counted(count, "object"), counted(regions, "region"));
            let summary = Summary::new(answer)
                .line("foreground", format!("{}, {rule}", counted(foreground, "cell")))
                .line("prominence", prominence);
            info.describe(args.neighbours.describe(&info, info.describe_spacing(summary)))
        },
    )?;
    Ok(Verdict::Answered)
}
