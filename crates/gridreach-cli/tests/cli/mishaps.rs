//! A full disk, a missing folder, Ctrl-C or too little memory: a clear end, and no file is harmed.
#![cfg(target_os = "linux")]

use crate::label::pgm;
use crate::support::Desk;
use flate2::{Compression, write::GzEncoder};
use std::io::{Read, Write};
use std::process::{Command, Stdio};

const GRIDREACH: &str = env!("CARGO_BIN_EXE_gridreach");

fn files(desk: &Desk) -> Vec<String> {
    let entries = desk.path("").read_dir().unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Runs a shell line in which `$0` is the command, and asserts a refusal that holds `words`.
#[track_caller]
fn shell_refuses(desk: &Desk, line: &str, words: &str) {
    let run = Command::new("sh")
        .args(["-c", line, GRIDREACH])
        .current_dir(desk.path(""))
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&run.stderr);
    assert!(
        run.status.code() == Some(2) && message.contains(words),
        "{line}: {} {message}",
        run.status
    );
}

fn desk_with_an_earlier_result() -> Desk {
    let desk = Desk::new();
    desk.write("grid.pgm", pgm(500, 500, |row, col| (row * 7 + col * col) % 5 < 2))
        .write("old.csv", "earlier");
    desk
}

#[track_caller]
fn assert_unharmed(desk: &Desk) {
    assert_eq!(files(desk), ["grid.pgm", "old.csv"]);
    assert_eq!(desk.read("old.csv"), "earlier");
}

#[test]
fn no_output_appears_unless_all_can_be_written() {
    let desk = desk_with_an_earlier_result();
    desk.refuses(
        &["label", "grid.pgm", "--stats", "old.csv", "-o", "absent/a.npy"],
        &["absent", "folder"],
    );
    desk.refuses(
        &["label", "grid.pgm", "--stats", "old.csv", "--picture", "/dev/full"],
        &["/dev/full", "No space"],
    );
    desk.refuses(&["label", "grid.pgm", "--stats", "old.csv", "-o", "./old.csv"], &["two outputs"]);
    desk.refuses(
        &["spread", "grid.pgm", "--from-mask", "old.csv", "-o", "./old.csv"],
        &["never replaced"],
    );
    shell_refuses(&desk, "$0 label - -o old.csv < old.csv", "never replaced");
    for output in ["old.csv", "a.npy", "a.tif", "a.png"] {
        shell_refuses(
            &desk,
            &format!("trap '' XFSZ; ulimit -f 1; $0 label grid.pgm -o {output}"),
            "too large",
        );
    }
    assert_unharmed(&desk);
}

#[test]
fn ctrl_c_and_a_closed_pipe_leave_no_draft() {
    let desk = desk_with_an_earlier_result();
    // The statistics are drafted first; then the labels fill the pipe, and the command waits.
    let start = || {
        let mut command = Command::new(GRIDREACH);
        command
            .args(["label", "grid.pgm", "--stats", "old.csv", "-o", "-"])
            .current_dir(desk.path(""));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        assert_eq!(files(&desk).len(), 3);
        child
    };
    let mut child = start();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_unharmed(&desk);

    let mut child = start();
    drop(child.stdout.take());
    let ending = child.wait_with_output().unwrap();
    assert!(ending.status.success() && ending.stderr.is_empty());
    assert_eq!(files(&desk), ["grid.pgm", "old.csv"]);
    assert!(desk.read("old.csv").starts_with("label,area"));
}

#[test]
fn a_command_under_nohup_outlives_a_hangup() {
    let desk = desk_with_an_earlier_result();
    let mut command = Command::new("nohup");
    command.args([GRIDREACH, "label", "grid.pgm", "-o", "-"]).current_dir(desk.path(""));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The labels fill the pipe, so the command is still there for the signal.
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    Command::new("sh").args(["-c", &format!("kill -HUP {}", child.id())]).status().unwrap();
    assert!(child.wait_with_output().unwrap().status.success());
}

#[test]
fn lying_headers_and_bombs_are_refused_within_a_gigabyte() {
    let mut member = GzEncoder::new(Vec::new(), Compression::default());
    member.write_all(&b"0 ".repeat(1 << 20)).unwrap();
    let npy = "{'descr': '<f8', 'fortran_order': False, 'shape': (40000, 40000), }";
    let cases: [(Vec<u8>, &str); 8] = [
        (b"P5 40000 40000 255\n\0".into(), "truncated"),
        (b"P2 40000 40000 255\n1".into(), "truncated"),
        (b"P5 99999 99999 255\n\0".into(), "--max-cells"),
        ([b"\x93NUMPY\x01\0", &[npy.len() as u8, 0][..], npy.as_bytes()].concat(), "truncated"),
        (b"ncols 40000\nnrows 40000\n1 2 3".into(), "3 cells follow"),
        (b"type octile\nheight 40000\nwidth 40000\nmap\n...".into(), "3 cells"),
        (format!("{}\n{}", "# ".repeat(20_000), "#\n".repeat(40_000)).into(), "memory limit"),
        (member.finish().unwrap().repeat(1024), "memory limit"),
    ];
    let desk = Desk::new();
    for (file, words) in cases {
        shell_refuses(desk.write("grid", file), "ulimit -v 1000000; $0 label grid", words);
    }
}

#[test]
fn a_descriptor_is_written_where_it_stands() {
    let desk = Desk::new();
    desk.write("grid.txt", "101\n001\n").write("log", "earlier\n");
    let line = "$0 label grid.txt -o /dev/stdout >> log
        { echo first >&3; $0 label grid.txt -o /dev/fd/3; echo last >&3; } 3> other";
    Command::new("sh").args(["-c", line, GRIDREACH]).current_dir(desk.path("")).output().unwrap();
    assert!(desk.read("log").starts_with("earlier\n1,0,2\n0,0,2\n"), "{}", desk.read("log"));
    assert_eq!(desk.read("other"), "first\n1,0,2\n0,0,2\nlast\n");
}

#[test]
fn links_are_followed_even_when_they_dangle() {
    let desk = Desk::new();
    desk.write("grid.txt", "101\n001\n");
    for (link, target) in [("a.csv", "b.csv"), ("b.csv", "new.csv"), ("loop.csv", "loop.csv")] {
        std::os::unix::fs::symlink(target, desk.path(link)).unwrap();
    }
    desk.stdout(&["label", "grid.txt", "-o", "a.csv"]);
    assert!(desk.path("a.csv").is_symlink() && desk.path("b.csv").is_symlink());
    assert_eq!(desk.read("new.csv"), "1,0,2\n0,0,2\n");
    desk.refuses(&["label", "grid.txt", "-o", "loop.csv"], &["circle"]);
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_the_input_is_read() {
    let desk = desk_with_an_earlier_result();
    Command::new("chmod").arg("a-w").arg(desk.path("old.csv")).status().unwrap();
    desk.refuses(&["label", "absent.png", "-o", "old.csv"], &["old.csv", "read-only"]);
    // Not even root can make a file there.
    desk.refuses(&["label", "absent.png", "-o", "/proc/a.csv"], &["cannot write into the folder"]);
    assert_unharmed(&desk);
}

#[test]
fn a_bad_argument_is_repeated_without_its_control_characters() {
    let run = Desk::new().command(&["label", "a", "--band", "\x07\u{9b}2J"]).assert().code(2);
    let message = String::from_utf8_lossy(&run.get_output().stderr).replace('\n', " ");
    assert!(message.contains("--band") && !message.contains(char::is_control), "{message:?}");
}

#[test]
fn a_long_path_is_printed_within_little_memory() {
    let desk = Desk::new();
    desk.write("hall.pgm", pgm(1, 1_000_000, |_, _| true));
    let line = "ulimit -v 250000; $0 path hall.pgm --from 0,0 --to 0,999999 --json --threads 1";
    let run = Command::new("sh").args(["-c", line, GRIDREACH]).current_dir(desk.path("")).output();
    assert!(String::from_utf8(run.unwrap().stdout).unwrap().contains(",[0,999999]]"));
}
