//! What every command is given: the engine's control value, and the way to print an answer.

use crate::progress::Meter;
use gridreach::Control;
use gridreach_io::{Error, Result};
use std::io::{IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;

/// How a command ended, when it did not end with an error.
pub enum Verdict {
    Answered,
    /// A check, a validation or a scenario did not pass.
    Failed,
    /// The command went on past bad input, which it has reported.
    BadInputReported,
}

pub struct Session {
    pub json: bool,
    pub control: Control,
    meter: Arc<Meter>,
}

impl Session {
    pub fn new(json: bool, threads: usize) -> Self {
        let meter = Arc::new(Meter::new());
        let mut control = Control::new().with_threads(threads);
        if std::io::stderr().is_terminal() {
            let meter = Arc::clone(&meter);
            control = control.with_progress(move |progress| meter.show(progress));
        }
        Self { json, control, meter }
    }

    /// Prints the answer: `json` under `--json`, else the summary, which may be styled. When one of
    /// the `outputs` is `-`, standard output is taken and the answer goes to standard error.
    pub fn answer<'a>(
        &self,
        outputs: impl IntoIterator<Item = &'a Path>,
        json: impl FnOnce() -> serde_json::Value,
        summary: impl FnOnce() -> String,
    ) -> Result<()> {
        self.meter.clear();
        let text = if self.json { json().to_string() } else { summary() };
        let print = |stream: &mut dyn Write| {
            writeln!(stream, "{}", text.trim_end()).and_then(|()| stream.flush())
        };
        if outputs.into_iter().any(|path| path == Path::new("-")) {
            Ok(print(&mut anstream::stderr())?)
        } else {
            print(&mut anstream::stdout())
                .map_err(|error| Error::from(error).in_file("standard output"))
        }
    }

    /// Reports an error that the command goes on from.
    pub fn report(&self, error: &Error) {
        self.meter.clear();
        crate::report(error);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.meter.clear();
    }
}
