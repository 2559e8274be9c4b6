//! Outputs that hold the right values, but more besides, not all of them, or in another form.

use crate::check::report::Symptom;
use crate::check::trials::Trial;
use crate::output::lines;
use crate::{Text, phrase};
use gridreach_text::escape::quoted;

/// A relation that could hold by chance must hold in this many runs. More would make a false hint
/// rarer, and leave rare failures without one.
const ENOUGH_RUNS: usize = 3;

/// Numbers that differ by less than this share may differ only in their rounding. A wider margin
/// would pass off wrong values as wrongly rounded ones.
const ROUNDING: f64 = 0.01;

/// What holds for every wrong answer. The first of them is the one that is shown.
pub(super) fn symptom(wrong: &[&Trial]) -> Option<Symptom> {
    let always = |holds: fn(&str, &str) -> bool| {
        wrong.iter().all(|trial| holds(&trial.input.expected, &trial.run.output))
    };
    let often = |holds| wrong.len() >= ENOUGH_RUNS && always(holds);
    let shown = wrong.first()?;

    let (id, hint) = if always(|expected, actual| values(expected).eq(values(actual)))
        || often(|expected, actual| {
            values(expected).collect::<String>() == values(actual).collect::<String>()
        }) {
        (
            "layout",
            Text(
                "The values are right, but not their layout. Compare the line breaks, spaces and punctuation with the expected output.",
                "값은 맞지만 출력 형식이 다릅니다. 줄 바꿈, 공백, 문장 부호를 정답과 비교해 보세요.",
            ),
        )
    } else if always(|expected, actual| pairwise(expected, actual, str::eq_ignore_ascii_case)) {
        (
            "letter-case",
            Text(
                "The output is right but for capital and small letters, which a judge tells apart.",
                "대소문자만 다릅니다. 채점기는 대소문자를 구별합니다.",
            ),
        )
    } else if always(|expected, actual| pairwise(expected, actual, is_same_but_for_rounding)) {
        (
            "decimals",
            Text(
                "The numbers are right or very near, but their decimals differ. Check whether a whole number is wanted, how many digits, and how they are rounded.",
                "수는 맞거나 아주 가깝지만 소수점 아래가 다릅니다. 정수로 출력해야 하는지, 몇 자리까지 어떻게 반올림해야 하는지 확인하세요.",
            ),
        )
    } else if often(|expected, actual| label(expected, actual).is_some()) {
        let word = quoted(label(&shown.input.expected, &shown.run.output)?);
        return Some(Symptom::new(
            "prompt",
            phrase!(
                "The answer is right, but comes with extra words such as {word}. A prompt or a label is output too, and a judge wants only the answer.",
                "답은 맞지만 {word} 같은 글자가 함께 출력됩니다. 입력 안내문이나 설명도 출력에 포함되므로 답만 출력해야 합니다.",
            ),
        ));
    } else if often(is_part_of) {
        (
            "extra-output",
            Text(
                "The right answer is there, with extra output around it. Remove any debugging print or prompt, and print the answer only once.",
                "정답은 들어 있지만 불필요한 출력이 섞여 있습니다. 디버깅용 출력이나 입력 안내문을 지우고, 답을 한 번만 출력하세요.",
            ),
        )
    } else if often(|expected, actual| is_part_of(actual, expected)) {
        (
            "missing-output",
            Text(
                "What is printed is right, but part of the expected output is missing. When does the program skip a print?",
                "출력한 내용은 맞지만 정답의 일부가 빠져 있습니다. 어떤 경우에 출력을 건너뛰나요?",
            ),
        )
    } else if often(|expected, actual| sorted(expected) == sorted(actual)) {
        (
            "order",
            Text(
                "The output has the right values, but in another order. Which order does the problem ask for?",
                "출력한 값들은 맞지만 순서가 다릅니다. 문제에서 요구하는 순서는 무엇인가요?",
            ),
        )
    } else {
        return None;
    };
    Some(Symptom::new(id, hint))
}

/// The numbers and words of an output, without the blanks and punctuation of lists and labels.
fn values(output: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || ",;:[](){}'\"#=>?".contains(c);
    output.split(is_separator).filter(|value| !value.is_empty())
}

fn sorted(output: &str) -> Vec<&str> {
    let mut all: Vec<_> = output.split_whitespace().collect();
    all.sort_unstable();
    all
}

fn pairwise(expected: &str, actual: &str, agree: fn(&str, &str) -> bool) -> bool {
    values(expected).count() == values(actual).count()
        && values(expected).zip(values(actual)).all(|(one, other)| agree(one, other))
}

fn is_same_but_for_rounding(expected: &str, actual: &str) -> bool {
    let (Ok(right), Ok(given)) = (expected.parse::<f64>(), actual.parse::<f64>()) else {
        return expected == actual;
    };
    match (expected.contains('.'), actual.contains(['.', 'e', 'E'])) {
        (true, _) => (right - given).abs() <= ROUNDING * right.abs().clamp(1.0, 10.0),
        (false, true) => right == given,
        (false, false) => expected == actual,
    }
}

/// The first word that `actual` adds, if it adds nothing but words.
fn label<'a>(expected: &str, actual: &'a str) -> Option<&'a str> {
    let (mut wanted, mut first) = (values(expected).peekable(), None);
    for value in values(actual) {
        if wanted.next_if_eq(&value).is_none() {
            // These are what a stray print of a result looks like, and no words to a reader.
            let is_result = ["None", "undefined", "null", "True", "False"].contains(&value);
            if is_result || !value.starts_with(char::is_alphabetic) {
                return None;
            }
            first = first.or(Some(value));
        }
    }
    first.filter(|_| wanted.peek().is_none())
}

/// Whether `whole` is `part` with more lines, or with more at one end of it or of each line.
fn is_part_of(part: &str, whole: &str) -> bool {
    let is_at_an_end = |part: &str, whole: &str| {
        let [part, whole] = [part, whole].map(|text| values(text).collect::<Vec<_>>());
        whole.starts_with(&part) || whole.ends_with(&part)
    };
    let mut rest = lines(whole);
    let by_line = || lines(part).zip(lines(whole)).all(|(part, whole)| is_at_an_end(part, whole));
    values(part).count() < values(whole).count()
        && (lines(part).all(|line| rest.any(|other| other == line))
            || is_at_an_end(part, whole)
            || lines(part).count() == lines(whole).count() && by_line())
}
