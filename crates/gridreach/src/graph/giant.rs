//! A bit for each vertex that is known to be in the largest component.
//!
//! Nearly every real graph has one component that holds most of it. Once that has begun to form, an
//! edge with a marked end needs no union: it only marks its other end. The bits are 32 times smaller
//! than the parents, so they stay in the cache, and each thread can have a copy of its own.

use super::blocks::Block;
use super::forest::Sets;
use crate::support::bits::set_bits;
use crate::support::simd::dispatch;
use crate::support::{memory, parallel};
use crate::{Control, Error, Result};
use fearless_simd::{prelude::*, u32x16};

/// Below this many words of marks, starting a thread costs more than it saves.
const MIN_WORDS_PER_THREAD: usize = 1 << 12;

/// In a word with a bit for each end of 32 edges, the bits of the first ends.
const FIRST_ENDS: u64 = 0x5555_5555_5555_5555;

/// The marked vertices are connected, but the forest does not know that until [`Giant::unite`].
pub(super) struct Giant(Vec<u32>);

impl Giant {
    /// Marks `root`, and most of the other members of its set.
    pub fn of_set(root: u32, sets: Sets, control: &Control) -> Result<Self> {
        let mut words = memory::zeroed(sets.len().div_ceil(32))?;
        mark(&mut words, root);
        // A parent is never above its child, so only one in the same word can be marked too late.
        dispatch!(control, simd => for index in root as usize / 32..words.len() {
            let is_vertex = u32::MAX >> (32 * (index + 1)).saturating_sub(sets.len());
            words[index] |= marks_of(simd, &words, &sets.parents::<32>(32 * index)) as u32 & is_vertex;
        });
        Ok(Self(words))
    }

    pub fn copy(&self) -> Result<Self> {
        memory::collect(self.0.iter().copied()).map(Self)
    }

    /// Makes room for the marks of so many `vertices`.
    pub fn cover(&mut self, vertices: usize) -> Result<()> {
        let (words, len) = (vertices.div_ceil(32), self.0.len());
        memory::reserve(&mut self.0, words - len)?;
        self.0.resize(words, 0);
        Ok(())
    }

    /// Takes over the marks of a copy.
    pub fn merge(&mut self, copy: &Self) {
        self.0.iter_mut().zip(&copy.0).for_each(|(word, other)| *word |= other);
    }

    pub fn contains(&self, vertex: u32) -> bool {
        self.0[vertex as usize / 32] >> (vertex % 32) & 1 != 0
    }

    /// Drops the edges that have a marked end, and marks their other ends.
    pub fn absorb(&mut self, block: &mut Block, control: &Control) {
        let words = &mut self.0[..];
        dispatch!(control, simd => block.retain_groups(#[inline(always)] |edges, is_edge| {
            let ends: &[u32; 64] = bytemuck::cast_ref(edges);
            let marked = marks_of(simd, words, ends);
            // Each end's bit is swapped with that of the other end of its edge.
            let beside_marked = (marked & FIRST_ENDS) << 1 | marked >> 1 & FIRST_ENDS;
            set_bits(beside_marked & !marked & is_edge).for_each(|end| mark(words, ends[end]));
            !(marked | beside_marked) & FIRST_ENDS & is_edge
        }));
    }

    /// Joins the sets of all marked vertices.
    pub fn unite(self, sets: Sets, control: &Control) -> Result<()> {
        let words = &self.0[..];
        let Some(index) = words.iter().position(|&word| word != 0) else { return Ok(()) };
        let first = 32 * index as u32 + words[index].trailing_zeros();
        parallel::map(control, parallel::split(control, words.len(), MIN_WORDS_PER_THREAD), |part| {
            dispatch!(control, simd => for index in part {
                let (marked, parents) = (u64::from(words[index]), sets.parents::<32>(32 * index));
                // A marked parent is joined in its own turn, so only the others need a union.
                for bit in set_bits(marked & !marks_of(simd, words, &parents)) {
                    sets.union::<true>(first, parents[bit]);
                }
                let members = set_bits(marked).map(|bit| (32 * index + bit) as u32);
                members.filter(|&it| it != first).for_each(|it| sets.set_parent(it, first));
            });
            Ok::<_, Error>(())
        })
        .map(drop)
    }
}

#[inline(always)]
fn mark(words: &mut [u32], vertex: u32) {
    words[vertex as usize / 32] |= 1 << (vertex % 32);
}

/// Bit `i` says whether `vertices[i]` is marked.
#[inline(always)]
fn marks_of<S: Simd, const N: usize>(simd: S, words: &[u32], vertices: &[u32; N]) -> u64 {
    let mut found = [0; N];
    for (found, &vertex) in found.iter_mut().zip(vertices) {
        *found = words[vertex as usize / 32];
    }
    let mut marks = 0;
    for first in (0..N).step_by(16) {
        let found = u32x16::from_slice(simd, &found[first..][..16]);
        let bits = u32x16::from_slice(simd, &vertices[first..][..16]) & 31;
        marks |= (found >> bits & 1).simd_eq(1).to_bitmask() << first;
    }
    marks
}
