//! The result of a spread.

/// How far a spread got, and how long it took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread {
    pub(super) sources: usize,
    pub(super) steps: usize,
    pub(super) reached: usize,
    pub(super) unreached: usize,
    pub(super) distances: Option<Vec<i32>>,
}

impl Spread {
    /// The number of source cells.
    pub fn sources(&self) -> usize {
        self.sources
    }

    /// The largest distance; 0 when there is no source.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The number of cells reached, sources included.
    pub fn reached(&self) -> usize {
        self.reached
    }

    /// The number of open cells never reached.
    pub fn unreached(&self) -> usize {
        self.unreached
    }

    /// If they were asked for, the distances row by row: 0 at a source, -1 where closed or unreached.
    pub fn distances(&self) -> Option<&[i32]> {
        self.distances.as_deref()
    }

    /// The distances, without a copy.
    pub fn into_distances(self) -> Option<Vec<i32>> {
        self.distances
    }
}
