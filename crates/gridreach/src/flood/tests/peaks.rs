use super::inputs::Land;
use crate::testing::{controls, for_seeds};
use crate::{Control, Grid, PeaksOptions, peaks};

/// The plain reference: from each flat summit, a search for higher ground that may not go
/// `prominence` or more down.
fn search_from_each_summit(land: &Land, prominence: f64) -> Vec<i32> {
    let (mut labels, mut seen) = (vec![0; land.heights.len()], vec![false; land.heights.len()]);
    let (mut count, mut is_summit) = (0, seen.clone());
    for (cell, height) in land.cells() {
        if seen[cell] {
            continue;
        }
        let top = Some(height);
        let plateau = land.reach(cell, |other| land.heights[other] == top);
        plateau.iter().for_each(|&cell| seen[cell] = true);
        if plateau.iter().flat_map(|&cell| &land.beside[cell]).any(|&it| land.heights[it] > top) {
            continue;
        }
        let drop = |other: usize| f64::from(height) - f64::from(land.heights[other].unwrap());
        let nearby = land.reach(cell, |other| drop(other) < prominence);
        if !nearby
            .iter()
            .any(|&it| land.heights[it] > top || land.heights[it] == top && is_summit[it])
        {
            count += 1;
            plateau.iter().for_each(|&cell| labels[cell] = count);
        }
        is_summit[cell] = true;
    }
    labels
}

#[test]
fn peaks_equal_a_search_from_each_summit() {
    for_seeds(120, |random| {
        let land = Land::new(random);
        let prominence = [0.0, 5.0, 5.5, 15.0, 30.0, f64::INFINITY][random.below(6)];
        let expected = search_from_each_summit(&land, prominence);
        let options = PeaksOptions::new().with_neighbours(land.neighbours);
        for control in controls() {
            let found = peaks(&land.volume, prominence, &options, &control).unwrap();
            assert_eq!(found.labels(), expected);
            assert_eq!(Some(&(found.count() as i32)), expected.iter().max());
        }
    });
}

#[test]
fn a_prominence_is_zero_or_more() {
    let grid = Grid::new(vec![1u8], 1, 1).unwrap();
    for bad in [-1.0, f64::NAN] {
        assert!(peaks(&grid, bad, &PeaksOptions::new(), &Control::new()).is_err());
    }
}
