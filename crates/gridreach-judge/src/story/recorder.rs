//! Records the steps of a solution as scenes, or ignores them.

use crate::kit::{Table, joined};
use crate::mistake::Guess;
use crate::replay::{Ink, Pin, Scene, Stage};
use crate::{Lang, Text, say};
use gridreach::Control;
use gridreach_text::Result;
use std::collections::HashMap;
use std::fmt::Display;

/// Only this many cases of an input are replayed, to keep the page small.
const MAX_SCENES: usize = 50;

/// A process of more rounds jumps from this one to its end, to keep the page small.
const MAX_ROUNDS: usize = 60;

/// A larger graph cannot be read as a drawing, so its vertices are shown in a line.
const MAX_DRAWN_VERTICES: usize = 1000;
const MAX_DRAWN_EDGES: usize = 3000;

/// With more pins than this, none would stand out.
const MAX_PINS: usize = 100;

/// A longer answer is left to the picture.
const MAX_QUOTED_BYTES: usize = 80;

/// Starts a step, with an English and a Korean caption that are formatted only if it is told.
macro_rules! tell {
    ($story:expr, $en:literal, $ko:literal $(,)?) => {
        $story.step(|lang| $crate::say!(lang, $en, $ko))
    };
}
pub(crate) use tell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Telling {
    Silent,
    Full(Lang),
    /// Without the steps that depend on an order in which right solutions differ too.
    ForComparison(Lang),
}

pub(crate) struct Story<'a> {
    pub control: &'a Control,
    telling: Telling,
    scenes: Vec<Scene>,
    /// The number of the first vertex of the last graph.
    pub(super) first_vertex: usize,
    /// The item of each drawn edge of the last scene.
    edges: HashMap<(usize, usize), usize>,
}

impl<'a> Story<'a> {
    pub fn new(telling: Telling, control: &'a Control) -> Self {
        Self { control, telling, scenes: Vec::new(), first_vertex: 1, edges: HashMap::new() }
    }

    /// The scenes of an input of so many cases.
    pub fn finish(mut self, cases: usize, lang: Lang) -> Vec<Scene> {
        for (number, scene) in (1..).zip(&mut self.scenes).filter(|_| cases > 1) {
            scene.title = say!(lang, "{number} of {cases}", "{cases}개 중 {number}번");
        }
        self.scenes
    }

    /// `None` while nothing is recorded.
    pub fn lang(&self) -> Option<Lang> {
        match self.telling {
            Telling::Silent => None,
            Telling::Full(lang) | Telling::ForComparison(lang) => Some(lang),
        }
    }

    pub fn is_told(&self) -> bool {
        self.lang().is_some()
    }

    pub fn is_compared(&self) -> bool {
        matches!(self.telling, Telling::ForComparison(_))
    }

    /// Whether this round of a process, counted from 1, gets steps of its own.
    pub fn tells_round(&self, round: usize) -> bool {
        self.is_told() && round <= MAX_ROUNDS
    }

    /// Refuses to tell a case whose replay would take too long.
    pub fn expect_at_most(&self, count: usize, limit: usize, what: &str) -> Result<()> {
        if self.is_told() { Scene::expect_at_most(count, limit, what) } else { Ok(()) }
    }

    /// Starts the scene of a case.
    pub fn scene(&mut self, stages: impl Into<Vec<Stage>>, legend: &[(Ink, Text)]) -> Result<()> {
        if self.scenes.len() == MAX_SCENES {
            self.telling = Telling::Silent;
        }
        if let Some(lang) = self.lang() {
            self.scenes.push(Scene::new(stages.into(), legend, lang)?);
            self.edges.clear();
        }
        Ok(())
    }

    /// Starts a scene with a graph, whose vertices are numbered from `first`.
    pub fn graph(
        &mut self,
        (vertices, first): (usize, usize),
        edges: &[[usize; 2]],
        directed: bool,
        legend: &[(Ink, Text)],
    ) -> Result<()> {
        self.first_vertex = first;
        let (mut drawn, mut items) = (Vec::new(), HashMap::new());
        let is_small = self.is_told() && vertices <= MAX_DRAWN_VERTICES;
        for &[u, v] in edges.iter().take(if is_small { usize::MAX } else { 0 }) {
            if u != v && drawn.len() <= MAX_DRAWN_EDGES && !items.contains_key(&(u, v)) {
                items.insert((u, v), vertices + drawn.len());
                items.extend((!directed).then_some(((v, u), vertices + drawn.len())));
                drawn.push((u, v));
            }
        }
        if is_small && drawn.len() <= MAX_DRAWN_EDGES {
            self.scene([Stage::Graph { vertices, first, edges: drawn, directed }], legend)?;
            self.edges = items;
        } else {
            self.scene([Stage::Line { first, count: vertices }], legend)?;
            self.headings(&[Text(
                "The graph is too large to draw, so each cell stands for a vertex",
                "그래프가 너무 커서 간선은 그리지 않습니다. 한 칸이 정점 하나입니다",
            )]);
        }
        Ok(())
    }

    /// Names the stages of the scene.
    pub fn headings(&mut self, headings: &[Text]) {
        if let Some((scene, lang)) = self.current() {
            scene.headings = headings.iter().map(|heading| heading.get(lang).into()).collect();
        }
    }

    pub fn step(&mut self, caption: impl FnOnce(Lang) -> String) {
        if let Some((scene, lang)) = self.current() {
            scene.step(caption(lang));
        }
    }

    /// Starts the last step, and returns the guess that `answer` is printed.
    pub fn end(&mut self, reason: Text, answer: impl Display) -> Guess {
        let answer = answer.to_string();
        self.step(|lang| {
            let (reason, quoted) = (reason.get(lang), joined(answer.trim_end().lines(), " / "));
            match answer.len() {
                0 => say!(
                    lang,
                    "{reason} Nothing is printed.",
                    "{reason} 아무것도 출력하지 않습니다."
                ),
                1..=MAX_QUOTED_BYTES => {
                    say!(lang, "{reason} The answer is {quoted}.", "{reason} 답은 {quoted}입니다.")
                }
                _ => reason.into(),
            }
        });
        Guess::Prints(if answer.ends_with('\n') { answer } else { answer + "\n" })
    }

    pub fn paint(&mut self, items: impl IntoIterator<Item = usize>, ink: Ink) {
        if let Some((scene, _)) = self.current() {
            items.into_iter().for_each(|item| scene.paint(item, ink));
        }
    }

    /// Paints an item and writes a number on it.
    pub fn mark(&mut self, item: usize, ink: Ink, number: usize) {
        if let Some((scene, _)) = self.current() {
            scene.mark(item, ink, number);
        }
    }

    /// Paints every cell of a table by its value.
    pub fn table(&mut self, table: &Table, ink: impl Fn(i32) -> Ink) {
        if let Some((scene, _)) = self.current() {
            table.cells.iter().enumerate().for_each(|(cell, &value)| scene.paint(cell, ink(value)));
        }
    }

    /// Paints the edge between two vertices, if it is drawn.
    pub fn edge(&mut self, from: usize, to: usize, ink: Ink) {
        self.paint(self.edges.get(&(from, to)).or(self.edges.get(&(to, from))).copied(), ink);
    }

    /// Takes the paint off every item.
    pub fn clear(&mut self) {
        let items = self.current().map_or(0, |(scene, _)| scene.items());
        self.paint(0..items, Ink::Blank);
    }

    pub fn pin(&mut self, items: &[usize], pin: Pin) {
        if let Some((scene, _)) = self.current().filter(|_| items.len() <= MAX_PINS) {
            scene.pins.extend(items.iter().map(|&item| (item, pin)));
        }
    }

    /// Says that the caption of this step speaks of these items.
    pub fn name(&mut self, items: impl IntoIterator<Item = usize>) {
        if let Some(named) = self.current().and_then(|(scene, _)| scene.named.last_mut()) {
            named.extend(items.into_iter().take(MAX_PINS));
        }
    }

    fn current(&mut self) -> Option<(&mut Scene, Lang)> {
        let lang = self.lang()?;
        Some((self.scenes.last_mut()?, lang))
    }
}
