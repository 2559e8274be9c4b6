//! Failures that go away when the same input is written in another way.

use crate::case::Rearrangement;
use crate::check::report::{Symptom, Verdict};
use crate::check::task::{Input, Source};
use crate::check::trials::{Purpose, Trial, Trials};
use crate::{Problem, Size, Text};
use gridreach_text::Result;
use std::rc::Rc;

/// A rearrangement counts as a symmetry of the problem if it keeps the answer of this many generated
/// inputs. Fewer would let a coincidence through; more cost only solving, and no runs.
const SYMMETRY_TRIES: usize = 40;

pub(super) async fn symptom(trials: &Trials<'_>, shown: &Trial) -> Result<Option<Symptom>> {
    let Some(problem) = trials.task.built_in() else { return Ok(None) };
    for way in Rearrangement::ALL {
        let Some(twin) = twin(problem, &shown.input, way) else { continue };
        if twin.text == shown.input.text || !is_symmetry(trials, problem, way) {
            continue;
        }
        let mut passes = |trial: &Rc<Trial>| trial.verdict == Verdict::Accepted;
        let run = vec![Source::Ready(twin)];
        if trials.first_of(&mut trials.in_full(), run, &mut passes).await?.is_some() {
            return Ok(Some(describe(way)));
        }
    }
    Ok(None)
}

/// The rearranged input, if it is valid and has the same answer.
fn twin(problem: &Problem, input: &Input, way: Rearrangement) -> Option<Input> {
    let text = input.case.as_ref()?.rearranged(way)?;
    let twin = problem.sample_from(&text).and_then(Input::solve).ok()?;
    (twin.expected == input.expected).then_some(twin)
}

fn is_symmetry(trials: &Trials, problem: &Problem, way: Rearrangement) -> bool {
    (0..SYMMETRY_TRIES).all(|index| {
        let size = [Size::Tiny, Size::Medium][index % 2];
        let input = problem.sample(trials.seed(Purpose::Survey, index), size);
        input.and_then(Input::solve).is_ok_and(|input| twin(problem, &input, way).is_some())
    })
}

fn describe(way: Rearrangement) -> Symptom {
    let (id, hint) = match way {
        Rearrangement::Mirrored => (
            "depends-on-direction",
            Text(
                "With left and right exchanged, this input has the same answer, and the program gets it right. What treats the two sides differently: a border, a direction, or the order in which cells are taken?",
                "이 입력은 좌우를 뒤집어도 답이 같은데, 뒤집은 입력에서는 맞습니다. 경계, 방향, 칸을 보는 순서 중에서 왼쪽과 오른쪽을 다르게 다루는 곳은 어디인가요?",
            ),
        ),
        Rearrangement::UpsideDown => (
            "depends-on-direction",
            Text(
                "Upside down, this input has the same answer, and the program gets it right. What treats top and bottom differently: a border, a direction, or the order in which cells are taken?",
                "이 입력은 위아래를 뒤집어도 답이 같은데, 뒤집은 입력에서는 맞습니다. 경계, 방향, 칸을 보는 순서 중에서 위와 아래를 다르게 다루는 곳은 어디인가요?",
            ),
        ),
        Rearrangement::Transposed => (
            "depends-on-direction",
            Text(
                "With rows and columns exchanged, this input has the same answer, and the program gets it right. What treats the two differently: a size, a direction, or the order in which cells are taken?",
                "이 입력은 행과 열을 맞바꿔도 답이 같은데, 바꾼 입력에서는 맞습니다. 크기, 방향, 칸을 보는 순서 중에서 행과 열을 다르게 다루는 곳은 어디인가요?",
            ),
        ),
        Rearrangement::ListReversed => (
            "depends-on-order",
            Text(
                "With the lines of its list in reverse order, this input has the same answer, and the program gets it right. What relies on the order in which they come?",
                "이 입력은 목록의 줄 순서를 거꾸로 해도 답이 같은데, 그렇게 바꾼 입력에서는 맞습니다. 입력 순서에 기대고 있는 곳은 어디인가요?",
            ),
        ),
        Rearrangement::EndsSwapped => (
            "depends-on-order",
            Text(
                "With the two ends of each edge exchanged, this input has the same answer, and the program gets it right. What treats the first and the second end differently?",
                "이 입력은 간선의 두 정점을 바꿔 적어도 답이 같은데, 그렇게 바꾼 입력에서는 맞습니다. 앞 정점과 뒤 정점을 다르게 다루는 곳은 어디인가요?",
            ),
        ),
    };
    Symptom::new(id, hint)
}
