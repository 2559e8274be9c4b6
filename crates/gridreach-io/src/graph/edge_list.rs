//! Edge lists, CSV and TSV: where the edges start, and which columns hold their ends.

use super::pairs::{self, Columns};
use super::{GraphFile, GraphOptions, counted, header};
use gridreach::Control;
use gridreach_text::escape::quoted;
use gridreach_text::table::{Comments, Row, Separator, Table, is_number};
use gridreach_text::{Error, Result};

/// A header is looked for in this many rows.
const MAX_HEADING_ROWS: usize = 16;

/// So many rows show what the edges look like.
const SAMPLE_ROWS: usize = 100;

pub(super) fn read(
    mut table: Table,
    options: &GraphOptions,
    control: &Control,
) -> Result<GraphFile> {
    let Layout { columns, assumptions } = Layout::read(&mut table, options)?;
    let (names, ends) = pairs::read_named(&table, &columns, control)?;
    let description = format!("an edge list separated by {}", table.separator().name());
    let mut file = GraphFile::new(names, ends, description);
    file.assumptions.extend(assumptions);
    if options.format.is_none() && options.columns.is_none() && columns.header.is_none() {
        table.peek()?.map_or(Ok(()), |first| counted::rule_out(&first, &mut file))?;
    }
    Ok(file)
}

pub(super) struct Layout {
    pub columns: Columns,
    pub assumptions: Vec<String>,
}

impl Layout {
    /// Reads `table` up to its first edge.
    pub fn read(table: &mut Table, options: &GraphOptions) -> Result<Self> {
        let rows: Vec<Row> = table.clone().take(SAMPLE_ROWS).map_while(Result::ok).collect();
        let found = match options.header {
            Some(false) => None,
            _ => find_header(&rows, options)?,
        };
        let titles = found.unwrap_or_else(|| count_titles(&rows));
        let header = rows.get(titles).filter(|_| found.is_some() || options.header == Some(true));
        let mut skipped = titles + usize::from(header.is_some());
        let below = &rows[skipped..];

        // R leaves the name of its index column out altogether.
        let shift = usize::from(header.zip(below.first()).is_some_and(|(header, first)| {
            first.width() == header.width() + 1 && first.text().starts_with("\"1\"")
        }));
        let ends = match (&options.columns, header) {
            (Some([a, b]), _) => [pick(a, header, shift)?, pick(b, header, shift)?],
            (None, Some(header)) => {
                let first = usize::from(header.heads_an_index());
                let named = header::ends(header).or_else(|| header::loose_ends(header, below));
                named.unwrap_or([first, first + 1]).map(|column| column + shift)
            }
            (None, None) if below.first().is_some_and(|row| matches!(&row[1], "->" | "--")) => {
                [0, 2]
            }
            (None, None) => [0, 1],
        };

        let mut assumptions = Vec::new();
        match &rows[..titles] {
            [] => {}
            [title] => assumptions.push(format!("line {} is a title", title.line())),
            [first, .., last] => {
                assumptions.push(format!("lines {} to {} are a title", first.line(), last.line()));
            }
        }
        let names = header.map(|header| ends.map(|end| header[end.wrapping_sub(shift)].to_owned()));
        if let Some((header, [from, to])) = header.zip(names.as_ref()) {
            let (line, from, to) = (header.line(), quoted(from), quoted(to));
            assumptions.push(format!("line {line} is a header, with edges from {from} to {to}"));
            if let Some(units) = below.first().filter(|row| header::is_units(row, ends)) {
                assumptions.push(format!("line {} gives units", units.line()));
                skipped += 1;
            }
        }

        table.take(skipped).for_each(drop);
        let is_numeric = |row: &Row| ends.iter().all(|&end| is_number(&row[end]));
        let has_text = rows.len() == skipped || !rows[skipped..].iter().all(is_numeric);
        if header.is_some() && table.separator() != Separator::Spaces && has_text {
            table.set_comments(Comments::MarkedAndSpaced);
        }
        Ok(Self { columns: Columns { ends, header: names }, assumptions })
    }
}

/// Which of `rows` is the header.
fn find_header(rows: &[Row], options: &GraphOptions) -> Result<Option<usize>> {
    let names_a_picked_column = |row: &Row| {
        let mut picked = options.columns.iter().flatten().filter(|it| it.parse::<usize>().is_err());
        picked.any(|name| column_called(name, row).is_some())
    };
    let candidates = &rows[..rows.len().min(MAX_HEADING_ROWS)];
    let candidates = candidates.iter().take_while(|row| !row.is_numeric() || row.heads_an_index());
    let mut by_shape = None;
    for (index, row) in candidates.enumerate() {
        let (above, below) = (&rows[..index], &rows[index + 1..]);
        if names_a_picked_column(row) || header::ends(row).is_some() {
            if options.header.is_none() && !is_preamble(above, row) {
                let cause = "this looks like a header, but the rows above it look like edges";
                return Err(row.error(cause).with_help(
                    "give --header to start below it, or --no-header to read every row as an edge",
                ));
            }
            return Ok(Some(index));
        }
        let is_header = header::loose_ends(row, below).is_some()
            || header::is_above_index(row, below)
            || header::is_above_numbers(row, below) && !is_set_apart(row, &below[0]);
        if is_header && is_preamble(above, row) {
            by_shape = by_shape.or(Some(index));
        }
    }
    Ok(by_shape)
}

/// Whether the rows `above` a `header` are titles, export details or the names of column groups.
pub(super) fn is_preamble(above: &[Row], header: &Row) -> bool {
    let has_gaps = |row: &Row| (0..header.width()).any(|column| row[column].is_empty());
    let has_label = |row: &Row| row[0].ends_with(':');
    let next_rows = above.iter().skip(1).chain([header]);
    let last_gap =
        above.iter().zip(next_rows).enumerate().filter(|(_, (a, b))| b.line() > a.line() + 1);
    let attached = &above[last_gap.last().map_or(0, |(index, _)| index + 1)..];
    attached.iter().all(|row| has_gaps(row) || has_label(row) || row.width() > header.width())
}

/// Whether a blank line and another width make `row` a title rather than the header of `next`.
fn is_set_apart(row: &Row, next: &Row) -> bool {
    next.line() > row.line() + 1 && row.width() != next.width()
}

/// How many of `rows` are titles, where there is no header. Only numbers or a blank line below show
/// that a lone word is not a broken edge.
fn count_titles(rows: &[Row]) -> usize {
    let is_numeric = |row: &Row| is_number(&row[0]) && is_number(&row[1]);
    let text = rows.iter().take_while(|row| !is_number(&row[0])).count();
    let has_numbers_below = text <= MAX_HEADING_ROWS && rows[text..].iter().all(is_numeric);
    if let Some(first) = rows.get(text).filter(|_| has_numbers_below)
        && rows[..text].iter().all(|row| row.is_title() || row.width() > first.width())
    {
        return text;
    }
    if let [title, edges @ ..] = rows
        && let [first, .., last] = edges
        && title.is_textual()
        && is_set_apart(title, first)
        && last.line() - first.line() < edges.len()
        && edges.iter().all(|edge| edge.width() < title.width())
    {
        return 1;
    }
    match rows.split_at(rows.iter().take_while(|row| row.is_title()).count()) {
        (titles @ [.., last], [next, ..]) if is_set_apart(last, next) => titles.len(),
        _ => 0,
    }
}

fn column_called(name: &str, header: &Row) -> Option<usize> {
    let (names, folded) = (|| header.fields().iter(), name.to_lowercase());
    names().position(|it| it == name).or_else(|| names().position(|it| it.to_lowercase() == folded))
}

/// The column that the user calls `choice`: a number from 1, or else a name in the header.
fn pick(choice: &str, header: Option<&Row>, shift: usize) -> Result<usize> {
    if let Ok(number @ 1..) = choice.parse::<usize>() {
        return Ok(number - 1);
    }
    let column = header.and_then(|header| column_called(choice, header));
    column.map(|column| column + shift).ok_or_else(|| {
        let error = Error::new(format!("there is no column {}", quoted(choice)));
        let Some(header) = header else {
            return error.with_help("no header has that name; columns also have numbers, from 1");
        };
        let names: Vec<_> = header.fields().iter().take(20).map(|name| quoted(name)).collect();
        error.at_line(header.line()).with_help(format!("the columns are {}", names.join(", ")))
    })
}
