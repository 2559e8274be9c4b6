//! The list of problems, and how one is found by name.

mod complexes;
mod components;
mod laboratory;
mod ladder;
mod maze;
mod omok;
mod path_matrix;
mod regions;
mod safe_area;
mod tomato;

use crate::Problem;
use gridreach_text::{Error, Result, escape};

/// A mistyped name that is at least this like a real one gets a suggestion.
const SIMILAR: f64 = 0.75;

/// Every problem.
pub static PROBLEMS: &[Problem] = &[
    complexes::PROBLEM,
    safe_area::PROBLEM,
    tomato::PROBLEM,
    maze::PROBLEM,
    laboratory::PROBLEM,
    regions::PROBLEM,
    components::PROBLEM,
    path_matrix::PROBLEM,
    omok::PROBLEM,
    ladder::PROBLEM,
];

/// The problem with this name (`maze`), judge id (`boj-2178`) or bare number (`2178`).
pub fn find(name: &str) -> Result<&'static Problem> {
    let wanted = name.trim().to_lowercase().replace('_', "-");
    let names = |problem: &'static Problem| {
        let number = problem.id.rsplit('-').next().unwrap_or(problem.id);
        [problem.name, problem.id, number].map(|name| (name, problem))
    };
    let known = || PROBLEMS.iter().flat_map(names);
    if let Some((_, problem)) = known().find(|(name, _)| *name == wanted) {
        return Ok(problem);
    }
    let likeness = known().map(|(name, _)| (strsim::jaro(name, &wanted), name));
    let help = match likeness.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, name)) if likeness >= SIMILAR => format!("did you mean {name}?"),
        _ => {
            let names: Vec<_> = PROBLEMS.iter().map(|problem| problem.name).collect();
            format!("the problems are {}", names.join(", "))
        }
    };
    Err(Error::new(format!("there is no problem {}", escape::quoted(name))).with_help(help))
}
