//! A path on a uniform map.

use super::metric::{self, Metric, Point};
use crate::support::memory;
use crate::{Cell, Result};

/// A shortest path.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub(super) length: f64,
    pub(super) cells: Vec<Cell>,
}

impl Route {
    /// The route of this cost that takes the direct path from each point to the next. The points
    /// are given from the last to the first.
    pub(super) fn through(
        mut way_back: impl Iterator<Item = Point>,
        cost: u64,
        metric: Metric,
    ) -> Result<Self> {
        let (straight, diagonal) = metric::steps(cost);
        let mut cells = memory::with_capacity((straight + diagonal) as usize + 1)?;
        if let Some(mut later) = way_back.next() {
            for earlier in way_back {
                for end in [metric.turn(earlier, later), earlier] {
                    let ((down, right), count) = later.steps_to(end);
                    cells.extend(
                        (0..count).map(|done| later.moved(done * down, done * right).cell()),
                    );
                    later = end;
                }
            }
            cells.push(later.cell());
        }
        cells.reverse();
        Ok(Self { length: metric::length(cost), cells })
    }

    /// 1 for each straight step and √2 for each diagonal one.
    pub fn length(&self) -> f64 {
        self.length
    }

    /// Every cell on the way, both ends included.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}
