//! How each language is built and run, and what the judges allow it.

use super::{Unbuilt, Workshop, java};
use crate::Problem;
use crate::run::Limits;
use gridreach_text::{Error, Result};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The command that runs what was built.
pub(super) type Built = Result<Vec<OsString>, Unbuilt>;

pub(crate) struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// The first of these on PATH builds it.
    pub(super) tools: &'static [&'static str],
    /// The programs whose commands get its allowances.
    runtimes: &'static [&'static str],
    install: &'static str,
    /// A factor and an addition, for a problem's seconds and for its megabytes.
    seconds: (u32, u32),
    megabytes: (u32, u32),
    pub(super) build: fn(&mut Workshop) -> Built,
}

const AS_STATED: (u32, u32) = (1, 0);

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    tools: &["gcc", "clang", "cc"],
    runtimes: &[],
    install: "GCC or Clang (on Debian and Ubuntu: apt install gcc)",
    seconds: AS_STATED,
    megabytes: AS_STATED,
    build: |workshop| c_family(workshop, "main.c", "-std=gnu11"),
};

const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    tools: &["javac"],
    runtimes: &["java"],
    install: "a JDK (on Debian and Ubuntu: apt install default-jdk)",
    seconds: (2, 1),
    megabytes: (2, 16),
    build: java::build,
};

const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    // On Windows, `python3` is often only a link to a shop.
    tools: if cfg!(windows) { &["py", "python"] } else { &["python3", "python", "pypy3"] },
    runtimes: &["python", "py"],
    install: "Python 3 (on Debian and Ubuntu: apt install python3)",
    seconds: (3, 2),
    megabytes: (2, 32),
    build: python,
};

static LANGUAGES: [Language; 9] = [
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        install: "GCC or Clang (on Debian and Ubuntu: apt install g++)",
        build: |workshop| match c_family(workshop, "main.cpp", "-std=gnu++17") {
            // Each standard takes programs that the other rejects.
            Err(Unbuilt::Rejected(message)) => {
                c_family(workshop, "main.cpp", "-std=gnu++20").or(Err(Unbuilt::Rejected(message)))
            }
            built => built,
        },
        ..C
    },
    JAVA,
    PYTHON,
    Language { name: "PyPy", extensions: &[], runtimes: &["pypy"], megabytes: (2, 128), ..PYTHON },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        install: "Rust (rustup.rs)",
        build: |workshop| {
            native(workshop, "main.rs", &["-O", "--edition=2021", "-Awarnings", "-o"])
        },
        ..C
    },
    Language {
        name: "Go",
        extensions: &["go"],
        tools: &["go"],
        install: "Go (on Debian and Ubuntu: apt install golang-go)",
        seconds: (1, 2),
        megabytes: (1, 512),
        build: |workshop| native(workshop, "main.go", &["build", "-o"]),
        ..C
    },
    Language {
        name: "Kotlin",
        extensions: &["kt"],
        tools: &["kotlinc"],
        runtimes: &["kotlin"],
        install: "Kotlin and a JDK (on Debian and Ubuntu: apt install kotlin)",
        build: java::build_kotlin,
        ..JAVA
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        runtimes: &["node", "nodejs"],
        install: "Node.js (on Debian and Ubuntu: apt install nodejs)",
        seconds: (3, 2),
        megabytes: (2, 0),
        build: javascript,
    },
];

impl Language {
    pub(super) fn of_source(path: &Path) -> Result<&'static Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension)).ok_or_else(
            || {
                let known: Vec<_> = LANGUAGES
                    .iter()
                    .filter_map(|language| language.extensions.first().copied())
                    .collect();
                Error::new(format!("the extension is none of .{}", known.join(" .")))
                    .in_file(path.display())
                    .with_help(
                        "to run a program as it is, put its command after --, as in: -- ./a.out",
                    )
            },
        )
    }

    pub(super) fn of_runtime(program: &Path) -> Option<&'static Self> {
        let name = program.file_name()?.to_string_lossy().to_lowercase();
        let name = name
            .trim_end_matches(".exe")
            .trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        LANGUAGES.iter().find(|language| language.runtimes.contains(&name))
    }

    pub(super) fn find_tool(&self, names: &[&str]) -> Result<PathBuf> {
        let found =
            names.iter().find_map(|name| std::path::absolute(which::which(name).ok()?).ok());
        found.ok_or_else(|| {
            Error::new(format!("{} needs {}, which is not on PATH", self.name, names[0])).with_help(
                format!(
                    "install {}, or put a command that runs the solution after --",
                    self.install
                ),
            )
        })
    }

    /// The limits of a problem for a language, or as stated for a program in none.
    pub fn limits(language: Option<&Self>, problem: &Problem) -> Limits {
        let Self { seconds, megabytes, .. } = language.unwrap_or(&C);
        let allowed = |stated: u32, (factor, more): (u32, u32)| u64::from(stated * factor + more);
        Limits {
            time: problem.time_limit * seconds.0 + Duration::from_secs(seconds.1.into()),
            memory_bytes: allowed(problem.megabytes, *megabytes) << 20,
        }
    }
}

/// `flags` end with the one that names the output.
fn native(workshop: &mut Workshop, name: &str, flags: &[&str]) -> Built {
    let (source, program) = (workshop.copy_as(name)?, workshop.path(&format!("main{EXE_SUFFIX}")));
    workshop.run_tool(flags, &[&program, &source])?;
    Ok(vec![program.into()])
}

fn c_family(workshop: &mut Workshop, name: &str, standard: &str) -> Built {
    let (source, program) = (workshop.copy_as(name)?, workshop.path(&format!("main{EXE_SUFFIX}")));
    let mut flags = vec![standard, "-O2", "-w", "-pthread", "-DONLINE_JUDGE", "-DBOJ"];
    // There the stack is part of the program, and not of its limits.
    flags.extend(cfg!(windows).then_some("-Wl,--stack,67108864"));
    let headers = Path::new(".").join(workshop.original.parent().unwrap_or(Path::new("")));
    workshop.run_tool(&flags, &[&"-iquote", &headers, &"-o", &program, &source, &"-lm"])?;
    Ok(vec![program.into()])
}

fn python(workshop: &mut Workshop) -> Built {
    // The copy is UTF-8, whatever its first two lines declare.
    let undeclared =
        |(index, line): (usize, &str)| match index < 2 && line.trim_start().starts_with('#') {
            true => line.replace("coding", "saved as"),
            false => line.into(),
        };
    workshop.text = workshop.text.split_inclusive('\n').enumerate().map(undeclared).collect();
    let (source, compiled) = (workshop.copy_as("main.py")?, workshop.path("main.pyc"));
    let script = workshop.write("build_python.py", include_str!("build_python.py"))?;
    // The real interpreter, because a version manager's shim is slow to start.
    let interpreter = PathBuf::from(workshop.run_tool(&["-S"], &[&script, &source, &compiled])?);
    let interpreter = if interpreter.is_file() { interpreter } else { workshop.tool.clone() };
    Ok(vec![interpreter.into(), "-S".into(), compiled.into()])
}

fn javascript(workshop: &mut Workshop) -> Built {
    let is_module = workshop.original.extension().is_some_and(|extension| extension == "mjs")
        || workshop.text.lines().any(|line| line.starts_with("import "));
    let source = workshop.copy_as(if is_module { "main.mjs" } else { "main.cjs" })?;
    workshop.run_tool(&["--check"], &[&source])?;
    // In kilobytes, and a little less than the stack that the runner gives.
    let stack = cfg!(unix).then(|| "--stack-size=56000".into());
    Ok([workshop.tool.clone().into()].into_iter().chain(stack).chain([source.into()]).collect())
}
