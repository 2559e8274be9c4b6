//! The [`Search`] on a grid.

use super::search::{Order, Search};
use super::table::Table;
use super::walk::{Negative, Scan, Step, Walk};
use crate::mistake::Guess;
use std::ops::{Deref, DerefMut};

pub(crate) struct Flood {
    search: Search,
    sides: [usize; 2],
    walk: Walk,
    steps: Vec<Step>,
    /// The cells that were reached under a negative index.
    pub aliased: Vec<usize>,
    /// An index left even Python's range.
    has_crashed: bool,
}

impl Flood {
    pub fn new(table: &Table, is_open: impl Fn(i32) -> bool, walk: Walk) -> Self {
        let open = table.cells.iter().map(|&value| is_open(value)).collect();
        let mut search = Search::new(open, walk.order);
        search.marks_sources = walk.marks_sources;
        let (sides, steps) = ([table.rows, table.cols], walk.listed());
        Self { search, sides, walk, steps, aliased: Vec::new(), has_crashed: false }
    }

    /// Floods from all `sources` at once, and returns the cells in the order they were taken.
    pub fn spread(&mut self, sources: &[usize]) -> Vec<usize> {
        self.spread_by(sources, &mut |_, _, _| Some(1))
    }

    /// The same, where `cost` prices or refuses the step between two cells, given the distance of
    /// the first.
    pub fn spread_by(
        &mut self,
        sources: &[usize],
        cost: &mut dyn FnMut(usize, usize, u32) -> Option<u32>,
    ) -> Vec<usize> {
        let Self { search, sides: [rows, cols], walk, steps, aliased, has_crashed } = self;
        let (sides, cells) = ([*rows as isize, *cols as isize], *rows * *cols);
        search.run(sources, &mut |place, distance, moves| {
            // A place carries a bit for each index that is negative.
            let (cell, signs) = (place % cells, (place / cells) as isize);
            let row = (cell / *cols) as isize - sides[0] * (signs & 1);
            let col = (cell % *cols) as isize - sides[1] * (signs >> 1);
            aliased.extend((signs > 0).then_some(cell));
            for (down, right) in steps.iter() {
                if let Some(row) = moved(row + down, sides[0], walk.wraps[0], has_crashed)
                    && let Some(col) = moved(col + right, sides[1], walk.wraps[1], has_crashed)
                {
                    let signs = [row < 0, col < 0].map(isize::from);
                    let to = ((row + signs[0] * sides[0]) * sides[1] + col + signs[1] * sides[1])
                        as usize;
                    let place = to + cells * (signs[0] + 2 * signs[1]) as usize;
                    moves.extend(cost(cell, to, distance).map(|cost| (place, cost)));
                }
            }
        })
    }

    /// Floods every region, in the reading order of their first cells.
    pub fn regions(&mut self) -> Vec<Vec<usize>> {
        self.regions_by(&|_, _, _| true)
    }

    /// The same, where `joins` is asked about each step, given the first cell of the region too.
    pub fn regions_by(&mut self, joins: &dyn Fn(usize, usize, usize) -> bool) -> Vec<Vec<usize>> {
        let (scan, sides) = (self.walk.overwrites.unwrap_or(Scan::READING), self.sides);
        let [lines, length] = if scan.by_columns { [sides[1], sides[0]] } else { sides };
        let mut regions = Vec::new();
        for mut line in 0..lines {
            for along in 0..length {
                let first = scan.cell([line, along], sides);
                if self.open[first] {
                    let cells = self.spread_by(&[first], &mut |from, to, _| {
                        joins(first, from, to).then_some(1)
                    });
                    if self.walk.overwrites.is_some() {
                        line = scan.counters(cells[cells.len() - 1], sides)[0];
                    }
                    regions.push(cells);
                }
            }
        }
        regions
    }

    /// How often each cell enters a queue that marks cells only as they leave it: once for each
    /// shortest route. `taken` is what [`Flood::spread`] gave.
    pub fn copies(&self, taken: &[usize]) -> Vec<f64> {
        let [rows, cols] = self.sides;
        let mut copies = vec![0.0; rows * cols];
        for &cell in taken {
            let nearer = self.steps.iter().filter_map(|&(down, right)| {
                let row = (cell / cols).checked_add_signed(down).filter(|&row| row < rows)?;
                let col = (cell % cols).checked_add_signed(right).filter(|&col| col < cols)?;
                (self.distance[row * cols + col]? + 1 == self.distance[cell]?)
                    .then_some(row * cols + col)
            });
            copies[cell] = nearer.map(|from| copies[from]).sum::<f64>().max(1.0);
        }
        copies
    }

    /// `guess`, unless an index or the recursion has ended the run first.
    pub fn or_mishap(&self, guess: Guess) -> Guess {
        let depth = if self.order == Order::Queue { 0 } else { self.farthest() };
        guess.or_crash(self.has_crashed).or_overflow(depth as usize)
    }
}

/// The index that a walker holds after a step to `to`, if it may go there.
fn moved(to: isize, side: isize, wrap: Option<Negative>, has_crashed: &mut bool) -> Option<isize> {
    if (0..side).contains(&to) {
        return Some(to);
    }
    match wrap? {
        Negative::BothWays => Some(to.rem_euclid(side)),
        _ if to >= side => None,
        Negative::Reduced => Some(to + side),
        Negative::OnlyMinusOne => (to == -1).then_some(to),
        Negative::Carried => {
            *has_crashed |= to < -side;
            (to >= -side).then_some(to)
        }
    }
}

impl Deref for Flood {
    type Target = Search;

    fn deref(&self) -> &Search {
        &self.search
    }
}

impl DerefMut for Flood {
    fn deref_mut(&mut self) -> &mut Search {
        &mut self.search
    }
}
