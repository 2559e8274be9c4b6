use super::*;
use crate::testing::{controls, for_seeds, side};
use std::collections::HashSet;

fn signed_area(ring: &[[u32; 2]]) -> i64 {
    ring.windows(2).map(|s| i64::from(s[0][0]) * (i64::from(s[1][1]) - i64::from(s[0][1]))).sum()
}

/// Every whole-numbered point that a ring passes, its start only once.
fn points(ring: &[[u32; 2]]) -> Vec<[u32; 2]> {
    let mut points = Vec::new();
    for side in ring.windows(2) {
        assert!((side[0][0] == side[1][0]) != (side[0][1] == side[1][1]), "{ring:?}");
        let mut at = side[0];
        while at != side[1] {
            points.push(at);
            at = [0, 1]
                .map(|i| at[i] + u32::from(at[i] < side[1][i]) - u32::from(at[i] > side[1][i]));
        }
    }
    points
}

#[test]
fn the_polygons_are_simple_and_paint_the_labels_back() {
    for_seeds(150, |random| {
        let (rows, cols, ids) = (side(random, 14), side(random, 70), random.between(1, 3));
        let density = [0.3, 0.55, 0.75, 0.9][random.below(4)];
        let id = |_| u32::from(random.chance(density)) * random.between(1, ids) as u32 * 1_000_003;
        let labels: Vec<u32> = (0..rows * cols).map(id).collect();
        let grid = Grid::new(&labels[..], rows, cols).unwrap();
        let found = outlines(&grid, &Control::new()).unwrap();
        assert!(found.labels().is_sorted_by(|a, b| a < b));

        let mut painted = vec![0i64; rows * cols];
        for (index, &id) in found.labels().iter().enumerate() {
            let cells = labels.iter().filter(|&&label| u64::from(label) == id).count();
            assert_eq!(found.area(index), cells as u64);
            for (place, ring) in found.polygons(index).flat_map(Iterator::enumerate) {
                assert_eq!(signed_area(ring) > 0, place == 0, "only the first ring is a shell");
                let passed = points(ring);
                assert_eq!(passed.iter().collect::<HashSet<_>>().len(), passed.len(), "{ring:?}");
                for side in ring.windows(2) {
                    let [[x, from], [_, to]] = [side[0], side[1]].map(|at| at.map(|n| n as usize));
                    for row in from.min(to)..from.max(to) {
                        let change = if to > from { id as i64 } else { -(id as i64) };
                        painted[row * cols..][..x].iter_mut().for_each(|cell| *cell += change);
                    }
                }
            }
        }
        assert!(painted.into_iter().eq(labels.iter().map(|&label| label.into())));
        let control = &controls()[random.below(controls().len())];
        assert_eq!(outlines(&grid, control).unwrap(), found);
    });
}

#[test]
fn a_hole_that_touches_its_shell_is_a_ring_of_its_own() {
    let cells = vec![1u8, 1, 1, 0, 1, 0, 1, 0, 1, 1, 0, 1, 0, 0, 0, 1];
    let found = outlines(&Grid::new(cells, 4, 4).unwrap(), &Control::new()).unwrap();
    let areas: Vec<Vec<_>> =
        found.polygons(0).map(|rings| rings.map(signed_area).collect()).collect();
    assert_eq!(areas, [vec![8, -1], vec![2]]);
}

#[test]
fn a_negative_label_is_refused_unless_it_is_missing() {
    let grid = Grid::new(vec![1i16, -9], 1, 2).unwrap();
    let refusal = outlines(&grid, &Control::new()).unwrap_err().to_string();
    assert_eq!(refusal, "the label -9 in cell 0,1 is negative");
    assert_eq!(outlines(&grid.with_nodata(-9), &Control::new()).unwrap().labels(), [1]);
}
