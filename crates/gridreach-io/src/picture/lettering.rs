//! Text in a PNG, in the fonts of this computer.

use super::canvas::{Picture, Rgb};
use ab_glyph::{Font, FontRef, ScaleFont, point};
use fontdb::{Database, Family, ID, Query};
use std::collections::HashMap;

/// Tried in this order before any other font, so that most names are in a plain one.
const FAMILIES: [&str; 8] = [
    "Arial",
    "Helvetica",
    "DejaVu Sans",
    "Noto Sans",
    "Malgun Gothic",
    "Apple SD Gothic Neo",
    "Noto Sans CJK KR",
    "NanumGothic",
];

pub(super) struct Lettering {
    fonts: Database,
    /// The first font that has each character so far.
    chosen: HashMap<char, Option<ID>>,
}

impl Lettering {
    pub fn new() -> Self {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        Self { fonts, chosen: HashMap::new() }
    }

    /// The characters that were left out, because no font has them.
    pub fn missing(&self) -> Vec<char> {
        let lacking = self.chosen.iter().filter(|(letter, font)| font.is_none() && **letter != ' ');
        let mut letters: Vec<_> = lacking.map(|(&letter, _)| letter).collect();
        letters.sort_unstable();
        letters
    }

    /// Writes `text`, centred on `x` and standing on `y`.
    pub fn write(
        &mut self,
        picture: &mut Picture,
        [x, y]: [f32; 2],
        size: f32,
        colour: Rgb,
        text: &str,
    ) {
        let (mut glyphs, mut width) = (Vec::new(), 0.0);
        for letter in text.chars() {
            let set = self.font_for(letter).and_then(|id| {
                self.with_font(id, |font| {
                    // A font's scale is its whole height, and `size` is that of its em.
                    let font = font.as_scaled(size * font.height_unscaled() / font.units_per_em()?);
                    let mut glyph = font.scaled_glyph(letter);
                    glyph.position = point(width, y);
                    Some((font.h_advance(glyph.id), font.outline_glyph(glyph)))
                })
            });
            let (advance, outline) = set.unwrap_or((size / 2.0, None));
            width += advance;
            glyphs.extend(outline);
        }
        for glyph in glyphs {
            let corner = glyph.px_bounds().min + point((x - width / 2.0).round(), 0.0);
            glyph.draw(|right, down, share| {
                picture.tint([corner.y + down as f32, corner.x + right as f32], colour, share);
            });
        }
    }

    fn font_for(&mut self, letter: char) -> Option<ID> {
        if let Some(&font) = self.chosen.get(&letter) {
            return font;
        }
        let named =
            |name| self.fonts.query(&Query { families: &[Family::Name(name)], ..Query::default() });
        let has_letter =
            |&id: &ID| self.with_font(id, |font| Some(font.glyph_id(letter).0 != 0)) == Some(true);
        let all = self.fonts.faces().map(|face| face.id);
        let font = FAMILIES.into_iter().filter_map(named).chain(all).find(has_letter);
        *self.chosen.entry(letter).or_insert(font)
    }

    fn with_font<T>(&self, id: ID, read: impl FnOnce(&FontRef) -> Option<T>) -> Option<T> {
        self.fonts.with_face_data(id, |data, index| {
            read(&FontRef::try_from_slice_and_index(data, index).ok()?)
        })?
    }
}
