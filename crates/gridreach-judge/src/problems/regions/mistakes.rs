//! How painting and measuring go wrong.

use super::{Paper, print};
use crate::Text;
use crate::kit::{Flood, Table, Walk, common};
use crate::mistake::{Guess, Mistake};

const AS_GIVEN: [usize; 2] = [0, 0];

pub(super) fn all() -> Vec<Mistake> {
    let inclusive = Text(
        "Corners are points between cells. How many cells does the rectangle 0 0 1 1 cover?",
        "꼭짓점은 칸이 아니라 칸 사이의 점입니다. 직사각형 0 0 1 1은 몇 칸을 덮나요?",
    );
    let mut mistakes = vec![
        common::width_height_swapped(|paper: &Paper| paper.width == paper.height),
        Mistake::new("inclusive-corner", inclusive).like_each(
            [[1, 1], [1, 0], [0, 1]],
            |paper: &Paper, more| {
                let clipped = answer(&paper.painted(more), Walk::plain());
                let sticks_out = |[_, _, x2, y2]: &[usize; 4]| {
                    x2 + more[0] > paper.width || y2 + more[1] > paper.height
                };
                if paper.rectangles.iter().any(sticks_out) {
                    Guess::one_of([clipped, Guess::Crashes])
                } else {
                    clipped
                }
            },
        ),
        common::diagonal_neighbours()
            .like(|paper: &Paper| answer(&paper.painted(AS_GIVEN), Walk::with_corners())),
        common::recursion_depth(|paper: &Paper| {
            sizes(&paper.painted(AS_GIVEN), Walk::plain()).into_iter().max().unwrap_or(0)
        }),
    ];
    mistakes.extend(common::listing_mistakes(scans, 4, print));
    mistakes
}

fn sizes(painted: &Table, walk: Walk) -> Vec<usize> {
    Flood::new(painted, |cell| cell == 0, walk).sizes()
}

fn answer(painted: &Table, walk: Walk) -> Guess {
    let mut sizes = sizes(painted, walk);
    sizes.sort_unstable();
    Guess::Prints(print(sizes.len(), &sizes))
}

/// With y up or down, and by rows or by columns.
fn scans(paper: &Paper) -> Vec<Vec<usize>> {
    let (up, down) = (paper.painted(AS_GIVEN), paper.painted(AS_GIVEN).upside_down());
    [&up, &down, &up.transposed(), &down.transposed()]
        .map(|painted| sizes(painted, Walk::plain()))
        .into()
}
