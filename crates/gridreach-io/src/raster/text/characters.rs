//! Drawings: grids of one character or digit a cell.

use super::prose::has_word;
use super::shape::{Size, as_characters, ragged};
use crate::raster::model::{Cells, Raster};
use crate::raster::options::ReadOptions;
use crate::raster::store::Store;
use gridreach::internal::{push, with_capacity};
use gridreach_text::lines::{first_line, line_start, lines};
use gridreach_text::table::{Choices, Comments, Layout, Odds, Row, Schema, Separator, Table};
use gridreach_text::{Error, Hint, Result, escape};

/// A line of the file, with its number.
type Line<'t> = (usize, &'t str);

/// The schema of a drawing: rows that resemble the `last` one, below any titles.
struct Drawing<'t> {
    last: &'t str,
}

impl Schema for Drawing<'_> {
    fn is_body(&self, row: &Row, _: &[Row]) -> bool {
        !has_word(row.text()) || has_word(self.last) || width(row.text()) == width(self.last)
    }

    fn suggested(&self, row: &Row, _: &[Row]) -> Option<Vec<usize>> {
        (row.width() > 1 && row.counts(usize::from(row[0].is_empty()), 0)).then(Vec::new)
    }

    fn index_odds(&self, shows: Odds, _: Option<&Row>, _: &[Row]) -> Odds {
        if shows == Odds::Sure { shows } else { Odds::No }
    }
}

pub fn read(text: &str, are_digits: bool, options: &ReadOptions) -> Result<Raster> {
    let text = text.trim_end_matches('\x1a');
    let table = Table::with_comments(text, Comments::None);
    let end = text.trim_end_matches(['\n', '\r', '`']).len();
    let is_csv = !matches!(table.separator(), Separator::Spaces | Separator::Bar);
    let choices =
        Choices { header: options.header.or((!is_csv).then_some(false)), ..Choices::default() };
    let Layout { heading, body, .. } =
        Layout::find(table, &Drawing { last: &text[line_start(text, end)..end] }, &choices)?;

    let mut raster = if let Some(raster) = read_block(body.rest(), are_digits, options)? {
        raster
    } else {
        let mut rows = content(&body, heading.rows > 0)?;
        if are_digits {
            rows.iter_mut().for_each(|(_, row)| *row = row.trim().trim_matches('"'));
            rows.retain(|(_, row)| !row.is_empty() && !row.starts_with("# "));
        }
        let mark = if is_csv { char::from(body.separator().byte()) } else { ' ' };
        let declared = take_size(&mut rows, mark)?;
        let skipped = usize::from(is_csv && heading.has_index);
        // In a drawing, bars are walls and not separators, so the spaces between them are cells.
        let is_packed = are_digits || body.separator() == Separator::Bar;
        let cols = if is_packed { None } else { separated_cols(&rows, mark, skipped, declared)? };
        let mut raster = match cols {
            _ if are_digits => read_digits(&rows, options),
            Some(cols) => {
                rows.retain(|(_, row)| !row.trim_matches(' ').is_empty());
                let first = |field| cells(field).next().unwrap_or(' ');
                let store =
                    store(&rows, cols, |row| fields(row, mark).skip(skipped).map(first), options)?;
                let separator = if is_csv { body.separator() } else { Separator::Spaces };
                Ok(Raster::new(
                    store,
                    rows.len(),
                    cols,
                    format!("text, characters separated by {}", separator.name()),
                ))
            }
            None => read_packed(rows, declared, options),
        }?;
        raster.description.extend(declared.map(|_| Size::DESCRIPTION.into()));
        raster
    };
    raster.cells = if are_digits { Cells::Numbers } else { Cells::Characters };
    raster.description.extend(heading.description());
    raster.notes.extend(heading.notes());
    Ok(raster)
}

/// The fast path, for lines of equal length that hold only visible ASCII and no separators. A size
/// line may come first.
fn read_block(text: &str, are_digits: bool, options: &ReadOptions) -> Result<Option<Raster>> {
    let is_cell = |byte: &u8| match are_digits {
        true => byte.is_ascii_digit(),
        false => byte.is_ascii_graphic() && !matches!(byte, b',' | b';' | b'`'),
    };
    let shape = |text: &str| {
        let ((first, rest), body) =
            (first_line(text), text.trim_end_matches(['\n', '\r']).as_bytes());
        let (cols, stride) = (first.len(), text.len() - rest.len());
        let (rows, end) = (body.len().div_ceil(stride.max(1)), &text.as_bytes()[cols..stride]);
        let has_end = |line: &[u8]| line[cols] == end[0] && line.last() == end.last();
        let is_block = cols > 0
            && body.len() + end.len() == rows * stride
            && body
                .chunks(255)
                .map(|it| usize::from(it.iter().map(|it| u8::from(is_cell(it))).sum::<u8>()))
                .sum::<usize>()
                == rows * cols
            && (end.is_empty() || body.chunks_exact(stride).all(has_end));
        is_block.then_some((rows, cols, stride))
    };
    let (first, rest) = first_line(text);
    let sized = Size::of(first)
        .and_then(|size| shape(rest).filter(|&(rows, cols, _)| size.beside(rows) == Some(cols)));
    let Some((rows, cols, stride)) = sized.or_else(|| shape(text)) else { return Ok(None) };
    let (text, zero) =
        (if sized.is_some() { rest } else { text }, if are_digits { b'0' } else { 0 });
    let mut cells: Vec<u8> = with_capacity(options.cells(rows, cols)?)?;
    for line in text.as_bytes().chunks(stride).take(rows) {
        cells.extend(line[..cols].iter().map(|byte| byte - zero));
    }
    let mut raster =
        Raster::new(cells.into(), rows, cols, if are_digits { DIGITS } else { CHARACTERS });
    raster.description.extend(sized.map(|_| Size::DESCRIPTION.into()));
    Ok(Some(raster))
}

const DIGITS: &str = "text, packed digits";
const CHARACTERS: &str = "text, characters";

/// The lines from the first to the last that holds anything, without a code fence round them.
fn content<'t>(body: &Table<'t>, is_titled: bool) -> Result<Vec<Line<'t>>> {
    let (mut content, above) = (Vec::new(), body.line() - 1);
    for (number, line) in lines(body.rest()) {
        let is_gap = content.is_empty() && (line.is_empty() || is_titled && line.trim().is_empty());
        if !is_gap && !line.starts_with("```") {
            push(&mut content, (above + number, line))?;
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

/// Takes off a first line that gives the size of the others, and returns the columns that it promises.
fn take_size(rows: &mut Vec<Line>, mark: char) -> Result<Option<usize>> {
    let [(line, first), rest @ .., (_, last)] = &rows[..] else { return Ok(None) };
    let Some(size) = Size::of(first) else { return Ok(None) };
    let rest = || rest.iter().map(|(_, row)| *row).chain([*last]);
    let longest = rest().map(width).max().unwrap_or(0);
    let widths = [longest, width(last.trim()), fields(last, mark).count()];
    let heights = [rest().count(), rest().filter(|row| !row.trim().is_empty()).count()];
    let cols =
        heights.iter().filter_map(|&rows| size.beside(rows)).find(|cols| widths.contains(cols));
    if cols.is_some() {
        rows.remove(0);
    } else if width(first) != longest
        && !rest().any(|row| row.contains(|c: char| c.is_ascii_digit()))
    {
        return Err(size.mismatch(heights[0], longest).at_line(*line));
    }
    Ok(cols)
}

fn read_digits(rows: &[Line], options: &ReadOptions) -> Result<Raster> {
    let cols = rows.first().map_or(0, |(_, row)| row.len());
    for &(line, row) in rows {
        if let Some(stray) = row.matches(|c: char| !c.is_ascii_digit()).next() {
            let cause = format!("{} stands among packed digits", escape::quoted(stray));
            return Err(Error::new(cause).at_line(line).with_help(as_characters()));
        }
        if row.len() != cols {
            let help = Hint::from("each digit was taken as a cell; ").choice("format", "numbers");
            return Err(ragged(row.len(), cols)
                .at_line(line)
                .with_help(help.text(" reads one number a line")));
        }
    }
    let store =
        store(rows, cols, |row| row.bytes().map(|digit| char::from(digit - b'0')), options)?;
    Ok(Raster::new(store, rows.len(), cols, DIGITS))
}

fn fields(row: &str, mark: char) -> impl Iterator<Item = &str> + Clone {
    let row = if mark == ' ' { row.trim() } else { row };
    row.split(mark).map(|field| field.trim().trim_matches('"'))
}

/// The width of a grid such as `X . O` or `#,.,#`, if every row is of that kind. A blank field is a space.
fn separated_cols(
    lines: &[Line],
    mark: char,
    skipped: usize,
    declared: Option<usize>,
) -> Result<Option<usize>> {
    let rows = || lines.iter().filter(|(_, row)| !row.trim_matches(' ').is_empty());
    let Some(&(_, top)) = rows().next() else { return Ok(None) };
    let fields = |row| fields(row, mark).skip(skipped);
    let is_single = |field| width(field) == 1 || width(field) == 0 && mark != ' ';
    if !rows().all(|(_, row)| row.contains(mark) && fields(row).all(is_single)) {
        return Ok(None);
    }
    let cols = fields(top).count();
    let odd = rows().find(|(_, row)| fields(row).count() != cols);
    // Spaces are cells, not separators, if all other characters are the same, as in `# #`, or if
    // counting them makes the rows equally long.
    let one_kind = fields(top).next().filter(|&field| field != ".");
    let is_drawn = rows().all(|(_, row)| fields(row).all(|field| Some(field) == one_kind))
        || rows().any(|(_, row)| indent(row) != indent(top) || cols == 1)
        || declared.is_some_and(|declared| declared != cols && declared == width(top))
        || is_even(lines, |row| row)
            && (odd.is_some() || lines.iter().any(|(_, row)| is_spaces(row)));
    match odd {
        _ if mark == ' ' && is_drawn => Ok(None),
        Some(&(line, row)) => Err(ragged(fields(row).count(), cols).at_line(line)),
        None => Ok(Some(cols)),
    }
}

/// Reads a grid without separators, such as `#..#`. Spaces around it are normally indentation or
/// strays. They are cells if there are also spaces inside the grid, or if its size line, its row
/// lengths or a full frame of spaces says so. Short rows are then padded, since an editor may have
/// trimmed them.
fn read_packed(
    mut rows: Vec<Line>,
    declared: Option<usize>,
    options: &ReadOptions,
) -> Result<Raster> {
    let mut filled = rows.iter().map(|(_, row)| *row).filter(|row| !row.trim().is_empty());
    let top = filled.clone().next().unwrap_or_default();
    let is_framed = rows.iter().any(|(_, row)| is_spaces(row))
        || filled.clone().all(|row| row.starts_with(' ') && row.ends_with(' '));
    let has_spaces = filled.any(|row| indent(row) != indent(top) || row.trim().contains(' '))
        || is_even(&rows, |row| row)
            && (is_framed || declared == Some(width(top)) || !is_even(&rows, str::trim));
    if !has_spaces {
        rows.iter_mut().for_each(|(_, row)| *row = row.trim());
    }
    let cols = rows.first().map_or(0, |(_, row)| width(row));
    let odd = rows.iter().find(|(_, row)| !row.is_empty() && width(row) != cols).copied();
    if let Some((line, row)) = odd {
        if !has_spaces || rows.iter().any(|(_, row)| has_word(row)) {
            let help = Hint::from("the file was read as one character a cell; ").option("format");
            return Err(ragged(width(row), cols).at_line(line).with_help(help.text(" decides")));
        }
        // An empty line is a row here.
        rows.iter_mut()
            .for_each(|(_, row)| *row = if row.trim().is_empty() { " " } else { row.trim_end() });
    }
    let all = rows.len();
    rows.retain(|(_, row)| !row.is_empty());
    let cols = rows.iter().map(|(_, row)| width(row)).max().unwrap_or(0);
    let mut raster = Raster::new(store(&rows, cols, cells, options)?, rows.len(), cols, CHARACTERS);
    raster.notes.extend(
        odd.map(|_| "the rows differ in length, and short ones were filled up with spaces".into()),
    );
    if rows.len() < all && has_spaces {
        raster.notes.push("empty lines inside the drawing were left out".into());
    }
    Ok(raster)
}

/// Whether the rows that are not empty are equally wide, once `cut`.
fn is_even(rows: &[Line], cut: fn(&str) -> &str) -> bool {
    let mut widths = rows.iter().map(|(_, row)| width(cut(row))).filter(|&width| width > 0);
    widths.next().is_none_or(|first| widths.all(|width| width == first))
}

fn is_spaces(row: &str) -> bool {
    !row.is_empty() && indent(row) == row.len()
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
