//! The words by which the header of an edge list names the source and the target.

use gridreach_text::table::{Row, names_an_index};
use std::borrow::Cow;

const SOURCES: [&str; 6] = ["source", "src", "from", "origin", "orig", "출발"];
const TARGETS: [&str; 8] = ["target", "dst", "to", "destination", "dest", "tgt", "trg", "도착"];

/// Pairs of words that could also be vertices or other columns, so only [`loose_ends`] accepts
/// them.
const LOOSE_PAIRS: [[&str; 2]; 15] = [
    ["u", "v"],
    ["start", "goal"],
    ["before", "after"],
    ["start", "end"],
    ["parent", "child"],
    ["tail", "head"],
    ["sender", "receiver"],
    ["sender", "recipient"],
    ["caller", "callee"],
    ["citing", "cited"],
    ["follower", "followee"],
    ["follower", "followed"],
    ["predecessor", "successor"],
    ["left", "right"],
    ["ego", "alter"],
];

/// With 1 and 2, or A and B, after them, as in `node1,node2`.
const NOUNS: [&str; 9] =
    ["node", "vertex", "id", "name", "user", "person", "gene", "protein", "city"];

/// The words of a column name in lower case: `FromNode_2` has `from`, `node` and `2`.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for c in name.chars().take(80) {
        if c.is_uppercase() && previous.is_lowercase() || c.is_numeric() != previous.is_numeric() {
            spaced.push(' ');
        }
        spaced.extend(c.to_lowercase());
        previous = c;
    }
    spaced
        .split(|c: char| !c.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(Into::into)
        .collect()
}

/// A column whose name holds one of the usual words for an end of an edge.
struct Candidate {
    column: usize,
    /// The other words of the name.
    rest: Vec<String>,
    /// The usual word comes first or last, and the name is no path or address.
    is_plain: bool,
}

impl Candidate {
    fn all<'r>(row: &'r Row, usual: &'r [&str]) -> impl Iterator<Item = Self> + 'r {
        let is_usual = |word: &String| {
            let mut endings = usual.iter().filter_map(|usual| word.strip_prefix(usual));
            endings.any(|ending| matches!(ending, "" | "id" | "node" | "nodeid"))
        };
        let candidate = move |(column, name): (usize, &Cow<str>)| {
            let mut rest = Some(words(name)).filter(|words| words.len() <= 3)?;
            let place = rest.iter().position(is_usual)?;
            rest.remove(place);
            let is_plain = (place == 0 || place == rest.len()) && !name.contains(['/', '\\', '@']);
            Some(Self { column, rest, is_plain })
        };
        row.fields().iter().take(1000).enumerate().filter_map(candidate).take(32)
    }

    /// A rank, where lower is likelier to hold the vertex: `source`, then `source_id`, then
    /// `source_type`.
    fn doubt(&self) -> usize {
        let names_a_vertex = |word: &String| matches!(&**word, "id" | "node" | "vertex" | "name");
        usize::from(!self.rest.is_empty())
            + usize::from(!self.rest.last().is_none_or(names_a_vertex))
    }
}

/// The source and target columns, if `row` calls them by their usual words.
pub(super) fn ends(row: &Row) -> Option<[usize; 2]> {
    let targets: Vec<_> = Candidate::all(row, &TARGETS).collect();
    let best_pair = |source: Candidate| {
        let pairs = targets.iter().filter_map(|target| {
            let are_alike = source.rest == target.rest;
            let is_pair =
                source.column != target.column && (are_alike || source.is_plain && target.is_plain);
            is_pair.then(|| {
                (source.doubt() + target.doubt(), !are_alike, [source.column, target.column])
            })
        });
        pairs.min()
    };
    Candidate::all(row, &SOURCES).filter_map(best_pair).min().map(|(_, _, columns)| columns)
}

/// The source and target columns, if the first two names of `row`, or those after an index, are a
/// pair such as `parent,child` or `node1,node2`, and nothing like them is among the vertices `below`.
pub(super) fn loose_ends(row: &Row, below: &[Row]) -> Option<[usize; 2]> {
    let pair_at = |first: usize| {
        let (a, b) = (words(&row[first]), words(&row[first + 1]));
        let is_numbered = matches!((&a[..], &b[..]), ([noun, one], [same, two])
            if noun == same && NOUNS.contains(&&**noun) && matches!((&**one, &**two), ("1", "2") | ("a", "b")));
        let pair = [a.first()?.as_str(), b.first()?.as_str()];
        let ends = match is_numbered || LOOSE_PAIRS.contains(&pair) {
            true => [first, first + 1],
            false => LOOSE_PAIRS.contains(&[pair[1], pair[0]]).then_some([first + 1, first])?,
        };
        let is_alike = |name: &str| words(name).first().is_some_and(|it| pair.contains(&&**it));
        let is_vertex = |row: &Row| ends.iter().any(|&end| is_alike(&row[end]));
        (!below.is_empty() && !below.iter().any(is_vertex)).then_some(ends)
    };
    pair_at(0).or_else(|| pair_at(1).filter(|_| row[0].is_empty() || names_an_index(row)))
}
