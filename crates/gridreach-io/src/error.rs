//! An error that names the file, the place, the cause and the way out.

use std::fmt;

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

/// Why a file could not be read or written. Parsers give the cause and the place; whoever opened
/// the file adds its name.
#[derive(Debug)]
pub struct Error {
    /// The file's name, as the user gave it.
    pub file: Option<String>,
    /// Where in the file.
    pub place: Option<Place>,
    /// What is wrong.
    pub cause: String,
    /// What the user can do about it.
    pub help: Option<String>,
    /// The reader of standard output has gone, which is no fault.
    pub closed_pipe: bool,
}

impl Error {
    /// An error with only a cause.
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { file: None, place: None, cause: cause.to_string(), help: None, closed_pipe: false }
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

    /// Adds the way out.
    #[must_use]
    pub fn with_help(self, help: impl fmt::Display) -> Self {
        Self { help: Some(help.to_string()), ..self }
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
            gridreach::Error::OutOfMemory { .. } => {
                Self::new(error).with_help("allow more memory, or work on a part of the input")
            }
            _ => Self::new(error),
        }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self { closed_pipe: error.kind() == std::io::ErrorKind::BrokenPipe, ..Self::new(error) }
    }
}
