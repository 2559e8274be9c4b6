//! The time that a run is charged: that in which it computes or sleeps, but not that in which it
//! waits for a core or is suspended. So a busy machine, Ctrl-Z and a closed lid fail nobody.

use super::system::Usage;
use std::time::Duration;

/// How often a run is looked at. A shorter tick stops it closer to its limits, and costs more time
/// in looking.
pub(super) const TICK: Duration = Duration::from_millis(10);

/// A longer gap between two looks means that the watch itself was suspended or starved, so only
/// this much of it counts. A lower value would undercharge a sleeping run on a busy machine.
const MAX_GAP: Duration = Duration::from_millis(200);

/// A run that gets no core is given up after this many times its limit, plus as many seconds. A
/// higher factor puts up with a busier machine, and waits longer for a run that is stuck.
pub(super) const STARVED: u32 = 30;

#[derive(Default)]
pub(super) struct Watch {
    pub charged: Duration,
    watched: Duration,
    asleep: Duration,
}

impl Watch {
    /// Takes in a look at the run, `gap` after the one before.
    pub fn look(&mut self, gap: Duration, usage: Usage) {
        let gap = gap.min(MAX_GAP);
        self.watched += gap;
        self.asleep += if usage.is_asleep { gap } else { Duration::ZERO };
        // The threads of a runtime work side by side, and are not charged one after another.
        self.charged = self.charged.max(self.watched.min(usage.cpu + self.asleep));
    }

    pub fn is_starved(&self, limit: Duration) -> bool {
        (self.watched / STARVED).saturating_sub(Duration::from_secs(1)) > limit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleeping_is_charged_but_waiting_and_a_suspension_are_not() {
        let (limit, asleep) =
            (Duration::from_secs(1), Usage { is_asleep: true, ..Usage::default() });
        let mut watch = Watch::default();
        watch.look(Duration::from_secs(3600), asleep);
        (0..1000).for_each(|_| watch.look(TICK, Usage::default()));
        assert!(watch.charged < limit && !watch.is_starved(limit));
        (0..100).for_each(|_| watch.look(TICK, asleep));
        assert!(watch.charged > limit);
    }
}
