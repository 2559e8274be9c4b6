//! The directories of a TIFF or BigTIFF file, and their fields.

use super::errors::corrupt;
use super::tag;
use crate::raster::store::Endian;
use gridreach::internal::with_capacity;
use gridreach_text::{Error, Kind, Result};
use std::borrow::Cow;
use std::collections::HashSet;

/// These limits exceed any real file, and keep a crafted one from taking long.
const MAX_DIRECTORIES: usize = 1 << 20;
const MAX_FIELDS: usize = 4096;

/// The fields that describe one image.
pub struct Directory<'f> {
    pub file: &'f [u8],
    pub endian: Endian,
    /// The bytes in an offset or a count: 4, or 8 in BigTIFF.
    word: usize,
    entries: &'f [u8],
    /// Where the entries end, and the offset of the next directory lies.
    end: usize,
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
    pub fn first(file: &'f [u8]) -> Result<Self> {
        let (endian, word) = match file {
            [b'I', b'I', 42, 0, ..] => (Endian::Little, 4),
            [b'I', b'I', 43, 0, ..] => (Endian::Little, 8),
            [b'M', b'M', 0, 42, ..] => (Endian::Big, 4),
            [b'M', b'M', 0, 43, ..] => (Endian::Big, 8),
            _ => return Err(corrupt("it does not start as a TIFF does")),
        };
        // The header ends as a directory does, with an offset.
        let header = Self { file, endian, word, entries: &[], end: word };
        header.next()?.ok_or_else(|| corrupt("it holds no image"))
    }

    /// Every directory of the file; at least one.
    pub fn chain(file: &'f [u8]) -> Result<Vec<Self>> {
        let (mut directories, mut seen) = (Vec::new(), HashSet::new());
        let mut next = Some(Self::first(file)?);
        while let Some(directory) = next.filter(|directory| seen.insert(directory.end)) {
            if directories.len() == MAX_DIRECTORIES {
                let cause = format!("this TIFF passes the limit of {MAX_DIRECTORIES} pages");
                return Err(Error::new(cause).of_kind(Kind::Limit));
            }
            next = directory.next()?;
            directories.push(directory);
        }
        Ok(directories)
    }

    /// The sub-directories of this one.
    pub fn children(&self) -> Result<Vec<Self>> {
        self.numbers(tag::CHILDREN)?.into_iter().take(MAX_FIELDS).map(|at| self.at(at)).collect()
    }

    fn next(&self) -> Result<Option<Self>> {
        let at = self.number_at(self.end, self.word)?;
        (at != 0).then(|| self.at(at)).transpose()
    }

    fn at(&self, at: usize) -> Result<Self> {
        let count_size = if self.word == 8 { 8 } else { 2 };
        let count = self.number_at(at, count_size)?;
        if count > MAX_FIELDS {
            return Err(corrupt(format!("a directory claims {count} fields")).at_offset(at));
        }
        let entries = part(self.file, at + count_size, count * (4 + 2 * self.word), "a directory")?;
        Ok(Self { entries, end: at + count_size + entries.len(), ..*self })
    }

    fn number_at(&self, at: usize, len: usize) -> Result<usize> {
        part(self.file, at, len, "a directory").map(|bytes| index(self.endian.read(bytes)))
    }

    fn entry(&self, tag: u16) -> Option<&'f [u8]> {
        self.entries
            .chunks_exact(4 + 2 * self.word)
            .find(|entry| self.endian.read(&entry[..2]) == u64::from(tag))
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

    /// A text field. It is empty if it cannot be read, since the pixels never depend on one.
    pub fn text(&self, tag: u16) -> Cow<'f, str> {
        let bytes = self.bytes(tag).unwrap_or_default();
        String::from_utf8_lossy(&bytes[..memchr::memchr(0, bytes).unwrap_or(bytes.len())])
    }

    /// How many values a field has.
    pub fn count(&self, tag: u16) -> usize {
        self.field(tag).map_or(0, |(_, size, bytes)| bytes.len() / size)
    }

    /// The value of a rational field, if it is above 0.
    pub fn ratio(&self, tag: u16) -> Option<f64> {
        let (tag::RATIONAL, _, bytes) = self.field(tag).ok()? else { return None };
        let [above, below] =
            [bytes.get(..4)?, bytes.get(4..8)?].map(|it| self.endian.read(it) as f64);
        Some(above / below).filter(|ratio| ratio.is_normal())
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
