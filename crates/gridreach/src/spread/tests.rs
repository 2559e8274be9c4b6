use super::*;
use crate::testing::{BOTH, any_noise, controls, for_seeds, neighbour_indices, noise};
use crate::{Cell, Shape, VolumeMask, Voxel};
use std::collections::VecDeque;

/// The plain reference: a queue of cells.
fn queue_search(open: &VolumeMask, sources: &VolumeMask, neighbours: Neighbours) -> Spread {
    let shape = open.shape();
    let index = |voxel: Voxel| shape.index(voxel).unwrap();
    let mut distances = vec![-1; shape.cells()];
    let mut queue: VecDeque<usize> = sources.voxels().map(index).collect();
    queue.iter().for_each(|&cell| distances[cell] = 0);
    while let Some(cell) = queue.pop_front() {
        for next in neighbour_indices(cell, shape, neighbours) {
            if distances[next] < 0 && open.contains(shape.voxel(next)) {
                distances[next] = distances[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    Spread {
        sources: sources.count(),
        steps: distances.iter().fold(0, |steps, &distance| steps.max(distance)) as usize,
        reached: distances.iter().filter(|&&distance| distance >= 0).count(),
        unreached: open.voxels().filter(|&voxel| distances[index(voxel)] < 0).count(),
        distances: Some(distances),
    }
}

#[track_caller]
fn assert_volume_equals_a_queue(open: &VolumeMask, sources: &VolumeMask, neighbours: Neighbours) {
    let expected = queue_search(open, sources, neighbours);
    let summary = Spread { distances: None, ..expected.clone() };
    let options = SpreadOptions::new().with_neighbours(neighbours);
    for control in controls() {
        let found = spread_volume(open, sources, &options.with_distances(true), &control);
        assert_eq!(found.unwrap(), expected);
        assert_eq!(spread_volume(open, sources, &options, &control).unwrap(), summary);
    }
}

#[track_caller]
fn assert_equals_a_queue(open: &Mask, sources: &Mask) {
    let (open, sources) = (open.clone().into(), sources.clone().into());
    for connectivity in BOTH {
        assert_volume_equals_a_queue(&open, &sources, connectivity.into());
    }
}

#[test]
fn volumes_equal_a_queue_search() {
    for_seeds(150, |random| {
        let (open, neighbours) = any_noise(random, 70);
        let share = [0.0, 1.5, 5.0, 100.0][random.below(4)] / open.shape().cells() as f64;
        let sources = VolumeMask::from_fn(open.shape(), |_| random.chance(share)).unwrap();
        assert_volume_equals_a_queue(&open, &sources, neighbours);
    });
    for sides in [[0, 2, 3], [2, 0, 3], [2, 3, 0]] {
        let empty = VolumeMask::new(Shape::from_sides(&sides).unwrap()).unwrap();
        assert_volume_equals_a_queue(&empty, &empty, Neighbours::Sides);
    }
}

#[test]
fn a_front_that_comes_back_to_its_bricks_much_later() {
    let shape = Shape::volume(7, 6, 40);
    let open = VolumeMask::from_fn(shape, |it| it.plane != 5 || it.col == 39).unwrap();
    let source = VolumeMask::from_fn(shape, |it| it == Voxel::new(0, 0, 0)).unwrap();
    assert_volume_equals_a_queue(&open, &source, Neighbours::Sides);
}

#[test]
fn distances_and_summary_equal_a_queue_search() {
    for_seeds(200, |random| {
        let open = noise(random, 70, 140);
        let share = [0.0, 1.5, 5.0, 300.0][random.below(4)] / (open.rows() * open.cols()) as f64;
        let sources = Mask::from_fn(open.rows(), open.cols(), |_| random.chance(share)).unwrap();
        assert_equals_a_queue(&open, &sources);
    });
}

#[test]
fn wide_fronts_that_come_back_to_their_tiles_much_later() {
    for_seeds(6, |random| {
        // Long walls send the front round and back along their other side.
        let (rows, cols, walls) =
            (random.between(300, 400), random.between(200, 300), random.between(2, 9));
        let is_wall =
            |cell: Cell| cell.col % 90 == 45 + cell.col / 90 && (cell.row + cell.col) % rows > 20;
        let open =
            Mask::from_fn(rows, cols, |cell| !is_wall(cell) && random.below(40) >= walls).unwrap();
        let sources = Mask::from_fn(rows, cols, |cell| cell.col == 0 && cell.row < 200).unwrap();
        assert_equals_a_queue(&open, &sources);
    });
}

#[test]
fn a_corridor_longer_than_one_step_of_progress() {
    let turn = |row: usize| if row % 4 == 1 { 799 } else { 0 };
    let open =
        Mask::from_fn(801, 800, |cell| cell.row % 2 == 0 || cell.col == turn(cell.row)).unwrap();
    assert_equals_a_queue(&open, &Mask::from_fn(801, 800, |cell| cell == Cell::new(0, 0)).unwrap());
}

#[test]
fn corridors_that_turn_fork_and_end_at_any_step() {
    for_seeds(150, |random| {
        let (rows, cols) = (random.between(1, 40), random.between(1, 120));
        // One winding corridor, with a few short cuts and breaks.
        let turn = |row: usize| if row % 4 == 1 { cols - 1 } else { 0 };
        let flaws = [0.0, 0.002, 0.02][random.below(3)];
        let mut open = Mask::from_fn(rows, cols, |cell| {
            (cell.row % 2 == 0 || cell.col == turn(cell.row)) != random.chance(flaws)
        })
        .unwrap();
        if random.chance(0.5) {
            open = open.transposed().unwrap();
        }
        let last = Cell::new(open.rows() - 1, open.cols() - 1);
        let source = [Cell::new(0, 0), last][random.below(2)];
        let sources = Mask::from_fn(open.rows(), open.cols(), |cell| cell == source).unwrap();
        assert_equals_a_queue(&open, &sources);
    });
}

#[test]
fn empty_grids_work_and_unequal_shapes_do_not() {
    for (rows, cols) in [(0, 0), (0, 9), (9, 0)] {
        assert_equals_a_queue(&Mask::new(rows, cols).unwrap(), &Mask::new(rows, cols).unwrap());
    }
    let (wide, tall) = (Mask::new(2, 3).unwrap(), Mask::new(3, 2).unwrap());
    let error = spread(&wide, &tall, &SpreadOptions::new(), &Control::new());
    assert_eq!(error, Err(Error::ShapeMismatch { expected: (2, 3), found: (3, 2) }));
}
