//! A replay as data. Every problem tells its story the same way, as steps that paint items (cells,
//! stones, vertices, edges), so that one player shows them all.

use crate::kit::Table;
use crate::{Lang, Text};
use gridreach_text::{Error, Result};

/// With more items there is no room to write a number on each.
const MAX_LABELLED_ITEMS: usize = 2500;

/// The most items of a scene: twice the largest judge input on each side.
const MAX_ITEMS: usize = 4_000_000;

/// The colours of a replay, in the order of the player's palette.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ink {
    Blank,
    Wall,
    /// Waits for its turn.
    Waiting,
    Source,
    /// Shown as `Frontier` in the step that paints it.
    Reached,
    Frontier,
    Answer,
    Water,
    Black,
    White,
    /// One of many regions.
    Group(usize),
}

impl Ink {
    const GROUP_COLOURS: usize = 8;

    pub fn code(self) -> u8 {
        match self {
            Self::Blank => 0,
            Self::Wall => 1,
            Self::Waiting => 2,
            Self::Source => 3,
            Self::Reached => 4,
            Self::Frontier => 5,
            Self::Answer => 6,
            Self::Water => 7,
            Self::Black => 8,
            Self::White => 9,
            Self::Group(group) => 10 + (group % Self::GROUP_COLOURS) as u8,
        }
    }
}

/// Where items are drawn. A scene's items are those of its stages, one stage after the other.
#[derive(Clone)]
pub(crate) enum Stage {
    /// Cells row by row, from the top. Rows and columns are numbered from `first`, as the task
    /// numbers them; if `upwards`, the rows are numbered from the bottom.
    Grid { rows: usize, cols: usize, first: usize, upwards: bool },
    /// The grids of a stack, the bottom one first. Everything is numbered from 1.
    Layers { layers: usize, rows: usize, cols: usize },
    /// Stones on the crossings of a square board. A stone with a label is ringed.
    Board { side: usize },
    /// The whole numbers from `first` on, in a line that may be wrapped.
    Line { first: usize, count: usize },
    /// Vertices, then edges, none of them repeated or a loop. A vertex shows its own number, which
    /// counts from `first`, and its label stands beside it.
    Graph { vertices: usize, first: usize, edges: Vec<(usize, usize)>, directed: bool },
}

impl Stage {
    /// A grid that is numbered from 1.
    pub fn of(table: &Table) -> Self {
        Self::Grid { rows: table.rows, cols: table.cols, first: 1, upwards: false }
    }

    pub fn items(&self) -> usize {
        match self {
            Self::Grid { rows, cols, .. } => rows.saturating_mul(*cols),
            Self::Layers { layers, rows, cols } => {
                layers.saturating_mul(*rows).saturating_mul(*cols)
            }
            Self::Board { side } => side * side,
            Self::Line { count, .. } => *count,
            Self::Graph { vertices, edges, .. } => vertices + edges.len(),
        }
    }
}

/// A sign on an item that stays in every step, and is visible however small the item is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pin {
    Source,
    Goal,
}

/// How an item looks from a step on. The default is "not painted".
#[derive(Clone, Copy, Default)]
pub(crate) struct Paint {
    /// Counted from 1.
    pub step: u32,
    pub ink: u8,
    /// The number written on the item, plus 1; 0 for none.
    pub label: u32,
}

pub(crate) struct Scene {
    pub title: String,
    pub stages: Vec<Stage>,
    /// A heading for each stage, or none at all.
    pub headings: Vec<String>,
    pub pins: Vec<(usize, Pin)>,
    pub legend: Vec<(Ink, &'static str)>,
    pub captions: Vec<String>,
    /// For each step, the items that its caption speaks of.
    pub named: Vec<Vec<usize>>,
    /// Layer `k` holds the `k`-th paint of every item.
    pub layers: Vec<Vec<Paint>>,
    paint_counts: Vec<u32>,
}

impl Scene {
    /// Fails when there would be too many items to show.
    pub fn expect_room(items: usize) -> Result<()> {
        Self::expect_at_most(items, MAX_ITEMS, "painted cells")
    }

    pub fn expect_at_most(count: usize, limit: usize, what: &str) -> Result<()> {
        if count <= limit {
            return Ok(());
        }
        Err(Error::new(format!("too large to replay: the limit is {limit} {what}"))
            .with_help("gridreach solve takes this size"))
    }

    pub fn new(stages: Vec<Stage>, legend: &[(Ink, Text)], lang: Lang) -> Result<Self> {
        let items = stages.iter().map(Stage::items).sum();
        Self::expect_room(items)?;
        Ok(Self {
            title: String::new(),
            stages,
            legend: legend.iter().map(|(ink, text)| (*ink, text.get(lang))).collect(),
            headings: Vec::new(),
            pins: Vec::new(),
            captions: Vec::new(),
            named: Vec::new(),
            layers: Vec::new(),
            paint_counts: vec![0; items],
        })
    }

    pub fn items(&self) -> usize {
        self.paint_counts.len()
    }

    /// Starts the next step.
    pub fn step(&mut self, caption: String) {
        self.captions.push(caption);
        self.named.push(Vec::new());
    }

    pub fn paint(&mut self, item: usize, ink: Ink) {
        self.put(item, ink.code(), 0);
    }

    /// Paints an item and writes a number on it.
    pub fn mark(&mut self, item: usize, ink: Ink, number: usize) {
        let has_room = self.paint_counts.len() <= MAX_LABELLED_ITEMS;
        self.put(item, ink.code(), if has_room { number as u32 + 1 } else { 0 });
    }

    /// Paints with the values of a [`Paint`].
    pub fn put(&mut self, item: usize, ink: u8, label: u32) {
        let paint = Paint { step: self.captions.len() as u32, ink, label };
        let count = self.paint_counts[item] as usize;
        match count.checked_sub(1).map(|last| &mut self.layers[last][item]) {
            Some(last) if last.step == paint.step => *last = paint,
            Some(last) if (last.ink, last.label) == (paint.ink, paint.label) => {}
            _ => {
                if count == self.layers.len() {
                    self.layers.push(vec![Paint::default(); self.paint_counts.len()]);
                }
                self.layers[count][item] = paint;
                self.paint_counts[item] += 1;
            }
        }
    }
}
