//! The account of a check, laid out for a terminal.

use crate::summary::padded;
use anstyle::{AnsiColor, Style};
use gridreach_judge::{Account, Mark, Row, Span};
use gridreach_text::escape;
use unicode_width::UnicodeWidthStr;

/// A wider expected output stands above the actual one, and not beside it.
const MAX_COLUMN: usize = 48;

/// How a value that differs is shown in the expected output, and in the actual one.
const DIFFERENT: [Style; 2] = [
    AnsiColor::Green.on_default().bold().underline(),
    AnsiColor::Red.on_default().bold().underline(),
];

pub fn for_terminal(account: &Account, is_accepted: bool) -> String {
    let bold = Style::new().bold();
    let verdict = if is_accepted { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold();
    let mut text = format!("{verdict}{}{verdict:#}\n", account.headline);
    for (heading, lines) in &account.blocks {
        text += &format!("\n{bold}{heading}{bold:#}\n");
        text.extend(lines.iter().map(|line| format!("  {}\n", inert(line))));
    }

    let [expected, actual] = account.output_headings;
    let width =
        |row: &Row| row.sides[0].iter().map(|span| inert(&span.text).width()).sum::<usize>();
    let line = |row: &Row, text: String| {
        format!("{} {}\n", if row.differs { '>' } else { ' ' }, text.trim_end())
    };
    match account.outputs.iter().map(|row| width(row).max(expected.width())).max() {
        None => {}
        Some(column @ ..=MAX_COLUMN) => {
            text += &format!("\n  {bold}{}   {actual}{bold:#}\n", padded(expected, column));
            text.extend(account.outputs.iter().map(|row| {
                let gap = " ".repeat(column - width(row));
                line(row, format!("{}{gap}   {}", styled(row, 0), styled(row, 1)))
            }));
        }
        Some(_) => {
            for (side, heading) in [expected, actual].into_iter().enumerate() {
                text += &format!("\n{bold}{heading}{bold:#}\n");
                text.extend(account.outputs.iter().map(|row| line(row, styled(row, side))));
            }
        }
    }

    text += if account.blocks.is_empty() { "" } else { "\n" };
    let facts = account.diagnosis.iter().chain(&account.notes);
    text.extend(facts.map(|(name, detail)| format!("  {} {}\n", padded(name, 12), inert(detail))));
    text
}

fn styled(row: &Row, side: usize) -> String {
    let show = |span: &Span| {
        let style = match span.mark {
            Mark::Plain => Style::new(),
            Mark::Wrong => DIFFERENT[side],
            Mark::Aside => Style::new().dimmed(),
        };
        format!("{style}{}{style:#}", inert(&span.text))
    };
    row.sides[side].iter().map(show).collect()
}

fn inert(line: &str) -> String {
    escape::terminal(&line.replace('\t', "    ")).into_owned()
}
