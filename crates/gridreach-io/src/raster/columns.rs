//! A table with a row for each region, which becomes a CSV file or a Python dict.

use super::model::{Cells, Raster};
use super::placement::Placement;
use super::tables::step;
use crate::CsvWriter;
use gridreach::internal::collect;
use gridreach::{Control, Measures, RegionStats, Samples, Spacing, Value};
use gridreach_text::Result;
use std::io::Write;

/// One entry for each region.
pub enum Column {
    /// Numbers of any type.
    Numbers(Samples<'static>),
    /// Written as 1 and 0.
    Flags(Vec<bool>),
    /// Numbers that stand for text, and the text of each.
    Coded(Samples<'static>, fn(u64) -> String),
}

/// Named columns of one length.
pub struct Columns {
    len: usize,
    columns: Vec<(&'static str, Column)>,
}

impl Columns {
    /// The `label` of each region, by default counted from 1, and its statistics. A place adds the
    /// centroid's coordinates and, when projected, `map_area`. A spacing adds `size`, unless it comes
    /// from the same map and would only repeat that.
    pub fn of_regions(
        stats: RegionStats,
        ids: Option<Samples<'static>>,
        spacing: Option<Spacing>,
        place: Option<&Placement>,
    ) -> Result<Self> {
        let len = stats.len();
        let mut physical = Vec::new();
        if let Some(locator) = place.and_then(Placement::locator) {
            let plane = |index: usize| stats.centroid_plane().map_or(0.0, |planes| planes[index]);
            let centroid = |i| [plane(i), stats.centroid_row()[i], stats.centroid_col()[i]];
            for (axis, &name) in locator.names().iter().enumerate() {
                let along = |index| locator.locate(centroid(index)).nth(axis).unwrap_or(f64::NAN);
                physical.push((name, collect((0..len).map(along))?));
            }
        }
        let cell_area = place.and_then(|place| place.georeference.as_ref()?.cell_area());
        let cell_area = cell_area.filter(|_| stats.front().is_none());
        if let Some(cell) = cell_area {
            physical.push((
                "map_area",
                collect((0..len).map(|index| cell * stats.area()[index] as f64))?,
            ));
        }
        let is_repeated = cell_area.is_some() && place.is_some_and(|it| it.cell_size.is_none());
        if let Some(spacing) = spacing.filter(|_| !is_repeated) {
            physical.push(("size", stats.size(spacing)?));
        }

        let mut table = Self { len, columns: Vec::new() };
        match ids {
            Some(ids) => table.push("label", ids),
            None => table.push("label", collect((0..len).map(|index| index as i64 + 1))?),
        }
        stats.into_columns().into_iter().for_each(|(name, numbers)| table.push(name, numbers));
        physical.into_iter().for_each(|(name, numbers)| table.push(name, numbers));
        Ok(table)
    }

    /// As [`of_regions`](Self::of_regions), then the columns that only measures have. Ids are signed
    /// unless one is too large.
    pub fn of_measures(
        measures: Measures,
        spacing: Option<Spacing>,
        place: Option<&Placement>,
    ) -> Result<Self> {
        let (ids, stats, perimeter, touches_border, values) = measures.into_columns();
        let signed = bytemuck::cast_vec::<u64, i64>;
        let ids = if ids.last().is_some_and(|&id| id > i64::MAX as u64) {
            ids.into()
        } else {
            signed(ids).into()
        };
        let mut table = Self::of_regions(stats, Some(ids), spacing, place)?;
        table.push("perimeter", signed(perimeter));
        table.push_column("touches_border", Column::Flags(touches_border));
        for (name, column) in ["min", "max", "mean", "std", "sum"].into_iter().zip(values) {
            table.push(name, column);
        }
        Ok(table)
    }

    /// Adds a column of numbers at the end.
    pub fn push(&mut self, name: &'static str, numbers: impl Into<Samples<'static>>) {
        self.push_column(name, Column::Numbers(numbers.into()));
    }

    /// Adds a column of any kind at the end.
    pub fn push_column(&mut self, name: &'static str, column: Column) {
        self.columns.push((name, column));
    }

    /// The columns in order.
    pub fn into_named(self) -> Vec<(&'static str, Column)> {
        self.columns
    }

    /// Writes a header, and a row for each region.
    pub fn write_csv(&self, sink: &mut dyn Write, control: &Control) -> Result<()> {
        let mut csv = CsvWriter::new(sink);
        csv.header(&self.columns.iter().map(|(name, _)| *name).collect::<Vec<_>>())?;
        for index in 0..self.len {
            for (name, column) in &self.columns {
                match column {
                    // A whole coordinate has no decimals, as in a world file.
                    Column::Numbers(Samples::F64(at)) if matches!(*name, "x" | "y" | "z") => {
                        csv.number(at[index])
                    }
                    Column::Numbers(Samples::I64(numbers)) => csv.integer(numbers[index]),
                    Column::Numbers(Samples::F32(numbers)) => csv.number(numbers[index]),
                    Column::Numbers(numbers) => match numbers.get(index) {
                        Some(Value::Int(number)) => csv.integer(number),
                        number => csv.real(number.map_or(f64::NAN, Value::to_f64)),
                    },
                    Column::Flags(flags) => csv.integer(u8::from(flags[index])),
                    Column::Coded(codes, text) => match codes.get(index) {
                        Some(Value::Int(code)) => csv.text(&text(code as u64)),
                        _ => csv.text(""),
                    },
                }?;
            }
            csv.end_row()?;
            step(control, index, self.len)?;
        }
        Ok(())
    }
}

impl Raster {
    /// Some of [`classes`](Self::classes) as their author knows them: numbers, characters, or
    /// colours as `#rrggbb`. Colours that are not of 8 or 16 bits have only a number.
    pub fn class_column(&self, classes: Samples<'static>) -> Column {
        let text: fn(u64) -> String = match (self.cells, self.has_colours(), self.store.samples()) {
            (Cells::Numbers, true, Samples::U8(_)) => |colour| hexadecimal(colour, 8),
            (Cells::Numbers, true, Samples::U16(_)) => |colour| hexadecimal(colour, 16),
            (Cells::Numbers, ..) => return Column::Numbers(classes),
            _ => |code| char::from_u32(code as u32).into_iter().collect(),
        };
        Column::Coded(classes, text)
    }
}

/// A colour whose red is in the lowest `bits`.
fn hexadecimal(colour: u64, bits: usize) -> String {
    let [red, green, blue] = [0, 1, 2].map(|band| colour >> (band * bits) & ((1 << bits) - 1));
    format!("#{red:00$x}{green:00$x}{blue:00$x}", bits / 4)
}
