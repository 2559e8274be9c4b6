//! What every command is given: the engine's control value, and the way to print an answer.

use crate::json::Json;
use crate::progress::Meter;
use gridreach::Control;
use gridreach_io::Input;
use gridreach_text::encoding::Encoding;
use gridreach_text::{Audience, Error, Hint, Result, escape};
use std::borrow::Cow;
use std::io::{BufWriter, IsTerminal, Write};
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

enum Answer<'a> {
    Json(Json<'a>),
    Summary(String),
}

pub struct Session {
    pub json: bool,
    pub control: Control,
    pub encoding: Option<Encoding>,
    meter: Arc<Meter>,
    /// What was left out or assumed in reading; `None` until a file has been read.
    notes: Mutex<Option<Vec<String>>>,
}

impl Session {
    pub fn new(json: bool, threads: usize, encoding: Option<Encoding>) -> Self {
        let meter = Arc::new(Meter::new());
        let mut control = Control::new().with_threads(threads);
        if std::io::stderr().is_terminal() {
            let meter = Arc::clone(&meter);
            control = control.with_progress(move |progress| meter.show(progress));
        }
        Self { json, control, encoding, meter, notes: Mutex::new(None) }
    }

    /// Opens an input, whose text is in the encoding that the user has named.
    pub fn open(&self, path: &Path) -> Result<Input> {
        Ok(Input::open(path)?.with_encoding(self.encoding))
    }

    /// The text of an input. A guess at its encoding is noted.
    pub fn text<'i>(&self, input: &'i Input) -> Result<Cow<'i, str>> {
        let (text, note) = input.noted_text()?;
        self.add_notes(&note);
        Ok(text)
    }

    /// Prints the notes so far on standard error, for commands whose standard output must hold only
    /// the answer.
    pub fn put_notes_aside(&self) {
        let notes = self.notes.lock().unwrap_or_else(PoisonError::into_inner).take();
        for note in notes.iter().flatten() {
            let _ = writeln!(std::io::stderr(), "note: {}", escape::terminal(note));
        }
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
    pub fn answer<'a, 'j, J: Into<Json<'j>>>(
        &self,
        outputs: impl IntoIterator<Item = &'a Path>,
        json: impl FnOnce() -> J,
        summary: impl FnOnce() -> String,
    ) -> Result<()> {
        let answer =
            if self.json { Answer::Json(json().into()) } else { Answer::Summary(summary()) };
        if outputs.into_iter().any(|path| path == Path::new("-")) {
            Ok(self.print(answer, &mut anstream::stderr())?)
        } else {
            self.print(answer, &mut anstream::stdout())
                .map_err(|error| Error::from(error).in_file("standard output"))
        }
    }

    fn print(&self, answer: Answer, stream: &mut dyn Write) -> std::io::Result<()> {
        self.meter.clear();
        let notes = self.notes.lock().unwrap_or_else(PoisonError::into_inner).take();
        let mut stream = BufWriter::new(stream);
        match (answer, notes) {
            (Answer::Json(json), Some(notes)) => {
                json.with_list("notes", notes).write(&mut stream)?
            }
            (Answer::Json(json), None) => json.write(&mut stream)?,
            (Answer::Summary(text), notes) => {
                writeln!(stream, "{}", text.trim_end())?;
                for note in notes.iter().flatten() {
                    writeln!(stream, "  {:<12} {}", "note", escape::terminal(note))?;
                }
            }
        }
        stream.flush()
    }

    /// Reports an error after which the command continues.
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
