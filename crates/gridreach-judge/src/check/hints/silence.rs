//! Solutions that print nothing, often because they are only a function.

use crate::check::report::Symptom;
use crate::check::trials::Trial;
use crate::output::is_same;
use crate::{Text, phrase};

/// The keywords that come before the name of a function.
const DEFINERS: [&str; 5] = ["def", "function", "fn", "func", "fun"];

/// How linkers and compilers say that a program has no start.
const NO_MAIN: [&str; 6] = [
    "undefined reference to `main'",
    "undefined reference to `WinMain",
    "\"_main\", referenced from",
    "no class has a method main",
    "`main` function not found",
    "a static 'Main' method",
];

/// The first of `wrong` is the run that is shown.
pub(super) fn symptom(wrong: &[&Trial], right: &[&Trial], source: &str) -> Option<Symptom> {
    let is_silent = |trial: &&Trial| trial.run.output.trim().is_empty();
    let shown = wrong.first().filter(|trial| is_silent(trial))?;
    if is_same(&shown.run.errors, &shown.input.expected) {
        let hint = Text(
            "The right answer went to standard error. A judge reads only standard output.",
            "정답을 표준 오류에 출력했습니다. 채점기는 표준 출력만 읽습니다.",
        );
        return Some(Symptom::new("answer-on-standard-error", hint));
    }
    if !wrong.iter().chain(right).all(is_silent) {
        let hint = Text(
            "Nothing was printed for this input, though there is output for others. Which way through the program ends without printing?",
            "다른 입력에서는 출력이 있지만 이 입력에서는 아무것도 출력하지 않았습니다. 출력 없이 끝나는 경로가 어디인가요?",
        );
        return Some(Symptom::new("no-output", hint));
    }
    Some(match uncalled_function(source) {
        Some(name) => Symptom::new(
            "uncalled-function",
            phrase!(
                "Nothing was printed, and the function {name} is never called. This problem wants a whole program, which reads standard input and prints the answer.",
                "아무것도 출력하지 않았고, {name} 함수를 호출하는 곳이 없습니다. 이 문제는 표준 입력을 읽고 답을 출력하는 완전한 프로그램이 필요합니다.",
            ),
        ),
        None => Symptom::new(
            "no-output",
            Text(
                "Nothing was printed, on any input. The answer must go to standard output: is it only returned, written to a file, or left in a buffer that is never flushed?",
                "어떤 입력에서도 아무것도 출력하지 않았습니다. 답은 표준 출력으로 내보내야 합니다. 반환만 하거나, 파일에 쓰거나, 버퍼를 비우지 않고 끝내지 않았나요?",
            ),
        ),
    })
}

/// For a source that does not compile.
pub(in crate::check) fn of_rejection(message: &str) -> Option<Symptom> {
    let hint = Text(
        "The source has no main function. This problem wants a whole program, which reads standard input and prints the answer.",
        "main 함수가 없습니다. 이 문제는 표준 입력을 읽고 답을 출력하는 완전한 프로그램이 필요합니다.",
    );
    let lacks_main = NO_MAIN.iter().any(|words| message.contains(words));
    lacks_main.then(|| Symptom::new("uncalled-function", hint))
}

/// The last function that starts a line, and whose name stands nowhere else.
fn uncalled_function(source: &str) -> Option<&str> {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
    }
    source.lines().rev().find_map(|line| {
        let (keyword, rest) = line.split_once(' ')?;
        let name = words(rest).next().filter(|_| DEFINERS.contains(&keyword))?;
        // Only scripts have to call their own main.
        let is_entry = name == "main" && !["def", "function"].contains(&keyword);
        (!is_entry && words(source).filter(|word| *word == name).count() == 1).then_some(name)
    })
}
