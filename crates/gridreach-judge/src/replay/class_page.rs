//! The page for a whole class: one table, and below it what was found in each solution.

use super::document::document;
use super::findings::text;
use crate::{Account, Lang};

const STYLE: &str = "\
.sheet { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: .9em; }
th, td { padding: 6px 12px 6px 0; text-align: left; vertical-align: top; border-top: 1px solid var(--line); }
th { color: var(--soft); border-top: 0; }
td { min-width: 7em; }
td a { color: var(--accent); }
tr.passed td:nth-child(3) { color: var(--good); font-weight: 600; }
tr.failed td:nth-child(3) { color: var(--bad); font-weight: 600; }
section > .file { margin: 0; color: var(--soft); }
";

/// One solution of a class, as the terminal and the page show it.
pub struct ClassRow {
    /// The file, the problem, the verdict, and the mistake or what else there is to say.
    pub cells: [String; 4],
    /// Whether the solution is accepted.
    pub is_accepted: bool,
    /// Absent when the check could not be made.
    pub account: Option<Account>,
}

impl ClassRow {
    /// The headings of the cells.
    pub fn headings(lang: Lang) -> [&'static str; 4] {
        lang.pick(["file", "problem", "verdict", "finding"], ["파일", "문제", "결과", "원인"])
    }
}

/// A page with every row under the `headline`. `note` holds for all of them.
pub fn class_page(headline: &str, note: &str, rows: &[ClassRow], lang: Lang) -> String {
    let (mut table, mut sections) = (String::new(), String::new());
    for (index, row) in rows.iter().enumerate() {
        let class = if row.is_accepted { "passed" } else { "failed" };
        let [mut file, problem, verdict, finding] = row.cells.each_ref().map(|cell| text(cell));
        if let Some(account) = &row.account {
            let findings = account.html(row.is_accepted);
            sections += &format!(
                "<section id=\"s{index}\">\n<p class=\"file\">{file} · {problem}</p>\n{findings}</section>\n"
            );
            file = format!("<a href=\"#s{index}\">{file}</a>");
        }
        table += &format!(
            "<tr class=\"{class}\"><td>{file}</td><td>{problem}</td><td>{verdict}</td><td>{finding}</td></tr>\n"
        );
    }
    let headings = ClassRow::headings(lang)
        .map(|heading| format!("<th scope=\"col\">{heading}</th>"))
        .concat();
    let note = text(note);
    let body = format!(
        "<p>{note}</p>\n<section class=\"sheet\" tabindex=\"0\">\n<table>\n<tr>{headings}</tr>\n{table}</table>\n</section>\n{sections}"
    );
    document(headline, STYLE, &body, None, lang)
}
