//! `gridreach ladder`

use crate::drawing;
use crate::grid_args::{GridFile, Sheet};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted, listed};
use gridreach::Ladder;
use gridreach_io::raster::{Cells, Output, OutputFormat};
use gridreach_io::{CsvWriter, Outputs, expect_extension, picture};
use gridreach_text::{Error, Result, escape};
use serde_json::{Map, json};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

const HEADING: &str = "Drawing a lottery";

/// Trace a ladder (ghost leg), or draw a fair lottery as one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridreach ladder ladder.txt --picture ladder.svg
  gridreach ladder --players Ann,Ben,Cy --prizes tea,cake,dishes --seed 7 -o ladder.csv")]
#[command(mut_arg("path", |file| file
    .required(false)
    .required_unless_present("players")
    .help("A grid in any grid format: 0 is blank, 1 is line, 2 is the marked foot; - is standard input")))]
pub struct Args {
    /// For FILE, write start,end as CSV. For a lottery, write its grid: .csv, .npy, .tif or .png
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Draw the ladder
    #[arg(long, value_name = "FILE.svg")]
    picture: Option<PathBuf>,

    /// The players, all different
    #[arg(long, value_name = "A,B,C", value_delimiter = ',', allow_hyphen_values = true, help_heading = HEADING)]
    #[arg(conflicts_with = "GridFile")]
    players: Vec<String>,

    /// One prize for each player [default: 1 to N]
    #[arg(long, value_name = "X,Y,Z", value_delimiter = ',', allow_hyphen_values = true, help_heading = HEADING)]
    #[arg(conflicts_with = "GridFile")]
    prizes: Vec<String>,

    /// The same seed draws the same ladder [default: a fresh one, which is printed]
    #[arg(long, value_name = "N", conflicts_with = "GridFile", help_heading = HEADING)]
    seed: Option<u64>,

    #[command(flatten)]
    file: Option<GridFile>,
}

impl Args {
    fn paths(&self) -> impl Iterator<Item = &Path> {
        [self.output.as_deref(), self.picture.as_deref()].into_iter().flatten()
    }
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let files = Outputs::plan(args.file.as_ref().map(|file| &*file.path), args.paths())?;
    expect_extension(args.picture.as_deref(), "svg")?;
    match &args.file {
        Some(file) => trace(file, args, files, session)?,
        None => draw_lottery(args, files, session)?,
    }
    Ok(Verdict::Answered)
}

fn trace(file: &GridFile, args: &Args, mut files: Outputs, session: &Session) -> Result<()> {
    expect_extension(args.output.as_deref(), "csv")?;
    let raster = file.read(session)?;
    let traced = match raster.cells {
        Cells::Numbers => gridreach::ladder(&raster.grid()?, &session.control).map_err(Error::from),
        _ => Err(Error::new("this is a grid of characters")
            .with_help("in a ladder, 0 is blank, 1 is line and 2 is the marked foot")),
    };
    let ladder = traced.map_err(|error| error.in_file(file.path.display()))?;
    let ways = || ladder.starts().iter().zip(ladder.ends());
    let columns: Vec<_> = ladder.starts().iter().map(usize::to_string).collect();
    let answer = match ladder.marked_start() {
        Some(start) => format!("Column {start} leads to the mark"),
        None => format!("{}, and no mark", counted(columns.len(), "pole")),
    };

    if let Some(path) = &args.output {
        files.write(path, |sink| {
            let mut csv = CsvWriter::new(sink);
            csv.header(&["start", "end"])?;
            ways().try_for_each(|(&start, &end)| csv.integer(start)?.integer(end)?.end_row())
        })?;
    }
    if let Some(path) = &args.picture {
        files.write(path, |sink| {
            picture::write_ladder(&ladder, &columns, &columns, &answer, sink)
        })?;
    }
    files.commit()?;
    session.answer(
        args.paths(),
        || json!({"starts": ladder.starts(), "ends": ladder.ends(), "marked_start": ladder.marked_start()}),
        || {
            let summary = Summary::new(&answer)
                .line("ways", listed(ways().map(|(start, end)| format!("{start} → {end}")), ", "))
                .line("rungs", ladder.rungs().len());
            Sheet::of(&raster).describe(summary) + &drawing::ladder(&ladder, &columns, &columns)
        },
    )
}

fn draw_lottery(args: &Args, mut files: Outputs, session: &Session) -> Result<()> {
    let (players, prizes) = players_and_prizes(args)?;
    // Of 53 bits, so that the seed survives a reader of JSON that has only floats.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 11);
    let ladder = gridreach::ladder_lottery(players.len(), seed, &session.control)?;
    let prize_at = |end: &usize| &prizes[ladder.starts().partition_point(|start| start < end)];
    let assignment = || players.iter().zip(ladder.ends().iter().map(prize_at));

    if let Some(path) = &args.output {
        let format = OutputFormat::of(path)?;
        files.write(path, |sink| {
            let (values, cols) = cells(&ladder)?;
            Output::new(&values[..], gridreach::Shape::grid(ladder.rows(), cols)).write(
                format,
                sink,
                &session.control,
            )
        })?;
    }
    if let Some(path) = &args.picture {
        files.write(path, |sink| {
            picture::write_ladder(&ladder, &players, &prizes, &format!("seed {seed}"), sink)
        })?;
    }
    files.commit()?;
    session.answer(
        args.paths(),
        || {
            let pairs: Map<_, _> =
                assignment().map(|(player, prize)| (player.clone(), json!(prize))).collect();
            json!({"seed": seed, "assignment": pairs})
        },
        || {
            let title = Summary::new(format!(
                "A lottery for {}, from seed {seed}",
                counted(players.len(), "player")
            ));
            format!(
                "{}{}\n{}",
                title.finish(),
                drawing::ladder(&ladder, &players, &prizes),
                drawing::pairs(assignment())
            )
        },
    )
}

fn players_and_prizes(args: &Args) -> Result<(Vec<String>, Vec<String>)> {
    let trimmed =
        |flag: &str, names: &[String]| match names.iter().position(|name| name.trim().is_empty()) {
            Some(index) => Err(Error::new(format!("{flag}: name {} is empty", index + 1))
                .with_help("put one comma between two names, and none at either end")),
            None => Ok(names.iter().map(|name| name.trim().to_owned()).collect::<Vec<_>>()),
        };
    let (players, mut prizes) =
        (trimmed("--players", &args.players)?, trimmed("--prizes", &args.prizes)?);
    let mut seen = HashSet::new();
    if let Some(repeated) = players.iter().find(|&player| !seen.insert(player)) {
        return Err(Error::new(format!("the player {} is repeated", escape::quoted(repeated)))
            .with_help("give each player a different name"));
    }
    if prizes.is_empty() {
        prizes = (1..=players.len()).map(|number| number.to_string()).collect();
    }
    if prizes.len() != players.len() {
        let cause =
            format!("{} for {}", counted(prizes.len(), "prize"), counted(players.len(), "player"));
        return Err(
            Error::new(cause).with_help("--prizes takes one for each player; prizes may repeat")
        );
    }
    Ok((players, prizes))
}

/// The ladder's grid as the writers take it, and its width.
fn cells(ladder: &Ladder) -> Result<(Vec<i32>, usize)> {
    let grid = ladder.to_grid()?;
    let samples = grid.samples();
    let values = (0..samples.len()).filter_map(|index| samples.get(index));
    Ok((values.map(|value| value.to_f64() as i32).collect(), grid.cols()))
}
