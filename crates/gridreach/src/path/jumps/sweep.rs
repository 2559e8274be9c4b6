//! The jump points that can come next on a path, found by scanning the map's bits.

use super::areas::Area;
use crate::path::board::Board;
use crate::path::metric::Point;
use crate::support::bits::set_bits;

/// The direction of the straight steps that end a jump: east, west, south or north.
pub(super) type Heading = u8;

/// The step of each heading.
const STEPS: [(i32, i32); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

/// Calls `land` with each jump point that can follow `origin`. `arrival` is the heading with which
/// the path reached `origin`, or `None` at the start. Returns the area that was scanned.
#[inline(always)]
pub(super) fn for_each_jump(
    board: &Board,
    origin: Point,
    arrival: Option<Heading>,
    land: impl FnMut(Point, Heading),
) -> Area {
    let mut sweep = Sweep { board, land, area: Area::of(origin) };
    // `scans` has a bit for each heading to scan, and `sweeps` a bit for each quadrant to sweep.
    let (scans, sweeps) = match arrival {
        None => (0b1111, 0b1111),
        Some(heading) => onward(board, origin, heading),
    };
    let scans = if board.metric.has_diagonals { scans } else { scans & 0b11 };
    for heading in set_bits(scans) {
        sweep.scan(origin, heading as Heading);
    }
    if board.metric.has_diagonals {
        for quadrant in set_bits(sweeps) {
            sweep.diagonally(origin, 2 + quadrant as Heading / 2, quadrant as Heading % 2);
        }
    } else {
        for (down, quadrants) in [(1, 0b0011), (-1, 0b1100)] {
            if sweeps & quadrants != 0 {
                sweep.vertically(origin, down);
            }
        }
    }
    sweep.area
}

/// The scans and sweeps that can continue a path with this heading. It goes straight on, or turns
/// around a wall that has just ended beside it. The quadrants, from bit 0, are south-east,
/// south-west, north-east and north-west.
#[inline(always)]
fn onward(board: &Board, origin: Point, heading: Heading) -> (u64, u64) {
    let (down, right) = STEPS[usize::from(heading % 4)];
    let (mut scans, mut sweeps) = (1 << heading, 0);
    // These are the two headings at right angles to this one.
    for side in [(heading & 2) ^ 2, (heading & 2) ^ 3] {
        let step = STEPS[usize::from(side % 4)];
        let beside = origin.moved(step.0, step.1);
        let turns = u64::from(board.is_open(beside) & !board.is_open(beside.moved(-down, -right)));
        scans |= turns << side;
        sweeps |= turns << (heading.max(side) % 2 * 2 + heading.min(side));
    }
    (scans, sweeps)
}

struct Sweep<'a, F> {
    board: &'a Board,
    land: F,
    area: Area,
}

impl<F: FnMut(Point, Heading)> Sweep<'_, F> {
    #[inline(always)]
    fn scan(&mut self, from: Point, heading: Heading) {
        let step = 1 - 2 * i32::from(heading % 2);
        let (end, is_jump_point) = match &self.board.columns {
            Some(columns) if heading >= 2 => {
                let (distance, is_open) = columns.jump(from.col, from.row, step);
                (from.moved(step * distance, 0), is_open)
            }
            _ => {
                let (distance, is_open) = self.board.rows.jump(from.row, from.col, step);
                (from.moved(0, step * distance), is_open)
            }
        };
        self.area.include(end);
        if is_jump_point {
            (self.land)(end, heading);
        }
    }

    /// Walks diagonally between two headings until it is blocked, and scans along both from each
    /// cell.
    #[inline(always)]
    fn diagonally(&mut self, mut point: Point, vertical: Heading, horizontal: Heading) {
        let (vertical, horizontal) = (vertical | 2, horizontal & 1);
        let step = (1 - 2 * i32::from(vertical % 2), 1 - 2 * i32::from(horizontal));
        while self.board.can_step(point, step) {
            point = point.moved(step.0, step.1);
            self.scan(point, vertical);
            self.scan(point, horizontal);
        }
    }

    /// Walks along a column until it is blocked, and scans each row in both directions.
    #[inline(always)]
    fn vertically(&mut self, mut point: Point, down: i32) {
        while self.board.is_open(point.moved(down, 0)) {
            point = point.moved(down, 0);
            self.scan(point, 0);
            self.scan(point, 1);
        }
    }
}
