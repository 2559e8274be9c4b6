//! What the watch is told of a run.

/// What a process and its descendants have used, as far as the system tells.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: std::time::Duration,
    pub memory_bytes: u64,
    /// None of them wants a core. Where the system cannot tell, it is always true, so that the clock
    /// decides.
    pub is_asleep: bool,
}
