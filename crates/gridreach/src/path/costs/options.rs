//! How steps are taken and charged.

use crate::{Neighbours, Spacing};

/// Which of its two cells a step pays for. The cost is multiplied by the step's length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CostRule {
    /// The mean of both, as in GIS tools.
    #[default]
    Mean,
    /// The cell entered, as in games.
    Enter,
}

/// How a [`CostMap`](crate::CostMap) moves. By default a step goes to a side, is 1 long and costs
/// the mean of its two cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct CostOptions {
    pub(super) neighbours: Neighbours,
    pub(super) spacing: Spacing,
    pub(super) rule: CostRule,
    pub(super) cuts_corners: bool,
}

impl CostOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Which cells are neighbours.
    #[must_use]
    pub fn with_connectivity(self, neighbours: impl Into<Neighbours>) -> Self {
        Self { neighbours: neighbours.into(), ..self }
    }

    /// The size of a cell, from which the length of each step follows.
    #[must_use]
    pub fn with_spacing(self, spacing: Spacing) -> Self {
        Self { spacing, ..self }
    }

    /// Which cells a step pays for.
    #[must_use]
    pub fn with_rule(self, rule: CostRule) -> Self {
        Self { rule, ..self }
    }

    /// Lets a diagonal step pass closed cells. Otherwise every cell of the square or cube that the
    /// step spans must be open.
    #[must_use]
    pub fn with_cut_corners(self, cuts_corners: bool) -> Self {
        Self { cuts_corners, ..self }
    }
}
