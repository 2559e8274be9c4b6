//! Tables of rectangles, as text or as a NumPy array of four columns, and the table of free regions.

mod columns;
#[cfg(test)]
mod tests;

use crate::csv_out::CsvWriter;
use crate::input::Input;
use crate::raster::{self, Format, ReadOptions};
use columns::{Columns, Corners};
use gridreach::{Control, Decimal, FreeRegions, Rectangle, Rectangles};
use gridreach_text::digits::Digits;
use gridreach_text::table::{Choices, Layout, Numbers, Row, Separator, Table, is_number};
use gridreach_text::{Error, Hint, Kind, Result};
use std::io::Write;

/// Lines between two reports of progress.
const ROWS_PER_STEP: usize = 1 << 14;

/// The rectangles of a file.
pub struct RectangleFile {
    /// The rectangles, in the file's order.
    pub rectangles: Rectangles,
    /// How the file was read, for the summary.
    pub description: String,
    /// What was left out or assumed where another reading was plausible.
    pub notes: Vec<Hint>,
}

/// Reads the rectangles. Any chosen columns are those of `x1, y1, x2, y2`.
pub fn read(input: Input, choices: &Choices, control: &Control) -> Result<RectangleFile> {
    let name = input.name().to_owned();
    let parse = || match Format::by_signature(input.bytes()) {
        Some(Format::Npy) => read_array(input, choices, control),
        Some(Format::Xlsx) => {
            Err(Error::new("rectangles are not read from a workbook or an archive")
                .of_kind(Kind::Unsupported)
                .with_help("save the table as CSV"))
        }
        _ => read_text(&input, choices, control),
    };
    parse().map_err(|error| error.in_file(name))
}

fn read_array(input: Input, choices: &Choices, control: &Control) -> Result<RectangleFile> {
    let raster = raster::read(input, &ReadOptions::default(), control)?;
    if raster.cols() != 4 || !choices.columns.is_empty() {
        return Err(Error::new(
            "an array of rectangles has just the four columns x1, y1, x2, y2, in that order",
        ));
    }
    let rectangles = Rectangles::from_samples(raster.grid()?.samples())?;
    Ok(RectangleFile { rectangles, description: "a NumPy array".into(), notes: raster.notes })
}

fn read_text(input: &Input, choices: &Choices, control: &Control) -> Result<RectangleFile> {
    let (text, encoding_note) = input.noted_text()?;
    let layout = Layout::find(Table::new(&text), &Corners, choices)?;
    let (heading, mut body) = (&layout.heading, layout.body.clone());
    if heading.may_have_header && body.separator() != Separator::Spaces {
        let help = Hint::default().switch("no-header").text(" takes it as a rectangle, and ");
        return Err(heading.sample[0]
            .error("0,1,2,3 may be a rectangle, or the header that pandas gives to columns without names")
            .of_kind(Kind::Ambiguous)
            .with_help(help.switch("header").text(" leaves it out")));
    }
    let columns = Columns::of(heading, !choices.columns.is_empty())?;
    let (numbers, mut row, mut rectangles) =
        (Numbers::of(&body), Row::default(), Rectangles::new());
    while !body.rest().is_empty() {
        control.step("reading", text.len() - body.rest().len(), text.len())?;
        let full = rectangles.len() + ROWS_PER_STEP;
        while rectangles.len() < full {
            if columns.places == [0, 1, 2, 3] && !columns.are_sizes {
                read_plain(&mut body, &mut rectangles, full)?;
            }
            if !body.read(&mut row)? {
                break;
            }
            if !layout.is_aside(&row) {
                let pushed =
                    rectangle(&row, &columns, numbers).and_then(|it| Ok(rectangles.push(it)?));
                pushed.map_err(|error| error.at_line(row.line()))?;
            }
        }
    }
    let heading = layout.finish();
    let (description, mut notes) = (columns.description(&heading), heading.notes());
    notes.extend([encoding_note, columns.note, numbers.note()].into_iter().flatten());
    Ok(RectangleFile { rectangles, description, notes })
}

/// Reads lines of four whole numbers of up to nine digits and nothing else, until the list is `full`.
fn read_plain(table: &mut Table, rectangles: &mut Rectangles, full: usize) -> Result<()> {
    let (mut digits, mark) = (Digits::new(table.rest()), table.separator().byte());
    let (mut read, before) = (0, rectangles.len());
    'rows: while rectangles.len() < full {
        let mut corners = [0; 4];
        for (index, corner) in corners.iter_mut().enumerate() {
            let (run, is_negative) = digits.signed_run();
            let is_ended = if index < 3 { run.stop == mark } else { digits.ends_line(run.stop) };
            if !is_ended || !(1..=9).contains(&run.len) {
                break 'rows;
            }
            *corner = if is_negative { -(run.value as i64) } else { run.value as i64 };
        }
        rectangles.push(corners.into())?;
        read = digits.position();
    }
    table.pass(read, rectangles.len() - before);
    Ok(())
}

/// The number that was meant by `text`. A float that is printed in full, as NumPy prints 0.1 as
/// `1.000000000000000056e-01`, has noise after its fifteenth digit.
fn decimal(text: &str) -> Result<Decimal> {
    const MAX_PLACES: u32 = 9;
    const FULL_DIGITS: usize = 17;
    let exact = text.parse::<Decimal>();
    let is_noisy =
        text.len() >= FULL_DIGITS && !exact.as_ref().is_ok_and(|it| it.places() <= MAX_PLACES);
    match is_noisy.then(|| text.parse::<f64>()) {
        Some(Ok(float)) => Ok(format!("{float:.14e}").parse()?),
        _ => Ok(exact?),
    }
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
            field => decimal(&numbers.plain(field)?),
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
