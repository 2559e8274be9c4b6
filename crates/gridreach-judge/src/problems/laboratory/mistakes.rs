//! How choosing three walls goes wrong.

use super::trials::{EMPTY, Leak, Loops, Trials, leaking};
use crate::problems::prelude::*;

/// With up to 20 empty cells, every order of the walls is 6,840 trials, which is quick in any
/// language. With 60 it is over 200,000.
const QUICK_EMPTY: usize = 20;
const SLOW_EMPTY: usize = 60;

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
    let every_order = Text(
        "The answers are right, but open maps take too long. Count your trials: 62 cells allow 37,820 sets of three walls. Do you try the same three again in another order?",
        "답은 맞지만 빈칸이 많으면 너무 느립니다. 시도 횟수를 세어 보세요. 62칸에서 세 칸을 고르는 방법은 37,820가지입니다. 같은 세 벽을 순서만 바꿔 다시 시도하고 있지 않나요?",
    );
    let both = [false, true];
    vec![
        Mistake::new("fewer-walls", "벽이 세 개보다 적음", fewer)
            .slips(
                [(0, 3), (1, 3), (2, 3), (2, 2)].map(|(least, most)| Trials::Walls { least, most }),
            )
            .slips([Trials::OnOldWalls]),
        Mistake::new("walls-counted-safe", "새 벽을 안전한 칸으로 셈", counted_safe)
            .slips([Off(3)]),
        common::first_source_only().slips(
            pairs(both, both)
                .into_iter()
                .map(|(is_last, passes_viruses)| Trials::OneSource { is_last, passes_viruses }),
        ),
        common::map_not_restored(not_restored)
            .like_each(pairs(leaks, both), |input, way| leaking(&input.table, way)),
        Mistake::new("column-restart", "다음 행을 첫 열부터 보지 않음", column_restart)
            .slips([0, 1].map(Trials::EverFurtherRight)),
        Mistake::new("last-cell-skipped", "마지막 칸 누락", last_cell)
            .slips(both.map(|of_all_cells| Trials::WithoutLast { of_all_cells })),
        Mistake::new("walls-near-virus-only", "바이러스 옆에만 벽을 세움", near_virus)
            .slips(both.map(|with_corners| Trials::NearViruses { with_corners })),
        Mistake::new("walls-in-every-order", "같은 벽을 순서만 바꿔 시도", every_order)
            .size_bound()
            .with_sign(common::signs::of_every_order)
            .like(|input| {
                let empty = input.table.count(EMPTY);
                Guess::by_work(empty <= QUICK_EMPTY, empty >= SLOW_EMPTY)
            }),
    ]
}
