//! The solutions of the problems that have a `wrong.txt`. Each paragraph of that file is the id of
//! a mistake, or `unnamed`, and then lines `-old` and `+new` that change `correct.py`; `\n` in them
//! is a line end. Every wrong solution must be caught, shrunk, and given exactly that name.

use super::{check, python, solution};
use crate::support::{Desk, has_tool};

/// The longest input that a learner is asked to trace.
const READABLE_BYTES: usize = 200;

/// These show only on inputs that are too large to trace.
const SIZE_BOUND: [&str; 6] = [
    "recursion-depth",
    "small-infinity",
    "search-per-wall",
    "route-copied",
    "matrix-too-large",
    "mark-on-pop",
];

fn catches(problem: &str) {
    let correct = solution(&format!("{problem}/correct.py"));
    let mut faults = Vec::new();
    for paragraph in solution(&format!("{problem}/wrong.txt")).split("\n\n") {
        let (id, changes) = paragraph.split_once('\n').unwrap();
        let changes: Vec<_> = changes.lines().map(|line| line[1..].replace("\\n", "\n")).collect();
        let change = |source: String, pair: &[String]| {
            assert!(source.contains(&pair[0]), "{problem} has no {:?}", pair[0]);
            source.replace(&pair[0], &pair[1])
        };
        let Some(desk) = python(&changes.chunks(2).fold(correct.clone(), change)) else { return };
        let report = check(&desk, &[problem, "main.py", "--count", "300", "--time-limit", "2"]);
        let input = report["input"].as_str().unwrap_or_default();
        let is_valid = desk.command(&["validate", problem]).write_stdin(input).ok().is_ok();
        let is_small = input.len() <= READABLE_BYTES || SIZE_BOUND.contains(&id);
        if report["mistake"].as_str().unwrap_or("unnamed") != id || !is_valid || !is_small {
            faults.push(format!("{id}: {} {} {input:.300}", report["verdict"], report["mistake"]));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

macro_rules! problems {
    ($($name:ident)*) => {
        $(
            #[test]
            fn $name() {
                catches(&stringify!($name).replace('_', "-"));
            }
        )*
    };
}

problems!(
    bipartite break_wall bridge cabbage cheese closeness colours distances fewest_walls fire
    free_jumps game_map hide_and_seek iceberg island_food islands itinerary kinship knight line_up
    migration networks paintings parents seek_route tomato_3d treasure virus visit_order widest_reach
);

#[test]
fn a_function_is_called_in_each_language_and_may_print() {
    let solutions = [
        ("g++", "game-map", "cpp"),
        ("g++", "networks", "cpp"),
        ("g++", "island-food", "cpp"),
        ("javac", "networks", "java"),
        ("javac", "island-food", "java"),
        ("node", "networks", "js"),
        ("node", "island-food", "js"),
        ("python3", "game-map", "py"),
    ];
    for (_, problem, extension) in solutions.into_iter().filter(|(tool, ..)| has_tool(tool)) {
        let (desk, name) = (Desk::new(), format!("solution.{extension}"));
        desk.write(&name, solution(&format!("{problem}/correct.{extension}")));
        let report = check(&desk, &[problem, &name, "--count", "8"]);
        assert_eq!(report["verdict"], "accepted", "{problem} {name}: {report:.600}");
    }
}

#[test]
fn a_function_is_called_whatever_else_its_file_holds() {
    let (java, script) = (solution("networks/correct.java"), solution("networks/correct.js"));
    let trial = "public class Main { public static void main(String[] words) {} }";
    for (tool, name, source) in [
        ("javac", "Main.java", format!("{java}\n{trial}")),
        ("node", "solution.js", format!("#!/usr/bin/env node\n{script}")),
        ("node", "solution.mjs", script),
    ] {
        if has_tool(tool) {
            let report =
                check(Desk::new().write(name, source), &["networks", name, "--count", "2"]);
            assert_eq!(report["verdict"], "accepted", "{name}: {report:.600}");
        }
    }
}

#[test]
fn a_function_that_cannot_be_called_gets_a_note() {
    let Some(desk) = python("def solve(n, computers): return 1") else { return };
    for (args, words) in
        [(&["main.py"][..], "def solution(n"), (&["--", "python3", "main.py"], "source file")]
    {
        let report = check(&desk, &[&["networks", "--count", "1"], args].concat());
        assert!(report["notes"].to_string().contains(words), "{report}");
    }
}
