//! How choosing three walls goes wrong. A set of cells is one word, with eight bits to a row.

use super::{EMPTY, Laboratory, VIRUS, WALL};
use crate::Text;
use crate::kit::common;
use crate::mistake::{Guess, Mistake, pairs};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// What one trial leaves behind for the next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Leak {
    Walls,
    Infection,
    Both,
    /// The marks of the search, so that the next trial finds no cell to infect.
    Marks,
}

/// How the loops of the trials are written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Loops {
    OverList,
    /// They pass over cells that are no longer empty.
    Checked,
    /// The same, and each starts again at the first cell.
    CheckedFromStart,
}

pub(super) fn all() -> Vec<Mistake> {
    let fewer = Text(
        "Count the new walls in your best trial. Are there always three, on three different cells?",
        "가장 좋은 시도에서 새 벽을 세어 보세요. 언제나 서로 다른 세 칸에 세 개가 서 있나요?",
    );
    let counted_safe = Text(
        "You are over by the same amount every time. Which cells are not infected, but not empty either?",
        "답이 항상 같은 만큼 큽니다. 감염되지는 않았지만 빈칸도 아닌 칸은 어디인가요?",
    );
    let not_restored = Text(
        "Print the map at the start of the second trial. Is it the map that you read?",
        "두 번째 시도를 시작할 때의 지도를 출력해 보세요. 처음 읽은 지도와 같은가요?",
    );
    let column_restart = Text(
        "Can your next wall stand in a later row, but further left?",
        "다음 벽이 더 아래 행이면서 더 왼쪽 열에 설 수 있나요?",
    );
    let last_cell = Text(
        "Print the last three walls that you try. Does every empty cell get its turn?",
        "마지막으로 시도하는 세 벽을 출력해 보세요. 모든 빈칸에 차례가 돌아가나요?",
    );
    let near_virus = Text(
        "Look where the best walls stand in this input. Do you ever try those cells?",
        "이 입력에서 가장 좋은 벽의 위치를 보세요. 풀이가 그 칸들을 시도하나요?",
    );
    let leaks = pairs(
        [Leak::Walls, Leak::Infection, Leak::Both, Leak::Marks],
        [Loops::OverList, Loops::Checked, Loops::CheckedFromStart],
    );
    vec![
        Mistake::new("fewer-walls", fewer)
            .like_each([[0, 3], [1, 3], [2, 3], [2, 2]], |lab: &Laboratory, [least, most]| {
                lab.best((least..=most).flat_map(|count| choices(lab.cells(EMPTY), count)))
            })
            .like(|lab: &Laboratory| lab.best(choices(lab.cells(EMPTY) | lab.cells(WALL), 3))),
        Mistake::new("walls-counted-safe", counted_safe).like(|lab: &Laboratory| {
            Guess::number(lab.most_safe(choices(lab.cells(EMPTY), 3)).unwrap_or(0) + 3)
        }),
        common::first_source_only().like_each(pairs([false, true], [false, true]), one_source),
        Mistake::new("map-not-restored", not_restored)
            .like_each(pairs(leaks, [false, true]), leaking),
        Mistake::new("column-restart", column_restart).like_each(
            [0, 1],
            |lab: &Laboratory, step| {
                let moves_right = |&walls: &u64| {
                    let cols = singles(walls).map(|wall| wall.trailing_zeros() % 8);
                    cols.is_sorted_by(|before, after| before + step <= *after)
                };
                lab.best(choices(lab.cells(EMPTY), 3).into_iter().filter(moves_right))
            },
        ),
        Mistake::new("last-cell-skipped", last_cell).like_each(
            [false, true],
            |lab: &Laboratory, counts_all_cells| {
                let empty = lab.cells(EMPTY);
                let listed = if counts_all_cells {
                    empty | lab.cells(WALL) | lab.cells(VIRUS)
                } else {
                    empty
                };
                lab.best(choices(empty & !(1 << listed.ilog2()), 3))
            },
        ),
        Mistake::new("walls-near-virus-only", near_virus).like_each(
            [false, true],
            |lab: &Laboratory, with_corners| {
                let viruses = lab.cells(VIRUS);
                let around = if with_corners {
                    taller(wider(viruses))
                } else {
                    taller(viruses) | wider(viruses)
                };
                // Solutions differ in what they do with too few candidates.
                lab.most_safe(choices(around & lab.cells(EMPTY), 3))
                    .map_or(Guess::Unknown, Guess::number)
            },
        ),
    ]
}

impl Laboratory {
    fn cells(&self, value: i32) -> u64 {
        self.0.find(value).map(|cell| 1 << (cell / self.0.cols * 8 + cell % self.0.cols)).sum()
    }

    fn most_safe(&self, trials: impl IntoIterator<Item = u64>) -> Option<u32> {
        let (empty, viruses) = (self.cells(EMPTY), self.cells(VIRUS));
        trials
            .into_iter()
            .map(|walls| (empty & !walls & !spread(viruses, empty & !walls)).count_ones())
            .max()
    }

    fn best(&self, trials: impl IntoIterator<Item = u64>) -> Guess {
        let no_trial = || Guess::one_of([Guess::number(0), Guess::Fails]);
        self.most_safe(trials).map_or_else(no_trial, Guess::number)
    }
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

fn one_source(lab: &Laboratory, (is_last, passes_viruses): (bool, bool)) -> Guess {
    let (empty, viruses) = (lab.cells(EMPTY), lab.cells(VIRUS));
    let source = 1 << if is_last { viruses.ilog2() } else { viruses.trailing_zeros() };
    let open = if passes_viruses { empty | viruses } else { empty };
    let safe = |walls: u64| (empty & !walls & !spread(source, open & !walls)).count_ones();
    Guess::number(choices(empty, 3).into_iter().map(safe).max().unwrap_or(0))
}

fn leaking(lab: &Laboratory, ((leak, loops), rescans): ((Leak, Loops), bool)) -> Guess {
    let (listed, viruses) = (lab.cells(EMPTY), lab.cells(VIRUS));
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
