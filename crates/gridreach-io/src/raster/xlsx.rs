//! Excel workbooks. Numbers stay numbers, and the table model finds the titles, the header and the
//! index round them. A sheet of text, such as a maze, is read as that text would be.

use super::bands::Bands;
use super::errors::corrupt;
use super::model::Raster;
use super::options::ReadOptions;
use super::text::{self, Values};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use gridreach::Control;
use gridreach::internal::{push, reserve};
use gridreach_text::table::{Numbers, Row, Separator, is_number};
use gridreach_text::{Error, Hint, Kind, Result, escape};
use std::borrow::Cow;
use std::fmt::Display;
use std::io::{Cursor, Read};
use std::ops::Range;

/// The rows that are examined to find a sheet's titles and header.
const SAMPLE_ROWS: usize = 50;

/// Limits on the unpacked XML, as a word in the part's name, a description and a size in MiB. The
/// library has no limit of its own, and holds everything but the cells in memory at many times this
/// size.
const MAX_MEBIBYTES: [(&str, &str, u64); 3] = [
    ("worksheets/", "sheets", 192),
    ("sharedstrings", "strings", 32),
    ("", "styles and settings", 4),
];

type Workbook<'f> = Xlsx<Cursor<&'f [u8]>>;

pub fn read(file: &[u8], options: &ReadOptions, control: &Control) -> Result<Raster> {
    check_unpacked_size(file)?;
    let mut workbook: Workbook = Xlsx::new(Cursor::new(file)).map_err(bad)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    let candidates = match options.band {
        Some(_) => {
            let chosen = Bands::plain(sheets.len()).choose(options.band)?.unwrap_or(0);
            chosen..chosen + 1
        }
        None => 0..sheets.len(),
    };
    // Sheets of notes often come before the data.
    let mut chosen = None;
    for index in candidates {
        let sheet = Sheet::read(&mut workbook, &sheets[index].name, control)?;
        let is_grid = sheet.is_grid();
        if is_grid || chosen.is_none() && !sheet.cells.is_empty() {
            chosen = Some((index, sheet));
        }
        if is_grid {
            break;
        }
    }
    let (index, sheet) =
        chosen.ok_or_else(|| Error::new("the grid is empty: no sheet has cells"))?;
    let name = escape::quoted(&sheets[index].name);
    let mut raster = sheet
        .into_raster(options, control)
        .map_err(|error| Error { cause: format!("in sheet {name}, {}", error.cause), ..error })?;
    raster.description[0] = format!("xlsx, sheet {name} ({} of {})", index + 1, sheets.len());
    if sheets.len() > 1 && options.band.is_none() {
        let fact = format!("of {} sheets, only {name} was read; ", sheets.len());
        raster.notes.push(Hint::from(fact).option("band").text(" picks another"));
    }
    Ok(raster)
}

fn bad(cause: impl Display) -> Error {
    corrupt("xlsx", cause)
}

fn check_unpacked_size(file: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).map_err(bad)?;
    let mut room = MAX_MEBIBYTES.map(|(.., limit)| limit << 20);
    let mut is_workbook = false;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(bad)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_ascii_lowercase();
        is_workbook |= name.contains("workbook") && name.ends_with(".xml");
        if ["media/", "drawings/", "pivotcache/", "calcchain"]
            .iter()
            .any(|unread| name.contains(unread))
        {
            continue;
        }
        let kind = MAX_MEBIBYTES.iter().position(|(word, ..)| name.contains(word)).unwrap_or(2);
        if !name.ends_with(".npy") {
            let size =
                std::io::copy(&mut part.take(room[kind] + 1), &mut std::io::sink()).map_err(bad)?;
            room[kind] = room[kind].checked_sub(size).ok_or_else(|| {
                let (_, what, limit) = MAX_MEBIBYTES[kind];
                Error::new(format!(
                    "this workbook's {what} pass the limit of {limit} MiB, unpacked"
                ))
                .of_kind(Kind::Limit)
                .with_help("save the sheet as CSV")
            })?;
        }
    }
    if is_workbook {
        return Ok(());
    }
    Err(Error::new("this is a zip archive, but no xlsx workbook")
        .of_kind(Kind::Unsupported)
        .with_help("unpack it (a .npz holds .npy files), or save the sheet as .xlsx or CSV"))
}

enum Content {
    Number(f64),
    Text(Box<str>),
}

struct Cell {
    row: u32,
    col: u32,
    content: Content,
}

/// The cells that hold anything, row by row.
struct Sheet {
    cells: Vec<Cell>,
}

impl Sheet {
    fn read(workbook: &mut Workbook, name: &str, control: &Control) -> Result<Self> {
        /// Text is cut to this length. No cell of a grid is longer, and a title loses nothing that
        /// matters.
        const MAX_CHARS: usize = 40;
        let text = |text: &str| {
            let plain = |c: char| if c.is_control() || c == '"' { ' ' } else { c };
            Content::Text(text.trim().chars().take(MAX_CHARS).map(plain).collect())
        };
        let mut reader = workbook.worksheet_cells_reader(name).map_err(bad)?;
        let mut cells = Vec::new();
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(bad)? {
            let (row, col) = cell.pos;
            let content = match &cell.value {
                DataRef::Empty if cell.formula.is_some() => {
                    let name = escape::quoted(name);
                    return Err(Error::new(format!(
                        "in sheet {name}, a formula has no saved value"
                    ))
                    .at_line(row as usize + 1)
                    .with_help("open the workbook in a spreadsheet program, and save it again"));
                }
                DataRef::Empty => continue,
                DataRef::String(words) => text(words),
                DataRef::SharedString(words) => text(words),
                DataRef::Error(error) => text(&error.to_string()),
                DataRef::Bool(truth) => Content::Number(f64::from(*truth)),
                DataRef::Int(number) => Content::Number(*number as f64),
                DataRef::Float(number) => Content::Number(*number),
                _ => text("a date"),
            };
            if !matches!(&content, Content::Text(text) if text.is_empty()) {
                push(&mut cells, Cell { row, col, content })?;
            }
            control.check()?;
        }
        cells.sort_unstable_by_key(|cell| (cell.row, cell.col));
        cells.dedup_by_key(|cell| (cell.row, cell.col));
        Ok(Self { cells })
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().filter_map(|cell| match &cell.content {
            Content::Text(text) => Some(&**text),
            Content::Number(_) => None,
        })
    }

    fn is_grid(&self) -> bool {
        let is_word = |text: &&str| text.chars().nth(1).is_some() && !is_number(text);
        2 * self.texts().filter(is_word).count() < self.cells.len()
    }

    fn into_raster(self, options: &ReadOptions, control: &Control) -> Result<Raster> {
        let (rows, cols) = bounds(self.cells.iter());
        options.cells(rows.len(), cols.len())?;
        let lines = || self.cells.chunk_by(|a, b| a.row == b.row);
        let fields = |line| spread(line, cols.clone()).map(shown).collect::<Vec<_>>();
        let symbols = self.texts().filter(|text| text.chars().nth(1).is_none()).count();
        if symbols >= self.cells.len() - self.texts().count() {
            let (mut text, mut next) = (Vec::new(), 0);
            for line in lines() {
                // Blank lines above the cells keep the numbers of the rows right in messages.
                let blank = "\t".repeat(if next == 0 { 0 } else { cols.len() - 1 }) + "\n";
                let part =
                    blank.repeat((line[0].row - next) as usize) + &fields(line).join("\t") + "\n";
                reserve(&mut text, part.len())?;
                text.extend(part.bytes());
                next = line[0].row + 1;
            }
            return text::read_text(
                str::from_utf8(&text).map_err(bad)?,
                None,
                true,
                options,
                control,
            );
        }

        let row = |line| Row::new(line_of(line), "", fields(line));
        let sample: Vec<_> = lines().take(SAMPLE_ROWS).map(row).collect();
        let heading = text::find_heading(&sample, options)?;
        let total =
            lines().next_back().map(row).filter(|last| heading.has_index && last.is_total());
        let body: Vec<_> = lines()
            .skip(heading.rows)
            .take_while(|&it| Some(line_of(it)) != total.as_ref().map(Row::line))
            .collect();
        let first = cols.start + u32::from(heading.has_index);
        let (rows, _) = bounds(body.iter().copied().flatten());
        let (_, filled) = bounds(body.iter().copied().flatten().filter(|cell| cell.col >= first));
        let named =
            (first..cols.end).filter(|col| !heading.name((col - cols.start) as usize).is_empty());
        let cols = named.fold(filled, |cols, col| cols.start.min(col)..cols.end.max(col + 1));

        let has_blank_rows = body.len() < rows.len();
        let (mut values, mut body) = (Values::default(), body.into_iter().peekable());
        for row in rows {
            let line = body.next_if(|line| line[0].row == row).unwrap_or_default();
            for content in spread(line, cols.clone()) {
                match content {
                    Some(Content::Number(number)) => values.push(*number),
                    Some(Content::Text(text)) => values.push_field(text, Numbers::default()),
                    None => values.push(f64::NAN),
                }
                .map_err(|error| error.at_line(row as usize + 1))?;
            }
        }
        let mut raster = text::into_raster(values, cols.len(), heading, Separator::Tab, options)?;
        raster.notes.extend(has_blank_rows.then(|| text::BLANK_ROWS.into()));
        raster
            .notes
            .extend(total.map(|row| format!("row {}, a total, was left out", row.line()).into()));
        Ok(raster)
    }
}

fn line_of(cells: &[Cell]) -> usize {
    cells[0].row as usize + 1
}

/// The rows and the columns that `cells` span.
fn bounds<'c>(cells: impl Iterator<Item = &'c Cell>) -> (Range<u32>, Range<u32>) {
    let grown = |span: Range<u32>, at: u32| span.start.min(at)..span.end.max(at.saturating_add(1));
    let nothing = Range { start: u32::MAX, end: 0 };
    cells.fold((nothing.clone(), nothing), |(rows, cols), cell| {
        (grown(rows, cell.row), grown(cols, cell.col))
    })
}

/// What one row of cells holds in each of `cols`.
fn spread(line: &[Cell], cols: Range<u32>) -> impl Iterator<Item = Option<&Content>> {
    let mut cells = line[line.partition_point(|cell| cell.col < cols.start)..].iter().peekable();
    cols.map(move |col| cells.next_if(|cell| cell.col == col).map(|cell| &cell.content))
}

fn shown(content: Option<&Content>) -> Cow<'_, str> {
    match content {
        Some(Content::Number(number)) => number.to_string().into(),
        Some(Content::Text(text)) => Cow::Borrowed(text),
        None => "".into(),
    }
}
