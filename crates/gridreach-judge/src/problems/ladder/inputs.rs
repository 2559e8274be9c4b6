//! Ladders to try, and simpler ones.

use super::sketch::{SIDE, Sketch};
use crate::case::Edit;
use crate::problems::prelude::*;
use std::sync::Arc;

pub(super) const CASES: usize = 10;
const LAST: usize = SIDE - 1;

pub(super) fn example(format: &Format) -> String {
    let mut random = Random::new(1);
    write(
        format,
        &[(); CASES].map(|()| {
            let rungs: Vec<_> =
                (0..30).map(|_| (3 * random.between(1, 32), random.below(9))).collect();
            ladder((0..SIDE).step_by(11), rungs, random.between(2, 7))
        }),
    )
}

pub(super) fn edges(format: &Format) -> Vec<String> {
    let inner = |rungs: &[_], goal| ladder([0, 20, 22, 30, LAST], rungs.iter().copied(), goal);
    let outer = |rungs: &[_], goal| ladder([0, 2, 50, LAST - 2, LAST], rungs.iter().copied(), goal);
    let inputs = [
        vec![
            inner(&[(50, 1)], 1),
            inner(&[(50, 1)], 2),
            inner(&[(50, 2)], 2),
            inner(&[(50, 2)], 3),
        ],
        vec![inner(&[(1, 1)], 1), inner(&[(1, 2)], 3), inner(&[(98, 1)], 2), inner(&[(98, 2)], 2)],
        vec![
            inner(&[(9, 1), (10, 2)], 3),
            inner(&[(9, 2), (10, 1)], 1),
            inner(&[(9, 2), (11, 2)], 2),
        ],
        vec![
            outer(&[], 0),
            outer(&[], 4),
            outer(&[(40, 0)], 1),
            outer(&[(40, 3)], 3),
            outer(&[(40, 0)], 0),
            outer(&[(40, 3)], 4),
        ],
    ];
    inputs.map(|cases| write(format, &cases)).into()
}

pub(super) fn largest(format: &Format) -> Vec<String> {
    let zigzag = |goal| ladder([0, LAST], (1..LAST).step_by(2).map(|row| (row, 0)), goal);
    let poles = || (0..LAST - 1).step_by(2).chain([LAST]);
    let bricks = || {
        (1..LAST).flat_map(|row| (row % 2..SIDE / 2 - 1).step_by(2).map(move |left| (row, left)))
    };
    vec![
        write(format, &std::array::from_fn::<_, CASES, _>(|case| zigzag(case % 2))),
        write(
            format,
            &std::array::from_fn::<_, CASES, _>(|case| ladder(poles(), bricks(), case * 49 / 9)),
        ),
    ]
}

/// Fillers make up the number.
fn write(format: &Format, cases: &[Sketch]) -> String {
    let filler = Sketch::filler();
    format.write(&std::array::from_fn::<_, CASES, _>(|case| {
        cases.get(case).unwrap_or(&filler).table().into()
    }))
}

fn ladder(
    poles: impl IntoIterator<Item = usize>,
    rungs: impl IntoIterator<Item = (usize, usize)>,
    goal: usize,
) -> Sketch {
    let mut sketch = Sketch { poles: poles.into_iter().collect(), goal, ..Sketch::filler() };
    rungs.into_iter().for_each(|(row, left)| sketch.add_rung(row, left));
    sketch
}

pub(super) fn random(random: &mut Random, size: Size) -> Sketch {
    let (inner_poles, rungs) = match size {
        Size::Tiny => (random.between(0, 3), random.between(0, 4)),
        Size::Medium => (random.between(2, 14), random.between(5, 80)),
        Size::Max => (pick(random, &[1, 10, 40, 200]), pick(random, &[300, 3000])),
    };
    let mut poles = vec![0, LAST];
    for _ in 0..inner_poles {
        let col = near_ends(random, 2, LAST - 2);
        poles.extend(poles.iter().all(|pole| pole.abs_diff(col) >= 2).then_some(col));
    }
    poles.sort_unstable();
    let (gaps, mut row) = (poles.len() - 1, 1);
    let mut sketch = ladder(poles, [], near_ends(random, 0, gaps));
    for _ in 0..rungs {
        // Rungs in neighbouring rows are where walkers stumble.
        let (edge, any) = (near_ends(random, 1, LAST - 1), random.between(1, LAST - 1));
        row = pick(random, &[edge, any, row % (LAST - 1) + 1]);
        sketch.add_rung(row, random.below(gaps));
    }
    sketch
}

pub(super) fn sketches(cases: &[Input]) -> Vec<Sketch> {
    cases.iter().filter_map(|case| Sketch::of(&case.table)).collect()
}

pub(super) fn simpler<'a>(format: &'a Format, cases: &'a [Input]) -> Vec<Edit<'a>> {
    let cases = Arc::new(sketches(cases));
    let needed: Vec<_> = (0..cases.len()).filter(|&case| cases[case] != Sketch::filler()).collect();
    let mut edits = Vec::new();
    let mut change = |changed: Vec<(usize, Sketch)>| {
        let cases = Arc::clone(&cases);
        edits.push(edit(move || {
            let mut cases = cases.to_vec();
            changed.iter().for_each(|(case, sketch)| cases[*case] = sketch.clone());
            write(format, &cases)
        }));
    };
    let fillers = |cases: &[usize]| cases.iter().map(|&case| (case, Sketch::filler())).collect();
    (0..needed.len()).for_each(|kept| change(fillers(&without(&needed, &(kept..kept + 1)))));
    spans(needed.len()).into_iter().for_each(|span| change(fillers(&needed[span])));
    for &case in &needed {
        simpler_sketches(&cases[case]).into_iter().for_each(|sketch| change(vec![(case, sketch)]));
    }
    edits
}

fn simpler_sketches(sketch: &Sketch) -> Vec<Sketch> {
    let Sketch { poles, goal, .. } = sketch;
    let with = |rungs: Vec<_>, goal| ladder(poles.iter().copied(), rungs, goal);
    let climb = sketch.climb(*goal);
    let route: Vec<_> = climb.iter().map(|&(row, from, to)| (row, from.min(to))).collect();
    let mut sketches = vec![with(route.clone(), *goal)];
    // A part of the route alone, with the goal moved below it.
    if route.len() < sketch.rungs.len() || route.len() > 1 {
        sketches.extend(
            spans(route.len())
                .into_iter()
                .map(|span| with(route[span.clone()].to_vec(), climb[span.start].1)),
        );
    }
    let rungs: Vec<_> = sketch.rungs.iter().copied().collect();
    sketches.extend(spans(rungs.len()).iter().map(|span| with(without(&rungs, span), *goal)));
    for span in spans(poles.len().saturating_sub(2)) {
        let gone = span.start + 1..span.end + 1;
        let moved =
            |pole: usize| if pole < gone.start { pole } else { pole.max(gone.end) - gone.len() };
        let stays =
            |&&(_, left): &&(usize, usize)| !gone.contains(&left) && !gone.contains(&(left + 1));
        sketches.push(ladder(
            without(poles, &gone),
            rungs.iter().filter(stays).map(|&(row, left)| (row, moved(left))),
            moved(*goal),
        ));
    }
    sketches
}
