//! An old run becomes a table, its undo history and perhaps a best win.
//!
//! A shared level is known only by its checksum, so nothing here can replay. The table keeps every
//! move, detours too, until the player next changes it.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Entry;
use super::records::entry;
use crate::game_core::json::Node;
use crate::game_core::{Action, Event, run_file};
use crate::save::notation::{Copies, Jobs, Moves, Queues};
use crate::save::records::{
    Attempt, EventIds, Gesture, LevelResult, SavedStep, SavedTable, UndoHistory,
};
use crate::save::{Damage, json};

#[derive(Deserialize)]
struct FirstRun<'a> {
    level: String,
    /// Of its last tick.
    watched: bool,
    #[serde(borrow)]
    events: &'a RawValue,
}

#[derive(Deserialize)]
struct SecondRun {
    level: String,
    events: Vec<(EventIds, OldAction)>,
    #[serde(default)]
    watched: Vec<EventIds>,
    #[serde(default)]
    last_tick_watched: bool,
    #[serde(default)]
    won: bool,
    /// A won run's winning line, unless `events` had shrunk to it.
    #[serde(default)]
    line: Vec<(EventIds, OldAction)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldAction {
    P(Vec<i64>, i64),
    K(Vec<i64>),
    S(i64),
    W(i64),
    T,
    X,
    U,
    R,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OldPlan {
    queues: Queues,
    copies: Copies,
    /// These two are in each step of `undo` and `redo`.
    events: usize,
    gesture: Option<Gesture>,
    undo: Vec<OldPlan>,
    redo: Vec<OldPlan>,
}

pub fn first(name: &str, text: &str) -> Result<Vec<Entry>, Damage> {
    let FirstRun { level, watched, events } = json::read(text)?;
    let events = Node::root(events.get());
    let events = events
        .and_then(|list| run_file::read_events(&list))
        .map_err(|_| Damage::Wrong("events".to_owned()))?;
    Ok(table(name, level, &events, &|_| watched, OldPlan::default()))
}

pub fn second(name: &str, text: &str, plan: Option<OldPlan>) -> Result<Vec<Entry>, Damage> {
    let SecondRun { level, events, watched, last_tick_watched, won, line } = json::read(text)?;
    let (events, line) = (read_events(events), read_events(line));
    let is_watched =
        |tick: &Event| last_tick_watched || watched.iter().any(|id| id.0 == [tick.id()]);
    let mut entries = table(name, level.clone(), &events, &is_watched, plan.unwrap_or_default());
    if won {
        let line = if line.is_empty() { &events } else { &line };
        let moves = Moves::of(line.iter().map(Event::action));
        let line = Some(Attempt { level, moves, ..Attempt::default() });
        entries.push(entry(slot_in(name), &LevelResult { line, ..LevelResult::default() }));
    }
    Ok(entries)
}

fn table(
    name: &str,
    level: String,
    events: &[Event],
    is_watched: &dyn Fn(&Event) -> bool,
    plan: OldPlan,
) -> Vec<Entry> {
    let jobs = |plan: &OldPlan| Jobs::from_parts(&plan.queues, &plan.copies);
    let step = |step: &OldPlan| SavedStep(step.events, jobs(step), step.gesture);
    let [undo, redo] = [&plan.undo, &plan.redo].map(|steps| steps.iter().map(step).collect());
    let history = UndoHistory::of(events, undo, redo);

    let is_a_turn = |event: &&Event| {
        matches!(event.action(), Action::Tick | Action::Reset | Action::Rewind { .. })
    };
    let last_turn = events.iter().rfind(is_a_turn);
    let watched = last_turn.is_some_and(|it| *it.action() == Action::Tick && is_watched(it));
    let attempt = Attempt { level, moves: history.moves.clone(), plan: jobs(&plan), watched };

    let mut table = SavedTable::default();
    if slot_in(name) != name {
        table.set_aside([attempt]);
        return vec![entry(slot_in(name), &table)];
    }
    let history = UndoHistory { table: attempt.version(), ..history };
    table.now = Some(attempt);
    vec![entry(name, &table), entry(name, &history)]
}

/// A run that was set aside had `#` and a number after its level's name.
fn slot_in(name: &str) -> &str {
    name.split_once('#').map_or(name, |(slot, _)| slot)
}

fn read_events(moves: Vec<(EventIds, OldAction)>) -> Vec<Event> {
    let event = |(EventIds(id), action)| {
        let action = match action {
            OldAction::P(cards, workstation) => Action::Place { cards, workstation },
            OldAction::K(cards) => Action::Take { cards },
            OldAction::S(workstation) => Action::Start { workstation },
            OldAction::W(tick) => Action::Rewind { tick },
            OldAction::T => Action::Tick,
            OldAction::X => Action::Reset,
            OldAction::U => Action::Undo,
            OldAction::R => Action::Redo,
        };
        Event::new(id.first().copied().unwrap_or_default(), action)
    };
    moves.into_iter().map(event).collect()
}
