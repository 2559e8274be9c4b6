//! GraphML. The nodes of nested graphs count as nodes of the whole, and ports are passed over.

use super::builder::{Builder, Way};
use gridreach::internal::push;
use gridreach_text::escape::quoted;
use gridreach_text::lines::line_at;
use gridreach_text::{Error, Kind, Result};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use std::borrow::Cow;

/// The name of the outermost element, if `text` starts as XML does.
pub(super) fn root(text: &str) -> Option<String> {
    let mut reader = Reader::from_str(text);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => {
                return Some(tag.local_name().into_inner().into());
            }
            Event::Text(text) if text.xml10_content().trim().is_empty() => {}
            Event::Decl(_) | Event::Comment(_) | Event::DocType(_) | Event::PI(_) => {}
            _ => return None,
        }
    }
}

pub(super) fn read(text: &str, graph: &mut Builder) -> Result<()> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut parser =
        Parser { graph, open: Vec::new(), graphs: 0, name_keys: Vec::new(), label: String::new() };
    loop {
        let offset = reader.buffer_position() as usize;
        let at = |error: Error, offset: usize| error.at_line(line_at(text, offset.min(text.len())));
        parser.graph.at(offset)?;
        match reader.read_event() {
            Ok(Event::Eof) => {
                break parser.finish().map_err(|error| at(error, text.trim_end().len()))?;
            }
            Ok(event) => parser.take(event).map_err(|error| at(error, offset))?,
            Err(error) => return Err(at(broken(error), reader.error_position() as usize)),
        }
    }
    Ok(())
}

/// An element whose end tag is still to come.
#[derive(Clone, Copy)]
enum Open {
    Root,
    /// A graph, with the direction of the edges that do not state their own.
    Graph(Way),
    Node(u32),
    Edge,
    /// Its text names this vertex.
    Label(u32),
    /// Anything else, with the vertex that it is data of.
    Other(Option<u32>),
}

struct Parser<'g, 'b> {
    graph: &'g mut Builder<'b>,
    open: Vec<Open>,
    /// How many outermost graphs have been met.
    graphs: usize,
    /// The ids of the keys of the attribute that vertices are named by.
    name_keys: Vec<String>,
    label: String,
}

impl Parser<'_, '_> {
    fn take(&mut self, event: Event) -> Result<()> {
        let is_label = matches!(self.open.last(), Some(Open::Label(_)));
        match event {
            Event::Start(tag) => {
                let element = self.start(&tag)?;
                push(&mut self.open, element)?;
            }
            Event::End(_) => {
                if let Some(Open::Label(vertex)) = self.open.pop() {
                    let label = std::mem::take(&mut self.label);
                    if !label.trim().is_empty() {
                        self.graph.label(vertex, label.trim())?;
                    }
                }
            }
            Event::Text(text) if is_label => self.label += &text.xml10_content(),
            Event::CData(text) if is_label => self.label += &text.xml10_content(),
            Event::GeneralRef(name) if is_label => {
                let written = format!("&{};", name.xml10_content());
                self.label += &quick_xml::escape::unescape(&written).map_err(broken)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, tag: &BytesStart) -> Result<Open> {
        Ok(match (self.open.last().copied(), tag.local_name().into_inner()) {
            (None, "graphml") => Open::Root,
            (None, name) => {
                return Err(Error::new(format!(
                    "expected the element graphml, but found {}",
                    quoted(name)
                )));
            }
            (Some(Open::Root), "key") => {
                if self.graph.name_by.is_some()
                    && attribute(tag, "attr.name")?.as_deref() == self.graph.name_by
                {
                    self.name_keys.push(required(tag, "id")?.into());
                }
                Open::Other(None)
            }
            (Some(Open::Root), "graph") => {
                self.graphs += 1;
                if self.graphs > 1 { Open::Other(None) } else { self.start_graph(tag)? }
            }
            (Some(Open::Node(_) | Open::Edge), "graph") => self.start_graph(tag)?,
            (Some(Open::Graph(_)), "node") => Open::Node(self.graph.vertex(&required(tag, "id")?)?),
            (Some(Open::Graph(usual)), "edge") => {
                let from = self.graph.vertex(&required(tag, "source")?)?;
                let to = self.graph.vertex(&required(tag, "target")?)?;
                let way = way(tag, "directed", ["true", "1"], ["false", "0"])?;
                self.graph.edge(from, to, way.unwrap_or(usual))?;
                Open::Edge
            }
            (Some(Open::Graph(_)), name @ ("hyperedge" | "locator")) => {
                return Err(Error::new(format!("a GraphML {name} is not read"))
                    .of_kind(Kind::Unsupported)
                    .with_help("write the graph with plain nodes and edges"));
            }
            (Some(Open::Root | Open::Node(_) | Open::Edge), name @ ("node" | "edge")) => {
                return Err(Error::new(format!("this {name} is not directly inside a graph")));
            }
            (Some(Open::Node(vertex)), "data") if self.graph.name_by.is_some() => {
                let key = attribute(tag, "key")?.unwrap_or_default();
                let is_name = self.name_keys.iter().any(|name| *name == key);
                if is_name { Open::Label(vertex) } else { Open::Other(Some(vertex)) }
            }
            // yEd keeps labels deep inside its drawing data.
            (Some(Open::Other(Some(vertex))), "NodeLabel")
                if self.graph.name_by == Some("label") =>
            {
                Open::Label(vertex)
            }
            (Some(Open::Other(vertex)), _) => Open::Other(vertex),
            _ => Open::Other(None),
        })
    }

    fn start_graph(&mut self, tag: &BytesStart) -> Result<Open> {
        let way = way(tag, "edgedefault", ["directed"], ["undirected"])?;
        if way.is_none() && self.graph.notes.is_empty() {
            self.graph
                .notes
                .push("a graph has no edgedefault, so its edges are taken as directed".into());
        }
        Ok(Open::Graph(way.unwrap_or(Way::Directed)))
    }

    fn finish(&mut self) -> Result<()> {
        if !self.open.is_empty() {
            return Err(Error::new("the file ends before its elements are closed")
                .with_help("it may be cut short"));
        }
        match self.graphs {
            0 => return Err(Error::new("the file holds no graph element")),
            1 => {}
            graphs => {
                self.graph.notes.push(format!("only the first of {graphs} graphs is read").into())
            }
        }
        Ok(())
    }
}

fn attribute<'t>(tag: &'t BytesStart, name: &str) -> Result<Option<Cow<'t, str>>> {
    let found = tag.try_get_attribute(name).map_err(broken)?;
    found.map(|it| it.normalized_value(XmlVersion::Implicit1_0)).transpose().map_err(broken)
}

fn required<'t>(tag: &'t BytesStart, name: &str) -> Result<Cow<'t, str>> {
    let element = tag.local_name().into_inner();
    attribute(tag, name)?.ok_or_else(|| Error::new(format!("this {element} has no {name}")))
}

/// The direction that the attribute `name` states, given the words that mean each.
fn way<const N: usize>(
    tag: &BytesStart,
    name: &str,
    directed: [&str; N],
    undirected: [&str; N],
) -> Result<Option<Way>> {
    let Some(value) = attribute(tag, name)? else { return Ok(None) };
    let is_among =
        |words: [&str; N]| words.iter().any(|word| word.eq_ignore_ascii_case(value.trim()));
    match (is_among(directed), is_among(undirected)) {
        (true, _) => Ok(Some(Way::Directed)),
        (_, true) => Ok(Some(Way::Undirected)),
        _ => {
            let (yes, no, found) = (directed[0], undirected[0], quoted(&value));
            Err(Error::new(format!("{name} must be {yes} or {no}, not {found}")))
        }
    }
}

fn broken(error: impl std::fmt::Display) -> Error {
    Error::new(format!("the XML is broken: {error:.200}", error = error.to_string()))
}
