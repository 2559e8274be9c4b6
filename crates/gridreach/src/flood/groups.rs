//! Which of its higher neighbours a cell climbs to, and which others it links, for 64 cells at once.
//!
//! The higher cells round a cell form *groups* that are connected without it. The cell climbs into
//! one group. If there are more it is a *saddle*, and links one neighbour in each of the others.
//! A cell climbs west if it can, or else east, which is what puts it in its hill.

use crate::grid::neighbours::Lattice;
use crate::support::bits::set_bits;

/// A step to a surrounding cell, as planes, rows and columns.
pub(super) type Step = [isize; 3];

/// Where 64 cells go, as one word for each step.
pub(super) struct Moves<const STEPS: usize> {
    pub climbs: [u64; STEPS],
    pub links: [u64; STEPS],
}

/// The `STEPS` cells that surround a cell, corners included at any connectivity.
pub(super) trait Surroundings<const STEPS: usize>: Sync {
    const STEPS: [Step; STEPS];

    /// Calls `visit` with the number of each step in turn.
    #[inline(always)]
    fn for_each_step(mut visit: impl FnMut(usize)) {
        for step in 0..STEPS {
            visit(step);
        }
    }

    /// The moves of cells that have a `higher` cell at each step.
    fn moves(&self, higher: &[u64; STEPS]) -> Moves<STEPS>;
}

/// The eight cells round a cell of a plane. A group is an arc of them.
pub(super) struct Ring {
    pub joins_corners: bool,
}

impl Surroundings<8> for Ring {
    /// Clockwise from the west.
    const STEPS: [Step; 8] = [
        [0, 0, -1],
        [0, -1, -1],
        [0, -1, 0],
        [0, -1, 1],
        [0, 0, 1],
        [0, 1, 1],
        [0, 1, 0],
        [0, 1, -1],
    ];

    /// Written out, so that each step is a constant in its copy of `visit`.
    #[inline(always)]
    fn for_each_step(mut visit: impl FnMut(usize)) {
        visit(0);
        visit(1);
        visit(2);
        visit(3);
        visit(4);
        visit(5);
        visit(6);
        visit(7);
    }

    #[inline(always)]
    fn moves(&self, higher: &[u64; 8]) -> Moves<8> {
        // Two sides are one group through the corner between them: always at connectivity 8, and at
        // 4 only when the corner is higher too. At 4, a corner alone is no neighbour.
        let mut arcs = *higher;
        for corner in [1, 3, 5, 7] {
            let sides = higher[corner - 1] & higher[(corner + 1) % 8];
            arcs[corner] =
                if self.joins_corners { higher[corner] | sides } else { higher[corner] & sides };
        }
        let (mut moves, mut climbing) = (Moves { climbs: [0; 8], links: [0; 8] }, 0);
        for step in [0, 4, 2, 6, 1, 3, 5, 7] {
            moves.climbs[step] = arcs[step] & !climbing;
            climbing |= arcs[step];
        }
        // Each arc is linked at its clockwise start, but for the one that is climbed. That one is
        // followed back from the climb, which may pass the start of the ring.
        let (mut climbed, mut run) = ([0; 8], 0);
        for _ in 0..2 {
            for step in (0..8).rev() {
                run = (run | moves.climbs[step]) & arcs[step];
                climbed[step] = run;
            }
        }
        for step in 0..8 {
            moves.links[step] = arcs[step] & !arcs[(step + 7) % 8] & !climbed[step];
        }
        moves
    }
}

/// The 26 cells round a voxel. Each group is grown from one neighbour.
pub(super) struct Shell {
    /// For each step, the steps that end beside its own end, as bits.
    adjacent: [u64; 26],
    /// The steps that lead to neighbours are the first so many.
    neighbours: usize,
}

impl Shell {
    pub fn new(lattice: Lattice) -> Self {
        let adjacent = Self::STEPS.map(|from| {
            let is_beside = |to: &Step| {
                lattice.steps().any(|step| (0..3).all(|axis| from[axis] + step[axis] == to[axis]))
            };
            (Self::STEPS.iter().rev()).fold(0, |bits, to| bits << 1 | u64::from(is_beside(to)))
        });
        Self { adjacent, neighbours: lattice.steps().count() }
    }
}

impl Surroundings<26> for Shell {
    /// Faces from the west and east on, then edges, then corners.
    #[rustfmt::skip]
    const STEPS: [Step; 26] = [
        [0, 0, -1], [0, 0, 1], [0, -1, 0], [0, 1, 0], [-1, 0, 0], [1, 0, 0],
        [0, -1, -1], [0, -1, 1], [0, 1, -1], [0, 1, 1], [-1, 0, -1], [-1, 0, 1],
        [1, 0, -1], [1, 0, 1], [-1, -1, 0], [-1, 1, 0], [1, -1, 0], [1, 1, 0],
        [-1, -1, -1], [-1, -1, 1], [-1, 1, -1], [-1, 1, 1],
        [1, -1, -1], [1, -1, 1], [1, 1, -1], [1, 1, 1],
    ];

    fn moves(&self, higher: &[u64; 26]) -> Moves<26> {
        let mut moves = Moves { climbs: [0; 26], links: [0; 26] };
        let (mut ungrouped, mut starts) = (*higher, &mut moves.climbs);
        loop {
            // Each cell that has a higher neighbour left starts a group at the first of them.
            let (mut started, mut reached) = (0, [0; 26]);
            for step in 0..self.neighbours {
                reached[step] = ungrouped[step] & !started;
                starts[step] |= reached[step];
                started |= reached[step];
            }
            if started == 0 {
                return moves;
            }
            // A group that two rounds do not finish is linked twice, which does no harm.
            for step in (0..26).chain(0..26) {
                let joining = reached[step] & ungrouped[step];
                if joining != 0 {
                    ungrouped[step] ^= joining;
                    set_bits(self.adjacent[step]).for_each(|beside| reached[beside] |= joining);
                }
            }
            for step in 0..self.neighbours {
                ungrouped[step] &= !reached[step];
            }
            starts = &mut moves.links;
        }
    }
}
