//! Square adjacency matrices: bare, below the judges' line with their size, or with names on one or
//! both axes.

use super::file::{GraphFile, or_edges};
use super::header;
use super::keys::too_many;
use super::names::Names;
use gridreach::Control;
use gridreach::internal::reserve;
use gridreach_text::escape::quoted;
use gridreach_text::table::{
    Choices, Content, Layout, Numbers, Odds, Row, Schema, Table, content, is_cell, word_value,
};
use gridreach_text::{Error, Hint, Kind, Result};
use std::borrow::Cow;

/// A narrower table of numbers is more likely an edge list with weights or times.
const MIN_SUSPECT_WIDTH: usize = 5;

/// The columns that are examined to decide whether a table is close to a matrix.
const SAMPLE_COLUMNS: usize = 100;

/// Rows of entries, below titles, their size or their names.
struct Entries;

impl Schema for Entries {
    fn is_body(&self, row: &Row, below: &[Row]) -> bool {
        let gives_size = |next: &Row| match is_packed(next) {
            true => row[0].len() != next[0].len(),
            false => next.width() > 1 || below.len() == 1,
        };
        row.width() > 1 || !row.is_title() && !below.first().is_some_and(gives_size)
    }

    fn suggested(&self, row: &Row, _: &[Row]) -> Option<Vec<usize>> {
        let is_named = !row.filled().all(is_cell) || row.width() > 2 && row.counts(0, 0);
        (row[0].is_empty() || is_named).then(Vec::new)
    }

    fn index_odds(&self, _: Odds, header: Option<&Row>, body: &[Row]) -> Odds {
        let names_rows = header.zip(body.first()).is_some_and(|(header, first)| {
            // A row of three numbers is an edge and its weight, even if they are 0, 1, 2.
            let has_corner = first[0] == header[1] && (header.width() > 3 || !header.is_numeric());
            header[0].is_empty() || has_corner || first.width() > header.width()
        });
        if names_rows { Odds::Sure } else { Odds::No }
    }
}

/// A table that may be a matrix.
pub(super) struct Matrix<'t> {
    layout: Layout<'t>,
    sample: Vec<Row<'t>>,
    size: usize,
    /// Whether a line above gives the size.
    is_counted: bool,
}

impl<'t> Matrix<'t> {
    pub fn find(table: Table<'t>) -> Result<Self> {
        let layout = Layout::find(table, &Entries, &Choices::default())?;
        let declared = layout.heading.preamble.last().and_then(|row| row[0].parse().ok());
        let sample = layout.body.sample();
        let mut matrix = Self { layout, sample, size: 0, is_counted: declared.is_some() };
        let width = matrix.sample.first().map_or(0, |row| matrix.entries(row).len());
        matrix.size = declared.or(matrix.names().map(<[_]>::len)).unwrap_or(width);
        Ok(matrix)
    }

    /// The names of the columns.
    fn names(&self) -> Option<&[Cow<'t, str>]> {
        let header = self.layout.heading.header.as_ref()?;
        let spans = self.sample.first().is_none_or(|first| first.width() <= header.width());
        let names = header.fields().get(..header.width())?;
        Some(&names[usize::from(header[0].is_empty() || self.layout.heading.has_index && spans)..])
    }

    fn entries<'r>(
        &self,
        row: &'r Row<'t>,
    ) -> impl ExactSizeIterator<Item = &'r str> + use<'r, 't> {
        let heading = &self.layout.heading;
        let is_packed = heading.header.is_none() && is_packed(row);
        let places =
            usize::from(heading.has_index)..if is_packed { row[0].len() } else { row.width() };
        places.map(move |at| if is_packed { &row[0][at..=at] } else { &row[at] })
    }

    /// Whether the table should be read as a matrix. A damaged matrix counts, so that reading it
    /// reports the damage. One with weights is an error, since it could equally be an edge list.
    pub fn is_likely(&self) -> Result<bool> {
        let (heading, rows, size) = (&self.layout.heading, &self.sample, self.size);
        let Some(first) = rows.first() else { return Ok(false) };
        let width = self.entries(first).len();
        if self.is_counted {
            return Ok(width == size || width > 3);
        }
        let is_column =
            |row: &Row| self.names().is_some_and(|names| names.iter().any(|it| *it == row[0]));
        let has_fitting_names = match &heading.header {
            _ if heading.has_index => rows.iter().take(size + 1).all(is_column),
            header => width > 2 && header.as_ref().and_then(header::ends).is_none(),
        };
        if width != size || !has_fitting_names {
            return Ok(false);
        }
        let numbers = Numbers::of(&self.layout.body);
        let is_whole = self.layout.body.clone().nth(rows.len()).is_none();
        let is_square = rows.iter().all(|row| self.entries(row).len() == size)
            && if is_whole { rows.len() == size } else { rows.len() < size };
        if rows
            .iter()
            .take(size + 1)
            .flat_map(|row| self.entries(row))
            .all(|entry| is_bit(entry, numbers))
        {
            let is_bare = heading.header.as_ref().is_none_or(Row::is_numeric);
            return Ok(is_square || is_bare && size >= MIN_SUSPECT_WIDTH);
        }
        let is_zero =
            |(at, row)| self.entries(row).nth(at).and_then(|it| value(it, numbers)) == Some(0.0);
        // An edge list seldom has a weight of 0, and a matrix is full of them.
        let zeros = |from: usize| {
            rows.iter()
                .flat_map(|row| self.entries(row).skip(from))
                .filter(|it| value(it, numbers) == Some(0.0))
                .count()
        };
        let has_weights = rows.iter().enumerate().all(is_zero)
            || zeros(0) > rows.len() && zeros(2) > 0 && rows.iter().all(Row::is_numeric)
            || heading.has_index && width > 2
            || (0..2).all(|column| content(rows, column) == Content::Fractions);
        if is_square && has_weights {
            let cause = "this may be an edge list, or a square matrix of weights";
            return Err(twofold(first, cause, " to take every entry but 0 for an edge, or "));
        }
        Ok(false)
    }

    /// Refuses a table that is not a valid matrix, but is nearly a square of 0 and 1 where an edge
    /// list would have its vertices.
    pub fn rule_out_damaged(&self) -> Result<()> {
        let (heading, numbers) = (&self.layout.heading, Numbers::default());
        let is_entries =
            |row: &&Row| !row[0].is_empty() && (1..3).any(|it| is_bit(&row[it], numbers));
        let rows: Vec<_> =
            heading.header.iter().filter(is_entries).chain(&heading.sample).collect();
        let is_edge_list = heading.header.as_ref().and_then(header::ends).is_some();
        let Some(first) = rows.first().filter(|_| !is_edge_list) else { return Ok(()) };
        let holds_bits = |&column: &usize| {
            let others = || rows.iter().map(|row| &row[column]).filter(|it| !is_bit(it, numbers));
            2 * others().count() < rows.len()
                && others().all(|entry| !value(entry, numbers).is_some_and(f64::is_finite))
        };
        let columns = (0..first.span().min(SAMPLE_COLUMNS)).filter(holds_bits).count();
        if (0..2).any(|it| holds_bits(&it))
            && columns.min(rows.len()) > 2
            && columns.abs_diff(rows.len()) <= 2
        {
            let cause = "this looks like an adjacency matrix, but it is no plain square of 0 and 1";
            return Err(twofold(first, cause, " to see what is wrong with it, or "));
        }
        Ok(())
    }

    pub fn read(self, control: &Control) -> Result<GraphFile> {
        let size = u32::try_from(self.size).map_err(|_| too_many("vertices", u32::MAX))?;
        let (heading, mut body) = (&self.layout.heading, self.layout.body.clone());
        let not_square = |row: &Row, cause: String| {
            row.error(cause)
                .with_help(or_edges("an adjacency matrix is square; for an edge list, give "))
        };
        let (numbers, mut ends, mut row) = (Numbers::of(&body), Vec::new(), Row::default());
        for from in 0..size {
            control.step("reading", from as usize, self.size)?;
            if !body.read(&mut row)? {
                return Err(not_square(
                    &row,
                    format!("the matrix ends after {from} of {size} rows"),
                ));
            }
            let entries = self.entries(&row);
            if entries.len() != self.size {
                return Err(not_square(
                    &row,
                    format!("expected {size} entries, but found {}", entries.len()),
                ));
            }
            let name = self.names().and_then(|names| names.get(from as usize));
            if let Some(name) = name.filter(|&name| heading.has_index && *name != row[0]) {
                let cause =
                    format!("expected the row of {}, but found {}", quoted(name), quoted(&row[0]));
                return Err(row.error(cause).with_help("put the rows in the order of the columns"));
            }
            reserve(&mut ends, 2 * entries.len())?;
            for (to, entry) in (0..).zip(entries).filter(|&(_, entry)| entry != "0") {
                let no_number = || row.error(format!("{} is not a number", quoted(entry)));
                let weight = value(entry, numbers).ok_or_else(no_number)?;
                if weight != 0.0 && weight.is_finite() {
                    ends.extend([from, to]);
                }
            }
        }
        if body.read(&mut row)? {
            return Err(not_square(&row, format!("the matrix has more than {size} rows")));
        }
        let mut file = GraphFile::new(self.vertices(size)?, ends, "an adjacency matrix");
        file.assumptions.push(match &heading.header {
            Some(header) => format!("names from line {}", header.line()),
            None => "vertices numbered from 1".into(),
        });
        file.notes.extend(heading.notes().into_iter().filter(|_| !heading.may_have_header));
        Ok(file)
    }

    fn vertices(&self, size: u32) -> Result<Names> {
        let Some(columns) = self.names() else { return Names::declared(size.into(), size.into()) };
        let mut names = Names::default();
        for (id, name) in (0..).zip(columns) {
            if names.add(name)? != id {
                return Err(Error::new(format!("two columns are called {}", quoted(name))));
            }
        }
        match columns.len() {
            count if count == self.size => Ok(names),
            count => Err(Error::new(format!("the header names {count} of {size} columns"))),
        }
    }
}

/// Whether `row` is digits without a separator, as in `0110`.
fn is_packed(row: &Row) -> bool {
    row.width() == 1 && row[0].len() > 1 && row[0].bytes().all(|digit| matches!(digit, b'0' | b'1'))
}

fn is_bit(entry: &str, numbers: Numbers) -> bool {
    value(entry, numbers).is_some_and(|value| value == 0.0 || value == 1.0)
}

fn value(entry: &str, numbers: Numbers) -> Option<f64> {
    match entry {
        "0" => Some(0.0),
        "1" => Some(1.0),
        _ => word_value(entry)
            .or_else(|| numbers.plain(entry).ok()?.parse().ok())
            .filter(|it| !it.is_nan()),
    }
}

fn twofold(row: &Row, cause: &str, purpose: &str) -> Error {
    let help = Hint::from("give ").choice("format", "matrix").text(purpose);
    row.error(cause).of_kind(Kind::Ambiguous).with_help(or_edges(help))
}
