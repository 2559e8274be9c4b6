//! The bytes of a file or of standard input, with gzip undone.

use crate::mapping::{self, Mapping};
use flate2::bufread::MultiGzDecoder;
use gridreach::internal::{reserve, with_capacity};
use gridreach_text::encoding::{self, Encoding};
use gridreach_text::{Error, Hint, Result};
use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::ops::{Deref, DerefMut};
use std::path::Path;

const GZIP_MAGIC: [u8; 3] = [0x1f, 0x8b, 8];

/// Files of at least this size are mapped, since copying one takes several times as long as
/// labelling it. For smaller ones, a copy is cheap and cannot change while it is in use.
const MIN_MAPPED_BYTES: u64 = 4 << 20;

/// The contents of an input. Changes to them never reach the file.
pub(crate) enum Bytes {
    Read(Vec<u8>),
    Mapped(Mapping),
}

impl Bytes {
    fn of(file: &File, name: &str) -> Result<Self> {
        let len = file.metadata()?.len();
        if len >= MIN_MAPPED_BYTES
            && let Some(mapping) = Mapping::of(file, name)
        {
            return Ok(Self::Mapped(mapping));
        }
        let bytes = read_all(file, len as usize, Error::from)?;
        if file.metadata()?.len() < len {
            return Err(mapping::shrunk(name));
        }
        Ok(Self::Read(bytes))
    }
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Read(bytes) => bytes,
            Self::Mapped(mapping) => mapping,
        }
    }
}

impl DerefMut for Bytes {
    fn deref_mut(&mut self) -> &mut [u8] {
        match self {
            Self::Read(bytes) => bytes,
            Self::Mapped(mapping) => mapping,
        }
    }
}

/// One input, held in memory.
pub struct Input {
    name: String,
    bytes: Bytes,
    encoding: Option<Encoding>,
}

impl Input {
    /// Reads `path`, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            let bytes = read_all(std::io::stdin().lock(), 0, Error::from);
            return Self::new("standard input".into(), bytes.map(Bytes::Read));
        }
        if path.is_dir() {
            return Err(Error::new("this is a folder, not a file").in_file(path.display()).with_help(
                "name one file; convert a DICOM series with dcm2niix, and open a Zarr store in Python",
            ));
        }
        let name = path.display().to_string();
        let bytes = File::open(path).map_err(Error::from).and_then(|file| Bytes::of(&file, &name));
        Self::new(name, bytes)
    }

    /// An input that is in memory already.
    pub fn from_bytes(name: impl ToString, bytes: Vec<u8>) -> Result<Self> {
        Self::new(name.to_string(), Ok(Bytes::Read(bytes)))
    }

    fn new(name: String, stored: Result<Bytes>) -> Result<Self> {
        let damaged = |error| Error::new(format!("corrupt or truncated gzip data: {error}"));
        let unpack = |bytes: Bytes| match bytes.starts_with(&GZIP_MAGIC) {
            true => {
                read_all(MultiGzDecoder::new(&bytes[..]), bytes.len(), damaged).map(Bytes::Read)
            }
            false => Ok(bytes),
        };
        let bytes = stored.and_then(unpack).map_err(|error| error.in_file(&name))?;
        Ok(Self { name, bytes, encoding: None })
    }

    /// Decides the encoding of the text, which is otherwise told from its bytes.
    #[must_use]
    pub fn with_encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// The encoding that the user has decided on.
    pub fn encoding(&self) -> Option<Encoding> {
        self.encoding
    }

    /// The name to use in messages.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The extension in lower case, ignoring a final `.gz`.
    pub fn extension(&self) -> Option<String> {
        let name = self.name.to_ascii_lowercase();
        let extension = Path::new(name.strip_suffix(".gz").unwrap_or(&name)).extension()?;
        Some(extension.to_string_lossy().into_owned())
    }

    /// The contents.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The contents, for a reader that keeps them.
    pub(crate) fn into_bytes(self) -> Bytes {
        self.bytes
    }

    /// The contents as text, for a caller that has no notes to give.
    pub fn text(&self) -> Result<Cow<'_, str>> {
        Ok(self.noted_text()?.0)
    }

    /// The contents as text, and a note if their encoding was guessed.
    pub fn noted_text(&self) -> Result<(Cow<'_, str>, Option<Hint>)> {
        encoding::decode(&self.bytes, self.encoding).map_err(|error| error.in_file(&self.name))
    }

    /// The first few hundred characters, unless they show that this is not text.
    pub fn opening(&self) -> Option<Cow<'_, str>> {
        encoding::opening(&self.bytes, self.encoding)
    }
}

fn read_all(
    mut reader: impl Read,
    expected_len: usize,
    failure: impl Fn(std::io::Error) -> Error,
) -> Result<Vec<u8>> {
    let mut bytes = with_capacity(expected_len.saturating_add(1))?;
    loop {
        let room = bytes.capacity() - bytes.len();
        if reader.by_ref().take(room as u64).read_to_end(&mut bytes).map_err(&failure)? < room {
            return Ok(bytes);
        }
        reserve(&mut bytes, 1 << 16)?;
    }
}
