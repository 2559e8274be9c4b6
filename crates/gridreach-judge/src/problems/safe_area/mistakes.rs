//! How trying the water levels goes wrong.

use super::{HIGHEST, Land};
use crate::Text;
use crate::kit::{Walk, common};
use crate::mistake::{Guess, Mistake, pairs};

/// What a loop over the levels takes for its end.
#[derive(Clone, Copy)]
enum End {
    Fixed(i32),
    Highest,
    Side,
    /// Python's `max(max(rows))`: the highest cell of the row that sorts last.
    HighestOfLastSortedRow,
}

pub(super) fn all() -> Vec<Mistake> {
    let no_rain = Text(
        "Which is the lowest water level that you try? It need not rain at all.",
        "가장 낮은 수위는 몇부터 시도하나요? 비가 전혀 오지 않을 수도 있습니다.",
    );
    let cut_short = Text(
        "At which level does this input have the most areas? Does your loop get there?",
        "이 입력에서 영역이 가장 많은 수위는 얼마인가요? 반복문이 거기까지 도나요?",
    );
    let first_drop = Text(
        "Write down the count at every level. Can it rise again once it has fallen?",
        "수위마다 영역의 수를 적어 보세요. 한 번 줄어든 수가 다시 늘 수는 없을까요?",
    );
    let fixed = (4..HIGHEST - 1).map(|last| (End::Fixed(last), 0));
    let relative = pairs([End::Side, End::HighestOfLastSortedRow], [0, 1]);
    vec![
        Mistake::new("no-rain-skipped", no_rain).like_each(
            [1, HIGHEST],
            |Land(table), highest_lost| {
                let is_lost = table
                    .cells
                    .iter()
                    .all(|&height| height == table.cells[0] && height <= highest_lost);
                Guess::one_of([Guess::number(0), Guess::Crashes]).when(is_lost)
            },
        ),
        Mistake::new("levels-cut-short", cut_short).like_each(
            fixed.chain(relative).chain([(End::Highest, 2), (End::Highest, 3)]),
            levels_up_to,
        ),
        Mistake::new("stops-at-first-drop", first_drop).like(|land: &Land| {
            let counts: Vec<_> = counts(land, HIGHEST, &Walk::plain()).collect();
            Guess::number(
                counts
                    .chunk_by(|before, after| before <= after)
                    .next()
                    .and_then(<[_]>::last)
                    .unwrap_or(&1),
            )
        }),
        common::diagonal_neighbours().like(|land| {
            Guess::number(counts(land, HIGHEST, &Walk::with_corners()).max().unwrap_or(1))
        }),
        common::recursion_depth(|Land(table)| table.cells.len()),
    ]
}

fn counts(land: &Land, last: i32, walk: &Walk) -> impl Iterator<Item = usize> {
    let levels = land.levels().into_iter().take_while(move |&level| level <= last);
    levels.map(|level| land.areas(level, walk.clone()).len())
}

fn levels_up_to(land: &Land, (end, less): (End, i32)) -> Guess {
    let table = &land.0;
    let highest = |cells: &[i32]| cells.iter().copied().max().unwrap_or(0);
    let end = match end {
        End::Fixed(level) => level,
        End::Highest => highest(&table.cells),
        End::Side => table.rows as i32,
        End::HighestOfLastSortedRow => table.cells.chunks(table.cols).max().map_or(0, highest),
    };
    match counts(land, end - less, &Walk::plain()).max() {
        Some(most) => Guess::number(most),
        None => Guess::one_of([Guess::number(0), Guess::number(1), Guess::Crashes]),
    }
}
