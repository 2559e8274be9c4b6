//! A ladder as its poles and rungs, which is how it is generated, shrunk and drawn.

use crate::kit::Table;
use gridreach::{Cell, Control, ladder};
use std::collections::BTreeSet;

pub(super) const SIDE: usize = 100;
pub(super) const BLANK: i32 = 0;
pub(super) const GOAL: i32 = 2;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Sketch {
    /// Their columns, from left to right.
    pub poles: Vec<usize>,
    /// Each is a row, and the index of the pole on its left.
    pub rungs: BTreeSet<(usize, usize)>,
    /// The index of the pole with the goal.
    pub goal: usize,
}

impl Sketch {
    /// A case that asks nothing of a solution: no rung, and no border on the way.
    pub fn filler() -> Self {
        Self { poles: vec![0, SIDE / 2, SIDE - 1], rungs: BTreeSet::new(), goal: 1 }
    }

    pub fn of(table: &Table) -> Option<Self> {
        let traced = ladder(&table.grid().ok()?, &Control::new().with_threads(1)).ok()?;
        let poles = traced.starts().to_vec();
        let pole_at = |col| poles.partition_point(|&pole| pole < col);
        let rungs = traced.rungs().iter().map(|&Cell { row, col }| (row, pole_at(col))).collect();
        let goal = pole_at(table.row(table.rows - 1).iter().position(|&cell| cell == GOAL)?);
        Some(Self { poles, rungs, goal })
    }

    /// Adds a rung, unless it would touch another.
    pub fn add_rung(&mut self, row: usize, left: usize) {
        let touching =
            [(row - 1, left), (row + 1, left), (row, left + 1), (row, left.wrapping_sub(1))];
        if !touching.iter().any(|rung| self.rungs.contains(rung)) {
            self.rungs.insert((row, left));
        }
    }

    /// The rungs that are crossed on the way up from the foot of a pole, each as its row and the
    /// poles before and after.
    pub fn climb(&self, mut pole: usize) -> Vec<(usize, usize, usize)> {
        let cross = |&(row, left): &(usize, usize)| {
            let other = 1usize.checked_sub(pole.checked_sub(left)?)? + left;
            Some((row, std::mem::replace(&mut pole, other), other))
        };
        self.rungs.iter().rev().filter_map(cross).collect()
    }

    /// The column that leads to the goal.
    pub fn start(&self) -> usize {
        self.poles[self.climb(self.goal).last().map_or(self.goal, |&(_, _, pole)| pole)]
    }

    /// The judge's grid.
    pub fn table(&self) -> Table {
        let mut row = [BLANK; SIDE];
        self.poles.iter().for_each(|&col| row[col] = 1);
        let mut table = Table { rows: SIDE, cols: SIDE, cells: row.repeat(SIDE) };
        for &(row, left) in &self.rungs {
            table.cells[row * SIDE..][self.poles[left]..self.poles[left + 1]].fill(1);
        }
        table.set(SIDE - 1, self.poles[self.goal], GOAL);
        table
    }

    /// The poles evenly spaced under their columns, and only the rows in which something happens.
    pub fn drawing(&self) -> String {
        let line = |margin: &str, cell: &dyn Fn(usize) -> String| {
            let cells: String = (0..self.poles.len()).map(cell).collect();
            format!("{margin:>3}  {}\n", cells.trim_end())
        };
        let mut rows: Vec<_> =
            [0].into_iter().chain(self.rungs.iter().map(|rung| rung.0)).chain([SIDE - 1]).collect();
        rows.dedup();
        let mut drawing = line("", &|pole| format!("{:<4}", self.poles[pole]));
        for row in rows {
            let has_rung = |left| self.rungs.contains(&(row, left));
            drawing += &line(&row.to_string(), &|pole| {
                let cell = match () {
                    () if row == SIDE - 1 && pole == self.goal => "2   ",
                    () if has_rung(pole) => "+---",
                    () if has_rung(pole.wrapping_sub(1)) => "+   ",
                    () => "|   ",
                };
                cell.into()
            });
        }
        drawing
    }
}
