//! Wrong values that are all wrong in one way.

use crate::check::report::Symptom;
use crate::check::trials::Trial;
use crate::output::lines;
use crate::{Text, phrase};
use gridreach_text::escape::quoted;

/// The wrong answers that a claim about all of them needs, and how many of these must be on inputs
/// that were drawn afresh. A mere direction has an even chance in each run, so it needs more.
const ENOUGH_RUNS: usize = 5;
const ENOUGH_RUNS_FOR_A_DIRECTION: usize = 8;
const ENOUGH_FRESH_RUNS: usize = 3;

/// A right value, and what was printed in its place.
type Slip<'a> = (&'a str, &'a str);

/// The first of `wrong` is the run that is shown, and `fresh` of them owe nothing to shrinking.
pub(super) fn symptom(wrong: &[&Trial], right: &[&Trial], fresh: usize) -> Option<Symptom> {
    let each: Vec<_> = wrong.iter().map(|trial| slips(trial)).collect::<Option<_>>()?;
    let slips = each.concat();
    let differences: Option<Vec<i128>> = (slips.iter())
        .map(|(expected, actual)| actual.parse::<i128>().ok()?.checked_sub(expected.parse().ok()?))
        .collect();
    let differences = differences.unwrap_or_default();
    let all_differ =
        |by: fn(i128) -> bool| !differences.is_empty() && differences.iter().all(|&d| by(d));

    if all_differ(|difference| difference != 0 && difference % (1 << 32) == 0) {
        let hint = Text(
            "The answer is off by a multiple of 2³², as when an integer overflows. Which value outgrows its type?",
            "답이 2³²의 배수만큼 어긋납니다. 정수 오버플로가 날 때의 모습입니다. 자료형의 범위를 넘는 값은 무엇인가요?",
        );
        return Some(Symptom::new("overflow", hint));
    }
    let runs = wrong.len();
    if runs < ENOUGH_RUNS || fresh < ENOUGH_FRESH_RUNS {
        return None;
    }
    let expected = the_only(slips.iter().map(|slip| slip.0)).map(quoted);
    let actual = the_only(slips.iter().map(|slip| slip.1)).map(quoted);
    // One right value in every failure means something only if there are others.
    let varies = right.iter().any(|trial| trial.input.expected != wrong[0].input.expected);
    let (id, hint) = match (
        expected.filter(|_| varies),
        actual,
        the_only(differences.iter().copied()),
    ) {
        (Some(expected), Some(actual), _) => (
            "one-wrong-value",
            phrase!(
                "In all {runs} wrong answers, it prints {actual} where {expected} is right, and never the reverse. When should the answer be {expected}?",
                "틀린 {runs}번 모두 정답이 {expected}인 자리에 {actual} 값을 출력했고, 그 반대는 없었습니다. 답이 {expected}인 경우는 언제인가요?",
            ),
        ),
        (Some(expected), None, _) => (
            "special-case",
            phrase!(
                "In all {runs} wrong answers, the right value is {expected}. Does the program handle the case in which that is the answer?",
                "틀린 {runs}번 모두 정답이 {expected}인 경우였습니다. 이 경우를 따로 처리하고 있나요?",
            ),
        ),
        (None, Some(actual), _) => (
            "one-wrong-value",
            phrase!(
                "In all {runs} wrong answers, the wrong value is {actual}. Where does it come from: a starting value that is never updated, or a case that ends too early?",
                "틀린 {runs}번 모두 {actual} 값을 출력했습니다. 초깃값이 갱신되지 않았거나 너무 일찍 끝나는 경우가 있지 않나요?",
            ),
        ),
        (None, None, Some(difference)) if difference != 0 => {
            let by = difference.unsigned_abs();
            let Text(way, korean_way) = direction(difference > 0);
            (
                if by == 1 { "off-by-one" } else { "constant-offset" },
                phrase!(
                    "In all {runs} wrong answers, the value is exactly {by} too {way}. Check where counting starts, and whether the first and the last item are counted.",
                    "틀린 {runs}번 모두 정답보다 정확히 {by}만큼 {korean_way}. 어디서부터 세는지, 처음과 마지막을 포함하는지 확인하세요.",
                ),
            )
        }
        _ if runs >= ENOUGH_RUNS_FOR_A_DIRECTION
            && (all_differ(|d| d > 0) || all_differ(|d| d < 0)) =>
        {
            let is_high = differences[0] > 0;
            let Text(way, korean_way) = direction(is_high);
            let Text(question, korean_question) = match is_high {
                true => Text(
                    "Is something counted that should not be, or a better choice never tried?",
                    "세지 말아야 할 것을 세거나, 더 나은 선택을 놓치고 있지 않나요?",
                ),
                false => Text(
                    "Is something left out, or a choice allowed that the rules forbid?",
                    "빠뜨린 것이 있거나, 규칙에 어긋나는 선택을 허용하고 있지 않나요?",
                ),
            };
            (
                if is_high { "too-high" } else { "too-low" },
                phrase!(
                    "In all {runs} wrong answers, the value is too {way}. {question}",
                    "틀린 {runs}번 모두 정답보다 값이 {korean_way}. {korean_question}",
                ),
            )
        }
        _ => return None,
    };
    Some(Symptom::new(id, hint))
}

fn direction(is_high: bool) -> Text {
    if is_high { Text("high", "큽니다") } else { Text("low", "작습니다") }
}

fn the_only<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|first| items.all(|item| item == *first))
}

/// The values that differ. `None` when the two outputs cannot be paired up.
fn slips(trial: &Trial) -> Option<Vec<Slip<'_>>> {
    let outputs = [&*trial.input.expected, &trial.run.output];
    let [mut expected, mut actual] =
        outputs.map(|text| text.split_whitespace().collect::<Vec<_>>());
    if expected.len() != actual.len() {
        // A first line of one value says how much follows, so it is the one to compare.
        [expected, actual] = outputs.map(|text| lines(text).take(1).collect());
        if expected.len() != actual.len()
            || expected.iter().chain(&actual).any(|line| line.contains(' '))
        {
            return None;
        }
    }
    let slips: Vec<_> =
        expected.into_iter().zip(actual).filter(|(one, other)| one != other).collect();
    (!slips.is_empty()).then_some(slips)
}
