//! The water rises, and the land falls apart.

use super::Land;
use crate::kit::Walk;
use crate::replay::{Ink, Scene, Stage};
use crate::{Lang, Text, say};
use gridreach::{Control, FloodOptions, flood};
use gridreach_text::Result;

pub(super) const IDEA: Text = Text(
    "Raise the water one height at a time and count the dry areas. Areas split and areas drown, so the count can fall and rise again.",
    "수위를 한 단계씩 올리며 마른 영역을 셉니다. 영역은 갈라지기도 하고 잠기기도 하므로 개수는 줄었다가 다시 늘 수 있습니다.",
);

const LEGEND: [(Ink, Text); 2] = [
    (Ink::Water, Text("under water", "잠긴 칸")),
    (Ink::Group(0), Text("a colour for each dry area", "마른 영역마다 다른 색")),
];

pub(super) fn scene(land: &Land, lang: Lang, control: &Control) -> Result<Scene> {
    let (table, levels) = (&land.0, land.levels());
    Scene::expect_room(table.cells.len().saturating_mul(levels.len()))?;
    let mut scene = Scene::new(vec![Stage::of(table)], &LEGEND, lang)?;
    // An area keeps its colour for as long as its peak is dry.
    let mut peaks = Vec::new();
    let mut show = |scene: &mut Scene, level: i32, areas: &[Vec<usize>]| {
        for (cell, &height) in
            table.cells.iter().enumerate().filter(|&(_, &height)| height <= level)
        {
            scene.mark(cell, Ink::Water, height as usize);
        }
        for area in areas {
            let peak = area.iter().copied().max_by_key(|&cell| (table.cells[cell], cell));
            let colour = peaks.iter().position(|&known| known == peak).unwrap_or(peaks.len());
            peaks.extend((colour == peaks.len()).then_some(peak));
            area.iter()
                .for_each(|&cell| scene.mark(cell, Ink::Group(colour), table.cells[cell] as usize));
        }
    };
    let (mut best, mut best_level) = (0, 0);
    for level in levels {
        let areas = land.areas(level, Walk::plain());
        let count = areas.len();
        if count > best {
            (best, best_level) = (count, level);
        }
        scene.step(match level {
            0 => say!(
                lang,
                "No rain: all the land is one area.",
                "비가 오지 않으면 땅 전체가 한 영역입니다."
            ),
            _ => say!(
                lang,
                "Water level {level}. Dry areas: {count}. Most so far: {best}.",
                "수위 {level}. 마른 영역: {count}개. 지금까지 최대: {best}개."
            ),
        });
        show(&mut scene, level, &areas);
    }
    let answer = flood(&table.grid()?, &FloodOptions::new(), control)?.best_count();
    scene.step(say!(
        lang,
        "Level {best_level} leaves the most areas. The answer is {answer}.",
        "수위가 {best_level}일 때 영역이 가장 많습니다. 답은 {answer}입니다."
    ));
    show(&mut scene, best_level, &land.areas(best_level, Walk::plain()));
    Ok(scene)
}
