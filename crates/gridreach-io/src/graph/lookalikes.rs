//! Names that are probably one vertex, typed in two ways.

use super::keys::Name;
use super::names::Names;
use foldhash::{HashMap, HashMapExt};
use gridreach_text::Hint;
use gridreach_text::escape::quoted;

/// No more names with capitals or padded numbers are compared. Each costs about as much as reading
/// ten edges, and a table that has such slips has them early too.
const MAX_COMPARED: usize = 1 << 16;

/// A note on the first two names that differ only in letter case, or as `2` does from `2.0` and `02`.
pub(super) fn note(names: &Names) -> Option<Hint> {
    let texts = (0..names.len() as u32).filter_map(|id| match names.name(id) {
        Name::Text(text) => Some(text),
        Name::Number(_) => None,
    });
    let unusual = texts.filter_map(|name| Some((name, usual_spelling(name)?)));
    let mut seen = HashMap::new();
    let (one, other) =
        unusual.take(MAX_COMPARED).find_map(|(name, usual)| match names.find(&usual) {
            Some(_) => Some((quoted(&usual), quoted(name))),
            None => seen.insert(usual, name).map(|earlier| (quoted(earlier), quoted(name))),
        })?;
    Some(format!("{one} and {other} are two vertices, since names count as written").into())
}

/// `name` in lower case, or as a number without padding, if that is another spelling.
fn usual_spelling(name: &str) -> Option<String> {
    let is_plain = |byte: u8| byte.is_ascii() && !byte.is_ascii_uppercase() && byte != b'.';
    if name.bytes().all(is_plain) && !name.starts_with(['0', '+']) {
        return None;
    }
    let usual = match (name.parse::<i128>(), name.parse::<f64>()) {
        (Ok(whole), _) => whole.to_string(),
        // A float holds no more than 15 digits exactly.
        (_, Ok(real)) if real.abs() < 1e15 => real.to_string(),
        _ => name.to_lowercase(),
    };
    (usual != name).then_some(usual)
}
