use super::*;
use crate::testing::{any_noise, controls, for_seeds, neighbour_indices};
use crate::{Neighbours, Shape, Spacing, Volume, VolumeMask, Voxel};

/// The plain reference for any shape: a flood fill from each unlabelled cell in turn.
pub(crate) fn fill_each(
    mask: &VolumeMask,
    neighbours: Neighbours,
    joins: impl Fn(usize, usize) -> bool,
) -> Vec<i32> {
    let shape = mask.shape();
    let (mut labels, mut count) = (vec![0; shape.cells()], 0);
    for first in mask.voxels().map(|voxel| shape.index(voxel).unwrap()) {
        if labels[first] != 0 {
            continue;
        }
        count += 1;
        labels[first] = count;
        let mut stack = vec![first];
        while let Some(cell) = stack.pop() {
            for next in neighbour_indices(cell, shape, neighbours) {
                if labels[next] == 0 && mask.contains(shape.voxel(next)) && joins(cell, next) {
                    labels[next] = count;
                    stack.push(next);
                }
            }
        }
    }
    labels
}

fn options(neighbours: Neighbours) -> LabelOptions {
    LabelOptions::new().with_neighbours(neighbours)
}

#[test]
fn labels_equal_a_flood_fill() {
    for_seeds(150, |random| {
        let (mask, neighbours) = any_noise(random, 140);
        let expected = fill_each(&mask, neighbours, |_, _| true);
        for control in controls() {
            let regions = label_volume(&mask, &options(neighbours), &control).unwrap();
            assert_eq!(regions.into_labels(&control).unwrap(), expected, "{control:?}");
        }
    });
}

#[test]
fn labels_by_value_equal_a_flood_fill_and_know_their_values() {
    for_seeds(150, |random| {
        let (mask, neighbours) = any_noise(random, 140);
        let (shape, kinds, wide) = (mask.shape(), random.between(2, 12), random.between(1, 3));
        let grains: Vec<u16> = (0..shape.cells()).map(|_| random.below(kinds) as u16).collect();
        let values: Vec<u16> = (0..shape.cells()).map(|index| grains[index / wide]).collect();
        let expected = fill_each(&mask, neighbours, |a, b| values[a] == values[b]);
        let mut own_values = vec![0; expected.iter().fold(0, |a, &b| a.max(b)) as usize];
        for (&label, &value) in expected.iter().zip(&values).filter(|(label, _)| **label > 0) {
            own_values[label as usize - 1] = value;
        }
        let stacked = Grid::new(values, shape.stacked_rows(), shape.cols()).unwrap();
        let volume = Volume::from_stacked(stacked, shape).unwrap();
        for control in controls() {
            let regions =
                label_volume_by_value(&volume, &mask, &options(neighbours), &control).unwrap();
            assert_eq!(regions.values(&volume, &control).unwrap(), own_values[..].into());
            assert_eq!(regions.into_labels(&control).unwrap(), expected, "{control:?}");
        }
    });
}

#[test]
fn long_rows_have_more_unions_than_the_waiting_list_holds() {
    for_seeds(3, |random| {
        let mask = VolumeMask::from_fn(Shape::volume(3, 2, 9000), |_| random.chance(0.45)).unwrap();
        let neighbours = Neighbours::from_count([6, 18, 26][random.below(3)]).unwrap();
        let control = Control::new();
        let regions = label_volume(&mask, &options(neighbours), &control).unwrap();
        let expected = fill_each(&mask, neighbours, |_, _| true);
        assert_eq!(regions.into_labels(&control).unwrap(), expected);
    });
}

#[test]
fn statistics_have_a_third_axis() {
    let set = [(1, 0, 2), (2, 0, 2), (2, 1, 2), (2, 1, 3), (3, 2, 0)];
    let shape = Shape::volume(4, 3, 4);
    let mask = VolumeMask::from_fn(shape, |it| set.contains(&(it.plane, it.row, it.col))).unwrap();
    let control = Control::new();
    let regions = label_volume(&mask, &LabelOptions::new(), &control).unwrap();
    assert_eq!(regions.get_voxel(Voxel::new(3, 2, 0)), Some(2));
    assert_eq!(regions.get_voxel(Voxel::new(0, 3, 2)), None);
    let stats = regions.stats(&control).unwrap();
    assert_eq!((stats.front(), stats.back()), (Some(&[1, 3][..]), Some(&[2, 3][..])));
    assert_eq!((stats.top(), stats.bottom()), (&[0, 2][..], &[1, 2][..]));
    assert_eq!(stats.centroid_plane(), Some(&[1.75, 3.0][..]));
    assert_eq!((stats.centroid_row(), stats.centroid_col()), (&[0.5, 2.0][..], &[2.25, 0.0][..]));
    assert_eq!(stats.size(Spacing::new(&[3.0, 0.5, 0.5]).unwrap()), Ok(vec![3.0, 0.75]));
    assert!(stats.size(Spacing::new(&[1.0, 2.0]).unwrap()).is_err());
}

#[test]
fn regions_are_chosen_by_their_seeds() {
    for_seeds(60, |random| {
        let (mask, neighbours) = any_noise(random, 140);
        let shape = mask.shape();
        let seeds = VolumeMask::from_fn(shape, |_| random.chance(0.02)).unwrap();
        let labels = fill_each(&mask, neighbours, |_, _| true);
        let label = |voxel| labels[shape.index(voxel).unwrap()];
        let seeded: Vec<i32> = seeds.voxels().map(label).filter(|&label| label > 0).collect();
        let expected = VolumeMask::from_fn(shape, |voxel| seeded.contains(&label(voxel))).unwrap();
        let lattice = neighbours.on(shape).unwrap();
        for control in controls() {
            let found = regions_touching(mask.stacked(), seeds.stacked(), lattice, &control);
            assert_eq!(&found.unwrap(), expected.stacked());
        }
    });
}

#[test]
fn empty_volumes_have_no_regions() {
    for sides in [[0, 0, 0], [0, 2, 3], [2, 0, 3], [2, 3, 0]] {
        let mask = VolumeMask::new(Shape::from_sides(&sides).unwrap()).unwrap();
        let regions = label_volume(&mask, &LabelOptions::new(), &Control::new()).unwrap();
        assert!(regions.stats(&Control::new()).unwrap().is_empty());
        assert_eq!(regions.into_labels(&Control::new()), Ok(vec![]));
    }
}
