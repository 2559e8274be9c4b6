//! The longest lines are measured, one after the other.

use super::{BLACK, Board, EMPTY, Line};
use crate::replay::{Ink, Scene, Stage};
use crate::{Lang, Text, say};
use gridreach_text::Result;

/// The most lines that are shown losing.
const MAX_SHOWN: usize = 30;

pub(super) const IDEA: Text = Text(
    "Measure each line from its very first stone to its last, in all four directions. Only a length of exactly five wins.",
    "네 방향 모두에서 줄의 맨 첫 돌부터 마지막 돌까지 길이를 잽니다. 길이가 정확히 다섯일 때만 이깁니다.",
);

const LEGEND: [(Ink, Text); 3] = [
    (Ink::Black, Text("black (1)", "검은 돌 (1)")),
    (Ink::White, Text("white (2)", "흰 돌 (2)")),
    (Ink::Answer, Text("the line being measured", "재고 있는 줄")),
];

pub(super) fn scene(board: &Board, lang: Lang) -> Result<Scene> {
    let side = board.0.rows;
    let mut scene = Scene::new(vec![Stage::Board { side }], &LEGEND, lang)?;
    let ink = |colour| match colour {
        EMPTY => Ink::Blank,
        BLACK => Ink::Black,
        _ => Ink::White,
    };
    let step = |scene: &mut Scene, caption, measured: Option<&Line>| {
        scene.step(caption);
        scene.paint_table(&board.0, ink);
        for (line, steps) in
            measured.iter().flat_map(|line| (0..line.length).map(move |steps| (line, steps)))
        {
            let [row, col] = line.at(steps).map(|index| index as usize);
            scene.mark(row * side + col, ink(line.colour), steps as usize + 1);
        }
    };
    step(
        &mut scene,
        say!(
            lang,
            "Rows and columns count from 1. The longest lines come next.",
            "행과 열은 1부터 셉니다. 긴 줄부터 재어 봅니다."
        ),
        None,
    );

    let (fives, mut others): (Vec<_>, Vec<_>) =
        board.lines().filter(|line| line.length >= 3).partition(|line| line.length == 5);
    others.sort_by_key(|line| -line.length);
    for line in others.iter().take(MAX_SHOWN) {
        let ([row, col], length) = (line.first.map(|index| index + 1), line.length);
        let (en, ko) = if length > 5 {
            ("too many", "너무 많습니다")
        } else {
            ("too few", "모자랍니다")
        };
        let caption = say!(
            lang,
            "From row {row}, column {col}: {length} stones, {en}.",
            "{row}행 {col}열부터 돌 {length}개. {ko}."
        );
        step(&mut scene, caption, Some(line));
    }
    let caption = match fives.first().map(|five| (five.colour, five.first.map(|index| index + 1))) {
        Some((colour, [row, col])) => say!(
            lang,
            "Exactly five. The answer is colour {colour}, and the first stone: row {row}, column {col}.",
            "정확히 다섯 개입니다. 답은 색 {colour}, 그리고 첫 돌의 위치인 {row}행 {col}열입니다."
        ),
        None => say!(
            lang,
            "No line has exactly five stones. The answer is 0.",
            "돌이 정확히 다섯 개인 줄이 없습니다. 답은 0입니다."
        ),
    };
    step(&mut scene, caption, fives.first());
    Ok(scene)
}
