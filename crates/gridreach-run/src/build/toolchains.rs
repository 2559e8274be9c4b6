//! The table of languages: how a source of each is recognised, compiled and started.

use super::executable::Launch;
use super::workshop::{Unbuilt, Workshop};
use super::{csharp, java, native, scripts};
use gridreach_judge::Language;
use gridreach_text::{Error, Result};
use std::path::Path;

pub(super) struct Toolchain {
    pub language: Language,
    extensions: &'static [&'static str],
    /// The first of these on PATH builds it.
    pub tools: &'static [&'static str],
    pub install: &'static str,
    /// A program that any working tool accepts. A tool that rejects it too is itself at fault.
    pub trivial_source: &'static str,
    /// Fills the folder of products.
    pub compile: fn(&mut Workshop) -> Result<(), Unbuilt>,
    /// How to start what a folder of products holds, given the tool that made it.
    pub launch: fn(&Path, &Path) -> Result<Launch>,
}

static TOOLCHAINS: [Toolchain; 10] = [
    Toolchain {
        language: Language::C,
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        install: "GCC or Clang (on Debian and Ubuntu: apt install gcc)",
        trivial_source: "#include <stdio.h>\nint main(void) { return 0; }",
        compile: native::compile_c,
        launch: native::launch,
    },
    Toolchain {
        language: Language::Cpp,
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        install: "GCC or Clang (on Debian and Ubuntu: apt install g++)",
        trivial_source: "#include <cstdio>\nint main() {}",
        compile: native::compile_cpp,
        launch: native::launch,
    },
    Toolchain {
        language: Language::Java,
        extensions: &["java"],
        tools: &["javac"],
        install: java::JDK,
        trivial_source: "class Main { public static void main(String[] arguments) {} }",
        compile: java::compile,
        launch: java::launch,
    },
    Toolchain {
        language: Language::Python,
        extensions: &["py"],
        // On Windows, `python3` is often only a link to the Microsoft Store.
        tools: if cfg!(windows) { &["py", "python"] } else { &["python3", "python", "pypy3"] },
        install: "Python 3 (on Debian and Ubuntu: apt install python3)",
        trivial_source: "",
        compile: scripts::compile_python,
        launch: scripts::launch_python,
    },
    Toolchain {
        language: Language::Rust,
        extensions: &["rs"],
        tools: &["rustc"],
        install: "Rust (rustup.rs)",
        trivial_source: "fn main() {}",
        compile: |workshop| {
            native::compile(workshop, "main.rs", &["-O", "--edition=2021", "-Awarnings", "-o"])
        },
        launch: native::launch,
    },
    Toolchain {
        language: Language::Go,
        extensions: &["go"],
        tools: &["go"],
        install: "Go (on Debian and Ubuntu: apt install golang-go)",
        trivial_source: "package main\nfunc main() {}",
        compile: |workshop| native::compile(workshop, "main.go", &["build", "-o"]),
        launch: native::launch,
    },
    Toolchain {
        language: Language::Kotlin,
        extensions: &["kt"],
        tools: &["kotlinc"],
        install: "Kotlin and a JDK (on Debian and Ubuntu: apt install kotlin)",
        trivial_source: "fun main(arguments: Array<String>) {}",
        compile: java::compile_kotlin,
        launch: java::launch_kotlin,
    },
    Toolchain {
        language: Language::JavaScript,
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        install: "Node.js (on Debian and Ubuntu: apt install nodejs)",
        trivial_source: "",
        compile: scripts::compile_javascript,
        launch: scripts::launch_javascript,
    },
    Toolchain {
        language: Language::CSharp,
        extensions: &["cs"],
        tools: &["dotnet", "mcs"],
        install: "the .NET SDK, or Mono (on Debian and Ubuntu: apt install mono-mcs)",
        trivial_source: "class Program { static void Main() {} }",
        compile: csharp::compile,
        launch: csharp::launch,
    },
    Toolchain {
        language: Language::Swift,
        extensions: &["swift"],
        tools: &["swiftc"],
        install: "Swift (swift.org)",
        trivial_source: "",
        compile: |workshop| {
            native::compile(workshop, "main.swift", &["-O", "-suppress-warnings", "-o"])
        },
        launch: native::launch,
    },
];

impl Toolchain {
    pub fn of_source(path: &Path) -> Result<&'static Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        TOOLCHAINS.iter().find(|toolchain| toolchain.extensions.contains(&&*extension)).ok_or_else(
            || {
                let known: Vec<_> =
                    TOOLCHAINS.iter().map(|toolchain| toolchain.extensions[0]).collect();
                Error::new(format!("the extension is none of .{}", known.join(" .")))
                    .in_file(path.display())
                    .with_help(
                        "to run a program as it is, put its command after --, as in: -- ./a.out",
                    )
            },
        )
    }
}

/// Whether a file has the extension of a language that can be built.
pub fn is_source(path: &Path) -> bool {
    Toolchain::of_source(path).is_ok()
}

/// The language whose allowance a command gets, by the runtime that it starts.
pub(crate) fn language_of_runtime(program: &Path) -> Option<Language> {
    let name = program.file_name()?.to_string_lossy().to_lowercase();
    match name.trim_end_matches(".exe").trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
        "python" | "py" => Some(Language::Python),
        "pypy" => Some(Language::PyPy),
        "java" => Some(Language::Java),
        "kotlin" => Some(Language::Kotlin),
        "node" | "nodejs" => Some(Language::JavaScript),
        "dotnet" | "mono" => Some(Language::CSharp),
        _ => None,
    }
}
