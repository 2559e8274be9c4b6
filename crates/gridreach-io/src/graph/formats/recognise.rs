//! Recognises the graph formats that are not tables, including those that gridreach does not read.
//! Without this, most of them would be misread as edge lists, from the first two words of each
//! line.

use super::{adjacency, dimacs, dot, gml, graphml, pajek, sif};
use crate::graph::file::{Syntax, or_edges};
use gridreach_text::{Error, Kind, Result};
use std::path::Path;

/// A format is recognised from at most this many bytes and lines at the start of the file.
const OPENING_BYTES: usize = 1 << 16;
const OPENING_LINES: usize = 200;

/// A line that opens a graph may stand below this many others, such as a tool's warnings.
const MAX_STRAY_LINES: usize = 20;

const EXPORT: &str = "export the graph as GraphML, or as an edge list in CSV";

/// The first bytes of formats that are not text.
const SIGNATURES: [(&[u8], &str); 5] = [
    (b"PAR1\x15", "Parquet"),
    (b"ARROW1\0", "Arrow or Feather"),
    (b"\x80\x04\x95", "a Python pickle"),
    (b"\x80\x05\x95", "a Python pickle"),
    (b"SQLite format 3\0", "an SQLite database"),
];

pub(in crate::graph) fn refuse_binary(bytes: &[u8]) -> Result<()> {
    let found = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start));
    found.map_or(Ok(()), |(_, name)| {
        Err(not_read(name).with_help(
            "save the edges as CSV, or load them in Python and pass them to gridreach.edge_list",
        ))
    })
}

/// The syntax of `text`, or `None` if it may be a table. Weak evidence, such as the file's `name`
/// or signs that a table could show too, counts only if `may_guess`.
pub(in crate::graph) fn recognise(
    text: &str,
    name: &str,
    may_guess: bool,
) -> Result<Option<Syntax>> {
    let opening = &text[..text.floor_char_boundary(OPENING_BYTES)];
    let mut lines: Vec<_> = gridreach_text::lines::lines(opening)
        .map(|(_, line)| line)
        .filter(|line| !line.trim_start().is_empty() && !line.trim_start().starts_with(['#', '%']))
        .take(OPENING_LINES)
        .collect();
    if opening.len() < text.len() && lines.len() > 1 {
        lines.pop();
    }
    let top = || lines.iter().take(MAX_STRAY_LINES);

    let name = name.to_ascii_lowercase();
    let path = Path::new(name.strip_suffix(".gz").unwrap_or(&name));
    let extension = path.extension().and_then(|it| it.to_str()).filter(|_| may_guess).unwrap_or("");
    let is_makefile = may_guess && path.file_name().is_some_and(|name| name == "makefile");

    let foreign = match graphml::root(opening).as_deref() {
        Some("graphml") => return Ok(Some(Syntax::GraphMl)),
        Some("gexf") => Some("GEXF"),
        _ if opening.trim_start().starts_with("<?xml") && extension != "graphml" => {
            Some("XML other than GraphML")
        }
        _ => lines.first().and_then(|first| foreign(opening, first.trim(), extension)),
    };
    if let Some(name) = foreign {
        return Err(
            not_read(name).with_help(or_edges(format!("{EXPORT}; if this is an edge list, give ")))
        );
    }
    Ok(Some(match extension {
        _ if dot::has_header(opening) || top().any(|line| dot::has_header(line)) => Syntax::Dot,
        _ if gml::has_header(opening) => Syntax::Gml,
        _ if top().any(|line| pajek::is_header(line)) => Syntax::Pajek,
        _ if dimacs::has_header(opening) => Syntax::Dimacs,
        "dot" | "gv" => Syntax::Dot,
        "graphml" => Syntax::GraphMl,
        "gml" => Syntax::Gml,
        "sif" => Syntax::Sif,
        _ if !may_guess => return Ok(None),
        _ if is_makefile || matches!(extension, "mk" | "d") || adjacency::has_colons(&lines) => {
            Syntax::Rules
        }
        "adjlist" => Syntax::Adjacency,
        _ if adjacency::is_from_networkx(opening) => Syntax::Adjacency,
        _ if dimacs::has_bare_edges(&lines, matches!(extension, "gr" | "col" | "dimacs")) => {
            Syntax::Dimacs
        }
        _ if sif::fits(&lines) => Syntax::Sif,
        _ => return Ok(None),
    }))
}

/// The name of a format that is not read, by a file's `opening`, its `first` line or its `extension`.
fn foreign(opening: &str, first: &str, extension: &str) -> Option<&'static str> {
    let starts = |marks: &[&str]| marks.iter().any(|mark| first.starts_with(mark));
    let words: Vec<_> = first.split_whitespace().take(3).collect();
    Some(match (extension, &words[..]) {
        _ if starts(&["{\"", "[{", "[[", "[\""]) || matches!(first, "{" | "[") => "JSON",
        (_, ["graph" | "flowchart", "TD" | "TB" | "BT" | "LR" | "RL"])
            if !dot::has_header(opening) =>
        {
            "Mermaid"
        }
        _ if first == "LEDA.GRAPH" => "LEDA",
        ("dl", _) => "UCINET's DL",
        ("g6" | "s6" | "d6", _) => "graph6",
        ("metis", _) => "METIS",
        ("tgf", _) => "the Trivial Graph Format",
        _ => return None,
    })
}

fn not_read(name: &str) -> Error {
    Error::new(format!("this looks like {name}, which is not read")).of_kind(Kind::Unsupported)
}
