//! What the site may ask. `web/src/judge/calls.ts` has the other side of each request.

use crate::checking::{self, Attempt};
use crate::relay::Ran;
use crate::{grid, problems, puzzles};
use gridreach_judge::{Lang, find};
use gridreach_text::{Audience, Error, Result};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Course { lang: String },
    Explain { problem: String, input: String, lang: String },
    EditCell { problem: String, input: String, row: usize, col: usize },
    Judge { problem: String, input: String, output: String },
    Prepare(Attempt),
    Check { attempt: Attempt, rejection: Option<String>, lang: String, command: String },
    Ran { run: Ran, now: f64 },
    Lottery { players: String, prizes: String, seed: u64, lang: String },
    Game { rule: String, side: usize, moves: Vec<[usize; 2]> },
}

/// `{"ok": …}` or `{"error": "…"}`.
pub fn answer(request: &[u8]) -> Value {
    match serde_json::from_slice(request).map_err(Error::new).and_then(serve) {
        Ok(answer) => json!({ "ok": answer }),
        Err(error) => {
            let help =
                error.help.as_ref().map(|help| format!("; {}", help.words(Audience::Command)));
            json!({ "error": format!("{error}{}", help.unwrap_or_default()) })
        }
    }
}

fn serve(request: Request) -> Result<Value> {
    let named = |lang: String| if lang == "ko" { Lang::Ko } else { Lang::En };
    match request {
        Request::Course { lang } => problems::course(named(lang)),
        Request::Explain { problem, input, lang } => {
            problems::explain(&find(&problem)?, &input, named(lang))
        }
        Request::EditCell { problem, input, row, col } => {
            Ok(grid::edited(&find(&problem)?, &input, [row, col])?.into())
        }
        Request::Judge { problem, input, output } => {
            problems::judge(&find(&problem)?, &input, &output)
        }
        Request::Prepare(attempt) => checking::prepare(&attempt),
        Request::Check { attempt, rejection, lang, command } => {
            checking::start(attempt, rejection, named(lang), command)
        }
        Request::Ran { run, now } => checking::go_on(run, now),
        Request::Lottery { players, prizes, seed, lang } => {
            puzzles::lottery(&players, &prizes, seed, named(lang))
        }
        Request::Game { rule, side, moves } => puzzles::game(&rule, side, &moves),
    }
}
