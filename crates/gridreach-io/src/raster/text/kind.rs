//! Tells from its first rows what the cells of a text grid are. A slip in a grid of numbers must stay
//! an error, so a few stray characters never turn it into a grid of characters.

use super::{TextCells, characters, fits, lines, sizes, values};
use gridreach_text::Result;
use gridreach_text::table::{Comments, Row, Separator, Table, is_number};

/// Enough rows to outvote any heading.
const SAMPLE_ROWS: usize = 70;

/// Further rows are not sampled once this much text has been.
const SAMPLE_BYTES: usize = 1 << 18;

/// A title and a size line.
const MAX_DRAWING_HEADING: usize = 2;

/// Whether the text is a drawing whose rows start with `#`, and so would pass for comments.
fn is_walled(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let rows = lines(head).map(|(_, row)| row).filter(|row| !row.trim().is_empty());
    let mut rows: Vec<&str> = rows.take(SAMPLE_ROWS).collect();
    if head.len() < text.len() && rows.len() > 1 {
        rows.pop();
    }
    let cols = rows.last().map_or(0, |row| row.chars().count());
    let equal = rows.iter().rev().take_while(|row| row.chars().count() == cols).count();
    let (heading, drawing) = rows.split_at(rows.len() - equal);
    let count = |is_wanted: fn(&u8) -> bool| {
        drawing.iter().flat_map(|row| row.bytes()).filter(is_wanted).count()
    };
    let has_size =
        heading.last().and_then(|line| sizes(line)).is_some_and(|it| fits(it, equal, cols));
    (has_size || equal > 1 && heading.len() <= MAX_DRAWING_HEADING)
        && drawing.iter().any(|row| row.trim_start().starts_with('#') && !characters::has_word(row))
        && count(|&byte| byte == b'#') >= count(u8::is_ascii_digit)
}

/// The table in `text`. A line like `# 0 1`, as wide as the rest, is a row and no comment.
pub fn table(text: &str) -> Table<'_> {
    let literal = Table::with_comments(text, Comments::None);
    let head = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    if head.contains('#') {
        let rows = sample(&literal).unwrap_or_default();
        let is_row = |row: &Row| {
            let is_symbol =
                |field: &str| matches!(field.as_bytes(), [c] if !c.is_ascii_alphabetic());
            &row[0] == "#"
                && row.width() > 1
                && row.width() == usual_width(&rows)
                && row.fields().iter().all(|field| is_symbol(field))
        };
        if rows.iter().any(is_row) {
            return literal;
        }
    }
    Table::new(text)
}

/// The first rows. An error is left for the full reading, unless there is no row before it.
pub fn sample<'t>(table: &Table<'t>) -> Result<Vec<Row<'t>>> {
    const MIN_ROWS: usize = 4;
    let (mut rows, mut bytes) = (Vec::new(), 0);
    for row in table.clone().take(SAMPLE_ROWS) {
        match row {
            Err(error) if rows.is_empty() => return Err(error),
            Ok(row) if bytes < SAMPLE_BYTES || rows.len() < MIN_ROWS => {
                bytes += row.text().len();
                rows.push(row);
            }
            _ => break,
        }
    }
    Ok(rows)
}

/// The number of fields that most rows have; among equals, that of the later row.
pub fn usual_width(rows: &[Row]) -> usize {
    let widths = || rows.iter().map(|row| row.fields().len());
    widths().max_by_key(|&width| widths().filter(|&other| other == width).count()).unwrap_or(0)
}

/// `is_table` says that the file's name promises separators.
pub fn cells_of(text: &str, table: &Table, is_table: bool) -> Result<TextCells> {
    if is_walled(text) {
        return Ok(TextCells::Characters);
    }
    let rows = match sample(table) {
        // Among characters a quote is one more character.
        Err(error) if error.place.is_some() => return Ok(TextCells::Characters),
        rows => rows?,
    };
    let is_digits = |field: &str| field.bytes().all(|byte| byte.is_ascii_digit());
    let is_mostly_numbers = |row: &Row| {
        let fields = || row.fields().iter().filter(|field| !field.is_empty());
        let is_cell = |field: &str| values::is_cell(field) || is_digits(field);
        2 * fields().filter(|field| is_cell(field)).count() >= fields().count()
    };
    let numeric = rows.iter().filter(|row| is_mostly_numbers(row)).count();
    let has_long_fields =
        |row: &Row| row.width() > 1 && row.fields().iter().any(|it| it.chars().count() > 2);
    if is_table
        && rows.last().is_some_and(has_long_fields)
        && table.separator() != Separator::Spaces
    {
        return Ok(TextCells::Numbers);
    }
    if 2 * numeric <= rows.len() && !rows.last().is_some_and(is_mostly_numbers) {
        return Ok(TextCells::Characters);
    }
    if usual_width(&rows) > 1 {
        return Ok(TextCells::Numbers);
    }
    let column = || rows.iter().map(|row| &row[0]).filter(|field| is_number(field));
    let is_packed = column().all(is_digits)
        && column().any(|field| field.len() > 1 && (!is_table || field.starts_with('0')));
    // In a drawing of dots and digits, a row such as `1.1` only happens to be a number.
    let has_stray_dots = rows.iter().any(|row| row[0].starts_with('.') || row[0].ends_with('.'))
        && rows.iter().any(|row| row[0].find('.') != rows[0][0].find('.'));
    let is_drawing = (numeric < rows.len() || has_stray_dots)
        && rows.iter().all(|row| row[0].len() == rows[0][0].len());
    Ok(match (is_packed, is_drawing && !is_table) {
        (true, _) => TextCells::Digits,
        (false, true) => TextCells::Characters,
        (false, false) => TextCells::Numbers,
    })
}
