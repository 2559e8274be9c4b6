//! Solutions that do not end well get their verdict, and leave nothing running.

use super::{check, python, solution};
use crate::support::{Desk, has_tool};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

/// Notes its own process, a child's, and that of a grandchild that has left the group and the session.
const LEAVES_CHILDREN: &str = r#"
import os, subprocess, sys, time
child = subprocess.Popen(["sleep", "600"])
stray = subprocess.run(["sh", "-c", "sleep 600 >/dev/null & echo $!"], start_new_session=True, stdout=subprocess.PIPE)
with open(os.environ["PIDS"], "a") as pids:
    pids.write(f"{os.getpid()} {child.pid} {int(stray.stdout)}\n")
"#;

fn assert_all_ended(desk: &Desk) {
    let pids = desk.read("pids");
    assert!(!pids.is_empty());
    for pid in pids.split_whitespace() {
        // A dead process whose parent has gone may wait a while to be reaped.
        let status = std::fs::read_to_string(Path::new("/proc").join(pid).join("status"));
        assert!(status.ok().is_none_or(|status| status.contains("zombie")), "{pid} still runs");
    }
}

#[test]
fn each_bad_end_has_its_verdict() {
    let programs = [
        ("while True: pass", "0.3", "time-limit"),
        ("import time; time.sleep(600)", "0.3", "time-limit"),
        ("import os, time; os.close(1); os.close(2); time.sleep(600)", "0.3", "time-limit"),
        ("while True: print('1' * 9999)", "60", "output-limit"),
        ("heap = []\nwhile True: heap.append(b'1' * 2**20)", "60", "memory-limit"),
        ("b'1' * 2**60", "60", "memory-limit"),
        ("print(3); raise SystemExit(3)", "60", "runtime-error"),
        ("def again(): again()\nagain()", "60", "runtime-error"),
        ("import sys; sys.stdout.buffer.write(b'\\xff\\x00')", "60", "wrong-answer"),
        ("", "60", "wrong-answer"),
    ];
    for (program, seconds, verdict) in programs {
        let Some(desk) = python(program) else { return };
        let report =
            check(&desk, &["maze", "main.py", "--time-limit", seconds, "--memory-limit", "64"]);
        assert!(
            report["verdict"] == verdict && report["mistake"].is_null(),
            "{program}: {report:.400}"
        );
    }
}

#[test]
fn a_native_crash_is_told_by_its_signal() {
    if has_tool("gcc") {
        let desk = Desk::new();
        desk.write(
            "a.c",
            "int down(volatile int n) { return down(n + 1) + n; } int main() { return down(0); }",
        );
        let output = desk.command(&["check", "maze", "a.c", "--time-limit", "60"]).assert().code(1);
        let text = String::from_utf8_lossy(&output.get_output().stdout);
        assert!(text.contains("runtime error") && text.contains("SIGSEGV"), "{text}");
    }
}

#[test]
fn the_memory_of_a_child_counts() {
    let Some(desk) = python("import time; heap = b'1' * (100 << 20); time.sleep(600)") else {
        return;
    };
    let report = check(
        &desk,
        &[
            "maze",
            "--memory-limit",
            "64",
            "--time-limit",
            "60",
            "--",
            "sh",
            "-c",
            "python3 main.py; true",
        ],
    );
    assert_eq!(report["verdict"], "memory-limit");
}

#[test]
fn children_that_are_left_behind_are_ended() {
    for (rest, seconds, code) in
        [(solution("maze/correct.py"), "60", 0), ("time.sleep(600)".into(), "1", 1)]
    {
        let Some(desk) = python(&format!("{LEAVES_CHILDREN}{rest}")) else { return };
        let mut command =
            desk.command(&["check", "maze", "main.py", "--count", "4", "--time-limit", seconds]);
        command.env("PIDS", desk.path("pids")).assert().code(code);
        assert_all_ended(&desk);
    }
}

#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    let Some(desk) = python(&format!("{LEAVES_CHILDREN}time.sleep(600)")) else { return };
    std::fs::create_dir(desk.write("pids", "").path("scratch")).unwrap();
    let mut gridreach = Command::new(env!("CARGO_BIN_EXE_gridreach"))
        .args(["check", "maze", "main.py", "--time-limit", "600", "--save", "failing.in"])
        .current_dir(desk.path(""))
        .envs([("PIDS", desk.path("pids")), ("TMPDIR", desk.path("scratch"))])
        .spawn()
        .unwrap();
    let started = Instant::now();
    while desk.read("pids").is_empty() && started.elapsed() < Duration::from_secs(120) {
        std::thread::sleep(Duration::from_millis(20));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", gridreach.id())]).status().unwrap();
    assert_eq!(gridreach.wait().unwrap().code(), Some(130));
    assert_all_ended(&desk);
    assert!(
        desk.path("scratch").read_dir().unwrap().next().is_none()
            && !desk.path("failing.in").exists()
    );
}
