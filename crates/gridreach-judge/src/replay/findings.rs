//! An account as HTML, and the page for findings that have no replay.

use crate::{Account, Lang, Mark, Row, Span};
use gridreach_text::escape::{markup, terminal};

const STYLE: &str = include_str!("page.css");

/// Control characters are made visible, as in the terminal.
pub(super) fn text(words: &str) -> String {
    markup(&terminal(&words.replace('\t', "    ")))
}

pub(super) fn findings(account: &Account) -> String {
    let block = |class: &str, heading: &str, lines: Vec<String>| {
        let lines = lines.join("\n");
        format!(
            "<div class=\"{class}\"><h3>{heading}</h3><pre tabindex=\"0\">{lines}</pre></div>\n"
        )
    };
    let mut blocks = String::new();
    for (heading, lines) in &account.blocks {
        blocks += &block("given", heading, lines.iter().map(|line| text(line)).collect());
    }
    for (side, class) in ["expected", "actual"].into_iter().enumerate() {
        // The blank keeps an empty first or last line from being dropped.
        let line = |row: &Row| row.sides[side].iter().map(span).collect::<String>() + " ";
        if !account.outputs.is_empty() {
            blocks += &block(
                class,
                account.output_headings[side],
                account.outputs.iter().map(line).collect(),
            );
        }
    }
    let (headline, diagnosis, notes) =
        (text(&account.headline), list(&account.diagnosis), list(&account.notes));
    format!("<h2>{headline}</h2>\n{diagnosis}<div class=\"blocks\">\n{blocks}</div>\n{notes}")
}

/// A page with nothing but `body`, which is HTML. It loads and runs nothing.
pub(super) fn still_page(title: &str, style: &str, body: &str, lang: Lang) -> String {
    let (code, title) = (lang.pick("en", "ko"), text(title));
    format!(
        r#"<!doctype html>
<html lang="{code}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{STYLE}{style}</style>
</head>
<body>
<main>
<header><h1>{title}</h1></header>
{body}</main>
</body>
</html>
"#
    )
}

fn span(span: &Span) -> String {
    match span.mark {
        Mark::Plain => text(&span.text),
        Mark::Wrong => format!("<mark>{}</mark>", text(&span.text)),
        Mark::Aside => format!("<i>{}</i>", text(&span.text)),
    }
}

fn list(facts: &[(&str, String)]) -> String {
    let fact =
        |(name, detail): &(&str, String)| format!("<dt>{name}</dt><dd>{}</dd>\n", text(detail));
    match facts {
        [] => String::new(),
        _ => format!("<dl>\n{}</dl>\n", facts.iter().map(fact).collect::<String>()),
    }
}
