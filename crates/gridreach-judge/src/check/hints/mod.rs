//! A hint for a failure that no known mistake explains. It needs no knowledge of the problem: it
//! tells what the runs were seen to have in common. A wrong hint is worse than none, so a single
//! run that disagrees withdraws a claim about all of them.

mod layout;
mod silence;
mod speed;
mod symmetry;
mod values;

pub(super) use silence::of_rejection;

use super::crashes;
use super::options::Solution;
use super::report::{Symptom, Verdict};
use super::runner::{Crash, End};
use super::search::Found;
use super::shrink::READABLE_BYTES;
use super::task::Meter;
use super::trials::{Next, Purpose, Trial, Trials};
use crate::{Size, Text, phrase};
use gridreach_text::Result;
use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

/// Shrinking leaves failures that are all alike, so a survey looks for this many fresh ones, among
/// at most so many inputs and in so much run time. A longer survey gives rarer faults a hint, and
/// delays every report that has no named mistake.
const SURVEY_FAILURES: usize = 10;
const SURVEY_TRIES: usize = 400;
const SURVEY_ALLOWANCE: Duration = Duration::from_secs(3);

/// One run of the survey gets at most one part in this many of its time, so that an endless loop on
/// some input does not end it. Slower runs are lost to it.
const SURVEY_RUN_SHARE: u32 = 6;

/// A failure is put down to size only if this many far shorter inputs have passed. With fewer, a
/// fault that is merely rare would be blamed on size.
const ENOUGH_SMALL_PASSES: usize = 30;

pub(super) async fn symptom(
    trials: &Trials<'_>,
    solution: &Solution,
    found: &Found,
    shown: &Rc<Trial>,
) -> Result<Option<Symptom>> {
    let symptom = match shown.verdict {
        Verdict::WrongAnswer => of_wrong_answer(trials, solution, found, shown).await?,
        _ if has_answered(trials, shown).await => Some(after_the_answer(shown)),
        Verdict::RuntimeError => crashes::cause(&shown.run.end, &shown.run.errors)
            .map(|cause| Symptom::new(cause.id, cause.hint)),
        Verdict::OutputLimit => Some(flood(shown)),
        _ => return speed::symptom(trials, solution, found, shown).await,
    };
    match symptom.or_else(|| only_when_large(trials, shown)) {
        None => symmetry::symptom(trials, shown).await,
        symptom => Ok(symptom),
    }
}

async fn of_wrong_answer(
    trials: &Trials<'_>,
    solution: &Solution,
    found: &Found,
    shown: &Rc<Trial>,
) -> Result<Option<Symptom>> {
    let mut runs = vec![Rc::clone(shown), Rc::clone(&found.trial)];
    runs.extend(trials.evidence.borrow().iter().cloned());
    let mut seen = HashSet::new();
    runs.retain(|trial| seen.insert(trial.input.text.clone()));

    let mut fresh = 0;
    let mut next = |index| {
        let size = [Size::Tiny, Size::Medium][index % 2];
        let has_more = index < SURVEY_TRIES && trials.task.can_draw();
        Ok(if has_more { Next::Try(trials.draw(Purpose::Survey, index, size)) } else { Next::End })
    };
    let mut collect = |_, trial: &Rc<Trial>| {
        if seen.insert(trial.input.text.clone()) {
            fresh += usize::from(trial.verdict == Verdict::WrongAnswer);
            runs.push(Rc::clone(trial));
        }
        fresh == SURVEY_FAILURES
    };
    let mut allowance = trials.within(SURVEY_ALLOWANCE / SURVEY_RUN_SHARE, SURVEY_ALLOWANCE);
    trials.until(&mut allowance, &mut next, &mut collect).await?;

    let [wrong, right] = [Verdict::WrongAnswer, Verdict::Accepted].map(|verdict| {
        runs.iter().map(Rc::as_ref).filter(|trial| trial.verdict == verdict).collect::<Vec<_>>()
    });
    // Where a checker decides, an output need not be like the reference's at all.
    let has_one_answer = trials.task.external().is_none_or(|problem| !problem.has_checker());
    Ok(silence::symptom(&wrong, &right, &solution.source)
        .or_else(|| layout::symptom(&wrong))
        .or_else(|| values::symptom(&wrong, &right, fresh).filter(|_| has_one_answer)))
}

/// Whether a run that ended badly had printed the right answer by then.
async fn has_answered(trials: &Trials<'_>, trial: &Trial) -> bool {
    let meter = Meter::new(trials.runner);
    matches!(trial.verdict, Verdict::RuntimeError | Verdict::TimeLimit)
        && !trial.run.output.trim().is_empty()
        && matches!(trials.task.objection(&trial.input, &trial.run.output, &meter).await, Ok(None))
}

fn after_the_answer(trial: &Trial) -> Symptom {
    match &trial.run.end {
        End::Crashed(Crash::Exit(status)) if trial.run.errors.trim().is_empty() => Symptom::new(
            "exit-status",
            phrase!(
                "The answer is right, but the program exits with status {status}. A judge counts any status but 0 as a crash.",
                "답은 맞지만 종료 코드가 {status}입니다. 채점기는 0이 아닌 종료 코드를 런타임 오류로 봅니다.",
            ),
        ),
        End::Crashed(_) => Symptom::new(
            "crash-after-answer",
            Text(
                "The answer was right before the crash. Look at what still runs after it is printed, such as a second version in the same file, or more reading.",
                "오류가 나기 전에 출력한 답은 맞았습니다. 같은 파일에 남은 다른 풀이나 입력을 더 읽는 코드처럼, 답을 출력한 뒤에도 실행되는 부분을 살펴보세요.",
            ),
        ),
        _ => Symptom::new(
            "runs-on-after-answer",
            Text(
                "The right answer was printed, but the program did not end. Look at what still runs after it, such as a loop that does not notice the end of the input.",
                "정답을 출력했지만 프로그램이 끝나지 않았습니다. 입력의 끝을 알아채지 못하는 반복문처럼, 출력한 뒤에도 실행되는 부분을 살펴보세요.",
            ),
        ),
    }
}

fn flood(trial: &Trial) -> Symptom {
    let hint = match trial.run.end {
        End::TooManyErrors => Text(
            "The program floods standard error. Remove the debugging output, and see that the loop around it ends.",
            "표준 오류에 너무 많이 출력합니다. 디버깅용 출력을 지우고, 그 출력이 든 반복문이 끝나는지 확인하세요.",
        ),
        _ => Text(
            "The program prints far more than the answer. Look for debugging output, or a print inside a loop that does not end.",
            "답보다 훨씬 많이 출력합니다. 디버깅용 출력이나, 끝나지 않는 반복문 안의 출력을 찾아보세요.",
        ),
    };
    Symptom::new("endless-output", hint)
}

fn only_when_large(trials: &Trials, shown: &Trial) -> Option<Symptom> {
    let len = shown.input.text.len();
    let evidence = trials.evidence.borrow();
    let small: Vec<_> = evidence.iter().filter(|trial| trial.input.text.len() < len / 4).collect();
    let count = small.len();
    let all_pass = small.iter().all(|trial| trial.verdict == Verdict::Accepted);
    (len > READABLE_BYTES / 4 && count >= ENOUGH_SMALL_PASSES && all_pass).then(|| {
        Symptom::new(
            "only-large-inputs",
            phrase!(
                "It is right on {count} much smaller inputs, and failed only on large ones. Check what depends on the size: the length of arrays, the range of integers, and a value that stands for infinity.",
                "훨씬 작은 입력 {count}개에서는 맞고 큰 입력에서만 틀립니다. 배열의 크기, 정수의 범위, 무한대 대신 쓴 값처럼 입력 크기에 따라 달라지는 것을 확인하세요.",
            ),
        )
    })
}
