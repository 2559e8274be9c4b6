//! The lists that go with a graph: further vertices, and queries.

use super::edge_list::{Layout, is_preamble};
use super::{GraphFile, GraphOptions, text_of};
use crate::Input;
use gridreach::internal::push;
use gridreach_text::Result;
use gridreach_text::table::{Comments, Row, Separator, Table};

const HEADER_WORDS: [&str; 10] =
    ["vertex", "vertices", "vertexid", "node", "nodes", "nodeid", "id", "name", "names", "label"];

/// So many rows show whether a vertex list has columns.
const SAMPLE_ROWS: usize = 100;

/// A header is looked for below so many rows.
const MAX_TITLE_ROWS: usize = 16;

/// The pairs of vertices, and how their file was read.
type Queries = (Vec<(u32, u32)>, Vec<String>);

impl GraphFile {
    /// Adds the vertices that `input` lists, one a line, to those that the graph has.
    pub fn add_vertices(&mut self, input: &Input) -> Result<()> {
        self.add_listed(&text_of(input)?).map_err(|error| error.in_file(input.name()))
    }

    /// The pairs of vertices that `input` asks about, as an edge list. An unknown one is an error.
    pub fn read_queries(&self, input: &Input) -> Result<Queries> {
        self.queries(&text_of(input)?).map_err(|error| error.in_file(input.name()))
    }

    fn has(&self, name: &str) -> bool {
        self.names.find(name).is_some()
    }

    fn add_listed(&mut self, text: &str) -> Result<()> {
        let mut table = Table::new(text);
        let sample: Vec<Row> = table.clone().take(SAMPLE_ROWS).map_while(Result::ok).collect();
        let header_column = |row: &Row| {
            let column = HEADER_WORDS.iter().find_map(|word| row.column(&[word]));
            let is_phrase = table.separator() == Separator::Spaces
                && sample.iter().skip(1).any(|other| other.width() != row.width());
            column
                .filter(|&column| !self.has(&row[column]) && (row.width() == 1 || !is_phrase))
                .or((row.heads_an_index() && row.width() == 2).then_some(1))
        };
        let titles =
            sample.iter().take(MAX_TITLE_ROWS).take_while(|row| !self.has(&row[0])).count();
        let header = sample.iter().enumerate().take(titles + 1).find_map(|(index, row)| {
            Some((index, header_column(row).filter(|_| is_preamble(&sample[..index], row))?))
        });
        let skipped = header.map_or(usize::from(titles > 0 && is_titled(&sample)), |it| it.0 + 1);
        let (column, header) = (header.map_or(0, |it| it.1), header.map(|it| &sample[it.0]));

        // Names may hold spaces and commas, so a line is cut only where there is a sign of columns.
        let has_columns = match header {
            Some(header) => header.fields().len() > 1,
            None => sample[skipped..].iter().any(|row| {
                let is_cut = table.separator() != Separator::Spaces || row.is_numeric();
                let is_known = self.has(&row[0]) && !self.has(row.text().trim());
                row.fields().len() > 1 && is_cut && (is_known || row.width() == 1)
            }),
        };
        if let Some(last) = sample[..skipped].last() {
            let kind = if header.is_some() { "header" } else { "title" };
            self.assumptions.push(format!("line {} of the vertex list is a {kind}", last.line()));
            table.nth(skipped - 1);
        }
        if header.is_some() {
            table.set_comments(Comments::MarkedAndSpaced);
        }
        if !has_columns {
            table.set_separator(Separator::Tab);
        }

        let mut row = Row::default();
        while table.read(&mut row)? {
            if row[column].is_empty() {
                return Err(row.error(format!("there is no name in column {}", column + 1)));
            }
            self.names.add(&row[column])?;
        }
        Ok(())
    }

    fn queries(&self, text: &str) -> Result<Queries> {
        let mut table = Table::new(text);
        let starts_with_query =
            table.peek()?.is_some_and(|row| self.has(&row[0]) && self.has(&row[1]));
        let has_short_header = table.peek()?.is_some_and(|row| {
            let is_called = |[from, to]: &[&str; 2]| {
                row.column(&[from]) == Some(0) && row.column(&[to]) == Some(1)
            };
            !self.has(&row[0])
                && !self.has(&row[1])
                && [["u", "v"], ["start", "goal"]].iter().any(is_called)
        });
        let header = (starts_with_query || has_short_header).then_some(has_short_header);
        let options = GraphOptions { header, ..Default::default() };
        let Layout { columns, assumptions } = Layout::read(&mut table, &options)?;
        let (mut queries, mut row) = (Vec::new(), Row::default());
        while table.read(&mut row)? {
            if let Some([from, to]) = columns.names(&row)? {
                let id = |name| self.names.expect(name).map_err(|error| error.at_line(row.line()));
                push(&mut queries, (id(from)?, id(to)?))?;
            }
        }
        Ok((queries, assumptions))
    }
}

/// Whether the first of `rows` is a phrase that a blank line sets apart from an unbroken list.
fn is_titled(rows: &[Row]) -> bool {
    let words = |row: &Row| row.text().split_whitespace().count();
    let [title, first, .., last] = rows else { return false };
    first.line() > title.line() + 1
        && last.line() - first.line() < rows.len() - 1
        && rows[1..]
            .iter()
            .all(|row| words(row) < words(title) || row.is_numeric() && !title.is_numeric())
}
