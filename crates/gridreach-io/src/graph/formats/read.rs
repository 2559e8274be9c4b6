//! Hands a text to the reader of its format.

use super::builder::Builder;
use super::{adjacency, dimacs, dot, gml, graphml, pajek, sif};
use crate::graph::file::{GraphFile, Syntax};
use gridreach::Control;
use gridreach_text::Result;

/// With `name_by`, that attribute names the vertices.
pub(in crate::graph) fn read(
    text: &str,
    syntax: Syntax,
    name_by: Option<&str>,
    control: &Control,
) -> Result<GraphFile> {
    type Reader = fn(&str, &mut Builder) -> Result<()>;
    let (reader, description): (Reader, _) = match syntax {
        Syntax::Dot => (dot::read, "DOT"),
        Syntax::GraphMl => (graphml::read, "GraphML"),
        Syntax::Gml => (gml::read, "GML"),
        Syntax::Pajek => (pajek::read, "Pajek"),
        Syntax::Dimacs => (dimacs::read, "DIMACS"),
        Syntax::Sif => (sif::read, "SIF, with edges from the first name of each line"),
        Syntax::Adjacency => {
            (adjacency::read_plain, "adjacency lists, with edges from the first name of each line")
        }
        Syntax::Rules => {
            (adjacency::read_rules, "lists with edges from the name before each colon")
        }
    };
    let mut graph = Builder::new(text.len(), name_by, control);
    reader(text, &mut graph)?;
    graph.finish(description)
}
