//! What a job waits for while its workstation stands idle.

use super::{Due, Queued, Spot};
use crate::game_core::level::limits::WORKSTATIONS;
use crate::game_core::{KindId, Position, Tick, WorkstationId};

/// The gap before a job that starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wait {
    /// The job.
    pub spot: Spot,
    /// The tick from which its workstation is idle, or the present.
    pub from: Tick,
    /// The tick on which it starts.
    pub until: Tick,
    /// The last cards to arrive, and if one of those turns, the other turning cards that were away.
    /// There is none if the job waits for its hold.
    pub cards: Vec<KindId>,
}

/// Watches the head of each queue through a rehearsal.
#[derive(Default)]
pub(super) struct Vigil {
    pub waits: Vec<Wait>,
    delays: [Option<Delay>; WORKSTATIONS],
}

/// A wait that is not over. The sets of kinds have a bit for each.
#[derive(Clone, Copy, Default)]
struct Delay {
    from: Tick,
    hold: Tick,
    lacks: u64,
    has_lacked: u64,
    had_its_cards: bool,
}

impl Vigil {
    /// Notes that a job does not start in its turn.
    pub fn note_delay(&mut self, position: &Position, at: WorkstationId, job: Queued) {
        if position.workstation(at).job.is_some() {
            return;
        }
        let new = Delay { from: position.tick, hold: job.hold, ..Delay::default() };
        let delay = self.delays[at.index()].get_or_insert(new);
        let stack = position.level().recipe(job.recipe).slots();
        let is_lacking = |&kind: &KindId| {
            let free = position.cards.iter().filter(|it| it.kind == kind && it.location.is_free());
            let needed = stack.clone().filter(|&it| it == kind).count();
            free.take(needed).count() < needed
        };
        delay.lacks = stack.clone().filter(is_lacking).fold(0, |all, kind| all | bit(kind));
        delay.has_lacked |= delay.lacks;
        delay.had_its_cards |= delay.lacks == 0;
    }

    pub fn note_start(&mut self, position: &Position, due: &Due) {
        let Some(delay) = self.delays[due.spot.workstation.index()].take() else { return };
        let (level, until, mut cards) = (position.level(), position.tick, Vec::new());
        if !(delay.had_its_cards && delay.hold == until) {
            let stack = level.recipe(due.recipe).slots();
            let turning = stack.clone().filter(|&kind| level.kind(kind).becomes.is_some());
            let turning = turning.fold(0, |all, kind| all | bit(kind));
            let to_meet = if delay.lacks & turning == 0 { 0 } else { delay.has_lacked & turning };
            for kind in stack.filter(|&kind| (delay.lacks | to_meet) & bit(kind) != 0) {
                if !cards.contains(&kind) {
                    cards.push(kind);
                }
            }
        }
        self.waits.push(Wait { spot: due.spot, from: delay.from, until, cards });
    }
}

fn bit(kind: KindId) -> u64 {
    1 << kind.index()
}
