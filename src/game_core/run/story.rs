//! Outcomes told in English, for the command line.

use crate::game_core::deck::Fading;
use crate::game_core::{
    CardId, Happening, Job, Level, Outcome, Position, Turning, WorkstationId, deck, name, words,
};

impl Outcome {
    /// What happened, or why nothing did, given the position just after the event.
    ///
    /// # Panics
    /// May panic if `after` is some other position.
    pub fn describe(&self, after: &Position) -> String {
        match self {
            Self::Applied(happened) => {
                let told = (0..happened.len()).filter_map(|index| sentence(happened, index, after));
                told.collect::<Vec<_>>().join(" ")
            }
            Self::Rejected(rejection) => rejection.to_string(),
            Self::Duplicate => "Ignored as a duplicate: that event ID was seen before.".to_owned(),
        }
    }
}

impl Turning {
    /// `The Bud opened into a Flower`, or plainer words for cards of an author's own.
    fn describe(self, level: &Level) -> String {
        let (from, to) = (level.kind(self.from).name(), level.kind(self.to).name());
        match deck::find(from).and_then(|card| card.becomes) {
            Some(usual) if name::same(usual.name, to) => format!("The {from} {}", usual.did),
            _ => format!("{from} turned into {to}"),
        }
    }
}

/// `the workstation`, or `workstation 2` where there are several.
fn workstation(level: &Level, at: WorkstationId) -> String {
    match level.workstations() {
        1 => "the workstation".to_owned(),
        _ => format!("workstation {}", at.number()),
    }
}

/// `Flower on tick 2`, with a warning if that is too late.
fn promise(level: &Level, job: Job) -> String {
    let creates = level.names(level.recipe(job.recipe).creates());
    let late = if job.completes > level.deadline() { ", past the deadline" } else { "" };
    format!("{} on tick {}{late}", words::cards(&creates), job.completes)
}

/// The sentence that begins at one happening. Those that it also covers get none.
fn sentence(happened: &[Happening], index: usize, after: &Position) -> Option<String> {
    let recipe = |job: Job| after.level.recipe(job.recipe).name();
    let moved = || moved_cards(happened, after);
    Some(match happened[index] {
        Happening::Placed(_, at) if index == 0 => {
            let ready = after
                .ready_at(at)
                .map(|id| format!(" {} is ready.", after.level.recipe(id).name()));
            format!(
                "{} placed in {}.{}",
                moved(),
                workstation(&after.level, at),
                ready.unwrap_or_default()
            )
        }
        Happening::Taken(_) if index == 0 => format!("{} returned to the table.", moved()),
        Happening::Started(job) => {
            format!("{} started: {}.", recipe(job), promise(&after.level, job))
        }
        Happening::Ticked(tick) => {
            let worked =
                |next: &Happening| matches!(next, Happening::Advanced(_) | Happening::Completed(_));
            let idle = if happened.iter().any(worked) { "" } else { " Nothing was running." };
            format!("Tick {tick}.{idle}")
        }
        Happening::Wilted(card) => {
            let did = match after.level.kind(after.card(card).kind).fading() {
                Fading::Wilts => "wilted",
                Fading::GoesOut => "went out",
                Fading::Cools => "cooled",
                Fading::FliesOff => "flew off",
            };
            format!("{} {did}.", after.name_of(card))
        }
        Happening::Turned(turning) => format!("{}.", turning.describe(&after.level)),
        Happening::Advanced(job) => {
            let (done, ticks) = (after.tick - job.started, job.completes - job.started);
            format!("{} reaches {done} of {ticks}.", recipe(job))
        }
        Happening::Completed(job) => {
            format!("{} completes: {}.", recipe(job), completion(&happened[index + 1..], after))
        }
        Happening::Won => "The goal is met: the run is won.".to_owned(),
        Happening::Missed => "The deadline is missed.".to_owned(),
        Happening::Reset => "Back to the opening position. Undo brings the run back.".to_owned(),
        Happening::Rewound(tick) => format!("Rewound to tick {tick}."),
        Happening::Undone(cause) => format!("Undid the last {}.", noun(cause)),
        Happening::Redone(cause) => format!("Redid the {}.", noun(cause)),
        _ => return None,
    })
}

/// `Flower created, Gardener released, Seed and Water consumed`.
fn completion(following: &[Happening], after: &Position) -> String {
    let own = following.iter().take_while(|happening| fate(happening).is_some());
    let fates: Vec<_> = own.filter_map(fate).collect();
    let clause = |verb: &str| {
        let names: Vec<_> = fates
            .iter()
            .filter(|(_, fate)| *fate == verb)
            .map(|&(card, _)| after.name_of(card))
            .collect();
        (!names.is_empty()).then(|| format!("{} {verb}", words::cards(&names)))
    };
    ["created", "released", "consumed"]
        .into_iter()
        .filter_map(clause)
        .collect::<Vec<_>>()
        .join(", ")
}

fn fate(happening: &Happening) -> Option<(CardId, &'static str)> {
    match *happening {
        Happening::Created(card) => Some((card, "created")),
        Happening::Released(card) => Some((card, "released")),
        Happening::Consumed(card) => Some((card, "consumed")),
        _ => None,
    }
}

fn moved_cards(happened: &[Happening], after: &Position) -> String {
    let name = |happening: &Happening| match *happening {
        Happening::Placed(card, _) | Happening::Taken(card) => Some(after.name_of(card)),
        _ => None,
    };
    words::cards(&happened.iter().filter_map(name).collect::<Vec<_>>())
}

fn noun(cause: &str) -> &str {
    if matches!(cause, "place" | "take") { "move" } else { cause }
}
