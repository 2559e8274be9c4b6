//! How a problem is found by what its user calls it.

use super::course::problems;
use crate::Problem;
use gridreach_text::{Error, Result, escape};

/// A mistyped name that is at least this similar to a real one gets a suggestion. A lower bar would
/// forgive more typing, and suggest unrelated problems.
const SIMILAR: f64 = 0.75;

/// The built-in problem with this name (`maze`), judge id (`boj-2178`), bare number (`2178`) or
/// Korean title. A title that two problems share is an error.
pub fn lookup(name: &str) -> Result<Option<Problem>> {
    let wanted = folded(name);
    let is_called = |problem: &&Problem| {
        let number = problem.id.rsplit('-').next().unwrap_or_default();
        [&problem.name, &problem.id, number, &problem.korean_title].map(folded).contains(&wanted)
    };
    match &problems().iter().filter(is_called).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [problem] => Ok(Some((*problem).clone())),
        several => {
            let names: Vec<_> =
                several.iter().map(|one| format!("{} ({})", one.name, one.id)).collect();
            Err(Error::new(format!("{} is the title of several problems", escape::quoted(name)))
                .with_help(format!("name one of {}", names.join(", "))))
        }
    }
}

/// The same as [`lookup`], but an unknown name is an error.
pub fn find(name: &str) -> Result<Problem> {
    lookup(name)?.ok_or_else(|| {
        Error::new(format!("there is no problem {}", escape::quoted(name))).with_help(advice(name))
    })
}

/// Without the case, blanks and punctuation, in which people differ.
fn folded(name: &str) -> String {
    name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

/// A number that is one digit off is another problem, so a name with a number gets no suggestion.
fn advice(name: &str) -> String {
    let wanted = folded(name);
    if wanted.matches(|c: char| c.is_ascii_digit()).count() > 1 || wanted.parse::<u8>().is_ok() {
        return "it is not built in, but check takes any problem from a library of problem folders"
            .into();
    }
    let names = problems().iter().flat_map(|problem| [&problem.name, &problem.korean_title]);
    let likeness = names.map(|name| (strsim::jaro(&folded(name), &wanted), name));
    match likeness.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, name)) if likeness >= SIMILAR => format!("did you mean {name}?"),
        _ => "gridreach problems lists them".into(),
    }
}
