//! Detects a graph's format, and calls the reader for it.

use super::file::{GraphFile, GraphFormat, GraphOptions, Syntax, or_edges, text_of};
use super::matrix::Matrix;
use super::{counted, edge_list, formats, lookalikes, matrix_market};
use crate::input::Input;
use gridreach::Control;
use gridreach_text::table::Table;
use gridreach_text::{Error, Hint, Result};

impl GraphFile {
    /// Reads a graph in any format.
    pub fn read(input: &Input, options: &GraphOptions, control: &Control) -> Result<Self> {
        let read = || {
            formats::refuse_binary(input.bytes())?;
            let (text, note) = text_of(input)?;
            let mut file = parse(text.trim_start_matches('\u{feff}'), input, options, control)?;
            file.notes.extend(note.into_iter().chain(lookalikes::note(&file.names)));
            Ok(file)
        };
        read().map_err(|error: Error| error.in_file(input.name()))
    }
}

fn parse(
    text: &str,
    input: &Input,
    options: &GraphOptions,
    control: &Control,
) -> Result<GraphFile> {
    let mut table = Table::new(text);
    options.separator.inspect(|&separator| table.set_separator(separator));
    let is_open = options.columns.is_none() && options.header != Some(true) && !options.index;
    let is_mtx = input.extension().is_some_and(|extension| extension == "mtx");
    let may_guess = is_open && options.header.is_none() && options.separator.is_none();
    let mut matrix = None;
    let format = match options.format {
        Some(format) => format,
        None if matrix_market::has_banner(text) || is_mtx && is_open => GraphFormat::MatrixMarket,
        None => {
            matrix = is_open.then(|| Matrix::find(table.clone())).and_then(Result::ok);
            if matrix.as_ref().map_or(Ok(false), Matrix::is_likely)? {
                GraphFormat::Matrix
            } else if let Some(syntax) = formats::recognise(text, input.name(), may_guess)? {
                GraphFormat::Other(syntax)
            } else {
                matrix.as_ref().map_or(Ok(()), Matrix::rule_out_damaged)?;
                GraphFormat::Edges
            }
        }
    };
    let has_attributes =
        matches!(format, GraphFormat::Other(Syntax::Dot | Syntax::GraphMl | Syntax::Gml));
    if options.name_by.is_some() && !has_attributes {
        return Err(Error::new("only DOT, GraphML and GML have attributes to name vertices by")
            .with_help(Hint::from("leave out ").option("name-by")));
    }
    if options.columns.is_some() && format != GraphFormat::Edges {
        return Err(Error::new(
            "this file is not read as an edge list, so it has no columns to pick",
        )
        .with_help(or_edges(Hint::from("leave out ").option("columns").text(", or give "))));
    }
    match format {
        GraphFormat::Edges => edge_list::read(table, options, control),
        GraphFormat::Counted => counted::read(table, control),
        GraphFormat::Matrix => matrix.map_or_else(|| Matrix::find(table), Ok)?.read(control),
        GraphFormat::Other(syntax) => {
            formats::read(text, syntax, options.name_by.as_deref(), control)
        }
        GraphFormat::MatrixMarket => matrix_market::read(text, table, control),
    }
}
