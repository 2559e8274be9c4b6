//! `gridreach validate`

use crate::practice_args::{InputArg, ProblemArg};
use crate::session::{Session, Verdict};
use crate::summary::Summary;
use gridreach_text::{Kind, Place, Result};
use serde_json::json;

/// Hold an input to a judge problem's format, limits and promises
///
/// Points at the first breach, and then exits with 1.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridreach validate maze maze.in")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,

    #[command(flatten)]
    input: InputArg,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let (problem, input) = (args.problem.find()?, args.input.open(session)?);
    session.add_notes([]);
    let breach = match session.text(&input).and_then(|text| problem.validate(&text)) {
        // A lack of memory is no fault of the input.
        Err(error) if error.kind == Kind::Memory => return Err(error),
        outcome => outcome.err().map(|error| error.in_file(input.name())),
    };
    let json = || {
        let line = breach.as_ref().and_then(|breach| match breach.place {
            Some(Place::Line(line)) => Some(line),
            _ => None,
        });
        let cause = breach.as_ref().map(|breach| &breach.cause);
        json!({ "problem": problem.name, "valid": breach.is_none(), "line": line, "breach": cause })
    };
    let verdict = if breach.is_some() { "not a valid" } else { "a valid" };
    session.answer([], json, || {
        Summary::new(format!("{verdict} input of {}", problem.name)).finish()
    })?;
    Ok(match &breach {
        Some(breach) => {
            session.report(breach);
            Verdict::Failed
        }
        None => Verdict::Answered,
    })
}
