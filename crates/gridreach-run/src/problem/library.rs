//! Finds a problem by what the user calls it, or by the path of a solution.

use super::definition::{Definition, ProblemFiles};
use super::folder;
use gridreach_judge::{find, lookup};
use gridreach_text::{Error, Hint, Result, escape};
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

/// Where problem folders lie in a library: in itself, or as in a checkout of testcase.ac.
const SHELVES: [&str; 4] = ["", "boj", "testcase", "testcase/boj"];

/// No problem's name or title has more words.
const MAX_WORDS: usize = 5;

/// The built-in problems, and those of a folder of problem folders.
pub struct Library(Option<PathBuf>);

impl Library {
    /// With the problems under `root`, if there is one.
    pub fn new(root: Option<PathBuf>) -> Result<Self> {
        match root {
            Some(root) if !root.is_dir() => {
                Err(Error::new("this library is not a folder").in_file(root.display()))
            }
            root => Ok(Self(root)),
        }
    }

    /// A problem without files, which will find `testlib.h` here.
    pub fn blank_problem(&self, name: String) -> ProblemFiles {
        ProblemFiles { library: self.0.clone(), ..ProblemFiles::new(name) }
    }

    /// A built-in problem, one of the library, or a problem folder, in this order. A name with a
    /// slash is never a built-in problem.
    pub fn find(&self, name: &str) -> Result<Definition> {
        let is_path = name.contains(std::path::is_separator) || name.starts_with('.');
        if !is_path && let Some(problem) = lookup(name)? {
            return Ok(Definition::BuiltIn(problem));
        }
        let here = Some(PathBuf::from(name)).filter(|folder| folder.is_dir());
        let found = if is_path { here.or(self.folder(name)) } else { self.folder(name).or(here) };
        if let Some(folder) = found {
            let files = ProblemFiles { library: self.0.clone(), ..folder::read(&folder, name)? };
            return Ok(Definition::Files(Box::new(files)));
        }
        let unknown = Error::new(format!("there is no problem {}", escape::quoted(name)));
        match &self.0 {
            _ if is_path => Err(Error::new("there is no such problem folder").in_file(name)),
            _ if !name.ends_with(|c: char| c.is_ascii_digit()) => find(name).map(Definition::BuiltIn),
            Some(root) => Err(unknown.with_help(format!("it is neither built in nor in the library {}", root.display()))),
            None => Err(unknown.with_help(
                Hint::from("it is not built in; name a library of problem folders with ")
                    .option("library")
                    .text(" or GRIDREACH_LIBRARY, such as a clone of github.com/testcase-ac/testcase-ac"),
            )),
        }
    }

    /// The name of the problem that a solution's path speaks of. A built-in problem that is named
    /// nearest to the file wins. Almost any number is some problem of a library, so there the path
    /// must hold only one.
    pub fn problem_in(&self, path: &Path) -> Result<String> {
        let stem = path.with_extension("");
        let parts: Vec<_> = stem.iter().rev().map(|part| words(&part.to_string_lossy())).collect();
        let mut names =
            parts.iter().map(|words| built_in_names(words)).find(|names| !names.is_empty());
        let names = names.get_or_insert_with(|| {
            let is_number =
                |word: &&String| word.len() >= 4 && word.bytes().all(|byte| byte.is_ascii_digit());
            let numbers =
                parts.iter().flatten().filter(is_number).map(|word| word.trim_start_matches('0'));
            numbers.filter(|number| self.folder(number).is_some()).map(String::from).collect()
        });
        names.sort();
        names.dedup();
        let cause = match &names[..] {
            [name] => return Ok(name.clone()),
            [] => match parts.iter().flatten().find_map(|word| lookup(word).err()) {
                Some(shared_title) => shared_title.cause,
                None => "its path names no problem".into(),
            },
            _ => format!("its path names several problems: {}", names.join(", ")),
        };
        let help =
            Hint::from("put a problem's name or number in the path, or give ").option("problem");
        Err(Error::new(cause).in_file(path.display()).with_help(help))
    }

    fn folder(&self, name: &str) -> Option<PathBuf> {
        let root = self.0.as_ref().filter(|_| !name.is_empty())?;
        // `boj-1000` is `boj/1000`, and in a library of that judge's problems alone it is `1000`.
        let spellings = [name, &name.replacen('-', "/", 1), name.trim_start_matches("boj-")];
        let on_shelf = |shelf| spellings.map(|spelling| root.join(shelf).join(spelling));
        SHELVES.into_iter().flat_map(on_shelf).find(|folder| folder.is_dir())
    }
}

/// The runs of letters and of digits in a name. A capital after a small letter starts a word too.
fn words(name: &str) -> Vec<String> {
    let (mut words, mut before) = (Vec::<String>::new(), ' ');
    // Archives from macOS spell each Korean syllable as its separate letters.
    for c in name.nfc() {
        let continues = before.is_alphanumeric()
            && (c.is_ascii_digit(), c.is_ascii()) == (before.is_ascii_digit(), before.is_ascii())
            && !(c.is_uppercase() && before.is_lowercase());
        match words.last_mut() {
            _ if !c.is_alphanumeric() => {}
            Some(word) if continues => word.push(c),
            _ => words.push(c.into()),
        }
        before = c;
    }
    words
}

/// The built-in problems that these words name. A number is surer than a name, and a longer name
/// than one that it contains.
fn built_in_names(words: &[String]) -> Vec<String> {
    let named = |words: &[String]| Some(lookup(words.concat().trim_start_matches('0')).ok()??.name);
    let is_number = |word: &String| word.bytes().all(|byte| byte.is_ascii_digit());
    let mut names: Vec<_> =
        words.chunks(1).filter(|one| is_number(&one[0])).filter_map(named).collect();
    let mut rest = if names.is_empty() { words } else { &[] };
    while !rest.is_empty() {
        let lengths = (1..=rest.len().min(MAX_WORDS)).rev();
        let mut runs = lengths.filter(|&len| !rest[..len].iter().all(is_number));
        let longest = runs.find_map(|len| Some((len, named(&rest[..len])?)));
        rest = &rest[longest.as_ref().map_or(1, |(len, _)| *len)..];
        names.extend(longest.map(|(_, name)| name));
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_tells_its_problem_or_says_why_not() {
        let root = tempfile::tempdir().unwrap();
        for number in ["1000", "2026"] {
            std::fs::create_dir_all(root.path().join("testcase/boj").join(number)).unwrap();
        }
        let library = Library::new(Some(root.path().into())).unwrap();
        let paths = [
            ("class/maze/kim.py", Ok("maze")),
            ("maze/BOJ_02468_lee.java", Ok("safe-area")),
            ("2026/kimSafeArea2.cpp", Ok("safe-area")),
            ("백준2178번.py", Ok("maze")),
            ("path_matrix_v2.c", Ok("path-matrix")),
            ("week1/1000/kim.py", Ok("1000")),
            ("2026/1000.py", Err("several problems: 1000, 2026")),
            ("maze_or_omok.py", Err("several problems: maze, omok")),
            ("토마토.py", Err("title of several problems")),
            ("7569/토마토.py", Ok("tomato-3d")),
            (&"미로탐색.py".nfd().collect::<String>(), Ok("maze")),
            ("amazed/21/78.py", Err("no problem")),
        ];
        for (path, wanted) in paths {
            match (library.problem_in(path.as_ref()), wanted) {
                (Ok(name), Ok(wanted)) => assert_eq!(name, wanted),
                (Err(error), Err(wanted)) => assert!(error.cause.contains(wanted), "{error}"),
                (found, _) => panic!("{path}: {found:?}"),
            }
        }
    }
}
