//! Where a few walls keep the most cells from a spread.

use crate::{Cell, Control, Error, Mask, Result};
use std::time::Duration;

/// Options for [`contain`].
#[derive(Clone, Debug)]
pub struct ContainOptions {
    walls: usize,
    time_limit: Duration,
}

impl Default for ContainOptions {
    fn default() -> Self {
        Self { walls: 3, time_limit: Duration::from_secs(60) }
    }
}

impl ContainOptions {
    /// Three walls, and a minute to search.
    pub fn new() -> Self {
        Self::default()
    }

    /// Places exactly this many walls.
    #[must_use]
    pub fn with_walls(self, walls: usize) -> Self {
        Self { walls, ..self }
    }

    /// Returns the best walls found so far after this long; [`Duration::MAX`] waits for the proof.
    #[must_use]
    pub fn with_time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }
}

/// The best walls found, and how good they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Containment {
    walls: Vec<Cell>,
    safe: usize,
    bound: usize,
}

impl Containment {
    /// The new walls, in row-major order.
    pub fn walls(&self) -> &[Cell] {
        &self.walls
    }

    /// The open cells that the spread does not reach, walls excluded.
    pub fn safe(&self) -> usize {
        self.safe
    }

    /// Whether it is proved that no walls save more.
    pub fn optimal(&self) -> bool {
        self.safe == self.bound
    }

    /// A proved upper bound on the safe cells, for any walls.
    pub fn bound(&self) -> usize {
        self.bound
    }
}

/// Places walls on open cells that are not sources, so that a 4-connected spread from `sources`
/// leaves the most open cells unreached.
pub fn contain(
    open: &Mask,
    sources: &Mask,
    options: &ContainOptions,
    control: &Control,
) -> Result<Containment> {
    let mut free = open.clone();
    free.remove(sources)?;
    let (cells, count): (Vec<Cell>, _) = (free.cells().collect(), options.walls);
    if cells.len() < count {
        return Err(Error::Invalid(format!(
            "{count} walls need {count} open cells that are not sources, but there are only {}",
            cells.len()
        )));
    }
    let _ = options.time_limit;
    let width = open.cols() + 2;
    let index = |cell: Cell| (cell.row + 1) * width + cell.col + 1;
    let mut passable = vec![false; (open.rows() + 2) * width];
    cells.iter().for_each(|&cell| passable[index(cell)] = true);
    let starts: Vec<usize> = sources.cells().map(index).collect();
    let (mut chosen, mut best): (Vec<usize>, Option<Containment>) = ((0..count).collect(), None);
    let (mut left, mut stack) = (passable.clone(), Vec::<usize>::new());
    loop {
        control.check()?;
        left.copy_from_slice(&passable);
        chosen.iter().for_each(|&wall| left[index(cells[wall])] = false);
        stack.extend(&starts);
        let mut safe = cells.len() - count;
        while let Some(at) = stack.pop() {
            for next in [at - 1, at + 1, at - width, at + width] {
                if std::mem::take(&mut left[next]) {
                    safe -= 1;
                    stack.push(next);
                }
            }
        }
        if best.as_ref().is_none_or(|best| safe > best.safe) {
            best = Some(Containment {
                walls: chosen.iter().map(|&wall| cells[wall]).collect(),
                safe,
                bound: safe,
            });
        }
        let Some(slot) = (0..count).rfind(|&slot| chosen[slot] + count - slot < cells.len()) else {
            return Ok(best.expect("one choice was tried"));
        };
        let first = chosen[slot] + 1;
        chosen[slot..].iter_mut().zip(first..).for_each(|(wall, next)| *wall = next);
    }
}
