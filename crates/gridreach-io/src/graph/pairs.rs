//! The two ends of every row, read on all threads. This is most of the work on a large graph.
//!
//! Runs of rows that start with two plain numbers take a fast path. Any other row goes through the
//! table reader, which also finds whatever is wrong with it.

use super::edges::Ends;
use super::keys::Batch;
use super::names::{Names, append};
use gridreach::Control;
use gridreach::internal::{map, push, reserve};
use gridreach_text::Result;
use gridreach_text::digits::{Digits, Run};
use gridreach_text::escape::quoted;
use gridreach_text::table::{Row, Separator, Table};
use std::ops::RangeInclusive;

/// Rows between two reports of progress.
const ROWS_PER_STEP: usize = 1 << 14;

/// The least number of each length that is its own key: it has up to nine digits, and no leading zero.
const LEAST: [u64; 10] =
    [u64::MAX, 0, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// Edges between any names.
pub(super) fn read_named(
    table: &Table,
    ends: &Ends,
    control: &Control,
) -> Result<(Names, Vec<u32>)> {
    let parts = map(control, table.split(control), |part| {
        let mut batch = Batch::default();
        let add = |name: &str, _: &Row, keys: &mut _| batch.push(name, keys);
        let mut keys = read_part(part, ends, 0..=u32::MAX, control, add)?;
        batch.finish(&mut keys).map(|store| (keys, store))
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
    // An edge takes at least three bytes.
    let touched = 2 * edges.min(table.rest().len() as u64 / 3);
    let names = Names::declared(vertices, touched).map_err(|error| error.at_line(head.line()))?;
    let count = names.len() as u32;
    let number = |name: &str, row: &Row| {
        name.parse().ok().filter(|number| (1..=count).contains(number)).ok_or_else(|| {
            let (name, line) = (quoted(name), head.line());
            row.error(format!(
                "{name} is not a vertex: line {line} declares the vertices 1 to {count}"
            ))
        })
    };
    let add = |name: &str, row: &Row, ends: &mut _| Ok(push(ends, number(name, row)?)?);
    let mut ends = Vec::new();
    let read = |part| read_part(part, &Ends::FIRST_TWO, 1..=count, control, add);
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
    Ok((names, ends))
}

/// Plain numbers within `allowed` stand for themselves; `add` appends the key of any other name.
fn read_part(
    mut table: Table,
    ends: &Ends,
    allowed: RangeInclusive<u32>,
    control: &Control,
    mut add: impl FnMut(&str, &Row, &mut Vec<u32>) -> Result<()>,
) -> Result<Vec<u32>> {
    let (mut keys, mut row, size) = (Vec::new(), Row::default(), table.rest().len());
    let first = ends.first_of_neighbours();
    loop {
        control.step("reading", size - table.rest().len(), size)?;
        reserve(&mut keys, 2 * (ROWS_PER_STEP + 1))?;
        let full = keys.len() + 2 * ROWS_PER_STEP;
        while keys.len() < full {
            if let Some(first) = first
                && table.rest().as_bytes().first().is_some_and(u8::is_ascii_digit)
            {
                read_plain(&mut table, first, &allowed, &mut keys, full);
            }
            if !table.read(&mut row)? {
                return Ok(keys);
            }
            if let Some([from, to]) = ends.names(&row)? {
                add(from, &row, &mut keys)?;
                add(to, &row, &mut keys)?;
            }
        }
    }
}

/// Reads rows for as long as they have plain numbers up to the columns `first` and `first + 1`, or
/// until `keys` is `full`.
#[inline(never)]
fn read_plain(
    table: &mut Table,
    first: usize,
    allowed: &RangeInclusive<u32>,
    keys: &mut Vec<u32>,
    full: usize,
) {
    let marks = match table.separator() {
        Separator::Spaces => [b' ', b'\t'],
        other => [other.byte(); 2],
    };
    let is_mark = |byte: u8| (byte == marks[0]) | (byte == marks[1]);
    let (lowest, highest) = (u64::from(*allowed.start()), u64::from(*allowed.end()));
    let is_key = |run: Run| {
        LEAST.get(run.len).is_some_and(|&least| least.max(lowest) <= run.value)
            && run.value <= highest
    };
    let (text, before) = (table.rest(), keys.len());
    let (mut digits, mut read) = (Digits::new(text), 0);
    while keys.len() < full {
        if first > 0 && !matches!(digits.run(), Run { len: 1.., stop, .. } if is_mark(stop)) {
            break;
        }
        let (from, mut to) = (digits.run(), digits.run());
        if !(is_mark(from.stop) && is_key(from) && is_key(to)) {
            break;
        }
        if is_mark(to.stop) {
            let further = &text.as_bytes()[digits.position()..];
            let Some(len) = memchr::memchr3(b'\n', b'\r', b'"', further) else { break };
            digits.skip_to(digits.position() + len + 1);
            to.stop = further[len];
        }
        if !digits.ends_line(to.stop) {
            break;
        }
        keys.extend_from_slice(&[from.value as u32, to.value as u32]);
        read = digits.position();
    }
    table.pass(read, (keys.len() - before) / 2);
}
