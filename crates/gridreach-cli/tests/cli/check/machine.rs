//! What goes wrong with the machine is never a verdict, and `--watch` outlasts it.

use super::{check, python, solution};
use crate::support::{Desk, has_tool};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

fn install(desk: &Desk, name: &str, script: &str) {
    desk.write(name, format!("#!/bin/sh\n{script}"));
    std::fs::set_permissions(desk.path(name), std::fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_stub_compiler_or_a_full_disk_is_no_compile_error() {
    let tools = [
        (
            "javac",
            "a.java",
            "echo 'No Java runtime present' >&2; exit 1",
            "empty program: No Java runtime",
        ),
        ("javac", "a.java", "exit 0", "cannot build even an empty program"),
        ("gcc", "a.c", "exit 0", "cannot build even an empty program"),
        ("python3", "a.py", "exit 0", "cannot build even an empty program"),
        (
            "gcc",
            "a.c",
            "echo 'as: No space left on device' >&2; exit 1",
            "the temporary folder is full",
        ),
    ];
    for (tool, source, script, words) in tools {
        let desk = Desk::new();
        install(desk.write(source, ""), tool, script);
        let refusal =
            desk.command(&["check", "maze", source]).env("PATH", desk.path("")).assert().code(2);
        let message = String::from_utf8_lossy(&refusal.get_output().stderr);
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_check_that_is_suspended_for_longer_than_the_limit_still_accepts() {
    // Each run stops the check that started it, and has it go on after the limit has passed.
    let pause = "import os, signal, time
os.kill(os.getppid(), signal.SIGSTOP); time.sleep(1.5); os.kill(os.getppid(), signal.SIGCONT); time.sleep(0.05)\n";
    let Some(desk) = python(&format!("{pause}{}", solution("maze/correct.py"))) else { return };
    assert_eq!(
        check(&desk, &["maze", "main.py", "--count", "1", "--time-limit", "1"])["verdict"],
        "accepted"
    );
}

#[test]
fn a_flood_on_standard_error_names_its_own_limit() {
    let Some(desk) = python("import os\nwhile True: os.write(2, b'x' * 2**22)") else { return };
    let output = desk.command(&["check", "maze", "main.py", "--time-limit", "60"]).assert().code(1);
    let text = String::from_utf8_lossy(&output.get_output().stdout);
    assert!(text.starts_with("limit of 128 MB on standard error exceeded"), "{text:.200}");
}

#[test]
fn the_starter_for_windows_gives_node_its_stack_and_its_streams() {
    if has_tool("node") {
        let starter =
            crate::support::repository().join("crates/gridreach-run/src/build/start_node.cjs");
        let deep = "const down = (n) => (n ? down(n - 1) + 1 : 0);";
        let readers = [
            "console.log(down(+require('fs').readFileSync('/dev/stdin')));",
            "require('readline').createInterface({ input: process.stdin }).on('line', (n) => console.log(down(+n)))",
        ];
        for reader in readers {
            let desk = Desk::new();
            desk.write(
                "a.cjs",
                format!("{deep} {reader}\nsetTimeout(() => (process.exitCode = 3));"),
            );
            let mut node = assert_cmd::Command::new("node");
            node.arg(&starter).arg("64").arg(desk.path("a.cjs")).write_stdin("200000\n");
            node.assert().code(3).stdout("200000\n");
        }
    }
}

#[test]
fn watching_checks_again_after_a_save_by_renaming() {
    let Some(desk) = python("(") else { return };
    let mut gridreach = Command::new(env!("CARGO_BIN_EXE_gridreach"))
        .args(["check", "maze", "main.py", "--watch", "--count", "2", "--json"])
        .current_dir(desk.path(""))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(gridreach.stdout.take().unwrap()).lines();
    let first = answers.next().unwrap().unwrap();
    desk.write("draft", solution("maze/correct.py"));
    std::fs::rename(desk.path("draft"), desk.path("main.py")).unwrap();
    let second = answers.next().unwrap().unwrap();
    gridreach.kill().and_then(|()| gridreach.wait()).unwrap();
    assert!(
        first.contains("\"compile-error\"") && second.contains("\"accepted\""),
        "{first}\n{second}"
    );
}
