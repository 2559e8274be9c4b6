//! What the readers of all named formats fill in: vertices, their labels, and edges.

use crate::graph::file::GraphFile;
use crate::graph::keys::out_of_memory;
use crate::graph::names::Names;
use foldhash::HashSet;
use gridreach::Control;
use gridreach::internal::{filled, push, reserve};
use gridreach_text::escape::quoted;
use gridreach_text::{Error, Hint, Result};

/// Bytes of the file between two reports of progress.
const BYTES_PER_STEP: usize = 1 << 20;

/// Whether an edge leads from its first end to its second, or both ways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Directed,
    Undirected,
}

pub(super) struct Builder<'a> {
    /// The attribute that the user wants the vertices named by.
    pub name_by: Option<&'a str>,
    pub notes: Vec<Hint>,
    names: Names,
    labels: Vec<(u32, String)>,
    directed: Vec<[u32; 2]>,
    undirected: Vec<[u32; 2]>,
    control: &'a Control,
    size: usize,
    next_report: usize,
}

impl<'a> Builder<'a> {
    /// For a file of `size` bytes.
    pub fn new(size: usize, name_by: Option<&'a str>, control: &'a Control) -> Self {
        Self {
            name_by,
            notes: Vec::new(),
            names: Names::default(),
            labels: Vec::new(),
            directed: Vec::new(),
            undirected: Vec::new(),
            control,
            size,
            next_report: 0,
        }
    }

    /// Says that the reader has come to this byte.
    #[inline]
    pub fn at(&mut self, offset: usize) -> Result<()> {
        if offset >= self.next_report {
            self.next_report = offset + BYTES_PER_STEP;
            self.control.step("reading", offset, self.size)?;
        }
        Ok(())
    }

    /// Starts with the vertices 1 to `count`, which get the ids from 0.
    pub fn declare(&mut self, count: u64) -> Result<u32> {
        // A mention of a vertex takes at least two bytes.
        self.names = Names::declared(count, self.size as u64 / 2)?;
        Ok(self.names.len() as u32)
    }

    /// The vertex called `name`, which is added if it is new.
    pub fn vertex(&mut self, name: &str) -> Result<u32> {
        self.names.add(name)
    }

    /// Gives `vertex` the name that it will have in the end.
    pub fn label(&mut self, vertex: u32, label: &str) -> Result<()> {
        Ok(push(&mut self.labels, (vertex, label.into()))?)
    }

    pub fn edge(&mut self, from: u32, to: u32, way: Way) -> Result<()> {
        let edges = if way == Way::Directed { &mut self.directed } else { &mut self.undirected };
        Ok(push(edges, [from, to])?)
    }

    pub fn edges(&self) -> usize {
        self.directed.len() + self.undirected.len()
    }

    /// Keeps only the first of each edge that is repeated.
    pub fn drop_repeats(&mut self) -> Result<()> {
        let mut seen = HashSet::default();
        seen.try_reserve(self.edges()).map_err(out_of_memory)?;
        self.directed.retain(|&edge| seen.insert(edge));
        seen.clear();
        self.undirected.retain(|&[a, b]| seen.insert([a.min(b), a.max(b)]));
        Ok(())
    }

    pub fn finish(mut self, description: &str) -> Result<GraphFile> {
        match (self.name_by, self.labels.is_empty()) {
            (None, true) => {}
            (Some(attribute), true) => {
                return Err(Error::new(format!(
                    "no vertex has the attribute {}",
                    quoted(attribute)
                ))
                .with_help(Hint::from("name another, or leave out ").option("name-by")));
            }
            (name_by, false) => match self.labelled()? {
                Ok(names) => self.names = names,
                Err(twin) => {
                    let cause = format!("two vertices are labelled {}", quoted(&twin));
                    if name_by.is_some() {
                        let help = Hint::from("to use their ids, leave out ").option("name-by");
                        return Err(Error::new(cause).with_help(help));
                    }
                    self.notes.push(format!("{cause}, so all are named by their ids").into());
                }
            },
        }
        let Self { names, directed: mut edges, undirected, notes, .. } = self;
        let (is_symmetric, both_ways) =
            (edges.is_empty() && !undirected.is_empty(), undirected.len());
        let mirrored = if is_symmetric { 0 } else { both_ways };
        if is_symmetric {
            edges = undirected;
        } else {
            reserve(&mut edges, 2 * both_ways)?;
            edges.extend(undirected.iter().flat_map(|&[a, b]| [[a, b], [b, a]]));
        }
        let mut file = GraphFile {
            notes,
            is_symmetric,
            mirrored,
            ..GraphFile::new(names, edges.into_flattened(), description)
        };
        match mirrored {
            0 if is_symmetric => {
                file.assumptions.push("undirected, so edges lead both ways".into())
            }
            0 => {}
            _ => file.assumptions.push(format!("{mirrored} of the edges lead both ways")),
        }
        Ok(file)
    }

    /// The vertices under their last labels, or their ids if they have none; or a name that two share.
    fn labelled(&self) -> Result<Result<Names, String>> {
        let mut labels = filled(self.names.len(), None)?;
        self.labels.iter().for_each(|(vertex, label)| labels[*vertex as usize] = Some(label));
        let mut names = Names::default();
        for (vertex, label) in (0..).zip(labels) {
            let name = label.cloned().unwrap_or_else(|| self.names.name(vertex).to_string());
            if names.add(&name)? != vertex {
                return Ok(Err(name));
            }
        }
        Ok(Ok(names))
    }
}

/// The id of the vertex that is written as `number`, among the vertices 1 to `count`.
pub(super) fn declared_vertex(number: &str, count: u32) -> Result<u32> {
    let id = number.parse::<u32>().ok().and_then(|number| number.checked_sub(1));
    id.filter(|&id| id < count).ok_or_else(|| {
        let number = quoted(number);
        Error::new(format!("{number} is not a vertex: the file declares the vertices 1 to {count}"))
    })
}

/// Hands `read` each line of `text` that is not blank, and adds the line's number to its errors.
pub(super) fn for_each_line<'t>(
    text: &'t str,
    graph: &mut Builder,
    mut read: impl FnMut(usize, &'t str, &mut Builder) -> Result<()>,
) -> Result<()> {
    for (number, line) in gridreach_text::lines::lines(text) {
        graph.at(line.as_ptr().addr().saturating_sub(text.as_ptr().addr()))?;
        if !line.trim_start().is_empty() {
            read(number, line, graph).map_err(|error| error.at_line(number))?;
        }
    }
    Ok(())
}
