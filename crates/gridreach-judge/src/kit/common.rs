//! Mistakes that several problems share.

use super::{Flood, Table};
use crate::Text;
use crate::mistake::{Guess, Mistake};
use crate::problem::Case;

/// Python's 1000 frames hold this many levels even at two frames a level.
const SAFE_DEPTH: usize = 450;

/// The most ones in a row that fit a 32-bit number, a double, and a signed and an unsigned 64-bit one.
const DIGITS_THAT_FIT: [usize; 4] = [10, 16, 19, 20];

/// `guess`, or perhaps an overflow when a recursive solution goes `depth` calls deep.
pub(crate) fn or_overflow(depth: usize, guess: Guess) -> Guess {
    if depth > SAFE_DEPTH { Guess::one_of([guess, Guess::OverflowsStack]) } else { guess }
}

/// `depth` bounds how deep a recursive solution goes.
pub(crate) fn recursion_depth<C: Case>(depth: fn(&C) -> usize) -> Mistake {
    let hint = Text(
        "The stack overflows. How many calls are open at once on the longest walk, and how many does your language allow?",
        "스택이 넘칩니다. 가장 긴 경로에서 호출이 몇 겹까지 쌓이는지, 사용하는 언어는 몇 겹까지 허용하는지 확인해 보세요.",
    );
    Mistake::new("recursion-depth", hint)
        .size_bound()
        .like(move |case| or_overflow(depth(case), Guess::Right))
}

pub(crate) fn diagonal_neighbours() -> Mistake {
    let hint = Text(
        "Look at two cells that touch only at a corner. Are they neighbours in this problem?",
        "꼭짓점만 맞닿은 두 칸을 보세요. 이 문제에서 두 칸은 이웃인가요?",
    );
    Mistake::new("diagonal-neighbours", hint)
}

pub(crate) fn edge_wrap() -> Mistake {
    let hint = Text(
        "What happens one step past the top or the left border? Index -1 may be a real cell on the far side.",
        "위쪽이나 왼쪽 경계를 한 칸 넘으면 어떻게 되나요? 인덱스 -1은 반대편 끝 칸을 가리킬 수 있습니다.",
    );
    Mistake::new("edge-wrap", hint)
}

pub(crate) fn first_source_only() -> Mistake {
    let hint = Text(
        "There can be several places where the spreading starts. Do they all start at the same moment?",
        "퍼지기 시작하는 칸은 여러 개일 수 있습니다. 모두 같은 순간에 출발하고 있나요?",
    );
    Mistake::new("first-source-only", hint)
}

pub(crate) fn missing_direction() -> Mistake {
    let hint = Text(
        "List the directions that your solution tries. Which one does this input need?",
        "풀이가 살펴보는 방향을 모두 적어 보세요. 이 입력에는 어느 방향이 필요한가요?",
    );
    Mistake::new("missing-direction", hint)
}

/// Square inputs hide the mistake, and the others are garbled.
pub(crate) fn width_height_swapped<C: Case>(is_square: fn(&C) -> bool) -> Mistake {
    let hint = Text(
        "Only square inputs come out right. Which number is the width, and which the height?",
        "정사각형 입력에서만 답이 맞습니다. 어느 수가 가로이고 어느 수가 세로인가요?",
    );
    Mistake::new("width-height-swapped", hint)
        .like(move |case| Guess::Garbled { percent: 30 }.when(!is_square(case)))
}

/// For rows of packed digits. `answer` is what a solution makes of a table that it has misread.
pub(crate) fn packed_as_number<C: Case>(
    table: fn(&C) -> &Table,
    answer: fn(&Table) -> Guess,
) -> Mistake {
    let hint = Text(
        "A row is a string of digits, not a number. Print the rows as your solution has read them.",
        "한 줄은 수 하나가 아니라 숫자가 나열된 문자열입니다. 읽어 들인 내용을 그대로 출력해 보세요.",
    );
    let zeros = |row: &[i32]| row.iter().take_while(|&&digit| digit == 0).count();
    let most_digits = move |table: &Table| {
        (0..table.rows).map(|row| table.cols - zeros(table.row(row))).max().unwrap_or(0)
    };
    // The leading zeros are lost, and the digits that remain move left.
    let shifted = move |table: &Table| {
        Table::from_fn(table.rows, table.cols, |row, col| {
            table.row(row).get(col + zeros(table.row(row))).copied().unwrap_or(0)
        })
    };
    let mistake = Mistake::new("packed-as-number", hint)
        .like(move |case| answer(&shifted(table(case))))
        .like(move |case| {
            let shifted = shifted(table(case));
            let has_short_row = (0..shifted.rows).any(|row| table(case).at(row, 0) == 0);
            Guess::one_of([Guess::Crashes, answer(&shifted)]).when(has_short_row)
        });
    DIGITS_THAT_FIT.into_iter().fold(mistake, |mistake, digits| {
        mistake.like(move |case| {
            Guess::Garbled { percent: 75 }.when(most_digits(table(case)) > digits)
        })
    })
}

/// The mistakes in listing the sizes of regions. `scans` gives the sizes in each order in which a
/// solution may find them, and `print` writes a count and a list.
pub(crate) fn listing_mistakes<C: Case>(
    scans: fn(&C) -> Vec<Vec<usize>>,
    scan_count: usize,
    print: fn(usize, &[usize]) -> String,
) -> [Mistake; 3] {
    let unsorted = Text(
        "The numbers are right. In what order does the task want them?",
        "값은 모두 맞습니다. 문제는 어떤 순서로 출력하라고 하나요?",
    );
    let text_sort = Text(
        "Which comes first in your order, 10 or 2? Check the type of what you sort.",
        "지금 정렬에서는 10과 2 중 무엇이 먼저 오나요? 정렬하는 값의 자료형을 확인해 보세요.",
    );
    let duplicates = Text(
        "Two regions can have the same size. Does your collection keep both?",
        "크기가 같은 영역이 둘 이상일 수 있습니다. 사용한 자료구조에 둘 다 남아 있나요?",
    );
    let listed = move |sizes: &[usize]| Guess::Prints(print(sizes.len(), sizes));
    let without_duplicates = move |case: &C, keeps_count: bool| {
        let mut sizes = scans(case).swap_remove(0);
        let count = sizes.len();
        sizes.sort_unstable();
        sizes.dedup();
        Guess::Prints(print(if keeps_count { count } else { sizes.len() }, &sizes))
    };
    [
        (0..scan_count).fold(Mistake::new("unsorted-output", unsorted), |mistake, scan| {
            mistake.like(move |case| listed(&scans(case)[scan]))
        }),
        Mistake::new("text-sort", text_sort).like(move |case| {
            let mut sizes = scans(case).swap_remove(0);
            sizes.sort_by_key(usize::to_string);
            listed(&sizes)
        }),
        Mistake::new("duplicates-dropped", duplicates)
            .like(move |case| without_duplicates(case, false))
            .like(move |case| without_duplicates(case, true)),
    ]
}

/// `guess`, or a crash instead if the flood has left Python's range on its way there.
pub(crate) fn or_crash(flood: &Flood, guess: Guess) -> Guess {
    if flood.crashed { Guess::one_of([Guess::Crashes, guess]) } else { guess }
}
