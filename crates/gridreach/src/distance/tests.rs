use super::*;
use crate::support::random::Random;
use crate::testing::{any_noise, controls, for_seeds};
use crate::{Cell, VolumeMask, Voxel};

fn between(a: Voxel, b: Voxel, sizes: [f64; 3]) -> f32 {
    let steps = [a.plane.abs_diff(b.plane), a.row.abs_diff(b.row), a.col.abs_diff(b.col)];
    let squares = steps.iter().zip(sizes).map(|(&steps, size)| (steps as f64 * size).powi(2));
    squares.sum::<f64>().sqrt() as f32
}

/// Tries every clear cell for every set one. The sizes are short binary fractions, so sums are exact.
fn assert_exact(mask: &VolumeMask, random: &mut Random, controls: &[Control]) {
    let shape = mask.shape();
    let mut size = |_| [1.0, 0.5, 3.0, 0.8125][random.below(4)];
    let sizes: Vec<f64> = shape.sides().iter().map(&mut size).collect();
    let spacing = Spacing::new([&[1.0][..], &sizes[..1], &sizes][random.below(3)]).unwrap();
    let sizes = spacing.on(shape).unwrap();
    let voxels = || (0..shape.cells()).map(|index| shape.voxel(index));
    let clear: Vec<Voxel> = voxels().filter(|&voxel| !mask.contains(voxel)).collect();
    let least = |voxel| match mask.contains(voxel) {
        true => clear.iter().map(|&to| between(voxel, to, sizes)).fold(f32::INFINITY, f32::min),
        false => 0.0,
    };
    let expected: Vec<f32> = voxels().map(least).collect();

    let options = DistanceOptions::new().with_spacing(spacing);
    let first = distance(mask, &options.with_nearest(true), &Control::new()).unwrap();
    assert_eq!(first.distances(), expected);
    for ((voxel, &nearest), &expected) in voxels().zip(first.nearest().unwrap()).zip(&expected) {
        assert_eq!(nearest == -1, clear.is_empty());
        if let Ok(nearest) = usize::try_from(nearest).map(|index| shape.voxel(index)) {
            assert!(!mask.contains(nearest));
            assert_eq!(between(voxel, nearest, sizes), expected);
        }
    }
    for control in controls {
        assert_eq!(distance(mask, &options, control).unwrap().distances(), expected);
        assert_eq!(distance(mask, &options.with_nearest(true), control).unwrap(), first);
    }
}

fn with_clear_cells(shape: Shape, count: usize, random: &mut Random) -> VolumeMask {
    let mut mask = VolumeMask::from_fn(shape, |_| true).unwrap();
    for _ in 0..count {
        mask.set(shape.voxel(random.below(shape.cells())), false).unwrap();
    }
    mask
}

#[test]
fn noise_equals_trying_every_clear_cell() {
    for_seeds(25, |random| assert_exact(&any_noise(random, 70).0, random, &controls()));
}

#[test]
fn far_apart_clear_cells_equal_trying_every_one() {
    for_seeds(20, |random| {
        let (long, short) = (random.between(1, 400), random.between(1, 6));
        let shape = [
            Shape::grid(short * 5, long),
            Shape::grid(long, short),
            Shape::volume(40, 35 + short, 3),
            Shape::volume(35 + short, 40, 3),
            Shape::volume(short, 2, long),
        ][random.below(5)];
        let count = [0, 1, 3, 25][random.below(4)];
        assert_exact(&with_clear_cells(shape, count, random), random, &controls());
    });
}

#[test]
fn squares_stay_exact_on_long_sides() {
    for side in [6_000, 46_000, 100_000] {
        for shape in [Shape::grid(2, side), Shape::grid(side, 2)] {
            let mask = Mask::from_fn(shape.rows(), shape.cols(), |cell| cell != Cell::new(0, 0));
            let map = distance(&mask.unwrap(), &DistanceOptions::new(), &Control::new()).unwrap();
            let from_corner = |index| between(shape.voxel(index), Voxel::default(), [1.0; 3]);
            assert!(map.distances().iter().copied().eq((0..shape.cells()).map(from_corner)));
        }
    }
}

#[test]
fn no_cells_are_fine_and_a_spacing_of_another_dimension_is_not() {
    let (options, control) = (DistanceOptions::new(), Control::new());
    assert_eq!(distance(&Mask::new(0, 3).unwrap(), &options, &control).unwrap().distances(), []);
    let options = options.with_spacing(Spacing::new(&[1.0, 2.0, 3.0]).unwrap());
    assert!(distance(&Mask::new(2, 3).unwrap(), &options, &control).is_err());
}
