//! Rows of fields in text, as people save them. Grids, edge lists, rectangles and query files all
//! come through here.
//!
//! [`Table`] finds the separator and then yields one [`Row`] at a time. It takes quotes, any line
//! end and Excel's `sep=` line, and leaves out comments, code fences and rows with nothing in them.
//! [`Numbers`] turns a field into a number as Rust spells it.
//!
//! ```
//! use gridreach_text::table::{Numbers, Row, Table};
//!
//! let mut table = Table::new("Survey of May\n\nx;y\n1,5;2\n;\n3;4\n");
//! let heading = table.take_heading(Row::is_numeric)?;
//! assert_eq!(heading[1].fields(), ["x", "y"]);
//!
//! let (numbers, mut row) = (Numbers::of(&table), Row::default());
//! assert!(table.read(&mut row)?);
//! assert_eq!((row.line(), &*numbers.plain(&row[0])?), (4, "1.5"));
//! # Ok::<(), gridreach_text::Error>(())
//! ```

mod bare;
mod list;
mod numbers;
mod row;
mod separator;

#[cfg(test)]
mod tests;

pub use list::list;
pub use numbers::{Numbers, is_number};
pub use row::Row;
pub use separator::Separator;

use crate::Result;
use gridreach::Control;
use gridreach::internal::{push, split};
use memchr::{memchr, memchr2};
use std::borrow::Cow;

/// Titles, export details and headers take no more rows than this.
const MAX_HEADING_ROWS: usize = 32;

/// Readers copy fields freely, which an endless line must not turn into a lack of memory.
const MAX_FIELD_BYTES: usize = 32 << 20;

/// Less text is parsed before a second thread has started.
const MIN_BYTES_PER_PART: usize = 1 << 19;

/// Which lines are comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comments {
    /// Those that start with `#` or `%`, apart from a spreadsheet's errors such as `#N/A`.
    Marked,
    /// Only those where a space follows the mark, so that `#rust` can be a name.
    MarkedAndSpaced,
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
        Ok(self.read_bare(row) || self.read_general(row)?)
    }

    fn read_general(&mut self, row: &mut Row<'t>) -> Result<bool> {
        while let Some(line) = self.next_line() {
            row.fields.clear();
            (row.text, row.uncounted, row.line) =
                (line, &self.text[..self.origin], self.lines_read);
            self.split_fields(line, row)?;
            let is_rule = self.separator == Separator::Bar && row.is_markdown_rule();
            if row.width() > 0 && !is_rule {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The next row, which stays unread.
    pub fn peek(&self) -> Result<Option<Row<'t>>> {
        self.clone().next().transpose()
    }

    /// Reads the rows above the first one that `is_data` accepts: titles, export details, headers
    /// and units. When no such row comes soon, it reads nothing.
    pub fn take_heading(&mut self, is_data: impl Fn(&Row<'t>) -> bool) -> Result<Vec<Row<'t>>> {
        let (mut ahead, mut heading) = (self.clone(), Vec::new());
        while heading.len() <= MAX_HEADING_ROWS {
            let before = ahead.clone();
            let Some(row) = ahead.next().transpose()? else { break };
            if is_data(&row) {
                *self = before;
                return Ok(heading);
            }
            heading.push(row);
        }
        Ok(Vec::new())
    }

    /// Cuts the unread rows into runs of whole rows, one for each thread that is worth starting.
    pub fn split(&self, control: &Control) -> Vec<Self> {
        let rest = self.rest().as_bytes();
        let shares = split(control, rest.len(), MIN_BYTES_PER_PART);
        // A quoted field may hold a line end, and only reading from the top can tell.
        if shares.len() == 1 || memchr(b'"', rest).is_some() {
            return vec![self.clone()];
        }
        let mut next = self.clone();
        let cut = |share: std::ops::Range<usize>| {
            let line_end = memchr(b'\n', &rest[share.end..]);
            let end = self.position + line_end.map_or(rest.len(), |at| share.end + at + 1);
            let part = Self { text: &self.text[..end], ..next.clone() };
            (next.position, next.origin, next.lines_read) = (end, end, 0);
            part
        };
        shares.into_iter().map(cut).collect()
    }

    /// The unread text, for a reader with a fast path of its own.
    pub fn rest(&self) -> &'t str {
        &self.text[self.position..]
    }

    /// Passes over the first `bytes` of [`rest`](Self::rest), which are `lines` whole lines.
    pub fn pass(&mut self, bytes: usize, lines: usize) {
        self.position += bytes;
        self.lines_read += lines;
    }

    /// The next line that is neither blank nor a comment.
    fn next_line(&mut self) -> Option<&'t str> {
        while self.position < self.text.len() {
            let line = self.take_line();
            if !self.is_ignored(trim(line)) {
                return Some(line);
            }
        }
        None
    }

    fn take_line(&mut self) -> &'t str {
        let rest = self.rest();
        let len = memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let line_end = if rest[len..].starts_with("\r\n") { 2 } else { 1 };
        self.pass(rest.len().min(len + line_end), 1);
        &rest[..len]
    }

    fn is_ignored(&self, line: &str) -> bool {
        const CELL_ERRORS: [&str; 7] =
            ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"];
        match line.as_bytes() {
            [] | [b'`', b'`', b'`', ..] | [0x1a] => true,
            [b'#' | b'%', after @ ..] => match self.comments {
                Comments::Marked => !CELL_ERRORS.iter().any(|error| line.starts_with(error)),
                Comments::MarkedAndSpaced => matches!(after, [] | [b' ' | b'#' | b'%', ..]),
                Comments::None => false,
            },
            _ => false,
        }
    }

    fn split_fields(&mut self, line: &'t str, row: &mut Row<'t>) -> Result<()> {
        let separator = self.separator.for_line(line);
        let mut rest = separator.without_frame(line);
        loop {
            let field;
            (field, rest) = match separator.skip_padding(rest).strip_prefix('"') {
                Some(inside) => self.quoted_field(inside, row)?,
                None => {
                    let (field, after) = separator.cut(rest);
                    (trim(field).into(), after)
                }
            };
            check_field_size(field.len(), row)?;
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
    Err(row.error(cause).with_help("look for a quote that never closes, or for lost line ends"))
}

/// Without white space, the padding of fixed-width exports, or the byte-order mark of a joined file.
fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] | [b'!'..=b'~'] => text,
        _ => text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{feff}')),
    }
}
