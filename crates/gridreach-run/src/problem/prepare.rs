//! Builds the programs of a problem.

use super::definition::{Definition, ProblemFiles};
use crate::build::{Executable, Recipe, Site, Source, Unbuilt};
use crate::confine::Confinement;
use crate::files::read_case;
use crate::process::Scratch;
use gridreach::Control;
use gridreach_judge::{
    Comparison, ExternalProblem, GivenCase, Helper, NamedText, Phrase, Task, phrase,
};
use gridreach_text::{Error, Hint, Result};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Where `testlib.h` lies below a library, or below a folder above the source.
const TESTLIB_PLACES: [&str; 3] = ["", "third_party/testlib", "testlib"];

/// A problem that solutions can be checked against.
pub(crate) struct Prepared {
    pub task: Task,
    /// Its programs, by the numbers that the task has for them.
    pub helpers: Vec<Executable>,
    /// What had to be left out.
    pub notes: Vec<Phrase>,
    _builds: Option<Scratch>,
}

impl Definition {
    pub(crate) fn prepare(
        &self,
        confinement: Option<Confinement>,
        control: &Control,
    ) -> Result<Prepared> {
        match self {
            Self::BuiltIn(problem) => {
                let task = Task::BuiltIn(problem.clone());
                Ok(Prepared { task, helpers: Vec::new(), notes: Vec::new(), _builds: None })
            }
            Self::Files(files) => {
                let builder = Builder {
                    files,
                    scratch: Scratch::new()?,
                    confinement,
                    control,
                    builds: 0.into(),
                };
                builder.prepare()
            }
        }
    }
}

struct Builder<'a> {
    files: &'a ProblemFiles,
    scratch: Scratch,
    confinement: Option<Confinement>,
    control: &'a Control,
    /// How many builds have started.
    builds: AtomicUsize,
}

impl Builder<'_> {
    fn prepare(self) -> Result<Prepared> {
        let files = self.files;
        let cases = self.cases()?;
        let [reference, spares @ ..] = &files.references[..] else {
            return Err(Error::new("this problem has no reference solution")
                .in_file(&files.name)
                .with_help(
                    Hint::from("add a source named correct to its folder, or give ")
                        .option("reference"),
                ));
        };
        let judges = files.validator.iter().chain(&files.checker);
        let generators = files.generators.iter().chain(&files.single_generators);
        let paths: Vec<_> = [reference].into_iter().chain(judges).chain(generators).collect();
        // In the order of `paths`.
        let mut built = self.build_all(&paths).into_iter();

        let (mut helpers, mut notes) = (Vec::new(), Vec::new());
        let mut keep = |built: Result<(Executable, &Path)>| {
            let (program, path) = built?;
            helpers.push(program);
            Ok(Helper { number: helpers.len() - 1, name: path.display().to_string() })
        };
        let spare = |error| spares.iter().find_map(|path| self.build(path).ok()).ok_or(error);
        let mut next = || built.next().unwrap_or_else(|| Err(Error::new("a build is missing")));
        let reference = keep(next().or_else(spare))?;
        let validator = files.validator.as_ref().map(|_| keep(next())).transpose()?;
        let checker = files.checker.as_ref().map(|_| keep(next())).transpose()?;
        // A folder may have a generator that needs a newer compiler. The others are still of use.
        let mut keep_any = |paths: &[PathBuf]| {
            let (kept, lost): (Vec<Result<_>>, Vec<_>) =
                paths.iter().map(|_| keep(next())).partition(Result::is_ok);
            for error in lost.into_iter().filter_map(Result::err) {
                if kept.is_empty() || !files.is_from_a_folder {
                    return Err(error);
                }
                notes.push(phrase!(
                    "A generator was left out: {error}",
                    "생성기 하나를 제외했습니다: {error}"
                ));
            }
            kept.into_iter().collect()
        };
        let (generators, single_generators) =
            (keep_any(&files.generators)?, keep_any(&files.single_generators)?);

        let comparison = match checker {
            Some(checker) => Comparison::Checker(checker),
            None if files.has_several_answers => Comparison::Undecidable,
            None if files.is_from_a_folder => Comparison::JoinedLines,
            None => Comparison::Lines,
        };
        let task = Task::External(ExternalProblem {
            name: files.name.clone(),
            title: files.title.clone(),
            time_limit: files.time_limit,
            megabytes: files.megabytes,
            reference,
            generators,
            single_generators,
            cases,
            validator,
            comparison,
        });
        Ok(Prepared { task, helpers, notes, _builds: Some(self.scratch) })
    }

    fn cases(&self) -> Result<Vec<GivenCase>> {
        let files = self.files;
        let mut cases =
            files.cases.iter().map(|path| read_case(path)).collect::<Result<Vec<_>>>()?;
        cases.sort_by_key(|case| case.input.text.len());
        if files.has_several_answers && files.checker.is_none() {
            cases.iter_mut().for_each(|case| case.output = None);
        }
        if files.has_no_input {
            let input = NamedText { name: files.name.clone(), text: String::new() };
            cases.push(GivenCase { input, output: None });
        }
        Ok(cases)
    }

    /// As many builds at a time as there are threads.
    fn build_all<'p>(&self, paths: &[&'p PathBuf]) -> Vec<Result<(Executable, &'p Path)>> {
        let results: Vec<_> = paths.iter().map(|_| OnceLock::new()).collect();
        let taken = AtomicUsize::new(0);
        let work = || {
            loop {
                let index = taken.fetch_add(1, Ordering::Relaxed);
                let Some(path) = paths.get(index) else { return };
                let _ = self.control.step("building", index, paths.len());
                results[index].get_or_init(|| self.build(path));
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..self.control.threads().min(paths.len()) {
                // Without another thread the work is only slower.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        results.into_iter().filter_map(OnceLock::into_inner).collect()
    }

    fn build<'p>(&self, path: &'p Path) -> Result<(Executable, &'p Path)> {
        let source = Source::read(path, None)?;
        let recipe = Recipe {
            standard: self.files.standards.get(path).cloned(),
            testlib: self.find_testlib(path),
            is_light: !self.files.references.iter().any(|reference| reference == path),
        };
        let number = self.builds.fetch_add(1, Ordering::Relaxed);
        let folder = self.scratch.path().join(format!("build{number}"));
        let site = Site { folder: &folder, confinement: self.confinement, control: self.control };
        let message = match source.build_cached(&recipe, site) {
            Ok(mut program) => {
                // Such a file may be a table that the program needs. With the input in its place, the
                // program would give wrong answers instead of failing.
                program.input_names.retain(|name| !path.with_file_name(name).is_file());
                return Ok((program, path));
            }
            Err(Unbuilt::Failed(error)) => return Err(error),
            Err(Unbuilt::Rejected(message)) => message,
        };
        let line = message.lines().find(|line| line.contains("rror")).or(message.lines().next());
        let line = line
            .unwrap_or_default()
            .trim_start_matches(&*path.to_string_lossy())
            .trim_start_matches(':');
        let error = Error::new(format!("this program of the problem does not compile: {line}"))
            .in_file(path.display());
        Err(match line.contains("testlib.h") && recipe.testlib.is_none() {
            true => error.with_help(
                Hint::from("put testlib.h beside it, or in the folder of ").option("library"),
            ),
            false => error,
        })
    }

    fn find_testlib(&self, source: &Path) -> Option<PathBuf> {
        let paths = [source].into_iter().chain(self.files.library.as_deref());
        let paths: Vec<_> = paths.filter_map(|path| std::path::absolute(path).ok()).collect();
        let folders = paths.iter().flat_map(|path| path.ancestors());
        let mut places = folders.flat_map(|folder| TESTLIB_PLACES.map(|place| folder.join(place)));
        places.find(|place| place.join("testlib.h").is_file())
    }
}
