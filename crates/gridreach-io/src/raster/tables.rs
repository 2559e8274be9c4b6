//! What is measured on a grid, as CSV.

use super::Georeference;
use crate::Result;
use gridreach::RegionStats;
use std::io::Write;

/// A line of numbers. There can be millions of lines, and `write!` would take most of the time.
#[derive(Default)]
struct Line(Vec<u8>);

impl Line {
    fn field(&mut self, text: &str) {
        self.0.extend_from_slice(text.as_bytes());
        self.0.push(b',');
    }

    fn whole(&mut self, number: impl itoa::Integer) {
        self.field(itoa::Buffer::new().format(number));
    }

    fn real(&mut self, number: f64) {
        self.field(ryu::Buffer::new().format(number));
    }

    fn end(&mut self, sink: &mut dyn Write) -> Result<()> {
        self.0.pop();
        self.0.push(b'\n');
        sink.write_all(&self.0)?;
        self.0.clear();
        Ok(())
    }
}

/// A row for each region. A place adds the centroid's `x,y` and, when projected, `map_area`.
pub fn write_stats(
    stats: &RegionStats,
    place: Option<&Georeference>,
    sink: &mut dyn Write,
) -> Result<()> {
    let (locate, cell_area) =
        (place.and_then(Georeference::locator), place.and_then(Georeference::cell_area));
    let mut line = Line::default();
    line.field("label,area,top,left,bottom,right,centroid_row,centroid_col");
    locate.iter().for_each(|_| line.field("x,y"));
    cell_area.iter().for_each(|_| line.field("map_area"));
    line.end(sink)?;
    for index in 0..stats.len() {
        line.whole(index + 1);
        for column in [stats.area(), stats.top(), stats.left(), stats.bottom(), stats.right()] {
            line.whole(column[index]);
        }
        let (row, col) = (stats.centroid_row()[index], stats.centroid_col()[index]);
        let position = locate.iter().flat_map(|locate| locate(row, col));
        let map_area = cell_area.map(|cell| cell * stats.area()[index] as f64);
        [row, col].into_iter().chain(position).chain(map_area).for_each(|number| line.real(number));
        line.end(sink)?;
    }
    Ok(())
}
