//! The description that Python's tifffile writes: the array's shape as JSON, perhaps with a letter
//! for each axis.

use super::description::{Axis, Description, Writer};
use serde_json::Value;

/// `samples` is how many numbers one page holds.
pub fn parse(text: &str, samples: usize) -> Option<Description> {
    let json: Value = text.starts_with('{').then(|| serde_json::from_str(text).ok())??;
    let side = |side: &Value| usize::try_from(side.as_u64()?).ok();
    let mut sides: Vec<_> = json["shape"].as_array()?.iter().map(side).collect::<Option<_>>()?;
    // The last axes lie within a page.
    let mut within = 1usize;
    while within < samples {
        within = within.checked_mul(sides.pop()?)?;
    }
    let letters = json["axes"].as_str().unwrap_or_default().chars().chain(std::iter::repeat('Q'));
    let mut outer: Vec<_> = sides.into_iter().zip(letters).filter(|axis| axis.0 > 1).collect();
    let mut description = Description { writer: Writer::Tifffile, ..Description::default() };
    if let [(first, first_letter @ 'Q'), (second, second_letter @ 'Q')] = &mut outer[..] {
        *if first < second { first_letter } else { second_letter } = 'C';
        let note = "the file does not name its axes, so the shorter was taken as the channels";
        description.notes.push(note.into());
    }
    let has_depth = outer.iter().any(|axis| axis.1 == 'Z');
    let axis = |&(len, letter): &(usize, char)| match letter {
        'C' | 'S' => (Axis::Channel, len),
        'T' => (Axis::Time, len),
        'Z' => (Axis::Depth, len),
        _ => (if has_depth { Axis::Time } else { Axis::Depth }, len),
    };
    description.axes = outer.iter().rev().map(axis).collect();
    (within == samples).then_some(description)
}
