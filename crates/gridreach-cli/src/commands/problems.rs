//! `gridreach problems`

use crate::practice_args::LangArg;
use crate::session::{Session, Verdict};
use crate::summary::Summary;
use gridreach_judge::{Function, Lang, Problem, Statement, Text, Topic, course, say};
use gridreach_text::Result;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

/// The columns that a paragraph fills.
const WIDTH: usize = 78;

/// The stars that the hardest level gets.
const LEVELS: usize = 4;

/// An example that is longer than this is left to `explain`.
const MAX_EXAMPLE_LINES: usize = 24;

/// Show the course of judge problems, or describe one
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridreach problems\n  gridreach problems 2178 --lang ko")]
pub struct Args {
    /// A name (maze), a judge's id (boj-2178), its number (2178) or its Korean title
    problem: Option<String>,

    #[command(flatten)]
    lang: LangArg,
}

/// A problem at its place in the course.
struct Entry {
    topic: Text,
    problem: &'static Problem,
    statement: &'static Statement,
}

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let lang = args.lang.get();
    let one = args.problem.as_deref().map(gridreach_judge::find).transpose()?;
    let mut entries = Vec::new();
    for Topic { title: topic, problems } in course() {
        let wanted =
            problems.iter().filter(|problem| one.as_ref().is_none_or(|one| one.id == problem.id));
        entries.extend(
            wanted.filter_map(|problem| {
                Some(Entry { topic, problem, statement: problem.statement? })
            }),
        );
    }
    let examples = entries.iter().map(|entry| {
        let input = entry.problem.example().unwrap_or_default();
        Ok([entry.problem.solve(&input, &session.control)?, input])
    });
    let examples = examples.collect::<Result<Vec<_>>>()?;
    let data = |(entry, [output, input]): (&Entry, &[String; 2])| entry.json(input, output, lang);
    session.answer(
        [],
        || json!({ "problems": entries.iter().zip(&examples).map(data).collect::<Value>() }),
        || match (&entries[..], &examples[..]) {
            ([entry], [[output, input]]) => entry.describe(input, output, lang),
            _ => list(&entries, lang),
        },
    )?;
    Ok(Verdict::Answered)
}

fn list(entries: &[Entry], lang: Lang) -> String {
    let widest = |text: fn(&Problem) -> &str| {
        entries.iter().map(|entry| text(entry.problem).width()).max().unwrap_or(0)
    };
    let widths = [widest(|problem| &problem.name), widest(|problem| &problem.id)];
    let mut text = String::new();
    for topic in entries.chunk_by(|a, b| a.topic.0 == b.topic.0) {
        text += &format!("{}\n", topic[0].topic.get(lang));
        for entry @ Entry { problem: Problem { name, id, korean_title, .. }, statement, .. } in
            topic
        {
            let ([name_width, id_width], stars, lesson) =
                (widths, entry.stars(), statement.lesson.get(lang));
            text += &format!("  {name:<name_width$}  {stars}  {id:<id_width$}  {korean_title}\n");
            text += &format!("  {:name_width$}  {lesson}\n", "");
        }
        text.push('\n');
    }
    text + lang.pick(
        "The stars give the level. For a problem in full: gridreach problems NAME\n",
        "별은 난이도입니다. 문제 전체를 보려면: gridreach problems 이름\n",
    )
}

impl Entry {
    fn stars(&self) -> String {
        let level = usize::from(self.statement.level);
        "★".repeat(level) + &"☆".repeat(LEVELS - level)
    }

    /// The first line of the function in each language, if a solution is one.
    fn signatures(&self) -> impl Iterator<Item = (&'static str, String)> {
        Function::LANGUAGES
            .into_iter()
            .filter_map(|language| Some((language, self.problem.function?.signature(language)?)))
    }

    fn json(&self, input: &str, output: &str, lang: Lang) -> Value {
        let Self { problem, statement, .. } = self;
        let grid = problem.editable_grid().map(|grid| {
            json!({
                "symbols": grid.symbols,
                "rows": [grid.rows.start(), grid.rows.end()],
                "cols": [grid.cols.start(), grid.cols.end()],
                "square": grid.is_square,
                "header": grid.header,
                "open": grid.open,
                "between_cells": grid.between_cells,
                "between_rows": grid.between_rows,
                "close": grid.close,
            })
        });
        json!({
            "name": problem.name,
            "id": problem.id,
            "title": statement.title.get(lang),
            "task": statement.task.get(lang),
            "input": statement.input.get(lang),
            "output": statement.output.get(lang),
            "time_limit": problem.time_limit.as_secs(),
            "memory_limit": problem.megabytes,
            "korean_title": problem.korean_title,
            "topic": self.topic.get(lang),
            "level": statement.level,
            "lesson": statement.lesson.get(lang),
            "example": { "input": input, "output": output },
            "signatures": problem.function.map(|_| self.signatures().collect::<Value>()),
            "grid": grid,
        })
    }

    fn describe(&self, input: &str, output: &str, lang: Lang) -> String {
        let (Problem { name, id, korean_title, megabytes, .. }, statement) =
            (self.problem, self.statement);
        let seconds = self.problem.time_limit.as_secs();
        let limits = say!(
            lang,
            "{seconds} s and {megabytes} MB; slower languages get more.",
            "{seconds}초, {megabytes} MB. 느린 언어에는 더 주어집니다."
        );
        let place =
            format!("{} {}: {}", self.stars(), self.topic.get(lang), statement.lesson.get(lang));
        let signature = |(language, signature)| format!("  {language:<10}  {signature}\n");
        let example = match input.lines().count() <= MAX_EXAMPLE_LINES {
            true => {
                [input, output].map(|text| text.lines().map(|line| format!("  {line}\n")).collect())
            }
            false => {
                let too_long = say!(
                    lang,
                    "It is too long to show here. gridreach gen {name} prints an input.",
                    "너무 길어 여기에는 싣지 않습니다. gridreach gen {name} 명령으로 입력을 만들 수 있습니다."
                );
                [paragraph(&too_long), String::new()]
            }
        };
        let [example_input, example_output] = example;
        let sections = [
            (lang.pick("Task", "문제"), paragraph(statement.task.get(lang))),
            (lang.pick("Function", "함수"), self.signatures().map(signature).collect()),
            (lang.pick("Input", "입력"), paragraph(statement.input.get(lang))),
            (lang.pick("Output", "출력"), paragraph(statement.output.get(lang))),
            (lang.pick("Example input", "예제 입력"), example_input),
            (lang.pick("Example output", "예제 출력"), example_output),
            (lang.pick("Limits", "제한"), paragraph(&limits)),
            (lang.pick("In the course", "학습 과정"), paragraph(&place)),
        ];
        let mut text =
            Summary::new(format!("{name} ({id}, {korean_title}): {}", statement.title.get(lang)))
                .finish();
        for (heading, body) in sections.into_iter().filter(|(_, body)| !body.is_empty()) {
            text += &format!("\n{heading}\n{body}");
        }
        text
    }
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
