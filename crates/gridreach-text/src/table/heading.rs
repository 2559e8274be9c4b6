//! What stands above and beside a table's body: the preamble, the header and the index.
//!
//! Rows that cannot be data are preamble. The header is the first of these that applies: a row with
//! the reader's column names, a row that its shape sets off from the data, the last row of the
//! preamble that spans the data, a comment with the reader's column names.

use super::row::Row;
use super::schema::{Choices, Odds, Schema};
use super::separator::Separator;
use super::signs;
use crate::escape::quoted;
use crate::{Error, Hint, Kind, Result};

/// The most rows that titles, export details, headers and units may take together. More would allow
/// longer preambles, and make it easier to mistake data for one.
const MAX_ROWS: usize = 32;

/// The parts of a table that its first rows show.
#[derive(Clone, Debug, Default)]
pub struct Heading<'t> {
    /// Every row above the body but the header: titles, export details, units.
    pub preamble: Vec<Row<'t>>,
    /// The row that names the columns.
    pub header: Option<Row<'t>>,
    /// Whether the first column of the body is an index.
    pub has_index: bool,
    /// The columns of the body that the user has picked, or else that the header names.
    pub columns: Option<Vec<usize>>,
    /// Whether the first row of the body, which is 0, 1, 2, …, may be pandas' header instead.
    pub may_have_header: bool,
    /// Whether the first column, which is read as data, may be an index instead.
    pub may_have_index: bool,
    /// The first rows of the body, without repeated headers and sums.
    pub sample: Vec<Row<'t>>,
    /// How many rows stand above the body.
    pub rows: usize,
    /// 1 if the header has no field above the index column, so that its names are shifted;
    /// otherwise 0.
    shift: usize,
    /// Whether the header was recognised by its own words or shape. An identical row in the body is
    /// then a repeat, and not data.
    pub(super) is_recognised: bool,
    /// Each assumption that was made, with the option that overrides it.
    pub(super) doubts: Vec<(String, Hint)>,
}

impl<'t> Heading<'t> {
    /// Finds the parts among the first `rows`, above which stand the `comments`.
    pub fn find(
        rows: &[Row<'t>],
        comments: &[Row<'t>],
        separator: Separator,
        schema: &dyn Schema,
        choices: &Choices,
    ) -> Result<Self> {
        let is_body = |at: usize| schema.is_body(&rows[at], &rows[at + 1..]);
        let start = (0..rows.len().min(MAX_ROWS + 1)).find(|&at| is_body(at));
        let place = header_place(rows, start, schema, choices)?;
        let start = start.unwrap_or(0);
        let mut heading = Self { rows: start, ..Self::default() };
        if let Some(place) = place {
            let below = (place + 1..rows.len().min(MAX_ROWS + 1)).find(|&at| is_body(at));
            heading.rows = below.unwrap_or(place + 1);
            heading.header = Some(rows[place].clone());
        } else if let Some(first) = rows.get(start).filter(|_| choices.header != Some(false)) {
            let fits = |row: &&Row| row.width() == first.width() && is_named(row, schema, choices);
            heading.header = comments.iter().rfind(fits).cloned();
        }
        heading.find_columns(rows, schema, choices)?;
        let above = (0..heading.rows).filter(|&at| Some(at) != place);
        heading.preamble = above.map(|at| rows[at].clone()).collect();
        // A row that is skipped only because it stands above the header gets a note.
        let like_data = |at: &usize| {
            Some(rows[*at].width()) == heading.sample.first().map(Row::width)
                && !rows[*at][0].ends_with(':')
                && is_body(*at)
        };
        if let Some(at) =
            (start..place.unwrap_or(0)).find(like_data).filter(|_| choices.header.is_none())
        {
            let fact =
                format!("line {} stands above the header, and was left out", rows[at].line());
            heading.doubts.push((fact, Hint::default().switch("no-header").text(" keeps it")));
        }
        if heading.header.is_none() && choices.header.is_none() && comments.is_empty() {
            heading.doubt_first_row(separator);
        }
        Ok(heading)
    }

    /// The name that the header gives a column of the body, or nothing.
    pub fn name(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| &header[column.wrapping_sub(self.shift)])
    }

    /// The columns that were picked or named, or else the first two after any index.
    pub fn leading_columns(&self) -> Vec<usize> {
        let first = usize::from(self.has_index);
        self.columns.clone().unwrap_or_else(|| vec![first, first + 1])
    }

    /// What was assumed where another reading was plausible, each with the option that decides.
    pub fn notes(&self) -> Vec<Hint> {
        let note = |(fact, way): &(String, Hint)| match *way == Hint::default() {
            true => Hint::from(fact.clone()),
            false => Hint::from(format!("{fact}; ")).then(way.clone()),
        };
        self.doubts.iter().map(note).collect()
    }

    /// The notes without options, for a second file, to which the options do not apply.
    pub fn facts(&self) -> impl Iterator<Item = &str> {
        self.doubts.iter().map(|(fact, _)| &**fact)
    }

    /// Notes that the first row of the body may be a header.
    pub fn doubt_header(&mut self, reason: &str) {
        let line = self.sample.first().map_or(1, Row::line);
        let way =
            Hint::default().switch("header").text(" or ").switch("no-header").text(" decides");
        self.doubts.push((format!("line {line} was read as data, but {reason}"), way));
    }

    /// What was left out above and beside the body, as phrases for a summary.
    pub fn description(&self) -> Vec<String> {
        let lines = |rows: &[Row]| match rows {
            [] => None,
            [only] => Some(format!("line {} is left out", only.line())),
            [first, .., last] => {
                Some(format!("lines {} to {} are left out", first.line(), last.line()))
            }
        };
        let is_above = |row: &Row| self.header.as_ref().is_none_or(|it| row.line() < it.line());
        let (above, below) = self.preamble.split_at(self.preamble.partition_point(is_above));
        let header = self.header.as_ref().map(|row| format!("line {} is a header", row.line()));
        let index = self.has_index.then(|| "column 1 is an index".into());
        [lines(above), lines(below), index, header].into_iter().flatten().collect()
    }

    fn doubt_first_row(&mut self, separator: Separator) {
        // A first row `0 1` is far more often an edge than pandas' header, since pandas rarely
        // writes spaces. With spaces, it takes four columns to raise a doubt.
        let least = if separator == Separator::Spaces { 4 } else { 2 };
        // The same holds for the sorted, tab-separated edge lists of the public graph collections.
        let pair = |row: &Row| [0, 1].map(|column| row[column].parse::<u64>().ok());
        let is_sorted_list = separator == Separator::Tab
            && self.sample.len() > MAX_ROWS
            && self.sample.is_sorted_by(|a, b| b.width() == 2 && pair(a) < pair(b));
        if let [first, _, ..] = &self.sample[..]
            && !is_sorted_list
            && first.width() >= least
            && first.counts(0, 0)
        {
            self.may_have_header = true;
            self.doubt_header("may be the numbers that pandas gives to columns");
        }
    }

    /// Finds the index and the columns to read, and passes over a row of units.
    fn find_columns(
        &mut self,
        rows: &[Row<'t>],
        schema: &dyn Schema,
        choices: &Choices,
    ) -> Result<()> {
        let header = self.header.clone();
        let (header, blank) = (header.as_ref(), Row::default());
        self.sample = signs::data(header.unwrap_or(&blank), &rows[self.rows..]);
        let is_short = header.is_some_and(|header| signs::is_short(header, &self.sample));
        let named = header
            .and_then(|row| schema.named(row).or_else(|| schema.suggested(row, &self.sample)));
        self.is_recognised = header.is_some_and(|row| {
            row.is_textual()
                && (named.is_some()
                    || !schema.is_body(row, &self.sample)
                    || signs::is_header_shaped(row, &self.sample))
        });
        let named = named.filter(|columns| !columns.is_empty());

        let shown = signs::index_odds(header, &self.sample);
        let odds = match schema.index_odds(shown, header, &self.sample) {
            _ if choices.index => Odds::Sure,
            odds if odds < Odds::Sure && choices.header == Some(false) => Odds::No,
            odds => odds,
        };
        self.has_index = odds >= Odds::Likely;
        self.shift = usize::from(self.has_index && is_short);
        // Columns that are known by name do not depend on an index, unless it moves them.
        let is_settled = !choices.columns.is_empty() || named.is_some() && !is_short;
        self.may_have_index = odds == Odds::Unlikely && !is_settled;
        if self.may_have_index {
            let way = Hint::default().switch("index").text(" leaves it out");
            self.doubts
                .push(("the first column was read as data, but may be an index".into(), way));
        } else if odds == Odds::Likely && !is_settled {
            let way = schema.index_keeper().text(" keeps it");
            self.doubts.push(("the first column was left out as an index".into(), way));
        }

        self.columns = match &choices.columns[..] {
            [] => named.map(|columns| columns.iter().map(|column| column + self.shift).collect()),
            picks => Some(picks.iter().map(|pick| self.picked(pick)).collect::<Result<_>>()?),
        };
        let is_units =
            |row: &&Row| header.is_some() && signs::is_units(row, &self.leading_columns());
        if self
            .sample
            .first()
            .filter(is_units)
            .is_some_and(|row| !row.filled().all(super::spelling::is_cell))
        {
            self.sample.remove(0);
            self.rows += 1;
        }
        Ok(())
    }

    /// The column that the user calls `choice`: a number from 1, or else a name in the header.
    fn picked(&self, choice: &str) -> Result<usize> {
        if let Ok(number @ 1..) = choice.trim().parse::<usize>() {
            return Ok(number - 1);
        }
        let column = self.header.as_ref().and_then(|header| column_called(choice, header));
        column.map(|column| column + self.shift).ok_or_else(|| {
            let error = Error::new(format!("there is no column {}", quoted(choice)));
            let Some(header) = &self.header else {
                return error
                    .with_help("no header has that name; columns also have numbers, from 1");
            };
            let names: Vec<_> = header.fields().iter().take(20).map(|name| quoted(name)).collect();
            error.at_line(header.line()).with_help(format!("the columns are {}", names.join(", ")))
        })
    }
}

fn column_called(name: &str, header: &Row) -> Option<usize> {
    let (names, name) = (|| header.fields().iter(), name.trim());
    let folded = name.to_lowercase();
    names().position(|it| it == name).or_else(|| names().position(|it| it.to_lowercase() == folded))
}

fn is_named(row: &Row, schema: &dyn Schema, choices: &Choices) -> bool {
    let mut picked = choices.columns.iter().filter(|pick| pick.trim().parse::<usize>().is_err());
    picked.any(|name| column_called(name, row).is_some()) || schema.named(row).is_some()
}

/// Which of `rows` is the header. Those above `start` cannot be data.
fn header_place(
    rows: &[Row],
    start: Option<usize>,
    schema: &dyn Schema,
    choices: &Choices,
) -> Result<Option<usize>> {
    let Some(start) = start else {
        return Ok(rows.iter().position(|row| is_named(row, schema, choices)));
    };
    // Export details can look like data, so the search goes on past them. A row of numbers ends it.
    let numbers =
        rows[start..].iter().position(Row::is_numeric).map_or(rows.len(), |at| start + at + 1);
    let end = if choices.header == Some(false) { start } else { numbers.min(MAX_ROWS + 1) };
    let is_below_details =
        |at: usize| at <= start || signs::are_details(&rows[start..at], &rows[at]);

    if let Some(at) = (0..end).find(|&at| is_named(&rows[at], schema, choices)) {
        if is_below_details(at) || choices.header == Some(true) {
            return Ok(Some(at));
        }
        let help = Hint::from("give ").switch("header").text(" to start below it, or ");
        return Err(rows[at]
            .error("this looks like a header, but the rows above it look like data")
            .of_kind(Kind::Ambiguous)
            .with_help(help.switch("no-header").text(" to read every row")));
    }
    let is_shaped = |&at: &usize| {
        let (row, below) = (&rows[at], &rows[at + 1..]);
        is_below_details(at)
            && (schema.suggested(row, below).is_some() || signs::is_header_shaped(row, below))
    };
    let width = signs::usual_len(&rows[start..]).min(rows[start].width());
    let spans = |&at: &usize| {
        let row = &rows[at];
        // A row that is one field short is a header only if there is an index column. Otherwise it
        // is a title.
        let is_above_index = || {
            let shown = signs::index_odds(Some(row), &rows[start..]);
            signs::is_short(row, &rows[start..])
                && schema.index_odds(shown, Some(row), &rows[start..]) > Odds::No
        };
        let fits = row.width() >= width && row.width() <= rows[start].span();
        !row.is_numeric() && (fits || !row.is_apart_from(&rows[at + 1]) && is_above_index())
    };
    let asked = (choices.header == Some(true)).then_some(start);
    Ok((start..end).find(is_shaped).or_else(|| (0..start).rfind(spans)).or(asked))
}
