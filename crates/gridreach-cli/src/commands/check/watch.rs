//! `check --watch`. The source is looked at by its path several times a second. That costs nothing,
//! and also works for editors that save by renaming, and on network and container mounts, which
//! send no events.

use crate::session::{Session, Verdict};
use gridreach::Control;
use gridreach_judge::{Lang, say};
use gridreach_text::{Error, Kind, Result, escape};
use std::path::Path;
use std::time::{Duration, SystemTime};

/// How often the source is looked at: often enough to feel immediate, at almost no cost.
const POLL: Duration = Duration::from_millis(100);

/// What a save changes. `None` while the file is away.
fn version(source: &Path) -> Option<(SystemTime, u64)> {
    let file = source.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

/// Calls `check` now and after each save. A save cancels the check that is under way.
pub fn at_each_save(
    source: &Path,
    session: &Session,
    lang: Lang,
    check: impl Fn(&Control) -> Result<Verdict>,
) -> Result<Verdict> {
    source.metadata().map_err(|error| Error::from(error).in_file(source.display()))?;
    loop {
        let (checked, path) = (version(source), source.to_owned());
        let control = session.control.clone().with_cancel(move || version(&path) != checked);
        match check(&control) {
            Err(error) if error.is_closed_pipe() => return Err(error),
            Err(error) if error.kind == Kind::Cancelled => {}
            outcome => {
                outcome.err().inspect(|error| session.report(error));
                let name = escape::terminal(&source.to_string_lossy()).into_owned();
                let waiting = say!(
                    lang,
                    "waiting for {name} to be saved; Ctrl-C ends",
                    "{name} 파일이 저장되기를 기다립니다. 끝내려면 Ctrl-C를 누르세요."
                );
                anstream::eprintln!("\n{waiting}\n");
            }
        }
        // A save may take several writes, so the file must also have come to rest.
        let mut seen = checked;
        loop {
            std::thread::sleep(POLL);
            let before = std::mem::replace(&mut seen, version(source));
            if seen.is_some() && seen == before && seen != checked {
                break;
            }
        }
    }
}
