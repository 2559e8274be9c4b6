//! Graphviz's DOT language. Only vertices and edges are kept; ports and attributes are passed over.
//!
//! The parser is gridreach's own because no library fits. `dot-parser` is under the GPL, and
//! `graphviz-rust` recurses on nested subgraphs and refuses valid files: groups such as
//! `{a b} -> c`, names outside ASCII, and strings joined by `+`. This one keeps the open subgraphs
//! on the heap, and builds no syntax tree.

use super::builder::{Builder, Way};
use super::dot_tokens::{Keyword, Token, Tokens};
use crate::graph::keys::too_many;
use foldhash::HashMap;
use gridreach::internal::{push, reserve};
use gridreach_text::{Error, Result};
use std::borrow::Cow;
use std::ops::Range;

/// An edge between two groups stands for one between each pair of their members, so a small file
/// could ask for any number.
const MAX_GROUP_EDGES: u32 = 100_000_000;

/// Whether `text` starts as a graph in DOT does.
pub(super) fn has_header(text: &str) -> bool {
    Tokens::new(text).and_then(|mut tokens| header(&mut tokens)).is_ok()
}

pub(super) fn read(text: &str, graph: &mut Builder) -> Result<()> {
    let mut tokens = Tokens::new(text)?;
    let (is_strict, way) = header(&mut tokens)?;
    let start = tokens.start;
    tokens.take()?;
    let mut parser = Parser {
        tokens,
        graph,
        way,
        open: vec![Subgraph { start, scope: 0, first_mention: 0, tails: Vec::new() }],
        mentions: Vec::new(),
        scopes: HashMap::default(),
        bodies: vec![Vec::new()],
        tails: Vec::new(),
        heads: Vec::new(),
        group_work: 0,
        is_redrawn: false,
    };
    while !parser.open.is_empty() {
        parser.step()?;
    }

    let Parser { mut tokens, is_redrawn, .. } = parser;
    tokens.skip(Token::Mark(b';'))?;
    if tokens.next != Token::End {
        let start = tokens.start;
        if !has_header(&text[start..]) {
            return Err(tokens.expected("the end of the file after the graph's closing }"));
        }
        let line = tokens.line(start);
        graph
            .notes
            .push(format!("only the first graph is read; another starts in line {line}").into());
    }
    if is_redrawn {
        graph
            .notes
            .push("edges are read as they are written, though dir= draws some another way".into());
    }
    if is_strict { graph.drop_repeats() } else { Ok(()) }
}

/// Reads up to the opening brace, and returns whether the graph is strict, and how its edges lead.
fn header(tokens: &mut Tokens) -> Result<(bool, Way)> {
    let is_strict = tokens.skip(Token::Keyword(Keyword::Strict))?;
    let way = match tokens.next {
        Token::Keyword(Keyword::Digraph) => Way::Directed,
        Token::Keyword(Keyword::Graph) => Way::Undirected,
        _ => return Err(tokens.expected("\"graph\" or \"digraph\"")),
    };
    tokens.take()?;
    tokens.id()?;
    if tokens.next == Token::Mark(b'{') { Ok((is_strict, way)) } else { Err(tokens.expected("{")) }
}

/// The graph, or a subgraph, whose closing brace is still to come.
struct Subgraph {
    /// Where its opening brace is.
    start: usize,
    /// Its place in `bodies`. A subgraph that is opened again by name gets the same.
    scope: usize,
    first_mention: usize,
    /// The vertices whose edges lead to it.
    tails: Vec<u32>,
}

struct Parser<'t, 'g, 'b> {
    tokens: Tokens<'t>,
    graph: &'g mut Builder<'b>,
    way: Way,
    open: Vec<Subgraph>,
    /// Each mention of a vertex inside a subgraph, so that the members of one are a range of these.
    mentions: Vec<u32>,
    /// The scope of each named subgraph, by its parent's scope and its name.
    scopes: HashMap<(usize, Cow<'t, str>), usize>,
    /// The ranges of mentions in each scope.
    bodies: Vec<Vec<Range<usize>>>,
    /// The vertices before the last `->`, and those after it.
    tails: Vec<u32>,
    heads: Vec<u32>,
    group_work: usize,
    /// Whether some edge is drawn in the opposite direction to how it is written.
    is_redrawn: bool,
}

impl<'t> Parser<'t, '_, '_> {
    /// Reads a statement, or one side of an edge, or one brace.
    fn step(&mut self) -> Result<()> {
        self.graph.at(self.tokens.start)?;
        match self.tokens.next {
            Token::Id(_) => self.vertices(),
            Token::Mark(b'{') | Token::Keyword(Keyword::Subgraph) => self.open_subgraph(),
            Token::Mark(b'}') => self.close_subgraph(),
            Token::Mark(b';') => self.tokens.take().map(drop),
            Token::Keyword(Keyword::Graph | Keyword::Node | Keyword::Edge) => {
                self.tokens.take()?;
                if self.tokens.next != Token::Mark(b'[') {
                    let help = "a vertex called graph, node or edge needs double quotes";
                    return Err(self.tokens.expected("[").with_help(help));
                }
                self.attributes().map(drop)
            }
            Token::End => {
                let line = self.tokens.line(self.open.last().map_or(0, |open| open.start));
                Err(Error::new("this { is never closed")
                    .at_line(line)
                    .with_help("the file may be cut short"))
            }
            _ => Err(self.tokens.expected("a vertex, a subgraph or }")),
        }
    }

    /// Reads vertices with commas between them, or else `name = value`.
    fn vertices(&mut self) -> Result<()> {
        self.heads.clear();
        loop {
            let name = self.tokens.expect_id("a vertex")?;
            if self.heads.is_empty()
                && self.tails.is_empty()
                && self.tokens.skip(Token::Mark(b'='))?
            {
                return self.tokens.expect_id("a value").map(drop);
            }
            let vertex = self.graph.vertex(&name)?;
            push(&mut self.heads, vertex)?;
            if self.open.len() > 1 {
                push(&mut self.mentions, vertex)?;
            }
            while self.tokens.skip(Token::Mark(b':'))? {
                self.tokens.expect_id("a port")?;
            }
            if !self.tokens.skip(Token::Mark(b','))? {
                return self.join();
            }
        }
    }

    fn open_subgraph(&mut self) -> Result<()> {
        let has_keyword = self.tokens.skip(Token::Keyword(Keyword::Subgraph))?;
        let name = if has_keyword { self.tokens.id()? } else { None };
        let start = self.tokens.start;
        if !self.tokens.skip(Token::Mark(b'{'))? {
            return Err(self.tokens.expected("{"));
        }
        let (parent, new) = (self.open.last().map_or(0, |open| open.scope), self.bodies.len());
        let scope = name.map_or(new, |name| *self.scopes.entry((parent, name)).or_insert(new));
        if scope == new {
            push(&mut self.bodies, Vec::new())?;
        }
        let (first_mention, tails) = (self.mentions.len(), std::mem::take(&mut self.tails));
        Ok(push(&mut self.open, Subgraph { start, scope, first_mention, tails })?)
    }

    fn close_subgraph(&mut self) -> Result<()> {
        self.tokens.take()?;
        let Some(closed) = self.open.pop().filter(|_| !self.open.is_empty()) else { return Ok(()) };
        push(&mut self.bodies[closed.scope], closed.first_mention..self.mentions.len())?;
        self.tails = closed.tails;
        self.heads.clear();
        if !self.tails.is_empty() || matches!(self.tokens.next, Token::Link(_)) {
            self.spend(self.bodies[closed.scope].iter().map(|body| 1 + body.len()).sum())?;
            for body in &self.bodies[closed.scope] {
                reserve(&mut self.heads, body.len())?;
                self.heads.extend(&self.mentions[body.clone()]);
            }
            self.heads.sort_unstable();
            self.heads.dedup();
        }
        self.join()
    }

    /// Adds the edges from the tails to the heads. Then either the heads become the tails of a
    /// further edge, or the statement ends.
    fn join(&mut self) -> Result<()> {
        self.spend(self.tails.len().saturating_mul(self.heads.len()).saturating_sub(1))?;
        for &tail in &self.tails {
            self.heads.iter().try_for_each(|&head| self.graph.edge(tail, head, self.way))?;
        }
        if let Token::Link(way) = self.tokens.next {
            if way != self.way {
                return Err(self.tokens.error(match way {
                    Way::Directed => {
                        "-> stands in a graph without directions, whose edges are written --"
                    }
                    Way::Undirected => "-- stands in a digraph, whose edges are written ->",
                }));
            }
            self.tokens.take()?;
            std::mem::swap(&mut self.tails, &mut self.heads);
            return match self.tokens.next {
                Token::Id(_) | Token::Mark(b'{') | Token::Keyword(Keyword::Subgraph) => Ok(()),
                _ => Err(self.tokens.expected("the other end of the edge")),
            };
        }
        // After an edge, the attributes are the edge's. `\N` stands for the vertex's own id.
        let label = self.attributes()?.filter(|label| self.tails.is_empty() && label != "\\N");
        self.tails.clear();
        label.map_or(Ok(()), |it| {
            self.heads.iter().try_for_each(|&head| self.graph.label(head, &it))
        })
    }

    /// Reads any lists in square brackets, and returns the value that vertices are named by.
    fn attributes(&mut self) -> Result<Option<Cow<'t, str>>> {
        let mut label = None;
        while self.tokens.skip(Token::Mark(b'['))? {
            while !self.tokens.skip(Token::Mark(b']'))? {
                let name = self.tokens.expect_id("an attribute or ]")?;
                if self.tokens.skip(Token::Mark(b'='))? {
                    let value = self.tokens.expect_id("a value")?;
                    let usual = if self.way == Way::Directed { "forward" } else { "none" };
                    self.is_redrawn |= name == "dir" && !value.is_empty() && value != usual;
                    if self.graph.name_by == Some(&name) {
                        label = Some(value);
                    }
                }
                if matches!(self.tokens.next, Token::Mark(b',' | b';')) {
                    self.tokens.take()?;
                }
            }
        }
        Ok(label)
    }

    fn spend(&mut self, work: usize) -> Result<()> {
        self.group_work = self.group_work.saturating_add(work);
        if self.group_work <= MAX_GROUP_EDGES as usize {
            return Ok(());
        }
        let error = too_many("edges and ends that are written as groups", MAX_GROUP_EDGES);
        Err(error.at_line(self.tokens.line(self.tokens.start)))
    }
}
