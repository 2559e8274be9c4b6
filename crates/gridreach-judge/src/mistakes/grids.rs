//! Mistakes on a grid.

use crate::Text;
use crate::format::Input;
use crate::kit::{Flood, Order, Table, Walk};
use crate::mistake::{Guess, Mistake};

/// The most ones in a row that fit a 32-bit number, a double, and a signed and an unsigned 64-bit one.
const DIGITS_THAT_FIT: [usize; 4] = [10, 16, 19, 20];

pub(crate) fn diagonal_neighbours() -> Mistake {
    let hint = Text(
        "Look at two cells that touch only at a corner. Are they neighbours in this problem?",
        "꼭짓점만 맞닿은 두 칸을 보세요. 이 문제에서 두 칸은 이웃인가요?",
    );
    Mistake::new("diagonal-neighbours", "대각선을 이웃으로 봄", hint).slips([Walk::WITH_CORNERS])
}

pub(crate) fn edge_wrap() -> Mistake {
    let hint = Text(
        "What happens one step past the top or the left border? Index -1 may be a real cell on the far side.",
        "위쪽이나 왼쪽 경계를 한 칸 넘으면 어떻게 되나요? 인덱스 -1은 반대편 끝 칸을 가리킬 수 있습니다.",
    );
    Mistake::new("edge-wrap", "음수 인덱스로 반대편에 접근", hint)
}

/// For a fill, which may be written in any order.
pub(crate) fn edge_wrap_in_fill() -> Mistake {
    edge_wrap().slips(Walk::wrapping(&[Order::Queue, Order::Stack, Order::Recursion]))
}

pub(crate) fn missing_direction() -> Mistake {
    let hint = Text(
        "List the directions that your solution tries. Which one does this input need?",
        "풀이가 살펴보는 방향을 모두 적어 보세요. 이 입력에는 어느 방향이 필요한가요?",
    );
    Mistake::new("missing-direction", "빠진 방향", hint)
}

/// Square inputs hide the mistake, and the others are garbled.
pub(crate) fn width_height_swapped() -> Mistake {
    let hint = Text(
        "Only square inputs come out right. Which number is the width, and which the height?",
        "정사각형 입력에서만 답이 맞습니다. 어느 수가 가로이고 어느 수가 세로인가요?",
    );
    Mistake::new("width-height-swapped", "가로와 세로가 바뀜", hint)
        .like(|input| garbled(input.rows != input.cols))
}

/// For a case that is read in the wrong shape.
pub(crate) fn garbled(applies: bool) -> Guess {
    Guess::Garbled { percent: 30 }.when(applies)
}

/// The same values in the same order, cut into rows by the wrong size.
pub(crate) fn reshaped(input: &Input) -> Input {
    Table { rows: input.cols, cols: input.rows, cells: input.table.cells.clone() }.into()
}

/// For rows of packed digits.
pub(crate) fn packed_as_number() -> Mistake {
    let hint = Text(
        "A row is a string of digits, not a number. Print the rows as your solution has read them.",
        "한 줄은 수 하나가 아니라 숫자가 나열된 문자열입니다. 읽어 들인 내용을 그대로 출력해 보세요.",
    );
    fn zeros(row: &[i32]) -> usize {
        row.iter().take_while(|&&digit| digit == 0).count()
    }
    /// The leading zeros are lost, and the digits that remain move left.
    fn shifted(Input { table, .. }: &Input) -> Input {
        let digit =
            |row, col| table.row(row).get(col + zeros(table.row(row))).copied().unwrap_or(0);
        Table::from_fn(table.rows, table.cols, digit).into()
    }
    Mistake::new("packed-as-number", "붙어 있는 숫자를 수 하나로 읽음", hint)
        .misreads(shifted)
        .misreads_or_crashes(shifted, |Input { table, .. }| {
            (0..table.rows).any(|row| table.at(row, 0) == 0)
        })
        .like_each(DIGITS_THAT_FIT, |Input { table, .. }, digits| {
            let is_too_long = |row| table.cols - zeros(table.row(row)) > digits;
            Guess::Garbled { percent: 75 }.when((0..table.rows).any(is_too_long))
        })
}

/// A slip: what becomes of a region of one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lone {
    SizeZero,
    Vanishes,
    CountedButNotListed,
}

pub(crate) fn single_house_missed(hint: Text) -> Mistake {
    Mistake::new("single-house-missed", "한 칸짜리를 세지 못함", hint)
        .slips([Lone::SizeZero, Lone::Vanishes])
}

/// The cells of the largest region of cells that are not 0.
pub(crate) fn largest_region(table: &Table, walk: Walk) -> usize {
    Flood::new(table, |cell| cell != 0, walk).regions().iter().map(Vec::len).max().unwrap_or(0)
}
