//! A search from each vertex fills one row of the answer.

use super::{EDGE, Matrix};
use crate::replay::{Ink, Scene, Stage};
use crate::{Lang, Text, say};
use gridreach::Control;
use gridreach_text::Result;

/// A larger graph is shown by its matrix alone, a row to a step.
const MAX_DRAWN: usize = 16;

/// The search of the replay is cubic.
const MAX_VERTICES: usize = 1000;

pub(super) const IDEA: Text = Text(
    "Search from one vertex at a time, along the arrows, to fill its row. The start is not reached until an edge leads back to it.",
    "정점마다 화살표를 따라 탐색해 그 정점의 행을 채웁니다. 출발 정점은 간선을 따라 돌아와야만 닿은 것으로 칩니다.",
);

const LEGEND: [(Ink, Text); 4] = [
    (Ink::Waiting, Text("an edge of the input", "입력의 간선")),
    (Ink::Source, Text("start", "출발 정점")),
    (Ink::Frontier, Text("just reached", "방금 닿음")),
    (Ink::Reached, Text("reached", "닿음")),
];

pub(super) fn scene(matrix: &Matrix, lang: Lang, control: &Control) -> Result<Scene> {
    let (table, side) = (&matrix.0, matrix.0.rows);
    Scene::expect_at_most(side, MAX_VERTICES, "vertices")?;
    let drawn = if side <= MAX_DRAWN { side } else { 0 };
    let mut stages = vec![Stage::of(table)];
    if drawn > 0 {
        let edges = table.find(EDGE).map(|cell| (cell / side, cell % side)).collect();
        stages.push(Stage::Graph { vertices: side, first: 1, edges, directed: true });
    }
    let mut scene = Scene::new(stages, &LEGEND, lang)?;
    let show = |scene: &mut Scene, vertex: usize, ink| {
        if vertex < drawn {
            scene.mark(side * side + vertex, ink, vertex + 1);
        }
    };
    let clear = |scene: &mut Scene| (0..drawn).for_each(|vertex| show(scene, vertex, Ink::Blank));

    scene.step(say!(
        lang,
        "Row i, column j will tell whether i reaches j.",
        "i행 j열에 i에서 j로 갈 수 있는지를 적습니다."
    ));
    scene.paint_table(table, |cell| if cell == EDGE { Ink::Waiting } else { Ink::Blank });
    clear(&mut scene);
    for from in 0..side {
        let number = from + 1;
        scene.step(say!(
            lang,
            "Row {number}: search from vertex {number}.",
            "{number}행: {number}번 정점에서 탐색합니다."
        ));
        clear(&mut scene);
        show(&mut scene, from, Ink::Source);
        (0..side).for_each(|to| scene.mark(from * side + to, Ink::Blank, 0));
        for (edges, wave) in (1..).zip(matrix.waves(from)) {
            if drawn > 0 {
                let (en, ko) = if wave.contains(&from) {
                    (" A cycle has led back to the start.", " 사이클을 돌아 출발 정점에 왔습니다.")
                } else {
                    ("", "")
                };
                scene.step(say!(
                    lang,
                    "Row {number}: paths of length {edges}.{en}",
                    "{number}행: 길이가 {edges}인 경로.{ko}"
                ));
            }
            for to in wave {
                scene.mark(from * side + to, Ink::Reached, 1);
                show(&mut scene, to, Ink::Reached);
            }
        }
    }
    let ones = matrix.closure(control)?.find(1).count();
    scene.step(say!(
        lang,
        "The matrix is the answer. Ones in it: {ones}.",
        "이 행렬이 답입니다. 1의 개수: {ones}."
    ));
    clear(&mut scene);
    Ok(scene)
}
