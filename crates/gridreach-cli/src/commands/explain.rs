//! `gridreach explain`

use crate::practice_args::{LangArg, ProblemArg};
use crate::session::{Session, Verdict};
use crate::summary::Summary;
use gridreach_io::{Input, Outputs};
use gridreach_judge::{explain_page, say};
use gridreach_text::Result;
use serde_json::json;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

/// Write a step-by-step replay of a judge problem, as one page that works offline
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gridreach explain tomato -o tomato.html\n  gridreach explain maze maze.in -o maze.html --lang ko"
)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,

    /// An input in the judge's format [default: what is piped in, or else a built-in example]
    file: Option<PathBuf>,

    /// The page to write
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,

    #[command(flatten)]
    lang: LangArg,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let (problem, lang) = (args.problem.find()?, args.lang.get());
    let path = args.file.as_deref().or((!std::io::stdin().is_terminal()).then_some(Path::new("-")));
    let mut outputs = Outputs::plan(path, [&*args.output])?;
    let input = match path.map(|path| session.open(path)).transpose()? {
        Some(input) if args.file.is_some() || !input.bytes().is_empty() => input,
        _ => Input::from_bytes(
            lang.pick("a built-in example", "내장 예제"),
            problem.example().unwrap_or_default().into_bytes(),
        )?,
    };
    let page = explain_page(&problem, &session.text(&input)?, lang, &session.control)
        .map_err(|error| error.in_file(input.name()))?;
    outputs.write(&args.output, |file| Ok(file.write_all(page.as_bytes())?))?;
    outputs.commit()?;

    let written = args.output.display().to_string();
    let summary = || {
        if written == "-" {
            return String::new();
        }
        let headline = say!(
            lang,
            "wrote {written}: open it in a browser",
            "{written} 파일을 만들었습니다. 브라우저로 열어 보세요"
        );
        Summary::new(headline).line(lang.pick("input", "입력"), input.name()).finish()
    };
    session.answer(
        [&*args.output],
        || json!({ "problem": problem.name, "page": written }),
        summary,
    )?;
    Ok(Verdict::Answered)
}
