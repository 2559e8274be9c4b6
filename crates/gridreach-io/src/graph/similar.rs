//! The name that a user most likely meant.

use super::keys::Name;

/// No more names than this are compared, so that an error never takes long.
const MAX_COMPARED: usize = 1 << 22;

/// Edits are counted only in names up to this long, because that takes quadratic time.
const MAX_EDITED_BYTES: usize = 128;

/// A suggestion may differ by one edit for this many characters, up to `MAX_EDITS`. Allowing more
/// finds more typos, and suggests more unrelated names.
const CHARACTERS_PER_EDIT: usize = 3;
const MAX_EDITS: usize = 2;

/// The name among `known` that is most like `wanted`. The first choice differs only in letter case,
/// surrounding spaces or leading zeros. The second has the fewest edits. The third is the shortest
/// that contains `wanted`, as a path contains a file's name. A number with one wrong digit is never
/// suggested, since it is simply another number.
pub(super) fn most_similar<'n>(
    wanted: &str,
    known: impl Iterator<Item = Name<'n>>,
) -> Option<Name<'n>> {
    let wanted = folded(wanted);
    let number = match Name::from(if wanted.is_empty() { "0" } else { &wanted }) {
        Name::Number(number) => Some(number),
        Name::Text(_) => None,
    };
    let is_word = wanted.parse::<f64>().is_err();
    let allowed = (wanted.chars().count() / CHARACTERS_PER_EDIT).min(MAX_EDITS);
    let letters = letters_of(&wanted);

    let distance = |name: Name| {
        let text = match name {
            Name::Number(other) => return (Some(other) == number).then_some(0),
            Name::Text(text) => folded(text),
        };
        if text == wanted || !is_word || allowed == 0 {
            return (text == wanted).then_some(0);
        }
        // An edit changes the length by at most one character, and the set of them by at most two.
        let may_be_near = text.len().max(wanted.len()) <= MAX_EDITED_BYTES
            && text.chars().count().abs_diff(wanted.chars().count()) <= allowed
            && (letters_of(&text) ^ letters).count_ones() as usize <= 2 * allowed;
        let edits = may_be_near.then(|| strsim::osa_distance(&text, &wanted));
        let edits = edits.filter(|&edits| edits <= allowed);
        edits.or_else(|| text.contains(&wanted).then(|| MAX_EDITS + text.len()))
    };
    let scored = known.take(MAX_COMPARED).filter_map(|name| Some((distance(name)?, name)));
    scored.min_by_key(|&(distance, _)| distance).map(|(_, name)| name)
}

fn folded(name: &str) -> String {
    name.trim().trim_start_matches('0').to_lowercase()
}

fn letters_of(text: &str) -> u128 {
    text.chars().fold(0, |set, letter| set | 1 << (letter as u32 % u128::BITS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_name_is_suggested_and_a_far_one_is_not() {
        let known = ["src/parser.rs", "Lisbon", "lisbon2", "007", "12345", "서울특별시", "db"];
        for (wanted, expected) in [
            ("LISBON ", Some("Lisbon")),
            ("Lisbno", Some("Lisbon")),
            ("parser", Some("src/parser.rs")),
            ("7", Some("007")),
            ("012345", Some("12345")),
            ("서울특벌시", Some("서울특별시")),
            ("12346", None),
            ("dc", None),
            ("Madrid", None),
        ] {
            let found = most_similar(wanted, known.into_iter().map(Name::from));
            assert_eq!(found, expected.map(Name::from), "{wanted}");
        }
    }
}
