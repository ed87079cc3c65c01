//! How far to rewind before a past job can be moved.

use super::edit::passes;
use super::{Bar, Nudge, Plan};
use crate::game_core::{CardId, Job, KindId, Position, Tick, WorkstationId};

impl Plan {
    /// The latest tick to rewind to, so that [`Plan::shift`] can then move a job that has started.
    /// That undoes the job whose bar it lands on, unless it goes behind it.
    pub fn reach_back(position: &Position, job: Job, to: Bar) -> Tick {
        let is_pushed = |other: &Job| {
            other.workstation == to.workstation
                && !passes(to.start, other.started, other.completes - other.started)
        };
        let pushed = position.jobs().filter(is_pushed).map(Job::started);
        pushed.fold(job.started.min(to.start), Tick::min)
    }

    /// The same, for [`Plan::nudge`].
    pub fn reach_back_for(position: &Position, job: Job, nudge: Nudge) -> Tick {
        let beside = |lane: Option<usize>| {
            let to = |lane| Bar { workstation: WorkstationId::at(lane), start: job.started };
            lane.map_or(job.started, |lane| Self::reach_back(position, job, to(lane)))
        };
        match nudge {
            Nudge::Later => job.started,
            Nudge::Up => beside(job.workstation.index().checked_sub(1)),
            Nudge::Down => beside(Some(job.workstation.index() + 1)),
            Nudge::Earlier => {
                let before = (position.jobs())
                    .filter(|it| it.workstation == job.workstation && it.started < job.started)
                    .max_by_key(|it| it.started);
                let mut gap = before.map_or(0, Job::completes)..job.started;
                let chance = gap.rfind(|&tick| had_cards(position, job, tick));
                chance.or(before.map(Job::started)).unwrap_or(job.started)
            }
        }
    }
}

/// Whether a job's cards were free on a past tick, once lower workstations had taken theirs.
fn had_cards(position: &Position, job: Job, tick: Tick) -> bool {
    let level = position.level();
    let mut kinds: Vec<_> = position.cards.iter().map(|card| card.kind).collect();
    for turning in position.turnings.iter().rev().take_while(|turning| turning.tick > tick) {
        kinds[turning.card.index()] = turning.from;
    }
    let was_in_play = |id: CardId| {
        let card = position.card(id);
        card.appeared <= tick && card.spent.is_none_or(|spent| spent > tick)
    };
    let goes_first =
        |it: &Job| (it.started, it.workstation) < (tick, job.workstation) && it.completes > tick;
    let users = position.jobs().filter(goes_first).chain([job]);
    let needed: Vec<_> = users.flat_map(|it| level.recipe(it.recipe).slots()).collect();
    let is_enough = |kind: KindId| {
        let copies =
            position.cards().filter(|&(id, _)| kinds[id.index()] == kind && was_in_play(id));
        copies.count() >= needed.iter().filter(|&&it| it == kind).count()
    };
    level.recipe(job.recipe).slots().all(is_enough)
}
