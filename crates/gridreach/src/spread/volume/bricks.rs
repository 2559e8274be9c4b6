//! A brick is 4 by 4 by 4 cells in one word, at bit `16 * plane + 4 * row + col`.

use crate::support::simd::dispatch;
use crate::support::{memory, parallel};
use crate::{Control, Error, Mask, Result, Shape, Voxel};

/// Below this many cells, starting a thread costs more than it saves.
pub(super) const MIN_CELLS_PER_THREAD: usize = 1 << 20;

/// Where a volume's bricks lie in a flat array. Empty bricks surround them, so that each has all
/// 26 neighbours.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub shape: Shape,
    /// The bricks from one row of bricks to the next, and from one slab of four planes to the next.
    line: usize,
    slab: usize,
}

impl Layout {
    pub fn new(shape: Shape) -> Result<Self> {
        let shape = if shape.cells() == 0 { Shape::volume(0, 0, 0) } else { shape };
        let line = shape.cols().div_ceil(4) + 1;
        let layout = Self { shape, line, slab: line * (shape.rows().div_ceil(4) + 1) };
        let too_many = Error::Limit { what: "blocks of 64 cells", limit: u32::MAX.into() };
        u32::try_from(layout.len()).map(|_| layout).map_err(|_| too_many)
    }

    pub fn len(self) -> usize {
        2 * self.origin() + self.shape.planes().div_ceil(4) * self.slab
    }

    fn origin(self) -> usize {
        self.slab + self.line + 1
    }

    /// The brick that holds the first cells of a row, and the bit of the first.
    #[inline(always)]
    pub fn row_start(self, plane: usize, row: usize) -> (usize, usize) {
        (self.origin() + plane / 4 * self.slab + row / 4 * self.line, plane % 4 * 16 + row % 4 * 4)
    }

    /// The cell at `bit` of `brick`.
    pub fn voxel(self, brick: usize, bit: usize) -> Voxel {
        let place = brick - self.origin();
        let (plane, row, col) =
            (place / self.slab, place % self.slab / self.line, place % self.line);
        Voxel::new(4 * plane + bit / 16, 4 * row + bit / 4 % 4, 4 * col + bit % 4)
    }

    /// How far each of the sides of [`grow`] is from its brick.
    pub fn offsets(self) -> [isize; 27] {
        let place = |side: usize| side / 9 * self.slab + side / 3 % 3 * self.line + side % 3;
        std::array::from_fn(|side| place(side) as isize - self.origin() as isize)
    }

    /// The bricks of a stacked mask.
    pub fn pack(self, mask: &Mask, control: &Control) -> Result<Vec<u64>> {
        let (planes, rows) = (self.shape.planes(), self.shape.rows());
        let mut bricks = memory::zeroed::<u64>(self.len())?;
        let slabs = bricks[self.origin()..].chunks_mut(self.slab).zip((0..planes).step_by(4));
        let threads = parallel::split(control, self.shape.cells(), MIN_CELLS_PER_THREAD).len();
        parallel::map(
            &control.clone().with_threads(threads),
            slabs,
            |(slab, front)| -> Result<()> {
                dispatch!(control, _ => for plane in front..planes.min(front + 4) {
                    for row in 0..rows {
                        let line = &mut slab[row / 4 * self.line..][..self.line - 1];
                        let shift = self.row_start(plane, row).1;
                        for (bricks, &word) in line.chunks_mut(16).zip(mask.row(plane * rows + row)) {
                            if word != 0 {
                                for (place, brick) in bricks.iter_mut().enumerate() {
                                    *brick |= (word >> (4 * place) & 15) << shift;
                                }
                            }
                        }
                    }
                });
                Ok(())
            },
        )?;
        Ok(bricks)
    }
}

/// Calls `visit` with the cells within one step of `cells`, for each brick that could hold some. Its
/// *side* counts the 3 by 3 by 3 bricks round this one in row-major order.
#[inline(always)]
pub(super) fn grow<const MAX_AXES: u32>(cells: u64, mut visit: impl FnMut(usize, u64)) {
    let mut sides = [0; 27];
    for axes in (1..8u32).filter(|axes| axes.count_ones() == MAX_AXES) {
        for (plane, cells) in widen::<16>(cells, axes & 4 != 0).into_iter().enumerate() {
            for (row, cells) in widen::<4>(cells, axes & 2 != 0).into_iter().enumerate() {
                for (col, cells) in widen::<1>(cells, axes & 1 != 0).into_iter().enumerate() {
                    sides[9 * plane + 3 * row + col] |= cells;
                }
            }
        }
    }
    for (side, cells) in sides.into_iter().enumerate() {
        let moves = [side / 9, side / 3 % 3, side % 3].map(|place| u32::from(place != 1));
        if moves[0] + moves[1] + moves[2] <= MAX_AXES {
            visit(side, cells);
        }
    }
}

/// `cells`, and if `moves` their neighbours along the axis whose step is `BITS` bits: in the brick
/// before, in this one, and in the one after.
#[inline(always)]
fn widen<const BITS: u32>(cells: u64, moves: bool) -> [u64; 3] {
    let first: u64 = match BITS {
        1 => 0x1111_1111_1111_1111,
        4 => 0x000f_000f_000f_000f,
        _ => 0xffff,
    };
    let last = first << (3 * BITS);
    let inside = cells | (cells & !last) << BITS | (cells & !first) >> BITS;
    let widened = [(cells & first) << (3 * BITS), inside, (cells & last) >> (3 * BITS)];
    if moves { widened } else { [0, cells, 0] }
}
