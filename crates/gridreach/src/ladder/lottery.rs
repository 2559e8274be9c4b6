//! A fair ladder. Random rungs leave most walkers near their start, so the outcome is drawn first,
//! by a uniform shuffle, and the ladder is built to give it. The top and the bottom get random
//! rungs. The rungs between them are the swaps of a bubble sort, in random order, that completes
//! the permutation.

use super::Ladder;
use crate::support::memory;
use crate::support::random::Random;
use crate::{Cell, Control, Error, Result};

/// A ladder for n players has about n²/4 rungs, so this allows some 250,000.
const MAX_PLAYERS: usize = 1000;

/// Columns from one pole to the next.
const POLE_SPACING: usize = 2;

/// How often a rung sits one row lower than it could. More hides the pattern of the sort better,
/// and makes the ladder taller.
const SLACK_CHANCE: f64 = 0.3;

/// Draws a ladder for 1 to 1,000 players on which every assignment of ends to starts is equally
/// likely. Within a release, a seed always gives the same ladder.
///
/// ```
/// use gridreach::{Control, ladder, ladder_lottery};
///
/// let drawn = ladder_lottery(4, 2026, &Control::new())?;
/// assert_eq!(drawn.starts(), [0, 2, 4, 6]);
/// assert_eq!(ladder(&drawn.to_grid()?, &Control::new())?, drawn);
/// # Ok::<(), gridreach::Error>(())
/// ```
pub fn ladder_lottery(players: usize, seed: u64, control: &Control) -> Result<Ladder> {
    if players == 0 {
        return Err(Error::Invalid("a lottery needs at least one player".into()));
    }
    if players > MAX_PLAYERS {
        return Err(Error::Limit { what: "players", limit: MAX_PLAYERS as u64 });
    }
    control.check()?;
    let mut random = Random::new(seed);
    // For the walker now on each pole, the pole that it must be on when the bottom rungs begin.
    let mut goals: Vec<usize> = (0..players).collect();
    random.shuffle(&mut goals);

    // A rung is identified by its gap, which is the number of the pole on its left.
    let (mut gaps, bottom) =
        (each_gap_once(players, &mut random), each_gap_once(players, &mut random));
    let mut feet: Vec<usize> = (0..players).collect();
    bottom.iter().for_each(|&gap| feet.swap(gap, gap + 1));
    goals.iter_mut().for_each(|goal| *goal = feet[*goal]);
    gaps.iter().for_each(|&gap| goals.swap(gap, gap + 1));
    while !goals.is_sorted() {
        for gap in each_gap_once(players, &mut random) {
            if goals[gap] > goals[gap + 1] {
                goals.swap(gap, gap + 1);
                memory::push(&mut gaps, gap)?;
            }
        }
    }
    gaps.extend(bottom);

    let rungs = lay_out(&gaps, players, &mut random)?;
    let rows = rungs.last().map_or(0, |rung| rung.row) + 2;
    Ladder::new(rows, (0..players).map(|pole| pole * POLE_SPACING).collect(), rungs, None)
}

fn each_gap_once(players: usize, random: &mut Random) -> Vec<usize> {
    let mut gaps: Vec<usize> = (0..players - 1).collect();
    random.shuffle(&mut gaps);
    gaps
}

/// Gives each rung a row below the earlier rungs on its poles, and not right under one in its gap.
fn lay_out(gaps: &[usize], players: usize, random: &mut Random) -> Result<Vec<Cell>> {
    let (mut last_on_pole, mut first_free_in_gap) = (vec![0; players], vec![0; players]);
    let mut rungs = memory::with_capacity(gaps.len())?;
    for &gap in gaps {
        let highest = first_free_in_gap[gap].max(last_on_pole[gap].max(last_on_pole[gap + 1]) + 1);
        let row = highest + usize::from(random.chance(SLACK_CHANCE));
        (last_on_pole[gap], last_on_pole[gap + 1], first_free_in_gap[gap]) = (row, row, row + 2);
        rungs.push(Cell::new(row, gap * POLE_SPACING));
    }
    rungs.sort_unstable();
    Ok(rungs)
}
