//! What every graph reader is given, and what it gives.

use super::names::Names;
use crate::input::Input;
use crate::raster::Format;
use gridreach::Graph;
use gridreach_text::lines::line_at;
use gridreach_text::table::Separator;
use gridreach_text::{Error, Hint, Kind, Result};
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
    /// A format that is not a table.
    Other(Syntax),
}

/// The graph formats that are not tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`GraphFormat::NAMES` describes each")]
pub enum Syntax {
    Dot,
    GraphMl,
    Gml,
    Pajek,
    Dimacs,
    Sif,
    Adjacency,
    Rules,
}

impl GraphFormat {
    /// Each format with its names, the usual one first, and a line of help.
    pub const NAMES: [(Self, &[&str], &str); 12] = [
        (Self::Edges, &["edges", "csv", "tsv"], "An edge a row: an edge list, CSV or TSV"),
        (Self::Counted, &["counted"], "N M, then M edges among the vertices 1 to N"),
        (Self::Matrix, &["matrix"], "A square adjacency matrix"),
        (Self::MatrixMarket, &["mtx", "matrix-market"], "Matrix Market"),
        (Self::Other(Syntax::Dot), &["dot", "gv", "graphviz"], "Graphviz's DOT"),
        (Self::Other(Syntax::GraphMl), &["graphml"], "GraphML"),
        (Self::Other(Syntax::Gml), &["gml"], "GML"),
        (Self::Other(Syntax::Pajek), &["pajek", "net"], "Pajek's .net"),
        (Self::Other(Syntax::Dimacs), &["dimacs", "gr"], "DIMACS arcs or edges"),
        (Self::Other(Syntax::Sif), &["sif"], "Cytoscape's simple interactions"),
        (
            Self::Other(Syntax::Adjacency),
            &["adjacency", "adjlist"],
            "A vertex and its successors a line",
        ),
        (Self::Other(Syntax::Rules), &["make", "makefile"], "Lines such as app: db log"),
    ];

    /// The format with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let is_named = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(name));
        Self::NAMES.iter().find(|(_, names, _)| is_named(names)).map(|&(format, ..)| format)
    }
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
    /// Whether an edge list's first column is an index, even where nothing shows it.
    pub index: bool,
    /// An edge list's source and target columns, each a header name or a number from 1.
    pub columns: Option<[String; 2]>,
    /// The attribute that names the vertices of DOT, GraphML or GML.
    pub name_by: Option<String>,
}

/// A graph as a file gives it.
pub struct GraphFile {
    /// What each vertex is called.
    pub names: Names,
    /// How the file was read, as phrases for the summary.
    pub assumptions: Vec<String>,
    /// What was left out or assumed where another reading was plausible.
    pub notes: Vec<Hint>,
    pub(super) ends: Vec<u32>,
    pub(super) is_symmetric: bool,
    /// How many of the edges in `ends` are only the way back along another.
    pub(super) mirrored: usize,
}

impl GraphFile {
    /// The engine's view of it.
    pub fn graph(&self) -> Result<Graph<'_>> {
        let graph = Graph::new(&self.ends[..])?.with_vertices(self.names.len());
        Ok(if self.is_symmetric { graph.undirected() } else { graph })
    }

    /// How many entries the file has.
    pub fn edges(&self) -> usize {
        self.ends.len() / 2 - self.mirrored
    }

    /// Whether every edge leads both ways.
    pub fn is_undirected(&self) -> bool {
        self.is_symmetric
    }

    /// The names, and the ids at the two ends of each edge.
    pub fn into_parts(self) -> (Names, Vec<u32>) {
        (self.names, self.ends)
    }

    pub(super) fn new(names: Names, ends: Vec<u32>, description: impl ToString) -> Self {
        let assumptions = vec![description.to_string()];
        Self { names, assumptions, notes: Vec::new(), ends, is_symmetric: false, mirrored: 0 }
    }
}

/// The text of a graph file, and a note if its encoding was guessed. Names may hold almost anything,
/// so only a NUL tells a binary file, or one that a crash has left with zeros, from an edge list.
pub(super) fn text_of(input: &Input) -> Result<(Cow<'_, str>, Option<Hint>)> {
    if matches!(Format::by_signature(input.bytes()), Some(Format::Npy | Format::Xlsx)) {
        return Err(Error::new("graphs are not read from an array, a workbook or an archive")
            .of_kind(Kind::Unsupported)
            .with_help("save the edges or the matrix as CSV"));
    }
    let (text, note) = input.noted_text()?;
    let is_padding = |byte: &u8| matches!(byte, b'\0' | b'\t' | b'\n' | b'\r' | b' ' | b',' | b';');
    let bytes = text.as_bytes();
    match memchr::memchr_iter(0, bytes).find(|&at| !bytes.get(at + 1).is_none_or(is_padding)) {
        None => Ok((text, note)),
        Some(at) => Err(Error::new("a NUL character stands inside the text")
            .at_line(line_at(bytes, at))
            .with_help("graphs are read from text; save the file as CSV in UTF-8")),
    }
}

/// Advice that ends in `--format edges`.
pub(super) fn or_edges(advice: impl Into<Hint>) -> Hint {
    advice.into().choice("format", "edges")
}
