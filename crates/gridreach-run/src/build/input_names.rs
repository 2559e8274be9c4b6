//! The files that a source may open to read its input.
//!
//! Learners test with a file of any name, and often leave that line in. The names are taken from
//! the source's strings, generously: a file that is supplied but never opened does no harm.

use std::path::{Component, Path, PathBuf};

/// The most names under which the input is supplied. More would suit a source with many strings,
/// but each costs a write for every run.
const MAX_NAMES: usize = 8;

/// A longer string is taken for text, and not for a path.
const MAX_NAME_BYTES: usize = 120;

/// How far up a name may lead and still be inside the seat.
const MAX_LEVELS_UP: usize = 3;

const EXTENSIONS: [&str; 6] = ["txt", "in", "inp", "dat", "input", "text"];

/// On a line with one of these, a string needs no extension to be taken for a file.
const OPENERS: [&str; 5] = ["open", "File", "ifstream", "StreamReader", "stdin"];

pub(super) fn input_names(source: &str) -> Vec<PathBuf> {
    let mut names: Vec<PathBuf> = Vec::new();
    let is_code =
        |line: &&str| !["//", "#"].iter().any(|start| line.trim_start().starts_with(start));
    for line in source.lines().filter(is_code) {
        let opens = OPENERS.iter().any(|word| line.contains(word));
        let mut strings = strings(line);
        if line.contains("join(") && strings.len() > 1 {
            let end =
                strings.iter().position(|string| has_extension(string)).map_or(0, |at| at + 1);
            strings.insert(0, strings[..end].join("/"));
        }
        let is_file = |string: &&String| {
            has_extension(string)
                || opens
                    && ["in", "test", "sample", "data"].iter().any(|word| string.contains(word))
        };
        for name in strings.iter().filter(is_file).filter_map(|string| relative(string)) {
            // One name cannot be both a file and a folder.
            if !names.iter().any(|other| other.starts_with(&name) || name.starts_with(other)) {
                names.push(name);
            }
        }
    }
    names.truncate(MAX_NAMES);
    names
}

fn has_extension(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, end)| EXTENSIONS.contains(&&*end.to_lowercase()))
}

/// The contents of the strings on a line, in any of the three kinds of quotes.
fn strings(line: &str) -> Vec<String> {
    let (mut strings, mut rest) = (Vec::new(), line);
    while let Some(start) = rest.find(['"', '\'', '`'])
        && let Some((string, after)) = rest[start + 1..].split_once(&rest[start..=start])
    {
        strings.push(string.replace("\\\\", "\\"));
        rest = after;
    }
    strings
}

/// The name as a path that stays within a seat.
fn relative(name: &str) -> Option<PathBuf> {
    // A name that starts with a slash or follows a template's field is added to the source's folder.
    let name = name.rsplit('}').next().filter(|name| !name.starts_with("/dev/"))?;
    let name = name.trim_start_matches(std::path::is_separator);
    let is_forbidden = |c: char| c.is_control() || cfg!(windows) && ":*?\"<>|".contains(c);
    let parts = || Path::new(name).components().filter(|part| *part != Component::CurDir);
    let levels_up = parts().take_while(|part| *part == Component::ParentDir).count();
    let stays_inside = levels_up <= MAX_LEVELS_UP
        && parts().count() > levels_up
        && parts().skip(levels_up).all(|part| matches!(part, Component::Normal(_)));
    (stays_inside && name.len() <= MAX_NAME_BYTES && !name.contains(is_forbidden))
        .then(|| parts().collect())
}

#[cfg(test)]
mod tests {
    use super::input_names;
    use std::path::PathBuf;

    #[test]
    fn names_are_found_however_they_are_written_and_never_leave_the_seat() {
        let sources: [(&str, &[&str]); 10] = [
            ("sys.stdin = open('1210 입력.txt', 'r')", &["1210 입력.txt"]),
            ("new FileInputStream(\"./src/input\")", &["src/input"]),
            ("const path = linux ? '/dev/stdin' : '../in.TXT';", &["../in.TXT"]),
            ("readFileSync('./dev/stdin', 'utf8')", &["dev/stdin"]),
            ("readFileSync(`${__dirname}/a.in`)", &["a.in"]),
            (
                "readFileSync(path.join(__dirname, 'data', 'a.txt'), 'utf8')",
                &["data/a.txt", "a.txt"],
            ),
            ("open('../../../../a.txt'); open('a/../../b.txt')", &[]),
            ("open('/etc/a.txt')", &["etc/a.txt"]),
            ("// freopen(\"a.txt\", \"r\", stdin);", &[]),
            ("print('it is', \"in\")", &[]),
        ];
        for (source, names) in sources {
            assert_eq!(
                input_names(source),
                names.iter().map(PathBuf::from).collect::<Vec<_>>(),
                "{source}"
            );
        }
    }
}
