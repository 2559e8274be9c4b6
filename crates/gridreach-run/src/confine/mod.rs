//! Keeps other people's code from writing outside its own folder and from using the network.
//!
//! Linux restricts a single thread, and whatever that thread starts inherits the restriction. So a
//! thread that builds or runs programs confines itself once, and each start is as quick as without.

#[cfg(target_os = "linux")]
mod linux;

#[cfg(target_os = "linux")]
use linux::{forbid_sockets, forbid_writes_outside};

use gridreach_judge::{Phrase, phrase};
use gridreach_text::{Error, Result};
use std::path::Path;

/// What the system enforces on confined programs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Confinement {
    /// They can write only in their own folder.
    pub files: bool,
    /// They can open no network connection.
    pub network: bool,
}

impl Confinement {
    /// What this system offers, found by trying it on a thread that then ends.
    pub fn available() -> Self {
        let trial = std::thread::Builder::new().spawn(|| Self::attempt(&std::env::temp_dir()));
        trial.ok().and_then(|thread| thread.join().ok()).unwrap_or_default()
    }

    /// What was enforced, or a warning.
    pub fn words(self) -> Phrase {
        match (self.files, self.network) {
            (true, true) => phrase!(
                "Confined: building and running could write only in their own folder, and open no network connection.",
                "격리됨: 빌드와 실행은 전용 폴더에만 쓸 수 있었고 네트워크에 연결할 수 없었습니다.",
            ),
            (true, false) => phrase!(
                "Only partly confined: writing was kept to a folder, but this system cannot block the network.",
                "일부만 격리됨: 쓰기는 전용 폴더로 제한했지만 이 시스템에서는 네트워크를 막을 수 없습니다.",
            ),
            (false, true) => phrase!(
                "Only partly confined: the network was blocked, but this system cannot protect your files.",
                "일부만 격리됨: 네트워크는 막았지만 이 시스템에서는 파일을 보호할 수 없습니다.",
            ),
            (false, false) => phrase!(
                "Not confined: this system offers no way, so solutions run with all your rights.",
                "격리되지 않음: 이 시스템에는 격리 기능이 없어 풀이가 내 권한 그대로 실행됩니다.",
            ),
        }
    }

    /// Confines this thread to `folder` for the rest of its life, at least as tightly as was reported.
    pub(crate) fn enter(self, folder: &Path) -> Result<()> {
        let enforced = Self::attempt(folder);
        if self.files && !enforced.files || self.network && !enforced.network {
            return Err(Error::new("the system refused to confine a program, so it was not run"));
        }
        Ok(())
    }

    #[cfg(target_os = "linux")]
    fn attempt(folder: &Path) -> Self {
        Self { files: forbid_writes_outside(folder), network: forbid_sockets() }
    }

    #[cfg(not(target_os = "linux"))]
    fn attempt(_: &Path) -> Self {
        Self::default()
    }
}
