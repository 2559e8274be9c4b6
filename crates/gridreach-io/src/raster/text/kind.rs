//! Detects from its first rows what kind of cells a text grid has. A typo in a grid of numbers must
//! stay an error, so a few stray characters never turn it into a grid of characters.

use super::prose::has_word;
use super::shape::Size;
use gridreach_text::Hint;
use gridreach_text::lines::lines;
use gridreach_text::table::{Row, Separator, Table, is_cell, is_number, usual_len};

/// At most this many lines and bytes are examined to recognise a drawing.
const SAMPLE_LINES: usize = 70;
const SAMPLE_BYTES: usize = 1 << 18;

/// The lines that may stand above a drawing: a title and a size line.
const MAX_DRAWING_HEADING: usize = 2;

/// A longer run of digits is unlikely to be one number.
const MAX_NUMBER_DIGITS: usize = 4;

/// What the cells of a text grid are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextCells {
    /// Numbers with separators between them.
    Numbers,
    /// One digit each, with nothing between them.
    Digits,
    /// One character each.
    Characters,
}

/// The kind of the cells, and a note where another is plausible. `is_table` says that the file's name
/// promises separators.
pub fn cells_of(text: &str, table: &Table, is_table: bool) -> (TextCells, Option<Hint>) {
    let rows = table.sample();
    let is_mostly_numbers = |row: &Row| {
        let fields = || row.filled().take(SAMPLE_LINES);
        2 * fields().filter(|field| is_cell(field)).count() >= fields().count()
    };
    let numeric = rows.iter().filter(|row| is_mostly_numbers(row)).count();
    let has_long_fields =
        |row: &Row| row.width() > 1 && row.filled().any(|it| it.chars().nth(2).is_some());
    let is_separated = is_table && table.separator() != Separator::Spaces;
    match () {
        () if is_walled(text) => (TextCells::Characters, None),
        () if is_separated && rows.last().is_some_and(has_long_fields) => {
            (TextCells::Numbers, None)
        }
        () if 2 * numeric <= rows.len() && !rows.last().is_some_and(is_mostly_numbers) => {
            (TextCells::Characters, None)
        }
        () if usual_len(&rows) > 1 => (TextCells::Numbers, None),
        () => of_column(&rows, numeric == rows.len(), is_table),
    }
}

/// For rows of one field each, most or `all` of which are numbers.
fn of_column(rows: &[Row], all: bool, is_table: bool) -> (TextCells, Option<Hint>) {
    let note = |fact: &str, format| Hint::from(fact).choice("format", format).text(" reads it so");
    let column = || rows.iter().map(|row| &row[0]).filter(|field| is_number(field));
    let is_even = rows.iter().all(|row| row[0].len() == rows[0][0].len());
    let has_leading_zero = column().any(|field| field.len() > 1 && field.starts_with('0'));
    if column().all(|field| field.bytes().all(|byte| byte.is_ascii_digit()))
        && (has_leading_zero || !is_table && column().any(|field| field.len() > 1))
    {
        let may_be_numbers = is_even
            && !has_leading_zero
            && rows[0][0].len() <= MAX_NUMBER_DIGITS
            && column().any(|field| field.contains(|digit| digit > '2'));
        let fact = "each digit was read as a cell, but this may be a column of numbers; ";
        return (TextCells::Digits, may_be_numbers.then(|| note(fact, "numbers")));
    }
    // In a drawing of dots and digits, a row such as `1.1` only happens to be a number.
    let has_moving_dot = rows.iter().any(|row| row[0].find('.') != rows[0][0].find('.'));
    let has_outer_dot = rows.iter().any(|row| row[0].starts_with('.') || row[0].ends_with('.'));
    match is_even && !is_table {
        true if !all || has_moving_dot && has_outer_dot => (TextCells::Characters, None),
        is_drawable => {
            let fact = "each line was read as a number, but this may be a drawing; ";
            (TextCells::Numbers, (is_drawable && has_moving_dot).then(|| note(fact, "characters")))
        }
    }
}

/// Whether the text is a drawing whose rows start with `#`, and so look like comments.
fn is_walled(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let rows = lines(head).map(|(_, row)| row).filter(|row| !row.trim().is_empty());
    let mut rows: Vec<&str> = rows.take(SAMPLE_LINES).collect();
    if head.len() < text.len() && rows.len() > 1 {
        rows.pop();
    }
    let cols = rows.last().map_or(0, |row| row.chars().count());
    let equal = rows.iter().rev().take_while(|row| row.chars().count() == cols).count();
    let (heading, drawing) = rows.split_at(rows.len() - equal);
    let count = |is_wanted: fn(&u8) -> bool| {
        drawing.iter().flat_map(|row| row.bytes()).filter(is_wanted).count()
    };
    let has_size = heading.last().and_then(|line| Size::of(line)?.beside(equal)) == Some(cols);
    (has_size || equal > 1 && heading.len() <= MAX_DRAWING_HEADING)
        && drawing.iter().any(|row| row.trim_start().starts_with('#') && !has_word(row))
        && count(|&byte| byte == b'#') >= count(u8::is_ascii_digit)
}
