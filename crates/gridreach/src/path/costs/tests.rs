use super::*;
use crate::support::random::Random;
use crate::testing::{any_noise, controls, for_seeds, neighbour_indices};
use crate::{AnyMask, Cell, Control, Grid, Neighbours, Shape, Spacing, Volume, Voxel};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A map as the plain reference sees it.
struct Plain {
    shape: Shape,
    costs: Vec<f64>,
    neighbours: Neighbours,
    sizes: [f64; 3],
    rule: CostRule,
    cuts_corners: bool,
    /// Which kind of costs [`any_cost`] draws.
    kind: usize,
}

fn any_cost(random: &mut Random, kind: usize) -> f64 {
    let unit = random.below(1 << 30) as f64 / f64::from(1 << 30);
    match kind {
        0 => 1.0,
        1 => [0.1, 0.1, 0.1, 0.7][random.below(4)],
        2 => random.below(4) as f64,
        3 => f64::from((1.0 + 20.0 * unit) as f32),
        4 => 10f64.powf(24.0 * unit - 12.0),
        5 => [0.0, 1e-200, 1.0, 1.0, 1e9, 1e200][random.below(6)],
        _ => [1e-3 * unit, 1e3][usize::from(random.chance(0.4))],
    }
}

impl Plain {
    fn any(random: &mut Random, max_cols: usize) -> Self {
        let (open, neighbours) = any_noise(random, max_cols);
        let (shape, kind) = (open.shape(), random.below(7));
        let cost = |index| match open.contains(shape.voxel(index)) {
            true => any_cost(random, kind),
            false => [f64::INFINITY, f64::NAN][index % 2],
        };
        let costs = (0..shape.cells()).map(cost).collect();
        let sizes = [[1.0; 3], [1.0; 3], [3.0, 0.5, 1.25], [0.1, 30.0, 7.0]][random.below(4)];
        let rule = [CostRule::Mean, CostRule::Enter][random.below(2)];
        Self { shape, costs, neighbours, sizes, rule, cuts_corners: random.chance(0.4), kind }
    }

    fn map(&self, control: &Control) -> CostMap {
        let stacked = Grid::new(&self.costs[..], self.shape.stacked_rows(), self.shape.cols());
        let options = CostOptions::new()
            .with_connectivity(self.neighbours)
            .with_spacing(Spacing::new(&self.sizes[3 - self.shape.sides().len()..]).unwrap())
            .with_rule(self.rule)
            .with_cut_corners(self.cuts_corners);
        let costs = Volume::from_stacked(stacked.unwrap(), self.shape).unwrap();
        CostMap::new(&costs, &options, control).unwrap()
    }

    fn any_cell(&self, random: &mut Random) -> Voxel {
        self.shape.voxel(random.below(self.shape.cells()))
    }

    fn index(&self, cell: Voxel) -> usize {
        self.shape.index(cell).unwrap()
    }

    /// The length and the cost of a step between neighbours, if it is legal.
    fn step(&self, from: usize, to: usize) -> Option<(f64, f64)> {
        let [a, b] = [from, to].map(|it| self.shape.voxel(it)).map(|it| [it.plane, it.row, it.col]);
        let corner = |bits: usize| {
            let [plane, row, col] = [0, 1, 2].map(|axis| [a, b][bits >> axis & 1][axis]);
            self.costs[self.index(Voxel::new(plane, row, col))]
        };
        let is_legal =
            (0..8).step_by(if self.cuts_corners { 7 } else { 1 }).all(|it| corner(it).is_finite());
        let squares =
            (0..3).map(|axis| (a[axis].abs_diff(b[axis]) as f64 * self.sizes[axis]).powi(2));
        let length = squares.sum::<f64>().sqrt();
        let cost = match self.rule {
            CostRule::Mean => (self.costs[from] + self.costs[to]) / 2.0,
            CostRule::Enter => self.costs[to],
        };
        is_legal.then_some((length, length * cost))
    }

    /// The plain reference: Dijkstra's algorithm with a binary heap.
    fn dijkstra(&self, sources: &[Voxel]) -> Vec<f64> {
        let mut least = vec![f64::INFINITY; self.costs.len()];
        let open =
            sources.iter().map(|&it| self.index(it)).filter(|&it| self.costs[it].is_finite());
        let mut heap: BinaryHeap<_> = open.map(|index| Reverse((0, index))).collect();
        while let Some(Reverse((bits, index))) = heap.pop() {
            if least[index].is_infinite() {
                least[index] = f64::from_bits(bits);
                for next in neighbour_indices(index, self.shape, self.neighbours) {
                    if least[next].is_infinite()
                        && let Some((_, cost)) = self.step(index, next)
                    {
                        heap.push(Reverse(((least[index] + cost).to_bits(), next)));
                    }
                }
            }
        }
        least
    }

    fn assert_route(&self, route: Option<CostRoute>, ends: (Voxel, Voxel), expected: f64) {
        assert_close(route.as_ref().map(CostRoute::cost), expected);
        let Some(route) = route else { return };
        let (cells, mut length, mut cost) = (route.cells(), 0.0, 0.0);
        assert_eq!((cells[0], cells[cells.len() - 1]), ends);
        for two in cells.windows(2) {
            let (from, to) = (self.index(two[0]), self.index(two[1]));
            assert!(neighbour_indices(from, self.shape, self.neighbours).contains(&to));
            let step = self.step(from, to).unwrap();
            (length, cost) = (length + step.0, cost + step.1);
        }
        assert_close(Some(route.cost()), cost);
        assert_close(Some(route.length()), length);
    }
}

fn assert_close(found: Option<f64>, expected: f64) {
    let is_close =
        |found: f64| expected.is_finite() && (found - expected).abs() <= 1e-11 * expected;
    assert!(found.map_or(expected.is_infinite(), is_close), "{found:?} is not {expected}");
}

#[test]
fn fields_equal_dijkstra_to_the_last_bit_and_lead_back_to_their_sources() {
    for_seeds(120, |random| {
        let plain = Plain::any(random, 40);
        let count = [1, 1, 3, 64, 150][random.below(5)];
        let sources: Vec<_> = (0..count).map(|_| plain.any_cell(random)).collect();
        let mut expected = plain.dijkstra(&sources);
        let limit = random.chance(0.3).then(|| expected[random.below(expected.len())]);
        expected
            .iter_mut()
            .filter(|it| limit.is_some_and(|limit| **it > limit))
            .for_each(|it| *it = f64::INFINITY);
        for control in controls().iter().step_by(3) {
            let field = plain.map(control).field(sources.clone(), limit, control).unwrap();
            assert_eq!(field.costs(), expected);
            let flow = field.flow();
            let (toward, nearest) = flow.clone().into_toward_and_nearest(control).unwrap();
            for (index, &cost) in expected.iter().enumerate() {
                let cell = plain.shape.voxel(index);
                let Some(next) = flow.next(cell).map(|next| plain.index(next)) else {
                    let source = sources.iter().position(|&it| it == cell && cost == 0.0);
                    assert_eq!(source.is_some(), cost.is_finite());
                    assert_eq!(
                        (toward[index], nearest[index]),
                        (-1, source.map_or(-1, |it| it as i32))
                    );
                    continue;
                };
                assert_eq!((toward[index], nearest[index]), (next as i32, nearest[next]));
                assert_eq!(expected[next] + plain.step(next, index).unwrap().1, cost);
            }
        }
    });
}

#[test]
fn paths_equal_dijkstra_through_a_long_run_of_edits() {
    let controls = controls();
    for_seeds(70, |random| {
        let mut plain = Plain::any(random, 20);
        let control = &controls[random.below(controls.len())];
        let mut map = plain.map(control);
        for _ in 0..12 {
            let start = plain.any_cell(random);
            let expected = plain.dijkstra(&[start]);
            for _ in 0..6 {
                let goal = plain.any_cell(random);
                let route = map.path(start, goal, control).unwrap();
                plain.assert_route(route, (start, goal), expected[plain.index(goal)]);
            }
            let kind = if random.chance(0.1) { random.below(7) } else { plain.kind };
            for _ in 0..random.between(1, 20) {
                let cell = plain.any_cell(random);
                let cost = if random.chance(0.2) { f64::NAN } else { any_cost(random, kind) };
                map.update([(cell, cost)]).unwrap();
                plain.costs[plain.shape.index(cell).unwrap()] = cost;
            }
        }
    });
}

#[test]
fn batches_equal_dijkstra_with_landmarks_shared_ends_and_edits() {
    let (controls, mut with_landmarks) = (controls(), 0);
    for_seeds(40, |random| {
        let mut plain = Plain::any(random, 18);
        let control = &controls[random.below(controls.len())];
        let mut map = plain.map(control);
        for factor in [3.0, 0.01, 1.0] {
            let starts = [(); 4].map(|()| plain.any_cell(random));
            let fields = starts.map(|start| plain.dijkstra(&[start]));
            let goal = plain.any_cell(random);
            // Any ends, one start, and one goal.
            for (different_starts, has_one_goal) in [(4, false), (1, false), (4, true)] {
                let mut query = |n: usize| {
                    (
                        starts[n % different_starts],
                        if has_one_goal { goal } else { plain.any_cell(random) },
                    )
                };
                let queries: Vec<_> = (0..36).map(&mut query).collect();
                let costs = map.costs(&queries, control).unwrap();
                for (n, route) in map.paths(&queries, control).unwrap().into_iter().enumerate() {
                    let expected = fields[n % different_starts][plain.index(queries[n].1)];
                    assert_close(costs[n], expected);
                    plain.assert_route(route, queries[n], expected);
                }
            }
            with_landmarks += usize::from(map.landmarks.get().is_some());
            for index in (0..plain.costs.len()).filter(|_| random.chance(0.3)) {
                plain.costs[index] *= factor;
                map.update([(plain.shape.voxel(index), plain.costs[index])]).unwrap();
            }
        }
    });
    assert!(with_landmarks >= 15, "only {with_landmarks} batches got landmarks");
}

fn cost_across(costs: Grid, neighbours: Neighbours, goal: Cell) -> f64 {
    let (options, control) = (CostOptions::new().with_connectivity(neighbours), Control::new());
    let map = CostMap::new(&costs, &options, &control).unwrap();
    map.path(Cell::new(0, 0), goal, &control).unwrap().unwrap().cost()
}

#[test]
fn costs_below_one_do_not_mislead_the_estimate() {
    for neighbours in [Neighbours::Four, Neighbours::Eight] {
        let costs = Grid::new([[1.0; 5], [0.1; 5]].concat(), 2, 5).unwrap();
        assert_close(Some(cost_across(costs, neighbours, Cell::new(0, 4))), 1.5);
    }
}

#[test]
fn a_diagonal_step_costs_its_length() {
    let cost =
        cost_across(Grid::new(vec![1u8; 12], 3, 4).unwrap(), Neighbours::Eight, Cell::new(2, 3));
    assert_close(Some(cost), 1.0 + 8f64.sqrt());
}

#[test]
fn missing_cells_are_closed_even_if_they_are_negative() {
    let costs = Grid::new(vec![1i16, -9999, 1, 2, 2, 2], 2, 3).unwrap().with_nodata(-9999);
    assert_eq!(cost_across(costs, Neighbours::Eight, Cell::new(0, 2)), 7.0);
}

#[test]
fn bad_costs_ends_and_limits_are_named_and_change_nothing() {
    let (options, control) = (CostOptions::new(), Control::new());
    let new = |costs: Vec<f64>| CostMap::new(&Grid::new(costs, 1, 2).unwrap(), &options, &control);
    let refusal = |costs| new(costs).unwrap_err().to_string();
    assert_eq!(refusal(vec![1.0, -2.0]), "cell 0,1 costs -2, but a cost cannot be negative");
    assert!(refusal(vec![f64::NEG_INFINITY, 1.0]).contains("negative"));
    assert!(refusal(vec![f64::MAX, 1.0]).contains("at most 1e250"));

    let mut map = new(vec![-0.0, 4.0]).unwrap();
    let [left, right, outside] = [0, 1, 2].map(|col| Cell::new(0, col));
    assert!(map.update([(right, 8.0), (left, -1.0)]).is_err());
    assert!(map.update([(right, 8.0), (outside, 1.0)]).is_err());
    assert!(map.path(left, outside, &control).is_err());
    assert!(map.field([outside], None, &control).is_err());
    assert!(map.field([left], Some(-1.0), &control).is_err());
    assert_eq!(map.field([left], None, &control).unwrap().costs(), [0.0, 2.0]);
}

#[test]
fn an_empty_map_has_an_empty_field() {
    for (rows, cols) in [(0, 0), (0, 5), (5, 0), (0, 1)] {
        let (costs, control) = (Grid::new(Vec::<u8>::new(), rows, cols).unwrap(), Control::new());
        let map = CostMap::new(&costs, &CostOptions::new(), &control).unwrap();
        assert!(map.field(Vec::<Cell>::new(), None, &control).unwrap().costs().is_empty());
    }
}
