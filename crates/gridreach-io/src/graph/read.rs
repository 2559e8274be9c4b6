//! Tells which format a graph is in, and hands over to its reader.

use super::file::{GraphFile, GraphFormat, GraphOptions, or_edges, text_of};
use super::matrix::Matrix;
use super::{counted, edge_list, lookalikes, matrix_market};
use crate::input::Input;
use gridreach::Control;
use gridreach_text::table::{Separator, Table};
use gridreach_text::{Error, Hint, Kind, Result};

impl GraphFile {
    /// Reads a graph in any format.
    pub fn read(input: &Input, options: &GraphOptions, control: &Control) -> Result<Self> {
        let read = || {
            let (text, note) = text_of(input)?;
            let is_mtx = input.extension().is_some_and(|extension| extension == "mtx");
            let mut file = parse(&text, is_mtx, options, control)?;
            file.notes.extend(note.into_iter().chain(lookalikes::note(&file.names)));
            Ok(file)
        };
        read().map_err(|error: Error| error.in_file(input.name()))
    }
}

fn parse(text: &str, is_mtx: bool, options: &GraphOptions, control: &Control) -> Result<GraphFile> {
    let mut table = Table::new(text);
    options.separator.inspect(|&separator| table.set_separator(separator));
    let is_open = options.columns.is_none() && options.header != Some(true) && !options.index;
    let format = match options.format {
        Some(format) => format,
        None if matrix_market::has_banner(text) => GraphFormat::MatrixMarket,
        None if is_mtx && is_open => GraphFormat::MatrixMarket,
        None => {
            let matrix = is_open.then(|| Matrix::find(table.clone())).and_then(Result::ok);
            match matrix {
                Some(matrix) if matrix.is_likely()? => return matrix.read(control),
                _ => refuse_other_formats(&table)?,
            }
            matrix.as_ref().map_or(Ok(()), Matrix::rule_out_damaged)?;
            GraphFormat::Edges
        }
    };
    if options.columns.is_some() && format != GraphFormat::Edges {
        return Err(Error::new(
            "this file is not read as an edge list, so it has no columns to pick",
        )
        .with_help(or_edges(Hint::from("leave out ").option("columns").text(", or give "))));
    }
    match format {
        GraphFormat::Edges => edge_list::read(table, options, control),
        GraphFormat::Counted => counted::read(table, control),
        GraphFormat::Matrix => Matrix::find(table)?.read(control),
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
            .of_kind(Kind::Unsupported)
            .with_help(or_edges("export the graph as an edge list; if this is one, give ")));
    }
    Ok(())
}
