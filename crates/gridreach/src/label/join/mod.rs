//! Unites the runs that touch.
//!
//! When two runs touch, the later start lies over or under the other run, so the contacts of 64
//! columns are one expression of the start bits. (Where cells join diagonally, each run reaches one
//! cell further right.) A run takes the set of the run that it meets without a branch. Only when it
//! meets two different sets is a real union needed, and those wait in a list, which keeps the
//! mispredicted branches of union-find out of the main loop.
//!
//! [`grid`] does this for a grid's mask, where a row has one earlier neighbour, and [`general`] for
//! volumes and for values. Each thread joins a strip of rows, and the seams follow.

mod general;
mod grid;
mod waiting;
mod words;

use super::runs::Runs;
use super::values::Values;
use crate::grid::neighbours::Lattice;
use crate::support::parallel;
use crate::support::simd::dispatch;
use crate::{Control, Result};
use general::Joiner;
use grid::GridJoiner;
use std::ops::Range;

/// Below this many runs, starting a thread costs more than it saves.
const MIN_RUNS_PER_THREAD: usize = 1 << 15;

/// A strip's first plane is joined a second time, by one thread, so thinner strips gain too little.
const MIN_PLANES_PER_THREAD: usize = 3;

/// Leaves in `parents` a union-find forest over all runs. With `values`, only equal ones join.
pub(super) fn join(
    runs: &Runs,
    values: Option<Values>,
    lattice: Lattice,
    parents: &mut [u32],
    control: &Control,
) -> Result<()> {
    // This many rows at the start of a strip have a neighbour in the strip before.
    let seam_rows = if lattice.shape.is_volume() { lattice.shape.rows() + 1 } else { 1 };
    let min_rows = MIN_RUNS_PER_THREAD.saturating_mul(runs.rows()) / runs.end();
    let min_rows = min_rows.max(seam_rows.saturating_mul(MIN_PLANES_PER_THREAD));
    let strips = parallel::split(control, runs.rows(), min_rows);
    let mut rest = &mut parents[1..];
    let tasks = strips.iter().map(|rows| {
        let len = runs.first(rows.end) - runs.first(rows.start);
        (rows.clone(), rest.split_off_mut(..len).unwrap_or_default())
    });
    parallel::map(control, tasks, |(rows, parents)| {
        join_strip(runs, values, lattice, rows, parents, control)
    })?;
    for rows in &strips[1..] {
        let seam = rows.start..rows.end.min(rows.start + seam_rows);
        Joiner::for_seams(runs, values, lattice)?.add_rows(seam, parents, control);
    }
    Ok(())
}

/// Makes a forest of the runs of `rows` alone. `parents` starts at their first run.
fn join_strip(
    runs: &Runs,
    values: Option<Values>,
    lattice: Lattice,
    rows: Range<usize>,
    parents: &mut [u32],
    control: &Control,
) -> Result<()> {
    let first_run = runs.first(rows.start);
    let is_general = values.is_some() || lattice.shape.is_volume();
    let mut general =
        is_general.then(|| Joiner::for_strip(runs, values, lattice, rows.start)).transpose()?;
    for band in runs.bands(rows.clone()) {
        control.step("labelling", band.start - rows.start, rows.len())?;
        if let Some(joiner) = &mut general {
            joiner.add_rows(band, parents, control);
        } else {
            let mut joiner = GridJoiner::new(runs, lattice, first_run);
            dispatch!(control, _ => {
                for row in band {
                    joiner.add_row(row, row > rows.start, parents);
                }
            });
        }
    }
    parents.iter_mut().for_each(|parent| *parent += first_run as u32);
    Ok(())
}
