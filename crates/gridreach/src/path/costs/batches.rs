//! Many queries of one map. A few are answered first, and their work tells whether it pays to
//! prepare for the rest: with one field if all share an end, or else with landmarks.

use super::estimate::LandmarkCosts;
use super::landmarks;
use super::map::{CostMap, CostRoute};
use super::search::Search;
use crate::path::batch;
use crate::support::memory;
use crate::{Control, Result, Voxel};

/// Queries that a thread takes at a time. More spare the lock; fewer share the work more evenly.
const QUERIES_PER_TASK: usize = 2;

/// The most queries that are answered first, and the fewest that each stands for. More samples judge
/// the batch better, but gain nothing from what is then prepared.
const MAX_SAMPLES: usize = 20;
const QUERIES_PER_SAMPLE: usize = 10;

/// The visits to each tile from which a batch gets landmarks. Placing them takes as long as about 15,
/// and they typically save three quarters.
const VISITS_FOR_LANDMARKS: usize = 24;

type Ends = [u32; 2];

/// Makes an answer from a finished search.
type Reader<'a, T> = &'a (dyn Fn(&Search, Ends) -> Result<Option<T>> + Sync);

impl CostMap {
    /// A cheapest path for each `(start, goal)`, using all of the control's threads. A long batch is
    /// faster than as many calls of [`path`](Self::path), and may choose other paths of the same cost.
    pub fn paths<P: Into<Voxel> + Copy>(
        &self,
        queries: &[(P, P)],
        control: &Control,
    ) -> Result<Vec<Option<CostRoute>>> {
        self.routes_between(&self.places(queries)?, control)
    }

    /// The costs of the [`paths`](Self::paths).
    pub fn costs<P: Into<Voxel> + Copy>(
        &self,
        queries: &[(P, P)],
        control: &Control,
    ) -> Result<Vec<Option<f64>>> {
        self.costs_between(&self.places(queries)?, control)
    }

    fn places<P: Into<Voxel> + Copy>(&self, queries: &[(P, P)]) -> Result<Vec<Ends>> {
        let (layout, mut places) = (self.terrain().layout, memory::with_capacity(queries.len())?);
        for &(start, goal) in queries {
            places.push([layout.place(start.into())?, layout.place(goal.into())?]);
        }
        Ok(places)
    }

    fn routes_between(
        &self,
        queries: &[Ends],
        control: &Control,
    ) -> Result<Vec<Option<CostRoute>>> {
        self.answer(
            queries,
            control,
            &|search, ends| self.route(search, ends),
            &CostRoute::reversed,
        )
    }

    fn costs_between(&self, queries: &[Ends], control: &Control) -> Result<Vec<Option<f64>>> {
        self.answer(queries, control, &|search, [_, goal]| Ok(search.cost(goal)), &|cost| cost)
    }

    /// `reverse` turns the answer from the goal to the start into the one that was asked for.
    fn answer<T: Clone + Send + Sync>(
        &self,
        queries: &[Ends],
        control: &Control,
        read: Reader<T>,
        reverse: &(dyn Fn(T) -> T + Sync),
    ) -> Result<Vec<Option<T>>> {
        let (terrain, pitch) =
            (self.terrain(), queries.len().div_ceil(MAX_SAMPLES).max(QUERIES_PER_SAMPLE));
        let sampled: Vec<Ends> = queries.iter().copied().skip(pitch - 1).step_by(pitch).collect();
        let samples = batch::answer(&sampled, 1, control, |&ends| {
            self.search(ends, self.placed_landmarks(), control, |search| {
                Ok(Some((read(search, ends)?, search.work, ends[0])))
            })
        })?;
        let visits = samples
            .iter()
            .flatten()
            .map(|sample| sample.1)
            .sum::<usize>()
            .saturating_mul(pitch - 1);
        let exceeds =
            |per_tile: usize| visits / per_tile > terrain.layout.tiles || control.split_small_work;

        let shared_end = batch::shared_end(queries.iter().copied());
        if let Some(end) = shared_end.filter(|&end| end == 0 || terrain.steps.is_symmetric())
            && exceeds(1)
        {
            let mut field = Search::new(terrain.layout)?;
            field.spread(terrain, &[queries[0][end]], f64::INFINITY, control)?;
            return batch::answer(queries, QUERIES_PER_TASK, control, |&[start, goal]| match end {
                0 => read(&field, [start, goal]),
                _ => Ok(read(&field, [goal, start])?.map(reverse)),
            });
        }
        if let Some(&(_, _, origin)) = samples.iter().flatten().max_by_key(|sample| sample.1)
            && self.landmarks.get().is_none()
            && exceeds(VISITS_FOR_LANDMARKS)
        {
            let table = landmarks::place(terrain, origin, control)?;
            self.landmarks.get_or_init(|| table);
        }
        let numbered = memory::collect(queries.iter().enumerate())?;
        batch::answer(&numbered, QUERIES_PER_TASK, control, |&(number, &ends)| {
            if number % pitch == pitch - 1 {
                return Ok(samples[number / pitch].as_ref().and_then(|sample| sample.0.clone()));
            }
            self.search(ends, self.placed_landmarks(), control, |search| read(search, ends))
        })
    }

    fn placed_landmarks(&self) -> Option<&[LandmarkCosts]> {
        self.landmarks.get()?.as_deref()
    }
}
