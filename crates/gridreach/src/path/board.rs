//! The bits of a uniform map, and the paths that need no search.
//!
//! The *direct path* between two cells takes all its diagonal steps first (at connectivity 4, its
//! vertical ones), and then goes straight. The cell where it changes direction is its *turn*.
//!
//! ```text
//! a . . . .
//! . * . . .      the direct path from a to b, which turns at t
//! . . t * b
//! ```
//!
//! The straight part is clear exactly if the turn lies on the [`Cross`] of `b`.

use super::lines::Lines;
use super::metric::{Metric, Point};
use crate::support::simd::dispatch;
use crate::{Control, Mask, Result, Shape};

pub(super) struct Board {
    pub shape: Shape,
    pub metric: Metric,
    pub rows: Lines,
    /// The same map by columns. Only searches with diagonal steps scan columns.
    pub columns: Option<Lines>,
}

impl Board {
    pub fn new(open: &Mask, metric: Metric, control: &Control) -> Result<Self> {
        let columns = || dispatch!(control, _ => Lines::columns_of(open));
        Ok(Self {
            shape: Shape::grid(open.rows(), open.cols()),
            metric,
            rows: Lines::rows_of(open)?,
            columns: metric.has_diagonals.then(columns).transpose()?,
        })
    }

    pub fn to_mask(&self) -> Result<Mask> {
        self.rows.to_mask(self.shape.rows(), self.shape.cols())
    }

    /// Whether `point` is open. It may lie one step outside the map.
    #[inline(always)]
    pub fn is_open(&self, point: Point) -> bool {
        self.rows.get(point.row, point.col)
    }

    /// Opens a closed point, or closes an open one.
    pub fn flip(&mut self, point: Point) {
        self.rows.flip(point.row, point.col);
        if let Some(columns) = &mut self.columns {
            columns.flip(point.col, point.row);
        }
    }

    /// Whether a step from an open point ends on an open one and cuts no corner.
    #[inline(always)]
    pub fn can_step(&self, from: Point, (down, right): (i32, i32)) -> bool {
        self.is_open(from.moved(down, right))
            & self.is_open(from.moved(down, 0))
            & self.is_open(from.moved(0, right))
    }

    /// The open cells that an open point can see along its row and its column.
    #[inline(always)]
    pub fn cross(&self, centre: Point) -> Cross {
        self.cross_of_width(centre, 0)
    }

    /// A cross that is generous enough for the neighbours of `centre`. If a direct path from some
    /// cell reaches an open cell within one step of `centre`, this cross contains the turn of the
    /// direct path from that cell to `centre` itself.
    pub fn wide_cross(&self, centre: Point) -> Cross {
        self.cross_of_width(centre, 1)
    }

    #[inline(always)]
    fn cross_of_width(&self, centre: Point, width: i32) -> Cross {
        let span = |lines: &Lines, line: i32, position: i32, len: usize| {
            let (mut first, mut last) = (position, position);
            let (before, after) =
                ((position - width).max(0), position.saturating_add(width).min((len - 1) as i32));
            for line in line - width..=line.saturating_add(width) {
                first = first.min(before - lines.clearance(line, before, -1));
                last = last.max(after + lines.clearance(line, after, 1));
            }
            [first - width, last.saturating_add(width)]
        };
        let Point { row, col } = centre;
        let cols = span(&self.rows, row, col, self.shape.cols());
        let rows =
            self.columns.as_ref().map_or([row; 2], |it| span(it, col, row, self.shape.rows()));
        Cross { centre, rows, cols }
    }

    /// Whether the direct path from an open point to the centre of `cross` is clear.
    #[inline(always)]
    pub fn is_direct(&self, from: Point, cross: &Cross) -> bool {
        let turn = self.metric.turn(from, cross.centre);
        cross.contains(turn) && {
            let (step, count) = from.steps_to(turn);
            let mut done = 0;
            while done < count && self.can_step(from.moved(done * step.0, done * step.1), step) {
                done += 1;
            }
            done == count
        }
    }
}

/// An interval of the row through `centre` and an interval of its column, both inclusive.
pub(super) struct Cross {
    pub centre: Point,
    rows: [i32; 2],
    cols: [i32; 2],
}

impl Cross {
    /// Whether `point`, which must be in the row or the column of the centre, lies on the cross.
    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        (self.rows[0] <= point.row)
            & (point.row <= self.rows[1])
            & (self.cols[0] <= point.col)
            & (point.col <= self.cols[1])
    }
}
