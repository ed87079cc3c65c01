//! How much a search may do before it gives up.

/// Limits on a search. They count work, never time, so a verdict is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(super) steps: u64,
    pub(super) memory_bytes: usize,
}

impl Budget {
    /// Small enough for several searches to share a page.
    pub(crate) const BROWSER: Self = Self::new(400_000_000, 16 << 20);
    /// For one of many searches that are only worth a moment each.
    pub(crate) const GLANCE: Self = Self::new(10_000_000, 1 << 20);

    /// A budget of so many steps, each a few nanoseconds of work, and so much memory.
    ///
    /// Running out of steps ends a search. Running out of memory only makes it forget where it
    /// has been. The line of play in hand is kept in any case: a few kilobytes as a rule, and
    /// under 6 MiB at the format's limits.
    pub const fn new(steps: u64, memory_bytes: usize) -> Self {
        Self { steps, memory_bytes }
    }

    /// The lesser of each limit.
    pub(in crate::game_core) fn within(self, other: Self) -> Self {
        Self::new(self.steps.min(other.steps), self.memory_bytes.min(other.memory_bytes))
    }
}

/// The command line's budget, which ends within about 10 seconds and 1 GiB.
impl Default for Budget {
    fn default() -> Self {
        Self::new(800_000_000, 1 << 30)
    }
}
