//! Splits lines into rows of fields. It understands quotes, any line end and Excel's `sep=` line,
//! and skips comments, code fences and empty rows.

use super::row::Row;
use super::separator::Separator;
use super::spelling::{group_len, needs_guard, starts_with_cell_error, trim};
use crate::lines::{first_line, line_at};
use crate::{Kind, Result};
use gridreach::Control;
use gridreach::internal::{push, split};
use memchr::memchr;
use std::borrow::Cow;
use std::ops::Range;

/// The rows in a sample: enough for the data to outnumber any titles and headers.
const SAMPLE_ROWS: usize = 100;
/// A sample of long rows stops after this much text, provided that it has four rows.
const SAMPLE_BYTES: usize = 1 << 17;

/// A sampled row stores this many fields and only counts the rest, so a long line costs little
/// memory.
const SAMPLE_FIELDS: usize = 1 << 16;

/// The longest field. Readers copy fields freely, so an endless line could otherwise exhaust
/// memory.
const MAX_FIELD_BYTES: usize = 32 << 20;

/// Below this much text, starting a thread costs more than it saves.
const MIN_BYTES_PER_PART: usize = 1 << 19;

/// The longest line for the fast path. Longer ones take the general path, which checks the limits.
const MAX_BARE_BYTES: usize = 1024;

/// Which lines are comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comments {
    /// Those that start with `#` or `%`, apart from a spreadsheet's errors such as `#N/A`.
    Marked,
    /// The same, unless a name such as `#rust` starts a row of up to this many fields.
    UnlessRow(usize),
    /// None: `#` is data.
    None,
}

/// The rows of a text that are still to be read. A clone is a cheap way to look ahead.
#[derive(Clone, Debug)]
pub struct Table<'t> {
    text: &'t str,
    position: usize,
    /// Lines are counted from this offset on; those before it only when a message needs them.
    origin: usize,
    lines_read: usize,
    separator: Separator,
    comments: Comments,
}

impl<'t> Table<'t> {
    /// A table in which `#` and `%` start comments.
    pub fn new(text: &'t str) -> Self {
        Self::with_comments(text, Comments::Marked)
    }

    /// A table with the given kind of comments.
    pub fn with_comments(text: &'t str, comments: Comments) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        let separator = Separator::Spaces;
        let mut table = Self { text, position: 0, origin: 0, lines_read: 0, separator, comments };
        let mut ahead = table.clone();
        if let Some(declared) = ahead.next_line().and_then(Separator::declared_by) {
            return Self { separator: declared, ..ahead };
        }
        let mut ahead = table.clone();
        if ahead.clone().next_line().is_none() {
            // Every line starts with a comment mark, so the marks are probably part of the names.
            ahead.comments = Comments::None;
        }
        table.separator = Separator::sniff(std::iter::from_fn(|| ahead.next_line()));
        table
    }

    /// What divides the fields.
    pub fn separator(&self) -> Separator {
        self.separator
    }

    /// Overrules the separator that was found.
    pub fn set_separator(&mut self, separator: Separator) {
        self.separator = separator;
    }

    /// Changes what counts as a comment from here on.
    pub fn set_comments(&mut self, comments: Comments) {
        self.comments = comments;
    }

    /// Reads the next row into `row`, whose memory is used again; false at the end.
    pub fn read(&mut self, row: &mut Row<'t>) -> Result<bool> {
        Ok(self.read_bare(row) || self.read_general(row, usize::MAX)?)
    }

    /// The next row, which stays unread. Its fields are those of a sample.
    pub fn peek(&self) -> Result<Option<Row<'t>>> {
        self.clone().next_sampled()
    }

    /// The first rows, without consuming them. An error ends the sample, and is reported later by
    /// the full reading.
    pub fn sample(&self) -> Vec<Row<'t>> {
        let (mut ahead, mut rows) = (self.clone(), Vec::new());
        while rows.len() < SAMPLE_ROWS
            && (rows.len() < 4 || ahead.position - self.position < SAMPLE_BYTES)
            && let Ok(Some(row)) = ahead.next_sampled()
        {
            rows.push(row);
        }
        rows
    }

    pub(super) fn next_sampled(&mut self) -> Result<Option<Row<'t>>> {
        let mut row = Row::default();
        Ok(self.read_general(&mut row, SAMPLE_FIELDS)?.then_some(row))
    }

    /// Cuts the unread rows into runs of whole rows, one for each thread that is worth starting.
    pub fn split(&self, control: &Control) -> Vec<Self> {
        let rest = self.rest().as_bytes();
        let shares = split(control, rest.len(), MIN_BYTES_PER_PART);
        // A quoted field may hold a line end, and only reading from the top can tell.
        if shares.len() == 1 || memchr(b'"', rest).is_some() {
            return vec![self.clone()];
        }
        let mut start = 0;
        let cut = |share: Range<usize>| {
            let end = memchr(b'\n', &rest[share.end..]).map_or(rest.len(), |at| share.end + at + 1);
            self.part(std::mem::replace(&mut start, end)..end)
        };
        shares.into_iter().map(cut).collect()
    }

    /// The rows in some whole lines of [`rest`](Self::rest).
    pub(super) fn part(&self, bytes: Range<usize>) -> Self {
        let (text, position) =
            (&self.text[..self.position + bytes.end], self.position + bytes.start);
        match bytes.start {
            0 => Self { text, ..self.clone() },
            _ => Self { text, position, origin: position, lines_read: 0, ..self.clone() },
        }
    }

    /// The unread text, for a reader with a fast path of its own.
    pub fn rest(&self) -> &'t str {
        &self.text[self.position..]
    }

    /// Skips the first `bytes` of [`rest`](Self::rest), which must be `lines` whole lines.
    pub fn pass(&mut self, bytes: usize, lines: usize) {
        self.position = self.text.len().min(self.position + bytes);
        self.lines_read += lines;
    }

    /// The number, from 1, of the next line.
    pub fn line(&self) -> usize {
        self.lines_read + line_at(self.text, self.origin)
    }

    /// Reads the next line, whatever it holds.
    pub fn take_line(&mut self) -> &'t str {
        let (line, after) = first_line(self.rest());
        self.pass(self.rest().len() - after.len(), 1);
        line
    }

    /// Records in `row` the text and the number of the line that was just read.
    #[inline]
    pub(super) fn place(&self, row: &mut Row<'t>, line: &'t str) {
        (row.text, row.uncounted, row.line) = (line, &self.text[..self.origin], self.lines_read);
    }

    /// The fast path for a *bare* line, as nearly all lines of a large file are: fields of visible
    /// ASCII between single separators, with no quote. Their ends are found eight bytes at a time.
    #[inline]
    pub(super) fn read_bare(&mut self, row: &mut Row<'t>) -> bool {
        const EACH_BYTE: u64 = u64::MAX / 255;
        let (rest, mark) = (self.rest(), self.separator.byte());
        let bytes = &rest.as_bytes()[..rest.len().min(MAX_BARE_BYTES)];
        if self.separator == Separator::Bar || matches!(bytes, [b'#' | b'%' | b'`', ..]) {
            return false;
        }
        row.fields.clear();
        let (mut start, mut at) = (0, 0);
        while let Some(&chunk) = bytes[at..].first_chunk::<8>() {
            if at == start && matches!(chunk[0], b'(' | b'[' | b'{' | b'\'') {
                let Some(len) = group_len(&bytes[at..]) else { return false };
                at += len;
                continue;
            }
            // The top bit of a byte is set if that byte is below `#`, is not ASCII, or equals the
            // separator. A borrow can only disturb the bytes after the first such byte, which is
            // the only one that is used.
            let word = u64::from_le_bytes(chunk);
            let below =
                |word: u64, bound: u8| word.wrapping_sub(EACH_BYTE * u64::from(bound)) & !word;
            let stops = word | below(word, b'#') | below(word ^ (EACH_BYTE * u64::from(mark)), 1);
            let plain = (stops & (EACH_BYTE * 128)).trailing_zeros() as usize / 8;
            at += plain;
            if plain == chunk.len() {
                continue;
            }
            let line_end = match bytes[at..] {
                _ if at == start => return false,
                [b'\n', ..] => 1,
                [b'\r', b'\n', ..] => 2,
                [stop, ..] if stop == mark => 0,
                _ => return false,
            };
            row.fields.push(rest[start..at].into());
            if line_end > 0 {
                self.pass(at + line_end, 1);
                self.place(row, &rest[..at]);
                return true;
            }
            (start, at) = (at + 1, at + 1);
        }
        false
    }

    pub(super) fn read_general(&mut self, row: &mut Row<'t>, kept: usize) -> Result<bool> {
        while let Some(line) = self.next_line() {
            row.fields.clear();
            self.place(row, line);
            self.split_fields(line, row, kept)?;
            let is_dashes =
                |field: &str| field.contains("--") && field.trim_matches(['-', ':']).is_empty();
            let is_markdown_rule = self.separator == Separator::Bar && row.filled().all(is_dashes);
            if row.width() > 0 && !is_markdown_rule {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The next line that is neither blank nor a comment.
    fn next_line(&mut self) -> Option<&'t str> {
        while !self.rest().is_empty() {
            let line = self.take_line();
            if !self.is_ignored(line) {
                return Some(line);
            }
        }
        None
    }

    /// Whether a line is blank or a comment.
    pub fn is_ignored(&self, line: &str) -> bool {
        let line = trim(line);
        match (line.as_bytes(), self.comments) {
            ([] | [b'`', b'`', b'`', ..] | [0x1a], _) => true,
            (_, Comments::None) => false,
            ([b'#', ..], _) if starts_with_cell_error(line) => false,
            ([b'#' | b'%'] | [b'#' | b'%', b' ' | b'\t' | b'#' | b'%', ..], _) => true,
            ([b'#' | b'%', ..], Comments::Marked) => true,
            ([b'#' | b'%', ..], Comments::UnlessRow(most)) => {
                let mut alone =
                    Table { text: line, position: 0, origin: 0, comments: Comments::None, ..*self };
                let width = alone.next_sampled().ok().flatten().map_or(0, |row| row.width());
                !(most.min(2)..=most).contains(&width)
            }
            _ => false,
        }
    }

    fn split_fields(&mut self, line: &'t str, row: &mut Row<'t>, kept: usize) -> Result<()> {
        let separator = self.separator.for_line(line);
        let mut rest = separator.without_frame(line);
        loop {
            if row.fields.len() == kept && !rest.contains('"') {
                row.omitted = separator.count(rest);
                return Ok(());
            }
            let mut field;
            (field, rest) = match separator.skip_padding(rest).strip_prefix('"') {
                Some(inside) => self.quoted_field(inside, row)?,
                None => {
                    let (field, after) = separator.cut(rest);
                    (trim(field).into(), after)
                }
            };
            check_field_size(field.len(), row)?;
            if field.starts_with('\'') && needs_guard(&field) {
                field.to_mut().remove(0);
            }
            push(&mut row.fields, field)?;
            match separator.after(rest) {
                Some(after) => rest = after,
                None => return Ok(()),
            }
        }
    }

    /// The field whose opening quote stands before `inside`, and what follows it on its last line.
    fn quoted_field(&mut self, mut inside: &'t str, row: &Row) -> Result<(Cow<'t, str>, &'t str)> {
        let mut field = Cow::Borrowed("");
        loop {
            let split = inside.split_once('"');
            check_field_size(field.len() + split.map_or(inside, |(piece, _)| piece).len(), row)?;
            let Some((piece, after)) = split else {
                if self.rest().is_empty() {
                    let help = "close the quote; a quote inside a quoted field is written twice";
                    return Err(row.error("a quote opens here and never closes").with_help(help));
                }
                field += inside;
                field += "\n";
                inside = self.take_line();
                continue;
            };
            field += piece;
            if let Some(more) = after.strip_prefix('"') {
                field += "\"";
                inside = more;
                continue;
            }
            // Spreadsheets keep text that follows the closing quote, as in `"5" tall`.
            let (tail, after) = self.separator.cut_here(after);
            check_field_size(field.len() + tail.len(), row)?;
            field += tail.trim_end();
            return Ok((field, after));
        }
    }
}

/// Gives each row memory of its own; [`Table::read`] is faster.
impl<'t> Iterator for Table<'t> {
    type Item = Result<Row<'t>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut row = Row::default();
        self.read(&mut row).map(|found| found.then_some(row)).transpose()
    }
}

#[inline]
fn check_field_size(bytes: usize, row: &Row) -> Result<()> {
    if bytes <= MAX_FIELD_BYTES {
        return Ok(());
    }
    let cause = format!("a field is longer than the limit of {} MiB", MAX_FIELD_BYTES >> 20);
    Err(row
        .error(cause)
        .of_kind(Kind::Limit)
        .with_help("look for a quote that never closes, or for lost line ends"))
}
