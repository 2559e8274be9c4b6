//! The contacts of 64 cells with the words of their earlier rows.
//!
//! Most contacts in a volume say nothing new. Two cells are *bridged* when they are also joined
//! through nearer neighbours, as the ends of a diagonal are through a third corner of their square.
//! Two runs that have bridged cells need no join. A bridge only ever relies on shorter steps or on
//! earlier rows, so some contact of every chain is left to be joined.

use super::waiting::Waiting;
use crate::label::runs::Word;
use crate::label::values::Values;
use crate::support::bits::{ones_through, set_bits};
use fearless_simd::Simd;

/// A word of a row, with the numbers of its runs and the place of its values.
#[derive(Clone, Copy, Default)]
pub(super) struct Part {
    pub word: Word,
    pub run_before: u32,
    pub first_cell: usize,
}

impl Part {
    /// The last run that starts at or before `bit`.
    #[inline(always)]
    fn run_at(self, bit: usize) -> usize {
        self.run_before.wrapping_add(ones_through(self.word.starts, bit) as u32) as usize
    }

    /// The same runs and values, each found under the bit to its right.
    #[inline(always)]
    fn shifted_east(self) -> Self {
        let word = Word { starts: self.word.starts << 1, ..self.word };
        Self { word, first_cell: self.first_cell.wrapping_sub(1), ..self }
    }
}

/// The forest while one row is joined.
pub(super) struct Forest<'a> {
    pub parents: &'a mut [u32],
    pub waiting: &'a mut Waiting,
    pub len: usize,
}

impl Forest<'_> {
    /// Joins the runs of `own` and `earlier` at each bit of `contacts`.
    #[inline(always)]
    fn join(&mut self, own: Part, earlier: Part, contacts: u64) {
        if contacts == 0 {
            return;
        }
        for bit in set_bits(contacts) {
            let run = own.run_at(bit);
            let set = self.parents[self.parents[earlier.run_at(bit)] as usize];
            let old = self.parents[run];
            self.parents[run] = set.min(old);
            self.waiting.push_if(&mut self.len, (old as usize != run) & (old != set), [old, set]);
        }
        self.waiting.make_room(&mut self.len, self.parents);
    }
}

/// How many earlier rows must be read to join a row to the first `earlier` of them. Joining the
/// second needs the third too, which may hold a bridge.
pub(super) const fn rows_read(earlier: usize) -> usize {
    if earlier == 2 { 3 } else { earlier }
}

/// Each of `contacts` starts a stretch of `overlap` in which the same two runs meet. Gives the last
/// bit of every stretch that has no `bridged` bit.
#[inline(always)]
fn unbridged(overlap: u64, contacts: u64, bridged: u64) -> u64 {
    let (firsts, rest) = (contacts & !bridged, overlap & !contacts);
    // A carry from each first bit runs to the end of its stretch, or stops at a bridge.
    let passable = rest & !bridged;
    let (sum, has_left) = passable.overflowing_add(firsts << 1);
    (sum & !rest) >> 1 | (u64::from(has_left) << 63 | firsts & 1 << 63)
}

/// Joins a word of a mask. `near` and `far` are all ones if a step to the first two rows, or to the
/// other two, may also move a column.
#[inline(always)]
pub(super) fn join_set<const EARLIER: usize>(
    forest: &mut Forest,
    own: Part,
    [above, front, front_above, front_below]: [Part; 4],
    below: Word,
    [near, far]: [u64; 2],
) {
    let needed = |other: Part, reach, bridged| {
        let overlap = own.word.widened(reach) & other.word.widened(reach);
        unbridged(overlap, own.word.touching(other.word, reach), bridged)
    };
    forest.join(own, above, own.word.touching(above.word, near));
    let bridged = above.word.widened(near) & front_above.word.widened(near);
    forest.join(own, front, needed(front, near, bridged));
    if EARLIER == 4 {
        let bridged = |beside: Word| front.word.widened(far) | beside.widened(far);
        forest.join(own, front_above, needed(front_above, far, bridged(above.word)));
        forest.join(own, front_below, needed(front_below, far, bridged(below)));
    }
}

/// As [`join_set`], where only equal values join.
#[inline(always)]
pub(super) fn join_equal<S: Simd, const EARLIER: usize>(
    simd: S,
    forest: &mut Forest,
    values: Values,
    own: Part,
    earlier: [Part; 4],
    [near, far]: [u64; 2],
) {
    let mut alike = earlier.map(|other| (other.first_cell, own.word.cells & other.word.cells));
    values.keep_equal(simd, own.first_cell, &mut alike[..rows_read(EARLIER)]);
    let alike @ [above, front, front_above, _] = alike.map(|(_, equal)| equal);
    let bridges = [0, above & front_above, above | front, front];
    for which in 0..EARLIER {
        let (other, equal) = (earlier[which], alike[which]);
        let contacts = equal & (own.word.starts | other.word.starts);
        forest.join(own, other, unbridged(equal, contacts, bridges[which]));

        // Runs meet only at a corner when one ends just where the other starts. Two equal cells
        // beside that place rule it out.
        let open = [near, far][which / 2] & !(equal | equal << 1);
        let bridged = if which < 2 { 0 } else { bridges[which] };
        let falling = own.word.starts & other.word.ends() & open & !bridged;
        let rising = other.word.starts & own.word.ends() & open & !(bridged << 1);
        if falling | rising != 0 {
            for (own, other, corners) in
                [(own, other.shifted_east(), falling), (own.shifted_east(), other, rising)]
            {
                let equal = values.equal(simd, [own.first_cell, other.first_cell], corners);
                forest.join(own, other, equal);
            }
        }
    }
}
