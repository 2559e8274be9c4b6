//! `gridreach problems`

use crate::practice_args::LangArg;
use crate::session::{Session, Verdict};
use crate::summary::Summary;
use gridreach_judge::{Lang, Problem, Statement, problems, say};
use gridreach_text::Result;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

/// The columns that a paragraph fills.
const WIDTH: usize = 78;

/// List the judge problems, or describe one
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridreach problems\n  gridreach problems 2178 --lang ko")]
pub struct Args {
    /// A name (maze), a judge's id (boj-2178) or its number (2178)
    problem: Option<String>,

    #[command(flatten)]
    lang: LangArg,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let lang = args.lang.get();
    let one = args.problem.as_deref().map(gridreach_judge::find).transpose()?;
    let problems = one.as_ref().map_or(problems(), std::slice::from_ref);
    session.answer(
        [],
        || json!({ "problems": problems.iter().map(|problem| entry(problem, lang)).collect::<Value>() }),
        || one.as_ref().map_or_else(|| list(lang), |problem| describe(problem, lang)),
    )?;
    Ok(Verdict::Answered)
}

fn words(problem: &Problem) -> &'static Statement {
    problem.statement.expect("a built-in problem has a statement")
}

fn entry(problem: &Problem, lang: Lang) -> Value {
    json!({
        "name": problem.name,
        "id": problem.id,
        "title": words(problem).title.get(lang),
        "task": words(problem).task.get(lang),
        "input": words(problem).input.get(lang),
        "output": words(problem).output.get(lang),
        "time_limit": problem.time_limit.as_secs(),
        "memory_limit": problem.megabytes,
    })
}

fn list(lang: Lang) -> String {
    let line = |problem: &Problem| {
        format!("{:<12} {:<10} {}\n", problem.name, problem.id, words(problem).title.get(lang))
    };
    problems().iter().map(line).collect()
}

fn describe(problem: &Problem, lang: Lang) -> String {
    let Problem { name, id, megabytes, .. } = problem;
    let seconds = problem.time_limit.as_secs();
    let limits = say!(
        lang,
        "{seconds} s and {megabytes} MB; slower languages get more.",
        "{seconds}초, {megabytes} MB. 느린 언어에는 더 주어집니다."
    );
    let sections = [
        (lang.pick("Task", "문제"), words(problem).task.get(lang)),
        (lang.pick("Input", "입력"), words(problem).input.get(lang)),
        (lang.pick("Output", "출력"), words(problem).output.get(lang)),
        (lang.pick("Limits", "제한"), &limits),
    ];
    let mut text =
        Summary::new(format!("{name} ({id}): {}", words(problem).title.get(lang))).finish();
    for (heading, body) in sections {
        text += &format!("\n{heading}\n{}", paragraph(body));
    }
    text
}

/// Indented lines of at most [`WIDTH`] columns.
fn paragraph(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= WIDTH => line.extend([" ", word]),
            _ => lines.push(format!("  {word}")),
        }
    }
    lines.join("\n") + "\n"
}
