//! The lists that go with a graph: further vertices, and queries.

use super::edges::{Edges, Ends};
use super::file::{GraphFile, text_of};
use super::names::Names;
use crate::input::Input;
use gridreach::internal::push;
use gridreach_text::table::{Choices, Heading, Layout, Odds, Row, Schema, Separator, Table};
use gridreach_text::{Error, Result};

const HEADER_WORDS: [&str; 10] =
    ["vertex", "vertices", "vertexid", "node", "nodes", "nodeid", "id", "name", "names", "label"];

/// The schema of a vertex list, whose rows start with a name. It holds the graph's existing names.
struct Vertices<'n>(&'n Names);

impl Vertices<'_> {
    fn has(&self, name: &str) -> bool {
        self.0.find(name).is_some()
    }

    /// Names may hold spaces and commas, so lines are cut only where there is a sign of columns.
    fn has_columns(&self, rows: &[Row], separator: Separator) -> bool {
        let is_spaced = separator == Separator::Spaces;
        rows.iter().enumerate().filter(|(_, row)| row.span() > 1).any(|(at, row)| {
            let is_even = rows[at..].iter().all(|other| other.width() == row.width());
            let is_header = self.named(row).is_some() || row[0].is_empty();
            let is_known = self.has(&row[0]) && !self.has(row.text().trim());
            is_header && (is_even || !is_spaced)
                || row.text().starts_with('"')
                || (is_known || row.width() == 1) && (!is_spaced || row.is_numeric())
        })
    }
}

impl Schema for Vertices<'_> {
    /// A title is a phrase that a blank line sets apart from an unbroken list.
    fn is_body(&self, row: &Row, below: &[Row]) -> bool {
        let words = |row: &Row| row.text().split_whitespace().count();
        let is_shorter = |it: &Row| words(it) < words(row) || it.is_numeric() && !row.is_numeric();
        let is_title = below.len() > 1
            && below.iter().all(is_shorter)
            && row.is_apart_from(&below[0])
            && !below.windows(2).any(|it| it[0].is_apart_from(&it[1]));
        self.has(&row[0]) || !is_title
    }

    fn suggested(&self, row: &Row, _: &[Row]) -> Option<Vec<usize>> {
        self.named(row).or_else(|| (row[0].is_empty() && row.width() == 2).then(|| vec![1]))
    }

    fn named(&self, row: &Row) -> Option<Vec<usize>> {
        let names = row.names();
        let column = HEADER_WORDS.iter().find_map(|word| names.iter().position(|it| it == word))?;
        // gridreach's own lists start with `vertex`, which may be a name too.
        (!self.has(&row[column]) || row.line() == 1 && &row[0] == "vertex").then(|| vec![column])
    }

    fn index_odds(&self, shows: Odds, _: Option<&Row>, _: &[Row]) -> Odds {
        if shows == Odds::Sure { shows } else { Odds::No }
    }
}

impl GraphFile {
    /// Adds the vertices that `input` lists, one a line, to those that the graph has.
    pub fn add_vertices(&mut self, input: &Input) -> Result<()> {
        self.read_list(input, "vertex list", Self::add_listed)
    }

    /// The pairs of vertices that `input` asks about, as an edge list. An unknown one is an error.
    pub fn read_queries(&mut self, input: &Input) -> Result<Vec<(u32, u32)>> {
        self.read_list(input, "queries", |file, table| file.queries(table))
    }

    fn read_list<T>(
        &mut self,
        input: &Input,
        what: &str,
        read: impl for<'t> FnOnce(&mut Self, Table<'t>) -> Result<(T, Heading<'t>)>,
    ) -> Result<T> {
        let in_file = |error: Error| error.in_file(input.name());
        let (text, note) = text_of(input).map_err(in_file)?;
        let (list, heading) = read(self, Table::new(&text)).map_err(in_file)?;
        let about = |phrase: &str| format!("in the {what}, {phrase}");
        self.assumptions.extend(heading.description().iter().map(|phrase| about(phrase)));
        self.notes.extend(note.map(|note| gridreach_text::Hint::from(about("")).then(note)));
        self.notes.extend(heading.facts().map(|fact| about(fact).into()));
        Ok(list)
    }

    fn add_listed<'t>(&mut self, mut table: Table<'t>) -> Result<((), Heading<'t>)> {
        let schema = Vertices(&self.names);
        if !schema.has_columns(&table.sample(), table.separator()) {
            table.set_separator(Separator::Tab);
        }
        let starts_known =
            table.peek()?.is_some_and(|row| schema.has(&row[0]) && schema.named(&row).is_none());
        let choices = Choices { header: starts_known.then_some(false), ..Choices::default() };
        let Layout { mut heading, mut body, .. } = Layout::find(table, &schema, &choices)?;
        if let (None, [first, rest @ ..]) = (&heading.header, &heading.sample[..])
            && !schema.has(&first[0])
            && first.is_textual()
            && rest.len() > 1
            && rest.iter().all(|row| schema.has(&row[0]))
        {
            heading.doubt_header("is the only name that no edge has, as a header would be");
        }
        let (column, mut row) = (heading.leading_columns()[0], Row::default());
        while body.read(&mut row)? {
            if row[column].is_empty() {
                return Err(row.error(format!("there is no name in column {}", column + 1)));
            }
            self.names.add(&row[column])?;
        }
        Ok(((), heading))
    }

    fn queries<'t>(&self, table: Table<'t>) -> Result<(Vec<(u32, u32)>, Heading<'t>)> {
        let is_query = |row: Row| {
            let is_own_header = row.fields() == ["from", "to", "reachable"];
            (0..2).all(|end| self.names.find(&row[end]).is_some())
                && !row.counts(0, 0)
                && !is_own_header
        };
        let header = table.peek()?.is_some_and(is_query).then_some(false);
        let schema = Edges(table.separator());
        let layout = Layout::find(table, &schema, &Choices { header, ..Choices::default() })?;
        let (ends, mut body) = (Ends::of(&layout), layout.body.clone());
        let (mut queries, mut row) = (Vec::new(), Row::default());
        while body.read(&mut row)? {
            if let Some([from, to]) = ends.names(&row)? {
                let id = |name| self.names.expect(name).map_err(|error| error.at_line(row.line()));
                push(&mut queries, (id(from)?, id(to)?))?;
            }
        }
        Ok((queries, layout.finish()))
    }
}
