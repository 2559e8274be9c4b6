//! A report in words, for the terminal, the page and the site alike.

use super::crashes;
use super::diff::{Diff, MAX_CHARS, MAX_LINES, Row};
use super::language::Language;
use super::report::{Failure, Report, Verdict};
use super::runner::{Crash, End, Limits};
use crate::format::Mode;
use crate::output::lines;
use crate::{Lang, say};

/// What a person is told. Its texts hold the solution's own words, and are not escaped.
pub struct Account {
    /// The verdict.
    pub headline: String,
    /// The mistake and the hint, each after its name.
    pub diagnosis: Vec<(&'static str, String)>,
    /// Blocks of lines, each under its heading: the input, and the solution's messages.
    pub blocks: Vec<(&'static str, Vec<String>)>,
    /// The headings of the two outputs.
    pub output_headings: [&'static str; 2],
    /// The expected and the actual output.
    pub outputs: Vec<Row>,
    /// Short facts, each after its name.
    pub notes: Vec<(&'static str, String)>,
    /// The scene of the replay that shows the failure.
    pub(crate) scene: usize,
}

impl Report {
    /// `repeat` is the command that gives this report again.
    pub fn account(&self, lang: Lang, repeat: &str) -> Account {
        let mistake = self.mistake().map(|mistake| mistake.words(lang));
        let diagnosis = [
            (lang.pick("mistake", "실수"), mistake),
            (lang.pick("hint", "힌트"), self.hint(lang).map(String::from)),
        ];
        let mut account = Account {
            headline: self.headline(lang),
            diagnosis: diagnosis
                .into_iter()
                .filter_map(|(name, text)| Some((name, text?)))
                .collect(),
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
        self.tell_limits(&mut account, lang);
        let notes =
            self.notes.iter().map(|note| (lang.pick("note", "참고"), note.get(lang).into()));
        account.notes.extend(notes);
        account.notes.push((lang.pick("repeat", "다시 실행"), repeat.into()));
        account
    }

    fn headline(&self, lang: Lang) -> String {
        let (verdict, cases) = (self.verdict.name().get(lang), self.cases);
        let (output, errors) = (self.limits.output_bytes >> 20, Limits::ERROR_BYTES >> 20);
        let what = match self.failure.as_ref().map(|failure| &failure.end) {
            None if self.verdict == Verdict::CompileError => return verdict.into(),
            None if cases == 1 => return say!(lang, "{verdict}: 1 case", "{verdict}: 케이스 1개"),
            None => return say!(lang, "{verdict}: {cases} cases", "{verdict}: 케이스 {cases}개"),
            Some(End::TooMuchOutput) => {
                say!(lang, "output limit of {output} MB exceeded", "출력 초과({output} MB)")
            }
            Some(End::TooManyErrors) => say!(
                lang,
                "limit of {errors} MB on standard error exceeded",
                "표준 오류 출력 초과({errors} MB)"
            ),
            Some(_) => verdict.into(),
        };
        let place = match cases {
            1..=10 => format!(
                "{} ",
                ["첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"][cases - 1]
            ),
            _ => cases.to_string(),
        };
        say!(lang, "{what} on case {cases}", "{what}: {place}번째 케이스")
    }

    fn tell_failure(&self, failure: &Failure, account: &mut Account, lang: Lang) {
        let diff = Diff::new(&failure.expected, &failure.actual);
        // A run that was cut short may have lost the right lines that it had not flushed.
        let wrong_line = diff.first_wrong_line().filter(|_| self.verdict == Verdict::WrongAnswer);
        let parse = |problem: &crate::Problem| problem.parse(&failure.input, Mode::Forgiving).ok();
        let case = self.problem.as_ref().and_then(parse);
        let excerpt = case.and_then(|case| case.excerpt(wrong_line, lang));
        account.outputs = match &excerpt {
            Some(excerpt) if !diff.has_extra_lines() => diff.row_of(excerpt.index, lang),
            _ => diff.rows(lang),
        };
        let input = excerpt.as_ref().map_or(&failure.input, |excerpt| &excerpt.drawing);
        account.blocks.push((lang.pick("input", "입력"), block(input)));
        account.scene = excerpt.as_ref().map_or(0, |excerpt| excerpt.index);

        let mut note =
            |name, text: Option<String>| account.notes.extend(text.map(|text| (name, text)));
        note(lang.pick("ended by", "종료 원인"), self.crash(&failure.end, lang));
        let objection = Some(failure.objection.clone()).filter(|words| !words.is_empty());
        note(lang.pick("checker", "체커"), objection);
        note(lang.pick("your case", "내 케이스"), failure.case_file.clone());
        let is_cut = excerpt.is_some()
            || lines(input).count() > MAX_LINES
            || lines(input).any(|line| line.len() > MAX_CHARS);
        let whole =
            lang.pick("--save FILE writes all of it", "--save FILE로 전체를 저장할 수 있습니다");
        note(lang.pick("input", "입력"), is_cut.then(|| whole.into()));
    }

    fn crash(&self, end: &End, lang: Lang) -> Option<String> {
        let End::Crashed(crash) = end else { return None };
        let words = crash.words().get(lang).to_owned();
        // An exit status or an abort says nothing of the cause, but the runtime's message may.
        Some(match (crash, crashes::cause(end, &self.message)) {
            (Crash::Exit(_) | Crash::Abort(_), Some(cause)) => {
                format!("{} ({words})", cause.name.get(lang))
            }
            _ => words,
        })
    }

    fn tell_limits(&self, account: &mut Account, lang: Lang) {
        // A time-out that has a hint needs more than a faster interpreter.
        if self.verdict == Verdict::TimeLimit
            && self.language == Some(Language::Python)
            && self.hint(lang).is_none()
            && self.problem.as_ref().is_none_or(|problem| problem.function.is_none())
        {
            account.notes.push(("PyPy", say!(lang,
                "The judges also offer PyPy, which runs loops several times faster. To try it, put -- pypy3 FILE.py in place of the source.",
                "채점 사이트에서는 반복문이 몇 배 빠른 PyPy로도 제출할 수 있습니다. 확인하려면 소스 파일 대신 -- pypy3 FILE.py를 적으세요.")));
        }
        if matches!(self.verdict, Verdict::Accepted | Verdict::TimeLimit | Verdict::MemoryLimit) {
            let (seconds, megabytes) =
                (self.limits.time.as_secs_f64(), self.limits.memory_bytes >> 20);
            let language = self.language.map(|it| format!(" ({})", it.name())).unwrap_or_default();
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
