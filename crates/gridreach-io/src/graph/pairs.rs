//! The two ends of every row, read on all threads. This is most of the work on a large graph.
//!
//! Runs of rows that start with two plain numbers are parsed here, eight digits at a time. Any
//! other row goes through the table reader, which also finds whatever is wrong with it.

use super::names::{Keys, MAX_DIGITS, Names, append, too_many};
use crate::Result;
use crate::escape::quoted;
use crate::table::{Row, Separator, Table};
use gridreach::Control;
use gridreach::internal::{map, reserve};
use std::ops::RangeInclusive;

/// Rows between two reports of progress.
const ROWS_PER_STEP: usize = 1 << 14;

/// Declared vertices cost memory but no bytes of the file, so a wrong count must be caught.
const MAX_ISOLATED_VERTICES: u32 = 100_000_000;

/// Where the ends of an edge stand in a row.
#[derive(Clone, Debug)]
pub(super) struct Columns {
    pub ends: [usize; 2],
    /// What the header calls them. Joined files repeat it.
    pub header: Option<[String; 2]>,
}

impl Columns {
    pub const FIRST_TWO: Self = Self { ends: [0, 1], header: None };

    /// The names at the ends of the edge in `row`, unless the row repeats the header.
    #[inline]
    pub fn names<'r>(&self, row: &'r Row) -> Result<Option<[&'r str; 2]>> {
        let names = self.ends.map(|column| &row[column]);
        if let Some(end) = names.iter().position(|name| name.is_empty()) {
            let (column, line) = (self.ends[end] + 1, quoted(row.text()));
            let cause =
                format!("an edge needs two vertices, but {line} has none in column {column}");
            let help = "mend or remove the row; vertices without edges go in a --vertices file";
            return Err(row.error(cause).with_help(help));
        }
        Ok(Some(names).filter(|names| self.header.as_ref().is_none_or(|header| header != names)))
    }
}

/// Edges between any names.
pub(super) fn read_named(
    table: &Table,
    columns: &Columns,
    control: &Control,
) -> Result<(Names, Vec<u32>)> {
    let parts = map(control, table.split(control), |part| {
        let mut keys = Keys::default();
        let ends = read_part(part, columns, 0..=u32::MAX, control, |name, _| keys.key(name))?;
        Ok::<_, crate::Error>((ends, keys))
    })?;
    Names::of_parts(parts)
}

/// Edges among the vertices 1 to `vertices`, as declared by the row `head`, which also promises
/// `edges` of them.
pub(super) fn read_declared(
    table: &Table,
    head: &Row,
    [vertices, edges]: [u64; 2],
    control: &Control,
) -> Result<(Names, Vec<u32>)> {
    let count = u32::try_from(vertices);
    let count = count.map_err(|_| too_many("vertices", u32::MAX).at_line(head.line()))?;
    // An edge takes at least three bytes.
    let most_joined = 2 * edges.min(table.rest().len() as u64 / 3);
    if vertices.saturating_sub(most_joined) > MAX_ISOLATED_VERTICES.into() {
        let what = "declared vertices that no edge can touch";
        return Err(too_many(what, MAX_ISOLATED_VERTICES).at_line(head.line()));
    }
    let number = |name: &str, row: &Row| {
        name.parse().ok().filter(|number| (1..=count).contains(number)).ok_or_else(|| {
            let (name, line) = (quoted(name), head.line());
            row.error(format!(
                "{name} is not a vertex: line {line} declares the vertices 1 to {count}"
            ))
        })
    };
    let mut ends = Vec::new();
    let read = |part| read_part(part, &Columns::FIRST_TWO, 1..=count, control, number);
    for mut part in map(control, table.split(control), read)? {
        part.iter_mut().for_each(|number| *number -= 1);
        append(&mut ends, part)?;
    }
    let found = ends.len() as u64 / 2;
    if found != edges {
        let help = if found < edges { "the file may be cut short" } else { "correct the count" };
        return Err(head
            .error(format!("{edges} edges are declared, but {found} follow"))
            .with_help(help));
    }
    Ok((Names::declared(count), ends))
}

/// Plain numbers within `allowed` stand for themselves; `key` is asked about all other names.
fn read_part(
    mut table: Table,
    columns: &Columns,
    allowed: RangeInclusive<u32>,
    control: &Control,
    mut key: impl FnMut(&str, &Row) -> Result<u32>,
) -> Result<Vec<u32>> {
    let (mut ends, mut row, size) = (Vec::new(), Row::default(), table.rest().len());
    let has_numeric_header =
        columns.header.iter().flatten().any(|name| name.parse::<u32>().is_ok());
    let may_be_plain = columns.ends == [0, 1] && !has_numeric_header;
    loop {
        control.step("reading", size - table.rest().len(), size)?;
        reserve(&mut ends, 2 * (ROWS_PER_STEP + 1))?;
        let full = ends.len() + 2 * ROWS_PER_STEP;
        while ends.len() < full {
            if may_be_plain {
                read_plain_rows(&mut table, &allowed, &mut ends, full);
            }
            if !table.read(&mut row)? {
                return Ok(ends);
            }
            if let Some([from, to]) = columns.names(&row)? {
                ends.extend([key(from, &row)?, key(to, &row)?]);
            }
        }
    }
}

/// Reads rows for as long as they are plain, or until `ends` is `full`.
fn read_plain_rows(
    table: &mut Table,
    allowed: &RangeInclusive<u32>,
    ends: &mut Vec<u32>,
    full: usize,
) {
    let marks = match table.separator() {
        Separator::Spaces => [b' ', b'\t'],
        other => [other.byte(); 2],
    };
    let (text, before) = (table.rest().as_bytes(), ends.len());
    let mut position = 0;
    while ends.len() < full
        && let Some((pair, len)) = plain_row(&text[position..], marks)
        && pair.iter().all(|number| allowed.contains(number))
    {
        ends.extend(pair);
        position += len;
    }
    table.pass(position, (ends.len() - before) / 2);
}

/// The two numbers that `text` starts with, and the length of their line with its end.
#[inline(always)]
fn plain_row(text: &[u8], marks: [u8; 2]) -> Option<([u32; 2], usize)> {
    let is_mark = |byte: u8| byte == marks[0] || byte == marks[1];
    let window: &[u8; 32] = text.first_chunk()?;
    let (from, first_len) = plain_number(window.first_chunk()?)?;
    let (to, second_len) = plain_number(window[first_len + 1..].first_chunk()?)?;
    let mut end = first_len + 1 + second_len;
    if !is_mark(window[first_len]) {
        return None;
    }
    if window[end] == b'\n' {
        return Some(([from, to], end + 1));
    }
    if is_mark(window[end]) {
        end += memchr::memchr3(b'\n', b'\r', b'"', &text[end..])?;
    }
    match text[end..] {
        [b'\n', ..] => Some(([from, to], end + 1)),
        [b'\r', b'\n', ..] => Some(([from, to], end + 2)),
        _ => None,
    }
}

/// The value and the length of the digits that `text` starts with, unless they have a leading zero.
#[inline(always)]
fn plain_number(text: &[u8; MAX_DIGITS]) -> Option<(u32, usize)> {
    const EACH_BYTE: u64 = u64::MAX / 255;
    let [first_eight @ .., ninth] = *text;
    let digits = u64::from_le_bytes(first_eight) ^ (EACH_BYTE * u64::from(b'0'));
    // A byte's top bit is set when it is 10 or more. Carries spoil only the bytes after such a one.
    let others = (digits.wrapping_add(EACH_BYTE * (128 - 10)) | digits) & (EACH_BYTE * 128);
    let len = others.trailing_zeros() as usize / 8;
    if len == 0 || (text[0] == b'0' && len > 1) {
        return None;
    }
    // Neighbours merge into numbers of two, four and eight digits.
    let ones = digits << (64 - 8 * len);
    let twos = (ones.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    let value = (fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as u32;
    if len == 8 && ninth.is_ascii_digit() {
        return Some((value * 10 + u32::from(ninth - b'0'), MAX_DIGITS));
    }
    Some((value, len))
}
