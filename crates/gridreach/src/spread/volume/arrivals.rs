//! When each cell was reached.
//!
//! Writing a front straight into the distance array would touch a cache line for every few cells.
//! So a brick keeps the step of its first cell, and each cell's delay after that in four bit planes.
//! The array is then written once, in order. The few cells that come later are listed.

use super::bricks::{Layout, MIN_CELLS_PER_THREAD};
use crate::support::bits::set_bits;
use crate::support::{memory, parallel};
use crate::{Control, Result};

/// More bits list fewer late cells, and make each brick larger.
const DELAY_BITS: usize = 4;

/// The cells that were reached, the bit planes of their delays, and the step of the first.
type Brick = (u64, [u64; DELAY_BITS], i32);

pub(super) struct Arrivals {
    layout: Layout,
    bricks: Vec<Brick>,
    /// The brick, the step and the cells of the arrivals whose delay is too long.
    late: Vec<(u32, i32, u64)>,
}

impl Arrivals {
    pub fn new(layout: Layout) -> Result<Self> {
        Ok(Self { layout, bricks: memory::zeroed(layout.len())?, late: Vec::new() })
    }

    pub fn record(&mut self, front: &[(u32, u64)], step: i32) -> Result<()> {
        for &(brick, cells) in front {
            let (reached, delays, first) = &mut self.bricks[brick as usize];
            *first = std::hint::select_unpredictable(*reached == 0, step, *first);
            let delay = (step - *first) as u64;
            if delay >> DELAY_BITS != 0 {
                memory::push(&mut self.late, (brick, step, cells))?;
                continue;
            }
            *reached |= cells;
            for (bit, plane) in delays.iter_mut().enumerate() {
                *plane |= cells * (delay >> bit & 1);
            }
        }
        Ok(())
    }

    /// The step of every cell, or -1.
    pub fn distances(self, control: &Control) -> Result<Vec<i32>> {
        let Self { layout, bricks, late } = self;
        let shape = layout.shape;
        let mut distances = memory::zeroed::<i32>(shape.cells())?;
        let planes = distances.chunks_mut((shape.rows() * shape.cols()).max(1)).enumerate();
        let threads = parallel::split(control, shape.cells(), MIN_CELLS_PER_THREAD).len();
        parallel::map(&control.clone().with_threads(threads), planes, |(plane, cells)| {
            for (row, cells) in cells.chunks_mut(shape.cols()).enumerate() {
                let (first, shift) = layout.row_start(plane, row);
                let (fours, rest) = cells.as_chunks_mut::<4>();
                for (four, brick) in fours.iter_mut().zip(&bricks[first..]) {
                    *four = four_distances(brick, shift);
                }
                let last = four_distances(&bricks[first + fours.len()], shift);
                rest.copy_from_slice(&last[..rest.len()]);
            }
            control.step("writing distances", plane, shape.planes())
        })?;
        for (brick, step, cells) in late {
            for bit in set_bits(cells) {
                distances[shape.index(layout.voxel(brick as usize, bit))?] = step;
            }
        }
        Ok(distances)
    }
}

/// The distances of the row of a brick that starts at bit `shift`.
#[inline(always)]
fn four_distances(&(reached, delays, first): &Brick, shift: usize) -> [i32; 4] {
    // Moves each of four bits to the bottom of its own byte.
    let bytes = |cells: u64| ((cells >> shift & 15) as u32 * 0x0020_4081) & 0x0101_0101;
    let delay =
        (0..DELAY_BITS).fold(0, |delay, bit| delay | bytes(delays[bit]) << bit).to_le_bytes();
    let is_reached = bytes(reached).to_le_bytes();
    std::array::from_fn(|col| (first + i32::from(delay[col])) | (i32::from(is_reached[col]) - 1))
}
