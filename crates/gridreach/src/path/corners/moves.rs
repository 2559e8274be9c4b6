//! Which jump can follow which on a shortest path.
//!
//! A jump is made of at most two kinds of step, and can take them in any order. So if any step of one
//! jump and any step of the next could be cut short together, the pair lies on no shortest path.

use crate::path::metric::{Metric, Point};

/// A set of directions, one bit each, clockwise from north.
pub(super) type Moves = u8;

/// The step of each odd bit.
pub(super) const DIAGONALS: [(i32, i32); 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];

/// The steps of a jump.
#[inline(always)]
pub(super) fn of_jump(metric: Metric, from: Point, to: Point) -> Moves {
    const STEPS: [[Moves; 3]; 3] = [[128, 1, 2], [64, 0, 4], [32, 16, 8]];
    let (down, right) = (to.row - from.row, to.col - from.col);
    let step =
        |down: i32, right: i32| STEPS[(down.signum() + 1) as usize][(right.signum() + 1) as usize];
    if metric.has_diagonals {
        let slant = down.abs().min(right.abs());
        let straight = step(down - down.signum() * slant, right - right.signum() * slant);
        step(down, right) | straight
    } else {
        step(down, 0) | step(0, right)
    }
}

/// The steps that cannot follow a jump made of `moves` to a cell with these diagonal `walls`.
#[inline(always)]
pub(super) fn forbidden_after(metric: Metric, moves: Moves, walls: Moves) -> Moves {
    if !metric.has_diagonals {
        return moves.rotate_left(4);
    }
    // A turn of 45 degrees at most, or a right angle round a wall.
    let forbidden = |step: Moves| {
        let gentle = step | step.rotate_left(1) | step.rotate_right(1);
        let clockwise = (step.rotate_left(3) & walls).rotate_right(1);
        let anticlockwise = (step.rotate_right(3) & walls).rotate_left(1);
        if step == 0 { 0 } else { !(gentle | clockwise | anticlockwise) }
    };
    forbidden(moves & 0x55) | forbidden(moves & 0xaa)
}
