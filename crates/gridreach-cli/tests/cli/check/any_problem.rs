//! Problems that the user's own programs define, by flags and in folders.

use super::{check, python};
use crate::support::{Desk, has_tool};

/// The programs of a small problem: print the greatest of N numbers.
const REFERENCE: &str = "input(); print(max(map(int, input().split())))";
const GENERATOR: &str = "import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(2, 9)
print(n); print(*[random.randint(-50, 9) for _ in range(n)])";
const VALIDATOR: &str = "n = int(input()); assert len([int(v) for v in input().split()]) == n > 0";
const STARTS_AT_ZERO: &str = "input(); print(max(0, *map(int, input().split())))";

const FLAGS: [&str; 7] =
    ["main.py", "--reference", "ref.py", "--generator", "gen.py", "--count", "12"];

fn with_programs(solution: &str) -> Option<Desk> {
    let desk = python(solution)?;
    desk.write("ref.py", REFERENCE).write("gen.py", GENERATOR).write("valid.py", VALIDATOR);
    Some(desk)
}

/// The problem as number 1000 of a library.
fn with_library(solution: &str) -> Option<Desk> {
    let desk = python(solution)?;
    std::fs::create_dir_all(desk.path("lib/testcase/boj/1000")).unwrap();
    let files = [
        ("correct_short.py", REFERENCE),
        ("generator_random.py", GENERATOR),
        ("singlegen_long.py", "print(9999); print(*range(9999))"),
        ("validator.py", VALIDATOR),
        ("sample_1.in", "2\r\n4 7"),
        ("sample_1.out", "7\n"),
        ("metadata.yaml", "title: \"가장 큰 수\"\ntimeLimitMs: 20000\nmemoryLimitMb: 64\n"),
    ];
    for (name, text) in files {
        desk.write(&format!("lib/testcase/boj/1000/{name}"), text);
    }
    Some(desk)
}

#[test]
fn a_failure_is_shrunk_by_general_edits_and_gets_a_hint() {
    let Some(desk) = with_programs(STARTS_AT_ZERO) else { return };
    let report = check(&desk, &[&FLAGS[..], &["--validator", "valid.py"]].concat());
    assert!(report["input"] == "1\n-1\n" && report["mistake"].is_null(), "{report}");
    assert!(report["hint"].as_str().unwrap().contains("the wrong value is \"0\""), "{report}");
    assert_eq!(check(desk.write("main.py", REFERENCE), &FLAGS)["verdict"], "accepted");
    desk.refuses(
        &["check", "main.py", "--reference", "ref.py"],
        &["no input to try", "--generator"],
    );
}

#[test]
fn a_checker_gets_the_input_the_output_and_the_answer() {
    let Some(desk) = with_programs(&format!("print('max', end=' '); {REFERENCE}")) else { return };
    let checker = "import sys
given, output, answer = (open(path).read().split() for path in sys.argv[1:4])
sys.exit(output[-1] != answer[0] or answer[0] not in given)";
    let args = [&FLAGS[..], &["--checker", "judge.py"]].concat();
    assert_eq!(check(desk.write("judge.py", checker), &args)["verdict"], "accepted");
    let args = [&["check"], &args[..]].concat();
    desk.write("judge.py", "1 / 0")
        .refuses(&args, &["judge.py: this checker rejects the reference's own"]);
    desk.write("gen.py", "(")
        .refuses(&args, &["gen.py: this program of the problem does not compile"]);
}

#[test]
fn a_folder_is_found_by_its_path_and_by_its_number() {
    let Some(desk) = with_library(REFERENCE) else { return };
    for problem in [
        &["lib/testcase/boj/1000"][..],
        &["1000", "--library", "lib"],
        &["boj-1000", "--library", "lib/testcase/boj"],
    ] {
        let report = check(
            &desk,
            &[problem, &["main.py", "--count", "3", "--report", "page.html"]].concat(),
        );
        assert!(
            report["cases"] == 3 && report["time_limit"] == 62.0 && report["memory_limit"] == 160,
            "{report}"
        );
    }
    assert!(desk.read("page.html").contains("<h1>가장 큰 수</h1>"));
    desk.write("main.py", "input(); print(max(map(int, input().split()[:9998])))");
    let mut command = desk.command(&[
        "check",
        "1000",
        "main.py",
        "--count",
        "0",
        "--cases",
        "lib/testcase/boj/1000",
    ]);
    command.env("GRIDREACH_LIBRARY", "lib").assert().success();
}

#[test]
fn an_unknown_number_leads_to_a_library_and_a_broken_folder_says_why() {
    let Some(desk) = with_library(REFERENCE) else { return };
    desk.refuses(&["check", "2179", "main.py"], &["no problem \"2179\"", "--library"]);
    desk.refuses(&["check", "2179", "main.py", "--library", "lib"], &["nor in the library lib"]);
    desk.refuses(&["check", "./lib", "main.py"], &["no reference solution"]);
    let args = ["check", "1000", "main.py", "--library", "lib"];
    desk.write("lib/testcase/boj/1000/sample_1.out", "4")
        .refuses(&args, &["sample_1.out: this is not the right"]);
    // A limit of 0 is no fault, so the check gets as far as before.
    desk.write("lib/testcase/boj/1000/metadata.yaml", "timeLimitMs: 0")
        .refuses(&args, &["sample_1.out: this is not the right"]);
    desk.write("lib/testcase/boj/1000/metadata.yaml", "timeLimitMs: soon")
        .refuses(&args, &["timeLimitMs is \"soon\""]);
}

#[test]
fn testlib_is_found_in_the_library_and_a_build_is_kept_until_a_header_changes() {
    let Some(desk) = with_library(REFERENCE).filter(|_| has_tool("gcc")) else { return };
    std::fs::create_dir_all(desk.path("lib/third_party/testlib")).unwrap();
    let generator =
        "#include <stdio.h>\n#include \"testlib.h\"\nint main() { printf(\"1\\n%d\\n\", ITEM); }";
    desk.write("lib/testcase/boj/1000/generator_one.c", generator);
    let builds_after = |header: &str| {
        desk.write("lib/third_party/testlib/testlib.h", header);
        let mut command =
            desk.command(&["check", "1000", "main.py", "--library", "lib", "--count", "4"]);
        command.env("GRIDREACH_CACHE", desk.path("cache")).assert().success();
        desk.path("cache/builds").read_dir().unwrap().count()
    };
    assert_eq!(["#define ITEM 1", "#define ITEM 1", "#define ITEM 2"].map(builds_after), [1, 1, 2]);
}

#[test]
fn a_count_is_filled_with_large_fixed_cases_or_says_what_it_left_out() {
    let Some(desk) = python("print(max(1, int(input())))") else { return };
    std::fs::create_dir(desk.path("fixed")).unwrap();
    desk.write("fixed/correct.py", "print(input())");
    for number in 0..4 {
        desk.write(
            &format!("fixed/{number}.in"),
            format!("{number}\n{}", "1\n".repeat(5000 + number)),
        );
    }
    assert_eq!(check(&desk, &["fixed", "main.py", "--count", "4"])["verdict"], "wrong-answer");
    let report = check(&desk, &["fixed", "main.py", "--count", "3"]);
    assert!(report["notes"].to_string().contains("1 of them did not run"), "{report}");
}

#[test]
fn the_input_does_not_stand_in_for_a_file_of_the_reference() {
    let Some(desk) = with_programs("print(7)") else { return };
    desk.write("ref.py", "print(open('table.txt').readline())").write("table.txt", "7");
    desk.refuses(&[&["check"], &FLAGS[..]].concat(), &["reference solution failed", "table.txt"]);
}
