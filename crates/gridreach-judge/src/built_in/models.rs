//! The ways to give a mistake its models.

use super::parsed::Parsed;
use crate::Lang;
use crate::case::Case;
use crate::format::Input;
use crate::mistake::{Guess, Mistake, Model, Replayer};
use crate::replay::Scene;
use crate::story::{Telling, beside};
use gridreach::Control;
use gridreach_text::Result;
use std::any::Any;
use std::sync::Arc;

type Slip = Arc<dyn Any + Send + Sync>;
type Predictor = Box<dyn Fn(&Parsed) -> Guess + Send + Sync>;

impl Mistake {
    /// Adds a model for each slip: the problem's attempt, made with that slip.
    pub fn slips<S: Any + Send + Sync>(self, slips: impl IntoIterator<Item = S>) -> Self {
        slips.into_iter().fold(self, |mistake, slip| mistake.slip(Arc::new(slip)))
    }

    /// Adds a model that solves a changed case rightly.
    pub fn misreads(self, change: fn(&Input) -> Input) -> Self {
        self.misreads_or_crashes(change, |_| false)
    }

    /// The same, but on some cases it may crash instead.
    pub fn misreads_or_crashes(
        self,
        change: fn(&Input) -> Input,
        may_crash: fn(&Input) -> bool,
    ) -> Self {
        let guess = move |parsed: &Parsed| {
            parsed.misread(change).attempt(None).or_crash(parsed.cases.iter().any(may_crash))
        };
        let replay = move |case: &dyn Case, lang| {
            parsed(case)
                .map_or(Ok(Vec::new()), |right| compare(right, &right.misread(change), None, lang))
        };
        self.model(Box::new(guess), Some(Box::new(replay)))
    }

    /// Adds a model of one case that has no replay, because the mistake is not in the search.
    pub fn like(self, model: impl Fn(&Input) -> Guess + Send + Sync + 'static) -> Self {
        self.model(Box::new(move |parsed| parsed.in_turn(&model)), None)
    }

    /// Adds such a model for each of the `ways`.
    pub fn like_each<W: Copy + Send + Sync + 'static>(
        self,
        ways: impl IntoIterator<Item = W>,
        model: fn(&Input, W) -> Guess,
    ) -> Self {
        ways.into_iter().fold(self, |mistake, way| mistake.like(move |input| model(input, way)))
    }

    /// Adds such a model that sees all cases at once, and their right output.
    pub fn like_all(self, model: fn(&[Input], &str) -> Guess) -> Self {
        let guess = move |parsed: &Parsed| match parsed.solve(&Control::new().with_threads(1)) {
            Ok(right) => model(&parsed.cases, &right),
            Err(_) => Guess::Unknown,
        };
        self.model(Box::new(guess), None)
    }

    fn slip(self, slip: Slip) -> Self {
        let told = Arc::clone(&slip);
        let replay = move |case: &dyn Case, lang| {
            parsed(case)
                .map_or(Ok(Vec::new()), |parsed| compare(parsed, parsed, Some(&*told), lang))
        };
        self.model(Box::new(move |parsed| parsed.attempt(Some(&*slip))), Some(Box::new(replay)))
    }

    fn model(mut self, guess: Predictor, replay: Option<Replayer>) -> Self {
        let guess = move |case: &dyn Case| parsed(case).map_or(Guess::Unknown, &guess);
        self.models.push(Model::new(Box::new(guess), replay));
        self
    }
}

fn parsed(case: &dyn Case) -> Option<&Parsed> {
    (case as &dyn Any).downcast_ref()
}

fn compare(
    right: &Parsed,
    mistaken: &Parsed,
    slip: Option<&dyn Any>,
    lang: Lang,
) -> Result<Vec<Scene>> {
    let (telling, control) = (Telling::ForComparison(lang), Control::new().with_threads(1));
    beside(&right.tell(None, telling, &control)?, &mistaken.tell(slip, telling, &control)?, lang)
}
