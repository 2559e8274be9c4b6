//! Names that are probably one vertex, typed in two ways.

use super::keys::Name;
use super::names::Names;
use foldhash::{HashMap, HashMapExt};
use gridreach_text::Hint;
use gridreach_text::escape::quoted;
use unicode_normalization::UnicodeNormalization;

/// Only this many names are normalised and compared. Each costs about as much as reading ten edges,
/// and a table that has such typos usually has them early too.
const MAX_COMPARED: usize = 1 << 16;

/// A note on the first two names that differ only in letter case, in their Unicode form, by a final
/// full stop, or as `2` does from `2.0` and `02`.
pub(super) fn note(names: &Names) -> Option<Hint> {
    let is_plain = |byte: u8| byte.is_ascii() && !byte.is_ascii_uppercase() && byte != b'.';
    let unusual = (0..names.len() as u32).filter_map(|id| match names.name(id) {
        Name::Text(text) if !text.bytes().all(is_plain) || text.starts_with(['0', '+']) => {
            Some(text)
        }
        _ => None,
    });
    let respelled = unusual.take(MAX_COMPARED).map(|name| (name, usual_spelling(name)));
    let mut seen = HashMap::new();
    let (one, other) =
        respelled.filter(|(name, usual)| name != usual).find_map(|(name, usual)| {
            match names.find(&usual) {
                Some(_) => Some((quoted(&usual), quoted(name))),
                None => seen.insert(usual, name).map(|earlier| (quoted(earlier), quoted(name))),
            }
        })?;
    Some(format!("{one} and {other} are two vertices, since names count as written").into())
}

fn usual_spelling(name: &str) -> String {
    match (name.parse::<i128>(), name.parse::<f64>()) {
        (Ok(whole), _) => whole.to_string(),
        // A float holds no more than 15 digits exactly.
        (_, Ok(real)) if real.abs() < 1e15 => real.to_string(),
        _ if name.is_ascii() => name.trim_end_matches('.').to_ascii_lowercase(),
        _ => name.trim_end_matches('.').nfkc().flat_map(char::to_lowercase).collect(),
    }
}
