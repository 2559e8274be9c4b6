//! Mistakes in listing the sizes of regions.

use crate::Text;
use crate::built_in::Way;
use crate::kit::{Scan, Table};
use crate::mistake::Mistake;

#[derive(Clone, Copy)]
enum Listing {
    /// In the order in which this scan finds the regions.
    Unsorted(Scan),
    TextSort,
    Distinct {
        keeps_count: bool,
    },
}

pub(crate) fn unsorted_output(scans: &[Scan]) -> Mistake {
    let hint = Text(
        "The numbers are right. In what order does the task want them?",
        "값은 모두 맞습니다. 문제는 어떤 순서로 출력하라고 하나요?",
    );
    Mistake::new("unsorted-output", "정렬하지 않음", hint)
        .slips(scans.iter().copied().map(Listing::Unsorted))
}

pub(crate) fn text_sort() -> Mistake {
    let hint = Text(
        "Which comes first in your order, 10 or 2? Check the type of what you sort.",
        "지금 정렬에서는 10과 2 중 무엇이 먼저 오나요? 정렬하는 값의 자료형을 확인해 보세요.",
    );
    Mistake::new("text-sort", "수를 문자열로 정렬", hint).slips([Listing::TextSort])
}

pub(crate) fn duplicates_dropped() -> Mistake {
    let hint = Text(
        "Two of them can have the same size. Does your collection keep both?",
        "크기가 같은 것이 둘 이상일 수 있습니다. 사용한 자료구조에 둘 다 남아 있나요?",
    );
    Mistake::new("duplicates-dropped", "같은 값이 사라짐", hint)
        .slips([false, true].map(|keeps_count| Listing::Distinct { keeps_count }))
}

/// The count and the sizes that a solution prints for the regions of `table`.
pub(crate) fn listed(
    way: &Way,
    table: &Table,
    regions: &[Vec<usize>],
    size: impl Fn(&[usize]) -> usize,
) -> (usize, Vec<usize>) {
    let mut regions: Vec<_> = regions.iter().map(|cells| (size(cells), cells)).collect();
    let count = regions.len();
    match way.slip() {
        Some(Listing::Unsorted(scan)) => regions.sort_by_cached_key(|(_, cells)| {
            cells.iter().map(|&cell| scan.counters(cell, [table.rows, table.cols])).min()
        }),
        Some(Listing::TextSort) => regions.sort_by_cached_key(|(size, _)| size.to_string()),
        _ => regions.sort_by_key(|&(size, _)| size),
    }
    let mut sizes: Vec<_> = regions.into_iter().map(|(size, _)| size).collect();
    let Some(Listing::Distinct { keeps_count }) = way.slip() else { return (count, sizes) };
    sizes.dedup();
    (if keeps_count { count } else { sizes.len() }, sizes)
}
