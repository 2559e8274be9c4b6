use super::*;
use crate::flood::tests::inputs::{Land, complement};
use crate::testing::{any_noise, controls, drawn, for_seeds, neighbour_indices};
use crate::{
    AnyMask, Control, DistanceOptions, Grid, Neighbours, PeaksOptions, Samples, Shape, Spacing,
    Volume, distance, peaks,
};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn volume(samples: impl Into<Samples<'static>>, shape: Shape) -> Volume<'static> {
    let grid = Grid::new(samples, shape.stacked_rows(), shape.cols()).unwrap();
    Volume::from_stacked(grid, shape).unwrap()
}

/// The plain reference: every cell goes through a heap, by level and then by age. `None` is a wall.
fn heap_watershed(
    heights: &[Option<i64>],
    seeds: &[i32],
    shape: Shape,
    neighbours: Neighbours,
) -> Vec<i32> {
    let cells = 0..seeds.len();
    let mut labels: Vec<i32> =
        cells.clone().map(|it| heights[it].map_or(0, |_| seeds[it])).collect();
    let planted = cells.filter(|&cell| labels[cell] > 0);
    let mut heap: BinaryHeap<_> = planted.map(|cell| Reverse((i64::MIN, cell, cell))).collect();
    let mut age = seeds.len();
    while let Some(Reverse((level, _, cell))) = heap.pop() {
        for other in neighbour_indices(cell, shape, neighbours) {
            if let (Some(height), 0) = (heights[other], labels[other]) {
                labels[other] = labels[cell];
                age += 1;
                heap.push(Reverse((level.max(height), age, other)));
            }
        }
    }
    labels
}

#[test]
fn plateaus_masks_and_every_type_equal_a_heap() {
    for_seeds(150, |random| {
        let land = Land::new(random);
        let (share, open) = ([0.003, 0.03, 0.5][random.below(3)], [0.7, 1.0][random.below(2)]);
        let mut seed = |_| if random.chance(share) { i32::MAX - random.below(9) as i32 } else { 0 };
        let seeds: Vec<i32> = land.heights.iter().map(&mut seed).collect();
        let mask = land.mask(|_| random.chance(open));
        let height =
            |cell: usize| land.heights[cell].filter(|_| mask.contains(land.shape.voxel(cell)));
        let heights: Vec<_> = (0..seeds.len()).map(|cell| height(cell).map(i64::from)).collect();
        let expected = heap_watershed(&heights, &seeds, land.shape, land.neighbours);
        let options = WatershedOptions::new().with_neighbours(land.neighbours).with_mask(&mask);
        let seeds = volume(seeds, land.shape);
        for control in controls() {
            assert_eq!(watershed(&land.volume, &seeds, &options, &control).unwrap(), expected);
        }
    });
}

#[test]
fn many_distinct_heights_equal_a_heap() {
    for_seeds(40, |random| {
        let (shape, neighbours) = match random.below(2) {
            0 => (Shape::grid(90, 131), Neighbours::Eight),
            _ => (Shape::volume(12, 20, 33), Neighbours::Six),
        };
        // A slope under the noise makes neighbours share buckets, and rare outliers stretch the range.
        let (slope, roughness) = (random.below(3) as i64, [3, 300, 1 << 20][random.below(3)]);
        let mut height = |cell: usize| match random.below(500) {
            0 => [-1 << 23, 1 << 23][random.below(2)],
            _ => slope * cell as i64 / 40 + random.below(roughness) as i64 - 100,
        };
        let heights: Vec<i64> = (0..shape.cells()).map(&mut height).collect();
        let seed = |cell| if random.chance(0.003) { cell as i32 } else { 0 };
        let seeds: Vec<i32> = (0..shape.cells()).map(seed).collect();
        let present: Vec<_> = heights.iter().copied().map(Some).collect();
        let expected = heap_watershed(&present, &seeds, shape, neighbours);
        let samples: Samples = match random.below(3) {
            0 => heights.iter().map(|&height| height as f32).collect::<Vec<_>>().into(),
            1 => heights.iter().map(|&height| height as f64 / 7.0).collect::<Vec<_>>().into(),
            _ => heights.into(),
        };
        let options = WatershedOptions::new().with_neighbours(neighbours);
        let found =
            watershed(&volume(samples, shape), &volume(seeds, shape), &options, &Control::new());
        assert!(found.unwrap() == expected);
    });
}

fn along_a_row(heights: &[u8], seeds: impl Into<Samples<'static>>) -> crate::Result<Vec<i32>> {
    let seeds = seeds.into();
    let (len, heights) = (seeds.len(), Grid::new(heights, 1, heights.len())?);
    watershed(&heights, &Grid::new(seeds, 1, len)?, &WatershedOptions::new(), &Control::new())
}

#[test]
fn a_plateau_is_shared_by_distance() {
    let basins = along_a_row(&[0, 5, 5, 5, 5, 5, 5, 1], vec![1, 0, 0, 0, 0, 0, 0, 2]);
    assert_eq!(basins.unwrap(), [1, 1, 1, 1, 2, 2, 2, 2]);
}

#[test]
fn a_seed_above_its_basin_keeps_it() {
    let basins = along_a_row(&[4, 1, 0, 1, 3, 3, 1, 0, 1], vec![1, 0, 0, 0, 0, 0, 0, 2, 0]);
    assert_eq!(basins.unwrap(), [1, 1, 1, 1, 1, 2, 2, 2, 2]);
}

#[test]
fn a_seed_outside_the_mask_appears_nowhere() {
    let (mask, flat) = (drawn("##../##../..##", '#'), volume(vec![0u8; 12], Shape::grid(3, 4)));
    let seeds = volume(vec![7, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0], Shape::grid(3, 4));
    for (neighbours, corner) in [(Neighbours::Four, 0), (Neighbours::Eight, 7)] {
        let options = WatershedOptions::new().with_mask(&mask).with_neighbours(neighbours);
        let basins = watershed(&flat, &seeds, &options, &Control::new()).unwrap();
        assert_eq!(basins, [7, 7, 0, 0, 7, 7, 0, 0, 0, 0, corner, corner]);
    }
}

#[test]
fn seeds_are_labels_in_the_shape_of_the_heights() {
    for bad in [-1.0, 0.5, 1.5, 3e9, f64::INFINITY] {
        let refusal = along_a_row(&[0, 0], vec![0.0, bad]).unwrap_err().to_string();
        assert!(refusal.starts_with("a seed must be a whole number"), "{refusal}");
    }
    let refusal = along_a_row(&[0, 0], vec![1, 0, 0]).unwrap_err().to_string();
    assert_eq!(
        refusal,
        "the seeds must have the shape of the heights, a 1 × 2 grid, not a 1 × 3 grid"
    );
    assert_eq!(along_a_row(&[], Vec::<u8>::new()), Ok(vec![]));
}

#[test]
fn split_is_distance_then_peaks_then_watershed() {
    for_seeds(60, |random| {
        let ((mask, neighbours), control) = (any_noise(random, 70), Control::new());
        let (shape, prominence) = (mask.shape(), [0.0, 0.4, 1.0][random.below(3)]);
        let in_unit = |unit: f64| {
            Spacing::new(&[2.0, 1.0, 1.25].map(|size| size * unit)[..shape.sides().len()]).unwrap()
        };
        let spacing = in_unit(1.0);
        let map = distance(&mask, &DistanceOptions::new().with_spacing(spacing), &control).unwrap();
        let inside = Grid::new(map.distances(), shape.stacked_rows(), shape.cols()).unwrap();
        let inside = inside.with_missing(complement(mask.stacked().clone())).unwrap();
        let inside = Volume::from_stacked(inside, shape).unwrap();
        let options = PeaksOptions::new().with_neighbours(neighbours);
        let seeds = peaks(&inside, prominence, &options, &control).unwrap();
        let depth = |&distance: &f32| (distance > 0.0).then(|| -i64::from(distance.to_bits()));
        let depths: Vec<_> = map.distances().iter().map(depth).collect();

        let options = SplitOptions::new().with_neighbours(neighbours).with_spacing(spacing);
        let found = split(&mask, &options.with_prominence(prominence), &control).unwrap();
        assert_eq!(found.labels(), heap_watershed(&depths, seeds.labels(), shape, neighbours));
        assert_eq!(found.count(), seeds.count());
        for unit in [0.1, 0.3, 0.65] {
            let options = options.with_spacing(in_unit(unit)).with_prominence(prominence * unit);
            assert_eq!(
                split(&mask, &options, &control).unwrap().labels(),
                found.labels(),
                "{unit}"
            );
        }
        assert_eq!(found.labels().iter().filter(|&&label| label > 0).count(), mask.count());
    });
}
