//! Tables of rectangles, as text or as a NumPy array of four columns, and the table of free regions.

mod columns;
#[cfg(test)]
mod tests;

use crate::raster::{self, ReadOptions};
use crate::{CsvWriter, Input};
use columns::Columns;
use gridreach::{Control, Decimal, FreeRegions, Rectangle, Rectangles};
use gridreach_text::table::{Comments, Numbers, Row, Table, is_number};
use gridreach_text::{Error, Result};
use std::io::Write;

/// Lines between two reports of progress.
const ROWS_PER_STEP: usize = 1 << 14;

/// The user's say in how a table is read.
#[derive(Clone, Debug, Default)]
pub struct TableOptions {
    /// Whether there is a header row; by default its text tells.
    pub header: Option<bool>,
    /// The columns of `x1, y1, x2, y2`, each by name or by number from 1.
    pub columns: Option<[String; 4]>,
}

/// Reads the rectangles, and says what was assumed in reading them.
pub fn read(
    input: Input,
    options: &TableOptions,
    control: &Control,
) -> Result<(Rectangles, String)> {
    let name = input.name().to_owned();
    let parse = || match input.bytes() {
        [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => read_array(input, options, control),
        [b'P', b'K', 3, 4, ..] => {
            Err(Error::new("rectangles are not read from a workbook or an archive")
                .with_help("save the table as CSV"))
        }
        _ => read_text(&input.text()?, options, control),
    };
    parse().map_err(|error| error.in_file(name))
}

fn read_array(
    input: Input,
    options: &TableOptions,
    control: &Control,
) -> Result<(Rectangles, String)> {
    let raster = raster::read(input, &ReadOptions::default(), control)?;
    if raster.cols() != 4 || options.columns.is_some() {
        return Err(Error::new(
            "an array of rectangles has just the four columns x1, y1, x2, y2, in that order",
        ));
    }
    Ok((Rectangles::from_samples(raster.grid()?.samples())?, "a NumPy array".into()))
}

fn read_text(
    text: &str,
    options: &TableOptions,
    control: &Control,
) -> Result<(Rectangles, String)> {
    let open = |comments| {
        let mut table = Table::with_comments(text, comments);
        Columns::find(&mut table, options).map(|columns| (table, columns))
    };
    // Where the first column holds labels, `#1` and `#ff0000` are labels too.
    let labelled = open(Comments::MarkedAndSpaced).ok().filter(|(table, columns)| {
        let fits = |row: Row| columns.places.iter().all(|&at| at > 0 && is_number(&row[at]));
        table.peek().ok().flatten().is_some_and(fits)
    });
    let (mut table, columns) = labelled.map_or_else(|| open(Comments::Marked), Ok)?;
    let (numbers, mut row, mut rectangles) =
        (Numbers::of(&table), Row::default(), Rectangles::new());
    loop {
        if rectangles.len().is_multiple_of(ROWS_PER_STEP) {
            control.step("reading", text.len() - table.rest().len(), text.len())?;
        }
        let plain = columns.are_plain().then(|| plain_line(table.rest(), table.separator().byte()));
        if let Some((corners, len)) = plain.flatten() {
            rectangles.push(corners.into())?;
            table.pass(len, 1);
        } else if !table.read(&mut row)? {
            return Ok((rectangles, columns.note));
        } else if !columns.repeats_header(&row) && !row.is_total() {
            let pushed =
                rectangle(&row, &columns, numbers).and_then(|found| Ok(rectangles.push(found)?));
            pushed.map_err(|error| error.at_line(row.line()))?;
        }
    }
}

/// The usual line: four whole numbers of up to nine digits and nothing else. Also gives its length.
#[inline]
fn plain_line(text: &str, separator: u8) -> Option<([i64; 4], usize)> {
    let (mut corners, mut rest) = ([0; 4], text.as_bytes());
    for (index, corner) in corners.iter_mut().enumerate() {
        let unsigned = rest.strip_prefix(b"-").unwrap_or(rest);
        let (mut value, mut digits) = (0, 0);
        while let Some(digit @ b'0'..=b'9') = unsigned.get(digits).filter(|_| digits < 9) {
            (value, digits) = (10 * value + i64::from(digit - b'0'), digits + 1);
        }
        *corner = if unsigned.len() < rest.len() { -value } else { value };
        rest = match (index, &unsigned[digits..]) {
            _ if digits == 0 => return None,
            (0..3, [mark, after @ ..]) if *mark == separator => after,
            (3, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..]) => after,
            _ => return None,
        };
    }
    Some((corners, text.len() - rest.len()))
}

fn rectangle(row: &Row, columns: &Columns, numbers: Numbers) -> Result<Rectangle> {
    if row.fields().iter().skip(columns.width).any(|field| is_number(field)) {
        return Err(Error::new(format!(
            "this row has {} fields, but the table has {} columns",
            row.width(),
            columns.width
        )));
    }
    let number = |column: usize| -> Result<Decimal> {
        match &row[column] {
            "" => Err(Error::new(format!("column {} is empty", column + 1))
                .with_help(columns::WHAT_A_ROW_IS)),
            field => Ok(numbers.plain(field)?.parse()?),
        }
    };
    let [x1, y1, x2, y2] = columns.places;
    let (x1, y1, mut x2, mut y2) = (number(x1)?, number(y1)?, number(x2)?, number(y2)?);
    if columns.are_sizes {
        (x2, y2) = (x1.plus(x2)?, y1.plus(y2)?);
    }
    Ok(Rectangle { x1, y1, x2, y2 })
}

/// Writes `region,area,x1,y1,x2,y2`. The regions must have their boxes.
pub fn write_regions(free: &FreeRegions, sink: &mut dyn Write) -> Result<()> {
    let mut csv = CsvWriter::new(sink);
    csv.header(&["region", "area", "x1", "y1", "x2", "y2"])?;
    for (index, (area, bounds)) in free.areas().zip(free.boxes().into_iter().flatten()).enumerate()
    {
        csv.integer(index + 1)?;
        for number in [area].into_iter().chain(bounds.coordinates()) {
            match number.places() {
                0 => csv.integer(number.units())?,
                _ => csv.number(number)?,
            };
        }
        csv.end_row()?;
    }
    Ok(())
}
