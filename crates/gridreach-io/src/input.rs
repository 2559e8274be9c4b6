//! The bytes of a file or of standard input, with gzip undone.

use crate::{Error, Result, encoding};
use flate2::bufread::MultiGzDecoder;
use gridreach::internal::{reserve, with_capacity};
use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

const GZIP_MAGIC: [u8; 3] = [0x1f, 0x8b, 8];

/// One input, held in memory.
pub struct Input {
    name: String,
    bytes: Vec<u8>,
}

impl Input {
    /// Reads `path`, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            let name = "standard input";
            let bytes = read_all(std::io::stdin().lock(), 0, Error::from)
                .map_err(|error| error.in_file(name))?;
            return Self::from_bytes(name, bytes);
        }
        let read = || {
            let file = File::open(path)?;
            read_all(&file, file.metadata()?.len() as usize, Error::from)
        };
        Self::from_bytes(path.display(), read().map_err(|error| error.in_file(path.display()))?)
    }

    /// An input that is in memory already.
    pub fn from_bytes(name: impl ToString, mut bytes: Vec<u8>) -> Result<Self> {
        let name = name.to_string();
        if bytes.starts_with(&GZIP_MAGIC) {
            let unpacked = MultiGzDecoder::new(&bytes[..]);
            let damaged = |error| Error::new(format!("corrupt or truncated gzip data: {error}"));
            bytes =
                read_all(unpacked, bytes.len(), damaged).map_err(|error| error.in_file(&name))?;
        }
        Ok(Self { name, bytes })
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
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// The contents as text: UTF-8, UTF-16, CP949 or Windows-1252.
    pub fn text(&self) -> Result<Cow<'_, str>> {
        encoding::decode(&self.bytes).map_err(|error| error.in_file(&self.name))
    }

    /// The first few hundred characters, unless they show that this is not text.
    pub fn opening(&self) -> Option<Cow<'_, str>> {
        encoding::opening(&self.bytes)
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
