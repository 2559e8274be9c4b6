//! The options of labelling.

use crate::{Connectivity, Neighbours};

/// How [`label`](crate::label) forms regions. By default neighbours share a side, and regions have
/// any size.
#[derive(Clone, Copy, Debug, Default)]
pub struct LabelOptions {
    pub(super) neighbours: Neighbours,
    pub(super) min_area: usize,
}

impl LabelOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Which cells of a grid are neighbours.
    #[must_use]
    pub fn with_connectivity(self, connectivity: Connectivity) -> Self {
        self.with_neighbours(connectivity.into())
    }

    /// Which cells of a grid or a volume are neighbours.
    #[must_use]
    pub fn with_neighbours(self, neighbours: Neighbours) -> Self {
        Self { neighbours, ..self }
    }

    /// Drops the regions of fewer cells, and numbers the rest without gaps.
    #[must_use]
    pub fn with_min_area(self, min_area: usize) -> Self {
        Self { min_area, ..self }
    }
}
