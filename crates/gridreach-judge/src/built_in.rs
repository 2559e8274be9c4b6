//! What a built-in problem consists of.

use crate::mistake::Mistake;
use crate::problem::{Case, Rules};
use crate::reader::{Mode, Reader};
use crate::{Problem, Size, Statement};
use gridreach::internal::Random;
use gridreach_text::Result;
use std::time::Duration;

pub(crate) struct BuiltIn {
    pub name: &'static str,
    pub id: &'static str,
    pub korean_title: &'static str,
    pub statement: Statement,
    pub seconds: u32,
    pub megabytes: u32,
    pub read: fn(&mut Reader) -> Result<Box<dyn Case>>,
    pub inputs: Inputs,
    pub mistakes: fn() -> Vec<Mistake>,
}

/// Where a problem's inputs come from.
pub(crate) struct Inputs {
    pub random: fn(&mut Random, Size) -> String,
    pub example: fn() -> String,
    pub edges: fn() -> Vec<String>,
    pub largest: fn() -> Vec<String>,
}

impl BuiltIn {
    pub fn problem(&'static self) -> Problem {
        Problem {
            id: self.id.into(),
            korean_title: self.korean_title.into(),
            time_limit: Duration::from_secs(self.seconds.into()),
            megabytes: self.megabytes,
            statement: Some(&self.statement),
            ..Problem::new(self.name, self)
        }
    }
}

impl Rules for &'static BuiltIn {
    fn read(&self, text: &str, mode: Mode) -> Result<Box<dyn Case>> {
        let mut reader = Reader::new(text, mode);
        let case = (self.read)(&mut reader)?;
        reader.expect_end()?;
        Ok(case)
    }

    fn random(&self, random: &mut Random, size: Size) -> Result<String> {
        Ok((self.inputs.random)(random, size))
    }

    fn example(&self) -> Option<String> {
        Some((self.inputs.example)())
    }

    fn edges(&self) -> Vec<String> {
        (self.inputs.edges)()
    }

    fn largest(&self) -> Vec<String> {
        (self.inputs.largest)()
    }

    fn mistakes(&self) -> Vec<Mistake> {
        (self.mistakes)()
    }
}
