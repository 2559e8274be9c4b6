//! Arrays in any memory order, brought into row-major order.

use super::store::{SampleType, Store};
use bytemuck::{Pod, cast_slice, cast_slice_mut};
use gridreach::internal::map;
use gridreach::{Control, Shape};
use gridreach_text::Result;

/// The steps along the first axis that one task takes: enough to use a whole cache line of bytes.
const BLOCK: usize = 64;

/// The side of the squares in which an array is turned: one vector of bytes.
const TILE: usize = 16;

/// The length of an axis, and the samples between two steps along it.
pub type Axis = (usize, usize);

/// The shape that two or three axes make.
pub fn shape(axes: &[Axis]) -> Shape {
    match *axes {
        [planes, rows, cols] => Shape::volume(planes.0, rows.0, cols.0),
        _ => Shape::grid(axes[0].0, axes[1].0),
    }
}

/// Whether the samples need no moving.
pub fn is_row_major(axes: &[Axis]) -> bool {
    let next_step = |wanted: usize, &(len, step): &Axis| {
        (len == 1 || step == wanted).then(|| wanted.saturating_mul(len))
    };
    axes.iter().rev().try_fold(1, next_step).is_some()
}

/// The samples that two or three `axes` reach in `from`, in row-major order.
pub fn gather(
    from: &[u8],
    sample_type: SampleType,
    axes: &[Axis],
    control: &Control,
) -> Result<Store> {
    // In a column-major array the first axis is the dense one, so tiles span the first and last.
    let ((outers, outer_step), (cols, col_step)) = (axes[0], axes[axes.len() - 1]);
    let middle = if axes.len() == 3 { axes[1] } else { (1, 0) };
    let (size, slab) = (sample_type.size(), middle.0 * cols);
    let mut gathered = Store::zeroed(sample_type, outers * slab)?;
    let blocks = gathered.bytes_mut().chunks_mut(BLOCK * slab * size).enumerate();
    map(control, blocks, |(block, to)| {
        let gather = match size {
            1 => gather_block::<u8>,
            2 => gather_block::<u16>,
            4 => gather_block::<u32>,
            _ => gather_block::<u64>,
        };
        gather(
            &from[block * BLOCK * outer_step * size..],
            outer_step,
            middle,
            (cols, col_step),
            to,
        );
        control.step("reordering", block * BLOCK, outers)
    })?;
    Ok(gathered)
}

fn gather_block<T: Pod>(from: &[u8], outer_step: usize, middle: Axis, last: Axis, to: &mut [u8]) {
    let (from, to): (&[T], &mut [T]) = (cast_slice(from), cast_slice_mut(to));
    let ((middles, middle_step), (cols, col_step)) = (middle, last);
    let slab = middles * cols;
    for (middle, left) in
        (0..middles).flat_map(|it| (0..cols).step_by(TILE).map(move |left| (it, left)))
    {
        let (width, place) = (TILE.min(cols - left), middle * cols + left);
        for (tile, to) in to.chunks_mut(TILE * slab).enumerate() {
            let from = &from[tile * TILE * outer_step + middle * middle_step + left * col_step..];
            if outer_step == 1 && width == TILE && to.len() == TILE * slab {
                for (line, to) in turned(from, col_step).iter().zip(to.chunks_exact_mut(slab)) {
                    to[place..][..TILE].copy_from_slice(line);
                }
                continue;
            }
            for (outer, to) in to.chunks_exact_mut(slab).enumerate() {
                for (col, to) in to[place..][..width].iter_mut().enumerate() {
                    *to = from[outer * outer_step + col * col_step];
                }
            }
        }
    }
}

/// The transpose of a tile whose lines lie `step` apart. Interleaving the two halves of a tile four
/// times transposes it, and compiles to vector shuffles.
#[inline(always)]
fn turned<T: Pod>(from: &[T], step: usize) -> [[T; TILE]; TILE] {
    let mut tile = [[T::zeroed(); TILE]; TILE];
    for (index, line) in tile.iter_mut().enumerate() {
        line.copy_from_slice(&from[index * step..][..TILE]);
    }
    for _ in 0..TILE.ilog2() {
        let before = tile;
        let (first, second) = before.as_flattened().split_at(TILE * TILE / 2);
        let pairs = tile.as_flattened_mut().as_chunks_mut().0;
        for (pair, (&first, &second)) in pairs.iter_mut().zip(first.iter().zip(second)) {
            *pair = [first, second];
        }
    }
    tile
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridreach::internal::Random;

    #[test]
    fn any_order_of_axes_is_gathered() {
        let mut random = Random::new(1);
        for _ in 0..40 {
            let lens = [random.between(1, 90), random.between(1, 3), random.between(1, 50)];
            let (mut axes, mut step) = ([(0, 0); 3], 1);
            for axis in [[0, 1, 2], [2, 1, 0], [0, 2, 1], [1, 0, 2]][random.below(4)] {
                (axes[axis], step) = ((lens[axis], step), step * lens[axis]);
            }
            let from: Vec<_> = (0..step as u16).collect();
            let found = gather(cast_slice(&from), SampleType::U16, &axes, &Control::new()).unwrap();
            let expected = (0..step)
                .map(|index| shape(&axes).voxel(index))
                .map(|at| (at.plane * axes[0].1 + at.row * axes[1].1 + at.col * axes[2].1) as u16);
            assert_eq!(found.samples(), expected.collect::<Vec<_>>().into());
        }
    }
}
