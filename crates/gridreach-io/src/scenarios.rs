//! Moving AI scenario files: a row for each path query, with the length that it should have.
//!
//! A row is a bucket, the map's name, its width and height, the start's x and y, the goal's x and y,
//! and the length. A name may hold spaces, so the numbers are counted from the end.

use crate::csv_out::CsvWriter;
use crate::input::Input;
use gridreach::Cell;
use gridreach::internal::push;
use gridreach_text::table::{Choices, Layout, Numbers, Odds, Row, Schema, Table, is_number};
use gridreach_text::{Error, Hint, Result, escape};
use std::io::Write;

const FIELDS: usize = 9;
const NUMBERS: usize = 7;
const LAYOUT: &str =
    "a scenario is: bucket, map, width, height, start x, start y, goal x, goal y, length";

/// Many files print only six significant digits.
const RELATIVE_TOLERANCE: f64 = 1e-5;

/// The queries of a file.
#[derive(Debug, Default)]
pub struct Scenarios {
    /// The start and the goal of each.
    pub queries: Vec<(Cell, Cell)>,
    /// What the file says about each.
    pub claims: Vec<Claim>,
    /// What was left out or assumed where another reading was plausible.
    pub notes: Vec<Hint>,
}

/// Rows of mostly numbers, below a `version` line or a header.
struct Queries;

impl Schema for Queries {
    fn is_body(&self, row: &Row, _: &[Row]) -> bool {
        row.filled().filter(|field| is_number(field)).count() > 3
    }

    fn named(&self, row: &Row) -> Option<Vec<usize>> {
        row[0].to_ascii_lowercase().starts_with("version").then(Vec::new)
    }

    /// The bucket column looks like an index, but that does not matter, since the numbers are
    /// counted from the end of the row.
    fn index_odds(&self, _: Odds, _: Option<&Row>, _: &[Row]) -> Odds {
        Odds::No
    }
}

/// A length as a file gives it.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    /// The length.
    pub length: f64,
    /// The line that gives it, from 1.
    pub line: usize,
    tolerance: f64,
    is_unreachable: bool,
}

impl Claim {
    /// Whether the length that was found, `None` for no path, is the file's.
    pub fn holds(&self, found: Option<f64>) -> bool {
        match found {
            Some(found) => !self.is_unreachable && (found - self.length).abs() <= self.tolerance,
            None => self.is_unreachable,
        }
    }
}

impl Scenarios {
    /// Reads the queries for a map of this size.
    pub fn read(input: &Input, rows: usize, cols: usize) -> Result<Self> {
        let parse = || {
            let (text, note) = input.noted_text()?;
            let mut layout = Layout::find(Table::new(&text), &Queries, &Choices::default())?;
            let (numbers, mut row) = (Numbers::of(&layout.body), Row::default());
            let mut all = Self::default();
            while layout.body.read(&mut row)? {
                if !layout.is_aside(&row) {
                    all.add(&row, numbers, rows, cols)
                        .map_err(|error| error.at_line(row.line()))?;
                }
            }
            let heading = layout.finish();
            all.notes = note.into_iter().chain(heading.facts().map(Hint::from)).collect();
            if all.queries.is_empty() && heading.header.is_none() {
                return Err(Error::new("the file holds no scenarios").with_help(LAYOUT));
            }
            Ok(all)
        };
        parse().map_err(|error| error.in_file(input.name()))
    }

    fn add(&mut self, row: &Row, numbers: Numbers, rows: usize, cols: usize) -> Result<()> {
        if row.width() < FIELDS {
            let cause = format!("this row has {} fields, not {FIELDS}", row.width());
            return Err(Error::new(cause).with_help(LAYOUT));
        }
        let field = |index: usize| {
            let plain = numbers.plain(&row[row.width() - NUMBERS + index]);
            plain
                .map_err(|error| if error.help.is_some() { error } else { error.with_help(LAYOUT) })
        };
        let whole = |index: usize| {
            let text = field(index)?;
            let number = text.parse::<f64>().ok().filter(|it| *it >= 0.0 && it.fract() == 0.0);
            number.map(|number| number as usize).ok_or_else(|| {
                Error::new(format!("{} is not a whole number from 0", escape::quoted(&text)))
                    .with_help(LAYOUT)
            })
        };
        let (width, height) = (whole(0)?, whole(1)?);
        if (width, height) != (cols, rows) {
            return Err(Error::new(format!(
                "this scenario is for a map {width} wide and {height} high, but the map is {cols} wide and {rows} high"
            ))
            .with_help(format!("it names the map {}", escape::quoted(&row[1]))));
        }
        let cell = |end: &str, index: usize| {
            match (whole(index)?, whole(index + 1)?) {
            (x, y) if x < cols && y < rows => Ok(Cell::new(y, x)),
            (x, y) => Err(Error::new(format!(
                "the {end}, x {x} and y {y}, is outside the map, which is {cols} wide and {rows} high"
            ))
            .with_help("a scenario gives x (the column) before y (the row), each from 0")),
        }
        };
        let (start, goal) = (cell("start", 2)?, cell("goal", 4)?);
        let text = field(6)?;
        let length: f64 = text.parse().map_err(Error::new)?;
        let tolerance = (RELATIVE_TOLERANCE * length).max(last_place(&text) / 2.0);
        // Files say "no path" with a length that no path could have.
        let is_unreachable = !length.is_finite() || length < 0.0 || length == 0.0 && start != goal;
        push(&mut self.queries, (start, goal))?;
        Ok(push(&mut self.claims, Claim { length, line: row.line(), tolerance, is_unreachable })?)
    }

    /// Writes each query with the length that was found; it is blank where there is no path.
    pub fn write_lengths(&self, lengths: &[Option<f64>], sink: &mut dyn Write) -> Result<()> {
        let mut csv = CsvWriter::new(sink);
        csv.header(&["start_row", "start_col", "goal_row", "goal_col", "length"])?;
        for ((start, goal), length) in self.queries.iter().zip(lengths) {
            csv.integer(start.row)?.integer(start.col)?.integer(goal.row)?.integer(goal.col)?;
            match length {
                Some(length) => csv.real(*length)?.end_row()?,
                None => csv.number("")?.end_row()?,
            }
        }
        Ok(())
    }
}

/// The value of a 1 in the last printed place: 0.01 for `3.41`.
fn last_place(number: &str) -> f64 {
    let (digits, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    10f64.powf(exponent.parse().unwrap_or(0.0) - decimals as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Scenarios> {
        Scenarios::read(&Input::from_bytes("a.scen", text.into())?, 2, 5)
    }

    #[test]
    fn x_comes_before_y_whatever_the_separator() {
        for text in [
            "version 1\n0\tmy map.map\t5\t2\t0\t1\t4\t0\t5.41\n",
            "version 1.0\r\n\r\n0 my map.map 5 2 0 1 4 0 5.41\r\n",
            "0;m;5;2;0;1;4;0;5,41",
            "bucket,map,w,h,sx,sy,gx,gy,length\n0,m,5,2,0,1,4,0,5.41\n",
        ] {
            let scenarios = read(text).unwrap();
            assert_eq!(scenarios.queries, [(Cell::new(1, 0), Cell::new(0, 4))], "{text}");
            assert_eq!(scenarios.claims[0].length, 5.41);
        }
        assert!(read("version 1\n").unwrap().queries.is_empty());
    }

    #[test]
    fn a_length_is_held_to_its_printed_precision() {
        for (printed, found, holds) in [
            ("5.41", Some(5.41421), true),
            ("5.42", Some(5.41421), false),
            ("1000.00000000", Some(1000.009), true),
            ("1000.00000000", Some(1000.011), false),
            ("5.4e2", Some(544.0), true),
            ("5", None, false),
            ("-1", None, true),
            ("0", None, true),
            ("inf", Some(4.0), false),
        ] {
            let claim = read(&format!("0 m 5 2 0 0 4 0 {printed}")).unwrap().claims[0];
            assert_eq!(claim.holds(found), holds, "{printed} and {found:?}");
        }
    }

    #[test]
    fn a_bad_row_is_named() {
        for (row, cause) in [
            ("0 m 5 2 0 0 0 4 4", "x 0 and y 4, is outside"),
            ("0 m 2 5 0 0 1 1 4", "for a map 2 wide"),
            ("0 m 5 2 0 0 4 4", "8 fields"),
            ("0 m 5 2 -1 0 4 0 4", "\"-1\" is not a whole"),
            ("0 m 5 2 0 0 4 0 far", "\"far\" is not a number"),
        ] {
            let error = read(&format!("version 1\n{row}\n")).unwrap_err().to_string();
            assert!(error.starts_with("a.scen: line 2: ") && error.contains(cause), "{error}");
        }
    }
}
