//! An account as HTML.

use crate::{Account, Mark, Row, Span};
use gridreach_text::escape::{markup, terminal};

/// Control characters are made visible, as in the terminal.
pub(super) fn text(words: &str) -> String {
    markup(&terminal(&words.replace('\t', "    ")))
}

impl Account {
    /// The markup that `findings.css` styles. All of the solution's text in it is escaped.
    pub fn html(&self, is_accepted: bool) -> String {
        let class = if is_accepted { "passed" } else { "failed" };
        format!("<div class=\"findings {class}\">\n{}</div>\n", findings(self))
    }
}

fn findings(account: &Account) -> String {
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
