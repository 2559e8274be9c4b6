//! The corners of a map, and the jumps from a cell to the corners in direct sight.
//!
//! A *corner* is an open cell that touches a wall only diagonally on some side. A jump is a way of the
//! least possible length such that no such way meets a wall or another corner. Every shortest path
//! can be laid as a chain of jumps.

use crate::path::metric::{Metric, Point};
use crate::support::bits::{ones_through, set_bits};
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Cell, Control, Mask, Result};

/// Every so many rows are looked at; a prime, so that no pattern of walls hides from it.
const SAMPLE_PITCH: usize = 7;

pub(super) struct Map {
    pub metric: Metric,
    open: Mask,
    /// Open cells that are no corners, by rows and by columns: a scan goes on while they are set.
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
        let mut room = [[0; 2]; 2];
        for (side, step) in [-1, 1].into_iter().enumerate() {
            room[0][side] = self.scan(origin, step, 0, i32::MAX, &mut land);
            room[1][side] = self.scan(origin, 0, step, i32::MAX, &mut land);
        }
        // Each quadrant is swept by parallel scans, none longer than the one before: whatever lies
        // further is better reached by way of the wall or corner that ended that one.
        for (vertical, down) in room[0].into_iter().zip([-1, 1]) {
            for (mut horizontal, right) in room[1].into_iter().zip([-1, 1]) {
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

    /// Counts up to `limit` plain cells straight on from `from`, and lands on a corner that ends them early.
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
        let (line, place) = match down {
            0 => (self.plain_rows.row(from.row as usize), from.col as usize),
            _ => (self.plain_cols.row(from.col as usize), from.row as usize),
        };
        let room = if down + right > 0 {
            ones_after(line, place, limit as usize)
        } else {
            ones_before(line, place, limit as usize)
        };
        if room >= limit as usize {
            return limit;
        }
        let end = from.moved(down * (room as i32 + 1), right * (room as i32 + 1));
        if self.is_open(end) {
            land(end);
        }
        room as i32
    }
}

/// The corners and the open cells of a map, judged from some of its rows.
pub(in crate::path) fn count_roughly(open: &Mask) -> (usize, usize) {
    let (mut corners, mut cells) = (0, 0);
    for row in (0..open.rows()).step_by(SAMPLE_PITCH) {
        for (index, word) in open.row(row).iter().enumerate() {
            corners += corners_in(open, row, index).count_ones() as usize;
            cells += word.count_ones() as usize;
        }
    }
    (corners * SAMPLE_PITCH, cells * SAMPLE_PITCH)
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

/// The unbroken ones just after bit `place`; counting may stop at `enough`.
#[inline(always)]
fn ones_after(line: &[u64], place: usize, enough: usize) -> usize {
    let mut index = place / 64;
    let mut gaps = !line[index] & u64::MAX << 1 << (place % 64);
    while gaps == 0 {
        index += 1;
        if index == line.len() || index * 64 > place + enough {
            return index * 64 - place - 1;
        }
        gaps = !line[index];
    }
    index * 64 + gaps.trailing_zeros() as usize - place - 1
}

/// The unbroken ones just before bit `place`; counting may stop at `enough`.
#[inline(always)]
fn ones_before(line: &[u64], place: usize, enough: usize) -> usize {
    let mut index = place / 64;
    let mut gaps = !line[index] & !(u64::MAX << (place % 64));
    while gaps == 0 {
        if index == 0 || place - index * 64 >= enough {
            return place - index * 64;
        }
        index -= 1;
        gaps = !line[index];
    }
    place + gaps.leading_zeros() as usize - index * 64 - 64
}
