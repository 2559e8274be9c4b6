//! A progress bar on a terminal's standard error, for work that has taken more than a second.

use gridreach::Progress;
use indicatif::{ProgressBar, ProgressStyle};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// No bar is shown before this, so quick commands do not flicker. A longer wait would look like a
/// hang.
const QUIET_START: Duration = Duration::from_secs(1);

pub struct Meter {
    started: Instant,
    bar: Mutex<Option<ProgressBar>>,
}

impl Meter {
    pub fn new() -> Self {
        Self { started: Instant::now(), bar: Mutex::new(None) }
    }

    pub fn show(&self, progress: Progress) {
        if self.started.elapsed() < QUIET_START {
            return;
        }
        let mut bar = self.bar();
        let bar = bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{msg:12} {bar:40} {percent:>3}%");
            ProgressBar::new(progress.total)
                .with_style(style.unwrap_or(ProgressStyle::default_bar()))
        });
        bar.set_message(progress.stage);
        bar.set_length(progress.total);
        bar.set_position(progress.done);
    }

    /// Wipes the bar, so that other text can be printed.
    pub fn clear(&self) {
        if let Some(bar) = self.bar().take() {
            bar.finish_and_clear();
        }
    }

    fn bar(&self) -> MutexGuard<'_, Option<ProgressBar>> {
        self.bar.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
