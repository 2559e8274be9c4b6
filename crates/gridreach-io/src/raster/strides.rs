//! Arrays in any memory order, brought into row-major order.

use super::store::{SampleType, Store};
use bytemuck::{Pod, cast_slice, cast_slice_mut};
use gridreach::internal::map;
use gridreach::{Control, Shape};
use gridreach_text::Result;

/// A column-major array is transposed in squares of this side, which are copied in and out by whole
/// lines. Longer lines stream faster from memory, but two squares must stay in the cache.
const BLOCK: usize = 192;

/// The side of the tiles in which a square is transposed: one vector of bytes.
const TILE: usize = 16;

/// The length of an axis, and its stride in samples.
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
    if outer_step == 1 && to.len() > middles * cols {
        return turn_block(from, middle, last, to);
    }
    for (line, to) in to.chunks_exact_mut(cols).enumerate() {
        let from = &from[line / middles * outer_step + line % middles * middle_step..];
        to.iter_mut().enumerate().for_each(|(col, to)| *to = from[col * col_step]);
    }
}

/// As [`gather_block`], for an array whose first axis is contiguous.
fn turn_block<T: Pod>(from: &[T], middle: Axis, last: Axis, to: &mut [T]) {
    let ((middles, middle_step), (cols, col_step)) = (middle, last);
    let outers = to.len() / (middles * cols);
    // The squares are padded to whole tiles.
    let [high, wide] = [outers, cols.min(BLOCK)].map(|side| side.next_multiple_of(TILE));
    let (mut before, mut after) = (vec![T::zeroed(); high * wide], vec![T::zeroed(); high * wide]);
    for middle in 0..middles {
        for left in (0..cols).step_by(BLOCK) {
            let width = BLOCK.min(cols - left);
            for (col, line) in (left..left + width).zip(before.chunks_exact_mut(high)) {
                line[..outers]
                    .copy_from_slice(&from[middle * middle_step + col * col_step..][..outers]);
            }
            for col in (0..width).step_by(TILE) {
                for outer in (0..outers).step_by(TILE) {
                    let tile = turned(&before[col * high + outer..], high);
                    for (outer, line) in (outer..).zip(&tile) {
                        after[outer * wide + col..][..TILE].copy_from_slice(line);
                    }
                }
            }
            for (to, line) in to.chunks_exact_mut(middles * cols).zip(after.chunks_exact(wide)) {
                to[middle * cols + left..][..width].copy_from_slice(&line[..width]);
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
        for _ in 0..16 {
            let lens = [random.between(1, 210), random.between(1, 2), random.between(1, 210)];
            let (mut axes, mut step) = ([(0, 0); 3], 1);
            for axis in [[0, 1, 2], [2, 1, 0], [0, 2, 1], [1, 0, 2]][random.below(4)] {
                (axes[axis], step) = ((lens[axis], step), step * lens[axis]);
            }
            let from: Vec<_> = (0..step as u32).collect();
            let found = gather(cast_slice(&from), SampleType::U32, &axes, &Control::new()).unwrap();
            let expected = (0..step)
                .map(|index| shape(&axes).voxel(index))
                .map(|at| (at.plane * axes[0].1 + at.row * axes[1].1 + at.col * axes[2].1) as u32);
            assert_eq!(found.samples(), expected.collect::<Vec<_>>().into());
        }
    }
}
