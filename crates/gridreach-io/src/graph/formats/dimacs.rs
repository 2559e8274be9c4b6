//! The DIMACS challenges' graphs: a line `p KIND N M`, then arcs `a U V ...` or edges `e U V`.
//! Extracts often lack the `p` line, and the PACE challenges leave out the `e`.

use super::builder::{Builder, Way, declared_vertex, for_each_line};
use crate::graph::file::or_edges;
use gridreach_text::escape::quoted;
use gridreach_text::lines::lines;
use gridreach_text::{Error, Result};

const KINDS: [&str; 11] =
    ["sp", "edge", "edges", "col", "max", "min", "asn", "tw", "td", "ds", "cep"];

/// Whether the first line of `text` that is no comment is a `p` line.
pub(super) fn has_header(text: &str) -> bool {
    let first = lines(text).map(|(_, line)| words(line)).find(|words| !is_comment(words));
    matches!(first.as_deref(), Some(["p", kind, counts @ ..])
        if KINDS.contains(kind) && counts.len() == 2 && are_numbers(counts))
}

/// Whether `lines` are arcs or edges. Unless the file `is_named` as DIMACS, each must have more
/// numbers than an edge list with a vertex called `a` would.
pub(super) fn has_bare_edges(lines: &[&str], is_named: bool) -> bool {
    let mut rows =
        lines.iter().map(|line| words(line)).filter(|words| !is_comment(words)).peekable();
    let least = if is_named { 2 } else { 3 };
    rows.peek().is_some()
        && rows.all(|row| matches!(&row[..], ["a" | "e", rest @ ..] if rest.len() >= least && are_numbers(rest)))
}

fn words(line: &str) -> Vec<&str> {
    line.split_ascii_whitespace().take(6).collect()
}

fn is_comment(words: &[&str]) -> bool {
    words.first().is_none_or(|&first| first == "c" || first.starts_with(['#', '%']))
}

fn are_numbers(words: &[&str]) -> bool {
    words.iter().all(|word| word.parse::<i64>().is_ok())
}

/// What the `p` line declares.
struct Counts {
    line: usize,
    vertices: u32,
    edges: u64,
}

pub(super) fn read(text: &str, graph: &mut Builder) -> Result<()> {
    let (mut declared, mut last_way) = (None::<Counts>, Way::Directed);
    for_each_line(text, graph, |number, line, graph| {
        let mut words = line.split_ascii_whitespace();
        let unexpected = || {
            Error::new(format!("{} is not a line of a DIMACS graph", quoted(line)))
                .with_help(or_edges("if this is an edge list, give "))
        };
        let (from, way) = match words.next().unwrap_or_default() {
            "a" => (words.next(), Way::Directed),
            "e" => (words.next(), Way::Undirected),
            "c" | "n" | "v" | "d" | "x" => return Ok(()),
            "p" if declared.is_none() && graph.edges() == 0 => {
                let mut counts = words.skip(1).map(str::parse::<u64>);
                let (Some(Ok(vertices)), Some(Ok(edges))) = (counts.next(), counts.next()) else {
                    return Err(unexpected());
                };
                declared = Some(Counts { line: number, vertices: graph.declare(vertices)?, edges });
                return Ok(());
            }
            first if first.starts_with(['#', '%']) => return Ok(()),
            first => (Some(first).filter(|_| declared.is_some()), Way::Undirected),
        };
        let mut vertex = |word: Option<&str>| match (word, &declared) {
            (Some(word), Some(counts)) => declared_vertex(word, counts.vertices),
            (Some(word), None) if word.parse::<u64>().is_ok() => graph.vertex(word),
            _ => Err(unexpected()),
        };
        let (from, to) = (vertex(from)?, vertex(words.next())?);
        last_way = way;
        graph.edge(from, to, way)
    })?;

    let (Some(Counts { line, edges, .. }), found) = (declared, graph.edges() as u64) else {
        return Ok(());
    };
    let cause = format!("{edges} edges are declared, but {found} follow");
    if found != edges
        && last_way == Way::Undirected
        && (edges == 2 * found || found == edges.saturating_mul(2))
    {
        graph
            .notes
            .push(format!("{cause}; one of the two is taken to count each edge both ways").into());
    } else if found != edges {
        let help = if found < edges { "the file may be cut short" } else { "correct the count" };
        return Err(Error::new(cause).at_line(line).with_help(help));
    }
    Ok(())
}
