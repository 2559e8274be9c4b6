//! An input of a built-in problem, and what follows from the problem's answer and its attempt.

use super::definition::BuiltIn;
use super::way::Way;
use crate::Lang;
use crate::case::{Case, Edit, Excerpt, Rearrangement};
use crate::format::{Format, Input};
use crate::function::is_same_value;
use crate::mistake::Guess;
use crate::output::is_same;
use crate::replay::Scene;
use crate::story::{Story, Telling};
use gridreach::Control;
use gridreach_text::{Error, Result};
use std::any::Any;
use std::sync::Arc;

pub(super) struct Parsed {
    pub problem: &'static BuiltIn,
    pub format: Arc<Format>,
    pub cases: Vec<Input>,
}

impl Parsed {
    /// The same problem on changed cases.
    pub fn misread(&self, change: impl Fn(&Input) -> Input) -> Self {
        let cases = self.cases.iter().map(change).collect();
        Self { problem: self.problem, format: Arc::clone(&self.format), cases }
    }

    /// What a solution with this slip does.
    pub fn attempt(&self, slip: Option<&dyn Any>) -> Guess {
        let control = Control::new().with_threads(1);
        let (mut way, mut story) = (Way::new(slip), Story::new(Telling::Silent, &control));
        self.in_turn(|input| {
            (self.problem.attempt)(input, &mut way, &mut story).unwrap_or(Guess::Unknown)
        })
    }

    pub fn tell(
        &self,
        slip: Option<&dyn Any>,
        telling: Telling,
        control: &Control,
    ) -> Result<Vec<Scene>> {
        let (mut way, mut story) = (Way::new(slip), Story::new(telling, control));
        let lang = story.lang().unwrap_or(Lang::En);
        for input in &self.cases {
            if story.is_told() {
                (self.problem.attempt)(input, &mut way, &mut story)?;
            }
        }
        Ok(story.finish(self.cases.len(), lang))
    }

    /// The guess for the whole input, from a guess for each case.
    pub fn in_turn(&self, guess: impl FnMut(&Input) -> Guess) -> Guess {
        let mut guesses: Vec<_> = self.cases.iter().map(guess).collect();
        if guesses.len() == 1 || guesses.iter().all(|guess| *guess == Guess::Right) {
            return guesses.swap_remove(0);
        }
        let control = Control::new().with_threads(1);
        let follow = |so_far, (input, guess): (&Input, Guess)| {
            let right = || self.answer(input, &control).map_or(Guess::Unknown, Guess::Prints);
            followed_by(so_far, &spelled_out(guess, &right))
        };
        self.cases.iter().zip(guesses).fold(Guess::Prints(String::new()), follow)
    }

    fn answer(&self, input: &Input, control: &Control) -> Result<String> {
        let Some(answer) = self.problem.answer else {
            let mut story = Story::new(Telling::Silent, control);
            return match (self.problem.attempt)(input, &mut Way::new(None), &mut story)? {
                Guess::Prints(output) => Ok(output),
                _ => Err(Error::new("this input has no answer")),
            };
        };
        answer(input, control)
    }
}

/// With the very output in place of [`Guess::Right`].
fn spelled_out(guess: Guess, right: &dyn Fn() -> Guess) -> Guess {
    match guess {
        Guess::Right => right(),
        Guess::OneOf(guesses) => {
            Guess::one_of(guesses.into_iter().map(|one| spelled_out(one, right)))
        }
        guess => guess,
    }
}

/// Outputs are joined, and anything else ends the run.
fn followed_by(first: Guess, second: &Guess) -> Guess {
    match (first, second) {
        (Guess::OneOf(firsts), _) => {
            Guess::one_of(firsts.into_iter().map(|first| followed_by(first, second)))
        }
        (Guess::Prints(text), Guess::Prints(more)) => Guess::Prints(text + more),
        (first @ Guess::Prints(_), Guess::OneOf(seconds)) => {
            Guess::one_of(seconds.iter().map(|second| followed_by(first.clone(), second)))
        }
        (Guess::Prints(_), second) => second.clone(),
        (first, _) => first,
    }
}

impl Case for Parsed {
    fn solve(&self, control: &Control) -> Result<String> {
        self.cases.iter().map(|input| self.answer(input, control)).collect()
    }

    fn accepts(&self, output: &str, expected: &str) -> bool {
        let options = &self.problem.options;
        match (options.accepts, &options.function) {
            (Some(accepts), _) => accepts(&self.cases[0], output, expected),
            (None, Some(_)) => is_same_value(output, expected),
            (None, None) => is_same(output, expected),
        }
    }

    fn simpler(&self) -> Vec<Edit<'_>> {
        (self.problem.options.simpler)(&self.format, &self.cases)
    }

    fn rearranged(&self, way: Rearrangement) -> Option<String> {
        self.format.rearranged(&self.cases, way)
    }

    fn replay(&self, lang: Lang, control: &Control) -> Result<Vec<Scene>> {
        // An input without an answer is refused as `solve` refuses it.
        let scenes = self.tell(None, Telling::Full(lang), control)?;
        self.solve(control).and(Ok(scenes))
    }

    fn excerpt(&self, wrong_line: Option<usize>, lang: Lang) -> Option<Excerpt> {
        (self.problem.options.excerpt)(&self.cases, wrong_line, lang)
    }
}
