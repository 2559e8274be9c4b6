//! Square adjacency matrices: bare, below the judges' line with their size, or with names on one or
//! both axes.

use super::GraphFile;
use super::names::{Names, too_many};
use gridreach::Control;
use gridreach::internal::reserve;
use gridreach_text::escape::quoted;
use gridreach_text::table::{Comments, Numbers, Row, Table};
use gridreach_text::{Error, Result};

/// A narrower table of numbers is more likely an edge list with weights or times.
const MIN_SUSPECT_WIDTH: usize = 5;

/// So many rows and columns show whether a table is close to a matrix.
const SAMPLE_ROWS: usize = 100;

/// What stands round the entries.
struct Frame<'t> {
    size: usize,
    /// The row of names above the entries, and the column of its first name.
    header: Option<(Row<'t>, usize)>,
    /// Whether each row starts with its name.
    has_row_names: bool,
    /// Whether the first line gives the size.
    is_counted: bool,
}

impl<'t> Frame<'t> {
    /// Reads up to the first row of entries.
    fn read(table: &mut Table<'t>) -> Result<Option<Self>> {
        table.take_heading(|row| !row.is_title() || row[0].is_empty())?;
        let mut ahead = table.clone();
        let Some(first) = ahead.next().transpose()? else { return Ok(None) };
        let second = ahead.peek()?.unwrap_or_default();
        let bare =
            Self { size: first.width(), header: None, has_row_names: false, is_counted: false };
        // Three numbers are an edge and its weight, though they be 0, 1, 2.
        let has_corner =
            second[0] == first[1] && is_named(&first) && (first.width() > 3 || !first.is_numeric());
        let frame = if is_packed(&first) && first[0].len() == second[0].len() {
            return Ok(Some(Self { size: first[0].len(), ..bare }));
        } else if let (1, Ok(size), 1..) = (first.width(), first[0].parse(), second.width()) {
            Self { size, is_counted: true, ..bare }
        } else if first[0].is_empty() || has_corner {
            Self { size: first.width() - 1, has_row_names: true, header: Some((first, 1)), ..bare }
        } else if is_named(&first) {
            Self { has_row_names: second.width() > first.width(), header: Some((first, 0)), ..bare }
        } else {
            return Ok(Some(bare));
        };
        *table = ahead;
        if frame.has_row_names {
            table.set_comments(Comments::MarkedAndSpaced);
        }
        Ok(Some(frame))
    }

    fn entries<'r>(
        &self,
        row: &'r Row<'t>,
    ) -> impl ExactSizeIterator<Item = &'r str> + use<'r, 't> {
        let (first, is_packed) =
            (usize::from(self.has_row_names), self.header.is_none() && is_packed(row));
        let len = if is_packed { row[0].len() } else { row.width() };
        (first..len).map(move |at| if is_packed { &row[0][at..=at] } else { &row[at] })
    }

    /// Whether `name`, which starts row `index`, heads a column: that row's own, as a rule.
    fn is_a_column(&self, name: &str, index: usize) -> bool {
        (index..self.size)
            .chain(0..index.min(self.size))
            .any(|column| self.name(column) == Some(name))
    }

    fn name(&self, index: usize) -> Option<&str> {
        self.header.as_ref().map(|(header, first)| &header[first + index])
    }
}

/// Whether `row` is digits without a separator, as in `0110`.
fn is_packed(row: &Row) -> bool {
    row.width() == 1 && row[0].len() > 1 && row[0].bytes().all(|digit| matches!(digit, b'0' | b'1'))
}

/// Text, or the 0, 1, 2 with which pandas heads columns.
fn is_named(row: &Row) -> bool {
    !row.is_numeric() || row.width() > 2 && row.counts_from_zero(0)
}

/// The value of an entry that is spelled as 0 or 1.
fn bit(entry: &str, numbers: Numbers) -> Option<bool> {
    match entry {
        "0" | "False" | "FALSE" | "false" => Some(false),
        "1" | "True" | "TRUE" | "true" => Some(true),
        _ => {
            value(entry, numbers).filter(|&value| value == 0.0 || value == 1.0).map(|it| it == 1.0)
        }
    }
}

fn value(entry: &str, numbers: Numbers) -> Option<f64> {
    numbers.plain(entry).ok()?.parse().ok().filter(|value: &f64| !value.is_nan())
}

/// Whether `table` is to be read as a matrix. One that is damaged counts, so that reading it names
/// the damage; one with weights is refused, since it is an edge list just as well.
pub(super) fn recognise(table: &Table) -> Result<bool> {
    let mut table = table.clone();
    let Some(frame) = Frame::read(&mut table)? else { return Ok(false) };
    let Some(first) = table.peek()? else { return Ok(false) };
    let width = frame.entries(&first).len();
    if frame.is_counted {
        return Ok(width == frame.size || width > 3);
    }
    if width != frame.size || width <= 2 && !frame.has_row_names {
        return Ok(false);
    }

    let numbers = Numbers::of(&table);
    let (mut rows, mut is_binary, mut is_even, mut has_no_loops) = (0, true, true, true);
    let mut row = Row::default();
    while rows <= frame.size && table.read(&mut row)? {
        let entries = || frame.entries(&row);
        if frame.has_row_names && !frame.is_a_column(&row[0], rows) {
            return Ok(false);
        }
        is_binary = is_binary && entries().all(|entry| bit(entry, numbers).is_some());
        is_even &= entries().len() == frame.size;
        has_no_loops &= entries().nth(rows).is_some_and(|entry| bit(entry, numbers) == Some(false));
        rows += 1;
    }
    let is_square = is_even && rows == frame.size;
    let is_plain = frame.header.as_ref().is_none_or(|(header, _)| header.is_numeric());
    if is_binary {
        let is_edge_header =
            frame.header.as_ref().is_some_and(|it| super::header::ends(&it.0).is_some());
        return Ok(!is_edge_header && (is_square || is_plain && frame.size >= MIN_SUSPECT_WIDTH));
    }
    if is_square && (frame.has_row_names && width > 2 || has_no_loops && is_plain) {
        return Err(first
            .error("this may be an edge list, or a square matrix of weights")
            .with_help(
                "give --format matrix to take every entry but 0 for an edge, or --format edges",
            ));
    }
    Ok(false)
}

/// Refuses a `table` that is no matrix as it stands, but holds a near square of 0 and 1 where an
/// edge list would have its vertices.
pub(super) fn rule_out_damaged(table: &Table) -> Result<()> {
    let numbers = Numbers::of(table);
    let is_bit = |entry: &str| bit(entry, numbers).is_some();
    let is_heading = |row: &Row| {
        row[0].is_empty() && row.counts_from_zero(1) || !is_bit(&row[1]) && !is_bit(&row[2])
    };
    let sample = table.clone().take(SAMPLE_ROWS).map_while(Result::ok);
    let mut rows: Vec<Row> = sample.skip_while(is_heading).collect();
    rows.pop_if(|last| last[0].to_lowercase().starts_with("total"));
    let Some(first) = rows.first() else { return Ok(()) };
    let holds_bits = |&column: &usize| {
        let entries = || rows.iter().map(|row| &row[column]).filter(|entry| !is_bit(entry));
        2 * entries().count() < rows.len()
            && entries().all(|entry| !value(entry, numbers).is_some_and(f64::is_finite))
    };
    let columns = (0..first.fields().len().min(SAMPLE_ROWS)).filter(holds_bits).count();
    if (0..2).any(|it| holds_bits(&it))
        && columns.min(rows.len()) > 2
        && columns.abs_diff(rows.len()) <= 2
    {
        let cause = "this looks like an adjacency matrix, but it is no plain square of 0 and 1";
        return Err(first.error(cause).with_help(
            "give --format matrix to see what is wrong with it, or --format edges for an edge list",
        ));
    }
    Ok(())
}

pub(super) fn read(mut table: Table, control: &Control) -> Result<GraphFile> {
    let frame = Frame::read(&mut table)?.ok_or_else(|| Error::new("the file is empty"))?;
    let size = u32::try_from(frame.size).map_err(|_| too_many("vertices", u32::MAX))?;
    let names = names(&frame, size)?;
    let not_square = |error: Error| {
        error.with_help("an adjacency matrix is square; for an edge list, give --format edges")
    };

    let (numbers, mut ends, mut row) = (Numbers::of(&table), Vec::new(), Row::default());
    for from in 0..size {
        control.step("reading", from as usize, frame.size)?;
        if !table.read(&mut row)? {
            return Err(not_square(
                row.error(format!("the matrix ends after {from} of {size} rows")),
            ));
        }
        let entries = frame.entries(&row);
        if entries.len() != frame.size {
            let found = entries.len();
            return Err(not_square(
                row.error(format!("expected {size} entries, but found {found}")),
            ));
        }
        if let Some(name) =
            frame.name(from as usize).filter(|&it| frame.has_row_names && it != &row[0])
        {
            return Err(row
                .error(format!(
                    "expected the row of {}, but found {}",
                    quoted(name),
                    quoted(&row[0])
                ))
                .with_help("put the rows in the order of the columns"));
        }
        reserve(&mut ends, 2 * entries.len())?;
        for (to, entry) in (0..).zip(entries) {
            let is_edge = bit(entry, numbers).or_else(|| value(entry, numbers).map(f64::is_finite));
            if is_edge.ok_or_else(|| row.error(format!("{} is not a number", quoted(entry))))? {
                ends.extend([from, to]);
            }
        }
    }
    if table.read(&mut row)? {
        return Err(not_square(row.error(format!("the matrix has more than {size} rows"))));
    }
    let mut file = GraphFile::new(names, ends, "an adjacency matrix");
    file.assumptions.push(match frame.header {
        Some((header, _)) => format!("names from line {}", header.line()),
        None => "vertices numbered from 1".into(),
    });
    Ok(file)
}

fn names(frame: &Frame, size: u32) -> Result<Names> {
    let Some((header, first)) = &frame.header else { return Ok(Names::declared(size)) };
    let mut names = Names::default();
    for (id, name) in (0..size).zip(&header.fields()[*first..]) {
        if names.add(name)? != id {
            return Err(header.error(format!("two columns are called {}", quoted(name))));
        }
    }
    Ok(names)
}
