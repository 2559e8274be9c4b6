//! `gridreach flood`

use crate::chart;
use crate::grid_args::{self, GridFile, GridOutputs, Neighbourhood, Sheet};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted};
use gridreach::{DryOptions, Flood, FloodOptions, Grid, LabelOptions, Samples, Value};
use gridreach_io::picture;
use gridreach_io::raster::{self, Cells, Output};
use gridreach_text::{Error, Result};
use serde_json::json;
use std::path::PathBuf;

/// Count the dry regions of a terrain at every water level, or at one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridreach flood island.tif --curve levels.csv --picture most-islands.png
  gridreach flood coast.tif --level 2.5 --from-edge -o dry.tif")]
pub struct Args {
    /// Put the water at this height; higher cells are dry [default: the level with the most regions]
    #[arg(long, value_name = "L", allow_hyphen_values = true)]
    level: Option<Value>,

    /// Water comes only from the border and from missing cells, so a hollow behind a dyke stays dry
    #[arg(long, requires = "level")]
    from_edge: bool,

    /// Write the regions and dry cells at each distinct height
    #[arg(long, value_name = "FILE.csv", conflicts_with = "from_edge")]
    curve: Option<PathBuf>,

    #[command(flatten)]
    neighbours: Neighbourhood,

    #[command(flatten)]
    outputs: GridOutputs,

    #[command(flatten)]
    file: GridFile,
}

/// What the pass over all levels found.
struct Best {
    level: Option<Value>,
    count: usize,
    chart: String,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let control = &session.control;
    let mut files = args.outputs.plan([&*args.file.path], args.curve.as_deref())?;
    let raster = args.file.read(session)?;
    if raster.cells != Cells::Numbers {
        return Err(Error::new("the cells are characters, not heights")
            .in_file(args.file.path.display())
            .with_help("--format numbers points at the first cell that is no number"));
    }
    let (sheet, heights) = (Sheet::of(&raster), raster.grid()?);
    let connectivity = grid_args::planar(args.neighbours.on(&sheet)?, &sheet)?;
    args.outputs.expect_fit(&sheet)?;

    let mut best = Best { level: None, count: 0, chart: String::new() };
    if args.level.is_none() || args.curve.is_some() {
        let flood = gridreach::flood(
            &heights,
            &FloodOptions::new().with_connectivity(connectivity),
            control,
        )?;
        if let Some(path) = &args.curve {
            files.write(path, |sink| raster::write_curve(&flood.curve(control)?, sink, control))?;
        }
        let chart = if session.json { String::new() } else { chart(&flood, &heights) };
        best = Best { level: flood.best_level(), count: flood.best_count(), chart };
    }

    let level = args.level.or(best.level);
    let (mut count, mut dry) = (best.count, 0);
    if args.level.is_some() || args.outputs.any() {
        let options =
            DryOptions::new().with_connectivity(connectivity).with_from_edge(args.from_edge);
        let land = gridreach::dry_cells(&heights, level, &options, control)?;
        args.outputs.draw(&mut files, &sheet, None, control, |slices| {
            let (heights, land) = (slices.grid(&heights, control)?, slices.mask(&land)?);
            picture::terrain(&heights, &land, level, control)
        })?;
        let regions =
            gridreach::label(&land, &LabelOptions::new().with_connectivity(connectivity), control)?;
        (count, dry) = (regions.count(), land.count());
        if args.outputs.has_grid() {
            args.outputs.write(
                &mut files,
                &sheet,
                Output::new(regions.into_labels(control)?, sheet.shape),
                control,
            )?;
        }
    }
    files.commit()?;

    session.answer(
        args.outputs.paths(args.curve.as_deref()),
        || match args.level {
            Some(level) => sheet.json(json!({"level": number(level), "count": count, "dry": dry})),
            None => sheet.json(json!({"best_level": level.map(number), "best_count": count})),
        },
        || {
            let water = level.map_or("no water".into(), |level| {
                format!("the water at {}", shown(level, &heights))
            });
            let regions = counted(count, "dry region");
            let summary = match args.level {
                Some(_) => Summary::new(format!("{regions} with {water}"))
                    .line("dry", counted(dry, "cell"))
                    .line(
                        "water",
                        if args.from_edge {
                            FROM_EDGE
                        } else {
                            "covers every cell at or below the level"
                        },
                    ),
                None => Summary::new(format!("At most {regions}, with {water}")),
            };
            sheet.describe(args.neighbours.describe(&sheet, summary)) + &best.chart
        },
    )?;
    Ok(Verdict::Answered)
}

const FROM_EDGE: &str = "comes in from the border and from missing cells";

/// The regions against the level, unless there are too few steps to show.
fn chart(flood: &Flood, heights: &Grid) -> String {
    let (without_water, changes) = flood.changes();
    let mut finite =
        changes.clone().map(|(level, _)| level).filter(|level| level.to_f64().is_finite());
    let (Some(low), Some(high)) = (finite.next(), finite.next_back()) else { return String::new() };
    let ends = [low, high].map(|level| (level.to_f64(), shown(level, heights)));
    let changes = changes.map(|(level, count)| (level.to_f64(), count));
    format!("\n{}", chart::steps(without_water, changes, ends, "dry regions by water level"))
}

/// The shortest text that means this level in this grid.
fn shown(level: Value, heights: &Grid) -> String {
    match (level, heights.samples()) {
        (Value::Float(level), Samples::F32(_)) => {
            format!("{:?}", level as f32).trim_end_matches(".0").into()
        }
        _ => level.to_string(),
    }
}

/// The level exactly. JSON has no word for infinity, but readers take a number too large to hold for it.
fn number(level: Value) -> serde_json::Value {
    serde_json::from_str(&level.to_string().replace("inf", "1e999")).unwrap_or_default()
}
