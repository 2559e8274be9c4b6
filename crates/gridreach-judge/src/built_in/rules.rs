//! A built-in problem, as the judge asks about it.

use super::definition::BuiltIn;
use super::parsed::Parsed;
use crate::case::Case;
use crate::format::{EditableGrid, Format, Mode, Reader};
use crate::kit::unfold;
use crate::mistake::Mistake;
use crate::problem::Rules;
use crate::{Problem, Size};
use gridreach::internal::Random;
use gridreach_text::Result;
use std::sync::Arc;
use std::time::Duration;

/// The search for tiny inputs gives up after this many tries for each that is wanted. More would
/// complete the list of a format with many promises, and delay its checks.
const TRIES_FOR_EACH: usize = 20;

struct Declared {
    problem: &'static BuiltIn,
    format: Arc<Format>,
}

impl BuiltIn {
    pub fn problem(&'static self) -> Problem {
        Problem {
            id: self.id.into(),
            korean_title: self.korean_title.into(),
            time_limit: Duration::from_secs(self.seconds.into()),
            megabytes: self.megabytes,
            statement: Some(self.statement),
            function: self.options.function.as_ref(),
            ..Problem::new(self.name, Declared { problem: self, format: Arc::new((self.format)()) })
        }
    }
}

impl Rules for Declared {
    fn read(&self, text: &str, mode: Mode) -> Result<Box<dyn Case>> {
        let cases =
            self.format.read(&mut Reader::new(text, mode), self.problem.options.promises)?;
        Ok(Box::new(Parsed { problem: self.problem, format: Arc::clone(&self.format), cases }))
    }

    fn random(&self, random: &mut Random, size: Size) -> Result<String> {
        Ok(self.format.random(self.problem.options.random, random, size))
    }

    fn example(&self) -> Option<String> {
        Some((self.problem.example)(&self.format))
    }

    fn edges(&self) -> Vec<String> {
        let written = self.problem.edges.iter().map(|folded| unfold(folded));
        written.chain((self.problem.options.built_edges)(&self.format)).collect()
    }

    fn largest(&self) -> Vec<String> {
        (self.problem.largest)(&self.format)
    }

    fn exhaustive(&self, most: usize) -> Vec<String> {
        let tried = self.format.every_tiny().take(most.saturating_mul(TRIES_FOR_EACH));
        tried.filter(|text| self.read(text, Mode::Strict).is_ok()).take(most).collect()
    }

    fn editable_grid(&self) -> Option<EditableGrid> {
        self.format.editable_grid()
    }

    fn mistakes(&self) -> Vec<Mistake> {
        (self.problem.mistakes)()
    }
}
