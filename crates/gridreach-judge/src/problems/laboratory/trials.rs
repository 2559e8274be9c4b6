//! The trials of a mistaken solution. A set of cells is one word, with eight bits to a row.

use crate::kit::Table;
use crate::mistake::Guess;

pub(super) const EMPTY: i32 = 0;
pub(super) const WALL: i32 = 1;
pub(super) const VIRUS: i32 = 2;

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// What one trial leaves behind for the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leak {
    Walls,
    Infection,
    Both,
    /// The marks of the search, so that the next trial finds no cell to infect.
    Marks,
}

/// How the loops of the trials are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Loops {
    OverList,
    /// They skip cells that are no longer empty.
    Checked,
    /// The same, and each starts again at the first cell.
    CheckedFromStart,
}

/// A slip: which walls are tried, or from where the virus spreads.
#[derive(Clone, Copy)]
pub(super) enum Trials {
    Walls {
        least: usize,
        most: usize,
    },
    OnOldWalls,
    OneSource {
        is_last: bool,
        passes_viruses: bool,
    },
    /// Each wall stands at least so many columns to the right of the one before.
    EverFurtherRight(u32),
    WithoutLast {
        of_all_cells: bool,
    },
    NearViruses {
        with_corners: bool,
    },
}

impl Trials {
    /// The walls and the sources of the best trial, and whether the virus passes through other
    /// viruses; or what happens when there is no trial at all.
    pub fn best(self, table: &Table) -> Result<(Vec<usize>, Vec<usize>, bool), Guess> {
        let [empty, old_walls, viruses] = [EMPTY, WALL, VIRUS].map(|value| cells(table, value));
        let mut trials = match self {
            Self::Walls { least, most } => {
                (least..=most).flat_map(|count| choices(empty, count)).collect()
            }
            Self::OnOldWalls => choices(empty | old_walls, 3),
            Self::WithoutLast { of_all_cells } => {
                let listed = if of_all_cells { empty | old_walls | viruses } else { empty };
                choices(empty & !(1 << listed.ilog2()), 3)
            }
            Self::NearViruses { with_corners: true } => choices(taller(wider(viruses)) & empty, 3),
            Self::NearViruses { .. } => choices((taller(viruses) | wider(viruses)) & empty, 3),
            Self::OneSource { .. } | Self::EverFurtherRight(_) => choices(empty, 3),
        };
        if let Self::EverFurtherRight(step) = self {
            let cols = |walls| singles(walls).map(|wall| wall.trailing_zeros() % 8);
            trials
                .retain(|&walls| cols(walls).is_sorted_by(|before, after| before + step <= *after));
        }
        let (sources, passes) = match self {
            Self::OneSource { is_last: true, passes_viruses } => {
                (1 << viruses.ilog2(), passes_viruses)
            }
            Self::OneSource { passes_viruses, .. } => {
                (1 << viruses.trailing_zeros(), passes_viruses)
            }
            _ => (viruses, false),
        };
        let open = if passes { empty | viruses } else { empty };
        let safe = |&walls: &u64| (empty & !walls & !spread(sources, open & !walls)).count_ones();
        let listed = |set| {
            let bits = singles(set).map(|cell| cell.trailing_zeros() as usize);
            bits.map(|bit| bit / 8 * table.cols + bit % 8).collect()
        };
        match (trials.into_iter().max_by_key(safe), self) {
            (Some(walls), _) => Ok((listed(walls), listed(sources), passes)),
            // Solutions differ in what they do with too few candidates.
            (None, Self::NearViruses { .. }) => Err(Guess::Unknown),
            (None, _) => Err(Guess::one_of([Guess::number(0), Guess::Fails])),
        }
    }
}

fn cells(table: &Table, value: i32) -> u64 {
    table.find(value).map(|cell| 1 << (cell / table.cols * 8 + cell % table.cols)).sum()
}

fn wider(cells: u64) -> u64 {
    cells | (cells << 1 & !FIRST_COLUMN) | (cells & !FIRST_COLUMN) >> 1
}

fn taller(cells: u64) -> u64 {
    cells | cells << 8 | cells >> 8
}

fn spread(mut infected: u64, open: u64) -> u64 {
    loop {
        let new = (wider(infected) | taller(infected)) & open & !infected;
        if new == 0 {
            return infected;
        }
        infected |= new;
    }
}

/// Each cell alone, in reading order.
fn singles(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}

/// Every set of `count` of the cells.
fn choices(cells: u64, count: usize) -> Vec<u64> {
    let extend = |chosen: u64| {
        singles(cells).filter(move |&cell| cell > chosen).map(move |cell| chosen | cell)
    };
    (0..count).fold(vec![0], |sets, _| sets.into_iter().flat_map(extend).collect())
}

pub(super) fn leaking(table: &Table, ((leak, loops), rescans): ((Leak, Loops), bool)) -> Guess {
    let (listed, viruses) = (cells(table, EMPTY), cells(table, VIRUS));
    let (mut empty, mut infected, mut best) = (listed, viruses, 0);
    let after = |cell: u64| {
        singles(listed).filter(move |&next| next > cell || loops == Loops::CheckedFromStart)
    };
    let may_take = |cell: u64, empty: u64| loops == Loops::OverList || cell & empty != 0;
    // Walls that stay keep their cells; otherwise a cell is empty again once its wall is taken down.
    let taken_down = |cell: u64| if matches!(leak, Leak::Walls | Leak::Both) { 0 } else { cell };
    for first in singles(listed) {
        if !may_take(first, empty) {
            continue;
        }
        for second in after(first) {
            if !may_take(second, empty & !first) {
                continue;
            }
            for third in after(second) {
                if !may_take(third, empty & !first & !second) {
                    continue;
                }
                let walls = first | second | third;
                empty &= !walls;
                let sources = if rescans { infected & !walls } else { viruses };
                let unmarked = if leak == Leak::Marks { !infected } else { !0 };
                let new = spread(sources, empty & unmarked) & empty & unmarked;
                best = best.max((empty & !new).count_ones());
                match leak {
                    Leak::Walls => {}
                    Leak::Marks => infected |= new,
                    Leak::Infection | Leak::Both => {
                        (empty, infected) = (empty & !new, infected & !walls | new)
                    }
                }
                empty |= taken_down(walls);
            }
        }
    }
    Guess::number(best)
}
