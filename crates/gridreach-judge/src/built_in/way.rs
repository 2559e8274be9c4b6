//! The way in which an attempt is made: rightly, or with one slip.

use crate::kit::{Stored, Walk};
use std::any::Any;

/// A slip: a count is too high by this much.
#[derive(Clone, Copy)]
pub(crate) struct Off(pub i64);

/// A slip is a value of any type. An attempt asks for the types that it knows.
pub(crate) struct Way<'a> {
    slip: Option<&'a dyn Any>,
    /// What a slip carries over from one case of an input to the next.
    pub leftover: Vec<usize>,
}

impl<'a> Way<'a> {
    pub fn new(slip: Option<&'a dyn Any>) -> Self {
        Self { slip, leftover: Vec::new() }
    }

    pub fn is_right(&self) -> bool {
        self.slip.is_none()
    }

    pub fn slip<S: Any + Copy>(&self) -> Option<S> {
        self.slip?.downcast_ref().copied()
    }

    pub fn has<S: Any + Copy + PartialEq>(&self, slip: S) -> bool {
        self.slip() == Some(slip)
    }

    /// `count`, as a solution has it that may be [`Off`].
    pub fn counted(&self, count: impl TryInto<i64>) -> i64 {
        count.try_into().unwrap_or(i64::MAX) + self.slip().map_or(0, |Off(by)| by)
    }

    pub fn stored(&self) -> Stored {
        self.slip().unwrap_or(Stored::Both)
    }

    pub fn walk(&self) -> Walk {
        self.slip().unwrap_or(Walk::PLAIN)
    }
}
