//! The account of a check, laid out for a terminal.

use anstyle::{AnsiColor, Style};
use gridreach_judge::Account;
use gridreach_text::escape;
use unicode_width::UnicodeWidthStr;

/// A wider expected output stands above the actual one, and not beside it.
const MAX_COLUMN: usize = 48;

pub fn for_terminal(account: &Account, is_accepted: bool) -> String {
    let (bold, red) = (Style::new().bold(), AnsiColor::Red.on_default());
    let verdict = if is_accepted { AnsiColor::Green.on_default() } else { red }.bold();
    let mut text = format!("{verdict}{}{verdict:#}\n", account.headline);
    for (heading, lines) in &account.blocks {
        text += &format!("\n{bold}{heading}{bold:#}\n");
        text.extend(lines.iter().map(|line| format!("  {}\n", inert(line))));
    }

    let [expected, actual] = account.output_headings;
    let outputs: Vec<_> = account
        .outputs
        .iter()
        .map(|(pair, differs)| (pair.each_ref().map(|line| inert(line)), *differs))
        .collect();
    let marked = |line: String, differs| match differs {
        true => format!("{red}> {}{red:#}\n", line.trim_end()),
        false => format!("  {}\n", line.trim_end()),
    };
    match outputs.iter().map(|(pair, _)| pair[0].width().max(expected.width())).max() {
        None => {}
        Some(width @ ..=MAX_COLUMN) => {
            text += &format!("\n  {bold}{}   {actual}{bold:#}\n", padded(expected, width));
            text.extend(outputs.iter().map(|([left, right], differs)| {
                marked(format!("{}   {right}", padded(left, width)), *differs)
            }));
        }
        Some(_) => {
            for (side, heading) in [expected, actual].into_iter().enumerate() {
                text += &format!("\n{bold}{heading}{bold:#}\n");
                text.extend(
                    outputs.iter().map(|(pair, differs)| marked(pair[side].clone(), *differs)),
                );
            }
        }
    }

    text += if account.blocks.is_empty() { "" } else { "\n" };
    text.extend(
        account
            .notes
            .iter()
            .map(|(name, detail)| format!("  {} {}\n", padded(name, 12), inert(detail))),
    );
    text
}

fn inert(line: &str) -> String {
    escape::terminal(&line.replace('\t', "    ")).into_owned()
}

/// Korean letters are two columns wide.
fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
