//! Pauses a review when the steps that it was granted run out.

use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::task::Poll;

/// The steps in hand, shared by a review and its work. The last move may overdraw them.
#[derive(Clone, Default)]
pub(super) struct Meter(Arc<AtomicI64>);

impl Meter {
    pub fn grant(&self, steps: u64) {
        self.0.store(self.0.load(Relaxed).saturating_add_unsigned(steps), Relaxed);
    }

    pub async fn spend(&self, steps: u64) {
        self.0.store(self.0.load(Relaxed).saturating_sub_unsigned(steps), Relaxed);
        let is_in_credit = || self.0.load(Relaxed) > 0;
        std::future::poll_fn(|_| if is_in_credit() { Poll::Ready(()) } else { Poll::Pending })
            .await;
    }
}
