//! `gridreach path`

mod args;
mod ends;
mod scenarios;
mod single;

pub use args::Args;

use crate::session::{Session, Verdict};
use gridreach_io::{Outputs, expect_extension};
use gridreach_text::Result;

pub fn run(args: &Args, session: &Session) -> Result<Verdict> {
    let inputs = [&*args.file.path].into_iter().chain(args.scenarios.as_deref());
    let files = Outputs::plan(inputs, args.outputs())?;
    expect_extension(args.picture.as_deref(), "png")?;
    match &args.scenarios {
        Some(path) => scenarios::run(args, path, files, session),
        None => single::run(args, files, session),
    }
}
