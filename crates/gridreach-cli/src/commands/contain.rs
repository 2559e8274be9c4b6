//! `gridreach contain`

use crate::grid_args::{CellRule, GridFile, GridInfo, Role, Sources};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted, listed};
use gridreach::ContainOptions;
use gridreach_io::{CsvWriter, Outputs, expect_extension, picture};
use gridreach_text::{Error, Result};
use serde_json::json;
use std::path::PathBuf;
use std::time::Duration;

/// Place a few walls where they keep the most cells from a spread
#[derive(clap::Args)]
#[command(mut_group("sources", |group| group.required(true)))]
#[command(after_help = "Examples:
  gridreach contain ward.txt --from-value V --picture walls.png
  gridreach contain forest.png --above 127 --from 40,12 --walls 8 --time-limit 10 -o walls.csv")]
pub struct Args {
    /// Place exactly K walls
    #[arg(long, value_name = "K", default_value_t = 3)]
    walls: usize,

    /// After S seconds, give the best walls so far and a bound; inf waits for the proof
    #[arg(long, value_name = "S", default_value = "60", value_parser = seconds)]
    time_limit: Duration,

    /// Write the walls as row,col; - is standard output
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,

    /// Draw the walls, and what they save
    #[arg(long, value_name = "FILE.png")]
    picture: Option<PathBuf>,

    #[command(flatten)]
    sources: Sources,

    #[command(flatten)]
    rule: CellRule,

    #[command(flatten)]
    file: GridFile,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|&seconds: &f64| seconds >= 0.0)
        .ok_or("it is a number of seconds, 0 or more")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let control = &session.control;
    let paths = [args.output.as_deref(), args.picture.as_deref()].into_iter().flatten();
    let mut files =
        Outputs::plan([&*args.file.path].into_iter().chain(args.sources.input()), paths.clone())?;
    expect_extension(args.output.as_deref(), "csv")?;
    expect_extension(args.picture.as_deref(), "png")?;

    let raster = args.file.read_flat("contain", session)?;
    let info = GridInfo::of(&raster);
    let (mut open, rule) = args.rule.select(&raster, Role::Open, control)?;
    let sources = args.sources.select(&args.file, &raster, &mut open, session)?.into_stacked();
    let open = open.into_stacked();
    drop(raster);
    let options = ContainOptions::new().with_walls(args.walls).with_time_limit(args.time_limit);
    let best =
        gridreach::contain(&open, &sources, &options, control).map_err(|error| match error {
            gridreach::Error::Invalid(cause) => {
                Error::new(cause).in_file(args.file.path.display()).with_help(format!(
                    "ask for fewer --walls, or check the rule for open cells: {rule}"
                ))
            }
            error => error.into(),
        })?;

    if let Some(path) = &args.output {
        files.write(path, |sink| {
            let mut csv = CsvWriter::new(sink);
            csv.header(&["row", "col"])?;
            best.walls()
                .iter()
                .try_for_each(|wall| csv.integer(wall.row)?.integer(wall.col)?.end_row())
        })?;
    }
    if let Some(path) = &args.picture {
        files.write(path, |sink| {
            picture::containment(&open, &sources, best.walls(), control)?.write_png(sink, control)
        })?;
    }
    files.commit()?;

    session.answer(
        paths,
        || {
            let walls: Vec<_> = best.walls().iter().map(|wall| [wall.row, wall.col]).collect();
            json!({"walls": walls, "safe": best.safe(), "optimal": best.optimal(), "bound": best.bound()})
        },
        || {
            let proof = match best.optimal() {
                true => "optimal: no other walls save more".into(),
                false => format!("none within the time limit; any walls save at most {}", best.bound()),
            };
            let summary = Summary::new(format!("{} safe behind {}", counted(best.safe(), "cell"), counted(args.walls, "wall")))
                .line("walls", listed(best.walls().iter(), " "))
                .line("proof", proof)
                .line("sources", counted(sources.count(), "cell"))
                .line("open cells", format!("{}, {rule}", open.count()));
            info.describe(summary)
        },
    )?;
    Ok(Verdict::Answered)
}
