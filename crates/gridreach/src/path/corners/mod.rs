//! Shortest paths by jumping from corner to corner.
//!
//! A shortest path needs to turn only beside the corner of a wall, so only those cells become nodes.
//! [`jumps`] finds the corners in direct sight of a cell by scanning bit rows and bit columns, as
//! block-based jump point search does (Harabor and Grastien, 2014). A corner's jumps do not depend on
//! the query, so [`lists`] remembers them: over many queries [`search`] grows the simple subgoal graph
//! of Uras, Koenig and Hernández (2013), but only where paths have gone, and with no preprocessing.
//! A batch of queries that is long enough to pay for them also gets [`landmarks`].

mod buckets;
mod jumps;
mod landmarks;
mod lists;
mod moves;
mod search;

pub(super) use jumps::Map;

use super::{Query, Route, metric};
use crate::support::pool::Pool;
use crate::{Control, Result};
use landmarks::Landmarks;
use search::Search;
use std::sync::OnceLock;

pub(super) struct CornerFinder {
    map: Map,
    searches: Pool<Search>,
    /// With the region that they lie in. They serve lengths alone, since they would change which of
    /// two equally short paths is found.
    landmarks: OnceLock<(usize, Landmarks)>,
}

impl CornerFinder {
    pub fn new(map: Map) -> Self {
        Self { map, searches: Pool::new(), landmarks: OnceLock::new() }
    }

    pub fn route(&self, Query { ends, .. }: Query, control: &Control) -> Result<Route> {
        self.with_search(|search| {
            let length = metric::length(search.run(&self.map, ends, None, control)?);
            Ok(Route { length, cells: search.cells(&self.map, ends[0], ends[1])? })
        })
    }

    pub fn length(&self, Query { region, ends }: Query, control: &Control) -> Result<f64> {
        let landmarks =
            self.landmarks.get().filter(|found| found.0 == region).map(|found| &found.1);
        self.with_search(|search| {
            search.run(&self.map, ends, landmarks, control).map(metric::length)
        })
    }

    pub fn has_landmarks(&self) -> bool {
        self.landmarks.get().is_some()
    }

    /// Places landmarks in the region of the hardest sample, if each thread would otherwise take
    /// longer to answer `repeats` times as many queries.
    pub fn consider_landmarks(
        &self,
        samples: impl Iterator<Item = Query>,
        repeats: usize,
        control: &Control,
    ) -> Result<()> {
        self.with_search(|search| {
            let mut efforts = Vec::new();
            for sample in samples {
                search.expansions = 0;
                search.run(&self.map, sample.ends, None, control)?;
                efforts.push((search.expansions, sample));
            }
            let expected =
                efforts.iter().map(|effort| effort.0).sum::<usize>().saturating_mul(repeats);
            if let Some((_, hardest)) = efforts.iter().max_by_key(|effort| effort.0)
                && Landmarks::would_pay(&self.map, expected)
                && let Some(landmarks) =
                    Landmarks::new(&self.map, hardest.ends[0], search, control)?
            {
                self.landmarks.get_or_init(|| (hardest.region, landmarks));
            }
            Ok(())
        })
    }

    fn with_search<T>(&self, work: impl FnOnce(&mut Search) -> Result<T>) -> Result<T> {
        self.searches.lend(|| Search::new(&self.map), work)
    }
}
