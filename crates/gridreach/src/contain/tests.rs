use super::*;
use crate::support::random::Random;
use crate::testing::{drawn, for_seeds};

/// A grid whose cells and one closed column fit 128 bits.
struct Small {
    width: usize,
    free: u128,
    sources: u128,
}

impl Small {
    fn new(open: &Mask, sources: &Mask) -> Self {
        let width = open.cols() + 1;
        let bits = |mask: &Mask| {
            mask.cells().fold(0, |bits, cell| bits | 1 << (cell.row * width + cell.col))
        };
        Self { width, free: bits(open) & !bits(sources), sources: bits(sources) }
    }

    /// Tries every way to put `count` more walls on `choices`.
    fn most_safe(&self, free: u128, mut choices: u128, count: usize) -> usize {
        let (mut most, mut reached, mut before) = (0, self.sources, 0);
        while count > 0 && choices != 0 {
            let wall = 1 << choices.trailing_zeros();
            choices ^= wall;
            most = most.max(self.most_safe(free ^ wall, choices, count - 1));
        }
        while count == 0 && reached != before {
            before = reached;
            reached |=
                (reached << 1 | reached >> 1 | reached << self.width | reached >> self.width)
                    & free;
        }
        if count == 0 { (free & !reached).count_ones() as usize } else { most }
    }
}

fn exhaustive(open: &Mask, sources: &Mask, count: usize) -> usize {
    let small = Small::new(open, sources);
    small.most_safe(small.free, small.free, count)
}

/// Checks that the walls are `count` different open cells, and that they save what is claimed.
fn verify(open: &Mask, sources: &Mask, count: usize, found: &Containment) {
    let mut left = open.clone();
    left.remove(sources).unwrap();
    assert_eq!(found.walls().len(), count);
    for &wall in found.walls() {
        assert!(left.contains(wall), "{wall} is not free");
        left.set(wall, false).unwrap();
    }
    let mut stack: Vec<Cell> = sources.cells().collect();
    while let Some(Cell { row, col }) = stack.pop() {
        for (row, col) in
            [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        {
            if left.contains(Cell { row, col }) {
                left.set(Cell { row, col }, false).unwrap();
                stack.push(Cell { row, col });
            }
        }
    }
    assert_eq!(found.safe(), left.count());
}

fn solve(open: &Mask, sources: &Mask, count: usize, time_limit: Duration) -> Containment {
    let options = ContainOptions::new().with_walls(count).with_time_limit(time_limit);
    let found = contain(open, sources, &options, &Control::new()).unwrap();
    verify(open, sources, count, &found);
    found
}

/// Open ground, noise, pillars or rooms, with a few sources or many.
fn scene(random: &mut Random, rows: usize, cols: usize) -> (Mask, Mask) {
    let (kind, density, room) =
        (random.below(4), random.below(5) as f64 / 10.0, random.between(3, 5));
    let open = Mask::from_fn(rows, cols, |Cell { row, col }| match kind {
        0 | 1 => !random.chance(density),
        2 => row % 2 + col % 2 == 0 || row % 2 + col % 2 == 1 && !random.chance(density),
        _ => row % room != 2 && col % room != 2 || random.chance(0.2 + density),
    });
    let mut sources = Mask::new(rows, cols).unwrap();
    for _ in 0..[0, 1, 2, 2, 3, 3, 4, 5, 7, 12][random.below(10)] {
        sources.set(Cell::new(random.below(rows), random.below(cols)), true).unwrap();
    }
    (open.unwrap(), sources)
}

fn agrees_with_exhaustive_search(
    cases: u64,
    max_cells: usize,
    counts: std::ops::RangeInclusive<usize>,
) {
    for_seeds(cases, |random| {
        let rows = random.between(1, max_cells.isqrt() + 2);
        let cols = random.between(max_cells / rows / 2, max_cells / rows);
        let (open, sources) = scene(random, rows, cols);
        let free = Small::new(&open, &sources).free.count_ones() as usize;
        for count in counts.clone().filter(|&count| count <= free) {
            let (found, best) =
                (solve(&open, &sources, count, Duration::MAX), exhaustive(&open, &sources, count));
            assert_eq!(
                (found.safe(), found.bound()),
                (best, best),
                "{count} walls\n{open:?}\n{sources:?}"
            );
        }
    });
}

#[test]
fn up_to_three_walls_agree_with_exhaustive_search() {
    agrees_with_exhaustive_search(500, 90, 0..=3);
}

#[test]
fn four_walls_agree_with_exhaustive_search() {
    agrees_with_exhaustive_search(300, 50, 4..=4);
}

#[test]
fn more_walls_agree_with_exhaustive_search() {
    agrees_with_exhaustive_search(150, 28, 5..=8);
}

/// These grids are too large for exhaustive search, so the reference tries every first wall and
/// solves for the others.
#[test]
fn larger_grids_agree_with_trying_every_first_wall() {
    for_seeds(40, |random| {
        let (rows, cols) = (random.between(2, 30), random.between(10, 24));
        let (open, sources) = scene(random, rows, cols);
        let count = random.between(2, 3);
        let with_first = |wall| {
            let mut open = open.clone();
            open.set(wall, false).unwrap();
            solve(&open, &sources, count - 1, Duration::MAX).safe()
        };
        let best = open.cells().filter(|&cell| !sources.contains(cell)).map(with_first).max();
        assert_eq!(Some(solve(&open, &sources, count, Duration::MAX).safe()), best);
    });
}

#[test]
fn a_search_cut_short_gives_true_walls_and_a_true_bound() {
    let mut unproved = 0;
    for_seeds(12, |random| {
        let ((open, sources), count) = (scene(random, 60, 60), random.between(3, 5));
        let (hasty, best) = (
            solve(&open, &sources, count, Duration::ZERO),
            solve(&open, &sources, count, Duration::MAX),
        );
        assert!(best.optimal() && hasty.safe() <= best.safe() && best.safe() <= hasty.bound());
        unproved += usize::from(!hasty.optimal());
    });
    assert!(unproved > 0);
}

#[test]
fn the_relaxation_never_passes_the_optimum() {
    for_seeds(200, |random| {
        let ((open, sources), count) = (scene(random, 6, 7), random.between(1, 3));
        let (grid, control) = (PaddedGrid::new(&open, &sources).unwrap(), Control::new());
        if count < grid.entries.len() {
            let mut limits = Limits::new(Duration::MAX, &control);
            let core = reduction::Core::new(&grid, &[], &mut limits).unwrap();
            let mut relaxation = relaxation::Relaxation::new(&core, count);
            assert!(relaxation.tighten(&core, count, &mut limits).is_ok());
            let least = |count| grid.open_cells - count - exhaustive(&open, &sources, count);
            assert!(relaxation.least_reached <= least(count));
            assert_eq!(relaxation.under.reached, least(relaxation.under.walls.len()));
        }
    });
}

#[test]
fn walls_work_together_are_shared_and_may_be_spare() {
    let cases = [
        // Neither end of the corridor is worth closing alone.
        ("S......S/S######S/S.....#S", 2, 4),
        // The middle wall closes a pocket on each side.
        ("S.......S/####S####/####.####", 3, 4),
        // The source is sealed in already, so each wall costs a safe cell.
        ("S#.../##...", 3, 3),
    ];
    for (picture, count, safe) in cases {
        let found = solve(&drawn(picture, '.'), &drawn(picture, 'S'), count, Duration::MAX);
        assert_eq!((found.safe(), found.optimal()), (safe, true), "{picture}");
    }
}

#[test]
fn a_long_winding_corridor_is_proved() {
    // Two cells wide, so that every cross-section closes a pocket inside the one before.
    let is_turn = |row: usize, col: usize| if row % 6 == 2 { col >= 254 } else { col < 2 };
    let open =
        Mask::from_fn(254, 256, |Cell { row, col }| row % 3 != 2 || is_turn(row, col)).unwrap();
    let sources = Mask::from_fn(254, 256, |cell| cell == Cell::new(0, 9)).unwrap();
    let found = solve(&open, &sources, 2, Duration::MAX);
    assert_eq!((found.safe(), found.optimal()), (open.count() - 21, true));
}

#[test]
fn bad_input_and_cancellation_are_errors() {
    let (open, sources, options) = (drawn("S..", '.'), drawn("S..", 'S'), ContainOptions::new());
    let error = contain(&open, &sources, &options, &Control::new()).unwrap_err();
    assert_eq!(
        error.to_string(),
        "too few open cells for 3 walls: the grid has 2 besides the sources"
    );
    assert!(matches!(
        contain(&open, &drawn("S", 'S'), &options, &Control::new()),
        Err(Error::ShapeMismatch { .. })
    ));
    assert_eq!(
        contain(&open, &sources, &options, &Control::new().with_cancel(|| true)),
        Err(Error::Cancelled)
    );
}
