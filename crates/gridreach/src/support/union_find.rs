//! Disjoint sets whose root is always the lowest member.
//!
//! A parent is never above its child, so one forward pass numbers the sets in order of their first
//! member: the order that labels and components need.

use crate::support::memory;
use crate::{Error, Result};

/// Disjoint sets of the numbers `0..len`.
#[derive(Clone, Debug, Default)]
pub struct UnionFind {
    parents: Vec<u32>,
}

impl UnionFind {
    /// `len` sets of one member each.
    pub fn new(len: usize) -> Result<Self> {
        let end = u32::try_from(len).map_err(|_| too_many())?;
        let mut parents = memory::with_capacity(len)?;
        parents.extend(0..end);
        Ok(Self { parents })
    }

    /// Adds a set and returns its one member.
    #[inline]
    pub fn add(&mut self) -> Result<u32> {
        let member = self.parents.len() as u32;
        if member == u32::MAX {
            return Err(too_many());
        }
        memory::push(&mut self.parents, member)?;
        Ok(member)
    }

    /// The lowest member of the set that holds `member`.
    #[inline]
    pub fn find(&mut self, member: u32) -> u32 {
        find(&mut self.parents, member)
    }

    /// Joins two sets; false when they were one already.
    #[inline]
    pub fn union(&mut self, a: u32, b: u32) -> bool {
        union(&mut self.parents, a, b)
    }

    /// Each member's set, numbered from 1 by lowest member, and the number of sets.
    pub fn into_numbers(mut self) -> (Vec<u32>, usize) {
        let count = number(&mut self.parents, 0);
        (self.parents, count as usize)
    }
}

fn too_many() -> Error {
    Error::Limit { what: "pieces to join", limit: u32::MAX.into() }
}

/// The root of `member`, halving the path on the way.
#[inline(always)]
pub(crate) fn find(parents: &mut [u32], mut member: u32) -> u32 {
    loop {
        let parent = parents[member as usize];
        let grandparent = parents[parent as usize];
        if parent == grandparent {
            return parent;
        }
        parents[member as usize] = grandparent;
        member = grandparent;
    }
}

#[inline(always)]
pub(crate) fn union(parents: &mut [u32], a: u32, b: u32) -> bool {
    let (a, b) = (find(parents, a), find(parents, b));
    parents[a.max(b) as usize] = a.min(b);
    a != b
}

/// Replaces each parent by its set's number, counting on from `count`, and returns the last number.
pub(crate) fn number(parents: &mut [u32], mut count: u32) -> u32 {
    for member in 0..parents.len() {
        let parent = (parents[member] as usize).min(member);
        count = count.wrapping_add((parent == member).into());
        // A root is its own parent, so it reads this back.
        parents[member] = count;
        parents[member] = parents[parent];
    }
    count
}
