//! `check`, on the solutions in `tests/solutions`.

mod any_problem;
mod course;
mod grade;
mod languages;
#[cfg(target_os = "linux")]
mod machine;
mod mistakes;
#[cfg(target_os = "linux")]
mod processes;
mod reported;
mod usage;

use crate::support::{Desk, has_tool};
use serde_json::Value;

/// The text of a file in `tests/solutions`.
fn solution(path: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/solutions/{path}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

/// The JSON of a check, whose exit status must agree with its verdict.
#[track_caller]
fn check(desk: &Desk, args: &[&str]) -> Value {
    let output = desk.command(&[&["--json", "check"], args].concat()).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{args:?}: {}", String::from_utf8_lossy(&output.stderr)));
    assert_eq!(output.status.code(), Some(i32::from(report["verdict"] != "accepted")), "{report}");
    report
}

/// A desk with this program as `main.py`, unless Python is absent.
fn python(program: &str) -> Option<Desk> {
    let desk = has_tool("python3").then(Desk::new)?;
    desk.write("main.py", program);
    Some(desk)
}
