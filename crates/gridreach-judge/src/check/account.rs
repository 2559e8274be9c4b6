//! A report in words, for the terminal and the page alike.

use super::{Failure, Report, Verdict, lines};
use crate::reader::Mode;
use crate::run::MAX_OUTPUT_BYTES;
use crate::{Lang, say};

/// A block of text is cut to this many lines, and each to this many characters.
const MAX_LINES: usize = 30;
const MAX_CHARS: usize = 200;

/// What a person is told. Its texts hold the solution's own words, and are not escaped.
pub struct Account {
    /// The verdict.
    pub headline: String,
    /// Blocks of lines, each under its heading: the input, and the solution's messages.
    pub blocks: Vec<(&'static str, Vec<String>)>,
    /// The headings of the two outputs.
    pub output_headings: [&'static str; 2],
    /// The expected and the actual output line by line, and whether the two differ there.
    pub outputs: Vec<([String; 2], bool)>,
    /// Short facts, each after its name.
    pub notes: Vec<(&'static str, String)>,
    /// The scene of the replay that shows the failure.
    pub(crate) scene: usize,
}

impl Report {
    /// `repeat` is the command that gives this report again.
    pub fn account(&self, lang: Lang, repeat: &str) -> Account {
        let mut account = Account {
            headline: self.headline(lang),
            blocks: Vec::new(),
            output_headings: lang.pick(["expected", "actual"], ["정답", "내 출력"]),
            outputs: Vec::new(),
            notes: Vec::new(),
            scene: 0,
        };
        if let Some(failure) = &self.failure {
            self.tell_failure(failure, &mut account, lang);
        }
        if !self.message.trim().is_empty() {
            let heading = match self.verdict {
                Verdict::CompileError => lang.pick("compiler", "컴파일러"),
                _ => lang.pick("standard error", "표준 오류"),
            };
            account.blocks.push((heading, block(&self.message)));
        }
        if self.verdict == Verdict::TimeLimit && self.language == Some("Python") {
            let name = &self.problem.name;
            account.notes.push(("PyPy", say!(lang,
                "The judges also offer PyPy, which runs loops several times faster. Try: gridreach check {name} -- pypy3 FILE.py",
                "채점 사이트에서는 반복문이 몇 배 빠른 PyPy로도 제출할 수 있습니다. 확인하려면: gridreach check {name} -- pypy3 FILE.py")));
        }
        if matches!(self.verdict, Verdict::Accepted | Verdict::TimeLimit | Verdict::MemoryLimit) {
            let (seconds, megabytes) = (self.time_limit.as_secs_f64(), self.megabytes);
            let language = self.language.map(|name| format!(" ({name})")).unwrap_or_default();
            let limits = say!(
                lang,
                "{seconds} s, {megabytes} MB{language}",
                "{seconds}초, {megabytes} MB{language}"
            );
            account.notes.push((lang.pick("limits", "제한"), limits));
        }
        if self.verdict == Verdict::Accepted {
            let seconds = self.slowest.as_secs_f64();
            account.notes.push((
                lang.pick("slowest", "최장 시간"),
                say!(lang, "{seconds:.2} s", "{seconds:.2}초"),
            ));
        }
        account.notes.push((lang.pick("repeat", "다시 실행"), repeat.into()));
        account
    }

    fn headline(&self, lang: Lang) -> String {
        let (cases, megabytes) = (self.cases, MAX_OUTPUT_BYTES >> 20);
        let what = match self.verdict {
            Verdict::Accepted if cases == 1 => {
                return say!(lang, "accepted: 1 case", "통과: 케이스 1개");
            }
            Verdict::Accepted => {
                return say!(lang, "accepted: {cases} cases", "통과: 케이스 {cases}개");
            }
            Verdict::CompileError => return say!(lang, "compile error", "컴파일 오류"),
            Verdict::WrongAnswer => say!(lang, "wrong answer", "오답"),
            Verdict::RuntimeError => say!(lang, "runtime error", "실행 중 오류"),
            Verdict::TimeLimit => say!(lang, "time limit exceeded", "시간 초과"),
            Verdict::MemoryLimit => say!(lang, "memory limit exceeded", "메모리 초과"),
            Verdict::OutputLimit => {
                say!(lang, "output limit of {megabytes} MB exceeded", "출력 초과({megabytes} MB)")
            }
        };
        say!(lang, "{what} on case {cases}", "{what}: {cases}번째 케이스")
    }

    fn tell_failure(&self, failure: &Failure, account: &mut Account, lang: Lang) {
        let [expected, actual] =
            [&failure.expected, &failure.actual].map(|output| lines(output).collect::<Vec<_>>());
        let count = expected.len().max(actual.len());
        let first_wrong = (0..count).find(|&line| expected.get(line) != actual.get(line));
        // A run that was cut short may have lost the right lines that it had not flushed.
        let wrong_line = first_wrong.filter(|_| self.verdict == Verdict::WrongAnswer);
        let case = self.problem.parse(&failure.input, Mode::Forgiving).ok();
        let excerpt = case.and_then(|case| case.excerpt(wrong_line, lang));
        let shown = match &excerpt {
            Some(excerpt) if expected.len() >= actual.len() => excerpt.index..excerpt.index + 1,
            _ => {
                let start = first_wrong.unwrap_or(0).saturating_sub(MAX_LINES / 2);
                account.outputs.extend((start > 0).then(|| (["…".into(), "…".into()], false)));
                start..count.min(start + MAX_LINES)
            }
        };
        for line in shown.clone() {
            let pair = [&expected, &actual].map(|lines| lines.get(line).copied());
            account.outputs.push((pair.map(|text| cut(text.unwrap_or(""))), pair[0] != pair[1]));
        }
        account.outputs.extend(
            (shown.end < count && excerpt.is_none()).then(|| (["…".into(), "…".into()], false)),
        );

        let input = excerpt.as_ref().map_or(&failure.input, |excerpt| &excerpt.drawing);
        account.blocks.push((lang.pick("input", "입력"), block(input)));
        account.scene = excerpt.as_ref().map_or(0, |excerpt| excerpt.index);
        let mut note =
            |name, text: Option<String>| account.notes.extend(text.map(|text| (name, text)));
        note(lang.pick("ended by", "종료 원인"), failure.crash.clone());
        note(
            lang.pick("your case", "내 케이스"),
            failure.case_file.as_ref().map(|path| path.display().to_string()),
        );
        note(lang.pick("mistake", "실수"), failure.mistake.map(|(id, _)| id.into()));
        note(lang.pick("hint", "힌트"), failure.mistake.map(|(_, hint)| hint.get(lang).into()));
        let is_cut = excerpt.is_some()
            || lines(input).count() > MAX_LINES
            || lines(input).any(|line| line.len() > MAX_CHARS);
        let whole =
            lang.pick("--save FILE writes all of it", "--save FILE로 전체를 저장할 수 있습니다");
        note(lang.pick("input", "입력"), is_cut.then(|| whole.into()));
    }
}

/// The start and the end of a long text: messages have their point at one or the other.
fn block(text: &str) -> Vec<String> {
    let all: Vec<_> = lines(text).collect();
    let kept = match all.len() {
        ..=MAX_LINES => all,
        len => [&all[..MAX_LINES / 2], &["…"], &all[len - MAX_LINES / 4..]].concat(),
    };
    kept.into_iter().map(cut).collect()
}

fn cut(line: &str) -> String {
    match line.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    }
}
