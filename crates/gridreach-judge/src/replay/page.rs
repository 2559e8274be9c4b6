//! The pages of `explain` and of `check --report`.

use super::document::document;
use super::findings::text;
use super::packed::Replay;
use crate::{Account, Lang, Problem, Report, Verdict};
use gridreach::Control;
use gridreach_text::{Error, Result};

/// The player's modules, each after those that it imports, and then what starts it.
const MODULES: [&str; 9] = [
    include_str!("player/scenes.js"),
    include_str!("player/pen.js"),
    include_str!("player/cells.js"),
    include_str!("player/board.js"),
    include_str!("player/graph.js"),
    include_str!("player/view.js"),
    include_str!("player/words.js"),
    include_str!("player/player.js"),
    include_str!("player/page.js"),
];

/// A page that replays how `input` is solved.
pub fn explain_page(
    problem: &Problem,
    input: &str,
    lang: Lang,
    control: &Control,
) -> Result<String> {
    let replay = problem.replay(input, lang, control)?;
    let replay = replay.ok_or_else(|| Error::new(format!("{} has no replay", problem.name)))?;
    // The words come below the player, so that all of it is in view when the page opens.
    let body = format!(
        "<section>{}<h2>{}</h2>\n<p>{}</p></section>\n",
        player(&replay),
        replay.heading,
        text(&replay.remark)
    );
    Ok(page(problem, &body, lang))
}

/// A page with the verdict of a check, and its replays.
pub fn report_page(
    report: &Report,
    account: &Account,
    lang: Lang,
    control: &Control,
) -> Result<String> {
    let mut body = format!(
        "<section id=\"verdict\">{}</section>\n",
        account.html(report.verdict == Verdict::Accepted)
    );
    for replay in report.replays(account, lang, control)? {
        let (heading, remark) = (replay.heading, text(&replay.remark));
        body += &format!(
            "<section><h2>{heading}</h2>\n<p>{remark}</p>\n{}</section>\n",
            player(&replay)
        );
    }
    Ok(match &report.problem {
        Some(problem) => page(problem, &body, lang),
        None => document(report.title.as_ref().unwrap_or(&report.name), "", &body, None, lang),
    })
}

fn player(Replay { scenes, scene, at_end, .. }: &Replay) -> String {
    format!(
        "<div class=\"player\" data-scene=\"{scene}\" data-at-end=\"{at_end}\" data-scenes=\"{scenes}\"></div>\n"
    )
}

fn page(problem: &Problem, body: &str, lang: Lang) -> String {
    let Problem { name, id, korean_title, .. } = problem;
    let [title, task] = problem
        .statement
        .map_or([&**name, ""], |words| [words.title.get(lang), words.task.get(lang)]);
    let no_script =
        lang.pick("The replay needs JavaScript.", "재생하려면 JavaScript가 필요합니다.");
    let (name, task) = (text(&format!("{name} · {id}")), text(task));
    let body = format!(
        "<noscript><p>{no_script}</p></noscript>\n{body}<section><h2>{name}</h2>\n<p>{task}</p></section>\n"
    );
    // Joined into one module, they need no imports.
    let lines = MODULES.iter().flat_map(|module| module.split_inclusive('\n'));
    let script: String = lines.filter(|line| !line.starts_with("import ")).collect();
    let title = lang.pick(title, korean_title);
    document(title, include_str!("player/player.css"), &body, Some(&script), lang)
}
