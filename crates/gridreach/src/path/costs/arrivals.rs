//! The last step of a cheapest way to a cell, which is read off the labels once a search is over.
//!
//! A step *explains* a label if the label that it leaves, plus its cost, is no more than that. Nearly
//! always such a step comes from a lower label, so following these steps back cannot go in a circle.
//! Where steps are free the labels form a plateau, which a breadth-first search crosses.

use super::label::{self, Label};
use super::steps::Step;
use super::terrain::Terrain;
use crate::support::memory;
use crate::support::simd::dispatch;
use crate::{Control, Result};
use fearless_simd::{f64x4, prelude::*, u64x4};
use std::collections::HashSet;

/// The arrival of a place where a search began. Any other is the number of a step, counted from 1,
/// or 0 for a place that was not reached.
pub(super) const SOURCE: u8 = u8::MAX;

/// Places between two checks for cancellation.
const PLACES_PER_CHECK: usize = RUN << 15;

/// Places whose steps are found together. More spread the cost of starting a loop; fewer are
/// more often all unreached, and so skipped.
const RUN: usize = 32;

/// The labels of a finished search.
#[derive(Clone, Copy)]
pub(super) struct Labelled<'a> {
    pub terrain: Terrain<'a>,
    pub labels: &'a [Label],
}

impl<'a> Labelled<'a> {
    /// The steps of a cheapest way from `start` to `goal`, which was reached, last step first.
    pub fn way_back(self, start: u32, goal: u32) -> Result<Vec<&'a Step>> {
        let (mut way, mut place) = (Vec::new(), goal);
        while place != start {
            let known = way.len();
            match self.step_from_below(place) {
                Some(step) => memory::push(&mut way, step)?,
                None => self.leave_plateau(place, start, &mut way)?,
            }
            place = way[known..].iter().fold(place, |place, step| before(place, step));
        }
        Ok(way)
    }

    /// The arrival of every place whose label is within `limit`.
    pub fn arrivals(self, sources: &[u32], limit: f64, control: &Control) -> Result<Vec<u8>> {
        let (layout, limit) = (self.terrain.layout, limit.min(f64::MAX));
        let mut arrivals = memory::zeroed(layout.len)?;
        let (end, mut unexplained) = (layout.len - layout.margin, 0);
        for first in (layout.margin..end).step_by(PLACES_PER_CHECK) {
            control.check()?;
            let arrivals = &mut arrivals[first..end.min(first + PLACES_PER_CHECK)];
            unexplained +=
                dispatch!(control, simd => self.steps_from_below(simd, first, limit, arrivals));
        }
        for &source in sources.iter().filter(|&&source| self.terrain.is_open(source)) {
            unexplained -=
                usize::from(std::mem::replace(&mut arrivals[source as usize], SOURCE) == 0);
        }
        if unexplained > 0 {
            self.cross_plateaus(&mut arrivals, limit, control)?;
        }
        Ok(arrivals)
    }

    fn cost(self, place: u32) -> f64 {
        self.labels[place as usize].cost()
    }

    fn explains(self, step: &Step, place: u32) -> bool {
        let from = before(place, step);
        let step_cost =
            || self.terrain.step_costs(from as usize, &[self.terrain.cells.get(from)], step)[0];
        self.cost(from) <= self.cost(place) && self.cost(from) + step_cost() <= self.cost(place)
    }

    fn step_from_below(self, place: u32) -> Option<&'a Step> {
        let is_lower = |step| self.cost(before(place, step)) < self.cost(place);
        self.terrain.steps.all.iter().find(|step| is_lower(step) && self.explains(step, place))
    }

    /// Sets the `arrivals` of the places from `first` on to their [`step_from_below`](Self::step_from_below).
    /// Returns how many are within `limit` and have none.
    #[inline(always)]
    fn steps_from_below<S: Simd>(
        self,
        simd: S,
        first: usize,
        limit: f64,
        arrivals: &mut [u8],
    ) -> usize {
        let mut unexplained = 0;
        for (place, arrivals) in (first..).step_by(RUN).zip(arrivals.as_chunks_mut::<RUN>().0) {
            let mut here = label::load::<RUN>(self.labels, place);
            let mut reached = 0;
            for cost in &mut here {
                reached += usize::from(*cost <= limit);
                // No step explains this.
                *cost = if *cost <= limit { *cost } else { 0.0 };
            }
            if reached == 0 {
                continue;
            }
            // As wide as the labels, so that both fill the same vectors. The last step that is tried wins.
            let mut numbers = [0u64; RUN];
            let steps = &self.terrain.steps.all;
            for number in (1..=steps.len()).rev() {
                let step = &steps[number - 1];
                let from = place.wrapping_add_signed(-step.offset);
                let there = label::load::<RUN>(self.labels, from);
                let costs =
                    self.terrain.step_costs::<RUN>(from, &self.terrain.cells.load(from), step);
                for lane in (0..RUN).step_by(4) {
                    let here = f64x4::from_slice(simd, &here[lane..lane + 4]);
                    let there = f64x4::from_slice(simd, &there[lane..lane + 4]);
                    let cost = f64x4::from_slice(simd, &costs[lane..lane + 4]);
                    let explains = there.simd_lt(here) & (there + cost).simd_le(here);
                    let numbers = &mut numbers[lane..lane + 4];
                    explains
                        .select(u64x4::splat(simd, number as u64), u64x4::from_slice(simd, numbers))
                        .store_slice(numbers);
                }
            }
            for (arrival, number) in arrivals.iter_mut().zip(numbers) {
                *arrival = number as u8;
            }
            unexplained += reached - arrivals.iter().filter(|&&arrival| arrival != 0).count();
        }
        unexplained
    }

    /// Adds to `way` the fewest steps back from `place` to `start`, or to a place with a step from below.
    fn leave_plateau(self, place: u32, start: u32, way: &mut Vec<&'a Step>) -> Result<()> {
        // Each place that was found, with its step and the index of the place that this leads to.
        let mut found = vec![(place, None)];
        let (mut seen, mut index) = (HashSet::from([place]), 0);
        while let (place, _) = found[index]
            && place != start
            && self.step_from_below(place).is_none()
        {
            for step in self.terrain.steps.all.iter().filter(|step| self.explains(step, place)) {
                seen.try_reserve(1).map_err(|_| memory::out_of_memory::<u32>(seen.len()))?;
                if seen.insert(before(place, step)) {
                    memory::push(&mut found, (before(place, step), Some((step, index))))?;
                }
            }
            index += 1;
        }
        let known = way.len();
        while let Some((step, next)) = found[index].1 {
            memory::push(way, step)?;
            index = next;
        }
        way[known..].reverse();
        Ok(())
    }

    /// Gives an arrival to each reached place that lacks one, spreading from the places that have one.
    fn cross_plateaus(self, arrivals: &mut [u8], limit: f64, control: &Control) -> Result<()> {
        let steps = &self.terrain.steps.all;
        let lacks =
            |arrivals: &[u8], place| arrivals[place as usize] == 0 && self.cost(place) <= limit;
        let mut front = Vec::new();
        for place in (0..arrivals.len() as u32).filter(|&place| lacks(arrivals, place)) {
            let enters = |step: &&Step| {
                arrivals[before(place, step) as usize] != 0 && self.explains(step, place)
            };
            if let Some(step) = steps.iter().find(enters) {
                memory::push(&mut front, before(place, step))?;
            }
        }
        while !front.is_empty() {
            control.check()?;
            for from in std::mem::take(&mut front) {
                for (step, number) in steps.iter().zip(1..) {
                    let place = from.wrapping_add(step.offset as u32);
                    if lacks(arrivals, place) && self.explains(step, place) {
                        arrivals[place as usize] = number;
                        memory::push(&mut front, place)?;
                    }
                }
            }
        }
        Ok(())
    }
}

/// The place from which `step` leads to `place`.
pub(super) fn before(place: u32, step: &Step) -> u32 {
    place.wrapping_sub(step.offset as u32)
}
