//! The results of a class as a table, as CSV and as JSON.

use crate::summary::padded;
use anstyle::{AnsiColor, Style};
use gridreach_io::CsvWriter;
use gridreach_judge::{ClassRow, Lang, Report, Verdict};
use gridreach_text::{Audience, Error, Result, escape};
use serde_json::{Value, json};
use std::io::Write;
use std::path::Path;
use unicode_width::UnicodeWidthStr;

/// The columns of the CSV, which are also keys of the JSON.
const COLUMNS: [&str; 8] =
    ["file", "problem", "verdict", "mistake", "symptom", "hint", "cases", "error"];

/// What became of one file.
pub struct Entry<'a> {
    pub file: &'a Path,
    pub problem: Option<String>,
    pub outcome: Result<Report>,
    /// The command that checks this file alone.
    pub repeat: String,
}

impl Entry<'_> {
    pub fn json(&self, lang: Lang) -> Value {
        let report = self.outcome.as_ref().ok();
        let notes = report.iter().flat_map(|report| &report.notes).map(|note| note.get(lang));
        json!({
            "file": self.file.to_string_lossy(),
            "problem": self.problem,
            "verdict": report.map_or("error", |report| report.verdict.id()),
            "mistake": report.and_then(Report::mistake).map(|mistake| mistake.id),
            "symptom": report.and_then(|report| Some(report.symptom.as_ref()?.id)),
            "hint": report.and_then(|report| report.hint(lang)),
            "cases": report.map(|report| report.cases),
            "error": self.outcome.as_ref().err().map(|error| self.explain(error)),
            "notes": notes.collect::<Value>(),
        })
    }

    pub fn row(&self, lang: Lang) -> ClassRow {
        let (verdict, finding) = match &self.outcome {
            Ok(report) => (report.verdict.name().get(lang), finding(report, lang)),
            Err(error) => (lang.pick("not checked", "검사 못 함"), self.explain(error)),
        };
        let problem = self.problem.clone().unwrap_or_default();
        ClassRow {
            cells: [self.file.display().to_string(), problem, verdict.into(), finding],
            is_accepted: self
                .outcome
                .as_ref()
                .is_ok_and(|report| report.verdict == Verdict::Accepted),
            account: self.outcome.as_ref().ok().map(|report| report.account(lang, &self.repeat)),
        }
    }

    /// An error without the name of the file, which its row has already.
    fn explain(&self, error: &Error) -> String {
        let is_own =
            error.file.as_ref().is_some_and(|file| file.ends_with(&*self.file.to_string_lossy()));
        let cause = if is_own { error.cause.clone() } else { error.to_string() };
        match &error.help {
            Some(help) => format!("{cause}; {}", help.words(Audience::Command)),
            None => cause,
        }
    }
}

/// The mistake, or else the first sentence of the hint, the compiler's first complaint, or the cases
/// that were passed.
fn finding(report: &Report, lang: Lang) -> String {
    let cases = report.cases;
    match (report.mistake(), report.hint(lang)) {
        (Some(mistake), _) => mistake.words(lang),
        (_, Some(hint)) => hint.split_inclusive(". ").next().unwrap_or(hint).trim_end().into(),
        _ if report.verdict == Verdict::CompileError => first_complaint(&report.message).into(),
        _ if report.verdict != Verdict::Accepted => String::new(),
        _ => lang.pick(crate::summary::counted(cases, "case"), format!("케이스 {cases}개")),
    }
}

/// What follows a compiler's first `error:`, `error[E0425]:` or `SyntaxError:`, or else what a
/// linker misses.
fn first_complaint(message: &str) -> &str {
    fn complaint(line: &str) -> Option<&str> {
        let after =
            line.split_once("rror: ").or_else(|| line.strip_prefix("error[")?.split_once("]: "));
        after.map(|(_, words)| words).or_else(|| Some(&line[line.find("undefined reference")?..]))
    }
    message.lines().find_map(complaint).unwrap_or_default().trim()
}

pub fn write_csv(entries: &[Entry], lang: Lang, sink: &mut dyn Write) -> Result<()> {
    let mut csv = CsvWriter::new(sink);
    csv.header(&COLUMNS)?;
    for fields in entries.iter().map(|entry| entry.json(lang)) {
        for column in COLUMNS {
            match &fields[column] {
                Value::Number(number) => csv.number(number)?,
                value => csv.text(value.as_str().unwrap_or_default())?,
            };
        }
        csv.end_row()?;
    }
    Ok(())
}

pub fn for_terminal(headline: &str, note: &str, rows: &[ClassRow], lang: Lang) -> String {
    let (bold, headings) = (Style::new().bold(), ClassRow::headings(lang));
    let cells: Vec<_> =
        rows.iter().map(|row| row.cells.each_ref().map(|cell| escape::terminal(cell))).collect();
    let widths = [0, 1, 2].map(|column| {
        cells.iter().map(|row| row[column].width()).fold(headings[column].width(), usize::max)
    });
    let line = |cells: [&str; 4], style: Style| {
        let [file, problem, verdict] =
            [0, 1, 2].map(|column| padded(cells[column], widths[column]));
        format!("  {file}  {problem}  {style}{verdict}{style:#}  {}", cells[3])
    };
    let mut text =
        format!("{bold}{headline}{bold:#}\n\n{bold}{}{bold:#}\n", line(headings, Style::new()));
    for (row, cells) in rows.iter().zip(&cells) {
        let colour = if row.is_accepted { AnsiColor::Green } else { AnsiColor::Red };
        text += line(cells.each_ref().map(|cell| &**cell), colour.on_default()).trim_end();
        text.push('\n');
    }
    format!("{text}\n{note}\n")
}

#[cfg(test)]
mod tests {
    use super::first_complaint;

    #[test]
    fn the_first_complaint_is_not_the_compilers_closing_line() {
        for (message, wanted) in [
            ("a.c:1:5: error: expected ';'\n1 error: no more", "expected ';'"),
            ("error[E0425]: cannot find `n`\nerror: aborting", "cannot find `n`"),
            (
                "a.c: undefined reference to f\ncollect2: error: ld failed",
                "undefined reference to f",
            ),
        ] {
            assert_eq!(first_complaint(message), wanted);
        }
    }
}
