//! Function-style problems, whose solution defines `solution` and reads nothing. A driver makes a
//! whole program of it, which reads one JSON value a line and prints the returned value.
//!
//! What the solution prints is no part of its answer. On a short input it goes to standard error,
//! where it helps to debug; on a longer one it is dropped, so that it cannot break a limit.

use crate::kit::joined;
use serde_json::Value;

/// On an input up to this length, what a function prints is kept for the report. On longer ones it
/// is dropped, so that debugging output cannot cause a time-out.
const SHORT_INPUT_BYTES: usize = 500;

/// The type of a parameter or a result.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Type {
    Number,
    Numbers,
    Matrix,
    Strings,
}

impl Type {
    fn in_java(self) -> &'static str {
        ["int", "int[]", "int[][]", "String[]"][self as usize]
    }

    fn in_cpp(self) -> &'static str {
        ["int", "vector<int>", "vector<vector<int>>", "vector<string>"][self as usize]
    }

    /// The function of the Java and C++ drivers that parses an argument.
    fn parser(self) -> &'static str {
        ["number", "numbers", "matrix", "strings"][self as usize]
    }
}

/// The signature of the function that a solution defines.
#[derive(Debug)]
pub struct Function {
    pub(crate) parameters: &'static [(&'static str, Type)],
    pub(crate) result: Type,
}

impl Function {
    /// The languages that have a driver.
    pub const LANGUAGES: [&str; 4] = ["Python", "Java", "C++", "JavaScript"];

    /// The class of the Java driver. It is started even if the source has a `main` of its own.
    pub const JAVA_CLASS: &str = "GridreachDriver";

    /// The first line of the function, or `None` for a language that has no driver.
    pub fn signature(&self, language: &str) -> Option<String> {
        let names = joined(self.parameters.iter().map(|(name, _)| name), ", ");
        let typed = |word: fn(Type) -> &'static str| {
            let parameters =
                self.parameters.iter().map(|&(name, kind)| format!("{} {name}", word(kind)));
            format!("{} solution({})", word(self.result), joined(parameters, ", "))
        };
        Some(match language {
            "Python" => format!("def solution({names}):"),
            "Java" => format!("public {}", typed(Type::in_java)),
            "C++" => typed(Type::in_cpp),
            "JavaScript" => format!("function solution({names})"),
            _ => return None,
        })
    }

    /// A whole program that calls the function in `source`, whose lines keep their numbers, or
    /// `None` for a language that has no driver.
    pub fn driver(&self, language: &str, source: &str) -> Option<String> {
        let template = match language {
            "Python" => include_str!("driver.py.txt"),
            "Java" => include_str!("driver.java.txt"),
            "C++" => include_str!("driver.cpp.txt"),
            "JavaScript" => include_str!("driver.js.txt"),
            _ => return None,
        };
        let scope = if language == "C++" { "gridreach_driver::" } else { "" };
        let argument = |(line, (_, kind)): (usize, &(&str, Type))| {
            format!("{scope}{}(lines[{line}])", kind.parser())
        };
        let (declarations, arguments): (Vec<_>, Vec<_>) = (self.parameters.iter().enumerate())
            .map(|(line, parameter)| match language {
                // A named value can also be passed by reference.
                "C++" => (
                    format!("auto argument{line} = {};", argument((line, parameter))),
                    format!("argument{line}"),
                ),
                _ => (String::new(), argument((line, parameter))),
            })
            .unzip();
        let driver = template
            .replace("DECLARATIONS", &declarations.join(" "))
            .replace("JAVA_CLASS", Self::JAVA_CLASS)
            .replace("ARGUMENTS", &arguments.join(", "))
            .replace("SHORT_INPUT_BYTES", &SHORT_INPUT_BYTES.to_string());
        let (before, after) = driver.split_once("SOURCE")?;
        let source = source.trim_start_matches('\u{feff}');
        // A shebang is allowed only at the very start, where the JavaScript driver stands.
        let comment = if language == "JavaScript" && source.starts_with("#!") { "//" } else { "" };
        Some([before, comment, source, after].concat())
    }
}

/// Whether two texts are the same JSON value. Blanks mean nothing, and types count: `1.0` is not `1`.
pub(crate) fn is_same_value(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|text| serde_json::from_str::<Value>(text).ok());
    one.is_some() && one == other
}
