//! A grid of numbers as the table model sees it: which rows are cells, and which edges are labels.

use super::shape::Size;
use super::values::Values;
use crate::raster::model::Raster;
use crate::raster::options::ReadOptions;
use gridreach_text::table::{
    Choices, Content, Heading, Layout, Odds, Row, Schema, Separator, Table, content, is_cell,
    is_short, usual_len,
};
use gridreach_text::{Error, Hint, Kind, Result};

/// Rows of numbers, perhaps after a label.
struct Numeric {
    is_spaced: bool,
    has_small_cells: bool,
}

impl Schema for Numeric {
    fn is_body(&self, row: &Row, below: &[Row]) -> bool {
        let is_word = |field: &str| {
            (field.contains(char::is_alphabetic) || field.contains("--") || field.contains("=="))
                && !is_cell(field)
        };
        // A row of numbers with one typo in it must be reported as an error, not skipped as a
        // title.
        let has_labels = below.last().is_some_and(|it| !is_cell(&it[0]));
        let is_remark = || {
            !has_labels && !below.is_empty() && !is_cell(&row[0]) && row.width() != usual_len(below)
        };
        let is_text = (row.is_textual() || is_remark()) && row.filled().any(is_word);
        let is_size = |next: &Row| {
            row.span() <= 2
                && row.span() != next.span()
                && row.width() != next.width()
                && Size::of(row.text()).is_some()
        };
        !is_text && !below.first().is_some_and(is_size)
    }

    fn suggested(&self, row: &Row, _: &[Row]) -> Option<Vec<usize>> {
        (self.has_small_cells && row.width() > 3 && row.counts(0, 0)).then(Vec::new)
    }

    fn index_odds(&self, shows: Odds, header: Option<&Row>, body: &[Row]) -> Odds {
        let has_labels = body.iter().all(|row| !is_cell(&row[0]) && row.span() > 1);
        let is_short = header.is_some_and(|header| is_short(header, body));
        // With spaces as the separator, a title can have as many words as a short header has
        // fields.
        let is_like_cells = body.len() < 2 || body.len() < 3 && &body[0][0] == "0";
        // A subset of an R table keeps its row numbers, which then rise with gaps.
        let rises = content(body, 0) == Content::Wholes
            && body.is_sorted_by_key(|row| row[0].parse::<u64>().ok());
        match shows {
            _ if header.is_some() && !body.is_empty() && has_labels => Odds::Sure,
            Odds::Likely if is_short && !self.is_spaced => Odds::Sure,
            Odds::Unlikely if is_short && !self.is_spaced && rises => Odds::Likely,
            Odds::Unlikely if is_short && !self.is_spaced => shows,
            Odds::Likely if is_short && is_like_cells => Odds::No,
            Odds::Unlikely if is_short || body.len() < if self.is_spaced { 4 } else { 3 } => {
                Odds::No
            }
            _ => shows,
        }
    }

    fn index_keeper(&self) -> Hint {
        Hint::default().switch("no-header")
    }
}

fn schema(separator: Separator, options: &ReadOptions) -> (Numeric, Choices) {
    let ReadOptions { header, index, has_small_cells, .. } = *options;
    let is_spaced = separator == Separator::Spaces;
    (Numeric { is_spaced, has_small_cells }, Choices { header, index, columns: Vec::new() })
}

pub fn find_layout<'t>(table: Table<'t>, options: &ReadOptions) -> Result<Layout<'t>> {
    let (schema, choices) = schema(table.separator(), options);
    Layout::find(table, &schema, &choices)
}

/// The heading of a sheet that starts with these rows.
pub fn find_heading<'t>(rows: &[Row<'t>], options: &ReadOptions) -> Result<Heading<'t>> {
    let (schema, choices) = schema(Separator::Tab, options);
    Heading::find(rows, &[], Separator::Tab, &schema, &choices)
}

/// The grid of the `values` below a `heading`. It is refused when it does not fit a size line, or when
/// its first row or column is most likely labels and the user has not said.
pub fn into_raster(
    values: Values,
    cols: usize,
    mut heading: Heading,
    separator: Separator,
    options: &ReadOptions,
) -> Result<Raster> {
    let rows = values.len().checked_div(cols).unwrap_or(0);
    options.cells(rows, cols)?;
    let mut description = heading.description();
    let size_line = heading.preamble.last().and_then(|row| Some((Size::of(row.text())?, row)));
    if let Some((size, row)) = size_line {
        if size.beside(rows) != Some(cols) {
            return Err(size.mismatch(rows, cols).at_line(row.line()));
        }
        description.push(Size::DESCRIPTION.into());
    } else if separator != Separator::Spaces && options.header.is_none() && rows > 1 && cols > 1 {
        let across = |row: usize, col: usize| values.get(row * cols + col);
        let down = |col: usize, row: usize| across(row, col);
        let (header, index) = (Hint::default().switch("header"), Hint::default().switch("index"));
        let has_corner =
            heading.header.is_none() && heading.sample.first().is_some_and(|it| it[0].is_empty());
        let refusal = match () {
            () if heading.may_have_header && stands_out(across, rows, cols) => Some((
                "the first row, 0, 1, 2, …, may be cells or the numbers of the columns",
                header,
            )),
            () if heading.may_have_index && stands_out(down, cols, rows) => Some((
                "the first column, 0, 1, 2, …, may be cells or the numbers of the rows",
                index,
            )),
            () if has_corner && is_axis(across, cols) && is_axis(down, rows) => Some((
                "the first row and column may be cells or coordinates",
                header.text(" ").then(index),
            )),
            () => None,
        };
        if let Some((cause, labels)) = refusal {
            let help = labels.text(" leaves labels out; ").switch("no-header").text(" keeps cells");
            return Err(Error::new(cause).of_kind(Kind::Ambiguous).with_help(help));
        }
        if has_corner
            && across(0, 0).is_nan()
            && (1..values.len()).all(|at| !values.get(at).is_nan())
        {
            heading.doubt_header("starts with the only blank, as a header above an index does");
        }
    }
    let format = format!("text, numbers separated by {}", separator.name());
    let mut raster = Raster::new(values.into_store(), rows, cols, format);
    raster.description.extend(description);
    raster.notes = heading.notes();
    Ok(raster)
}

/// Whether the first row or column looks like labels: it counts 0, 1, 2, …, and the second is
/// neither another ramp nor the neighbouring line of a distance map.
fn stands_out(cell: impl Fn(usize, usize) -> f64, lines: usize, len: usize) -> bool {
    let is_distance = |at: usize| cell(1, at) == -1.0 || (cell(1, at) - at as f64).abs() <= 1.0;
    if len < 3 || (0..len).any(|at| cell(0, at) != at as f64) || (0..len).all(is_distance) {
        return false;
    }
    if len == 3 {
        // Such a short count is only suspicious if the rest of the grid is a mask.
        return (1..lines).all(|line| (0..len).all(|at| cell(line, at) <= 1.0));
    }
    let rises = (1..len).filter(|&at| cell(1, at) == cell(1, at - 1) + 1.0).count();
    2 * rises < len - 1 || (0..len).all(|at| cell(1, at) < (len - 2) as f64)
}

/// Whether the first line is a blank and then numbers in even steps.
fn is_axis(cell: impl Fn(usize, usize) -> f64, len: usize) -> bool {
    let step = |at: usize| cell(0, at) - cell(0, at - 1);
    len > 3 && cell(0, 0).is_nan() && (3..len).all(|at| (step(at) / step(2) - 1.0).abs() < 0.01)
}
