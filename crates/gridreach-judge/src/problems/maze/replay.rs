//! The frontier grows until it meets the exit.

use super::{Maze, OPEN};
use crate::kit::{Flood, Walk};
use crate::replay::{Ink, Scene, Stage};
use crate::{Lang, Text, say};
use gridreach::Control;
use gridreach_text::Result;

pub(super) const IDEA: Text = Text(
    "The search grows one ring of cells at a time. So the first ring that touches a cell has come the shortest way.",
    "탐색은 한 겹씩 넓어집니다. 그래서 어떤 칸에 처음 닿은 순간이 곧 그 칸까지의 가장 짧은 길입니다.",
);

const LEGEND: [(Ink, Text); 5] = [
    (Ink::Wall, Text("blocked", "막힌 칸")),
    (Ink::Source, Text("start", "출발")),
    (Ink::Frontier, Text("frontier", "방금 닿은 칸")),
    (Ink::Reached, Text("reached", "닿은 칸")),
    (Ink::Answer, Text("shortest route", "가장 짧은 길")),
];

pub(super) fn scene(maze: &Maze, lang: Lang, control: &Control) -> Result<Scene> {
    let (table, route) = (&maze.0, maze.route(control)?);
    let length = route.cells().len();
    let mut scene = Scene::new(vec![Stage::of(table)], &LEGEND, lang)?;
    scene.step(say!(
        lang,
        "The start is cell 1 of every route.",
        "출발 칸이 모든 길의 1번째 칸입니다."
    ));
    scene.paint_table(table, |cell| if cell == OPEN { Ink::Blank } else { Ink::Wall });
    scene.mark(0, Ink::Source, 1);

    let mut flood = Flood::new(table, |cell| cell == OPEN, Walk::plain());
    let mut taken = flood.spread(&[0]);
    taken.retain(|&cell| flood.distance[cell] < Some(length as u32));
    scene.waves(&flood, &taken, 1, |cells, new| {
        say!(
            lang,
            "Routes of {cells} cells get this far. Newly reached: {new}.",
            "{cells}칸짜리 길로 여기까지 갑니다. 새로 닿은 칸: {new}개."
        )
    });

    scene.step(say!(
        lang,
        "The frontier has met the exit. Counting both ends, the answer is {length}.",
        "도착 칸에 닿았습니다. 양 끝을 포함해 답은 {length}입니다."
    ));
    for (before, cell) in route.cells().iter().enumerate() {
        scene.mark(cell.row * table.cols + cell.col, Ink::Answer, before + 1);
    }
    Ok(scene)
}
