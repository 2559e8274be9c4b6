//! The gridreach command line: arguments in, one call, result out.
//!
//! The command's flags and JSON keys are public. This library is internal: it exists so that the
//! Python wheel runs the very same command.

mod chart;
mod check_args;
mod commands;
mod drawing;
mod graph_args;
mod grid_args;
mod interrupt;
mod json;
mod practice_args;
mod progress;
mod session;
mod summary;

use clap::{CommandFactory, FromArgMatches, Parser};
use commands::Command;
use gridreach_text::{Audience, Error, escape};
use session::{Session, Verdict};
use std::ffi::OsString;
use std::io::Write;

const BAD_USAGE_OR_INPUT: u8 = 2;

/// Fast, exact answers to ten classic questions about grids and graphs.
#[derive(Parser)]
#[command(
    name = "gridreach",
    bin_name = "gridreach",
    max_term_width = 100,
    arg_required_else_help = true
)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Print one JSON object on one line instead of the summary
    #[arg(long, global = true, help_heading = "General")]
    json: bool,

    /// Use at most N threads [default: all cores]
    #[arg(long, global = true, value_name = "N", help_heading = "General")]
    threads: Option<std::num::NonZeroUsize>,

    /// The encoding of text files, such as cp949 or cp1252 [default: Unicode, or else a guess]
    #[arg(long, global = true, value_name = "NAME", help_heading = "General")]
    encoding: Option<gridreach_text::encoding::Encoding>,
}

fn definition() -> clap::Command {
    let path = gridreach::InstructionSet::default().name();
    Cli::command()
        .version(format!("{} ({path})", env!("CARGO_PKG_VERSION")))
        .mut_subcommands(|command| command.allow_negative_numbers(true))
}

/// Runs the command line, program name first, and returns the exit status.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let args: Vec<_> = args.into_iter().collect();
    let cli = match definition()
        .try_get_matches_from(&args)
        .and_then(|found| Cli::from_arg_matches(&found))
    {
        Ok(cli) => cli,
        Err(usage) => {
            // clap echoes a bad argument unescaped. Its own colour codes cannot be told from
            // control characters in the argument, so in that case the message is printed plain and
            // escaped.
            let is_active =
                |arg: &OsString| arg.to_string_lossy().contains(escape::acts_on_terminal);
            let _ = if usage.use_stderr() && args.iter().any(is_active) {
                write!(std::io::stderr(), "{}", escape::terminal_lines(&usage.to_string()))
            } else {
                usage.print()
            };
            return if usage.use_stderr() { BAD_USAGE_OR_INPUT } else { 0 };
        }
    };
    interrupt::clean_up_on_signal();
    let session = Session::new(cli.json, cli.threads.map_or(0, usize::from), cli.encoding);
    let outcome = cli.command.run(&session);
    drop(session);
    match outcome {
        Ok(Verdict::Answered) => 0,
        Ok(Verdict::Failed) => 1,
        Ok(Verdict::BadInputReported) => BAD_USAGE_OR_INPUT,
        Err(error) if error.is_closed_pipe() => 0,
        Err(error) => {
            report(&error);
            BAD_USAGE_OR_INPUT
        }
    }
}

/// Prints an error, and its way out, on standard error.
fn report(error: &Error) {
    let (red, cyan) =
        (anstyle::AnsiColor::Red.on_default().bold(), anstyle::AnsiColor::Cyan.on_default());
    let mut stderr = anstream::stderr().lock();
    let _ = writeln!(stderr, "{red}error:{red:#} {}", escape::terminal(&error.to_string()));
    if let Some(help) = &error.help {
        let _ = writeln!(
            stderr,
            "{cyan}help:{cyan:#} {}",
            escape::terminal(&help.words(Audience::Command))
        );
    }
}
