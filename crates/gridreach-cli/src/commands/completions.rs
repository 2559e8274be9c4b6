//! `gridreach completions`

use crate::session::{Session, Verdict};
use gridreach_text::Result;
use std::io::Write;

/// Print a completion script for your shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gridreach completions bash > ~/.local/share/bash-completion/completions/gridreach"
)]
pub struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

pub fn run(args: &Args, _: &Session) -> Result<Verdict> {
    // The script is built in memory, because the generator panics if it writes to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::definition(), "gridreach", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(Verdict::Answered)
}
