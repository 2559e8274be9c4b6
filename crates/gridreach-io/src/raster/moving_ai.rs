//! Moving AI maps: `type`, `height` and `width`, the word `map`, then a character for each cell.

use super::errors::corrupt;
use super::model::{Cells, Raster};
use super::options::ReadOptions;
use gridreach::internal::with_capacity;
use gridreach_text::lines::lines;
use gridreach_text::{Result, escape};

const NAME: &str = "Moving AI map";

/// Whether a file that starts with these words is such a map.
pub fn is_opened_by(first: &str, second: &str) -> bool {
    first.eq_ignore_ascii_case("type") && second.eq_ignore_ascii_case("octile")
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Raster> {
    let lines = lines(text.trim_end_matches('\x1a')).map(|(number, line)| (number, line.trim()));
    let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with("```"));
    let (mut height, mut width) = (None, None);
    for (number, line) in lines.by_ref().take_while(|(_, line)| !line.eq_ignore_ascii_case("map")) {
        let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (value.trim().parse::<usize>(), key.to_ascii_lowercase().as_str()) {
            (_, "type") => {}
            (Ok(rows), "height") => height = Some(rows),
            (Ok(cols), "width") => width = Some(cols),
            _ => {
                let line = escape::quoted(line);
                let cause = format!("{line} is not `type T`, `height N`, `width N` or `map`");
                return Err(corrupt(NAME, cause).at_line(number));
            }
        }
    }
    let (rows, cols) = height
        .zip(width)
        .ok_or_else(|| corrupt(NAME, "its header lacks the height or the width"))?;

    let mut cells: Vec<u8> = with_capacity(options.cells(rows, cols)?.min(text.len()))?;
    let mut found = 0;
    for (number, line) in lines {
        found += 1;
        let cause = match line.len() {
            _ if found > rows => format!("the height is {rows}, but more rows follow"),
            _ if !line.is_ascii() => "a cell is not an ASCII character".into(),
            len if len != cols => format!("the width is {cols}, but this row has {len} cells"),
            _ => {
                cells.extend_from_slice(line.as_bytes());
                continue;
            }
        };
        return Err(corrupt(NAME, cause).at_line(number));
    }
    if found < rows {
        return Err(corrupt(NAME, format!("the height is {rows}, but {found} rows follow")));
    }
    Ok(Raster { cells: Cells::MapTerrain, ..Raster::new(cells.into(), rows, cols, NAME) })
}
