//! The page for a whole class: one table, and below it what was found in each solution, the
//! failures first.

use super::document::document;
use super::findings::text;
use crate::{Account, Lang};

const STYLE: &str = include_str!("class_page.css");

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
    let (mut table, mut failures, mut passes) = (String::new(), String::new(), String::new());
    let back = lang.pick("back to the table", "표로 돌아가기");
    for (index, row) in rows.iter().enumerate() {
        let (class, sections) =
            if row.is_accepted { ("passed", &mut passes) } else { ("failed", &mut failures) };
        let [file, problem, verdict, finding] = row.cells.each_ref().map(|cell| text(cell));
        // A long path wraps at its folders.
        let mut file = file.replace('/', "/<wbr>");
        if let Some(account) = &row.account {
            let findings = account.html(row.is_accepted);
            *sections += &format!(
                "<section id=\"s{index}\">\n<header><span>{file} · {problem}</span><a href=\"#r{index}\">{back}</a></header>\n{findings}</section>\n"
            );
            file = format!("<a href=\"#s{index}\">{file}</a>");
        }
        let cells =
            [("file", file), ("problem", problem), ("verdict", verdict), ("finding", finding)]
                .map(|(column, cell)| format!("<td class=\"{column}\">{cell}</td>"))
                .concat();
        table += &format!("<tr id=\"r{index}\" class=\"{class}\">{cells}</tr>\n");
    }
    let headings = ClassRow::headings(lang)
        .map(|heading| format!("<th scope=\"col\">{heading}</th>"))
        .concat();
    let note = text(note);
    let body = format!(
        "<section>\n<table>\n<thead><tr>{headings}</tr></thead>\n<tbody>\n{table}</tbody>\n</table>\n</section>\n<p>{note}</p>\n{failures}{passes}"
    );
    document(headline, STYLE, &body, None, lang)
}
