//! The corners of a map, and the jumps from a cell to the corners in direct sight.
//!
//! A *corner* is an open cell that has a wall as a diagonal neighbour, with both cells between them
//! open. Shortest paths bend only at corners.
//!
//! ```text
//! c . . c
//! . # # .      the four corners of a wall
//! c . . c
//! ```
//!
//! A *jump* joins two cells if every path between them that would be shortest on an empty map is
//! free of walls and of other corners. Any two connected cells have a shortest path that is a chain
//! of jumps.

use crate::path::metric::{Metric, Point};
use crate::support::bits::{ones_through, set_bits};
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Cell, Control, Mask, Result};

/// [`count_roughly`] reads one row in this many. Fewer rows are quicker and less accurate; a prime
/// is unlikely to match the period of a pattern of walls.
const ROWS_PER_SAMPLE: usize = 7;

pub(super) struct Map {
    pub metric: Metric,
    open: Mask,
    /// The *plain* cells, which are open and not corners, by rows and by columns. A scan continues
    /// over them.
    plain_rows: Mask,
    plain_cols: Mask,
    /// For each word of the map, the number of corners before it.
    corners_before: Vec<u32>,
    pub corners: usize,
}

impl Map {
    pub fn new(open: Mask, metric: Metric, control: &Control) -> Result<Self> {
        let mut corners_before = memory::with_capacity(open.words().len())?;
        let mut corners = 0;
        let plain_rows = dispatch!(control, _ => Mask::from_words(open.rows(), open.cols(), #[inline(always)] |row, index| {
            let found = corners_in(&open, row, index);
            corners_before.push(corners as u32);
            corners += found.count_ones() as usize;
            open.row(row)[index] & !found
        }))?;
        control.check()?;
        let plain_cols = plain_rows.transposed()?;
        Ok(Self { metric, open, plain_rows, plain_cols, corners_before, corners })
    }

    #[inline(always)]
    pub fn is_open(&self, point: Point) -> bool {
        self.open.contains(point.cell())
    }

    pub fn is_corner(&self, point: Point) -> bool {
        self.is_open(point) && !self.plain_rows.contains(point.cell())
    }

    /// The number of the corner at `point`, in row-major order.
    #[inline(always)]
    pub fn corner_number(&self, point: Point) -> u32 {
        let index = point.row as usize * self.open.stride() + point.col as usize / 64;
        let corners = self.open.words()[index] & !self.plain_rows.words()[index];
        self.corners_before[index] + ones_through(corners, point.col as usize % 64) as u32 - 1
    }

    /// Every corner, in the order of their numbers.
    pub fn corner_points(&self) -> impl Iterator<Item = Point> {
        let (words, stride) = (self.open.words().iter(), self.open.stride());
        words.zip(self.plain_rows.words()).enumerate().flat_map(move |(index, (open, plain))| {
            set_bits(open & !plain)
                .map(move |bit| Cell::new(index / stride, index % stride * 64 + bit).into())
        })
    }

    #[inline(always)]
    fn can_step(&self, from: Point, to: Point) -> bool {
        self.is_open(to)
            && self.is_open(Point { row: from.row, ..to })
            && self.is_open(Point { row: to.row, ..from })
    }

    /// Calls `land` with every corner one jump from `origin`.
    #[inline(always)]
    pub fn for_each_jump(&self, origin: Point, mut land: impl FnMut(Point)) {
        let mut clearance = [[0; 2]; 2];
        for (side, step) in [-1, 1].into_iter().enumerate() {
            clearance[0][side] = self.scan(origin, step, 0, i32::MAX, &mut land);
            clearance[1][side] = self.scan(origin, 0, step, i32::MAX, &mut land);
        }
        // Each quadrant is swept by parallel scans, and no scan is longer than the one before it.
        // Anything further is reached as well by way of the wall or corner that ended the earlier
        // scan.
        for (vertical, down) in clearance[0].into_iter().zip([-1, 1]) {
            for (mut horizontal, right) in clearance[1].into_iter().zip([-1, 1]) {
                let (mut vertical, mut point) = (vertical, origin);
                if !self.metric.has_diagonals {
                    while vertical > 0 && horizontal > 0 {
                        (vertical, point) = (vertical - 1, point.moved(down, 0));
                        horizontal = self.scan(point, 0, right, horizontal, &mut land);
                    }
                    continue;
                }
                while self.can_step(point, point.moved(down, right)) {
                    point = point.moved(down, right);
                    if !self.plain_rows.contains(point.cell()) {
                        land(point);
                        break;
                    }
                    vertical = self.scan(point, down, 0, vertical, &mut land);
                    horizontal = self.scan(point, 0, right, horizontal, &mut land);
                }
            }
        }
    }

    /// Counts the plain cells in a straight line from `from`, up to `limit`. If a corner ends the
    /// line before that, calls `land` with it.
    #[inline(always)]
    fn scan(
        &self,
        from: Point,
        down: i32,
        right: i32,
        limit: i32,
        land: &mut impl FnMut(Point),
    ) -> i32 {
        if limit == 0 {
            return 0;
        }
        let (line, position) = match down {
            0 => (self.plain_rows.row(from.row as usize), from.col as usize),
            _ => (self.plain_cols.row(from.col as usize), from.row as usize),
        };
        let clearance = if down + right > 0 {
            ones_after(line, position, limit as usize)
        } else {
            ones_before(line, position, limit as usize)
        };
        if clearance >= limit as usize {
            return limit;
        }
        let end = from.moved(down * (clearance as i32 + 1), right * (clearance as i32 + 1));
        if self.is_open(end) {
            land(end);
        }
        clearance as i32
    }
}

/// Estimates the numbers of corners and of open cells from a sample of the rows.
pub(in crate::path) fn count_roughly(open: &Mask) -> (usize, usize) {
    let (mut corners, mut cells) = (0, 0);
    for row in (0..open.rows()).step_by(ROWS_PER_SAMPLE) {
        for (index, word) in open.row(row).iter().enumerate() {
            corners += corners_in(open, row, index).count_ones() as usize;
            cells += word.count_ones() as usize;
        }
    }
    (corners * ROWS_PER_SAMPLE, cells * ROWS_PER_SAMPLE)
}

/// The corners among the cells of one word.
#[inline(always)]
fn corners_in(open: &Mask, row: usize, index: usize) -> u64 {
    let word = |row, shift| open.shifted_word(row, index, shift);
    let mut beside_corner = 0;
    for other_row in [row.wrapping_sub(1), row + 1] {
        let diagonal_walls =
            word(row, -1) & !word(other_row, -1) | word(row, 1) & !word(other_row, 1);
        beside_corner |= word(other_row, 0) & diagonal_walls;
    }
    word(row, 0) & beside_corner
}

/// Counts the consecutive ones just after bit `position`. It may stop once it has `enough`.
#[inline(always)]
fn ones_after(line: &[u64], position: usize, enough: usize) -> usize {
    let mut index = position / 64;
    let mut gaps = !line[index] & u64::MAX << 1 << (position % 64);
    while gaps == 0 {
        index += 1;
        if index == line.len() || index * 64 > position + enough {
            return index * 64 - position - 1;
        }
        gaps = !line[index];
    }
    index * 64 + gaps.trailing_zeros() as usize - position - 1
}

/// Counts the consecutive ones just before bit `position`. It may stop once it has `enough`.
#[inline(always)]
fn ones_before(line: &[u64], position: usize, enough: usize) -> usize {
    let mut index = position / 64;
    let mut gaps = !line[index] & !(u64::MAX << (position % 64));
    while gaps == 0 {
        if index == 0 || position - index * 64 >= enough {
            return position - index * 64;
        }
        index -= 1;
        gaps = !line[index];
    }
    position + gaps.leading_zeros() as usize - index * 64 - 64
}
