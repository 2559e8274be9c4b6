use super::*;
use crate::support::random::Random;
use crate::testing::{BOTH, controls, drawn, for_seeds, neighbours, noise};
use crate::{Cell, Connectivity, Control, Error, Mask};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

/// The length of a step, if it is legal.
fn step(open: &Mask, from: Cell, to: Cell) -> Option<f64> {
    let touched = [from, to, Cell::new(from.row, to.col), Cell::new(to.row, from.col)];
    let length = if from.row != to.row && from.col != to.col { SQRT_2 } else { 1.0 };
    touched.iter().all(|&cell| open.contains(cell)).then_some(length)
}

/// The plain reference: Dijkstra's algorithm over cells.
fn dijkstra(open: &Mask, start: Cell, connectivity: Connectivity) -> Vec<Option<f64>> {
    let mut lengths = vec![None; open.rows() * open.cols()];
    // The bits of non-negative floats sort as the floats do.
    let mut heap: BinaryHeap<_> =
        open.contains(start).then_some(Reverse((0, start))).into_iter().collect();
    while let Some(Reverse((bits, cell))) = heap.pop() {
        let (length, slot) =
            (f64::from_bits(bits), &mut lengths[cell.row * open.cols() + cell.col]);
        if slot.is_none() {
            *slot = Some(length);
            let onward = |next| Some(Reverse(((length + step(open, cell, next)?).to_bits(), next)));
            heap.extend(neighbours(cell, connectivity).filter_map(onward));
        }
    }
    lengths
}

fn any_cell(random: &mut Random, open: &Mask) -> Cell {
    Cell::new(random.below(open.rows()), random.below(open.cols()))
}

fn finder(open: &Mask, connectivity: Connectivity, control: &Control) -> PathFinder {
    PathFinder::new(open, &PathOptions::new().with_connectivity(connectivity), control).unwrap()
}

fn assert_legal(route: &Route, ends: (Cell, Cell), open: &Mask, connectivity: Connectivity) {
    let cells = route.cells();
    assert_eq!((cells[0], cells[cells.len() - 1]), ends);
    assert!(
        cells.windows(2).all(|two| neighbours(two[0], connectivity).any(|next| next == two[1]))
    );
    let walked: f64 = cells.windows(2).map(|two| step(open, two[0], two[1]).unwrap()).sum();
    assert!((walked - route.length()).abs() < 1e-9);
}

fn assert_close(found: Option<f64>, expected: Option<f64>) {
    let apart = found.unwrap_or(-1.0) - expected.unwrap_or(-1.0);
    assert!(apart.abs() < 1e-9, "{found:?} is not {expected:?}");
}

#[test]
fn lengths_equal_dijkstra_and_every_path_is_legal() {
    let mut methods = [0; 2];
    for_seeds(160, |random| {
        let open = if random.chance(0.5) { noise(random, 50, 140) } else { noise(random, 140, 50) };
        let start = any_cell(random, &open);
        let queries: Vec<_> = (0..70).map(|_| (start, any_cell(random, &open))).collect();
        for connectivity in BOTH {
            let expected = dijkstra(&open, start, connectivity);
            if connectivity == Connectivity::Four {
                let finder = finder(&open, connectivity, &Control::new());
                methods[usize::from(finder.counts_detours())] += 1;
            }
            let lengths = finder(&open, connectivity, &Control::new())
                .lengths(&queries, &Control::new())
                .unwrap();
            for (&(_, goal), length) in queries.iter().zip(&lengths) {
                assert_close(*length, expected[goal.row * open.cols() + goal.col]);
            }
            for control in controls() {
                let finder = finder(&open, connectivity, &control);
                let unused = finder.path(start, queries[0].1, &control).unwrap();
                assert_eq!(finder.lengths(&queries, &control).unwrap(), lengths);
                assert_eq!(finder.path(start, queries[0].1, &control).unwrap(), unused);
                for (&(_, goal), &length) in queries.iter().zip(&lengths).take(12) {
                    let route = finder.path(goal, start, &control).unwrap();
                    assert_eq!(route.as_ref().map(Route::length), length);
                    route.inspect(|route| assert_legal(route, (goal, start), &open, connectivity));
                }
            }
        }
    });
    assert!(methods.iter().all(|&maps| maps >= 25), "too few maps for one method: {methods:?}");
}

#[test]
fn landmarks_change_no_length() {
    let mut with_landmarks = 0;
    for_seeds(60, |random| {
        let open = noise(random, 60, 70);
        let queries: Vec<_> =
            (0..200).map(|_| (any_cell(random, &open), any_cell(random, &open))).collect();
        for connectivity in BOTH {
            let plain = finder(&open, connectivity, &Control::new());
            let length =
                |&(start, goal)| Some(plain.path(start, goal, &Control::new()).unwrap()?.length);
            let expected: Vec<_> = queries.iter().map(length).collect();
            for control in controls().iter().step_by(2) {
                let finder = finder(&open, connectivity, control);
                assert_eq!(finder.lengths(&queries, control).unwrap(), expected);
                with_landmarks += usize::from(finder.has_landmarks());
            }
        }
    });
    assert!(with_landmarks >= 20, "only {with_landmarks} batches got landmarks");
}

#[test]
fn one_goal_for_every_cell_equals_dijkstra() {
    for_seeds(50, |random| {
        let (open, control) = (noise(random, 40, 70), Control::new().with_small_work_split());
        let goal = any_cell(random, &open);
        let cell = |index| Cell::new(index / open.cols(), index % open.cols());
        let queries: Vec<_> = (0..open.rows() * open.cols()).map(|it| (cell(it), goal)).collect();
        for connectivity in BOTH {
            let lengths =
                finder(&open, connectivity, &control).lengths(&queries, &control).unwrap();
            for (found, expected) in lengths.into_iter().zip(dijkstra(&open, goal, connectivity)) {
                assert_close(found, expected);
            }
        }
    });
}

#[test]
fn a_long_run_of_edits_gives_the_answers_of_the_edited_map() {
    let control = Control::new().with_threads(1).with_small_work_split();
    for_seeds(60, |random| {
        let mut open =
            if random.chance(0.5) { noise(random, 24, 70) } else { noise(random, 70, 24) };
        let connectivity = BOTH[random.below(2)];
        let mut edited = finder(&open, connectivity, &control);
        let open_share = [0.5, 0.8, 0.95][random.below(3)];
        for round in 0..60 {
            let count = if random.chance(0.05) { 30 } else { random.between(1, 3) };
            let edits: Vec<_> =
                (0..count).map(|_| (any_cell(random, &open), random.chance(open_share))).collect();
            edits.iter().for_each(|&(cell, is_open)| open.set(cell, is_open).unwrap());
            edited.update(&edits).unwrap();

            let fresh = finder(&open, connectivity, &control);
            let count = if round % 30 == 9 { 60 } else { 12 };
            let queries: Vec<_> =
                (0..count).map(|_| (any_cell(random, &open), any_cell(random, &open))).collect();
            assert_eq!(edited.lengths(&queries, &control), fresh.lengths(&queries, &control));
            let (start, goal) = queries[0];
            let route = edited.path(start, goal, &control).unwrap();
            let expected = dijkstra(&open, start, connectivity)[goal.row * open.cols() + goal.col];
            assert_close(route.as_ref().map(Route::length), expected);
            route.inspect(|route| assert_legal(route, (start, goal), &open, connectivity));
        }
    });
}

#[test]
fn an_edit_with_a_cell_outside_changes_nothing() {
    let control = Control::new();
    let mut finder = finder(&drawn("...", '.'), Connectivity::Four, &control);
    let [left, middle, right, outside] = [0, 1, 2, 3].map(|col| Cell::new(0, col));
    assert!(finder.update(&[(middle, false), (outside, false)]).is_err());
    assert_eq!(finder.lengths(&[(left, right)], &control), Ok(vec![Some(2.0)]));
}

#[test]
fn costs_give_back_their_steps_up_to_the_largest_map() {
    for (straight, diagonal) in [(0, 0), (1, 0), (0, 1), (1 << 31, 0), (12_345, 1 << 30)] {
        let cost = straight * metric::STRAIGHT + diagonal * metric::DIAGONAL;
        assert_eq!(metric::length(cost), straight as f64 + diagonal as f64 * SQRT_2);
    }
}

#[test]
fn ends_that_are_equal_closed_or_outside() {
    let control = Control::new();
    let finder = finder(&drawn("@..", '.'), Connectivity::Eight, &control);
    let [wall, open, outside] = [0, 1, 3].map(|col| Cell::new(0, col));
    assert_eq!(
        finder.path(open, open, &control),
        Ok(Some(Route { length: 0.0, cells: vec![open] }))
    );
    assert_eq!(
        finder.lengths(&[(wall, open), (open, wall), (wall, wall)], &control),
        Ok(vec![None; 3])
    );
    assert_eq!(
        finder.path(open, outside, &control),
        Err(Error::CellOutside { cell: outside, rows: 1, cols: 3 })
    );
}
