//! Why a run used up its time or memory. A solution that is only a few times too slow gets no hint,
//! since a faster language or tidier code may be all that it needs.

use crate::check::language::Language;
use crate::check::options::Solution;
use crate::check::report::{Symptom, Verdict};
use crate::check::search::Found;
use crate::check::task::{Input, Meter, Source};
use crate::check::trials::{Trial, Trials};
use crate::{Text, phrase};
use gridreach_text::Result;
use std::rc::Rc;
use std::time::Duration;

/// Growth is measured on at most this many inputs, each about half as long as the one before. More
/// would reach down to where a very slow solution still ends.
const MAX_HALVINGS: usize = 9;

/// The edits that are tried for each half. Each can cost a run of the validator.
const MAX_EDITS: usize = 60;

/// Shorter times are mostly noise, and would show growth where there is none.
const MEASURABLE: Duration = Duration::from_millis(20);

/// The time is too steep if it grows with at least this power of the input's length. It lies above
/// the 1.5 of a cubic method on a matrix, and below the 2 of a quadratic one on a list.
const STEEP: f64 = 1.7;

/// A run that is this many times slower than it need be cannot be saved by tuning. A lower factor
/// would give more hints, and tell some people to drop a method that is sound.
const HOPELESS: u32 = 40;

/// How many times faster a Python program may get by tuning or under PyPy.
const PYTHON_SLACK: u32 = 5;

pub(super) async fn symptom(
    trials: &Trials<'_>,
    solution: &Solution,
    found: &Found,
    shown: &Trial,
) -> Result<Option<Symptom>> {
    let slack = if solution.language == Some(Language::Python) { PYTHON_SLACK } else { 1 };
    let quick = trials.limits.time / (HOPELESS * slack);
    let evidence = trials.evidence.borrow().clone();
    let reference_start_up = evidence.iter().filter_map(|trial| trial.input.reference_time).min();
    let is_easy = (shown.input.reference_time)
        .map(|time| time.saturating_sub(reference_start_up.unwrap_or_default()) <= quick);

    if found.is_small() && is_easy != Some(false) {
        return Ok(Some(on_a_small_input(shown.verdict)));
    }
    if shown.verdict != Verdict::TimeLimit {
        return Ok(None);
    }
    if let Some(symptom) = steep_growth(trials, &shown.input, slack).await? {
        return Ok(Some(symptom));
    }
    let start_up = trials.start_up().unwrap_or_default();
    let is_as_long_but_quick = |trial: &Rc<Trial>| {
        trial.input.text.len() >= shown.input.text.len() && trial.run.time <= start_up + quick
    };
    let factor = HOPELESS * slack;
    Ok(match is_easy {
        Some(true) => Some(Symptom::new(
            "far-slower-than-reference",
            phrase!(
                "On this input it takes over {factor} times as long as the reference solution, which no tuning makes up. Look for a method that does less work, or for a loop that does not end.",
                "이 입력에서 기준 풀이보다 {factor}배 넘게 오래 걸립니다. 코드를 다듬어서 줄일 수 있는 차이가 아닙니다. 계산량이 더 적은 방법을 찾거나, 끝나지 않는 반복이 있는지 살펴보세요.",
            ),
        )),
        None if evidence.iter().any(is_as_long_but_quick) && shown.input.text.len() > 1000 => {
            Some(Symptom::new(
                "slow-on-one-shape",
                Text(
                    "Another input of this size takes hardly any time, so it is the shape of this one that costs. What does the program do again and again here?",
                    "크기가 같은 다른 입력은 금방 끝나므로, 크기가 아니라 이 입력의 모양이 문제입니다. 여기서 같은 일을 되풀이하는 곳은 어디인가요?",
                ),
            ))
        }
        _ => None,
    })
}

fn on_a_small_input(verdict: Verdict) -> Symptom {
    match verdict {
        Verdict::MemoryLimit => Symptom::new(
            "memory-on-small-input",
            Text(
                "Even this small input uses up the memory. Look for a queue, list or recursion that grows without end, or an array that is far larger than it need be.",
                "이렇게 작은 입력에서도 메모리가 모자랍니다. 끝없이 커지는 큐, 리스트, 재귀나 필요보다 훨씬 큰 배열이 있는지 살펴보세요.",
            ),
        ),
        _ => Symptom::new(
            "time-on-small-input",
            Text(
                "Even this small input uses up the time, so a faster language will not help. Look for a loop that never ends, or a search that tries far too many possibilities.",
                "이렇게 작은 입력에서도 시간이 모자라므로 더 빠른 언어로 바꿔도 해결되지 않습니다. 끝나지 않는 반복문이나 너무 많은 경우를 시도하는 탐색이 있는지 살펴보세요.",
            ),
        ),
    }
}

/// Times the solution on ever larger parts of `input`.
async fn steep_growth(trials: &Trials<'_>, input: &Input, slack: u32) -> Result<Option<Symptom>> {
    let (limit, start_up) = (trials.limits.time, trials.start_up().unwrap_or_default());
    let parts = halvings(trials, input).await?.into_iter().rev().map(Source::Ready).collect();
    let mut points = Vec::new();
    let mut note = |trial: &Rc<Trial>| {
        points.push((trial.input.text.len() as f64, trial.run.time.saturating_sub(start_up)));
        trial.verdict != Verdict::Accepted
    };
    if trials.first_of(&mut trials.within(limit / 2, limit), parts, &mut note).await?.is_none() {
        points.push((input.text.len() as f64, limit));
    }
    // A run that was stopped understates the growth, so the step before it counts too.
    Ok(points.windows(2).rev().take(2).find_map(|pair| {
        let [(short, quick), (long, slow)] = *pair else { return None };
        let (longer, slower) = (long / short, slow.div_duration_f64(quick));
        let power = slower.log(longer);
        let predicted = slow.as_secs_f64() * (input.text.len() as f64 / long).powf(power);
        let is_hopeless = predicted >= (limit * slack).as_secs_f64();
        (quick >= MEASURABLE && power >= STEEP && is_hopeless).then(|| {
            Symptom::new("steep-growth", phrase!(
                "The time grows much faster than the input: {longer:.1} times the input took {slower:.1} times as long. Look for work that is done again for every item, such as a new scan, search or copy.",
                "입력보다 시간이 훨씬 빠르게 늘어납니다. 입력이 {longer:.1}배일 때 시간은 {slower:.1}배였습니다. 항목마다 전체를 다시 훑거나 탐색하거나 복사하는 곳이 있는지 살펴보세요.",
            ))
        })
    }))
}

/// Valid inputs that are made from `input` by edits, each about half as long as the one before.
async fn halvings(trials: &Trials<'_>, input: &Input) -> Result<Vec<Input>> {
    let (meter, mut parts) = (Meter::new(trials.runner), Vec::<Input>::new());
    'halving: while parts.len() < MAX_HALVINGS {
        let whole = parts.last().unwrap_or(input).clone();
        let about_half = whole.text.len() / 5..whole.text.len() * 2 / 3;
        for edit in trials.task.simpler(&whole).iter().take(MAX_EDITS) {
            let text = edit();
            if about_half.contains(&text.len())
                && meter.spent.get() < trials.limits.time
                && let Some(part) = trials.task.prepare(Source::Candidate(text), &meter).await?
            {
                parts.push(part);
                continue 'halving;
            }
        }
        break;
    }
    Ok(parts)
}
