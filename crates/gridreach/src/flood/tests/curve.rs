use super::inputs::{complement, heights, retyped};
use crate::label::tests::flood_fill;
use crate::testing::{BOTH, controls, for_seeds, neighbours, noise};
use crate::{
    Cell, Control, DryOptions, FloodOptions, Grid, Mask, Samples, Value, dry_cells, flood,
};

#[test]
fn the_curve_equals_one_flood_fill_per_level() {
    for_seeds(200, |random| {
        let present = noise(random, 14, 140);
        let (rows, cols) = (present.rows(), present.cols());
        let heights = heights(random, rows, cols);
        let height = |cell: Cell| heights[cell.row * cols + cell.col];
        let (samples, offset) = retyped(random, &heights);
        let grid = Grid::new(samples, rows, cols)
            .unwrap()
            .with_missing(complement(present.clone()))
            .unwrap();
        let whole = |level: Value| match level {
            Value::Int(level) => (level - offset) as i8,
            Value::Float(level) => level as i8,
        };
        let levels: std::collections::BTreeSet<i8> = present.cells().map(height).collect();
        for connectivity in BOTH {
            let at = |level: Option<i8>| {
                let dry =
                    Mask::from_fn(rows, cols, |c| present.contains(c) && Some(height(c)) > level)
                        .unwrap();
                let count = flood_fill(&dry, connectivity, |_, _| true).into_iter().max().unwrap();
                (level, count as u32, dry.count() as u32)
            };
            let expected: Vec<_> = levels.iter().map(|&level| at(Some(level))).collect();
            let best = expected
                .iter()
                .fold(at(None), |best, &next| if next.1 > best.1 { next } else { best });
            for control in controls() {
                let flood =
                    flood(&grid, &FloodOptions::new().with_connectivity(connectivity), &control)
                        .unwrap();
                assert_eq!(
                    (flood.best_level().map(whole), flood.best_count() as u32),
                    (best.0, best.1)
                );
                let curve = flood.curve(&control).unwrap();
                let row = |n| (curve.levels().get(n).map(whole), curve.counts()[n], curve.dry()[n]);
                assert_eq!(
                    (0..curve.levels().len()).map(row).collect::<Vec<_>>(),
                    expected,
                    "{control:?}"
                );
            }
        }
    });
}

#[test]
fn a_terrain_of_several_bands_agrees_with_labelling() {
    for_seeds(6, |random| {
        let (rows, cols, control) = (700, 1000, Control::new().with_threads(random.between(1, 2)));
        let relief = random.below(2) * 40_000;
        let height =
            |index: usize| (random.below(20_000) + (index / cols + index) % 2 * relief) as u16;
        let grid = Grid::new((0..rows * cols).map(height).collect::<Vec<_>>(), rows, cols).unwrap();
        let connectivity = BOTH[random.below(2)];
        let flood =
            flood(&grid, &FloodOptions::new().with_connectivity(connectivity), &control).unwrap();
        let curve = flood.curve(&control).unwrap();
        for n in (0..curve.counts().len()).step_by(2999) {
            let dry =
                dry_cells(&grid, curve.levels().get(n), &DryOptions::new(), &control).unwrap();
            let options = crate::LabelOptions::new().with_connectivity(connectivity);
            let count = crate::label(&dry, &options, &control).unwrap().count();
            assert_eq!((curve.counts()[n] as usize, curve.dry()[n] as usize), (count, dry.count()));
        }
    });
}

/// From one height, which is counted, to a height for each cell, which is sorted.
#[test]
fn the_levels_of_wide_types_equal_a_plain_sort() {
    for_seeds(60, |random| {
        let (rows, cols) = (random.between(1, 40), random.between(1, 200));
        let (distinct, run) = (1 << random.below(20), [1, 1, 70][random.below(3)]);
        let draws: Vec<_> = (0..rows * cols).map(|_| random.below(distinct) as i32 - 9).collect();
        let heights: Vec<_> = (0..rows * cols).map(|index| draws[index / run]).collect();
        let mut sorted = heights.clone();
        sorted.sort_unstable();
        let mut levels = sorted.clone();
        levels.dedup();
        let above = |level| (sorted.len() - sorted.partition_point(|it| it <= level)) as u32;
        let dry: Vec<_> = levels.iter().map(above).collect();
        let is_double = random.chance(0.5);
        let retyped = |values: &[i32]| match is_double {
            true => Samples::from(values.iter().map(|&it| f64::from(it)).collect::<Vec<_>>()),
            false => values.iter().map(|&it| it as f32).collect::<Vec<_>>().into(),
        };
        let grid = Grid::new(retyped(&heights), rows, cols).unwrap();
        for control in controls() {
            let flood = flood(&grid, &FloodOptions::new(), &control).unwrap();
            let curve = flood.curve(&control).unwrap();
            assert!((curve.levels(), curve.dry()) == (&retyped(&levels), &dry[..]), "{control:?}");
            let (without_water, changes) = flood.changes();
            for (index, &level) in levels.iter().enumerate().step_by(7) {
                let passed = changes.clone().take_while(|(at, _)| at.to_f64() <= level.into());
                let count = passed.last().map_or(without_water, |(_, count)| count);
                assert_eq!(curve.counts()[index] as usize, count);
            }
        }
    });
}

#[test]
fn water_from_the_edge_equals_a_plain_search() {
    for_seeds(150, |random| {
        let present = noise(random, 20, 140);
        let (rows, cols) = (present.rows(), present.cols());
        let heights: Vec<u8> = (0..rows * cols).map(|_| random.below(2) as u8).collect();
        let grid = Grid::new(&heights[..], rows, cols)
            .unwrap()
            .with_missing(complement(present.clone()))
            .unwrap();
        for connectivity in BOTH {
            let mut expected = present.clone();
            let is_shore =
                |&cell: &Cell| neighbours(cell, connectivity).any(|next| !present.contains(next));
            let mut stack: Vec<Cell> = present.cells().filter(is_shore).collect();
            while let Some(cell) = stack.pop() {
                if expected.contains(cell) && heights[cell.row * cols + cell.col] == 0 {
                    expected.set(cell, false).unwrap();
                    stack.extend(neighbours(cell, connectivity));
                }
            }
            let options = DryOptions::new().with_connectivity(connectivity).with_from_edge(true);
            for control in controls() {
                assert_eq!(dry_cells(&grid, Some(0.into()), &options, &control).unwrap(), expected);
            }
        }
    });
}

#[test]
fn nan_is_never_a_level() {
    let nan = f32::NAN;
    let grid = Grid::new(vec![2.0, nan, 2.0, -nan, nan, nan, 1.0, nan, 3.0], 3, 3).unwrap();
    let flood = flood(&grid, &FloodOptions::new(), &Control::new()).unwrap();
    assert_eq!((flood.best_level(), flood.best_count()), (None, 4));
    let parts = flood.curve(&Control::new()).unwrap().into_parts();
    assert_eq!(parts, (vec![1f32, 2.0, 3.0].into(), vec![3, 1, 0], vec![3, 1, 0]));
    assert!(dry_cells(&grid, Some(nan.into()), &DryOptions::new(), &Control::new()).is_err());
}

#[test]
fn an_empty_grid_has_no_levels() {
    for (rows, cols) in [(0, 0), (0, 3), (3, 0)] {
        let grid = Grid::new(Vec::<f64>::new(), rows, cols).unwrap();
        let flood = flood(&grid, &FloodOptions::new(), &Control::new()).unwrap();
        assert_eq!((flood.best_level(), flood.best_count()), (None, 0));
        assert!(flood.curve(&Control::new()).unwrap().levels().is_empty());
    }
}
