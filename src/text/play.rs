//! The felt, the book, the goal and the controls.

use super::cards::{self, Cards};
use super::{list, parts, plan, rejections, tr};
use crate::game_core::{Card, Job, Level, Location, Position, WorkstationId};

/// First Light teaches in the rules' own terms. Everywhere else the voice is the harbour's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Rules,
    Harbour,
}

impl Voice {
    pub fn released(self) -> String {
        if self == Self::Rules { tr!("play-released") } else { tr!("play-comes-back") }
    }

    pub fn is_back(self) -> String {
        if self == Self::Rules { tr!("play-ribbon-released") } else { tr!("play-ribbon-back") }
    }

    pub fn consumed(self) -> String {
        if self == Self::Rules { tr!("play-consumed") } else { tr!("play-used-up") }
    }

    pub fn created(self) -> String {
        if self == Self::Rules { tr!("play-created") } else { tr!("play-made") }
    }
}

pub fn copies(count: usize) -> String {
    format!("×{count}")
}

/// `Seed ×2 used up`.
pub fn spent(level: &Level, card: &Card, count: usize, voice: Voice) -> String {
    let name = cards::name(level, card.kind());
    let copies = if count > 1 { format!("{name} {}", copies(count)) } else { name };
    match (card.location(), voice) {
        (Location::Wilted, _) => {
            tr!("play-pile-faded", copies, fading = level.kind(card.kind()).fading())
        }
        (_, Voice::Rules) => tr!("play-pile-consumed", copies),
        (_, Voice::Harbour) => tr!("play-pile-used-up", copies),
    }
}

pub fn all_spent(piles: &[String]) -> String {
    match piles {
        [] => tr!("play-nothing-spent"),
        _ => tr!("play-all-spent", piles = list(piles)),
    }
}

pub fn workstation(position: &Position, id: WorkstationId) -> String {
    match position.level().workstations() {
        1 => tr!("play-workstation"),
        _ => tr!("play-workstation-numbered", number = id.number()),
    }
}

/// A workstation's number for a message, which is 0 where it is the only one.
pub(super) fn number(level: &Level, id: WorkstationId) -> i64 {
    if level.workstations() == 1 { 0 } else { id.number() }
}

/// `1 of 2`.
pub fn so_far(position: &Position, job: Job) -> String {
    let (done, ticks) = (position.tick() - job.started(), job.completes() - job.started());
    tr!("play-so-far", done, ticks)
}

/// `Flower on tick 2`, with a warning if that is too late.
pub fn promise(level: &Level, job: Job) -> String {
    let (cards, tick) = (Cards::of(level, level.recipe(job.recipe()).creates()), job.completes());
    parts([Some(tr!("play-promise", cards, tick)), plan::lateness(level, tick)])
}

/// What would come of starting a stack as it lies.
pub fn stack_outlook(position: &Position, id: WorkstationId) -> String {
    let level = position.level();
    match position.ready_at(id).map(|recipe| level.recipe(recipe)) {
        Some(it) => {
            tr!("play-would-make", cards = Cards::of(level, it.creates()), ticks = it.ticks())
        }
        None if !position.is_playing() => String::new(),
        None => {
            position.mismatch_at(id).map(|it| rejections::mismatch(level, &it)).unwrap_or_default()
        }
    }
}
