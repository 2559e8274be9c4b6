//! Right solutions are accepted, in every language and as learners save them.

use super::{check, solution};
use crate::support::{Desk, has_tool};

/// The limits are the judge's, but for a time that no slow machine reaches.
fn accepts(problem: &str, name: &str, source: impl AsRef<[u8]>, count: usize) {
    let desk = Desk::new();
    desk.write(name, source);
    let report =
        check(&desk, &[problem, name, "--count", &count.to_string(), "--time-limit", "60"]);
    assert!(
        report["verdict"] == "accepted" && report["cases"] == count,
        "{problem} {name}: {report:.600}"
    );
}

/// The problems that have a solution in each of three languages.
const TEN: [&str; 10] = [
    "complexes",
    "components",
    "laboratory",
    "ladder",
    "maze",
    "omok",
    "path-matrix",
    "regions",
    "safe-area",
    "tomato",
];

fn accepts_all_ten(tool: &str, extension: &str, count: usize) {
    for problem in TEN.into_iter().filter(|_| has_tool(tool)) {
        let source = solution(&format!("{problem}/correct.{extension}"));
        accepts(problem, &format!("my solution.{extension}"), source, count);
    }
}

#[test]
fn all_ten_in_cpp() {
    accepts_all_ten("g++", "cpp", 130);
}

#[test]
fn all_ten_in_java() {
    accepts_all_ten("javac", "java", 8);
}

#[test]
fn all_ten_in_python() {
    accepts_all_ten("python3", "py", 20);
}

#[test]
fn one_in_each_other_language() {
    let languages = [
        ("gcc", "components", "c"),
        ("rustc", "path-matrix", "rs"),
        ("go", "safe-area", "go"),
        ("kotlinc", "complexes", "kt"),
        ("node", "maze", "js"),
        ("mcs", "maze", "cs"),
    ];
    for (_, problem, extension) in languages.into_iter().filter(|(tool, ..)| has_tool(tool)) {
        let name = format!("correct.{extension}");
        accepts(problem, &name, solution(&format!("{problem}/{name}")), 6);
    }
}

#[test]
fn a_source_may_be_in_cp949_and_have_any_name() {
    // "미로" in CP949.
    let maze = b" \xb9\xcc\xb7\xce\r\n";
    let sources = [
        ("javac", "풀이.java", "//"),
        ("python3", "collections.py", "# coding: cp949\n#"),
        ("g++", "@a;$(b).cpp", "//"),
    ];
    for (_, name, comment) in sources.into_iter().filter(|(tool, ..)| has_tool(tool)) {
        let source = solution(&format!("maze/correct.{}", name.rsplit('.').next().unwrap()));
        accepts("maze", name, [comment.as_bytes(), maze, source.as_bytes()].concat(), 2);
    }
}

#[test]
fn python_has_its_exit_its_futures_and_its_installed_packages() {
    let right = solution("maze/correct.py");
    let futures =
        format!("'A docstring.'\nfrom __future__ import annotations\n{right}exit()\nprint(0)");
    let packages = format!(
        "import sys\ntry: import absent\nexcept ImportError: assert 'site' in sys.modules\n{right}quit()"
    );
    for source in [futures, packages].into_iter().filter(|_| has_tool("python3")) {
        accepts("maze", "main.py", source, 2);
    }
}

#[test]
fn a_compile_error_names_the_users_file() {
    let sources =
        [("g++", "a b.cpp"), ("javac", "a b.java"), ("python3", "a b.py"), ("node", "a b.js")];
    for (_, name) in sources.into_iter().filter(|(tool, _)| has_tool(tool)) {
        let desk = Desk::new();
        let report = check(desk.write(name, "\nint main( {\n"), &["maze", name]);
        assert!(report["verdict"] == "compile-error" && report["cases"] == 0, "{report}");
        assert!(report["message"].as_str().unwrap().contains(name), "{report}");
    }
}

#[test]
fn a_missing_compiler_is_named_with_the_way_out() {
    let desk = Desk::new();
    let refusal = desk
        .write("a.kt", "")
        .command(&["check", "maze", "a.kt"])
        .env("PATH", desk.path("none"))
        .assert()
        .code(2);
    let message = String::from_utf8_lossy(&refusal.get_output().stderr);
    assert!(
        message.contains("Kotlin needs kotlinc") && message.contains("install Kotlin"),
        "{message}"
    );
    desk.refuses(
        &["check", "maze", "a.out"],
        &["a.out: the extension is none of .c", "-- ./a.out"],
    );
    desk.refuses(&["check", "maze", "--", "./absent"], &["cannot start ./absent"]);
}

#[test]
fn a_ladder_that_needs_more_than_the_stack_of_its_judge_is_told_so() {
    let source = |frame_bytes| {
        format!(
            r##"#include <stdio.h>
int map[100][102];
int climb(int row, int col) {{
    volatile char frame[{frame_bytes}];
    frame[0] = map[row][col] = 0;
    if (row == 0) return col - 1;
    int side = map[row][col + 1] - map[row][col - 1];
    return climb(row - !side, col + side) + frame[0];
}}
int main(void) {{
    for (int tag, goal; scanf("%d", &tag) == 1; printf("#%d %d\n", tag, climb(99, goal)))
        for (int cell = 0; cell < 10000; cell++)
            if (scanf("%d", &map[cell / 100][cell % 100 + 1]) && map[cell / 100][cell % 100 + 1] == 2) goal = cell % 100 + 1;
}}"##
        )
    };
    for frame_bytes in [1, 4096].into_iter().filter(|_| cfg!(unix) && has_tool("gcc")) {
        let desk = Desk::new();
        let report =
            check(desk.write("a.c", source(frame_bytes)), &["ladder", "a.c", "--count", "2"]);
        let is_told = report["notes"].to_string().contains("SWEA's stack is 1 MB");
        assert!(report["verdict"] == "accepted" && is_told == (frame_bytes > 1), "{report:.300}");
    }
}

#[test]
fn a_template_that_turns_to_files_where_it_finds_one_is_judged_without() {
    let template = "import os, sys
if os.path.exists('maze.in'): sys.stdin, sys.stdout = open('maze.in'), open('maze.out', 'w')\n";
    if has_tool("python3") {
        accepts("maze", "main.py", format!("{template}{}", solution("maze/correct.py")), 2);
    }
}
