//! What stands above and beside the numbers of a grid: titles, a size line, a header, an index.

use super::kind::{sample, usual_width};
use super::sizes;
use super::values::{Values, is_cell};
use crate::raster::ReadOptions;
use gridreach_text::table::{Row, Table, is_number};
use gridreach_text::{Error, Result};

/// What was found, and passed over.
#[derive(Default)]
pub struct Heading {
    /// Rows of titles and column names.
    pub rows: usize,
    pub has_header: bool,
    pub has_index: bool,
    /// The columns that a header such as `,0,1,2` numbers.
    pub numbered_cols: usize,
    /// What a line such as `4 6` promises, and that line.
    pub sizes: Option<([usize; 2], usize)>,
}

impl Heading {
    /// Reads `table` up to its first row of cells.
    pub fn take(table: &mut Table, options: &ReadOptions) -> Result<Self> {
        let rows = sample(table)?;
        let width = usual_width(&rows);
        let has_labels = rows.last().is_some_and(|row| !is_cell(&row[0]));
        // A row of numbers with one slip in it is no title: it has to be refused.
        let is_text = |row: &Row| {
            let is_word = |field: &str| {
                field.contains(char::is_alphabetic) || field.contains("--") || field.contains("==")
            };
            let has_word = row.fields().iter().any(|field| is_word(field) && !is_cell(field));
            let is_remark = !has_labels && !is_cell(&row[0]) && row.width() != width;
            has_word && (row.is_textual() || is_remark)
        };
        let texts = rows.iter().take_while(|row| is_text(row)).count();
        let mut heading = Self { rows: texts, has_index: options.index, ..Self::default() };
        let mut header = rows[..texts].last().filter(|row| row.width() > 1 || width == 1);

        if let [first, next, ..] = &rows[texts..] {
            let is_wanted = options.header == Some(true)
                && header.is_none_or(|it| it.width() < width)
                || options.has_small_cells && first.width() > 3 && first.counts_from_zero(0);
            let is_seen = options.header.is_none() && numbers_columns(first, next);
            if is_wanted || is_seen {
                header = Some(first);
                heading.rows += 1;
                heading.has_index |= is_seen;
                heading.numbered_cols = if is_seen { first.width() - 1 } else { 0 };
            } else if first.width() != next.width() && first.fields().len() <= 2 {
                let is_ragged = first.fields().len() != next.fields().len();
                heading.sizes = sizes(first.text()).filter(|_| is_ragged).zip(Some(first.line()));
            }
        }
        if let (Some(header), Some(first)) = (header, rows.get(heading.rows)) {
            let spans = header.fields().len() == first.fields().len();
            // R writes no name above its quoted row names.
            let is_from_r = header.width() + 1 == first.width() && first.text().starts_with('"');
            heading.has_header = spans;
            heading.has_index |= is_from_r
                || spans && (header.heads_an_index() || has_labels && !is_cell(&first[0]));
        }
        let passed = heading.rows + usize::from(heading.sizes.is_some());
        table.take(passed).try_for_each(|row| row.map(drop))?;
        Ok(heading)
    }

    /// Refuses a first row or column that may as well be labels, unless the user has said which.
    pub fn check_edges(&self, values: &Values, cols: usize, options: &ReadOptions) -> Result<()> {
        let rows = values.len() / cols;
        if options.header.is_some() || rows < 2 || cols < 2 {
            return Ok(());
        }
        let across = |row: usize, col: usize| values.get(row * cols + col);
        let down = |col: usize, row: usize| across(row, col);
        let (cause, labels) = if !self.has_header && counts(across, rows, cols) {
            ("the first row, 0, 1, 2, …, may be cells or the numbers of the columns", "--header")
        } else if !self.has_index && counts(down, cols, rows) {
            ("the first column, 0, 1, 2, …, may be cells or the numbers of the rows", "--index")
        } else if !self.has_header && is_axis(across, cols) && is_axis(down, rows) {
            ("the first row and column may be cells or coordinates", "--header --index")
        } else {
            return Ok(());
        };
        Err(Error::new(cause)
            .with_help(format!("{labels} leaves labels out; --no-header keeps cells")))
    }
}

/// Whether `row` numbers the columns beside an index, as pandas writes and prints them.
fn numbers_columns(row: &Row, next: &Row) -> bool {
    let has_corner =
        row.heads_an_index() || row[0].len() > 1 && !is_cell(&row[0]) && is_number(&next[0]);
    // Three fields are too few to tell `,0,1` from cells, unless the index starts as expected.
    let is_indexed =
        !next[0].is_empty() && (row.width() > 3 || &next[0] == "0" || !is_cell(&next[0]));
    let spans = row.fields().len() == next.fields().len();
    spans && has_corner && is_indexed && row.counts_from_zero(1)
        || row.width() + 1 == next.width() && row.counts_from_zero(0) && &next[0] == "0"
}

/// Whether the first of some lines counts 0, 1, 2, … while the second does not go on like a ramp.
fn counts(cell: impl Fn(usize, usize) -> f64, lines: usize, len: usize) -> bool {
    if len < 3 || (0..len).any(|at| cell(0, at) != at as f64) {
        return false;
    }
    if len == 3 {
        // So short a count stands out only beside a mask.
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
