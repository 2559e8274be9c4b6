//! An error that names the file, the place in it, the cause and the remedy.

use crate::hint::Hint;
use std::{fmt, io};

/// The result of reading or writing.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Where in a file something is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A line of text, from 1.
    Line(usize),
    /// A byte, from 0.
    Offset(usize),
}

/// What sort of failure an [`Error`] is, for a front end to choose an exception or an exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The input or the request is wrong.
    Invalid,
    /// The file has two readings, and the hint says how to choose.
    Ambiguous,
    /// The file is valid, but gridreach does not read its format or one of its features.
    Unsupported,
    /// The input is beyond a stated limit.
    Limit,
    /// The system refused memory.
    Memory,
    /// The user asked for a stop.
    Cancelled,
    /// The system failed to read or write.
    System(io::ErrorKind),
}

/// Why a file could not be read or written. Parsers give the cause and the place; whoever opened
/// the file adds its name.
#[derive(Debug)]
pub struct Error {
    /// What sort of failure it is.
    pub kind: Kind,
    /// The file's name, as the user gave it.
    pub file: Option<String>,
    /// Where in the file.
    pub place: Option<Place>,
    /// What is wrong.
    pub cause: String,
    /// What the user can do about it.
    pub help: Option<Hint>,
}

impl Error {
    /// An error for wrong input, with only a cause.
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { kind: Kind::Invalid, file: None, place: None, cause: cause.to_string(), help: None }
    }

    /// Says what sort of failure it is.
    #[must_use]
    pub fn of_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    /// Whether the program that was reading the output has exited, which is not a failure.
    pub fn is_closed_pipe(&self) -> bool {
        self.kind == Kind::System(io::ErrorKind::BrokenPipe)
    }

    /// Points at a line, counted from 1.
    #[must_use]
    pub fn at_line(self, line: usize) -> Self {
        Self { place: Some(Place::Line(line)), ..self }
    }

    /// Points at a byte, counted from 0.
    #[must_use]
    pub fn at_offset(self, offset: usize) -> Self {
        Self { place: Some(Place::Offset(offset)), ..self }
    }

    /// Adds advice on what the user can do.
    #[must_use]
    pub fn with_help(self, help: impl Into<Hint>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Names the file, unless one is named already.
    #[must_use]
    pub fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.file.get_or_insert_with(|| file.to_string());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{file}: ")?;
        }
        match self.place {
            Some(Place::Line(line)) => write!(f, "line {line}: ")?,
            Some(Place::Offset(offset)) => write!(f, "byte {offset}: ")?,
            None => {}
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}

impl From<gridreach::Error> for Error {
    fn from(error: gridreach::Error) -> Self {
        match error {
            gridreach::Error::OutOfMemory { .. } => Self::new(error)
                .of_kind(Kind::Memory)
                .with_help("allow more memory, or work on a part of the input"),
            gridreach::Error::Limit { .. } => Self::new(error).of_kind(Kind::Limit),
            gridreach::Error::Cancelled => Self::new(error).of_kind(Kind::Cancelled),
            _ => Self::new(error),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::new(&error).of_kind(Kind::System(error.kind()))
    }
}
