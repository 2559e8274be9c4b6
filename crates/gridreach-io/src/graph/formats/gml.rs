//! GML: keys with values, of which a list in square brackets is one. Nodes are named by their labels.

use super::builder::{Builder, Way};
use gridreach::internal::push;
use gridreach_text::escape::quoted;
use gridreach_text::lines::{first_line, line_at};
use gridreach_text::{Error, Result};

/// Whether `text` opens a list called `graph` after no more than a few other keys.
pub(super) fn has_header(text: &str) -> bool {
    let mut words = Words { text, position: 0 };
    let pairs = std::iter::from_fn(|| Some([words.next().ok()??, words.next().ok()??]));
    pairs.take(8).any(|pair| pair == ["graph", "["])
}

pub(super) fn read(text: &str, graph: &mut Builder) -> Result<()> {
    let mut words = Words { text, position: 0 };
    let mut graphs = 0;
    let mut read_all = || {
        while let Some((key, value)) = words.pair(false)? {
            graphs += usize::from((key, value) == ("graph", "["));
            match (key, value) {
                ("graph", "[") if graphs == 1 => read_graph(&mut words, graph)?,
                (_, "[") => words.skip_list()?,
                _ => {}
            }
        }
        if graphs == 0 { Err(Error::new("the file holds no list called graph")) } else { Ok(()) }
    };
    read_all().map_err(|error| error.at_line(line_at(text, words.position)))?;
    if graphs > 1 {
        graph.notes.push(format!("only the first of {graphs} graphs is read").into());
    }
    Ok(())
}

fn read_graph(words: &mut Words, graph: &mut Builder) -> Result<()> {
    // The key `directed` may come after the edges.
    let (mut way, mut edges) = (Way::Undirected, Vec::new());
    while let Some(pair) = words.pair(true)? {
        graph.at(words.position)?;
        match pair {
            ("directed", "0") => way = Way::Undirected,
            ("directed", _) => way = Way::Directed,
            ("node", "[") => {
                let [id, label] = words.values(["id", graph.name_by.unwrap_or("label")])?;
                let vertex = graph.vertex(id.ok_or_else(|| Error::new("this node has no id"))?)?;
                if let Some(label) = label.filter(|label| !label.is_empty()) {
                    graph.label(
                        vertex,
                        &quick_xml::escape::unescape(label).unwrap_or(label.into()),
                    )?;
                }
            }
            ("edge", "[") => {
                let [Some(from), Some(to)] = words.values(["source", "target"])? else {
                    return Err(Error::new("this edge lacks its source or its target"));
                };
                push(&mut edges, [graph.vertex(from)?, graph.vertex(to)?])?;
            }
            (_, "[") => words.skip_list()?,
            _ => {}
        }
    }
    edges.into_iter().try_for_each(|[from, to]| graph.edge(from, to, way))
}

struct Words<'t> {
    text: &'t str,
    /// The end of the last word.
    position: usize,
}

impl<'t> Words<'t> {
    /// A bracket, a string with its quotes, or any other word.
    fn next(&mut self) -> Result<Option<&'t str>> {
        let mut rest = self.text[self.position..].trim_start();
        while rest.starts_with('#') {
            rest = first_line(rest).1.trim_start();
        }
        let Some(first) = rest.bytes().next() else { return Ok(None) };
        self.position = self.text.len() - rest.len();
        let ends_word = |letter: char| letter.is_whitespace() || "[]\"".contains(letter);
        let len = match first {
            b'[' | b']' => 1,
            b'"' => {
                2 + rest[1..].find('"').ok_or_else(|| Error::new("this string is never closed"))?
            }
            _ => rest.find(ends_word).unwrap_or(rest.len()),
        };
        self.position += len;
        Ok(Some(&rest[..len]))
    }

    /// The next key and its value; `None` at the end of the list, or of the file if outside any list.
    fn pair(&mut self, is_in_list: bool) -> Result<Option<(&'t str, &'t str)>> {
        let key = match (self.next()?, is_in_list) {
            (None, false) | (Some("]"), true) => return Ok(None),
            (None, true) => return Err(cut_short()),
            (Some(key), _) if key.starts_with(|it: char| it.is_alphabetic() || it == '_') => key,
            (Some(other), _) => {
                return Err(Error::new(format!("expected a key, but found {}", quoted(other))));
            }
        };
        match self.next()?.ok_or_else(cut_short)? {
            "]" => Err(Error::new(format!("the key {} has no value", quoted(key)))),
            value => Ok(Some((key, value))),
        }
    }

    /// Reads to the end of a list, and returns its values for `keys`, without their quotes.
    fn values(&mut self, keys: [&str; 2]) -> Result<[Option<&'t str>; 2]> {
        let mut values = [None; 2];
        while let Some((key, value)) = self.pair(true)? {
            if value == "[" {
                self.skip_list()?;
                continue;
            }
            let wanted = values.iter_mut().zip(keys).filter(|&(_, wanted)| wanted == key);
            wanted.for_each(|(found, _)| *found = Some(value.trim_matches('"')));
        }
        Ok(values)
    }

    fn skip_list(&mut self) -> Result<()> {
        let mut depth = 1_usize;
        while depth > 0 {
            match self.next()?.ok_or_else(cut_short)? {
                "[" => depth += 1,
                "]" => depth -= 1,
                _ => {}
            }
        }
        Ok(())
    }
}

fn cut_short() -> Error {
    Error::new("the file ends inside a list").with_help("it may be cut short")
}
