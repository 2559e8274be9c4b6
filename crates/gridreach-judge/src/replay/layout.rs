//! Places for the vertices of a graph, by its structure.
//!
//! Each component is drawn in three ways: with distances on the page like those in the graph, as a
//! tree round its middle, and on a circle. The first with the fewest edges running through other
//! vertices wins. The components are then set in rows.

use gridreach::internal::Random;
use std::f64::consts::TAU;

pub(super) type Point = [f64; 2];

/// The radius of a vertex. The middles of two vertices are about 1 or more apart.
pub(super) const RADIUS: f64 = 0.33;

const EDGE_LENGTH: f64 = 1.7;

/// Distances in the graph are raised to this power. Below 1, a long chain curls up and is drawn larger.
const CURL: f64 = 0.8;

/// More rounds give calmer pictures, at the cost of a pass over all pairs of vertices each.
const ROUNDS: usize = 24;

/// The place of each vertex, and the width and height of the whole.
pub(super) fn lay_out(vertices: usize, edges: &[(usize, usize)]) -> (Vec<Point>, Point) {
    let mut parts: Vec<_> = components(vertices, edges)
        .into_iter()
        .map(|(members, graph)| (members, framed(graph.best_drawing())))
        .collect();
    parts.sort_by(|(_, (_, a)), (_, (_, b))| b[1].total_cmp(&a[1]));
    let area: f64 = parts.iter().map(|(_, (_, size))| size[0] * size[1]).sum();
    let (mut places, mut corner, mut whole) = (vec![[0.0; 2]; vertices], [0.0; 2], [1.0f64; 2]);
    for (members, (points, size)) in parts {
        if corner[0] > 0.0 && corner[0] + size[0] > whole[0].max(1.3 * area.sqrt()) {
            corner = [0.0, whole[1]];
        }
        for (member, point) in members.into_iter().zip(points) {
            places[member] = [corner[0] + point[0], corner[1] + point[1]];
        }
        corner[0] += size[0];
        whole = [whole[0].max(corner[0]), whole[1].max(corner[1] + size[1])];
    }
    (places, whole)
}

/// The neighbours of each vertex, whatever the direction of the edges.
struct Graph(Vec<Vec<usize>>);

/// Each component's vertices, and its graph with those numbered from 0.
fn components(vertices: usize, edges: &[(usize, usize)]) -> Vec<(Vec<usize>, Graph)> {
    let mut whole = Graph(vec![Vec::new(); vertices]);
    for &(from, to) in edges {
        whole.0[from].push(to);
        whole.0[to].push(from);
    }
    let (mut numbers, mut found) = (vec![None; vertices], Vec::new());
    for first in 0..vertices {
        if numbers[first].is_none() {
            let members: Vec<_> = whole.search(first).iter().map(|visit| visit.vertex).collect();
            members.iter().enumerate().for_each(|(number, &member)| numbers[member] = Some(number));
            let renumbered =
                |&member: &usize| whole.0[member].iter().filter_map(|&to| numbers[to]).collect();
            let graph = Graph(members.iter().map(renumbered).collect());
            found.push((members, graph));
        }
    }
    found
}

#[derive(Clone, Copy)]
struct Visit {
    vertex: usize,
    /// The place in the list of the visit that found this one.
    parent: usize,
    depth: usize,
}

impl Graph {
    /// A breadth-first search.
    fn search(&self, start: usize) -> Vec<Visit> {
        let mut seen = vec![false; self.0.len()];
        seen[start] = true;
        let (mut visits, mut parent) = (vec![Visit { vertex: start, parent: 0, depth: 0 }], 0);
        while let Some(&Visit { vertex, depth, .. }) = visits.get(parent) {
            let fresh =
                self.0[vertex].iter().filter(|&&to| !std::mem::replace(&mut seen[to], true));
            visits.extend(fresh.map(|&vertex| Visit { vertex, parent, depth: depth + 1 }));
            parent += 1;
        }
        visits
    }

    fn best_drawing(&self) -> Vec<Point> {
        let drawings = [self.by_distances(), self.as_tree(), on_circle(self.0.len())];
        drawings.into_iter().min_by_key(|points| self.blocked_edges(points)).unwrap_or_default()
    }

    /// Moves pairs of vertices towards their distance in the graph, in random order and by ever
    /// smaller steps (Zheng, Pawar and Goodman, "Graph drawing by stochastic gradient descent").
    fn by_distances(&self) -> Vec<Point> {
        let mut pairs = Vec::new();
        for from in 0..self.0.len() {
            let later = self.search(from).into_iter().filter(|visit| visit.vertex > from);
            pairs.extend(later.map(|visit| (from, visit.vertex, (visit.depth as f64).powf(CURL))));
        }
        Random::new(1).shuffle(&mut pairs);
        let longest = pairs.iter().map(|pair| pair.2).fold(1.0, f64::max);
        // A crowded graph needs longer edges for its vertices to find room.
        let unit = EDGE_LENGTH.max(1.6 * (self.0.len() as f64).sqrt() / longest);
        let mut points = self.as_tree();
        for round in 0..ROUNDS {
            let pace =
                longest.powi(2) * (0.02 / longest.powi(2)).powf(round as f64 / (ROUNDS - 1) as f64);
            for &(a, b, apart) in &pairs {
                let is_crowded = 4 * round >= 3 * ROUNDS && distance(points[a], points[b]) < 1.0;
                let (wanted, share) =
                    if is_crowded { (1.1, 1.0) } else { (apart * unit, pace / (apart * apart)) };
                let now = distance(points[a], points[b]).max(1e-6);
                let pull = share.min(1.0) * (now - wanted) / now / 2.0;
                let shift = [0, 1].map(|axis| (points[b][axis] - points[a][axis]) * pull);
                points[a] = [points[a][0] + shift[0], points[a][1] + shift[1]];
                points[b] = [points[b][0] - shift[0], points[b][1] - shift[1]];
            }
        }
        points
    }

    /// A ring for each distance from the middle of a longest way, and a wedge for each subtree.
    fn as_tree(&self) -> Vec<Point> {
        let from_end = self.search(self.search(0).last().map_or(0, |visit| visit.vertex));
        let mut middle = from_end[from_end.len() - 1];
        for _ in 0..middle.depth / 2 {
            middle = from_end[middle.parent];
        }
        let visits = self.search(middle.vertex);
        let mut leaves = vec![0usize; visits.len()];
        for index in (1..visits.len()).rev() {
            leaves[index] = leaves[index].max(1);
            leaves[visits[index].parent] += leaves[index];
        }
        let (all, depth) = (leaves[0].max(1) as f64, visits[visits.len() - 1].depth.max(1) as f64);
        // The rings start far enough out for the narrowest wedge to hold a vertex.
        let first_ring = EDGE_LENGTH.max(1.05 * all / TAU);
        let ring_gap = EDGE_LENGTH.max(first_ring / depth);
        let (mut next_leaf, mut points) = (vec![0; visits.len()], vec![[0.0; 2]; visits.len()]);
        for (index, visit) in visits.iter().enumerate().skip(1) {
            next_leaf[index] = next_leaf[visit.parent];
            next_leaf[visit.parent] += leaves[index];
            let turn = (next_leaf[index] as f64 + leaves[index] as f64 / 2.0) / all;
            points[visit.vertex] = polar(first_ring + (visit.depth - 1) as f64 * ring_gap, turn);
        }
        points
    }

    fn blocked_edges(&self, points: &[Point]) -> usize {
        let edges =
            self.0.iter().enumerate().flat_map(|(a, ends)| ends.iter().map(move |&b| (a, b)));
        edges.filter(|&(a, b)| a < b && is_blocked(points, a, b)).count()
    }
}

/// Whether the edge from `a` to `b` touches a third vertex.
fn is_blocked(points: &[Point], a: usize, b: usize) -> bool {
    let (start, way) = (points[a], [points[b][0] - points[a][0], points[b][1] - points[a][1]]);
    let length_squared = (way[0] * way[0] + way[1] * way[1]).max(1e-9);
    let touches = |point: Point| {
        let along = (point[0] - start[0]) * way[0] + (point[1] - start[1]) * way[1];
        let share = (along / length_squared).clamp(0.0, 1.0);
        distance(point, [start[0] + share * way[0], start[1] + share * way[1]]) < RADIUS * 1.15
    };
    points.iter().enumerate().any(|(other, &point)| other != a && other != b && touches(point))
}

fn on_circle(count: usize) -> Vec<Point> {
    let radius = (EDGE_LENGTH * count as f64 / TAU).max(EDGE_LENGTH / 2.0);
    (0..count).map(|vertex| polar(radius, vertex as f64 / count as f64)).collect()
}

/// The points moved into a box with a rim, and the size of that box.
fn framed(points: Vec<Point>) -> (Vec<Point>, Point) {
    const RIM: f64 = 0.7;
    let along = |axis: usize| points.iter().map(move |point| point[axis]);
    let low = [0, 1].map(|axis| along(axis).fold(f64::INFINITY, f64::min) - RIM);
    let size = [0, 1].map(|axis| along(axis).fold(f64::NEG_INFINITY, f64::max) + RIM - low[axis]);
    (points.iter().map(|point| [point[0] - low[0], point[1] - low[1]]).collect(), size)
}

fn polar(radius: f64, turns: f64) -> Point {
    [radius * (TAU * turns).sin(), -radius * (TAU * turns).cos()]
}

fn distance(a: Point, b: Point) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_edge_of_a_star_a_chain_a_ring_or_a_forest_runs_through_a_vertex() {
        let mut random = Random::new(1);
        for count in [1, 2, 9, 25, 60] {
            let star = (1..count).map(|leaf| (0, leaf)).collect();
            let chain = (1..count).map(|vertex| (vertex - 1, vertex)).collect();
            let ring =
                (0..count).map(|vertex| (vertex, (vertex + 1) % count)).filter(|(a, b)| a != b);
            let forest = (1..count)
                .filter(|vertex| vertex % 7 != 0)
                .map(|vertex| (random.below(vertex), vertex));
            for edges in [star, chain, ring.collect::<Vec<_>>(), forest.collect()] {
                let (points, size) = lay_out(count, &edges);
                assert!(!edges.iter().any(|&(a, b)| is_blocked(&points, a, b)), "{edges:?}");
                for (index, &point) in points.iter().enumerate() {
                    assert!(
                        [0, 1]
                            .iter()
                            .all(|&axis| (RADIUS..size[axis] - RADIUS).contains(&point[axis]))
                    );
                    assert!(
                        points[..index].iter().all(|&other| distance(point, other) > 2.0 * RADIUS)
                    );
                }
            }
        }
    }
}
