//! Each complex is filled from its first house.

use super::{HOUSE, Town};
use crate::kit::{Flood, Walk};
use crate::replay::{Ink, Scene, Stage};
use crate::{Lang, Text, say};
use gridreach_text::Result;

pub(super) const IDEA: Text = Text(
    "Read the map row by row. A house that is not counted yet starts a new complex, which takes in every house that it can reach through sides.",
    "지도를 한 줄씩 훑습니다. 아직 세지 않은 집을 만나면 새 단지가 시작되고, 변을 따라 닿는 집을 모두 그 단지에 넣습니다.",
);

const LEGEND: [(Ink, Text); 2] = [
    (Ink::Waiting, Text("house, not counted yet", "아직 세지 않은 집")),
    (Ink::Group(0), Text("a colour for each complex", "단지마다 다른 색")),
];

pub(super) fn scene(Town(table): &Town, lang: Lang) -> Result<Scene> {
    let mut scene = Scene::new(vec![Stage::of(table)], &LEGEND, lang)?;
    scene.step(say!(lang, "No house is counted yet.", "아직 아무 집도 세지 않았습니다."));
    scene.paint_table(table, |cell| if cell == HOUSE { Ink::Waiting } else { Ink::Blank });
    scene.regions(Flood::new(table, |cell| cell == HOUSE, Walk::plain()), lang);
    Ok(scene)
}
