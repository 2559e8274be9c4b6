//! The virus without new walls, and then with the best three.

use super::{EMPTY, Laboratory, NEW_WALLS, VIRUS};
use crate::kit::{Flood, Table, Walk};
use crate::replay::{Ink, Scene, Stage};
use crate::{Lang, Text, say};
use gridreach::Control;
use gridreach_text::Result;

pub(super) const IDEA: Text = Text(
    "A trial is three new walls, a spreading from all viruses, and a count of the empty cells that are left. Every trial starts from the original map, and the best one wins.",
    "벽 세 개를 세우고, 모든 바이러스를 퍼뜨리고, 남은 빈칸을 세는 것이 한 번의 시도입니다. 시도마다 처음 지도에서 다시 시작하고 가장 좋은 결과를 고릅니다.",
);

/// Far from the green of the safe cells.
const NEW_WALL: Ink = Ink::Group(2);

const LEGEND: [(Ink, Text); 6] = [
    (Ink::Wall, Text("wall", "벽")),
    (NEW_WALL, Text("new wall", "새 벽")),
    (Ink::Source, Text("virus", "바이러스")),
    (Ink::Frontier, Text("just infected", "방금 감염")),
    (Ink::Reached, Text("infected", "감염")),
    (Ink::Group(0), Text("safe", "안전")),
];

pub(super) fn scene(lab: &Laboratory, lang: Lang, control: &Control) -> Result<Scene> {
    let table = &lab.0;
    let mut scene = Scene::new(vec![Stage::of(table)], &LEGEND, lang)?;
    let ink = |cell| match cell {
        EMPTY => Ink::Blank,
        VIRUS => Ink::Source,
        _ => Ink::Wall,
    };
    scene.step(say!(
        lang,
        "First, what happens without new walls.",
        "먼저 새 벽이 없으면 어떻게 되는지 봅니다."
    ));
    scene.paint_table(table, ink);
    trial(&mut scene, table, &[], lang, |safe| {
        say!(lang, "Safe cells without new walls: {safe}.", "새 벽이 없을 때 안전한 칸: {safe}개.")
    });

    scene.step(say!(
        lang,
        "Back to the original map, for the best of all trials.",
        "처음 지도로 돌아가, 모든 시도 중 가장 좋은 것을 봅니다."
    ));
    scene.paint_table(table, ink);
    let mut walls = Vec::new();
    for (number, wall) in (1..).zip(lab.best_walls(control)?.walls()) {
        scene.step(say!(
            lang,
            "New wall {number} of {NEW_WALLS}.",
            "새 벽 {NEW_WALLS}개 중 {number}번째."
        ));
        walls.push(wall.row * table.cols + wall.col);
        scene.paint(walls[number - 1], NEW_WALL);
    }
    trial(&mut scene, table, &walls, lang, |safe| {
        say!(
            lang,
            "No three walls save more. The answer is {safe}.",
            "이보다 많이 지키는 방법은 없습니다. 답은 {safe}입니다."
        )
    });
    Ok(scene)
}

fn trial(
    scene: &mut Scene,
    table: &Table,
    walls: &[usize],
    lang: Lang,
    result: impl Fn(usize) -> String,
) {
    let mut flood = Flood::new(table, |cell| cell == EMPTY, Walk::plain());
    walls.iter().for_each(|&wall| flood.open[wall] = false);
    let taken = flood.spread(&table.find(VIRUS).collect::<Vec<_>>());
    scene.waves(&flood, &taken, 0, |_, new| {
        say!(
            lang,
            "The virus spreads. Newly infected: {new}.",
            "바이러스가 퍼집니다. 새로 감염된 칸: {new}개."
        )
    });
    let safe: Vec<_> = table.find(EMPTY).filter(|&cell| flood.open[cell]).collect();
    scene.step(result(safe.len()));
    safe.into_iter().for_each(|cell| scene.paint(cell, Ink::Group(0)));
}
