use super::*;
use crate::support::random::Random;
use crate::testing::{controls, for_seeds};
use crate::{Cell, Control};
use std::collections::VecDeque;

struct Case {
    vertices: usize,
    edges: Vec<[u32; 2]>,
}

impl Case {
    /// Sparse or dense; with cycles, few or none; scattered or local; under shuffled names or not.
    fn random(random: &mut Random, vertices: usize) -> Self {
        let count = random.below(vertices * [1, 2, 4, 12][random.clone().below(4)] + 1);
        let turned = [0.0, 0.02, 0.5][random.below(3)];
        let span = [vertices, vertices, 6][random.below(3)];
        let mut names: Vec<u32> = (0..vertices as u32).collect();
        if random.chance(0.7) {
            random.shuffle(&mut names);
        }
        let mut edge = || {
            let a = random.below(vertices);
            let b = (a + random.below(span)) % vertices;
            let (a, b) = (names[a.min(b)], names[a.max(b)]);
            if random.chance(turned) { [b, a] } else { [a, b] }
        };
        Self { vertices, edges: (0..count).map(|_| edge()).collect() }
    }

    fn graph(&self) -> Graph<'_> {
        Graph::new(self.edges.as_flattened()).unwrap().with_vertices(self.vertices)
    }

    fn both_ways(&self) -> Self {
        let edges = self.edges.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
        Self { edges, ..*self }
    }

    /// The fewest edges, at least one, from each vertex to each.
    fn distances(&self) -> Vec<Vec<Option<usize>>> {
        let mut successors = vec![Vec::new(); self.vertices];
        self.edges.iter().for_each(|&[a, b]| successors[a as usize].push(b as usize));
        let from = |start| {
            let mut distances = vec![None; self.vertices];
            let mut queue = VecDeque::from([(start, 0)]);
            while let Some((vertex, distance)) = queue.pop_front() {
                let successors: &Vec<usize> = &successors[vertex];
                for &next in successors {
                    if distances[next].is_none() {
                        distances[next] = Some(distance + 1);
                        queue.push_back((next, distance + 1));
                    }
                }
            }
            distances
        };
        (0..self.vertices).map(from).collect()
    }

    fn strong_labels(&self) -> Vec<u32> {
        let (distances, mut labels, mut count) = (self.distances(), Vec::new(), 0);
        for (v, from_v) in distances.iter().enumerate() {
            let mate = (0..v).find(|&u| distances[u][v].is_some() && from_v[u].is_some());
            count += u32::from(mate.is_none());
            labels.push(mate.map_or(count, |mate| labels[mate]));
        }
        labels
    }
}

fn labels(graph: &Graph, strong: bool, control: &Control) -> Result<Vec<u32>> {
    let found = components(graph, &ComponentsOptions::new().with_strong(strong), control)?;
    assert_eq!(found.count(), found.labels().iter().max().map_or(0, |&last| last as usize));
    Ok(found.into_labels())
}

#[test]
fn components_match_plain_searches() {
    for_seeds(150, |random| {
        let most = [5, 40, 500][random.below(3)];
        let vertices = random.between(1, most);
        let case = Case::random(random, vertices);
        let (weak, strong) = (case.both_ways().strong_labels(), case.strong_labels());
        for control in controls() {
            assert_eq!(labels(&case.graph(), false, &control).unwrap(), weak);
            assert_eq!(labels(&case.graph(), true, &control).unwrap(), strong);
            assert_eq!(labels(&case.graph().undirected(), true, &control).unwrap(), weak);
        }
    });
}

#[test]
fn the_closure_matches_plain_searches() {
    for_seeds(120, |random| {
        // Some graphs are wide enough for several blocks of columns.
        let vertices = if random.chance(0.1) { 1300 } else { random.between(1, 70) };
        let case = Case::random(random, vertices);
        let distances = case.distances();
        let reaches = |u: usize, v: usize| distances[u][v].is_some();
        let matrix =
            crate::Mask::from_fn(vertices, vertices, |Cell { row, col }| reaches(row, col));
        let matrix = matrix.unwrap();
        let mut vertex = || random.below(vertices) as u32;
        let queries: Vec<_> = (0..4 * vertices).map(|_| (vertex(), vertex())).collect();
        let answers: Vec<_> = queries.iter().map(|&(u, v)| reaches(u as _, v as _)).collect();
        for control in controls() {
            let reach = Reach::new(&case.graph(), &control).unwrap();
            assert_eq!(reach.pairs(&control), Ok(matrix.count() as u64));
            assert_eq!(reach.query(&queries, &control).unwrap(), answers);
            assert!(reach.matrix(&control).unwrap() == matrix);
        }
    });
}

#[test]
fn paths_are_shortest_and_follow_edges() {
    let control = Control::new();
    for_seeds(200, |random| {
        let vertices = random.between(1, 25);
        let case = Case::random(random, vertices);
        let (distances, both_ways) = (case.distances(), case.both_ways().distances());
        let [forward, backward, undirected] =
            [case.graph(), case.graph().reversed(), case.graph().undirected()]
                .map(|graph| Reach::new(&graph, &control).unwrap());
        let from = random.below(vertices);
        let steps = |path: Option<Vec<u32>>| path.map(|path| path.len() - 1);
        for to in 0..vertices {
            let (u, v) = (from as u32, to as u32);
            let path = forward.path(u, v, &control).unwrap();
            if let Some(path) = &path {
                assert_eq!((path[0], path[path.len() - 1]), (u, v));
                assert!(path.windows(2).all(|step| case.edges.contains(&[step[0], step[1]])));
            }
            assert_eq!(steps(path), distances[from][to]);
            assert_eq!(steps(backward.path(v, u, &control).unwrap()), distances[from][to]);
            assert_eq!(steps(undirected.path(u, v, &control).unwrap()), both_ways[from][to]);
        }
        let reached = forward.reached_from(from as u32, &control).unwrap();
        let mut nearest_first: Vec<_> = distances[from].iter().copied().flatten().collect();
        nearest_first.sort_unstable();
        let found = reached.iter().map(|&to| distances[from][to as usize].unwrap());
        assert!(found.eq(nearest_first));
    });
}

#[test]
fn a_long_chain_needs_no_deep_stack() {
    const N: u32 = 1_000_000;
    let control = Control::new();
    let mut ends: Vec<u32> = (1..N).flat_map(|v| [v - 1, v]).collect();
    let count = |ends: &[u32], strong| {
        labels(&Graph::new(ends).unwrap(), strong, &control).unwrap().into_iter().max()
    };
    assert_eq!((count(&ends, false), count(&ends, true)), (Some(1), Some(N)));
    let reach = Reach::new(&Graph::new(&ends[..]).unwrap(), &control).unwrap();
    assert_eq!(reach.pairs(&control), Ok(u64::from(N) * u64::from(N - 1) / 2));
    ends.extend([N - 1, 0]);
    assert_eq!(count(&ends, true), Some(1));
}

#[test]
fn ids_of_every_integer_type_agree() {
    let control = Control::new();
    let graphs = [
        Graph::new(vec![3u8, 1]),
        Graph::new(vec![3i16, 1]),
        Graph::new(vec![3i32, 1]),
        Graph::new(vec![3u64, 1]),
    ];
    for graph in graphs {
        assert_eq!(labels(&graph.unwrap(), false, &control).unwrap(), [1, 2, 3, 2]);
    }
    assert_eq!(labels(&Graph::new(Vec::<u8>::new()).unwrap(), true, &control), Ok(vec![]));
}

#[test]
fn bad_ids_are_errors_that_name_the_edge() {
    for control in controls() {
        for strong in [false, true] {
            let error = |graph: Graph| labels(&graph, strong, &control).unwrap_err().to_string();
            let late = |id: i64| Graph::new([&[0, 1].repeat(9000)[..], &[1, id]].concat()).unwrap();
            assert!(error(late(-1)).starts_with("edge 9000 names vertex -1,"));
            assert!(error(late(1 << 32)).starts_with("edge 9000 names vertex 4294967296,"));
            assert!(error(late(2).with_vertices(2)).contains("the graph has 2 vertices"));
            assert!(error(Graph::new(vec![0i8, -1]).unwrap()).contains("vertex -1"));
            assert!(error(late(0).with_vertices(1 << 32)).starts_with("too many vertices"));
        }
    }
    assert!(Graph::new(vec![0, 1, 2]).is_err() && Graph::new(vec![0.0, 1.0]).is_err());
    let reach = Reach::new(&Graph::new(vec![0, 1]).unwrap(), &Control::new()).unwrap();
    assert!(reach.query(&[(0, 2)], &Control::new()).is_err());
    assert!(reach.path(2, 0, &Control::new()).is_err());
}

#[test]
fn a_cancelled_call_stops() {
    let (graph, control) = (Graph::new(vec![0, 1]).unwrap(), Control::new().with_cancel(|| true));
    assert_eq!(labels(&graph, false, &control), Err(Error::Cancelled));
    assert_eq!(Reach::new(&graph, &control).err(), Some(Error::Cancelled));
}
