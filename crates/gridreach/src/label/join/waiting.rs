//! Unions that are put off, so that finding the need for one takes no branch.

use crate::support::union_find;

/// A power of two, and more than twice the 64 unions that one word of contacts can add.
const CAPACITY: usize = 512;

/// The pairs of sets to unite. The caller keeps their number, so that it can stay in a register.
pub(super) struct Waiting([[u32; 2]; CAPACITY]);

impl Waiting {
    pub fn new() -> Self {
        Self([[0; 2]; CAPACITY])
    }

    #[inline(always)]
    pub fn push_if(&mut self, len: &mut usize, is_needed: bool, sets: [u32; 2]) {
        self.0[*len % CAPACITY] = sets;
        *len += usize::from(is_needed);
    }

    /// Makes room for one more word of contacts.
    #[inline(always)]
    pub fn make_room(&self, len: &mut usize, parents: &mut [u32]) {
        if *len >= CAPACITY / 2 {
            self.unite(std::mem::take(len), parents);
        }
    }

    #[inline(always)]
    pub fn unite(&self, len: usize, parents: &mut [u32]) {
        for &[a, b] in &self.0[..len] {
            union_find::union(parents, a, b);
        }
    }
}
