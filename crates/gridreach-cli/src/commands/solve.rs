//! `gridreach solve`

use crate::practice_args::{InputArg, ProblemArg};
use crate::session::{Session, Verdict};
use gridreach_text::Result;
use serde_json::json;

/// Print the answer to a judge problem, exactly as the judge wants it
///
/// The input may be untidy, and larger than the judge allows.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridreach solve maze maze.in")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,

    #[command(flatten)]
    input: InputArg,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let (problem, input) = (args.problem.find()?, args.input.open(session)?);
    let output = problem
        .solve(&session.text(&input)?, &session.control)
        .map_err(|error| error.in_file(input.name()))?;
    if !session.json {
        session.put_notes_aside();
    }
    session.answer(
        [],
        || json!({ "problem": problem.name, "output": output }),
        || output.clone(),
    )?;
    Ok(Verdict::Answered)
}
