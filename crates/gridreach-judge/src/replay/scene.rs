//! A replay as data. Every problem tells its story the same way, as steps that paint items (cells,
//! stones, vertices, edges), so that one player shows them all.

use crate::kit::{Flood, Table, joined};
use crate::{Lang, Text, say};
use gridreach_text::{Error, Result};

/// Longer floods are told several waves to a step, to keep the page small.
const MAX_WAVE_STEPS: usize = 1000;

/// Enough for a step for each region of the largest judge input.
const MAX_REGION_STEPS: usize = 5000;

/// With more items there is no room to write a number on each.
const MAX_LABELLED_ITEMS: usize = 1600;

/// A caption lists no more sizes than this.
const MAX_LISTED: usize = 20;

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
#[allow(dead_code, reason = "no problem has layers or a line yet")]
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
#[allow(dead_code, reason = "no problem sets one yet")]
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

    /// Names the scene, for an input that has several.
    pub fn titled(self, title: String) -> Self {
        Self { title, ..self }
    }

    /// Starts the next step.
    pub fn step(&mut self, caption: String) {
        self.captions.push(caption);
        self.named.push(Vec::new());
    }

    pub fn paint(&mut self, item: usize, ink: Ink) {
        self.put(item, ink, 0);
    }

    /// Paints an item and writes a number on it.
    pub fn mark(&mut self, item: usize, ink: Ink, number: usize) {
        let has_room = self.paint_counts.len() <= MAX_LABELLED_ITEMS;
        self.put(item, ink, if has_room { number as u32 + 1 } else { 0 });
    }

    /// Paints every cell of a table by its value.
    pub fn paint_table(&mut self, table: &Table, ink: impl Fn(i32) -> Ink) {
        table.cells.iter().enumerate().for_each(|(cell, &value)| self.paint(cell, ink(value)));
    }

    /// Tells a flood, a wave to a step. `taken` lists its cells nearest first, and each is marked
    /// with its distance plus `base`. `caption` gets that number and how many cells the step adds.
    pub fn waves(
        &mut self,
        flood: &Flood,
        taken: &[usize],
        base: usize,
        caption: impl Fn(usize, usize) -> String,
    ) {
        let distance = |cell: usize| flood.distance[cell].unwrap_or(0) as usize;
        let farthest = taken.last().map_or(0, |&cell| distance(cell));
        let waves_a_step = farthest.div_ceil(MAX_WAVE_STEPS).max(1);
        let step_of = |&cell: &usize| distance(cell).div_ceil(waves_a_step);
        for cells in taken.chunk_by(|a, b| step_of(a) == step_of(b)) {
            let reach = distance(cells[cells.len() - 1]);
            if reach > 0 {
                self.step(caption(reach + base, cells.len()));
                cells.iter().for_each(|&cell| self.mark(cell, Ink::Reached, distance(cell) + base));
            }
        }
    }

    /// Tells how regions are found and counted one by one, on the cells of `flood`.
    pub fn regions(&mut self, mut flood: Flood, lang: Lang) {
        let regions = flood.regions();
        // Beyond the judge's sizes, several regions share a step.
        let regions_a_step = regions.len().div_ceil(MAX_REGION_STEPS);
        for (index, region) in regions.iter().enumerate() {
            let (number, size) = (index + 1, region.len());
            let mut counted = 0;
            // A few steps for each region, however large: enough to see it grow.
            let shares = (MAX_WAVE_STEPS / regions.len()).clamp(1, 40);
            for cells in region.chunks(size.div_ceil(shares)) {
                let so_far = counted + cells.len();
                if index % regions_a_step == 0 {
                    self.step(if so_far == size {
                        say!(
                            lang,
                            "Region {number} is complete. Its size is {size}.",
                            "{number}번째 영역을 다 채웠습니다. 크기는 {size}입니다."
                        )
                    } else {
                        say!(
                            lang,
                            "Region {number} grows into its neighbours: {so_far} so far.",
                            "{number}번째 영역이 이웃 칸으로 넓어집니다. 지금까지 {so_far}칸입니다."
                        )
                    });
                }
                for &cell in cells {
                    counted += 1;
                    self.mark(cell, Ink::Group(index), counted);
                }
            }
        }
        let mut sizes: Vec<_> = regions.iter().map(Vec::len).collect();
        sizes.sort_unstable();
        let (count, more) = (sizes.len(), if sizes.len() > MAX_LISTED { ", …" } else { "" });
        let listed = joined(sizes.iter().take(MAX_LISTED), ", ");
        self.step(match count {
            0 => {
                say!(lang, "There is no region. The answer is 0.", "영역이 없습니다. 답은 0입니다.")
            }
            _ => say!(
                lang,
                "Regions: {count}. Their sizes, in ascending order: {listed}{more}",
                "영역은 {count}개입니다. 크기를 오름차순으로 적으면: {listed}{more}"
            ),
        });
    }

    fn put(&mut self, item: usize, ink: Ink, label: u32) {
        let paint = Paint { step: self.captions.len() as u32, ink: ink.code(), label };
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
