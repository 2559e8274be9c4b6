//! The self-contained page around a replay. It loads nothing, and its policy lets it load nothing.

use super::findings::{findings, still_page};
use super::pack::pack;
use crate::format::Mode;
use crate::{Account, Lang, Problem, Report, Verdict};
use gridreach::Control;
use gridreach_text::Result;
use gridreach_text::escape::markup;

const STYLE: &str = include_str!("page.css");
const PLAYER: &str = include_str!("player.js");

/// A page that replays how `input` is solved.
pub fn explain_page(
    problem: &Problem,
    input: &str,
    lang: Lang,
    control: &Control,
) -> Result<String> {
    page(problem, input, "", 0, lang, control)
}

/// A page with the verdict of a check and a replay of the failing input, or else of an example.
pub fn report_page(
    report: &Report,
    account: &Account,
    lang: Lang,
    control: &Control,
) -> Result<String> {
    let class = if report.verdict == Verdict::Accepted { "passed" } else { "failed" };
    let findings =
        format!("<section id=\"verdict\" class=\"{class}\">\n{}</section>\n", findings(account));
    let Some(problem) = &report.problem else {
        return Ok(still_page(report.title.as_ref().unwrap_or(&report.name), "", &findings, lang));
    };
    let input = report
        .failure
        .as_ref()
        .map_or_else(|| problem.example().unwrap_or_default(), |failure| failure.input.clone());
    page(problem, &input, &findings, account.scene, lang, control)
}

fn page(
    problem: &Problem,
    input: &str,
    findings: &str,
    scene: usize,
    lang: Lang,
    control: &Control,
) -> Result<String> {
    let scenes = problem.parse(input, Mode::Forgiving)?.replay(lang, control)?;
    let data = pack(&scenes)?;
    let Problem { name, id, .. } = problem;
    let [title, task, idea] = problem.statement.map_or_else(Default::default, |words| {
        [words.title, words.task, words.idea].map(|words| markup(words.get(lang)))
    });
    let [code, how, case, first, back, play, pause, on, last, step, keys, no_script] = lang.pick(
        [
            "en",
            "How it is solved",
            "Case",
            "First step",
            "Step back",
            "Play",
            "Pause",
            "Step on",
            "Last step",
            "Step",
            "Space plays and pauses, ← and → step, Home and End jump.",
            "The replay needs JavaScript.",
        ],
        [
            "ko",
            "푸는 과정",
            "케이스",
            "처음으로",
            "이전 단계",
            "재생",
            "멈춤",
            "다음 단계",
            "끝으로",
            "단계",
            "Space로 재생하거나 멈추고, ←와 →로 한 단계씩, Home과 End로 처음과 끝으로 이동합니다.",
            "재생하려면 JavaScript가 필요합니다.",
        ],
    );
    Ok(format!(
        r#"<!doctype html>
<html lang="{code}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>{name}: {title}</title>
<style>
{STYLE}</style>
</head>
<body>
<main>
<header><p class="name">{name} · {id}</p><h1>{title}</h1><p>{task}</p></header>
{findings}<section id="replay" data-scene="{scene}">
<h2>{how}</h2>
<p>{idea}</p>
<noscript><p>{no_script}</p></noscript>
<label id="cases" hidden>{case} <select></select></label>
<div id="stages"></div>
<div id="controls">
<button id="first" aria-label="{first}">|‹</button>
<button id="back" aria-label="{back}">‹</button>
<button id="play" data-play="{play}" data-pause="{pause}">{play}</button>
<button id="on" aria-label="{on}">›</button>
<button id="last" aria-label="{last}">›|</button>
<input id="slider" type="range" min="1" value="1" aria-label="{step}">
<span id="count"></span>
</div>
<p id="caption" aria-live="polite"></p>
<ul id="legend"></ul>
<p class="keys">{keys}</p>
</section>
</main>
<script id="data" type="text/plain">{data}</script>
<script>
{PLAYER}</script>
</body>
</html>
"#
    ))
}
