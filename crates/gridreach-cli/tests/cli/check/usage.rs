//! The options of `check`, and what it prints.

use super::{check, python, solution};
use crate::support::Desk;
use serde_json::Value;

fn printed(desk: &Desk, args: &[&str]) -> String {
    let output = desk.command(&[&["check"], args].concat()).assert().code(1);
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

#[test]
fn a_failure_shows_the_input_both_outputs_the_hint_and_the_command() {
    let Some(desk) = python(&solution("maze/correct.py").replace("[m - 1])", "[m - 1] - 1)"))
    else {
        return;
    };
    std::fs::rename(desk.path("main.py"), desk.path("-it's mine.py")).unwrap();
    let text =
        printed(&desk, &["2178", "--seed", "5", "--save", "failing.in", "--", "-it's mine.py"]);
    let parts = [
        "wrong answer on case 1\n\ninput\n  2 2\n",
        "  expected   actual\n> 3          2\n",
        "steps-not-cells\n  hint         Count the route",
        if cfg!(windows) {
            "--seed 5"
        } else {
            r"gridreach check maze './-it'\''s mine.py' --seed 5"
        },
    ];
    assert!(parts.iter().all(|part| text.contains(part)), "{text}");
    assert_eq!(desk.stdout(&["solve", "maze", "failing.in"]), "3\n");
}

#[test]
fn of_ten_ladders_only_the_failing_one_is_drawn() {
    let Some(desk) = python(&solution("ladder/correct.py").replace("(grid, 99,", "(grid, 97,"))
    else {
        return;
    };
    let text = printed(&desk, &["ladder", "main.py", "--lang", "ko"]);
    assert!(
        text.lines().count() < 20 && text.contains(" 98  ") && text.contains("+---+"),
        "{text}"
    );
    assert!(text.starts_with("오답") && text.matches('#').count() == 2, "{text}");
}

#[test]
fn a_solutions_output_stays_text() {
    let program = "import sys; print('\\x1b[2J</pre><script>'); sys.exit('\\x1b]0;<img src=x>')";
    let Some(desk) = python(program) else { return };
    let text = printed(&desk, &["maze", "main.py", "--report", "report.html"]);
    assert!(
        text.contains("\\u{1b}[2J") && text.contains("\\u{1b}]0;") && !text.contains('\x1b'),
        "{text}"
    );
    let page = desk.read("report.html");
    assert!(
        page.contains("&lt;/pre&gt;&lt;script&gt;")
            && page.contains("&lt;img")
            && !page.contains('\x1b')
    );
}

#[test]
fn slower_languages_get_the_judges_allowance_and_python_hears_of_pypy_only_on_a_large_input() {
    let Some(desk) = python("while True: pass") else { return };
    let args = ["maze", "main.py", "--time-limit", "0.2", "--count", "1"];
    let endless = printed(&desk, &args[..4]);
    assert!(endless.contains("Even this small input") && !endless.contains("PyPy"), "{endless}");
    assert!(printed(&desk, &args).contains("-- pypy3"));
    for solution in [&["main.py"][..], &["--", "python3", "main.py"]] {
        let report = check(desk.write("main.py", "print(0)"), &[&["maze"], solution].concat());
        assert!(report["time_limit"] == 5.0 && report["memory_limit"] == 416, "{report}");
    }
}

#[test]
fn the_largest_cases_run_however_short_the_search() {
    let program = solution("maze/correct.py") + "print(n, m, file=open('sizes', 'a'))";
    let Some(desk) = python(&program) else { return };
    for [flag, value] in [["--count", "1"], ["--budget", "0.001"]] {
        check(desk.write("sizes", ""), &["maze", flag, value, "--", "python3", "main.py"]);
        assert!(desk.read("sizes").contains("100 100"), "{flag}");
    }
}

#[test]
fn the_result_does_not_depend_on_the_threads() {
    let Some(desk) =
        python(&solution("complexes/correct.py").replace("len(sizes)", "len(sizes) % 7"))
    else {
        return;
    };
    let [one, many] = ["1", "5"].map(|threads| {
        let mut report =
            check(&desk, &["complexes", "main.py", "--count", "200", "--threads", threads]);
        // Where elapsed time counts, runs that wait for a core use up the time to find a hint.
        if !cfg!(target_os = "linux") {
            (report["symptom"], report["hint"]) = (Value::Null, Value::Null);
        }
        report
    });
    assert!(one["verdict"] == "wrong-answer" && one == many, "{one}\n{many}");
}

#[test]
fn own_cases_come_first_and_are_never_trusted_blindly() {
    let Some(desk) = python(&(solution("maze/correct.py") + "assert rows != ['1101', '0111']"))
    else {
        return;
    };
    let args = ["check", "maze", "main.py", "--cases", ".", "--count", "0"];
    desk.refuses(&args, &["no .in file"]);
    desk.write("a.in", "2 2\r\n11\r\n01").write("a.out", "3 \r\n");
    assert_eq!(check(&desk, &args[1..])["verdict"], "accepted");
    let report = check(desk.write("b.in", "2 4\n1101\n0111\n"), &args[1..]);
    assert!(report["cases"] == 2 && report["input"] == "2 4\n1101\n0111\n", "{report}");
    desk.write("a.out", "2\n").refuses(&args, &["a.out: this is not the right output"]);
    desk.write("a.in", "1 1\n1\n").refuses(&args, &["a.in: line 1: N (rows) is 1"]);
    desk.refuses(
        &["check", "maze", "main.py", "--save", "main.py"],
        &["inputs are never replaced"],
    );
}

#[test]
fn python_buffers_its_output_whatever_the_environment_says() {
    let Some(desk) = python("import sys; print(sys.stdout.write_through)") else { return };
    let mut command = desk.command(&["check", "maze", "main.py", "--json"]);
    let output = command.env("PYTHONUNBUFFERED", "1").output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["actual"].as_str().map(str::trim_end), Some("False"));
}
