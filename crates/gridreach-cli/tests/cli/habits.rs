//! What users expect of any command line.

use crate::support::Desk;

#[test]
fn the_version_names_the_vector_path() {
    let version = Desk::new().command(&["--version"]).env("GRIDREACH_SIMD", "off").assert();
    version.success().stdout(format!("gridreach {} (portable)\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    Desk::new().refuses(&["completoins"], &["similar", "completions"]);
}

#[test]
fn completions_and_manual_pages_come_from_the_definition() {
    let desk = Desk::new();
    assert!(desk.stdout(&["completions", "bash"]).contains("--threads"));
    assert!(desk.stdout(&["man", "completions"]).contains(".TH gridreach-completions"));
}

#[test]
fn an_output_to_the_null_device_leaves_no_file() {
    let (desk, null) = (Desk::new(), if cfg!(windows) { "NUL" } else { "/dev/null" });
    desk.write("a.txt", "101\n001\n").stdout(&["label", "a.txt", "-o", null]);
    assert_eq!(desk.path("").read_dir().unwrap().count(), 1);
}
