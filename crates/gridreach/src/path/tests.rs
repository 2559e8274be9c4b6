use super::*;
use crate::support::random::Random;
use crate::testing::{BOTH, controls, drawn, for_seeds, neighbours, noise};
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
                let method = finder(&open, connectivity, &Control::new()).method;
                methods[usize::from(matches!(method, Method::Corners(_)))] += 1;
            }
            let lengths = finder(&open, connectivity, &Control::new())
                .lengths(&queries, &Control::new())
                .unwrap();
            for (&(_, goal), length) in queries.iter().zip(&lengths) {
                let expected = expected[goal.row * open.cols() + goal.col];
                assert!(
                    (length.unwrap_or(-1.0) - expected.unwrap_or(-1.0)).abs() < 1e-9,
                    "{start} to {goal}"
                );
            }
            for control in controls() {
                let finder = finder(&open, connectivity, &control);
                let unused = finder.path(start, queries[0].1, &control).unwrap();
                assert_eq!(finder.lengths(&queries, &control).unwrap(), lengths);
                assert_eq!(finder.path(start, queries[0].1, &control).unwrap(), unused);
                for (&(_, goal), &length) in queries.iter().zip(&lengths).take(12) {
                    let route = finder.path(goal, start, &control).unwrap();
                    assert_eq!(route.as_ref().map(Route::length), length);
                    let Some(Route { length, cells }) = route else { continue };
                    assert_eq!((cells[0], cells[cells.len() - 1]), (goal, start));
                    assert!(
                        cells
                            .windows(2)
                            .all(|two| neighbours(two[0], connectivity).any(|next| next == two[1]))
                    );
                    let walked: f64 =
                        cells.windows(2).map(|two| step(&open, two[0], two[1]).unwrap()).sum();
                    assert!((walked - length).abs() < 1e-9);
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
            (0..1500).map(|_| (any_cell(random, &open), any_cell(random, &open))).collect();
        for connectivity in BOTH {
            let plain = finder(&open, connectivity, &Control::new());
            let length =
                |&(start, goal)| Some(plain.path(start, goal, &Control::new()).unwrap()?.length);
            let expected: Vec<_> = queries.iter().map(length).collect();
            for control in controls().iter().step_by(2) {
                let finder = finder(&open, connectivity, control);
                assert_eq!(finder.lengths(&queries, control).unwrap(), expected);
                if let Method::Corners(finder) = &finder.method {
                    with_landmarks += usize::from(finder.has_landmarks());
                }
            }
        }
    });
    assert!(with_landmarks >= 20, "only {with_landmarks} batches got landmarks");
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
