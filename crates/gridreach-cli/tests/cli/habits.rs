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
