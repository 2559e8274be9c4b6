//! Sheets to try, and simpler ones.

use super::Paper;
use crate::Size;
use crate::built_in::Inputs;
use crate::kit::{Edit, Sides, edit, joined, near_ends, pick, shape, spans, unfold, without};
use gridreach::internal::Random;

const SIDES: Sides = Sides { least: 1, tiny: 7, medium: 25, max: 100 };
const MAX_RECTANGLES: usize = 100;

pub(super) const INPUTS: Inputs = Inputs {
    random,
    example: || unfold("6 9 4/0 3 4 4/2 0 3 5/4 4 6 6/6 1 9 4"),
    edges: || {
        [
            "2 2 1/0 0 1 1",
            "2 2 1/1 1 2 2",
            "3 3 1/1 1 2 2",
            "1 2 1/0 0 1 1",
            "2 1 1/0 1 1 2",
            "1 3 1/1 0 2 1",
            "2 2 2/0 0 1 1/1 1 2 2",
            "2 2 2/0 1 1 2/1 0 2 1",
            "3 3 2/0 0 2 2/0 0 2 2",
            "4 4 1/2 0 3 4",
            "4 4 1/0 2 4 3",
            "4 4 2/2 0 3 1/3 1 4 2",
            "5 5 2/2 0 3 5/3 1 5 5",
            "2 8 1/1 0 2 2",
            "1 100 1/98 0 99 1",
            "100 1 1/0 1 1 2",
        ]
        .map(unfold)
        .into()
    },
    largest: || {
        let side = SIDES.max;
        let odd = || (1..side).step_by(2);
        let lattice = odd().flat_map(|at| [[at, 0, at + 1, side], [0, at, side, at + 1]]).collect();
        let corridor = odd()
            .map(|y| if y % 4 == 1 { [0, y, side - 1, y + 1] } else { [1, y, side, y + 1] })
            .collect();
        let pile = vec![[0, 0, side - 1, side]; MAX_RECTANGLES];
        [vec![[side - 1, side - 1, side, side]], lattice, corridor, pile]
            .map(|rectangles| write(&Paper { height: side, width: side, rectangles }))
            .into()
    },
};

fn write(paper: &Paper) -> String {
    let lines: String =
        paper.rectangles.iter().map(|corners| joined(corners, " ") + "\n").collect();
    format!("{} {} {}\n{lines}", paper.height, paper.width, paper.rectangles.len())
}

fn random(random: &mut Random, size: Size) -> String {
    let (height, mut width) = SIDES.two(random, size);
    // A solution that mixes up the sides shows its other faults only on a square.
    if random.chance(0.3) {
        width = height;
    }
    let count = match size {
        Size::Tiny => random.between(1, 5),
        Size::Medium => random.between(1, 20),
        Size::Max => MAX_RECTANGLES,
    };
    let mut rectangles = Vec::new();
    if size != Size::Max && random.chance(0.25) {
        let picture = shape(random, height, width);
        rectangles.extend(
            picture
                .find(1)
                .map(|cell| [cell % width, cell / width, cell % width + 1, cell / width + 1]),
        );
        random.shuffle(&mut rectangles);
        rectangles.truncate(if size == Size::Tiny { 8 } else { MAX_RECTANGLES });
    } else {
        for _ in 0..count {
            let is_wall = pick(random, &[[true, false], [false, true], [false, false]]);
            let [(x1, x2), (y1, y2)] =
                [(width, is_wall[0]), (height, is_wall[1])].map(|(side, is_long)| {
                    let short = pick(random, &[1, 1, side.div_ceil(count.min(6))]);
                    let length = if is_long {
                        near_ends(random, side.div_ceil(2), side)
                    } else {
                        random.between(1, short)
                    };
                    let start = near_ends(random, 0, side - length);
                    (start, start + length)
                });
            rectangles.push([x1, y1, x2, y2]);
        }
    }
    write(&Paper { height, width, rectangles })
}

pub(super) fn simpler(paper: &Paper) -> Vec<Edit<'_>> {
    let with = move |rectangles| write(&Paper { rectangles, ..*paper });
    let mut edits = Vec::new();
    for span in spans(paper.rectangles.len()) {
        edits.push(edit(move || with(without(&paper.rectangles, &span))));
    }
    for (axis, side) in [paper.width, paper.height].into_iter().enumerate() {
        for span in spans(side) {
            edits.push(edit(move || {
                let mut cut = paper.clone();
                *[&mut cut.width, &mut cut.height][axis] -= span.len();
                for corner in cut
                    .rectangles
                    .iter_mut()
                    .flat_map(|corners| corners[axis..].iter_mut().step_by(2))
                {
                    *corner -= (*corner).clamp(span.start, span.end) - span.start;
                }
                cut.rectangles.retain(|[x1, y1, x2, y2]| x1 < x2 && y1 < y2);
                write(&cut)
            }));
        }
    }
    for index in 0..paper.rectangles.len() {
        for (corner, inwards) in [1, 1, -1, -1].into_iter().enumerate() {
            edits.push(edit(move || {
                let mut rectangles = paper.rectangles.clone();
                rectangles[index][corner] =
                    rectangles[index][corner].saturating_add_signed(inwards);
                with(rectangles)
            }));
        }
    }
    edits
}
