//! Replays that are ready for the player, in the command's pages and on the site.

use super::pack::pack;
use super::scene::Scene;
use crate::format::Mode;
use crate::{Account, Lang, Problem, Report, say};
use gridreach::Control;
use gridreach_text::Result;

/// Packed scenes, and the words above them.
pub struct Replay {
    /// What is shown.
    pub heading: &'static str,
    /// On which input, and by which idea.
    pub remark: String,
    /// What the player unpacks.
    pub scenes: String,
    /// The scene to open.
    pub scene: usize,
    /// Whether it opens on its last step.
    pub at_end: bool,
}

impl Replay {
    fn of(scenes: &[Scene], heading: &'static str, remark: String) -> Result<Option<Self>> {
        let replay = |scenes| Self { heading, remark, scenes, scene: 0, at_end: false };
        Ok((!scenes.is_empty()).then(|| pack(scenes)).transpose()?.map(replay))
    }
}

impl Problem {
    /// How `input` is solved, if the problem has a replay.
    pub fn replay(&self, input: &str, lang: Lang, control: &Control) -> Result<Option<Replay>> {
        let scenes = self.parse(input, Mode::Forgiving)?.replay(lang, control)?;
        let idea = self.statement.map_or("", |statement| statement.idea.get(lang));
        Replay::of(&scenes, lang.pick("How it is solved", "푸는 과정"), idea.into())
    }
}

impl Report {
    /// The named mistake beside the right search, if it has a model, and then how the failing input
    /// is solved. Where nothing failed, that is the example, and the replay says so.
    pub fn replays(&self, account: &Account, lang: Lang, control: &Control) -> Result<Vec<Replay>> {
        let Some(problem) = &self.problem else { return Ok(Vec::new()) };
        let (input, which) = match (&self.failure, problem.example()) {
            (Some(failure), _) => (
                failure.input.clone(),
                say!(lang, "This is the input above.", "위의 입력을 풉니다."),
            ),
            (None, Some(example)) => (
                example,
                say!(
                    lang,
                    "No input failed, so this is the problem's example. It does not show what your program did.",
                    "틀린 입력이 없어 문제의 예제를 보여 줍니다. 내 프로그램의 실행 과정은 아닙니다."
                ),
            ),
            (None, None) => return Ok(Vec::new()),
        };
        let mut replays = Vec::new();
        if let Some(named) = self.mistake() {
            let mistakes = problem.rules.mistakes();
            let case = problem.parse(&input, Mode::Forgiving)?;
            let scenes = mistakes[named.mistake].models[named.model].replay(&*case, lang)?;
            let heading =
                lang.pick("Where the mistake leaves the right search", "올바른 탐색과 갈라지는 곳");
            let remark = say!(
                lang,
                "A model of the mistake runs beside the right search on the input above, up to the first step where they part. It is not a trace of your code.",
                "위의 입력에서 이 실수를 흉내 낸 탐색과 올바른 탐색을 처음 갈라지는 단계까지 나란히 보여 줍니다. 내 코드를 그대로 실행한 것은 아닙니다."
            );
            replays.extend(
                Replay::of(&scenes, heading, remark)?
                    .map(|replay| Replay { at_end: true, ..replay }),
            );
        }
        replays.extend(problem.replay(&input, lang, control)?.map(|replay| Replay {
            remark: format!("{which} {}", replay.remark),
            scene: account.scene,
            ..replay
        }));
        Ok(replays)
    }
}
