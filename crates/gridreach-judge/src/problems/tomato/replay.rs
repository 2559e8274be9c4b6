//! The ripening spreads from all ripe tomatoes at once.

use super::{RIPE, Tomatoes, UNRIPE};
use crate::kit::{Flood, Walk};
use crate::replay::{Ink, Scene, Stage};
use crate::{Lang, Text, say};
use gridreach_text::Result;

pub(super) const IDEA: Text = Text(
    "All ripe tomatoes start together, and only those that ripened last night can ripen others. The last day on which one ripens is the answer.",
    "익은 토마토는 모두 동시에 출발하고, 전날 새로 익은 토마토만 이웃을 익힐 수 있습니다. 마지막으로 토마토가 익은 날이 답입니다.",
);

const LEGEND: [(Ink, Text); 6] = [
    (Ink::Wall, Text("no tomato", "빈칸")),
    (Ink::Blank, Text("unripe", "안 익음")),
    (Ink::Source, Text("ripe from the start", "처음부터 익음")),
    (Ink::Frontier, Text("just ripened", "방금 익음")),
    (Ink::Reached, Text("ripened", "익음")),
    (Ink::Answer, Text("never ripens", "끝내 안 익음")),
];

pub(super) fn scene(Tomatoes(table): &Tomatoes, lang: Lang) -> Result<Scene> {
    let mut scene = Scene::new(vec![Stage::of(table)], &LEGEND, lang)?;
    let sources: Vec<_> = table.find(RIPE).collect();
    let ripe = sources.len();
    scene.step(say!(
        lang,
        "Day 0. Ripe from the start: {ripe}.",
        "0일째. 처음부터 익은 토마토: {ripe}개."
    ));
    scene.paint_table(table, |cell| match cell {
        RIPE => Ink::Source,
        UNRIPE => Ink::Blank,
        _ => Ink::Wall,
    });

    let mut flood = Flood::new(table, |cell| cell == UNRIPE, Walk::plain());
    let taken = flood.spread(&sources);
    scene.waves(&flood, &taken, 0, |day, new| {
        say!(lang, "Day {day}. Newly ripe: {new}.", "{day}일째. 새로 익은 토마토: {new}개.")
    });

    let cut_off: Vec<_> = table.find(UNRIPE).filter(|&cell| flood.open[cell]).collect();
    let (days, left) = (flood.farthest(), cut_off.len());
    scene.step(match left {
        0 => say!(
            lang,
            "No tomato is unripe. The answer is {days}.",
            "안 익은 토마토가 없습니다. 답은 {days}입니다."
        ),
        _ => say!(
            lang,
            "Nothing more can ripen. Still unripe: {left}. The answer is -1.",
            "더는 익지 않습니다. 남은 토마토: {left}개. 답은 -1입니다."
        ),
    });
    cut_off.into_iter().for_each(|cell| scene.paint(cell, Ink::Answer));
    Ok(scene)
}
