//! `gridreach man`

use crate::session::{Session, Verdict};
use gridreach_text::{Error, Result};

/// Print the manual page of gridreach or of one command
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridreach man label | man -l -")]
pub struct Args {
    /// The command [default: the overview]
    command: Option<String>,
}

pub fn run(args: &Args, _: &Session) -> Result<Verdict> {
    let mut root = crate::definition().disable_help_subcommand(true);
    root.build();
    let page = match &args.command {
        None => &root,
        Some(name) => root.find_subcommand(name).ok_or_else(|| {
            Error::new(format!("there is no command {name:?}"))
                .with_help("gridreach --help lists them")
        })?,
    };
    clap_mangen::Man::new(page.clone()).render(&mut std::io::stdout().lock())?;
    Ok(Verdict::Answered)
}
