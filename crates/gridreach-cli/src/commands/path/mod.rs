//! `gridreach path`

mod ends;
mod scenarios;

use crate::grid_args::{self, CellRule, GridFile, Role, Sheet};
use crate::json::Json;
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted};
use ends::Ends;
use gridreach::{Cell, Connectivity, Control, Mask, Neighbours, PathFinder, PathOptions, Route};
use gridreach_io::{Outputs, expect_extension, picture, raster};
use gridreach_text::Result;
use serde_json::json;
use std::path::{Path, PathBuf};

/// Find the shortest way between two cells, or for each query of a scenario file
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("question").args(["from", "from_value", "scenarios"]).required(true))]
#[command(after_help = "Examples:
  gridreach path maze.txt --from-value S --to-value G --picture way.png
  gridreach path floor.pgm --above 205 --from 10,12 --to 300,410 --connectivity 8 -o way.csv
  gridreach path caves.map --scenarios caves.map.scen")]
pub struct Args {
    /// Step to a side (4), or also diagonally where no corner is cut (8) [default: 4; 8 for scenarios]
    #[arg(long, value_name = "4|8", value_parser = grid_args::neighbours)]
    connectivity: Option<Neighbours>,

    /// Write the cells of the path, or the length of each scenario; - is standard output
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,

    /// Draw the path, or that of the longest scenario
    #[arg(long, value_name = "FILE.png")]
    picture: Option<PathBuf>,

    /// Answer the queries of a Moving AI scenario file, and check its lengths
    #[arg(long, value_name = "FILE.scen", conflicts_with_all = ["start", "goal"])]
    #[arg(help_heading = ends::HEADING)]
    scenarios: Option<PathBuf>,

    #[command(flatten)]
    ends: Ends,

    #[command(flatten)]
    rule: CellRule,

    #[command(flatten)]
    file: GridFile,
}

impl Args {
    fn outputs(&self) -> impl Iterator<Item = &Path> {
        self.output.as_deref().into_iter().chain(self.picture.as_deref())
    }
}

/// A map that is ready for queries.
struct Map {
    open: Mask,
    rule: String,
    sheet: Sheet,
    connectivity: Connectivity,
}

impl Map {
    fn finder(&self, control: &Control) -> Result<PathFinder> {
        Ok(PathFinder::new(
            &self.open,
            &PathOptions::new().with_connectivity(self.connectivity),
            control,
        )?)
    }

    fn describe(&self, summary: Summary) -> String {
        let summary = summary.line("open cells", &self.rule);
        self.sheet.describe(summary.line("connectivity", self.connectivity.neighbours()))
    }
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let control = &session.control;
    let inputs = [&*args.file.path].into_iter().chain(args.scenarios.as_deref());
    let files = Outputs::plan(inputs, args.outputs())?;
    expect_extension(args.output.as_deref(), "csv")?;
    expect_extension(args.picture.as_deref(), "png")?;

    let raster = args.file.read_flat("path", session)?;
    let (open, rule) = args.rule.select(&raster, Role::Open, control)?;
    let usual = if args.scenarios.is_some() { Neighbours::Eight } else { Neighbours::Sides };
    let sheet = Sheet::of(&raster);
    let connectivity = grid_args::planar(args.connectivity.unwrap_or(usual), &sheet)?;
    let mut map = Map { open: open.into_stacked(), rule, sheet, connectivity };
    if let Some(path) = &args.scenarios {
        drop(raster);
        return scenarios::run(args, path, &map, files, session);
    }
    let ends = args.ends.find(&raster, &mut map.open, control)?;
    drop(raster);
    run_one(args, ends, &map, files, session)
}

fn run_one(
    args: &Args,
    (start, goal): (Cell, Cell),
    map: &Map,
    mut files: Outputs,
    session: &Session,
) -> Result<Verdict> {
    let control = &session.control;
    let route = map.finder(control)?.path(start, goal, control)?;
    let (length, cells) =
        (route.as_ref().map(Route::length), route.as_ref().map_or(&[][..], Route::cells));
    if let Some(path) = &args.output {
        files.write(path, |sink| raster::write_cells(cells, sink))?;
    }
    if let Some(path) = &args.picture {
        let picture = picture::route(&map.open, Some((start, goal)), cells, control)?;
        files.write(path, |sink| picture.write_png(sink, control))?;
    }
    files.commit()?;

    session.answer(
        args.outputs(),
        || {
            Json::from(json!({"found": length.is_some(), "length": length}))
                .with_list("path", cells.iter().map(|cell| [cell.row, cell.col]))
        },
        || {
            let Some(length) = length else {
                let why = match (map.open.contains(start), map.open.contains(goal)) {
                    (true, true) => format!("closed cells part {start} from {goal}"),
                    (false, false) => {
                        format!("the start, {start}, and the goal, {goal}, are closed cells")
                    }
                    (false, true) => format!("the start, {start}, is a closed cell"),
                    (true, false) => format!("the goal, {goal}, is a closed cell"),
                };
                return map.describe(Summary::new(format!("No path: {why}")));
            };
            let answer = format!("Length {} from {start} to {goal}", rounded(length));
            let path = format!("{}, both ends included", counted(cells.len(), "cell"));
            map.describe(Summary::new(answer).line("path", path))
        },
    )?;
    Ok(Verdict::Answered)
}

/// A length to five decimals, or fewer where they are zeros.
fn rounded(length: f64) -> f64 {
    (length * 1e5).round() / 1e5
}
