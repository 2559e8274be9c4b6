//! The right and the mistaken telling of a case, side by side, up to the first step where they part.

use crate::replay::{Paint, Scene, Stage};
use crate::{Lang, say};
use gridreach_text::Result;

/// If more items differ than this, they are not ringed, since the rings would hide the picture.
const MAX_RINGED: usize = 200;

/// One scene, for the first case that ends differently or else the first that differs at all.
pub(crate) fn beside(right: &[Scene], mistaken: &[Scene], lang: Lang) -> Result<Vec<Scene>> {
    let mut cases: Vec<_> =
        right.iter().zip(mistaken).filter(|(a, b)| a.items() == b.items()).collect();
    cases.sort_by_key(|(right, mistaken)| right.captions.last() == mistaken.captions.last());
    for (right, mistaken) in cases {
        if let Some(scene) = until_they_part([right, mistaken], lang)? {
            return Ok(vec![scene]);
        }
    }
    Ok(Vec::new())
}

fn until_they_part(sides: [&Scene; 2], lang: Lang) -> Result<Option<Scene>> {
    let (right, items) = (sides[0], sides[0].items());
    let mut both = Scene::new([&right.stages[..], &right.stages].concat(), &[], lang)?;
    (both.title, both.legend) = (right.title.clone(), right.legend.clone());
    for (offset, side) in [0, items]
        .into_iter()
        .zip(lang.pick(["Right", "With the mistake"], ["올바른 풀이", "실수한 풀이"]))
    {
        both.pins.extend(right.pins.iter().map(|&(item, pin)| (offset + item, pin)));
        both.headings.extend((0..right.stages.len()).map(
            |stage| match right.headings.get(stage) {
                Some(heading) => format!("{side}: {heading}"),
                None => side.into(),
            },
        ));
    }
    // Right searches differ in the edge by which they reach a vertex, so edges are not compared.
    let compared = match right.stages[..] {
        [Stage::Graph { vertices, .. }] => vertices,
        _ => items,
    };
    let (paints, mut looks) = (sides.map(paints_by_step), vec![(0, 0); 2 * items]);
    for step in 0..paints[0].len().min(paints[1].len()) {
        let [caption, other] = sides.map(|side| &side.captions[step]);
        both.step(caption.clone());
        let mut differing = Vec::new();
        for (offset, paints) in [0, items].into_iter().zip(&paints) {
            for &(item, Paint { ink, label, .. }) in &paints[step] {
                both.put(offset + item, ink, label);
                looks[offset + item] = (ink, label);
                differing.push(item);
            }
        }
        differing.retain(|&item| item < compared && looks[item] != looks[items + item]);
        differing.sort_unstable();
        differing.dedup();
        let have_parted = caption != other || !differing.is_empty();
        let named = if have_parted { &differing } else { &right.named[step] };
        both.named[step] =
            named.iter().take(MAX_RINGED).flat_map(|&item| [item, items + item]).collect();
        if have_parted {
            both.captions[step] = match caption == other {
                true => say!(
                    lang,
                    "{caption} Here the two part: compare what is ringed.",
                    "{caption} 여기서 두 풀이가 갈립니다. 표시된 곳을 비교해 보세요."
                ),
                false => say!(
                    lang,
                    "Here the two part. Right: “{caption}” With the mistake: “{other}”",
                    "여기서 두 풀이가 갈립니다. 올바른 풀이: “{caption}” 실수한 풀이: “{other}”"
                ),
            };
            return Ok(Some(both));
        }
    }
    Ok(None)
}

fn paints_by_step(scene: &Scene) -> Vec<Vec<(usize, Paint)>> {
    let mut steps = vec![Vec::new(); scene.captions.len()];
    for (item, &paint) in scene.layers.iter().flat_map(|layer| layer.iter().enumerate()) {
        if paint.step > 0 {
            steps[paint.step as usize - 1].push((item, paint));
        }
    }
    steps
}
