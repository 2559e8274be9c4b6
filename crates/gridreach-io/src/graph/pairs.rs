//! The two ends of every row, read on all threads. This is most of the work on a large graph.
//!
//! Runs of rows that start with two plain numbers take a fast path. Any other row goes through the
//! table reader, which also finds whatever is wrong with it.

use super::keys::Batch;
use super::names::{Names, append, too_many};
use super::plain_rows;
use gridreach::Control;
use gridreach::internal::{map, push, reserve};
use gridreach_text::Result;
use gridreach_text::escape::quoted;
use gridreach_text::table::{Row, Table};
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

    /// The names at the ends of the edge in `row`, unless the row repeats the header or holds sums.
    #[inline]
    pub fn names<'r>(&self, row: &'r Row) -> Result<Option<[&'r str; 2]>> {
        let names = self.ends.map(|column| &row[column]);
        if let Some(end) = names.iter().position(|name| name.is_empty()) {
            if row.is_total() {
                return Ok(None);
            }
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
        let mut batch = Batch::default();
        let add = |name: &str, _: &Row, ends: &mut _| batch.push(name, ends);
        let mut ends = read_part(part, columns, 0..=u32::MAX, control, add)?;
        batch.finish(&mut ends).map(|keys| (ends, keys))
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
    let add = |name: &str, row: &Row, ends: &mut _| Ok(push(ends, number(name, row)?)?);
    let mut ends = Vec::new();
    let read = |part| read_part(part, &Columns::FIRST_TWO, 1..=count, control, add);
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

/// Plain numbers within `allowed` stand for themselves; `add` appends the key of any other name.
fn read_part(
    mut table: Table,
    columns: &Columns,
    allowed: RangeInclusive<u32>,
    control: &Control,
    mut add: impl FnMut(&str, &Row, &mut Vec<u32>) -> Result<()>,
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
            if may_be_plain && table.rest().starts_with(|first: char| first.is_ascii_digit()) {
                plain_rows::read(&mut table, &allowed, &mut ends, full);
            }
            if !table.read(&mut row)? {
                return Ok(ends);
            }
            if let Some([from, to]) = columns.names(&row)? {
                add(from, &row, &mut ends)?;
                add(to, &row, &mut ends)?;
            }
        }
    }
}
