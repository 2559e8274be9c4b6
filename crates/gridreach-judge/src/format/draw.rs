//! Random cases that keep to a format.

use super::declaration::{Cases, Format, Rule};
use super::field::{Axis, Role};
use super::input::Input;
use crate::Size;
use crate::kit::{Table, graphs, near_ends, pick, shape};
use gridreach::internal::Random;

/// Draws one case.
pub(crate) type Draw = fn(&Format, &mut Random, Size) -> Input;

impl Format {
    /// A whole input, with each case from `draw`.
    pub fn random(&self, draw: Draw, random: &mut Random, size: Size) -> String {
        let is_fixed = matches!(self.cases, Cases::One | Cases::Numbered(_));
        let count = if is_fixed { 0 } else { pick(random, &[1, 1, 2, 2, 3]) };
        let mut cases: Vec<Input> = Vec::new();
        for _ in 0..count.max(self.fewest_cases()) {
            // The same case twice shows best what one case leaves behind for the next.
            let repeated = cases.last().filter(|_| !is_fixed && random.chance(0.15)).cloned();
            cases.push(repeated.unwrap_or_else(|| draw(self, random, size)));
        }
        self.write(&cases)
    }

    /// A case with only its sizes.
    pub fn sizes(&self, random: &mut Random, size: Size) -> Input {
        let mut input = Input::sized(0, 0);
        if let Some(rows) = self.field(Role::Size(Axis::Row)) {
            (input.rows, input.cols) = rows.sides.two(random, size);
        }
        for role in [Role::Side, Role::Vertices, Role::Size(Axis::Layer)] {
            if let Some(field) = self.field(role) {
                field.resize(&mut input, field.sides.one(random, size));
            }
        }
        input
    }

    /// A case whose table is a shape of zeros and ones, or whose graph is a few shaped pieces.
    pub fn draw(&self, random: &mut Random, size: Size) -> Input {
        let mut input = self.sizes(random, size);
        if self.is_graph() {
            self.draw_graph(random, size, &mut input);
        } else if self.cells.is_some() {
            input.table = self.mended(shape(random, input.layers * input.rows, input.cols));
            for quota in self.quotas.iter().filter(|quota| quota.cells == (1..=1)) {
                input.table.scatter(random, quota.value, 1);
            }
        } else if self.rule == Rule::DistinctCells {
            let mut cells: Vec<_> =
                Input::from(shape(random, input.rows, input.cols)).entries().collect();
            random.shuffle(&mut cells);
            input.list = cells.into_iter().flat_map(|[row, col]| [col, row]).collect();
        }
        for field in self.value_fields() {
            let (least, most) = field.range(&input).into_inner();
            let most = if field.axis().is_some() { most } else { field.sides.most(size) };
            input.values.push(near_ends(random, least, most));
        }
        input
    }

    fn draw_graph(&self, random: &mut Random, size: Size, input: &mut Input) {
        let counts = self.field(Role::Count).map(|field| &field.sides);
        let most_edges =
            counts.filter(|_| self.has_edge_list()).map_or(usize::MAX, |sides| sides.max);
        let recipe = graphs::Recipe {
            is_connected: matches!(self.rule, Rule::Connected | Rule::Tree),
            is_forest: matches!(self.rule, Rule::Forest | Rule::Tree),
            is_ordered: matches!(self.rule, Rule::Forest | Rule::Acyclic),
            most_edges,
        };
        let mut edges = graphs::random(random, input.vertices(), &recipe);
        if self.cells.is_some() {
            let mut table = Table::filled(input.rows, input.cols, 0);
            edges.into_iter().for_each(|[u, v]| table.set(u.min(v), u.max(v), 1));
            input.table = self.mended(table);
            let length = counts.map_or(0, |sides| sides.one(random, size));
            input.list = (0..length).map(|_| random.below(input.rows)).collect();
            return;
        }
        let may_repeat = !matches!(self.rule, Rule::Simple | Rule::Tree | Rule::Forest);
        for _ in 0..if may_repeat { pick(random, &[0, 0, 1, 2]) } else { 0 } {
            let vertex = random.below(input.vertices());
            let repeated = match edges.is_empty() || self.rule == Rule::Any && random.chance(0.3) {
                true => [vertex, vertex],
                false => pick(random, &edges),
            };
            let is_turned = self.rule != Rule::Acyclic && random.chance(0.5);
            let place = random.below(edges.len() + 1);
            edges.insert(place, if is_turned { [repeated[1], repeated[0]] } else { repeated });
        }
        edges.truncate(most_edges);
        input.list = edges.into_flattened();
    }
}
