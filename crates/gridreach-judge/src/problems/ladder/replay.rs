//! The walker climbs from the goal, and crosses every rung.

use super::{BLANK, GOAL, Ladders, Numbered};
use crate::replay::{Ink, Scene, Stage};
use crate::{Lang, Text, say};
use gridreach_text::Result;

pub(super) const IDEA: Text = Text(
    "A walk can be followed backwards just as well. So climb once from the goal, crossing every rung, instead of trying every start.",
    "사다리는 거꾸로 타도 같은 길입니다. 모든 출발점을 시도하는 대신, 도착점에서 가로줄을 만날 때마다 건너며 한 번만 올라가면 됩니다.",
);

const LEGEND: [(Ink, Text); 4] = [
    (Ink::Waiting, Text("poles and rungs", "세로줄과 가로줄")),
    (Ink::Source, Text("goal", "도착점")),
    (Ink::Frontier, Text("this move", "이번 이동")),
    (Ink::Answer, Text("the way so far", "지나온 길")),
];

pub(super) fn scenes(ladders: &Ladders, lang: Lang) -> Result<Vec<Scene>> {
    let scene = |(Numbered { number, table }, case): (&Numbered, super::Sketch)| {
        let mut scene =
            Scene::new(vec![Stage::of(table)], &LEGEND, lang)?.titled(format!("#{number}"));
        let mut at = (table.rows - 1, case.poles[case.goal]);
        let (goal, start) = (at.1, case.start());
        scene.step(say!(lang, "The goal is in column {goal}.", "도착점은 {goal}열에 있습니다."));
        scene.paint_table(table, |cell| match cell {
            BLANK => Ink::Blank,
            GOAL => Ink::Source,
            _ => Ink::Waiting,
        });
        let turns = case
            .climb(case.goal)
            .into_iter()
            .flat_map(|(row, from, to)| [from, to].map(|pole| (row, case.poles[pole])));
        let mut moved = Vec::new();
        for (row, col) in turns.chain([(0, start)]) {
            scene.step(match () {
                () if col != at.1 => {
                    say!(lang, "Cross the rung to column {col}.", "가로줄을 건너 {col}열로 갑니다.")
                }
                () if row > 0 => say!(
                    lang,
                    "Climb to the rung in row {row}.",
                    "{row}행의 가로줄까지 올라갑니다."
                ),
                () => say!(lang, "Climb to the top.", "맨 위까지 올라갑니다."),
            });
            moved.drain(..).for_each(|cell| scene.paint(cell, Ink::Answer));
            while at != (row, col) {
                at = (row.max(at.0.saturating_sub(1)), col.clamp(at.1.saturating_sub(1), at.1 + 1));
                moved.push(at.0 * table.cols + at.1);
                scene.paint(at.0 * table.cols + at.1, Ink::Frontier);
            }
        }
        scene.step(say!(
            lang,
            "The walk starts in column {start}. The answer is #{number} {start}.",
            "출발점은 {start}열입니다. 답은 #{number} {start}입니다."
        ));
        moved.into_iter().for_each(|cell| scene.paint(cell, Ink::Answer));
        Ok(scene)
    };
    ladders.0.iter().zip(ladders.sketches()).map(scene).collect()
}
