//! The arguments that the practice commands share.

use crate::session::Session;
use gridreach_io::Input;
use gridreach_judge::{Lang, Problem};
use gridreach_text::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct ProblemArg {
    /// A name (maze), a judge's id (boj-2178), its number (2178) or its Korean title; see `gridreach problems`
    problem: String,
}

impl ProblemArg {
    pub fn find(&self) -> Result<Problem> {
        gridreach_judge::find(&self.problem)
    }
}

#[derive(clap::Args)]
pub struct InputArg {
    /// An input in the judge's format; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

impl InputArg {
    pub fn open(&self, session: &Session) -> Result<Input> {
        session.open(&self.file)
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LangName {
    En,
    Ko,
}

#[derive(clap::Args)]
pub struct LangArg {
    /// English or Korean [default: from the locale]
    #[arg(long, ignore_case = true)]
    lang: Option<LangName>,
}

impl LangArg {
    pub fn get(&self) -> Lang {
        match self.lang {
            Some(LangName::En) => Lang::En,
            Some(LangName::Ko) => Lang::Ko,
            None => Lang::from_locale(),
        }
    }
}
