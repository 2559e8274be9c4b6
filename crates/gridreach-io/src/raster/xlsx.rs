//! Excel workbooks. A sheet becomes tab-separated text, a line for each row, so that titles, headers
//! and blanks mean just what they mean in a CSV.

use super::pixels::Bands;
use super::{Raster, ReadOptions, corrupt, text};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use gridreach::Control;
use gridreach::internal::{push, reserve};
use gridreach_text::{Error, Result, escape};
use std::fmt::{Display, Write};
use std::io::{Cursor, Read};

/// The most XML of each kind, in MiB, by a word in the part's name. The library holds all but the
/// cells in memory, at many times that size, and has no limit of its own.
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
    let options = ReadOptions { band: None, ..options.clone() };
    let mut raster = text::read(&sheet.into_text(&options)?, None, true, &options, control)
        .map_err(|error| Error { cause: format!("in sheet {name}, {}", error.cause), ..error })?;
    raster.description[0] = format!("xlsx, sheet {name} ({} of {})", index + 1, sheets.len());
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
                .with_help("save the sheet as CSV")
            })?;
        }
    }
    if is_workbook {
        return Ok(());
    }
    Err(Error::new("this is a zip archive, but no xlsx workbook")
        .with_help("unpack it (a .npz holds .npy files), or save the sheet as .xlsx or CSV"))
}

/// The cells that hold anything: the row, the column and the place in `text` of each.
struct Sheet {
    cells: Vec<(u32, u32, u32, u32)>,
    text: String,
    words: usize,
}

impl Sheet {
    fn read(workbook: &mut Workbook, name: &str, control: &Control) -> Result<Self> {
        /// No cell of a grid is longer, and a title can do without its end.
        const MAX_CHARS: usize = 40;
        let mut reader = workbook.worksheet_cells_reader(name).map_err(bad)?;
        let mut sheet = Self { cells: Vec::new(), text: String::new(), words: 0 };
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(bad)? {
            let start = sheet.text.len();
            sheet.text.try_reserve(4 * MAX_CHARS).map_err(Error::new)?;
            let mut add_text = |text: &str| {
                let plain = |c: char| if c.is_control() || c == '"' { ' ' } else { c };
                sheet.text.extend(text.trim().chars().take(MAX_CHARS).map(plain));
                let text = &sheet.text[start..];
                sheet.words += usize::from(
                    text.chars().count() > 1 && !gridreach_text::table::is_number(text),
                );
            };
            match &cell.value {
                DataRef::Empty if cell.formula.is_some() => {
                    return Err(Error::new(format!(
                        "in sheet {}, a formula has no saved value",
                        escape::quoted(name)
                    ))
                    .at_line(cell.pos.0 as usize + 1)
                    .with_help("open the workbook in a spreadsheet program, and save it again"));
                }
                DataRef::Empty => {}
                DataRef::String(text) => add_text(text),
                DataRef::SharedString(text) => add_text(text),
                DataRef::Error(error) => add_text(&error.to_string()),
                DataRef::Bool(truth) => add_text(if *truth { "1" } else { "0" }),
                DataRef::Int(number) => _ = write!(sheet.text, "{number}"),
                DataRef::Float(number) => {
                    _ = write!(sheet.text, "{}", gridreach::Value::from(*number))
                }
                _ => add_text("a date"),
            }
            let end =
                u32::try_from(sheet.text.len()).map_err(|_| bad("a sheet has too much text"))?;
            if end as usize > start {
                let (row, col) = cell.pos;
                push(&mut sheet.cells, (row, col, start as u32, end))?;
            }
            control.check()?;
        }
        sheet.cells.sort_unstable();
        Ok(sheet)
    }

    fn is_grid(&self) -> bool {
        2 * self.words < self.cells.len()
    }

    fn into_text(self, options: &ReadOptions) -> Result<String> {
        let span = |axis: fn(&(u32, u32, u32, u32)) -> u32| {
            let places = || self.cells.iter().map(|cell| axis(cell) as usize);
            places().min().unwrap_or(0)..places().max().map_or(0, |last| last + 1)
        };
        let (rows, cols) = (span(|cell| cell.0), span(|cell| cell.1));
        let mut text: Vec<u8> = Vec::new();
        reserve(&mut text, rows.start + options.cells(rows.len(), cols.len())? + self.text.len())?;
        // Blank lines above the cells keep the numbers of the rows right in messages.
        text.resize(rows.start, b'\n');
        let mut cells = self.cells.iter().peekable();
        for row in rows {
            for col in cols.clone() {
                let is_here =
                    |cell: &&(u32, u32, _, _)| (cell.0 as usize, cell.1 as usize) == (row, col);
                if let Some(&(.., start, end)) =
                    std::iter::from_fn(|| cells.next_if(is_here)).last()
                {
                    text.extend_from_slice(&self.text.as_bytes()[start as usize..end as usize]);
                }
                text.push(if col + 1 == cols.end { b'\n' } else { b'\t' });
            }
        }
        String::from_utf8(text).map_err(bad)
    }
}
