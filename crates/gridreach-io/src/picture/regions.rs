//! Regions in colours. Regions that touch never share one, and those that face each other across
//! background avoid it: a greedy colouring, the most crowded regions first.

use super::canvas::{PAPER, Picture, Rgb, Scale, mix};
use gridreach::internal::{push, with_capacity, zeroed};
use gridreach::{Cell, Control};
use gridreach_text::Result;

pub(super) const PALETTE: [Rgb; 14] = [
    [66, 122, 181],
    [242, 142, 43],
    [72, 164, 88],
    [221, 76, 80],
    [150, 104, 190],
    [56, 184, 190],
    [236, 198, 58],
    [232, 126, 184],
    [146, 102, 78],
    [164, 200, 70],
    [44, 70, 134],
    [158, 40, 92],
    [22, 112, 104],
    [140, 184, 236],
];

/// Beyond this many regions, colours are scattered instead of chosen. The regions are specks by
/// then, and listing their neighbours would take gigabytes.
const MAX_ARRANGED_REGIONS: usize = 1 << 20;

/// Duplicate sightings are removed after this many new ones. Less saves memory, and sorts more
/// often.
const SIGHTINGS_PER_SORT: usize = 1 << 22;

/// A picture of labels from 1, with 0 for background.
pub fn regions(labels: &[i32], rows: usize, cols: usize, control: &Control) -> Result<Picture> {
    let label = |cell: Cell| labels[cell.row * cols + cell.col] as usize;
    let count = labels.iter().copied().max().unwrap_or(0) as usize;
    if count > MAX_ARRANGED_REGIONS {
        return Picture::paint(rows, cols, control, |cell| scattered(label(cell)));
    }
    let colours = colours(labels, count, cols, Scale::of(rows, cols).step)?;
    Picture::paint(rows, cols, control, |cell| colours[label(cell)])
}

/// A blend of two palette colours that depends on the label alone, and is seldom a neighbour's.
fn scattered(label: usize) -> Rgb {
    let [.., first, second, share] =
        (label as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).to_le_bytes();
    let pick = |byte: u8| PALETTE[usize::from(byte) % PALETTE.len()];
    if label == 0 { PAPER } else { mix(pick(first), pick(second), f32::from(share) / 700.0) }
}

/// A region that follows another along a row or a column, directly or across background.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Sighting {
    from: i32,
    to: i32,
    touches: bool,
}

/// The colour of each label, judged by every `step`th row and column.
fn colours(labels: &[i32], regions: usize, cols: usize, step: usize) -> Result<Vec<Rgb>> {
    let sightings = sightings(labels, cols, step)?;
    let count = regions + 1;
    let first_choice = |label: usize| (label + PALETTE.len() - 1) % PALETTE.len();
    let mut colours: Vec<Rgb> = with_capacity(count)?;
    colours.extend((0..count).map(|label| PALETTE[first_choice(label)]));
    colours[0] = PAPER;

    let mut views = Vec::new();
    sightings.chunk_by(|a, b| a.from == b.from).try_for_each(|view| push(&mut views, view))?;
    views.sort_unstable_by_key(|view| (std::cmp::Reverse(view.len()), view[0].from));
    let mut taken: Vec<u16> = zeroed(count)?;
    for view in views {
        let (mut touched, mut seen) = (0, 0);
        for sighting in view {
            seen |= taken[sighting.to as usize];
            touched |= if sighting.touches { taken[sighting.to as usize] } else { 0 };
        }
        let label = view[0].from as usize;
        let choices = (0..PALETTE.len()).map(|turn| (first_choice(label) + turn) % PALETTE.len());
        let free = |used: u16| choices.clone().find(|choice| used >> choice & 1 == 0);
        match free(seen).or_else(|| free(touched)) {
            Some(choice) => (colours[label], taken[label]) = (PALETTE[choice], 1 << choice),
            None => colours[label] = mix(colours[label], [0; 3], 0.3 + (label % 61) as f32 / 150.0),
        }
    }
    Ok(colours)
}

/// Every pair of regions that follow each other along a row or a column, both ways round, sorted.
fn sightings(labels: &[i32], cols: usize, step: usize) -> Result<Vec<Sighting>> {
    let (mut sightings, mut sorted) = (Vec::new(), 0);
    // The last region along a line, and whether it was in the very last cell.
    let mut look = |last: &mut (i32, bool), label: i32| -> Result<()> {
        let (from, touches) = *last;
        *last = if label == 0 { (from, false) } else { (label, true) };
        let sighting = Sighting { from, to: label, touches };
        if label != 0 && from != 0 && from != label && sightings.last() != Some(&sighting) {
            push(&mut sightings, Sighting { from: label, to: from, touches })?;
            push(&mut sightings, sighting)?;
            if sightings.len() > 2 * sorted + SIGHTINGS_PER_SORT {
                sightings.sort_unstable();
                sightings.dedup();
                sorted = sightings.len();
            }
        }
        Ok(())
    };
    let mut above = vec![(0, false); cols.div_ceil(step)];
    for row in labels.chunks(cols).step_by(step) {
        let mut left = (0, false);
        for (&label, above) in row.iter().step_by(step).zip(&mut above) {
            look(&mut left, label)?;
            look(above, label)?;
        }
    }
    sightings.sort_unstable();
    sightings.dedup();
    Ok(sightings)
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridreach::internal::Random;

    #[test]
    fn regions_that_touch_differ_in_colour() {
        let mut random = Random::new(1);
        for cols in [1, 14, 28, 37] {
            let mut labels: Vec<i32> = (1..=cols as i32 * 30).collect();
            labels[cols * 29..].fill(cols as i32 * 30);
            (0..40).for_each(|_| labels[random.below(cols * 29)] = 0);
            let colours = colours(&labels, cols * 30, cols, 1).unwrap();
            for (index, &label) in labels.iter().enumerate() {
                let right = labels.get(index + 1).filter(|_| (index + 1) % cols != 0);
                for &other in right.into_iter().chain(labels.get(index + cols)) {
                    assert_eq!(colours[label as usize] == colours[other as usize], label == other);
                }
            }
        }
    }
}
