//! Finds the pockets that a best answer can have.
//!
//! If a pocket's walls can be traded for no more walls around a larger pocket, the trade loses
//! nothing, whatever the other walls do. So only *important separators* matter (Marx, 2006), and at
//! most 4^k of them, of k walls or fewer, surround any one junction.
//!
//! The junctions take turns. Each lists the pockets around itself and then becomes a terminal, so
//! the search is a [`Flow`] of a few units that stays local because terminals are near. Row-major
//! turns keep them nearest. Where those prove costly, as in nested pockets, some work goes to turns
//! in random order, which splits the nests and bounds the whole by O(n log n).

use super::effort::{Effort, Stop};
use super::field::Field;
use super::flow::{Flow, Mark, Role};
use super::junctions::Junctions;
use super::pockets::Pockets;
use super::terrain::Spot;
use crate::support::random::Random;

/// The most walls around one pocket. It also bounds the depth of [`Search::explore`].
pub(super) const MAX_WALLS: usize = 32;

/// Steps that a turn may take before it counts as costly.
const CHEAP_TURN: u64 = 128;

/// Turns in random order get this many times less work than the costly ones took.
const RANDOM_DIVISOR: u64 = 2;

/// Adds the pockets of at most `budget` walls that hold a junction, as far as `effort` goes.
pub(super) fn find(
    field: &Field,
    junctions: &Junctions,
    budget: usize,
    found: &mut Pockets<'_>,
    effort: &mut Effort<'_>,
) -> Result<(), Stop> {
    let mut flow = Flow::new(&junctions.links, &junctions.spots)?;
    field.entries.iter().for_each(|&entry| flow.set_role(entry, Role::Entry));
    let mut search = Search { field, junctions, budget, flow, cuts: Vec::new(), found, effort };
    let (mut random, mut costly_work, mut random_work) = (Random::new(0), 0, 0);
    for (done, &spot) in junctions.spots.iter().enumerate() {
        costly_work += search.take_turn(spot)?.saturating_sub(CHEAP_TURN);
        let waiting = &junctions.spots[done..];
        while RANDOM_DIVISOR * random_work < costly_work {
            random_work += 1 + search.take_turn(waiting[random.below(waiting.len())])?;
        }
    }
    Ok(())
}

struct Search<'a, 'b, 'c> {
    field: &'a Field,
    junctions: &'a Junctions,
    budget: usize,
    flow: Flow<'a>,
    /// A stack of *cuts*: the junctions round the pocket, where one path starts at each.
    cuts: Vec<Spot>,
    found: &'a mut Pockets<'b>,
    effort: &'a mut Effort<'c>,
}

impl Search<'_, '_, '_> {
    /// Lists the pockets around `spot` and makes it a terminal. Returns the work that this took.
    fn take_turn(&mut self, spot: Spot) -> Result<u64, Stop> {
        if self.flow.role(spot) != Role::Open {
            return Ok(0);
        }
        let before = self.effort.work();
        self.cuts.clear();
        if self.widen(spot, 0)? {
            self.explore(0)?;
        }
        self.flow.go_back(Mark::default());
        self.flow.set_role(spot, Role::Terminal);
        Ok(self.effort.work() - before)
    }

    /// Decides for each junction of the last cut, which begins at `start`, whether it is inside or a
    /// wall. If taking it in costs no more walls, there is no choice; otherwise both are tried. Each
    /// call has a larger cut.
    fn explore(&mut self, start: usize) -> Result<(), Stop> {
        let end = self.cuts.len();
        while let Some(&spot) =
            self.cuts[start..].iter().find(|&&spot| self.flow.role(spot) == Role::Open)
        {
            let mark = self.flow.mark();
            if self.widen(spot, start)? {
                if self.cuts.len() - end == end - start {
                    self.cuts.drain(start..end);
                    continue;
                }
                self.explore(end)?;
                self.cuts.truncate(end);
            }
            self.flow.go_back(mark);
            self.flow.end_path_at(spot)?;
        }
        self.record(start)
    }

    /// Takes `spot` into the pocket and stacks the new cut, unless that is beyond the budget.
    fn widen(&mut self, spot: Spot, start: usize) -> Result<bool, Stop> {
        let (mark, end) = (self.flow.mark(), self.cuts.len());
        let fits = self.flow.absorb(spot, self.budget - (end - start))?;
        self.effort.spend(1 + std::mem::take(&mut self.flow.work))?;
        if fits {
            for index in start..end {
                let old = self.cuts[index];
                self.cuts.extend((self.flow.role(old) >= Role::Open).then_some(old));
            }
            for inside in self.flow.inside(mark) {
                for next in self.junctions.links[inside as usize] {
                    if self.flow.role(next) >= Role::Open
                        && self.cuts[end..].iter().all(|&old| old != next)
                    {
                        self.cuts.push(next);
                    }
                }
            }
        }
        Ok(fits)
    }

    /// Keeps the pocket, unless a wall has only one way on and so would do better there.
    fn record(&mut self, start: usize) -> Result<(), Stop> {
        let (flow, walls) = (&self.flow, &self.cuts[start..]);
        let Junctions { links, corridors, .. } = self.junctions;
        let is_outside = |&&spot: &&Spot| {
            flow.role(spot) >= Role::Open && walls.iter().all(|&wall| wall != spot)
        };
        let ways_on = |wall: Spot| links[wall as usize].iter().filter(is_outside).count();
        if walls.iter().any(|&wall| flow.role(wall) != Role::Entry && ways_on(wall) < 2) {
            return Ok(());
        }
        let mut weight = 0;
        for spot in flow.inside(Mark::default()) {
            weight += self.field.weight(&[spot]);
            for (cell, next) in
                self.field.width.neighbours(spot).into_iter().zip(links[spot as usize])
            {
                // A corridor with both ends inside is counted from one of them.
                let is_counted = (flow.role(next) != Role::Inside) | (spot < next);
                weight += corridors[cell as usize].weight * u32::from(is_counted);
            }
        }
        self.found.add(walls, flow.inside(Mark::default()), weight)?;
        self.effort.spend(flow.mark().inside)
    }
}
