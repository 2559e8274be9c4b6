//! `gridreach ladder`

mod names;

use crate::drawing;
use crate::grid_args::{GridFile, GridInfo};
use crate::session::{Session, Verdict};
use crate::summary::{Summary, counted, listed};
use gridreach::Ladder;
use gridreach_io::raster::{Cells, Output, OutputFormat};
use gridreach_io::{CsvWriter, Outputs, expect_extension, picture};
use gridreach_text::{Error, Result};
use serde_json::{Map, json};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

const HEADING: &str = "Drawing a lottery";

/// Shown under a pole that wins nothing.
const NO_PRIZE: &str = "-";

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

    /// Draw the ladder, as SVG or, for a name that ends in .png, as PNG
    #[arg(long, value_name = "FILE.svg")]
    picture: Option<PathBuf>,

    /// The players, all different: with commas between them, one a line, or in a file (- is standard input)
    #[arg(long, value_name = "A,B,C", allow_hyphen_values = true, help_heading = HEADING)]
    #[arg(conflicts_with = "GridFile")]
    players: Vec<String>,

    /// The prizes, given in the same way. If they are fewer, the other players win nothing [default: 1 to N]
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true, help_heading = HEADING)]
    #[arg(conflicts_with = "GridFile")]
    prizes: Vec<String>,

    /// The same seed draws the same ladder [default: a fresh one, which is printed]
    #[arg(long, value_name = "N", conflicts_with = "GridFile", help_heading = HEADING)]
    seed: Option<u64>,

    #[command(flatten)]
    file: Option<GridFile>,
}

impl Args {
    fn wants_png(&self) -> bool {
        self.picture
            .as_deref()
            .and_then(Path::extension)
            .is_some_and(|it| it.eq_ignore_ascii_case("png"))
    }

    fn draw(
        &self,
        files: &mut Outputs,
        session: &Session,
        figure: impl FnOnce() -> picture::Figure,
    ) -> Result<()> {
        let Some(path) = &self.picture else { return Ok(()) };
        files.write(path, |sink| match self.wants_png() {
            true => figure().write_png(sink, &session.control).map(|note| session.add_notes(&note)),
            false => figure().write_svg(sink),
        })
    }

    fn paths(&self) -> impl Iterator<Item = &Path> {
        [self.output.as_deref(), self.picture.as_deref()].into_iter().flatten()
    }
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let grid = args.file.as_ref().map(|file| &*file.path);
    let inputs = [grid, names::file(&args.players), names::file(&args.prizes)];
    let files = Outputs::plan(inputs.into_iter().flatten(), args.paths())?;
    if !args.wants_png() {
        expect_extension(args.picture.as_deref(), "svg")
            .map_err(|error| error.with_help("end the name with .svg or .png"))?;
    }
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
    args.draw(&mut files, session, || picture::ladder(&ladder, &columns, &columns, &answer))?;
    files.commit()?;
    session.answer(
        args.paths(),
        || json!({"starts": ladder.starts(), "ends": ladder.ends(), "marked_start": ladder.marked_start()}),
        || {
            let summary = Summary::new(&answer)
                .line("ways", listed(ways().map(|(start, end)| format!("{start} → {end}")), ", "))
                .line("rungs", ladder.rungs().len());
            GridInfo::of(&raster).describe(summary) + &drawing::ladder(&ladder, &columns, &columns)
        },
    )
}

fn draw_lottery(args: &Args, mut files: Outputs, session: &Session) -> Result<()> {
    let players = names::players(&args.players, session)?;
    let prizes = names::prizes(&args.prizes, players.len(), session)?;
    let mut feet = prizes.clone();
    feet.resize(players.len(), NO_PRIZE.into());
    // The seed has 53 bits, so that it survives JSON readers that store numbers as floats.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 11);
    let ladder = gridreach::ladder_lottery(players.len(), seed, &session.control)?;
    let foot_at = |end: &usize| ladder.starts().partition_point(|start| start < end);
    let assignment = || players.iter().zip(ladder.ends().iter().map(foot_at));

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
    args.draw(&mut files, session, || {
        picture::ladder(&ladder, &players, &feet, &format!("seed {seed}"))
    })?;
    files.commit()?;
    session.answer(
        args.paths(),
        || {
            let pairs: Map<_, _> = assignment()
                .map(|(player, foot)| (player.clone(), json!(prizes.get(foot))))
                .collect();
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
                drawing::ladder(&ladder, &players, &feet),
                drawing::pairs(assignment().map(|(player, foot)| (player, &feet[foot])))
            )
        },
    )
}

/// The ladder's grid as the writers take it, and its width.
fn cells(ladder: &Ladder) -> Result<(Vec<i32>, usize)> {
    let grid = ladder.to_grid()?;
    let samples = grid.samples();
    let values = (0..samples.len()).filter_map(|index| samples.get(index));
    Ok((values.map(|value| value.to_f64() as i32).collect(), grid.cols()))
}
