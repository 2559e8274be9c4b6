use super::inputs::Land;
use crate::support::random::Random;
use crate::testing::{controls, for_seeds};
use crate::{
    AnyGrid, Cell, Control, FloodOptions, Grid, Mask, Neighbours, Samples, Selection, Shape,
    Volume, VolumeMask, WaterOptions, dry_voxels, flood_levels, flood_volume, water_depths,
};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

/// The plain reference: every cell goes through a heap. `None` is missing or never reached.
fn priority_flood(land: &Land, sources: Option<&VolumeMask>) -> Vec<Option<i8>> {
    let all_neighbours = land.neighbours.count(land.shape).unwrap();
    let is_inlet = |cell: usize| match sources {
        Some(sources) => sources.contains(land.shape.voxel(cell)),
        None => land.beside[cell].len() < all_neighbours,
    };
    let inlets = land.cells().filter(|&(cell, _)| is_inlet(cell));
    let mut heap: BinaryHeap<_> = inlets.map(|(cell, height)| Reverse((height, cell))).collect();
    let mut levels = vec![None; land.heights.len()];
    while let Some(Reverse((level, cell))) = heap.pop() {
        if levels[cell].is_none() {
            levels[cell] = Some(level);
            let next = |&other: &usize| Reverse((level.max(land.heights[other].unwrap()), other));
            heap.extend(land.beside[cell].iter().map(next));
        }
    }
    levels
}

/// Runs `property` on random terrains with water from the edge or from sources, and their levels.
fn for_floods(cases: u64, property: impl Fn(&Land, WaterOptions, &[Option<i8>], &mut Random)) {
    for_seeds(cases, |random| {
        let land = Land::new(random);
        let share = [0.002, 0.02, 0.5][random.below(3)];
        let sources = land.mask(|cell| land.heights[cell].is_some() && random.chance(share));
        let sources = random.chance(0.5).then_some(&sources);
        let options = WaterOptions::new().with_neighbours(land.neighbours);
        let options = sources.map_or(options, |sources| options.with_sources(sources));
        property(&land, options, &priority_flood(&land, sources), random);
    });
}

fn difference(land: &Land, high: i8, low: i8) -> f32 {
    (land.value(high).to_f64() - land.value(low).to_f64()) as f32
}

#[test]
fn levels_equal_a_priority_flood() {
    for_floods(150, |land, options, expected, _| {
        let control = Control::new();
        let found = flood_levels(&land.volume, &options, &control).unwrap();
        assert_eq!(*found.reached(), land.mask(|cell| expected[cell].is_some()));
        let (floats, stored) =
            (found.to_floats(&control).unwrap(), land.volume.stacked().samples());
        let depths = found.depths(&land.volume, &control).unwrap();
        for (cell, &depth) in depths.iter().enumerate() {
            let (level, float) =
                (found.levels().get(cell).unwrap(), floats.get(cell).unwrap().to_f64());
            match (land.heights[cell], expected[cell]) {
                (None, _) => {
                    assert!(Some(level) == stored.get(cell) && float.is_nan() && depth.is_nan())
                }
                (Some(_), None) => {
                    assert!(level.to_f64() > land.value(100).to_f64() && float == f64::INFINITY);
                    assert_eq!(depth, 0.0);
                }
                (Some(height), Some(expected)) => {
                    assert_eq!((land.height(level), float), (expected, level.to_f64()));
                    assert_eq!(depth, difference(land, expected, height));
                }
            }
        }
        for control in controls() {
            assert_eq!(
                flood_levels(&land.volume, &options, &control).unwrap().levels(),
                found.levels()
            );
        }
    });
}

#[test]
fn one_level_leaves_dry_the_cells_that_flood_later() {
    for_floods(100, |land, options, levels, random| {
        let (level, control) = (random.below(50) as i8 - 35, Control::new());
        let is_wet = |cell: usize| levels[cell].is_some_and(|own| own <= level);
        let dry = dry_voxels(&land.volume, Some(land.value(level)), &options, &control).unwrap();
        assert_eq!(dry, land.mask(|cell| land.heights[cell].is_some() && !is_wet(cell)));
        let depths = water_depths(&land.volume, land.value(level), &dry, &control).unwrap();
        for (cell, height) in land.cells() {
            assert_eq!(
                depths[cell],
                if is_wet(cell) { difference(land, level, height) } else { 0.0 }
            );
        }
    });
}

/// The regions and the cells for which `is_dry` holds.
fn census(land: &Land, is_dry: impl Fn(usize) -> bool) -> (u32, u32) {
    let mut left: BTreeSet<_> =
        land.cells().map(|(cell, _)| cell).filter(|&it| is_dry(it)).collect();
    let (mut regions, cells) = (0, left.len() as u32);
    while let Some(&start) = left.first() {
        land.reach(start, &is_dry).iter().for_each(|cell| assert!(left.remove(cell)));
        regions += 1;
    }
    (regions, cells)
}

#[test]
fn curves_equal_one_search_for_each_height() {
    for_floods(60, |land, options, levels, _| {
        let control = Control::new();
        let filled = flood_levels(&land.volume, &options, &control).unwrap();
        let everywhere = FloodOptions::new().with_neighbours(land.neighbours);
        let heights: BTreeSet<i8> = land.cells().map(|(_, height)| height).collect();
        for (flood, levels) in [
            (filled.flood(&land.volume, &control), levels),
            (flood_volume(&land.volume, &everywhere, &control), &land.heights),
        ] {
            let curve = flood.unwrap().curve(&control).unwrap();
            assert_eq!(curve.levels().len(), heights.len());
            for (row, &height) in heights.iter().enumerate() {
                assert_eq!(land.height(curve.levels().get(row).unwrap()), height);
                let expected = census(land, |cell| levels[cell].is_none_or(|own| own > height));
                assert_eq!((curve.counts()[row], curve.dry()[row]), expected);
            }
        }
    });
}

#[test]
fn terrains_of_several_bands_agree_with_labelling() {
    for_seeds(4, |random| {
        let shape = [Shape::grid(599, 999), Shape::volume(81, 75, 99)][random.below(2)];
        let (relief, control) = (random.below(2) * 40_000, Control::new().with_threads(2));
        let height = |index: usize| (random.below(20_000) + index % 2 * relief) as u16;
        let heights: Vec<_> = (0..shape.cells()).map(height).collect();
        let stack = |samples| {
            let grid = Grid::new(samples, shape.stacked_rows(), shape.cols());
            Volume::from_stacked(grid.unwrap(), shape).unwrap()
        };
        let (heights, water) = (stack(Samples::from(heights)), WaterOptions::new());
        let levels = stack(flood_levels(&heights, &water, &control).unwrap().into_levels());
        for level in [6_000, 11_500, 42_000, 45_000] {
            let dry = dry_voxels(&heights, Some(level.into()), &water, &control);
            assert!(dry == levels.select(&Selection::Above(level.into()), &control));
        }
    });
}

fn filled(heights: &[f32], rows: usize, neighbours: Neighbours) -> String {
    let grid = Grid::new(heights, rows, heights.len() / rows).unwrap();
    let options = WaterOptions::new().with_neighbours(neighbours);
    let levels = flood_levels(&grid, &options, &Control::new()).unwrap().into_levels();
    let middle_row =
        (grid.cols()..2 * grid.cols()).map(|cell| levels.get(cell).unwrap().to_string());
    middle_row.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_pit_fills_up_to_a_level_rim() {
    let heights = [8., 9., 8., 8., 9., 2., 8., 9., 8., 9., 8., 9.];
    assert_eq!(filled(&heights, 3, Neighbours::Four), "9 8 8 9");
}

#[test]
fn a_void_stays_missing_and_drains_its_basin() {
    let rows = [[9.; 7], [9., f32::NAN, 3., 8., 2., 4., 9.], [9., 9., 9., 9., 9., 9., 6.]];
    assert_eq!(filled(rows.as_flattened(), 3, Neighbours::Four), "9 NaN 3 8 8 8 9");
    assert_eq!(filled(rows.as_flattened(), 3, Neighbours::Eight), "9 NaN 3 8 6 6 9");
}

#[test]
fn sources_must_lie_on_cells_that_are_present() {
    let grid = Grid::new(vec![1.0, f64::NAN], 1, 2).unwrap();
    let refusal = |sources: Mask| {
        let options = WaterOptions::new().with_sources(&sources);
        flood_levels(&grid, &options, &Control::new()).unwrap_err().to_string()
    };
    let on_the_void = Mask::from_fn(1, 2, |cell| cell == Cell::new(0, 1)).unwrap();
    assert_eq!(refusal(on_the_void), "the source 0,1 is on a missing cell");
    assert!(refusal(Mask::new(2, 1).unwrap()).contains("expected 1 rows and 2 columns"));
}
