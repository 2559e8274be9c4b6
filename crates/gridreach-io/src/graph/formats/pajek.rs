//! Pajek's `.net`: numbered vertices with labels, then sections of arcs and edges.

use super::builder::{Builder, Way, declared_vertex, for_each_line};
use gridreach_text::escape::quoted;
use gridreach_text::{Error, Kind, Result};

#[derive(Clone, Copy)]
enum Section {
    Title,
    Vertices,
    /// An edge a line, with its weight after it.
    Pairs(Way),
    /// A vertex and all its neighbours a line.
    Lists(Way),
    /// Whatever follows the first network in a project file.
    Unread,
}

pub(super) fn is_header(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("*vertices"))
}

pub(super) fn read(text: &str, graph: &mut Builder) -> Result<()> {
    let (mut section, mut count) = (Section::Title, 0);
    for_each_line(text, graph, |number, line, graph| {
        let mut words = line.split_whitespace();
        let first = words.next().unwrap_or_default();
        if first.starts_with('%') || matches!(section, Section::Unread) {
            return Ok(());
        }
        if let Some(name) = first.strip_prefix('*') {
            section = match (section, &*name.to_ascii_lowercase()) {
                (Section::Title, "vertices") => {
                    let declared = words.next().and_then(|count| count.parse().ok());
                    let missing = || Error::new("the number of vertices must follow *Vertices");
                    count = graph.declare(declared.ok_or_else(missing)?)?;
                    Section::Vertices
                }
                (Section::Title, _) => Section::Title,
                (_, "arcs") => Section::Pairs(Way::Directed),
                (_, "edges") => Section::Pairs(Way::Undirected),
                (_, "arcslist") => Section::Lists(Way::Directed),
                (_, "edgeslist") => Section::Lists(Way::Undirected),
                (
                    _,
                    "network" | "partition" | "vector" | "permutation" | "cluster" | "hierarchy",
                ) => {
                    let note =
                        format!("only the first network is read; the rest starts in line {number}");
                    graph.notes.push(note.into());
                    Section::Unread
                }
                _ => {
                    return Err(Error::new(format!(
                        "a Pajek section {} is not read",
                        quoted(first)
                    ))
                    .of_kind(Kind::Unsupported)
                    .with_help("save the network with arcs and edges"));
                }
            };
            return Ok(());
        }

        let vertex = |word| declared_vertex(word, count);
        match section {
            Section::Title | Section::Unread => {
                Err(Error::new("expected *Vertices above this line"))
            }
            Section::Vertices => {
                let (vertex, rest) =
                    (vertex(first)?, line.trim_start()[first.len()..].trim_start());
                let in_quotes = rest.strip_prefix('"').and_then(|rest| rest.split('"').next());
                let label = in_quotes.or(words.next()).filter(|label| !label.is_empty());
                label.map_or(Ok(()), |label| graph.label(vertex, label))
            }
            Section::Pairs(way) => {
                let second =
                    words.next().ok_or_else(|| Error::new("an edge needs two vertices"))?;
                graph.edge(vertex(first)?, vertex(second)?, way)
            }
            Section::Lists(way) => {
                let from = vertex(first)?;
                words.try_for_each(|word| graph.edge(from, vertex(word)?, way))
            }
        }
    })?;
    match section {
        Section::Title => Err(Error::new("the file has no line *Vertices")),
        _ => Ok(()),
    }
}
