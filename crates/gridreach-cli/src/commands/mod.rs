//! One module per command, each with its `Args` and its `run`.

use crate::session::{Session, Verdict};
use gridreach_text::Result;

macro_rules! commands {
    ($($variant:ident => $module:ident,)*) => {
        #[derive(clap::Subcommand)]
        pub enum Command {
            $($variant($module::Args),)*
        }

        impl Command {
            pub fn run(&self, session: &Session) -> Result<Verdict> {
                match self {
                    $(Self::$variant(args) => $module::run(args, session),)*
                }
            }
        }
    };
}

mod check;
mod clean;
mod completions;
mod components;
mod contain;
mod distance;
mod explain;
mod flood;
mod generate;
mod grade;
mod label;
mod ladder;
mod man;
mod measure;
mod omok;
mod order;
mod outline;
mod path;
mod peaks;
mod problems;
mod reach;
mod regions;
mod solve;
mod split;
mod spread;
mod validate;
mod watershed;

commands! {
    Label => label,
    Clean => clean,
    Measure => measure,
    Outline => outline,
    Flood => flood,
    Peaks => peaks,
    Watershed => watershed,
    Split => split,
    Distance => distance,
    Spread => spread,
    Path => path,
    Contain => contain,
    Regions => regions,
    Components => components,
    Reach => reach,
    Order => order,
    Omok => omok,
    Ladder => ladder,
    Problems => problems,
    Solve => solve,
    Validate => validate,
    Gen => generate,
    Check => check,
    Grade => grade,
    Explain => explain,
    Completions => completions,
    Man => man,
}
