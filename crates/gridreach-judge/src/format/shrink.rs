//! Simpler inputs, the boldest edits first. Each result is validated before it is run, so an edit
//! may break a promise.

use super::declaration::{Format, Rule};
use super::field::{Field, Role};
use super::input::Input;
use crate::case::Edit;
use crate::kit::{Table, edit, spans, without};
use gridreach::internal::UnionFind;
use std::ops::Range;

/// Up to this side, shrinking tries to drop each row of a square with each column. That shrinks
/// further than dropping matching ones, at the square of the runs.
const EVERY_PAIR: usize = 7;

/// A table with more values than this holds amounts, which can be lowered, and not symbols.
const MAX_SYMBOLS: usize = 4;

/// Single cases are simplified only once no more than this many are left. Until then, dropping
/// whole cases gains more for each run.
const MAX_EDITED_CASES: usize = 8;

/// Makes one simpler case.
type Change<'a> = Box<dyn Fn() -> Input + Sync + 'a>;

/// The layers, rows and columns that a cut removes.
type Cut = [Range<usize>; 3];

impl Format {
    pub fn simpler<'a>(&'a self, cases: &'a [Input]) -> Vec<Edit<'a>> {
        let mut edits = Vec::new();
        for span in spans(cases.len()) {
            if cases.len() - span.len() >= self.fewest_cases() {
                edits.push(edit(move || self.write(&without(cases, &span))));
            }
        }
        for (index, input) in cases.iter().enumerate().filter(|_| cases.len() <= MAX_EDITED_CASES) {
            for change in self.changes(input) {
                edits.push(edit(move || {
                    let mut changed = change();
                    changed.table = self.mended(changed.table);
                    self.write(&[&cases[..index], &[changed], &cases[index + 1..]].concat())
                }));
            }
        }
        edits
    }

    fn changes<'a>(&'a self, input: &'a Input) -> Vec<Change<'a>> {
        let mut changes: Vec<Change> = Vec::new();
        for cut in self.cuts(input) {
            changes.push(Box::new(move || self.cut(input, &cut)));
        }
        self.change_list(input, &mut changes);
        self.change_cells(input, &mut changes);
        let lowered = self.lower_values(input).into_iter().filter(|values| *values != input.values);
        for values in lowered {
            changes.push(Box::new(move || input.clone().with_values(values.clone())));
        }
        changes
    }

    fn cuts(&self, input: &Input) -> Vec<Cut> {
        let mut cuts = Vec::new();
        for field in self.fields().filter(|field| !field.is_value()) {
            let size = match field.role {
                Role::Size(axis) => input.sizes()[axis as usize],
                _ => input.rows,
            };
            for span in
                spans(size).into_iter().filter(|span| size - span.len() >= field.sides.least)
            {
                let with_cols = |start: usize| [0..0, span.clone(), start..start + span.len()];
                match field.role {
                    Role::Size(axis) => {
                        cuts.push(std::array::from_fn(|own| match own == axis as usize {
                            true => span.clone(),
                            false => 0..0,
                        }))
                    }
                    Role::Vertices => cuts.push(with_cols(span.start)),
                    Role::Side if span.len() == 1 && size <= EVERY_PAIR => {
                        cuts.extend((0..size).map(with_cols));
                    }
                    Role::Side => cuts.extend([span.start, size - span.end].map(with_cols)),
                    _ => {}
                }
            }
        }
        cuts.sort_by_key(|cut| {
            sizes_after(input, cut).map(|size| size as u64).iter().product::<u64>()
        });
        cuts
    }

    /// Records that point into the cut go with it; other numbers that do move to its edge.
    fn cut(&self, input: &Input, cut: &Cut) -> Input {
        let [layers, rows, cols] = sizes_after(input, cut);
        let mut smaller = Input { layers, ..Input::sized(rows, cols) };
        let gone = |field: &Field| field.axis().map_or(0..0, |axis| cut[axis as usize].clone());
        let moved = |(field, &at): (&Field, &usize)| {
            let gone = gone(field);
            (at - (at.clamp(gone.start, gone.end) - gone.start)).min(*field.range(&smaller).end())
        };
        let values = self.value_fields().zip(&input.values).map(moved).collect();
        let mut list = Vec::new();
        for record in input.list.chunks(self.record.len().max(1)) {
            let kept: Vec<_> = self.record.iter().zip(record).map(moved).collect();
            let stays = match (self.rule, &kept[..]) {
                (Rule::Rectangles, [x1, y1, x2, y2]) => x1 < x2 && y1 < y2,
                _ => !self.record.iter().zip(record).any(|(field, at)| gone(field).contains(at)),
            };
            list.extend(kept.into_iter().filter(|_| stays));
        }
        (smaller.values, smaller.list) = (values, list);
        if self.cells.is_some() {
            let old = |axis: usize, at: usize| {
                at + if at < cut[axis].start { 0 } else { cut[axis].len() }
            };
            smaller.table = Table::from_fn(layers * rows, cols, |row, col| {
                input.table.at(old(0, row / rows) * input.rows + old(1, row % rows), old(2, col))
            });
        }
        smaller
    }

    fn change_list<'a>(&'a self, input: &'a Input, changes: &mut Vec<Change<'a>>) {
        let width = self.record.len().max(1);
        let records = || spans(input.list.len() / width).into_iter();
        for span in records().filter(|_| self.rule != Rule::Tree) {
            let numbers = span.start * width..span.end * width;
            changes.push(Box::new(move || input.clone().with_list(without(&input.list, &numbers))));
        }
        for span in records().filter(|_| self.has_edge_list()) {
            changes.push(Box::new(move || contracted(input, &span)));
        }
        for index in (0..input.list.len()).filter(|_| self.rule == Rule::Rectangles) {
            changes.push(Box::new(move || {
                let mut inset = input.clone();
                inset.list[index] =
                    if index % 4 < 2 { input.list[index] + 1 } else { input.list[index] - 1 };
                inset
            }));
        }
    }

    fn change_cells<'a>(&'a self, input: &'a Input, changes: &mut Vec<Change<'a>>) {
        let Some(cells) = &self.cells else { return };
        let table = &input.table;
        let with = move |table| Input { table, ..input.clone() };
        let mut values = table.cells.clone();
        values.sort_unstable();
        values.dedup();
        let mut to = self.plain;
        if cells.values().count() > MAX_SYMBOLS {
            let (least, ranks) = (*cells.values().start(), values.clone());
            let rank = move |value| least + ranks.partition_point(|&lower| lower < value) as i32;
            changes.push(Box::new(move || with(table.map(&rank))));
            for (rank, &value) in values.iter().enumerate().rev() {
                let next = rank.checked_sub(1).map_or(least, |lower| values[lower]);
                for lower in [next, next + 1, value - 1]
                    .into_iter()
                    .filter(|lower| (least..value).contains(lower))
                {
                    let lowered = move |own| if own == value { lower } else { own };
                    changes.push(Box::new(move || with(table.map(lowered))));
                }
            }
            to = values[0];
        }
        for from in values {
            for span in spans(table.find(from).count()).into_iter().filter(|_| from != to) {
                changes.push(Box::new(move || {
                    with(table.with(&table.find(from).collect::<Vec<_>>()[span.clone()], to))
                }));
            }
        }
        for vertex in (0..input.vertices()).filter(|_| self.is_graph() && input.vertices() > 1) {
            // A vertex leaves, and the paths through it become edges.
            changes.push(Box::new(move || {
                let bypassed = Table::from_fn(table.rows, table.cols, |from, to| {
                    table.at(from, to) | table.at(from, vertex) & table.at(vertex, to)
                });
                self.cut(&with(bypassed), &[0..0, vertex..vertex + 1, vertex..vertex + 1])
            }));
        }
    }

    /// All values lowered together, which keeps their ratio or their difference, and then each alone.
    fn lower_values(&self, input: &Input) -> Vec<Vec<usize>> {
        let least: Vec<_> = self.value_fields().map(|field| *field.range(input).start()).collect();
        let ways: [fn(usize) -> usize; 4] =
            [|_| 0, |above| above / 2, |above| above - above / 8, |above| above.saturating_sub(1)];
        let mut lowered = Vec::new();
        for chosen in [None].into_iter().chain((0..least.len()).map(Some)) {
            for lower in ways {
                let value = |(index, &value): (usize, &usize)| match chosen
                    .is_none_or(|one| one == index)
                {
                    true => least[index] + lower(value - least[index]),
                    false => value,
                };
                lowered.push(input.values.iter().enumerate().map(value).collect());
            }
        }
        lowered
    }
}

fn sizes_after(input: &Input, cut: &Cut) -> [usize; 3] {
    std::array::from_fn(|axis| input.sizes()[axis] - cut[axis].len())
}

/// The two ends of each edge in `span` become one vertex, so a tree stays a tree.
fn contracted(input: &Input, span: &Range<usize>) -> Input {
    let Ok(mut merged) = UnionFind::new(input.vertices()) else { return input.clone() };
    for &[u, v] in &input.records()[span.clone()] {
        merged.union(u as u32, v as u32);
    }
    let (numbers, vertices) = merged.into_numbers();
    let renumbered = |vertex: usize| numbers[vertex] as usize - 1;
    let edges = input.records().iter().map(|edge: &[usize; 2]| edge.map(renumbered));
    Input::graph(vertices, edges.filter(|[u, v]| u != v))
        .with_values(input.values.iter().copied().map(renumbered))
}
