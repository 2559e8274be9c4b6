//! `problems`, `solve`, `validate` and `gen`.

use crate::support::{Desk, shared};
use serde_json::json;

#[test]
fn every_reference_case_is_valid_and_gives_its_output() {
    let Some(cases) = shared("problems") else { return };
    let desk = Desk::new();
    for problem in gridreach_judge::problems() {
        let folders =
            ["cases", "more"].map(|folder| cases.join(folder).join(&problem.name).read_dir());
        let files = folders.into_iter().flatten().flatten().map(|file| file.unwrap().path());
        let inputs: Vec<_> = files.filter(|path| path.extension().unwrap() == "in").collect();
        assert!(!inputs.is_empty(), "{}", problem.name);
        for input in inputs {
            let expected = std::fs::read_to_string(input.with_extension("out")).unwrap();
            let input = input.to_str().unwrap();
            let output = desk.stdout(&["solve", &problem.name, input]);
            // These have several right answers, which agree in their length.
            match &*problem.name {
                "seek-route" | "line-up" => {
                    assert_eq!(output.split(' ').count(), expected.split(' ').count(), "{input}")
                }
                _ => assert_eq!(output, expected, "{input}"),
            }
            desk.stdout(&["validate", &problem.name, input]);
        }
    }
}

#[test]
fn a_problem_is_found_by_name_id_or_number() {
    let desk = Desk::new();
    for name in ["maze", "boj-2178", "2178", "BOJ-2178", "미로 탐색", "미로탐색"] {
        desk.command(&["solve", name])
            .write_stdin("2 2\n11\n01\n")
            .assert()
            .success()
            .stdout("3\n");
    }
    desk.refuses(&["solve", "tomatoe"], &["no problem \"tomatoe\"", "did you mean tomato?"]);
    desk.refuses(&["problems", "zzz"], &["gridreach problems"]);
    desk.refuses(&["problems", "토마토"], &["tomato (boj-7576), tomato-3d (boj-7569)"]);
    desk.refuses(&["problems", "2179"], &["not built in", "library"]);
}

#[test]
fn problems_are_listed_and_described_in_both_languages() {
    let desk = Desk::new();
    assert_eq!(desk.json(&["problems"])["problems"].as_array().unwrap().len(), 40);
    assert_eq!(desk.json(&["problems", "1210"])["problems"][0]["id"], "swea-1210");
    assert!(desk.stdout(&["problems", "tomato"]).contains("the width first"));
    assert!(desk.stdout(&["problems", "tomato", "--lang", "ko"]).contains("가로가 먼저"));
    let by_locale = desk.command(&["problems"]).env("LC_ALL", "ko_KR.UTF-8").output().unwrap();
    assert!(String::from_utf8(by_locale.stdout).unwrap().contains("플러드 필\n  complexes"));
    assert!(desk.stdout(&["problems", "networks"]).contains("def solution(n, computers):"));
    let maze = &desk.json(&["problems", "maze"])["problems"][0];
    assert_eq!(
        (&maze["korean_title"], &maze["example"]["output"]),
        (&json!("미로 탐색"), &json!("16\n"))
    );
}

#[test]
fn an_error_names_the_file_the_line_and_the_way_out() {
    let desk = Desk::new();
    desk.write("box.in", "2 3\n1 0 0\n0 0 0\n");
    desk.refuses(&["solve", "tomato", "box.in"], &["box.in: line 2: expected 2 values", "swapped"]);
}

#[test]
fn a_breach_is_a_failed_verdict() {
    let desk = Desk::new();
    let run = |json: &[&str]| {
        let mut command = desk.command(&[&["validate", "components"], json].concat());
        command.write_stdin("3 2\n1 2\n2 1\n").assert().code(1).get_output().clone()
    };
    assert!(String::from_utf8_lossy(&run(&[]).stderr).contains("line 3: the edge 2 1 is repeated"));
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&run(&["--json"]).stdout).unwrap(),
        json!({ "problem": "components", "valid": false, "line": 3, "breach": "the edge 2 1 is repeated", "notes": [] })
    );
}

#[test]
fn gen_prints_a_valid_input_that_only_its_seed_and_size_decide() {
    let desk = Desk::new();
    let generate = |seed, size| desk.stdout(&["gen", "tomato", "--seed", seed, "--size", size]);
    assert_eq!(generate("7", "medium"), generate("7", "medium"));
    assert_ne!(generate("7", "medium"), generate("8", "medium"));
    let largest = generate("7", "max");
    assert!(largest.starts_with("1000 1000\n"));
    desk.command(&["validate", "tomato"]).write_stdin(largest).assert().success();
}

#[test]
fn bytes_that_are_no_text_are_a_breach() {
    Desk::new().command(&["validate", "maze"]).write_stdin(*b"\xff\x00\x01").assert().code(1);
}
