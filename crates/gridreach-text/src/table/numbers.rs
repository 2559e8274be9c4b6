//! Numbers as people write them: decimal commas, marks between thousands, typographic signs.

use super::cursor::Table;
use super::separator::Separator;
use super::spelling::{is_number, is_plain, respell};
use crate::escape::quoted;
use crate::{Error, Hint, Kind, Result};
use std::borrow::Cow;

/// How many fields are searched for one that shows the decimal mark. More settle more files, and
/// take longer on those that never show it.
const SAMPLE_FIELDS: usize = 1 << 16;

/// How one table writes its numbers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Numbers {
    /// `None` if every number can be read both ways, as `1,234` can.
    decimal_mark: Option<char>,
    /// Whether that mark was inferred from the separator alone.
    is_assumed: bool,
}

impl Numbers {
    /// Finds the decimal mark of the unread rows.
    pub fn of(table: &Table) -> Self {
        let shown = |mark| Self { decimal_mark: Some(mark), is_assumed: false };
        let mark_in_fields = if table.separator() == Separator::Comma { b'"' } else { b',' };
        let has = |mark| memchr::memchr(mark, table.rest().as_bytes()).is_some();
        let (has_commas, has_semicolons) =
            (has(mark_in_fields), table.separator() == Separator::Semicolon);
        if !(has_commas || has_semicolons && has(b'.')) {
            return shown('.');
        }
        let (mut has_whole, mut has_padded, mut has_twofold) = (false, false, false);
        let (mut ahead, mut seen) = (table.clone(), 0);
        while seen < SAMPLE_FIELDS
            && let Ok(Some(row)) = ahead.next_sampled()
        {
            seen += row.span();
            has_whole |= row.filled().any(|field| field.parse::<i16>().is_ok());
            for field in row.filled().filter(|field| field.contains(['.', ',']) && is_number(field))
            {
                match (respell(field, '.'), respell(field, ',')) {
                    (Some(_), None) => return shown('.'),
                    (None, Some(_)) => return shown(','),
                    _ => (has_twofold, has_padded) = (true, has_padded || field.ends_with('0')),
                }
            }
        }
        // Spreadsheets use semicolons exactly where the comma is the decimal mark. In such a file,
        // `42.760` beside `70` fits neither the shortest format nor a fixed one, so its point may
        // mark thousands.
        let mark = if has_commas || has_whole && has_padded { ',' } else { '.' };
        Self {
            decimal_mark: has_semicolons.then_some(mark),
            is_assumed: has_twofold && mark == '.',
        }
    }

    /// A note if numbers such as `1.234` were taken as decimals where they may be thousands.
    pub fn note(self) -> Option<Hint> {
        let note =
            "points were read as decimal marks, though between semicolons they may mark thousands";
        (self.is_assumed && self.decimal_mark.is_some()).then(|| note.into())
    }

    /// Whether the table writes `1,5` for one and a half.
    pub fn has_decimal_commas(self) -> bool {
        self.decimal_mark == Some(',')
    }

    /// Respells `field` for Rust's `parse`, keeping every digit. The error says why it is not a
    /// number or is ambiguous; the caller adds the line.
    pub fn plain(self, field: &str) -> Result<Cow<'_, str>> {
        if is_plain(field) && !(self.has_decimal_commas() && field.contains('.')) {
            return Ok(field.into());
        }
        match (respell(field, '.'), respell(field, ','), self.decimal_mark) {
            (Some(number), None, _) | (None, Some(number), _) => Ok(number.into()),
            (Some(point), Some(comma), _) if point == comma => Ok(point.into()),
            (Some(number), _, Some('.')) => Ok(number.into()),
            (_, Some(number), Some(',')) if field.contains(',') => Ok(number.into()),
            (Some(point), Some(comma), _) => {
                Err(Error::new(format!("{} may mean {point} or {comma}", quoted(field)))
                    .of_kind(Kind::Ambiguous)
                    .with_help("save the numbers with a decimal point and no thousands separator"))
            }
            (None, None, _) => Err(Error::new(format!("{} is not a number", quoted(field)))),
        }
    }
}
