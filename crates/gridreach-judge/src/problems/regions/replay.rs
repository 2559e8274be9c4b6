//! The rectangles are painted, and what is left is filled.

use super::Paper;
use crate::kit::{Flood, Walk};
use crate::replay::{Ink, Scene, Stage};
use crate::{Lang, Text, say};
use gridreach_text::Result;

pub(super) const IDEA: Text = Text(
    "Paint the cells between the corners of each rectangle. Then fill what is left, one region at a time, and count the cells of each.",
    "직사각형마다 두 꼭짓점 사이의 칸을 칠합니다. 그런 다음 남은 칸을 한 영역씩 채우며 칸 수를 셉니다.",
);

const LEGEND: [(Ink, Text); 3] = [
    (Ink::Frontier, Text("this rectangle", "지금 칠하는 직사각형")),
    (Ink::Wall, Text("painted", "칠한 칸")),
    (Ink::Group(0), Text("a colour for each region", "영역마다 다른 색")),
];

pub(super) fn scene(paper: &Paper, lang: Lang) -> Result<Scene> {
    let Paper { height, width, .. } = *paper;
    Scene::expect_room(
        height.saturating_mul(width).saturating_mul(2 * paper.rectangles.len() + 1),
    )?;
    let mut scene = Scene::new(
        vec![Stage::Grid { rows: height, cols: width, first: 0, upwards: true }],
        &LEGEND,
        lang,
    )?;
    let cells = |&[x1, y1, x2, y2]: &[usize; 4]| {
        (y1..y2).flat_map(move |y| (x1..x2).map(move |x| (height - 1 - y) * width + x))
    };
    scene.step(say!(
        lang,
        "The paper is {width} wide and {height} high. The point (0, 0) is its lower left corner.",
        "종이는 가로 {width}, 세로 {height}입니다. 왼쪽 아래 꼭짓점이 (0, 0)입니다."
    ));
    let mut previous = &[0; 4];
    for rectangle @ [x1, y1, x2, y2] in &paper.rectangles {
        scene.step(say!(
            lang,
            "Paint from ({x1}, {y1}) to ({x2}, {y2}).",
            "({x1}, {y1})부터 ({x2}, {y2})까지 칠합니다."
        ));
        cells(previous).for_each(|cell| scene.paint(cell, Ink::Wall));
        cells(rectangle).for_each(|cell| scene.paint(cell, Ink::Frontier));
        previous = rectangle;
    }
    scene.step(say!(lang, "Now look for unpainted cells.", "이제 칠하지 않은 칸을 찾습니다."));
    cells(previous).for_each(|cell| scene.paint(cell, Ink::Wall));
    scene.regions(
        Flood::new(&paper.painted([0, 0]).upside_down(), |cell| cell == 0, Walk::plain()),
        lang,
    );
    Ok(scene)
}
