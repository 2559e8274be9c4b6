use super::*;
use crate::label::tests::flood_fill;
use crate::label::volume_tests::fill_each;
use crate::testing::{BOTH, any_noise, controls, drawn, for_seeds, noise};
use crate::{AnyMask, Connectivity, Control, Grid, Mask, Neighbours, Shape, VolumeMask, Voxel};
use std::cmp::Reverse;

/// The area of each label, and whether it has a cell on the border.
fn survey(labels: &[i32], shape: Shape) -> Vec<(usize, bool)> {
    let mut regions = vec![(0, false); labels.iter().fold(0, |a, &b| a.max(b)) as usize + 1];
    for (index, &label) in labels.iter().enumerate() {
        let Voxel { plane, row, col } = shape.voxel(index);
        let mut places = [col, row, plane].into_iter().zip(shape.sides().iter().rev());
        regions[label as usize].0 += 1;
        regions[label as usize].1 |= places.any(|(place, side)| place == 0 || place + 1 == *side);
    }
    regions
}

fn cells_where(labels: &[i32], shape: Shape, is_kept: impl Fn(usize) -> bool) -> VolumeMask {
    VolumeMask::from_fn(shape, |it| is_kept(labels[shape.index(it).unwrap()] as usize)).unwrap()
}

#[test]
fn holes_are_the_background_that_a_flood_fill_finds_enclosed() {
    for_seeds(120, |random| {
        let (mask, neighbours) = any_noise(random, 140);
        let shape = mask.shape();
        let background = VolumeMask::from_fn(shape, |voxel| !mask.contains(voxel)).unwrap();
        let labels = fill_each(&background, neighbours, |_, _| true);
        let regions = survey(&labels, shape);
        let expected = cells_where(&labels, shape, |label| label == 0 || !regions[label].1);
        let options = HoleOptions::new().with_neighbours(neighbours);
        for control in controls() {
            assert_eq!(fill_holes(&mask, &options, &control).unwrap(), expected);
        }
    });
}

#[test]
fn a_gap_that_is_open_at_a_corner_is_a_hole_only_by_sides() {
    let picture = "....../.##.../.#o#../.#####/...#.#";
    let (mask, mut filled) = (drawn(picture, '#'), drawn(picture, 'o'));
    filled.add(&mask).unwrap();
    for (neighbours, expected) in [(Neighbours::Four, &filled), (Neighbours::Eight, &mask)] {
        let options = HoleOptions::new().with_neighbours(neighbours);
        assert_eq!(&fill_holes(&mask, &options, &Control::new()).unwrap(), expected);
    }
}

#[test]
fn kept_regions_equal_a_filter_and_a_stable_sort() {
    for_seeds(120, |random| {
        let (mask, neighbours) = any_noise(random, 140);
        let (clear_border, min_area) = (random.chance(0.5), random.below(5));
        let largest = random.chance(0.6).then(|| random.below(8));
        let labels = fill_each(&mask, neighbours, |_, _| true);
        let regions = survey(&labels, mask.shape());
        let passes = |&it: &usize| regions[it].0 >= min_area && !(clear_border && regions[it].1);
        let mut kept: Vec<usize> = (1..regions.len()).filter(passes).collect();
        kept.sort_by_key(|&label| Reverse(regions[label].0));
        kept.truncate(largest.unwrap_or(usize::MAX));
        let expected = cells_where(&labels, mask.shape(), |label| kept.contains(&label));
        let options = KeepOptions::new().with_neighbours(neighbours).with_min_area(min_area);
        let options = options.with_clear_border(clear_border).with_largest(largest);
        for control in controls() {
            let found = keep_regions(&mask, &options, &control).unwrap();
            assert_eq!(found.count(), kept.len());
            assert_eq!(found.dropped(), regions.len() - 1 - kept.len());
            assert_eq!(found.into_mask(), expected);
        }
    });
}

/// The plain reference: every pair of neighbours in the order of a scan, then every way in full.
fn plain_sieve(values: &[i16], present: &Mask, min_area: usize, by: Connectivity) -> Vec<i16> {
    let labels = flood_fill(present, by, |a, b| values[a] == values[b]);
    let (patches, cols) = (survey(&labels, present.shape()), present.cols());
    let mut largest = vec![None::<usize>; patches.len()];
    for cell in present.cells() {
        for (up, right) in [(1, 0), (1, -1), (1, 1), (0, -1)] {
            let (row, col) = (cell.row.wrapping_sub(up), cell.col.wrapping_add_signed(right));
            let is_neighbour = by.neighbours() == 8 || up == 0 || right == 0;
            if is_neighbour && present.contains(crate::Cell::new(row, col)) {
                let [a, b] = [cell.row * cols + cell.col, row * cols + col];
                let [a, b] = [labels[a] as usize, labels[b] as usize];
                for (patch, other) in [(a, b), (b, a)] {
                    if a != b && largest[patch].is_none_or(|it| patches[it].0 < patches[other].0) {
                        largest[patch] = Some(other);
                    }
                }
            }
        }
    }
    let mut class = vec![0; patches.len()];
    labels.iter().zip(values).for_each(|(&label, &value)| class[label as usize] = value);
    let sieved = |(&label, &value): (&i32, &i16)| {
        let mut way = vec![];
        let mut next = (label > 0).then_some(label as usize);
        while let Some(patch) = next.filter(|patch| !way.contains(patch)) {
            if patches[patch].0 >= min_area {
                return class[patch];
            }
            way.push(patch);
            next = largest[patch];
        }
        value
    };
    labels.iter().zip(values).map(sieved).collect()
}

#[test]
fn the_sieve_equals_a_scan_of_every_cell() {
    for_seeds(120, |random| {
        let present = noise(random, 16, 140);
        let (rows, cols, kinds) = (present.rows(), present.cols(), random.between(2, 6));
        let (wide, min_area) = (random.between(1, 4), random.below(12));
        let grains: Vec<i16> = (0..rows * cols).map(|_| random.below(kinds) as i16).collect();
        let mut values = vec![-1; rows * cols];
        for index in present.cells().map(|cell| cell.row * cols + cell.col) {
            values[index] = grains[index / wide];
        }
        let classes = Grid::new(&values[..], rows, cols).unwrap().with_nodata(-1);
        for connectivity in BOTH {
            let expected = plain_sieve(&values, &present, min_area, connectivity);
            let changed = expected.iter().zip(&values).filter(|(new, old)| new != old).count();
            let options = SieveOptions::new().with_connectivity(connectivity);
            for control in controls() {
                let sieved = sieve(&classes, min_area, &options, &control).unwrap();
                assert_eq!(sieved.changed(), changed as u64);
                assert_eq!(sieved.into_classes(), expected[..].into());
            }
        }
    });
}
