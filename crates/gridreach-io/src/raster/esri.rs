//! ESRI ASCII grids: lines of `keyword value`, then the cells from the top row down. Line breaks
//! among the cells mean nothing.

use super::text::read_rows;
use super::{Georeference, Raster, ReadOptions, corrupt};
use crate::Input;
use gridreach::{Control, Value};
use gridreach_text::table::{Numbers, Row, Separator, Table, is_number};
use gridreach_text::{Error, Result, escape};
use std::path::Path;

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

/// Whether `word`, the first of a file, opens such a grid.
pub fn is_keyword(word: &str) -> bool {
    KEYWORDS[..7].iter().any(|keyword| word.eq_ignore_ascii_case(keyword))
}

/// `name` is the file's; a `.prj` beside it gives the coordinate system.
pub fn read(text: &str, name: &str, options: &ReadOptions, control: &Control) -> Result<Raster> {
    let mut table = Table::new(text);
    table.set_separator(Separator::Spaces);
    let header = Header::take(&mut table)?;
    let (rows, cols) = (header.length("nrows")?, header.length("ncols")?);
    let cells = options.cells(rows, cols)?;
    let values = read_rows(&table, None, control)?.values;
    if values.len() != cells {
        let found = values.len();
        let cause =
            format!("the header promises {rows} rows of {cols} cells, but {found} cells follow");
        return Err(corrupt("ESRI ASCII grid", cause));
    }
    let mut raster = Raster::new(values.into_store(), rows, cols, "ESRI ASCII");
    if let Some(nodata) = header.get("nodata_value").or(header.get("nodata")) {
        raster.declare_nodata(nodata);
        // A float32 grid's cells may be printed in full, and its header short.
        if let Value::Float(nodata) = nodata {
            raster.add_nodata((nodata as f32).into());
        }
    }
    raster.georeference = header.place(rows).map(|place| match coordinate_system(name) {
        Some(system) => place.with_well_known_text(&system),
        None => place,
    });
    Ok(raster)
}

fn coordinate_system(name: &str) -> Option<String> {
    let grid = Path::new(name.strip_suffix(".gz").unwrap_or(name));
    grid.extension()?;
    let beside = ["prj", "PRJ"].map(|extension| grid.with_extension(extension));
    let input = Input::open(beside.iter().find(|path| path.is_file())?).ok()?;
    Some(input.text().ok()?.into_owned()).filter(|text| text.contains('['))
}

struct Header([Option<Value>; KEYWORDS.len()]);

impl Header {
    fn take(table: &mut Table) -> Result<Self> {
        let (numbers, mut values) = (Numbers::of(table), [None; KEYWORDS.len()]);
        while let Some(row) = table.peek()?.filter(|row| !is_number(&row[0])) {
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
    Ok(numbers.plain(&row[1])?.parse()?)
}
