//! Graph files: which format a text is in, and the graph that it holds.

mod counted;
mod edge_list;
mod header;
mod keys;
mod lists;
mod matrix;
mod matrix_market;
mod names;
mod pairs;
mod plain_rows;
mod results;

#[cfg(test)]
mod tests;

pub use names::{Name, Names};
pub use results::VertexTables;

use crate::Input;
use gridreach::{Control, Graph};
use gridreach_text::table::{Separator, Table};
use gridreach_text::{Error, Result};
use std::borrow::Cow;

/// The ways to write a graph down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphFormat {
    /// An edge a row, between names.
    Edges,
    /// `N M`, then M edges among the vertices 1 to N.
    Counted,
    /// A square adjacency matrix.
    Matrix,
    /// Matrix Market coordinates.
    MatrixMarket,
}

/// What the user has decided; the rest is told from the file.
#[derive(Clone, Debug, Default)]
pub struct GraphOptions {
    /// The format.
    pub format: Option<GraphFormat>,
    /// What divides the fields.
    pub separator: Option<Separator>,
    /// Whether an edge list has a header row.
    pub header: Option<bool>,
    /// An edge list's source and target columns, each a header name or a number from 1.
    pub columns: Option<[String; 2]>,
}

/// A graph as a file gives it.
pub struct GraphFile {
    /// What each vertex is called.
    pub names: Names,
    /// How the file was read, as phrases for the summary.
    pub assumptions: Vec<String>,
    ends: Vec<u32>,
    is_symmetric: bool,
}

impl GraphFile {
    /// Reads a graph in any format.
    pub fn read(input: &Input, options: &GraphOptions, control: &Control) -> Result<Self> {
        let text = text_of(input)?;
        let is_mtx = input.extension().is_some_and(|extension| extension == "mtx");
        parse(&text, is_mtx, options, control).map_err(|error| error.in_file(input.name()))
    }

    /// The engine's view of it.
    pub fn graph(&self) -> Result<Graph<'_>> {
        let graph = Graph::new(&self.ends[..])?.with_vertices(self.names.len());
        Ok(if self.is_symmetric { graph.undirected() } else { graph })
    }

    /// How many entries the file has.
    pub fn edges(&self) -> usize {
        self.ends.len() / 2
    }

    fn new(names: Names, ends: Vec<u32>, description: impl ToString) -> Self {
        Self { names, assumptions: vec![description.to_string()], ends, is_symmetric: false }
    }
}

/// Names may hold almost anything, so only this tells a binary file, or one that a crash has left
/// with a block of zeros, from an edge list.
fn text_of(input: &Input) -> Result<Cow<'_, str>> {
    if [&b"\x93NUMPY"[..], b"PK\x03\x04"].iter().any(|start| input.bytes().starts_with(start)) {
        return Err(Error::new("graphs are not read from an array, a workbook or an archive")
            .in_file(input.name())
            .with_help("save the edges or the matrix as CSV"));
    }
    let text = input.text()?;
    let is_padding = |byte: &u8| matches!(byte, b'\0' | b'\t' | b'\n' | b'\r' | b' ' | b',' | b';');
    let bytes = text.as_bytes();
    match memchr::memchr_iter(0, bytes).find(|&at| !bytes.get(at + 1).is_none_or(is_padding)) {
        None => Ok(text),
        Some(at) => Err(Error::new("a NUL character stands inside the text")
            .at_line(1 + memchr::memchr_iter(b'\n', &bytes[..at]).count())
            .in_file(input.name())
            .with_help("graphs are read from text; save the file as CSV in UTF-8")),
    }
}

fn parse(text: &str, is_mtx: bool, options: &GraphOptions, control: &Control) -> Result<GraphFile> {
    let mut table = Table::new(text);
    options.separator.inspect(|&separator| table.set_separator(separator));
    let is_open = options.columns.is_none() && options.header != Some(true);
    let format = match options.format {
        Some(format) => format,
        None if matrix_market::has_banner(text) => GraphFormat::MatrixMarket,
        None if is_mtx && is_open => GraphFormat::MatrixMarket,
        None if is_open && matrix::recognise(&table)? => GraphFormat::Matrix,
        None => {
            refuse_other_formats(&table)?;
            if is_open && table.peek()?.is_some_and(|row| header::ends(&row).is_none()) {
                matrix::rule_out_damaged(&table)?;
            }
            GraphFormat::Edges
        }
    };
    if options.columns.is_some() && format != GraphFormat::Edges {
        return Err(Error::new(
            "this file is not read as an edge list, so it has no columns to pick",
        )
        .with_help("leave out --columns, or give --format edges"));
    }
    match format {
        GraphFormat::Edges => edge_list::read(table, options, control),
        GraphFormat::Counted => counted::read(table, control),
        GraphFormat::Matrix => matrix::read(table, control),
        GraphFormat::MatrixMarket => matrix_market::read(text, table, control),
    }
}

/// The first two words of each line of these formats would pass for an edge list.
fn refuse_other_formats(table: &Table) -> Result<()> {
    let mut ahead = table.clone();
    ahead.set_separator(Separator::Spaces);
    for (index, row) in ahead.take(20).map_while(Result::ok).enumerate() {
        let line = row.text().trim();
        let starts = |marks: &[&str]| marks.iter().any(|mark| line.starts_with(mark));
        let name = match &*row[0].to_ascii_lowercase() {
            _ if starts(&["<?xml", "<graphml", "<gexf"]) => "XML",
            _ if index == 0 && (starts(&["{\"", "[{", "[["]) || matches!(line, "{" | "[")) => {
                "JSON"
            }
            "digraph" | "graph" | "strict" if line.contains('{') => "DOT",
            "graph" if matches!(&row[1], "[" | "") => "GML",
            "*vertices" => "Pajek",
            "p" if matches!(&row[1], "edge" | "sp" | "col" | "max") && row.width() == 4 => "DIMACS",
            _ => continue,
        };
        return Err(row
            .error(format!("this looks like {name}, which is not read"))
            .with_help("export the graph as an edge list; if this is one, give --format edges"));
    }
    Ok(())
}
