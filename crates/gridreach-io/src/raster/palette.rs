//! The colours of an image whose cells are indices.

use gridreach::Samples;
use gridreach_text::Hint;

/// The red, green and blue of each index, from 0 to 65535.
pub type Palette = Vec<[u16; 3]>;

pub fn from_bytes(colours: impl Iterator<Item = [u8; 3]>) -> Palette {
    colours.map(|rgb| rgb.map(|part| u16::from(part) * 257)).collect()
}

/// A note for a drawing whose indices run against its brightness, as when 0 is white and 1 black.
/// Indices of other colours are classes, and need none.
pub fn note(palette: &Palette, indices: &Samples) -> Option<Hint> {
    let Samples::U8(indices) = indices else { return None };
    let highest = usize::from(indices.iter().fold(0, |highest, &index| highest.max(index)));
    let used: Vec<_> = palette.iter().take(highest + 1).map(|rgb| rgb.map(|it| it >> 8)).collect();
    let is_grey = used.iter().all(|[red, green, blue]| red == green && green == blue);
    let is_drawing = is_grey || used.first() == Some(&[255; 3]) && used.contains(&[0; 3]);
    let darkest = (0..used.len()).min_by_key(|&index| used[index].iter().sum::<u16>())?;
    (is_drawing && !used.is_sorted()).then(|| {
        Hint::from("the cells are palette indices, which do not follow the brightness: ")
            .text(format!("the darkest colour is index {darkest}"))
    })
}
