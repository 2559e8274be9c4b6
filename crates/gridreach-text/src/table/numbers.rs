//! Numbers as people write them: decimal commas, marks between thousands, typographic signs.

use super::{Row, Separator, Table};
use crate::escape::quoted;
use crate::{Error, Result};
use std::borrow::Cow;

/// How many fields are searched for one that shows the decimal mark.
const SAMPLE_FIELDS: usize = 1 << 16;

/// Whether `field` is a number under either decimal mark. `nan` and `inf` are numbers.
pub fn is_number(field: &str) -> bool {
    is_plain(field) || ['.', ','].iter().any(|&mark| respell(field, mark).is_some())
}

/// How one table writes its numbers.
#[derive(Clone, Copy, Debug)]
pub struct Numbers {
    /// Unknown while every number reads both ways, as `1,234` does.
    decimal_mark: Option<char>,
}

impl Numbers {
    /// Finds the decimal mark of the unread rows.
    pub fn of(table: &Table) -> Self {
        let mark_in_fields = if table.separator() == Separator::Comma { b'"' } else { b',' };
        let has = |mark| memchr::memchr(mark, table.rest().as_bytes()).is_some();
        let (has_commas, has_semicolons) =
            (has(mark_in_fields), table.separator() == Separator::Semicolon);
        if !(has_commas || has_semicolons && has(b'.')) {
            return Self { decimal_mark: Some('.') };
        }
        let (mut has_whole, mut has_padded) = (false, false);
        let (mut ahead, mut row, mut seen) = (table.clone(), Row::default(), 0);
        while seen < SAMPLE_FIELDS && ahead.read(&mut row).unwrap_or(false) {
            seen += row.fields().len();
            has_whole |= row.fields().iter().any(|field| field.parse::<i16>().is_ok());
            for field in row.fields().iter().filter(|field| field.contains(['.', ','])) {
                match (respell(field, '.'), respell(field, ',')) {
                    (Some(_), None) => return Self { decimal_mark: Some('.') },
                    (None, Some(_)) => return Self { decimal_mark: Some(',') },
                    _ => has_padded |= field.ends_with('0') && is_number(field),
                }
            }
        }
        // Spreadsheets turn to semicolons just where the comma is the decimal mark.
        // There `42.760` beside `70` is neither the shortest nor a fixed format, so may be thousands.
        Self {
            decimal_mark: has_semicolons.then_some(if has_commas || has_whole && has_padded {
                ','
            } else {
                '.'
            }),
        }
    }

    /// Whether the table writes `1,5` for one and a half.
    pub fn has_decimal_commas(self) -> bool {
        self.decimal_mark == Some(',')
    }

    /// `field` as Rust's `parse` takes it, digit for digit. The error says why it is no number, or
    /// is ambiguous; the caller adds the line.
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
                    .with_help("save the numbers with a decimal point and no thousands separator"))
            }
            (None, None, _) => Err(Error::new(format!("{} is not a number", quoted(field)))),
        }
    }
}

fn is_plain(field: &str) -> bool {
    let is_whole = !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_digit());
    is_whole || field.parse::<f64>().is_ok()
}

/// The plain spelling of `field`, if it is a number when `decimal_mark` is the decimal mark.
fn respell(field: &str, decimal_mark: char) -> Option<String> {
    let narrow = |c: char| match c {
        '\u{2212}' => '-',
        '\u{ff0b}'..='\u{ff19}' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    };
    let text: String = field.chars().map(narrow).collect();
    let (sign, unsigned) = text.split_at(usize::from(text.starts_with(['-', '+'])));
    let (whole, fraction) = match unsigned.split_once(decimal_mark) {
        Some((whole, fraction)) => (whole, Some(fraction)),
        None => (unsigned, None),
    };
    if decimal_mark == ',' && (whole.is_empty() || fraction == Some("")) {
        return None;
    }
    let mut groups = whole.split(['.', ',', '\'', '\u{a0}', '\u{202f}', '\u{2009}']);
    let first = groups.next()?;
    let mut plain = format!("{sign}{first}");
    for group in groups {
        let is_thousand = group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
        if !is_thousand || !(1..=3).contains(&first.len()) || first.starts_with('0') {
            return None;
        }
        plain += group;
    }
    if let Some(fraction) = fraction {
        plain = format!("{plain}.{fraction}");
    }
    is_plain(&plain).then_some(plain)
}
