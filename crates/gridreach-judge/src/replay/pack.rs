//! Scenes as one small text that is inert in a page: base64 of zlib of a line of JSON, followed by
//! the layers. A layer is three runs of variable-length numbers: each item's ink plus 1 (0 for not
//! painted), then for the painted items the change of step from the one before, then their labels.
//! `player/scenes.js` undoes this.

use super::layout::{Point, RADIUS, lay_out};
use super::scene::{Scene, Stage};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use gridreach_text::Result;
use serde_json::{Value, json};
use std::io::Write;

pub(super) fn pack(scenes: &[Scene]) -> Result<String> {
    let mut bytes = (scenes.iter().map(outline).collect::<Value>().to_string() + "\n").into_bytes();
    for layer in scenes.iter().flat_map(|scene| &scene.layers) {
        let painted = || layer.iter().filter(|paint| paint.step > 0);
        bytes.extend(layer.iter().map(|paint| if paint.step > 0 { paint.ink + 1 } else { 0 }));
        let mut previous = 0;
        for paint in painted() {
            let change = paint.step as i32 - std::mem::replace(&mut previous, paint.step as i32);
            push_number(&mut bytes, (change << 1 ^ change >> 31) as u32);
        }
        painted().for_each(|paint| push_number(&mut bytes, paint.label));
    }
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&bytes)?;
    Ok(BASE64_STANDARD.encode(encoder.finish()?))
}

fn outline(scene: &Scene) -> Value {
    let stage = |stage: &Stage| match stage {
        Stage::Grid { rows, cols, first, upwards } => {
            json!({ "kind": "grid", "items": stage.items(), "rows": rows, "cols": cols, "first": first, "upwards": upwards })
        }
        Stage::Layers { layers, rows, cols } => {
            json!({ "kind": "layers", "items": stage.items(), "layers": layers, "rows": rows, "cols": cols })
        }
        Stage::Line { first, count } => json!({ "kind": "line", "items": count, "first": first }),
        Stage::Board { side } => json!({ "kind": "board", "items": stage.items(), "side": side }),
        Stage::Graph { vertices, first, edges, directed } => {
            let (places, size) = lay_out(*vertices, edges);
            let rounded = |point: Point| point.map(|at| (at * 100.0).round() / 100.0);
            let places: Vec<_> = places.into_iter().map(rounded).collect();
            json!({
                "kind": "graph", "items": stage.items(), "size": rounded(size), "places": places,
                "radius": RADIUS, "first": first, "edges": edges, "directed": directed,
            })
        }
    };
    json!({
        "title": scene.title,
        "stages": scene.stages.iter().map(stage).collect::<Value>(),
        "legend": scene.legend.iter().map(|(ink, text)| json!([ink.code(), text])).collect::<Value>(),
        "headings": scene.headings,
        "pins": scene.pins.iter().map(|&(item, pin)| json!([item, pin as u8])).collect::<Value>(),
        "captions": scene.captions,
        "named": scene.named,
        "layers": scene.layers.len(),
    })
}

/// Seven bits to a byte, the low ones first.
fn push_number(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}
