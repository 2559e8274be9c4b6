//! The ways to tell a search: wave by wave, vertex by vertex, or region by region.

use super::recorder::Story;
use crate::kit::{Search, joined};
use crate::replay::Ink;
use crate::{Lang, Text, say};

/// A longer search is told several waves or vertices to a step, to keep the page small.
const MAX_STEPS: usize = 1000;

/// The steps in which one region is shown to grow. More would be smoother, and delay the next
/// region.
const MAX_STEPS_OF_A_REGION: usize = 40;

/// A size that more regions share than this is written once, with their number, to keep the caption
/// short.
const MAX_REPEATS: usize = 3;

/// "3" in English, and "세 번째" in Korean.
fn ordinal(lang: Lang, number: usize) -> String {
    const NATIVE: [&str; 10] =
        ["첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"];
    match (lang, NATIVE.get(number.wrapping_sub(1))) {
        (Lang::En, _) => number.to_string(),
        (Lang::Ko, Some(word)) => format!("{word} 번째"),
        (Lang::Ko, None) => format!("{number}번째"),
    }
}

/// One number, or a range where steps are merged.
fn span(lang: Lang, first: usize, last: usize) -> String {
    if first == last { first.to_string() } else { say!(lang, "{first}–{last}", "{first}~{last}") }
}

impl Story<'_> {
    /// Tells the nodes of `taken` that lie beyond the sources, a distance to a step, and marks each
    /// with its distance plus `base`. In `caption`, `{at}` stands for that number and `{new}` for
    /// how many nodes the step adds.
    pub fn waves(&mut self, search: &Search, taken: &[usize], base: usize, caption: Text) {
        self.waves_in(Ink::Reached, search, taken, base, caption);
    }

    /// The same in another colour.
    pub fn waves_in(
        &mut self,
        ink: Ink,
        search: &Search,
        taken: &[usize],
        base: usize,
        caption: Text,
    ) {
        let Some(lang) = self.lang() else { return };
        let is_beyond = |&&node: &&usize| search.parent(node).is_some();
        let with_distance = |&node: &usize| (search.distance[node].unwrap_or(0) as usize, node);
        let mut nodes: Vec<_> = taken.iter().filter(is_beyond).map(with_distance).collect();
        nodes.sort_unstable();
        nodes.dedup();
        let merged = nodes.last().map_or(1, |last| last.0.div_ceil(MAX_STEPS).max(1));
        for wave in nodes.chunk_by(|a, b| a.0.div_ceil(merged) == b.0.div_ceil(merged)) {
            let at = span(lang, wave[0].0 + base, wave[wave.len() - 1].0 + base);
            self.step(|_| {
                caption.get(lang).replace("{at}", &at).replace("{new}", &wave.len().to_string())
            });
            for &(distance, node) in wave {
                self.mark(node, ink, distance + base);
                search.parent(node).into_iter().for_each(|parent| self.edge(parent, node, ink));
            }
        }
    }

    /// Tells the vertices of `taken` after the first, one to a step, in the colour and with the
    /// label that `look` gives for a vertex and its place. In `caption`, `{to}` stands for a vertex
    /// and `{from}` for the one that it was reached from.
    pub fn visits(
        &mut self,
        search: &Search,
        taken: &[usize],
        caption: Text,
        look: impl Fn(usize, usize) -> (Ink, Option<usize>),
    ) {
        let Some(lang) = self.lang() else { return };
        let merged = search.open.len().div_ceil(MAX_STEPS);
        for (index, vertices) in taken.get(1..).unwrap_or_default().chunks(merged).enumerate() {
            let (new, from) = (vertices.len(), search.parent(vertices[0]));
            match (vertices, from) {
                (&[to], Some(from)) => {
                    let [to_number, from_number] =
                        [to, from].map(|vertex| (vertex + self.first_vertex).to_string());
                    self.step(|_| {
                        caption
                            .get(lang)
                            .replace("{to}", &to_number)
                            .replace("{from}", &from_number)
                    });
                    self.name([from, to]);
                }
                _ => self.step(|_| {
                    say!(
                        lang,
                        "The search goes on. Newly visited: {new}.",
                        "탐색이 이어집니다. 새로 방문한 정점: {new}개."
                    )
                }),
            }
            for (place, &vertex) in (1 + index * merged..).zip(vertices) {
                let (ink, label) = look(vertex, place);
                match label {
                    Some(label) => self.mark(vertex, ink, label),
                    None => self.paint([vertex], ink),
                }
                search.parent(vertex).into_iter().for_each(|parent| self.edge(parent, vertex, ink));
            }
        }
    }

    /// Paints a route, and numbers it from `base`.
    pub fn route(&mut self, route: &[usize], base: usize) {
        (base..).zip(route).for_each(|(number, &node)| self.mark(node, Ink::Answer, number));
        route.windows(2).for_each(|step| self.edge(step[0], step[1], Ink::Answer));
    }

    /// Tells how regions are filled one by one. `noun` is the task's word for one, with a capital.
    pub fn regions(&mut self, search: &Search, regions: &[Vec<usize>], noun: Text) {
        self.regions_of(search, regions, noun, |_| 1);
    }

    /// The same, where a region's size is the sum of its nodes' weights.
    pub fn regions_of(
        &mut self,
        search: &Search,
        regions: &[Vec<usize>],
        noun: Text,
        weight: impl Fn(usize) -> usize,
    ) {
        let Some(lang) = self.lang() else { return };
        let (noun, mut regions) = (noun.get(lang), regions.to_vec());
        if self.is_compared() {
            regions.iter_mut().for_each(|region| region.sort_unstable());
            regions.sort_unstable();
        }
        let merged = regions.len().div_ceil(MAX_STEPS).max(1);
        let shares = (MAX_STEPS / regions.len().max(1)).clamp(1, MAX_STEPS_OF_A_REGION);
        for (index, region) in regions.iter().enumerate() {
            let (number, mut size, mut left) = (ordinal(lang, index + 1), 0, region.len());
            for nodes in
                region.chunks(if self.is_compared() { left } else { left.div_ceil(shares) })
            {
                let so_far = size + nodes.iter().map(|&node| weight(node)).sum::<usize>();
                left -= nodes.len();
                if index % merged == 0 {
                    let all = span(lang, index + 1, regions.len().min(index + merged));
                    self.step(|_| match left {
                        _ if merged > 1 => {
                            say!(lang, "{noun} {all}: complete.", "{all}번째 {noun} 완성.")
                        }
                        0 => say!(
                            lang,
                            "{noun} {number} is complete. In all: {so_far}.",
                            "{number} {noun} 완성. 모두 합해 {so_far}입니다."
                        ),
                        _ => say!(
                            lang,
                            "{noun} {number} takes in its neighbours. So far: {so_far}.",
                            "{number} {noun}에 이웃을 더합니다. 지금까지 {so_far}입니다."
                        ),
                    });
                }
                for &node in nodes {
                    size += weight(node);
                    match self.is_compared() {
                        true => self.paint([node], Ink::Group(index)),
                        false => self.mark(node, Ink::Group(index), size),
                    }
                    search
                        .parent(node)
                        .into_iter()
                        .for_each(|from| self.edge(from, node, Ink::Group(index)));
                }
            }
        }
    }

    /// A step that lists every size, in the order in which they are printed.
    pub fn sizes(&mut self, count: usize, sizes: &[usize], plural: Text) {
        self.step(|lang| {
            let run = |run: &[usize]| match run.len() {
                ..=MAX_REPEATS => joined(run, ", "),
                repeats => format!("{} (×{repeats})", run[0]),
            };
            let (plural, listed) =
                (plural.get(lang), joined(sizes.chunk_by(usize::eq).map(run), ", "));
            match sizes {
                [] => say!(lang, "{plural}: {count}.", "{plural}: {count}개."),
                _ => say!(
                    lang,
                    "{plural}: {count}. In the order of the output: {listed}",
                    "{plural}: {count}개. 출력하는 순서대로 적으면: {listed}"
                ),
            }
        });
    }
}
