//! Grids of one character or digit a cell.

use super::{SIZE_NOTE, fits, lines, ragged, sizes};
use crate::raster::store::Store;
use crate::raster::{Cells, Raster, ReadOptions};
use gridreach::internal::{push, with_capacity};
use gridreach_text::table::{Comments, Separator, Table};
use gridreach_text::{Error, Result, escape};

pub const AS_CHARACTERS: &str = "--format characters takes each character as a cell";

/// A line of the file, with its number.
type Line<'t> = (usize, &'t str);

pub fn read_digits(text: &str, options: &ReadOptions) -> Result<Raster> {
    let mut rows = content(text)?;
    rows.iter_mut().for_each(|(_, row)| *row = row.trim().trim_matches('"'));
    rows.retain(|(_, row)| !row.is_empty() && !row.starts_with("# "));
    let (rows, notes) = without_heading(&rows, |row| [row.len()]);
    let cols = rows.first().map_or(0, |(_, row)| row.len());
    for &(line, row) in rows {
        if !row.bytes().fold(true, |all, byte| all & byte.is_ascii_digit()) {
            let stray = row.matches(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
            let cause = format!("{} stands among packed digits", escape::quoted(stray));
            return Err(Error::new(cause).at_line(line).with_help(AS_CHARACTERS));
        }
        if row.len() != cols {
            return Err(ragged(row.len(), cols).at_line(line).with_help(
                "each digit was taken as a cell; --format numbers reads one number a line",
            ));
        }
    }
    let mut digits: Vec<u8> = with_capacity(options.cells(rows.len(), cols)?)?;
    rows.iter().for_each(|(_, row)| digits.extend(row.bytes().map(|digit| digit - b'0')));
    let mut raster = Raster::new(digits.into(), rows.len(), cols, "text, packed digits");
    raster.description.extend(notes);
    Ok(raster)
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Raster> {
    let mut lines = content(text)?;
    let (rows, notes) = without_heading(&lines, |last| [width(last)]);
    let is_sized = notes.iter().any(|note| note == SIZE_NOTE)
        && rows.iter().all(|(_, row)| width(row) == width(rows[0].1));
    let mut raster = if is_sized || is_framed_by_spaces(rows) {
        lines.drain(..lines.len() - rows.len());
        packed(&mut lines, notes, options)?
    } else if let Some(raster) = read_separated(&lines, text, options)? {
        raster
    } else {
        read_packed(&mut lines, options)?
    };
    raster.cells = Cells::Characters;
    Ok(raster)
}

/// The lines from the first to the last that holds anything, without a code fence round them.
fn content(text: &str) -> Result<Vec<Line<'_>>> {
    let mut content = Vec::new();
    for (number, line) in lines(text.trim_end_matches('\x1a')) {
        if !line.starts_with("```") && (!content.is_empty() || !line.is_empty()) {
            push(&mut content, (number, line))?;
        }
    }
    // A last line of spaces is a row only when it is as wide as the row above.
    let full = content
        .iter()
        .rfind(|(_, line)| !line.trim().is_empty())
        .map_or(0, |(_, line)| width(line));
    while content.pop_if(|(_, line)| line.trim().is_empty() && width(line) != full).is_some() {}
    Ok(content)
}

/// Whether all lines are equally wide, with a row of spaces or a margin on both sides. No indent or
/// stray blank looks like that, so every space is a cell.
fn is_framed_by_spaces(lines: &[Line]) -> bool {
    let rows = || lines.iter().map(|(_, row)| *row).filter(|row| !row.is_empty());
    let cols = rows().next().map_or(0, width);
    rows().all(|row| width(row) == cols && !row.contains([',', ';', '\t']))
        && (rows().any(|row| row.bytes().all(|byte| byte == b' '))
            || rows().all(|row| row.starts_with(' ') && row.ends_with(' ') && !is_spaced(row)))
}

/// Whether a row is like `X . O`.
fn is_spaced(row: &str) -> bool {
    row.trim().contains(' ') && row.trim().split(' ').all(|field| width(field) == 1)
}

/// The rows below any titles and size line, and notes on what was left out. `widths` gives, from the
/// last row, the numbers of columns that a size line may name.
fn without_heading<'a, 't, const N: usize>(
    mut rows: &'a [Line<'t>],
    widths: impl Fn(&str) -> [usize; N],
) -> (&'a [Line<'t>], Vec<String>) {
    let mut notes = Vec::new();
    let Some(&(_, last)) = rows.last() else { return (rows, notes) };
    let is_title = |row: &str| row.trim().is_empty() || has_word(row) && width(row) != width(last);
    if !has_word(last) && has_word(rows[0].1) {
        let titles = rows.iter().take_while(|(_, row)| is_title(row)).count();
        notes.extend((titles > 0).then(|| "title left out".to_owned()));
        rows = &rows[titles..];
    }
    if let [(_, first), rest @ ..] = rows
        && sizes(first)
            .is_some_and(|sizes| widths(last).iter().any(|&cols| fits(sizes, rest.len(), cols)))
    {
        notes.push(SIZE_NOTE.into());
        rows = rest;
    }
    (rows, notes)
}

/// Whether the text is JSON or XML, or ends in a sentence. A maze may have letters, but it has walls too.
pub fn is_prose(text: &str) -> bool {
    let text = text.trim();
    let last = text.rsplit(['\n', '\r']).next().unwrap_or(text);
    ["{\"", "<?xml", "<!", "<html", "<svg"].iter().any(|start| text.starts_with(start))
        || has_word(last) && last.contains(' ') && !last.contains('#')
}

/// Whether a line reads as prose: it has a run of letters, three of them different and lower case.
pub fn has_word(line: &str) -> bool {
    let is_word = |word: &str| {
        let mut letters: Vec<char> = word.chars().take(24).filter(|c| !c.is_uppercase()).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len() >= 3
    };
    line.split(|c: char| !c.is_alphabetic()).take(256).any(is_word)
}

/// The characters of a row. The selector that turns a symbol into an emoji is no cell.
fn cells(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|&c| c != '\u{fe0f}')
}

fn width(row: &str) -> usize {
    if row.is_ascii() { row.len() } else { cells(row).count() }
}

fn indent(row: &str) -> usize {
    row.len() - row.trim_start_matches(' ').len()
}

/// A grid such as `X . O` or `#,.,#`, if every row is of that kind. A blank field is a space.
fn read_separated(lines: &[Line], text: &str, options: &ReadOptions) -> Result<Option<Raster>> {
    let table = Table::with_comments(text, Comments::None);
    let separator = table.separator();
    let mark = char::from(separator.byte());
    let mut rows = with_capacity(lines.len())?;
    let is_row = |line: &str| !line.trim_matches(' ').is_empty() && !line.starts_with("sep=");
    rows.extend(lines.iter().copied().filter(|(_, line)| is_row(line)));
    let (mut rows, mut notes) = without_heading(&rows, |row| [row.trim().split(mark).count()]);

    let header = table.peek().ok().flatten().filter(|_| separator != Separator::Spaces);
    let first = usize::from(header.as_ref().is_some_and(|row| row.heads_an_index()));
    let has_header = header.is_some_and(|row| row.width() > 1 && row.counts_from_zero(first));
    if has_header && !rows.is_empty() {
        rows = &rows[1..];
        notes.push("1 heading row left out".into());
    }
    let indent = rows.first().map_or(0, |(_, row)| indent(row));
    let fields = |row| {
        let row: &str = row;
        let row = if mark == ' ' { row.trim_end().get(indent..).unwrap_or_default() } else { row };
        let fields = row.split(mark).skip(if has_header { first } else { 0 });
        fields.map(|field| field.trim().trim_matches('"'))
    };
    let is_single = |field| width(field) == 1 || width(field) == 0 && mark != ' ';
    let is_separated = |&(_, row): &(usize, _)| {
        let row: &str = row;
        let is_aligned = mark != ' ' || row.bytes().take(indent).all(|byte| byte == b' ');
        is_aligned && row.contains(mark) && fields(row).all(is_single)
    };
    if separator == Separator::Bar || rows.is_empty() || !rows.iter().all(is_separated) {
        return Ok(None);
    }
    // Between marks of one kind, as in `# #`, the spaces are the other cells.
    let first_field = fields(rows[0].1).next().filter(|&field| mark == ' ' && field != ".");
    if rows.iter().all(|(_, row)| fields(row).all(|field| Some(field) == first_field)) {
        return Ok(None);
    }
    let cols = fields(rows[0].1).count();
    if let Some(&(line, row)) = rows.iter().find(|(_, row)| fields(row).count() != cols) {
        let is_drawing = mark == ' ' && rows.iter().all(|(_, other)| width(other) == width(row));
        return if is_drawing {
            Ok(None)
        } else {
            Err(ragged(fields(row).count(), cols).at_line(line))
        };
    }
    let characters = |row| fields(row).map(|field| cells(field).next().unwrap_or(' '));
    let format = format!("text, characters separated by {}", separator.name());
    let mut raster = Raster::new(store(rows, cols, characters, options)?, rows.len(), cols, format);
    raster.description.extend(notes);
    Ok(Some(raster))
}

/// A grid such as `#..#`. Where spaces are cells, an editor may have cut them off the ends of rows.
fn read_packed(lines: &mut Vec<Line>, options: &ReadOptions) -> Result<Raster> {
    let drawn = lines.iter().filter(|(_, row)| !has_word(row) && sizes(row).is_none());
    let longest = drawn.map(|(_, row)| width(row)).max().unwrap_or(0);
    let (rows, mut notes) = without_heading(lines, |last| [longest, width(last.trim())]);
    lines.drain(..lines.len() - rows.len());
    if let [(line, first), rest @ ..] = &lines[..]
        && sizes(first).is_some()
        && !rest.is_empty()
        && width(first) != longest
        && !rest.iter().any(|(_, row)| row.contains(|c: char| c.is_ascii_digit()))
    {
        let cause =
            format!("this line gives a size, but {} rows of {longest} cells follow", rest.len());
        return Err(Error::new(cause).at_line(*line).with_help("correct the line, or remove it"));
    }

    let mut filled = lines.iter().map(|(_, row)| row.trim_end()).filter(|row| !row.is_empty());
    let first_indent = filled.clone().next().map_or(0, indent);
    let has_spaces =
        filled.any(|row| indent(row) != first_indent || row.trim_start().contains(' '));
    // Spaces at the ends are cells where they make unequal rows equal.
    let are_equal = |cut: fn(&str) -> &str| {
        let mut widths = lines.iter().map(|(_, row)| width(cut(row))).filter(|&width| width > 0);
        widths.next().is_none_or(|first| widths.all(|width| width == first))
    };
    let has_spaces = has_spaces || !are_equal(str::trim) && are_equal(|row| row);
    if !has_spaces {
        lines.iter_mut().for_each(|(_, row)| *row = row.trim());
    }
    let cols = lines.first().map_or(0, |(_, row)| width(row));
    match lines.iter().find(|(_, row)| !row.is_empty() && width(row) != cols) {
        None => {}
        Some(&(line, row)) if !has_spaces || lines.iter().any(|(_, row)| has_word(row)) => {
            let error = ragged(width(row), cols).at_line(line);
            return Err(
                error.with_help("the file was read as one character a cell; --format decides")
            );
        }
        Some(_) => {
            // An empty line is a row here.
            lines.iter_mut().for_each(|(_, row)| {
                *row = if row.trim_end().is_empty() { " " } else { row.trim_end() };
            });
            notes.push("short rows end in spaces".into());
        }
    }
    packed(lines, notes, options)
}

/// Each character of the lines that have any is a cell.
fn packed(lines: &mut Vec<Line>, notes: Vec<String>, options: &ReadOptions) -> Result<Raster> {
    let all = lines.len();
    lines.retain(|(_, row)| !row.is_empty());
    let cols = lines.iter().map(|(_, row)| width(row)).max().unwrap_or(0);
    let store = store(lines, cols, cells, options)?;
    let mut raster = Raster::new(store, lines.len(), cols, "text, characters");
    raster.description.extend(notes);
    raster.description.extend((lines.len() < all).then(|| "empty lines left out".to_owned()));
    Ok(raster)
}

/// The code points of each row's `characters`, filled up with spaces; in bytes, where they fit.
fn store<'t, I: Iterator<Item = char>>(
    rows: &[Line<'t>],
    cols: usize,
    characters: impl Fn(&'t str) -> I,
    options: &ReadOptions,
) -> Result<Store> {
    let len = options.cells(rows.len(), cols)?;
    macro_rules! collect {
        ($type:ty) => {{
            let mut points: Vec<$type> = with_capacity(len)?;
            for (done, &(_, row)) in (1..).zip(rows) {
                points.extend(characters(row).map(|c| c as $type));
                points.resize(done * cols, b' '.into());
            }
            points.into()
        }};
    }
    Ok(if rows.iter().all(|(_, row)| row.is_ascii()) { collect!(u8) } else { collect!(u32) })
}
