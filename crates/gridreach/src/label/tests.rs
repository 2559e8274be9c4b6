use super::*;
use crate::testing::{BOTH, controls, drawn, for_seeds, neighbours, noise};
use crate::{Cell, Connectivity, Error, Selection};

/// The plain reference: a flood fill from each unlabelled cell in turn.
pub(crate) fn flood_fill(
    mask: &Mask,
    connectivity: Connectivity,
    joins: impl Fn(usize, usize) -> bool,
) -> Vec<i32> {
    let index = |cell: Cell| cell.row * mask.cols() + cell.col;
    let mut labels = vec![0; mask.rows() * mask.cols()];
    let mut count = 0;
    for first in mask.cells() {
        if labels[index(first)] != 0 {
            continue;
        }
        count += 1;
        labels[index(first)] = count;
        let mut stack = vec![first];
        while let Some(cell) = stack.pop() {
            for next in neighbours(cell, connectivity) {
                if mask.contains(next)
                    && labels[index(next)] == 0
                    && joins(index(cell), index(next))
                {
                    labels[index(next)] = count;
                    stack.push(next);
                }
            }
        }
    }
    labels
}

fn options(connectivity: Connectivity) -> LabelOptions {
    LabelOptions::new().with_connectivity(connectivity)
}

#[track_caller]
fn assert_matches(labelling: Labelling, expected: &[i32], control: &Control) {
    let cols = labelling.runs.mask().cols();
    let mut members = vec![Vec::new(); expected.iter().max().map_or(0, |&count| count as usize)];
    for (index, &label) in expected.iter().enumerate().filter(|(_, label)| **label > 0) {
        members[label as usize - 1].push([(index / cols) as u64, (index % cols) as u64]);
    }
    assert_eq!(labelling.count(), members.len());
    let stats = labelling.stats(control).unwrap();
    assert_eq!(labelling.areas(control).unwrap(), stats.area());
    for (n, cells) in members.iter().enumerate() {
        let along = |axis: usize| {
            let places = || cells.iter().map(|cell| cell[axis]);
            (
                places().min().unwrap(),
                places().max().unwrap(),
                places().sum::<u64>() as f64 / cells.len() as f64,
            )
        };
        assert_eq!(stats.area()[n], cells.len() as u64);
        assert_eq!((stats.top()[n], stats.bottom()[n], stats.centroid_row()[n]), along(0));
        assert_eq!((stats.left()[n], stats.right()[n], stats.centroid_col()[n]), along(1));
    }
    for index in (0..expected.len()).step_by(7) {
        assert_eq!(
            labelling.get(Cell::new(index / cols, index % cols)),
            Some(expected[index] as usize)
        );
    }
    assert_eq!(labelling.into_labels(control).unwrap(), expected, "{control:?}");
}

#[test]
fn labels_and_statistics_equal_a_flood_fill() {
    for_seeds(150, |random| {
        // A row of more than 64 words has more than one word of busy bits.
        let mask = if random.chance(0.1) { noise(random, 4, 9000) } else { noise(random, 24, 400) };
        for connectivity in BOTH {
            let expected = flood_fill(&mask, connectivity, |_, _| true);
            for control in controls() {
                assert_matches(
                    label(&mask, &options(connectivity), &control).unwrap(),
                    &expected,
                    &control,
                );
            }
        }
    });
}

#[test]
fn by_value_equals_a_flood_fill_for_every_sample_width() {
    for_seeds(120, |random| {
        let mask = noise(random, 16, 200);
        let (rows, cols, kinds) = (mask.rows(), mask.cols(), random.between(1, 3));
        let values: Vec<u8> = (0..rows * cols).map(|_| random.below(kinds) as u8).collect();
        let mut signed =
            |value: u8| if value == 0 && random.chance(0.5) { -0.0 } else { f32::from(value) };
        let floats: Vec<f32> = values.iter().map(|&value| signed(value)).collect();
        let grid = match random.below(6) {
            0 => Grid::new(&values[..], rows, cols),
            1 => {
                Grid::new(values.iter().map(|&v| i16::from(v) << 8).collect::<Vec<_>>(), rows, cols)
            }
            2 => Grid::new(
                values.iter().map(|&v| u32::from(v) << 24).collect::<Vec<_>>(),
                rows,
                cols,
            ),
            3 => Grid::new(
                values.iter().map(|&v| i64::MAX - i64::from(v)).collect::<Vec<_>>(),
                rows,
                cols,
            ),
            4 => Grid::new(floats.iter().map(|&v| f64::from(v)).collect::<Vec<_>>(), rows, cols),
            _ => Grid::new(floats, rows, cols),
        }
        .unwrap();
        for connectivity in BOTH {
            let expected = flood_fill(&mask, connectivity, |a, b| values[a] == values[b]);
            for control in controls() {
                let labelling =
                    label_by_value(&grid, &mask, &options(connectivity), &control).unwrap();
                assert_matches(labelling, &expected, &control);
            }
        }
    });
}

#[test]
fn small_regions_are_dropped_and_the_rest_renumbered() {
    let (mask, control) = (drawn("#.##.#/...#.#", '#'), Control::new());
    let labelling = label(&mask, &LabelOptions::new().with_min_area(2), &control).unwrap();
    assert_matches(labelling, &[0, 0, 1, 1, 0, 2, 0, 0, 0, 1, 0, 2], &control);
}

#[test]
fn rows_with_more_unions_than_the_waiting_list_holds() {
    for_seeds(4, |random| {
        let mask = Mask::from_fn(6, 9000, |cell| random.chance([0.5, 0.9][cell.row % 2])).unwrap();
        for connectivity in BOTH {
            let expected = flood_fill(&mask, connectivity, |_, _| true);
            for control in controls() {
                assert_matches(
                    label(&mask, &options(connectivity), &control).unwrap(),
                    &expected,
                    &control,
                );
            }
        }
    });
}

#[test]
fn an_array_painted_in_parts_onto_fresh_pages_has_every_label() {
    let (rows, cols) = (6001usize, 6003usize);
    let is_dot = |index: usize| (index / cols).is_multiple_of(2) && index % cols % 150 < 2;
    let image: Vec<u8> = (0..rows * cols).map(|index| is_dot(index).into()).collect();
    let control = Control::new().with_threads(3);
    let mask =
        Grid::new(&image[..], rows, cols).unwrap().select(&Selection::NonZero, &control).unwrap();
    let labelling = label(&mask, &LabelOptions::new(), &control).unwrap();
    assert_eq!(labelling.count(), 3001 * 41);
    for (index, label) in labelling.into_labels(&control).unwrap().into_iter().enumerate() {
        let expected =
            if image[index] == 0 { 0 } else { index / cols / 2 * 41 + index % cols / 150 + 1 };
        assert_eq!(label as usize, expected);
    }
}

#[test]
fn an_empty_grid_has_no_regions() {
    for (rows, cols) in [(0, 0), (0, 5), (5, 0), (usize::MAX, 0)] {
        let (mask, control) = (Mask::new(rows, cols).unwrap(), Control::new());
        assert_matches(label(&mask, &LabelOptions::new(), &control).unwrap(), &[], &control);
    }
}

#[test]
fn cancellation_is_an_error() {
    let mask = drawn("#", '#');
    let cancelled = label(&mask, &LabelOptions::new(), &Control::new().with_cancel(|| true));
    assert_eq!(cancelled.err(), Some(Error::Cancelled));
}
