use super::adjacency::Adjacency;
use super::condensation::Condensation;
use super::*;
use crate::support::random::Random;
use crate::support::union_find::UnionFind;
use crate::testing::{controls, for_seeds};
use crate::{Cell, Control, Error, Result};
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

    /// The queue of a plain search from `sources`, with the place that each entry was found from.
    fn search(&self, sources: &[u32]) -> Vec<(u32, Option<usize>)> {
        let mut queue: Vec<_> = sources.iter().map(|&source| (source, None)).collect();
        let mut place = 0;
        while let Some(&(vertex, _)) = queue.get(place) {
            for &[_, next] in self.edges.iter().filter(|edge| edge[0] == vertex) {
                if queue[sources.len()..].iter().all(|found| found.0 != next) {
                    queue.push((next, Some(place)));
                }
            }
            place += 1;
        }
        queue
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
    for_seeds(60, |random| {
        let most = [5, 40, 500][random.below(3)];
        let vertices = random.between(1, most);
        let case = Case::random(random, vertices);
        let (weak, strong) = (case.both_ways().strong_labels(), case.strong_labels());
        for control in controls() {
            assert_eq!(labels(&case.graph(), false, &control).unwrap(), weak);
            assert_eq!(labels(&case.graph(), true, &control).unwrap(), strong);
            let undeclared = Graph::new(case.edges.as_flattened()).unwrap();
            let named = case.edges.as_flattened().iter().max().map_or(0, |&id| id as usize + 1);
            assert_eq!(labels(&undeclared, false, &control).unwrap(), weak[..named]);
            assert_eq!(labels(&case.graph().undirected(), true, &control).unwrap(), weak);
        }
    });
}

/// Giants that come and go, in stretches of ids that overlap or not, with sparse edges between.
#[test]
fn large_weak_components_match_a_plain_union_find() {
    for_seeds(8, |random| {
        let (vertices, mut edges) = (random.between(1 << 17, 1 << 18), Vec::new());
        for _ in 0..4 {
            let span = random.between(100, vertices / 2);
            let first = random.below(vertices - span);
            let count = span * [1, 8, 8][random.below(3)] / 2;
            edges.extend((0..count).map(|_| [0; 2].map(|_| (first + random.below(span)) as u32)));
        }
        if random.chance(0.3) {
            edges.sort_unstable();
        }
        let mut sets = UnionFind::new(vertices).unwrap();
        edges.iter().for_each(|&[a, b]| _ = sets.union(a, b));
        let (expected, graph) = (sets.into_numbers().0, Graph::new(edges.as_flattened()).unwrap());
        for threads in [1, 3] {
            let control = Control::new().with_threads(threads);
            assert!(expected.starts_with(&labels(&graph, false, &control).unwrap()));
            let declared = graph.clone().with_vertices(vertices);
            assert!(labels(&declared, false, &control).unwrap() == expected);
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
        let control = Control::new();
        let adjacency = Adjacency::new(&case.graph(), &control).unwrap();
        let condensed = Condensation::new(&adjacency, &control).unwrap();
        if let Some(pairs) = intervals::count_pairs(&condensed, usize::MAX, &control).unwrap() {
            assert_eq!(pairs, matrix.count() as u64);
            let found = intervals::answer(&condensed, &queries, usize::MAX, &control);
            assert_eq!(found.unwrap().unwrap(), answers);
        } else {
            assert!(vertices > 70, "only a large graph can hold too many intervals");
        }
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
fn searches_from_both_ends_give_the_paths_of_a_plain_search() {
    let control = Control::new();
    for_seeds(200, |random| {
        let vertices = random.between(1, 150);
        let case = Case::random(random, vertices);
        let reach = Reach::new(&case.graph(), &control).unwrap();
        let one_sided = reach.clone().for_one_path();
        let reversed = Reach::new(&case.graph().reversed(), &control).unwrap();
        for count in [1, 0, 3, 1] {
            let sources: Vec<_> = (0..count).map(|_| random.below(vertices) as u32).collect();
            let queue = case.search(&sources);
            let mut found: Vec<_> = queue[count..].iter().map(|entry| entry.0).collect();
            assert_eq!(reach.reached_from_any(&sources, &control).unwrap(), found);
            for goal in 0..vertices as u32 {
                let place = found.iter().position(|&it| it == goal).map(|place| count + place);
                let places = std::iter::successors(place, |&place| queue[place].1);
                let mut path: Vec<_> = places.map(|place| queue[place].0).collect();
                path.reverse();
                let path = place.map(|_| path);
                assert_eq!(reach.path_from_any(&sources, goal, &control).unwrap(), path);
                assert_eq!(one_sided.path_from_any(&sources, goal, &control).unwrap(), path);
            }
            let mut reaching = reversed.reaching_any(&sources, &control).unwrap();
            reaching.sort_unstable();
            found.sort_unstable();
            assert_eq!(reaching, found);
        }
    });
}

#[test]
fn the_order_follows_its_definition() {
    let control = Control::new();
    for_seeds(300, |random| {
        let most = [5, 30, 120][random.below(3)];
        let vertices = random.between(1, most);
        let mut case = Case::random(random, vertices);
        if random.chance(0.7) {
            case.edges.retain(|[a, b]| a != b);
        }
        let (strong, distances) = (case.strong_labels(), case.distances());
        let mut depths = vec![0; vertices + 1];
        for [a, b] in case.edges.repeat(vertices) {
            let [a, b] = [a, b].map(|end| strong[end as usize] as usize);
            depths[b] = depths[b].max(depths[a] + u32::from(a != b));
        }
        let layers: Vec<u32> = strong.iter().map(|&label| depths[label as usize]).collect();
        let mut sorted: Vec<u32> = (0..vertices as u32).collect();
        sorted.sort_by_key(|&v| (layers[v as usize], strong[v as usize]));
        let round_trip = |&v: &u32| distances[v as usize][v as usize];
        let groups = sorted.chunk_by(|&a, &b| strong[a as usize] == strong[b as usize]);
        let groups: Vec<_> = groups.filter(|group| round_trip(&group[0]).is_some()).collect();

        let found = order(&case.graph(), &control).unwrap();
        assert_eq!((found.order(), found.layers()), (&sorted[..], &layers[..]));
        let by_layer = sorted.chunk_by(|&a, &b| layers[a as usize] == layers[b as usize]);
        assert!(found.by_layer().eq(by_layer));
        assert_eq!(found.cycles().collect::<Vec<_>>(), groups);
        let cycles = found.shortest_cycles(usize::MAX, &control).unwrap();
        assert_eq!(cycles.len(), groups.len());
        for (cycle, group) in cycles.iter().zip(groups) {
            let way = cycle.vertices();
            assert!(cycle.is_shortest() && group.contains(&way[0]) && way.last() == way.first());
            assert!(way.windows(2).all(|step| case.edges.contains(&[step[0], step[1]])));
            assert_eq!(Some(way.len() - 1), group.iter().filter_map(round_trip).min());
        }
    });
    let empty = order(&Graph::new(Vec::<u8>::new()).unwrap(), &control).unwrap();
    assert_eq!((empty.order().len(), empty.by_layer().len()), (0, 0));
}

#[test]
fn a_hub_with_more_edges_than_a_batch_is_searched_and_ordered() {
    let control = Control::new();
    let ends: Vec<u32> = (3..3000).flat_map(|leaf| [1, leaf]).chain([0, 1, 0, 2]).collect();
    let graph = Graph::new(ends).unwrap();
    let reached = Reach::new(&graph, &control).unwrap().reached_from(0, &control).unwrap();
    assert!(reached.into_iter().eq(1..3000));
    assert!(order(&graph, &control).unwrap().order().iter().copied().eq(0..3000));
}

#[test]
fn a_cycle_that_is_too_costly_to_prove_shortest_says_so() {
    const SIDE: u32 = 300;
    let id = |row: u32, col: u32| row % SIDE * SIDE + col % SIDE;
    let cells = (0..SIDE).flat_map(|row| (0..SIDE).map(move |col| (row, col)));
    let torus = cells.flat_map(|(r, c)| [id(r, c), id(r + 1, c), id(r, c), id(r, c + 1)]);
    let found = order(&Graph::new(torus.collect::<Vec<_>>()).unwrap(), &Control::new()).unwrap();
    let cycle = &found.shortest_cycles(1, &Control::new()).unwrap()[0];
    assert_eq!((cycle.vertices().len(), cycle.is_shortest()), (SIDE as usize + 1, false));
}

#[test]
fn a_chain_of_diamonds_takes_a_few_intervals_an_edge() {
    const DIAMONDS: u32 = 20_000;
    let (control, vertices) = (Control::new(), 3 * u64::from(DIAMONDS) + 1);
    let mut names: Vec<u32> = (0..vertices as u32).collect();
    Random::new(1).shuffle(&mut names);
    let diamond = |first| [0, 1, 0, 2, 1, 3, 2, 3].map(|end| names[3 * first as usize + end]);
    let graph = Graph::new((0..DIAMONDS).flat_map(diamond).collect::<Vec<_>>()).unwrap();
    let condensed =
        Condensation::new(&Adjacency::new(&graph, &control).unwrap(), &control).unwrap();
    let pairs = intervals::count_pairs(&condensed, 2 * condensed.edges.size(), &control);
    assert_eq!(pairs, Ok(Some(vertices * (vertices - 1) / 2 - u64::from(DIAMONDS))));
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
    assert_eq!(reach.path(0, N - 1, &control).unwrap().map(|path| path.len()), Some(N as usize));
    let ordered = |ends: &[u32]| order(&Graph::new(ends).unwrap(), &control).unwrap();
    assert_eq!(ordered(&ends).by_layer().len(), N as usize);
    ends.extend([N - 1, 0]);
    assert_eq!(count(&ends, true), Some(1));
    let ring = &ordered(&ends).shortest_cycles(1, &control).unwrap()[0];
    assert_eq!((ring.vertices().len(), ring.is_shortest()), (N as usize + 1, true));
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
