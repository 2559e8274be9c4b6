//! The directories of a TIFF or BigTIFF file, and their fields.

use super::{corrupt, tag};
use crate::raster::store::Endian;
use gridreach::internal::with_capacity;
use gridreach_text::Result;
use std::collections::HashSet;

/// More than any real file has; they keep a crafted chain from taking long.
const MAX_DIRECTORIES: usize = 1 << 16;
const MAX_FIELDS: usize = 4096;

/// The fields that describe one image.
pub struct Directory<'f> {
    pub file: &'f [u8],
    pub endian: Endian,
    /// The bytes in an offset or a count: 4, or 8 in BigTIFF.
    word: usize,
    entries: &'f [u8],
}

/// The `len` bytes of `file` from `start` on, which hold `what`.
pub fn part(file: &[u8], start: usize, len: usize, what: impl std::fmt::Display) -> Result<&[u8]> {
    file.get(start..).and_then(|rest| rest.get(..len)).ok_or_else(|| {
        corrupt(format!("{what} runs past the end of the file, which has {} bytes", file.len()))
            .at_offset(start)
    })
}

fn index(number: u64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

impl<'f> Directory<'f> {
    /// Every directory of the file; at least one.
    pub fn chain(file: &'f [u8]) -> Result<Vec<Self>> {
        let (endian, word) = match file {
            [b'I', b'I', 42, 0, ..] => (Endian::Little, 4),
            [b'I', b'I', 43, 0, ..] => (Endian::Little, 8),
            [b'M', b'M', 0, 42, ..] => (Endian::Big, 4),
            [b'M', b'M', 0, 43, ..] => (Endian::Big, 8),
            _ => return Err(corrupt("it does not start as a TIFF does")),
        };
        let number =
            |at, len| part(file, at, len, "a directory").map(|bytes| index(endian.read(bytes)));
        let count_size = if word == 8 { 8 } else { 2 };
        let (mut directories, mut seen) = (Vec::new(), HashSet::new());
        let mut at = number(word, word)?;
        while at != 0 && seen.insert(at) && directories.len() < MAX_DIRECTORIES {
            let count = number(at, count_size)?;
            if count > MAX_FIELDS {
                return Err(corrupt(format!("a directory claims {count} fields")).at_offset(at));
            }
            let entries = part(file, at + count_size, count * (4 + 2 * word), "a directory")?;
            directories.push(Self { file, endian, word, entries });
            at = number(at + count_size + entries.len(), word)?;
        }
        if directories.is_empty() { Err(corrupt("it holds no image")) } else { Ok(directories) }
    }

    fn entry(&self, tag: u16) -> Option<&'f [u8]> {
        self.entries
            .chunks_exact(4 + 2 * self.word)
            .find(|entry| self.endian.read(&entry[..2]) == tag.into())
    }

    pub fn has(&self, tag: u16) -> bool {
        self.entry(tag).is_some()
    }

    /// A field's type, the size of one value, and its bytes, which are none when it is absent.
    fn field(&self, tag: u16) -> Result<(u16, usize, &'f [u8])> {
        let Some(entry) = self.entry(tag) else { return Ok((0, 1, &[])) };
        let field_type = self.endian.read(&entry[2..4]) as u16;
        let size = tag::size_of_type(field_type)
            .ok_or_else(|| corrupt(format!("field {tag} has the unknown type {field_type}")))?;
        let (count, value) = entry[4..].split_at(self.word);
        let len = index(self.endian.read(count)).saturating_mul(size);
        let bytes = match value.get(..len) {
            Some(inline) => inline,
            None => {
                part(self.file, index(self.endian.read(value)), len, format_args!("field {tag}"))?
            }
        };
        Ok((field_type, size, bytes))
    }

    pub fn bytes(&self, tag: u16) -> Result<&'f [u8]> {
        Ok(self.field(tag)?.2)
    }

    fn values<T>(&self, tag: u16, convert: impl Fn(u16, u64) -> T) -> Result<Vec<T>> {
        let (field_type, size, bytes) = self.field(tag)?;
        let mut values = with_capacity(bytes.len() / size)?;
        values.extend(
            bytes.chunks_exact(size).map(|value| convert(field_type, self.endian.read(value))),
        );
        Ok(values)
    }

    pub fn numbers(&self, tag: u16) -> Result<Vec<usize>> {
        self.values(tag, |_, number| index(number))
    }

    pub fn reals(&self, tag: u16) -> Result<Vec<f64>> {
        self.values(tag, |field_type, raw| match field_type {
            tag::DOUBLE => f64::from_bits(raw),
            tag::FLOAT => f32::from_bits(raw as u32).into(),
            _ => raw as f64,
        })
    }

    /// The first value of a field.
    pub fn number_or(&self, tag: u16, default: usize) -> Result<usize> {
        let (_, size, bytes) = self.field(tag)?;
        Ok(bytes.get(..size).map_or(default, |value| index(self.endian.read(value))))
    }

    /// The first value of a field that must be there, and above 0.
    pub fn length(&self, tag: u16, name: &str) -> Result<usize> {
        match self.number_or(tag, 0)? {
            0 => Err(corrupt(format!("its {name} is absent or 0"))),
            length => Ok(length),
        }
    }
}
