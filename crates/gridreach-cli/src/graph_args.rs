//! The options of every command that reads a graph.

use crate::session::Session;
use crate::summary::{Summary, counted};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridreach::Control;
use gridreach_io::graph::{GraphFile, GraphFormat, GraphOptions, VertexTables};
use gridreach_text::{Error, Result, table};
use std::path::{Path, PathBuf};

/// A summary lists no more vertices than this in one line.
pub const MAX_SHOWN: usize = 12;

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
    #[arg(long, ignore_case = true, value_parser = format_parser())]
    format: Option<GraphFormat>,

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

    /// In DOT, GraphML or GML, name the vertices by this attribute, such as label
    #[arg(long, value_name = "ATTRIBUTE")]
    name_by: Option<String>,

    /// Further vertices, one a line
    #[arg(long, value_name = "FILE")]
    vertices: Option<PathBuf>,

    /// In a CSV result, put no ' before names that start with =, +, - or @
    #[arg(long)]
    verbatim: bool,
}

fn format_parser() -> impl TypedValueParser<Value = GraphFormat> {
    let values = GraphFormat::NAMES
        .map(|(_, names, help)| PossibleValue::new(names[0]).aliases(&names[1..]).help(help));
    PossibleValuesParser::new(values)
        .try_map(|name| GraphFormat::named(&name).ok_or("unknown format"))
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
            format: self.format,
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
            name_by: self.name_by.clone(),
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

/// The name of each of `vertices`.
pub fn names<'a>(file: &'a GraphFile, vertices: &'a [u32]) -> impl Iterator<Item = String> {
    vertices.iter().map(|&id| file.names.name(id).to_string())
}

/// The names of the first few `vertices`.
pub fn listed(file: &GraphFile, vertices: &[u32], separator: &str) -> String {
    let more = (vertices.len() > MAX_SHOWN).then(|| "…".into());
    names(file, vertices).take(MAX_SHOWN).chain(more).collect::<Vec<_>>().join(separator)
}

/// Ends a summary with the graph's size, and with how its file was read.
pub fn describe(summary: Summary, file: &GraphFile) -> String {
    let size = format!("{}, {}", vertices(file.names.len()), counted(file.edges(), "edge"));
    summary.line("graph", size).line("read as", file.assumptions.join("; ")).finish()
}
