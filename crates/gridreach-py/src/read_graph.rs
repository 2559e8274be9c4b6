//! A graph from a file.

use crate::arrays::{any_vector, signed};
use crate::call::{call, exception};
use crate::edge_list::strings;
use gridreach::Control;
use gridreach_io::Input;
use gridreach_io::graph::{GraphFile, GraphFormat, GraphOptions, Name};
use gridreach_text::escape::quoted;
use gridreach_text::table::Separator;
use gridreach_text::{Audience, Error, Result};
use numpy::PyArray1;
use pyo3::prelude::*;
use std::borrow::Cow;
use std::path::{Path, PathBuf};

/// The keyword arguments of `read_graph`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Keywords {
    format: Option<String>,
    separator: Option<String>,
    header: Option<bool>,
    index: bool,
    columns: Option<[String; 2]>,
    name_by: Option<String>,
    vertices: Option<PathBuf>,
    encoding: Option<String>,
}

#[derive(IntoPyObject)]
pub struct Reading<'py> {
    ends: Bound<'py, PyAny>,
    names: Bound<'py, PyArray1<Py<PyAny>>>,
    is_undirected: bool,
    notes: Vec<String>,
}

#[pyfunction]
pub fn read_graph(
    py: Python<'_>,
    path: PathBuf,
    keywords: Keywords,
    threads: usize,
) -> PyResult<Reading<'_>> {
    let file =
        call(py, threads, |control| Ok(read(&path, keywords, control)))?.map_err(exception)?;
    let notes = file.notes.iter().map(|note| note.words(Audience::Python)).collect();
    let is_undirected = file.is_undirected();
    let (names, ends) = file.into_parts();
    let texts = (0..names.len() as u32).map(|id| match names.name(id) {
        Name::Text(text) => Cow::from(text),
        number => number.to_string().into(),
    });
    let ends = any_vector(py, signed(ends).map_err(exception)?);
    Ok(Reading { ends, names: strings(py, texts)?, is_undirected, notes })
}

fn read(path: &Path, keywords: Keywords, control: &Control) -> Result<GraphFile> {
    let Keywords { format, separator, header, index, columns, name_by, vertices, encoding } =
        keywords;
    let format = format.as_deref().map(format_named).transpose()?;
    let separator = separator.as_deref().map(separator_named).transpose()?;
    let options = GraphOptions { format, separator, header, index, columns, name_by };
    let encoding = encoding.map(|name| name.parse().map_err(Error::new)).transpose()?;
    let open = |path: &Path| Input::open(path).map(|input| input.with_encoding(encoding));
    let mut file = GraphFile::read(&open(path)?, &options, control)?;
    if let Some(path) = vertices {
        file.add_vertices(&open(&path)?)?;
    }
    Ok(file)
}

fn format_named(name: &str) -> Result<GraphFormat> {
    GraphFormat::named(name).ok_or_else(|| {
        let known = GraphFormat::NAMES.map(|(_, names, _)| names[0]).join(", ");
        Error::new(format!("{} names no format", quoted(name)))
            .with_help(format!("the formats are {known}"))
    })
}

fn separator_named(name: &str) -> Result<Separator> {
    match &*name.to_ascii_lowercase() {
        "space" | " " => Ok(Separator::Spaces),
        "tab" | "\t" => Ok(Separator::Tab),
        "comma" | "," => Ok(Separator::Comma),
        "semicolon" | ";" => Ok(Separator::Semicolon),
        "bar" | "|" => Ok(Separator::Bar),
        _ => Err(Error::new(format!("{} is no separator", quoted(name)))
            .with_help("give space, tab, comma, semicolon or bar, by name or as the character")),
    }
}
