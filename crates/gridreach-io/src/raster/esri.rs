//! ESRI ASCII grids: lines of `keyword value`, then the cells from the top row down. Line breaks
//! among the cells mean nothing.

use super::errors::corrupt;
use super::georeference::Georeference;
use super::model::Raster;
use super::options::ReadOptions;
use super::text::read_rows;
use gridreach::{Control, Value};
use gridreach_text::table::{Numbers, Row, Separator, Table, is_cell, word_value};
use gridreach_text::{Error, Result, escape};

const KEYWORDS: [&str; 11] = [
    "ncols",
    "nrows",
    "xllcorner",
    "yllcorner",
    "xllcenter",
    "yllcenter",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
    "nodata",
];

/// The format's nodata value, where the header names none.
const USUAL_NODATA: i16 = -9999;

/// Whether `word`, the first of a file, opens such a grid.
pub fn is_keyword(word: &str) -> bool {
    KEYWORDS[..7].iter().any(|keyword| word.eq_ignore_ascii_case(keyword))
}

pub fn read(text: &str, options: &ReadOptions, control: &Control) -> Result<Raster> {
    // GRASS writes a star for a missing cell.
    let unstarred = text.contains('*').then(|| text.replace('*', "nan"));
    let mut table = Table::new(unstarred.as_deref().unwrap_or(text));
    table.set_separator(Separator::Spaces);
    let header = Header::take(&mut table)?;
    let (rows, cols) = (header.length("nrows")?, header.length("ncols")?);
    let cells = options.cells(rows, cols)?;
    let values = read_rows(&table, Numbers::of(&table), None, control)?.values;
    if values.len() != cells {
        let found = values.len();
        let cause =
            format!("the header promises {rows} rows of {cols} cells, but {found} cells follow");
        return Err(corrupt("ESRI ASCII grid", cause));
    }
    let nodata = header.get("nodata_value").or(header.get("nodata"));
    let has_usual_nodata =
        nodata.is_none() && (0..cells).any(|at| values.get(at) == f64::from(USUAL_NODATA));
    let mut raster = Raster::new(values.into_store(), rows, cols, "ESRI ASCII");
    if let Some(nodata) = nodata.or(has_usual_nodata.then_some(USUAL_NODATA.into())) {
        raster.declare_nodata(nodata);
        // In a float32 grid, the cells may be printed with more digits than the header's nodata
        // value.
        if let Value::Float(nodata) = nodata {
            raster.add_nodata((nodata as f32).into());
        }
    }
    raster.georeference = header.place(rows);
    Ok(raster)
}

struct Header([Option<Value>; KEYWORDS.len()]);

impl Header {
    fn take(table: &mut Table) -> Result<Self> {
        let (numbers, mut values) = (Numbers::of(table), [None; KEYWORDS.len()]);
        while let Some(row) = table.peek()?.filter(|row| !is_cell(&row[0])) {
            let slot = KEYWORDS.iter().position(|keyword| row[0].eq_ignore_ascii_case(keyword));
            let slot = slot.ok_or_else(|| {
                row.error(format!(
                    "{} is no keyword of an ESRI ASCII grid",
                    escape::quoted(&row[0])
                ))
            })?;
            values[slot] = Some(value(&row, numbers).map_err(|error| error.at_line(row.line()))?);
            table.next();
        }
        Ok(Self(values))
    }

    fn get(&self, keyword: &str) -> Option<Value> {
        self.0[KEYWORDS.iter().position(|known| *known == keyword)?]
    }

    fn length(&self, keyword: &str) -> Result<usize> {
        let length =
            self.get(keyword).map(Value::to_f64).filter(|it| *it >= 0.0 && it.fract() == 0.0);
        let absent = || corrupt("ESRI ASCII grid", format!("its header gives no whole {keyword}"));
        Ok(length.ok_or_else(absent)? as usize)
    }

    fn place(&self, rows: usize) -> Option<Georeference> {
        let real = |keyword| self.get(keyword).map(Value::to_f64);
        let (width, height) = (real("dx").or(real("cellsize"))?, real("dy").or(real("cellsize"))?);
        let left = real("xllcorner").or(real("xllcenter").map(|x| x - width / 2.0))?;
        let bottom = real("yllcorner").or(real("yllcenter").map(|y| y - height / 2.0))?;
        Some(Georeference::new([[width, 0.0, left], [0.0, -height, bottom + rows as f64 * height]]))
    }
}

fn value(row: &Row, numbers: Numbers) -> Result<Value> {
    if row.width() != 2 {
        return Err(Error::new(format!("{} takes one number", &row[0])));
    }
    word_value(&row[1]).map_or_else(|| Ok(numbers.plain(&row[1])?.parse()?), |it| Ok(it.into()))
}
