use super::*;
use crate::testing::{any_noise, controls, for_seeds, neighbour_indices};
use crate::{AnyMask, Neighbours, Samples, Volume, Voxel};
use std::collections::BTreeMap;

fn volume<'a>(samples: impl Into<Samples<'a>>, shape: Shape) -> Volume<'a> {
    let stacked = Grid::new(samples, shape.stacked_rows(), shape.cols()).unwrap();
    Volume::from_stacked(stacked, shape).unwrap()
}

#[test]
fn measures_equal_a_count_cell_by_cell() {
    for_seeds(60, |random| {
        let mask = any_noise(random, 140).0;
        let (shape, ids, stretch) =
            (mask.shape(), [2, 5, 900][random.below(3)], random.between(1, 90));
        let pool: Vec<u64> = (0..ids).map(|_| random.bits() >> random.below(56) | 1).collect();
        let picks: Vec<u64> = (0..shape.cells()).map(|_| pool[random.below(ids)]).collect();
        let label = |index| u64::from(mask.contains(shape.voxel(index))) * picks[index / stretch];
        let labels: Vec<u64> = (0..shape.cells()).map(label).collect();
        let values: Vec<i16> = (0..shape.cells()).map(|_| random.below(40) as i16 - 9).collect();
        let with_nodata = volume(&values[..], shape).into_stacked().with_nodata(-9);
        let (grid, under) =
            (volume(&labels[..], shape), Volume::from_stacked(with_nodata, shape).unwrap());
        let band = random.between(1, 2000);
        let found = measure_in_bands(&grid, Some(&under), band, &Control::new()).unwrap();

        let mut cells = BTreeMap::<u64, Vec<usize>>::new();
        (0..shape.cells())
            .filter(|&i| labels[i] != 0)
            .for_each(|i| cells.entry(labels[i]).or_default().push(i));
        assert!(found.labels().iter().eq(cells.keys()));
        let sides = 2 * shape.sides().len();
        for (row, (&id, cells)) in cells.iter().enumerate() {
            let around = |&cell: &usize| neighbour_indices(cell, shape, Neighbours::Sides);
            let inner = cells.iter().flat_map(around).filter(|&other| labels[other] == id).count();
            assert_eq!(found.perimeter()[row], (sides * cells.len() - inner) as u64);
            assert_eq!(
                found.touches_border()[row],
                cells.iter().any(|cell| around(cell).len() < sides)
            );
            let voxels: Vec<Voxel> = cells.iter().map(|&cell| shape.voxel(cell)).collect();
            let stats = found.stats();
            assert_eq!(stats.area()[row], cells.len() as u64);
            assert_eq!(Some(stats.right()[row]), voxels.iter().map(|voxel| voxel.col as u64).max());
            let row_sum: usize = voxels.iter().map(|voxel| voxel.row).sum();
            assert_eq!(stats.centroid_row()[row], row_sum as f64 / cells.len() as f64);
            assert!(
                stats.back().is_none_or(|back| back[row] == voxels[voxels.len() - 1].plane as u64)
            );

            let present: Vec<f64> =
                cells.iter().map(|&i| values[i].into()).filter(|&v| v != -9.0).collect();
            let (got, sum) = (found.values().unwrap(), present.iter().sum::<f64>());
            assert_eq!(got.sum()[row], sum);
            if present.is_empty() {
                assert!(got.min()[row].is_nan() && got.mean()[row].is_nan());
                continue;
            }
            let mean = sum / present.len() as f64;
            let variance =
                present.iter().map(|v| (v - mean).powi(2)).sum::<f64>() / present.len() as f64;
            assert_eq!(got.mean()[row], mean);
            assert!((got.std()[row] - variance.sqrt()).abs() < 1e-9);
            assert_eq!(got.min()[row], present.iter().copied().fold(f64::MAX, f64::min));
            assert_eq!(got.max()[row], present.iter().copied().fold(f64::MIN, f64::max));
        }
        for control in controls() {
            let again = measure_in_bands(&grid, Some(&under), band, &control).unwrap();
            assert_eq!(format!("{:?}", again.values), format!("{:?}", found.values));
            assert_eq!((&again.perimeter, &again.stats), (&found.perimeter, &found.stats));
        }
    });
}

#[test]
fn a_large_offset_does_not_cancel_the_deviation() {
    let shape = Shape::grid(100, 100);
    let values: Vec<f64> = (0..shape.cells()).map(|index| 1e12 + (index % 2) as f64).collect();
    let (labels, values) = (volume(vec![1u8; shape.cells()], shape), volume(values, shape));
    let found = measure_in_bands(&labels, Some(&values), 300, &Control::new()).unwrap();
    assert_eq!(found.values().unwrap().std(), [0.5]);
}

#[test]
fn labels_are_whole_and_not_negative_and_shapes_agree() {
    let refusal =
        |labels: &Grid, values| measure(labels, values, &Control::new()).unwrap_err().to_string();
    let row = |values: Vec<f32>| Grid::new(values, 1, 3).unwrap();
    assert_eq!(refusal(&row(vec![1.0, 0.0, -2.0]), None), "the label -2 in cell 0,2 is negative");
    assert!(refusal(&row(vec![1.0, 2.5, 0.0]), None).contains("not a whole number"));
    let (whole, deep) =
        (row(vec![3.0, f32::NAN, -0.0]), Volume::new(vec![0u8; 3], 1, 1, 3).unwrap());
    assert!(refusal(&whole, Some(&deep)).contains("1 × 1 × 3 volume"));
    assert_eq!(measure(&whole, None, &Control::new()).unwrap().labels(), [3]);
}
