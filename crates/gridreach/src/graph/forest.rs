//! A union-find that threads can share (Jayanti and Tarjan, "Concurrent disjoint set union", 2021).
//!
//! A parent is never above its child, so a set's root is its lowest member in whatever order the
//! unions come. Only hanging one root below another needs a compare-and-swap. Any other write gives
//! a vertex that is no root a lower member of its own set, which is right even if it overwrites
//! another thread's. No write publishes other memory, so relaxed ordering is enough.

use crate::Result;
use crate::support::memory::{self, prefetch};
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

#[derive(Default)]
pub(super) struct Forest(Vec<AtomicU32>);

impl Forest {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Adds sets of one member each, until there are `vertices`.
    pub fn grow(&mut self, vertices: usize) -> Result<()> {
        let len = self.len();
        memory::reserve(&mut self.0, vertices.saturating_sub(len))?;
        self.0.extend((len as u32..vertices as u32).map(AtomicU32::new));
        Ok(())
    }

    pub fn sets(&self) -> Sets<'_> {
        Sets(&self.0)
    }

    pub fn into_parents(self) -> Vec<u32> {
        self.0.into_iter().map(AtomicU32::into_inner).collect()
    }
}

/// A thread's view of a [`Forest`].
#[derive(Clone, Copy)]
pub(super) struct Sets<'f>(&'f [AtomicU32]);

impl Sets<'_> {
    pub fn len(self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    pub fn parent(self, vertex: u32) -> u32 {
        self.0[vertex as usize].load(Relaxed)
    }

    /// The parents of the vertices from `first` on; 0 beyond the last vertex.
    #[inline(always)]
    pub fn parents<const N: usize>(self, first: usize) -> [u32; N] {
        let mut parents = [0; N];
        parents.iter_mut().zip(&self.0[first..]).for_each(|(to, from)| *to = from.load(Relaxed));
        parents
    }

    #[inline(always)]
    pub fn prefetch(self, vertex: u32) {
        prefetch(self.0.as_ptr().wrapping_add(vertex as usize));
    }

    /// Two steps nearly always suffice, and always taking both is cheaper than a mispredicted branch.
    #[inline(always)]
    pub fn root(self, vertex: u32) -> u32 {
        let guess = self.parent(self.parent(vertex));
        if self.parent(guess) == guess { guess } else { self.climb(vertex) }
    }

    /// Joins the sets of `a` and `b`, and leaves both right below the root. `SHARED` says whether
    /// another thread may be doing the same.
    #[inline(always)]
    pub fn union<const SHARED: bool>(self, a: u32, b: u32) {
        let mut roots = [self.root(a), self.root(b)];
        loop {
            let (lower, higher) = (roots[0].min(roots[1]), roots[0].max(roots[1]));
            if !SHARED {
                return [higher, a, b].into_iter().for_each(|it| self.set_parent(it, lower));
            }
            let hang = || self.0[higher as usize].compare_exchange(higher, lower, Relaxed, Relaxed);
            if lower == higher || hang().is_ok() {
                let below = [a, b].into_iter().filter(|&end| end != lower);
                return below.for_each(|end| self.set_parent(end, lower));
            }
            roots = roots.map(|root| self.climb(root));
        }
    }

    /// The root of `vertex`, halving the path on the way.
    #[inline(always)]
    fn climb(self, mut vertex: u32) -> u32 {
        loop {
            let parent = self.parent(vertex);
            let grandparent = self.parent(parent);
            if parent == grandparent {
                return parent;
            }
            self.set_parent(vertex, grandparent);
            vertex = grandparent;
        }
    }

    #[inline(always)]
    pub fn set_parent(self, vertex: u32, parent: u32) {
        self.0[vertex as usize].store(parent, Relaxed);
    }
}
