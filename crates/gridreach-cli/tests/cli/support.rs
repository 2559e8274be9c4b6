//! Running the command in a scratch folder.

use std::io::Write;
use std::path::{Path, PathBuf};

/// A scratch folder that commands run in.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_gridreach"));
        command.current_dir(self.0.path()).env("LC_ALL", "C.UTF-8").args(args);
        command
    }

    /// Standard output of a command that must succeed.
    #[track_caller]
    pub fn stdout(&self, args: &[&str]) -> String {
        String::from_utf8(self.command(args).assert().success().get_output().stdout.clone())
            .unwrap()
    }

    /// The `--json` answer of a command that must succeed.
    #[track_caller]
    pub fn json(&self, args: &[&str]) -> serde_json::Value {
        serde_json::from_str(&self.stdout(&[&["--json"], args].concat())).unwrap()
    }

    /// Asserts exit status 2 and a message that holds each of `words`.
    #[track_caller]
    pub fn refuses(&self, args: &[&str], words: &[&str]) {
        let refusal = self.command(args).assert().code(2);
        let message = String::from_utf8_lossy(&refusal.get_output().stderr);
        for word in words {
            assert!(message.contains(word), "{word:?} is not in: {message}");
        }
    }
}

/// The root of the repository.
pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A path in the reference data beside the repository. Says that the test is skipped when it is absent.
pub fn shared(path: &str) -> Option<PathBuf> {
    let full = repository().join("../shared").join(path);
    if !full.exists() {
        // Straight to the stream, because the test harness hides `eprintln!` of passing tests.
        let _ = writeln!(std::io::stderr(), "skipped: ../shared/{path} is absent");
        return None;
    }
    Some(full)
}

/// Whether a program is on PATH. If not, says that the test is skipped, or fails it when
/// `GRIDREACH_REQUIRE_TOOLS` is set.
#[track_caller]
pub fn has_tool(name: &str) -> bool {
    let is_found = which::which(name).is_ok();
    if !is_found {
        assert!(std::env::var_os("GRIDREACH_REQUIRE_TOOLS").is_none(), "{name} is not on PATH");
        let _ = writeln!(std::io::stderr(), "skipped: {name} is not on PATH");
    }
    is_found
}
