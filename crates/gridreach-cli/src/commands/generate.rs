//! `gridreach gen`

use crate::practice_args::ProblemArg;
use crate::session::{Session, Verdict};
use gridreach_judge::Size;
use gridreach_text::Result;
use serde_json::json;

#[derive(Clone, Copy, clap::ValueEnum)]
enum SizeName {
    /// Small enough to trace by hand
    Tiny,
    /// Large enough for rare shapes
    Medium,
    /// At the judge's limits
    Max,
}

/// Print a valid input of a judge problem
///
/// Inputs are aimed at borders, ties, winding corridors and near misses. Within a release, a seed
/// always gives the same bytes.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridreach gen maze --seed 7 --size medium > maze.in")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,

    /// Decides the input
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// How large it is
    #[arg(long, default_value = "tiny")]
    size: SizeName,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let problem = args.problem.find()?;
    let size = match args.size {
        SizeName::Tiny => Size::Tiny,
        SizeName::Medium => Size::Medium,
        SizeName::Max => Size::Max,
    };
    let input = problem.generate(args.seed, size)?;
    session.answer(
        [],
        || json!({ "problem": problem.name, "seed": args.seed, "input": input }),
        || input.clone(),
    )?;
    Ok(Verdict::Answered)
}
