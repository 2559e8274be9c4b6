//! What every command is given: the engine's control value, and the way to print an answer.

use crate::progress::Meter;
use gridreach::Control;
use gridreach_text::{Audience, Error, Hint, Result, escape};
use std::io::{IsTerminal, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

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
    /// What was left out or assumed in reading; `None` until a file has been read.
    notes: Mutex<Option<Vec<String>>>,
}

impl Session {
    pub fn new(json: bool, threads: usize) -> Self {
        let meter = Arc::new(Meter::new());
        let mut control = Control::new().with_threads(threads);
        if std::io::stderr().is_terminal() {
            let meter = Arc::clone(&meter);
            control = control.with_progress(move |progress| meter.show(progress));
        }
        Self { json, control, meter, notes: Mutex::new(None) }
    }

    /// Keeps the notes on a file that was read, for the next answer. Call it for a clean file too,
    /// since that is what gives the JSON its key `notes`.
    pub fn add_notes<'a>(&self, notes: impl IntoIterator<Item = &'a Hint>) {
        let mut kept = self.notes.lock().unwrap_or_else(PoisonError::into_inner);
        kept.get_or_insert_default()
            .extend(notes.into_iter().map(|note| note.words(Audience::Command)));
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
        let notes = self.notes.lock().unwrap_or_else(PoisonError::into_inner).take();
        let text = if self.json {
            let mut json = json();
            if let Some(notes) = notes {
                json["notes"] = notes.into();
            }
            json.to_string()
        } else {
            let line = |note: &String| format!("\n  {:<12} {}", "note", escape::terminal(note));
            summary().trim_end().to_owned() + &notes.iter().flatten().map(line).collect::<String>()
        };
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
