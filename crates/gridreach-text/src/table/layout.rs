//! The parts of a table in text, found by one function for every reader.

use super::cursor::{Comments, Table};
use super::footer;
use super::heading::Heading;
use super::row::Row;
use super::schema::{Choices, Schema};
use super::separator::Separator;
use super::signs::{Content, content};
use super::spelling::is_number;
use crate::lines::line_start;
use crate::{Hint, Result};
use std::sync::atomic::{AtomicUsize, Ordering};

/// How many lines that start with `#` or `%` are examined to decide whether such lines are data.
const MAX_MARKED_LINES: usize = 100;

/// A table, cut into its parts.
#[derive(Debug)]
pub struct Layout<'t> {
    /// The preamble, the header and the index.
    pub heading: Heading<'t>,
    /// The rows of data, without the footer.
    pub body: Table<'t>,
    /// The columns that no row of data leaves blank.
    needed: Vec<usize>,
    asides: AtomicUsize,
}

impl<'t> Layout<'t> {
    /// Finds the parts of `table`. If two readings remain, it either takes the likelier with a
    /// note, or returns an error.
    pub fn find(table: Table<'t>, schema: &dyn Schema, choices: &Choices) -> Result<Self> {
        let (rows, comments) = (table.sample(), comments_ahead(&table));
        let heading = Heading::find(&rows, &comments, table.separator(), schema, choices)?;
        let mut body = table;
        for _ in 0..heading.rows {
            body.next_sampled()?;
        }
        let needed = heading.leading_columns();
        let mut layout = Self { heading, body, needed, asides: AtomicUsize::new(0) };
        layout.refuse_abridged()?;
        layout.weigh_marked_lines(schema);
        if let Some(fact) = footer::take(&mut layout.body, &layout.heading.sample, schema) {
            layout.heading.doubts.push((fact, Hint::default()));
            let last = layout.body.sample().last().map_or(0, Row::line);
            layout.heading.sample.retain(|row| row.line() <= last);
        }
        Ok(layout)
    }

    /// Whether a row within the body should be skipped: a repeated header, as in concatenated
    /// files, a subtotal, or a total that leaves a needed column blank. Such rows are counted for a
    /// note.
    #[inline]
    pub fn is_aside(&self, row: &Row) -> bool {
        let repeats = |header: &Row| header[0] == row[0] && header.fields() == row.fields();
        let is_aside = self.heading.is_recognised
            && self.heading.header.as_ref().is_some_and(repeats)
            || self.needed.iter().any(|&column| row[column].is_empty()) && row.is_total()
            || !self.needed.contains(&0) && row.is_subtotal();
        if is_aside {
            self.asides.fetch_add(1, Ordering::Relaxed);
        }
        is_aside
    }

    /// Ends the reading of the body. The heading then has all the notes.
    pub fn finish(mut self) -> Heading<'t> {
        let fact = match self.asides.into_inner() {
            0 => return self.heading,
            1 => "a row that repeats the header or holds a total was left out".into(),
            count => format!("{count} rows that repeat the header or hold totals were left out"),
        };
        self.heading.doubts.push((fact, Hint::default()));
        self.heading
    }

    /// Refuses a table whose middle was printed as dots, as pandas and NumPy do with large ones.
    fn refuse_abridged(&self) -> Result<()> {
        let is_abridged = |row: &&Row| {
            row.width() > 2 && row.filled().any(|field| field == "...") && self.heading.has_index
        };
        match self.heading.sample.iter().find(is_abridged) {
            Some(row) => Err(row
                .error("this table was printed with \"...\" for a part of it")
                .with_help("save the whole table, as with to_csv")),
            None => Ok(()),
        }
    }

    /// Decides whether lines such as `#rust,go` are data, which is possible when the first column
    /// holds names. They are data below a header in a CSV, beside other such names, or as the label
    /// of many numbers. Otherwise they stay comments, with a note.
    fn weigh_marked_lines(&mut self, schema: &dyn Schema) {
        let (sample, text) = (&self.heading.sample, self.body.rest());
        let has_names = sample.is_empty() || content(sample, 0) == Content::Text;
        if !has_names || !self.body.is_ignored("#") {
            return;
        }
        let header = self.heading.header.as_ref();
        let widest = sample.iter().chain(header).map(Row::width).max().unwrap_or(usize::MAX);
        let mut as_rows = self.body.clone();
        as_rows.set_comments(Comments::UnlessRow(widest));
        let marks = memchr::memchr2_iter(b'#', b'%', text.as_bytes());
        let starts =
            marks.filter(|&at| at == 0 || matches!(text.as_bytes()[at - 1], b'\n' | b'\r'));
        let row_at = |at: usize| {
            let mut rest = as_rows.part(line_start(text, at)..text.len());
            let is_row = !as_rows.is_ignored(rest.clone().take_line());
            is_row.then(|| rest.next_sampled().ok()?)?
        };
        let marked: Vec<Row> = starts
            .filter_map(row_at)
            .take(MAX_MARKED_LINES)
            .filter(|row| schema.named(row).is_none() && schema.is_body(row, sample))
            .collect();
        let Some(first) = marked.first() else { return };

        let is_tag =
            |field: &str| field.len() > 1 && field.starts_with('#') && !field.contains(' ');
        let has_tags = sample.iter().chain(&marked).any(|row| is_tag(&row[1]));
        let labels_numbers = first.filled().skip(1).filter(|field| is_number(field)).count() >= 4;
        let is_csv =
            self.heading.rows > 0 && header.is_some() && self.body.separator() != Separator::Spaces;
        if has_tags || labels_numbers || is_csv {
            // A comment that serves as the header must not come again as a row.
            let header_line = header.filter(|_| self.heading.rows == 0).map_or(0, Row::line);
            (0..header_line).for_each(|_| _ = as_rows.take_line());
            self.heading.sample = as_rows.sample();
            self.body = as_rows;
        } else if !sample.is_empty() {
            let fact = format!(
                "line {} was left out as a comment; a name that starts with its mark needs quotes",
                first.line()
            );
            self.heading.doubts.push((fact, Hint::default()));
        }
    }
}

/// The comments above the next row, parsed as rows. NumPy writes its header as a comment, and
/// people write lines like `# columns: x y w h`.
fn comments_ahead<'t>(table: &Table<'t>) -> Vec<Row<'t>> {
    let (mut ahead, mut comments) = (table.clone(), Vec::new());
    while !ahead.rest().is_empty() && comments.len() < MAX_MARKED_LINES {
        let line = ahead.take_line().trim();
        if !table.is_ignored(line) {
            break;
        }
        let words = line.strip_prefix(['#', '%']).and_then(|text| text.rsplit(':').next());
        if let Some(Ok(Some(mut row))) = words.map(|words| Table::new(words).peek()) {
            ahead.place(&mut row, line);
            comments.push(row);
        }
    }
    comments
}
