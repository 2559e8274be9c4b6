//! A front of a single cell would leave the vectors empty, and each round would wait for the last. So
//! it is followed on its own, until the corridor forks or ends.

use super::window::STEPS;
use crate::grid::tiles::Tiles;

/// The steps to a cell's neighbours in rows and columns: the sides clockwise, then the corners.
const DIRECTIONS: [(isize, isize); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// Cells in a straight line, each one step further from the sources than the one before.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    /// The flat index of the first cell, and what each step adds to it.
    first: usize,
    stride: isize,
    len: usize,
    /// The distance of the first cell.
    distance: usize,
}

impl Stretch {
    /// The flat index and the distance of each cell.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        let index = move |step: usize| self.first.wrapping_add_signed(step as isize * self.stride);
        (0..self.len).map(move |step| (index(step), self.distance + step))
    }
}

/// A cell is named by `64 * tile + bit`.
pub(super) struct Corridor {
    /// What each direction adds to the name of a cell, by the cell's bit.
    offsets: Box<[[isize; 8]; 64]>,
    tile_stride: usize,
    cols: usize,
    /// What the last call of [`follow`](Self::follow) took.
    pub stretches: Vec<Stretch>,
}

impl Corridor {
    pub fn new(tiles: &Tiles, cols: usize) -> Self {
        let offset = |bit: usize, (down, right): (isize, isize)| {
            let (row, col) = (bit as isize / 8 + down, bit as isize % 8 + right);
            let tile = row.div_euclid(8) * tiles.stride as isize + col.div_euclid(8);
            64 * tile + 8 * row.rem_euclid(8) + col.rem_euclid(8) - bit as isize
        };
        let offsets = std::array::from_fn(|bit| DIRECTIONS.map(|direction| offset(bit, direction)));
        let (offsets, tile_stride) = (Box::new(offsets), tiles.stride as usize);
        Self { offsets, tile_stride, cols, stretches: Vec::new() }
    }

    /// Takes `free` cells from `cell` on, which is at this `distance`, for as long as each has exactly
    /// one free neighbour. It keeps only whole rounds, and stops after about `max_rounds`. Returns the
    /// rounds and the last cell, unless there are none.
    pub fn follow<const EIGHT: bool>(
        &mut self,
        free: &mut [u64],
        mut cell: usize,
        distance: usize,
        max_rounds: usize,
    ) -> Option<(usize, usize)> {
        self.stretches.clear();
        let mut stretch = Stretch { first: self.index_of(cell), stride: 1, len: 0, distance };
        let (mut taken, mut direction) = (0, 0);
        while taken + stretch.len < max_rounds * STEPS {
            let mut ways = 0u64;
            for (way, &offset) in
                self.offsets[cell % 64].iter().enumerate().take(if EIGHT { 8 } else { 4 })
            {
                let next = cell.wrapping_add_signed(offset);
                ways |= (free[next / 64] >> (next % 64) & 1) << way;
            }
            if ways != 1 << direction {
                if !ways.is_power_of_two() {
                    break;
                }
                direction = ways.trailing_zeros() as usize % DIRECTIONS.len();
                self.stretches.push(stretch);
                taken += stretch.len;
                let first =
                    stretch.first.wrapping_add_signed(stretch.len as isize * stretch.stride);
                let stride = DIRECTIONS[direction].0 * self.cols as isize + DIRECTIONS[direction].1;
                stretch = Stretch { first, stride, len: 0, distance: distance + taken };
            }
            free[cell / 64] &= !(1 << (cell % 64));
            cell = cell.wrapping_add_signed(self.offsets[cell % 64][direction]);
            stretch.len += 1 + self.cross_tile(free, &mut cell, direction);
        }
        self.stretches.push(stretch);
        taken += stretch.len;

        // The windows do a round that was begun again.
        let mut last = None;
        for spare in (0..=taken % STEPS).rev() {
            while self.stretches.pop_if(|stretch| stretch.len == 0).is_some() {}
            let (index, _) = self.stretches.last()?.cells().next_back()?;
            let cell = *last.insert(self.cell_at(index));
            if spare > 0 {
                free[cell / 64] |= 1 << (cell % 64);
                self.stretches.last_mut()?.len -= 1;
            }
        }
        Some((taken / STEPS, last?))
    }

    /// If the corridor runs straight on to the edge of the tile, with nothing free beside it, takes all
    /// of that but the last cell, and moves `cell` there. Returns how many cells it took.
    #[inline(always)]
    fn cross_tile(&self, free: &mut [u64], cell: &mut usize, direction: usize) -> usize {
        if direction >= 4 {
            return 0;
        }
        let free_beside = |turn: usize| {
            let beside = cell.wrapping_add_signed(self.offsets[*cell % 64][(direction + turn) % 4]);
            free[beside / 64] & line_ahead(beside % 64, direction)
        };
        let line = line_ahead(*cell % 64, direction);
        if line & !free[*cell / 64] | free_beside(1) | free_beside(3) != 0 {
            return 0;
        }
        let last = if direction < 2 { line.ilog2() } else { line.trailing_zeros() } as usize;
        free[*cell / 64] &= !line | 1 << last;
        let bit = std::mem::replace(cell, *cell / 64 * 64 + last) % 64;
        last.abs_diff(bit) >> (3 * (direction % 2))
    }

    fn index_of(&self, cell: usize) -> usize {
        let (row, col) = (cell / 64 / self.tile_stride - 1, cell / 64 % self.tile_stride - 1);
        (8 * row + cell % 64 / 8) * self.cols + 8 * col + cell % 8
    }

    fn cell_at(&self, index: usize) -> usize {
        let (row, col) = (index / self.cols, index % self.cols);
        64 * ((row / 8 + 1) * self.tile_stride + col / 8 + 1) + 8 * (row % 8) + col % 8
    }
}

/// The cells of a tile from `bit` to its edge, towards one of the four sides.
#[inline(always)]
fn line_ahead(bit: usize, direction: usize) -> u64 {
    let (row, column) = (0xff << (bit / 8 * 8), 0x0101_0101_0101_0101 << (bit % 8));
    let (later, earlier) = (u64::MAX << bit, u64::MAX >> (63 - bit));
    (if direction.is_multiple_of(2) { row } else { column })
        & (if direction < 2 { later } else { earlier })
}
