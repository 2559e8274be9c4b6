//! The options of every command that reads a graph.

use crate::session::Session;
use crate::summary::{Summary, counted};
use gridreach::Control;
use gridreach_io::graph::{GraphFile, GraphFormat, GraphOptions, VertexTables};
use gridreach_text::{Error, Result, table};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// An edge a row: an edge list, CSV or TSV
    #[value(aliases = ["csv", "tsv"])]
    Edges,
    /// N M, then M edges among the vertices 1 to N
    Counted,
    /// A square adjacency matrix
    Matrix,
    /// Matrix Market
    #[value(alias = "matrix-market")]
    Mtx,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Separator {
    #[value(alias = " ")]
    Space,
    #[value(aliases = ["\t", "\\t"])]
    Tab,
    #[value(alias = ",")]
    Comma,
    #[value(alias = ";")]
    Semicolon,
    #[value(alias = "|")]
    Bar,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Graph")]
pub struct GraphArgs {
    /// The graph; - is standard input
    #[arg(value_name = "FILE", help_heading = None)]
    path: PathBuf,

    /// The format [default: told from the content]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,

    /// What divides the fields of FILE [default: told from the content]
    #[arg(long, ignore_case = true)]
    separator: Option<Separator>,

    /// The first row names the columns
    #[arg(long, overrides_with = "no_header")]
    header: bool,

    /// The first row is an edge
    #[arg(long)]
    no_header: bool,

    /// The first column is an index, and the edges follow it
    #[arg(long)]
    index: bool,

    /// The columns of an edge's source and target, by header name or by number from 1
    #[arg(long, value_name = "A,B", value_parser = two_columns)]
    columns: Option<[String; 2]>,

    /// Further vertices, one a line
    #[arg(long, value_name = "FILE")]
    vertices: Option<PathBuf>,

    /// In a CSV result, put no ' before names that start with =, +, - or @
    #[arg(long)]
    verbatim: bool,
}

fn two_columns(text: &str) -> Result<[String; 2], &'static str> {
    match text.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [from, to] if !from.is_empty() && !to.is_empty() => Ok([from.into(), to.into()]),
        _ => Err("expected two columns, such as 2,3 or origin,destination"),
    }
}

impl GraphArgs {
    /// The files that are read, with the command's `other` one.
    pub fn inputs<'a>(&'a self, other: Option<&'a Path>) -> Result<Vec<&'a Path>> {
        let paths = [Some(&*self.path), self.vertices.as_deref(), other];
        let paths: Vec<_> = paths.into_iter().flatten().collect();
        if paths.iter().filter(|path| **path == Path::new("-")).count() > 1 {
            return Err(Error::new("standard input can be read only once")
                .with_help("give - for one file, and names for the others"));
        }
        Ok(paths)
    }

    pub fn read(&self, session: &Session) -> Result<GraphFile> {
        let options = GraphOptions {
            format: self.format.map(|format| match format {
                Format::Edges => GraphFormat::Edges,
                Format::Counted => GraphFormat::Counted,
                Format::Matrix => GraphFormat::Matrix,
                Format::Mtx => GraphFormat::MatrixMarket,
            }),
            separator: self.separator.map(|separator| match separator {
                Separator::Space => table::Separator::Spaces,
                Separator::Tab => table::Separator::Tab,
                Separator::Comma => table::Separator::Comma,
                Separator::Semicolon => table::Separator::Semicolon,
                Separator::Bar => table::Separator::Bar,
            }),
            header: (self.header || self.no_header).then_some(self.header),
            index: self.index,
            columns: self.columns.clone(),
        };
        let mut file = GraphFile::read(&session.open(&self.path)?, &options, &session.control)?;
        if let Some(path) = &self.vertices {
            file.add_vertices(&session.open(path)?)?;
        }
        session.add_notes(&std::mem::take(&mut file.notes));
        Ok(file)
    }

    pub fn tables<'a>(&self, file: &'a GraphFile, control: &'a Control) -> VertexTables<'a> {
        VertexTables { names: &file.names, verbatim: self.verbatim, control }
    }
}

pub fn vertices(count: usize) -> String {
    format!("{count} {}", if count == 1 { "vertex" } else { "vertices" })
}

/// Ends a summary with the graph's size, and with how its file was read.
pub fn describe(summary: Summary, file: &GraphFile) -> String {
    let size = format!("{}, {}", vertices(file.names.len()), counted(file.edges(), "edge"));
    summary.line("graph", size).line("read as", file.assumptions.join("; ")).finish()
}
