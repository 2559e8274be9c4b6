//! Arrays in any memory order, brought into row-major order.

use super::store::{SampleType, Store, copy_strided};
use gridreach::internal::map;
use gridreach::{Control, Shape};
use gridreach_text::Result;

/// The side of the squares in which an array is turned. Both sides of a larger one leave the cache.
const BLOCK: usize = 64;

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
    // In a column-major array the first axis is the dense one, so squares span the first and last.
    let ((outers, outer_step), (cols, col_step)) = (axes[0], axes[axes.len() - 1]);
    let (middles, middle_step) = if axes.len() == 3 { axes[1] } else { (1, 0) };
    let (size, slab) = (sample_type.size(), middles * cols);
    let mut gathered = Store::zeroed(sample_type, outers * slab)?;
    let blocks = gathered.bytes_mut().chunks_mut(BLOCK * slab * size).enumerate();
    map(control, blocks, |(block, to)| {
        for middle in 0..middles {
            for left in (0..cols).step_by(BLOCK) {
                for (outer, to) in (block * BLOCK..).zip(to.chunks_exact_mut(slab * size)) {
                    let to = &mut to[(middle * cols + left) * size..];
                    let start = outer * outer_step + middle * middle_step + left * col_step;
                    let len = BLOCK.min(cols - left) * size;
                    copy_strided(&from[start * size..], col_step, &mut to[..len], 1, size);
                }
            }
        }
        control.step("reordering", block * BLOCK, outers)
    })?;
    Ok(gathered)
}
