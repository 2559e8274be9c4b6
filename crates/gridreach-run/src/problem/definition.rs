//! What defines a problem, before anything is built.

use gridreach_judge::Problem;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A problem.
pub enum Definition {
    /// One that gridreach knows.
    BuiltIn(Problem),
    /// One that programs define.
    Files(Box<ProblemFiles>),
}

impl Definition {
    /// What to call it, which also finds it again.
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(problem) => &problem.name,
            Self::Files(files) => &files.name,
        }
    }

    /// The files that it is made of.
    pub fn files(&self) -> Vec<&Path> {
        let Self::Files(files) = self else { return Vec::new() };
        let lists = [&files.references, &files.generators, &files.single_generators, &files.cases];
        let singles = files.validator.iter().chain(&files.checker);
        lists.into_iter().flatten().chain(singles).map(PathBuf::as_path).collect()
    }
}

/// The sources and cases of a problem.
#[derive(Clone, Debug)]
pub struct ProblemFiles {
    /// What the user calls it.
    pub name: String,
    /// Right solutions. The first that can be built is used.
    pub references: Vec<PathBuf>,
    /// Each prints an input for the seed that is its first argument.
    pub generators: Vec<PathBuf>,
    /// It exits with 0 for a valid input.
    pub validator: Option<PathBuf>,
    /// It judges an output, by testlib's convention.
    pub checker: Option<PathBuf>,
    /// A library in which `testlib.h` may be found.
    pub library: Option<PathBuf>,
    pub(super) title: Option<String>,
    pub(super) time_limit: Duration,
    pub(super) megabytes: u32,
    pub(super) single_generators: Vec<PathBuf>,
    pub(super) cases: Vec<PathBuf>,
    /// The standard of C++ for each source that has one, such as `23`.
    pub(super) standards: HashMap<PathBuf, String>,
    pub(super) is_from_a_folder: bool,
    pub(super) has_several_answers: bool,
    pub(super) has_no_input: bool,
}

impl ProblemFiles {
    /// A problem without files, with the limits that are most usual.
    pub fn new(name: String) -> Self {
        Self {
            name,
            references: Vec::new(),
            generators: Vec::new(),
            validator: None,
            checker: None,
            library: None,
            title: None,
            time_limit: Duration::from_secs(2),
            megabytes: 256,
            single_generators: Vec::new(),
            cases: Vec::new(),
            standards: HashMap::new(),
            is_from_a_folder: false,
            has_several_answers: false,
            has_no_input: false,
        }
    }
}
