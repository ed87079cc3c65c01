//! One attempt at a level: its events, its history and the IDs that it has seen.

pub(super) mod event;
mod history;
pub(super) mod outcome;
mod story;
mod straight;
pub(crate) mod turning_point;

use std::collections::HashSet;
use std::sync::Arc;

use uuid::Uuid;

use crate::game_core::rules::moves::Ruling;
use crate::game_core::{Action, Event, Happening, Level, Outcome, Position, Rejection, Tick};
use history::History;

/// A level being played, one event at a time.
#[derive(Clone, Debug)]
pub struct Run {
    position: Position,
    history: History,
    events: Vec<Event>,
    seen: HashSet<Uuid>,
}

impl Run {
    /// A run at the level's opening position.
    pub fn new(level: impl Into<Arc<Level>>) -> Self {
        let position = Position::opening(level);
        Self {
            history: History::new(&position),
            position,
            events: Vec::new(),
            seen: HashSet::new(),
        }
    }

    /// Where the run stands now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every event so far, rejected ones and duplicates included. Replaying them gives this run.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether an event with this ID would be a duplicate.
    pub fn has_seen(&self, id: Uuid) -> bool {
        self.seen.contains(&id)
    }

    /// Whether `undo` would be applied.
    pub fn can_undo(&self) -> bool {
        self.undo_depth() > 0
    }

    /// Whether `redo` would be applied.
    pub fn can_redo(&self) -> bool {
        self.redo_depth() > 0
    }

    /// How many `undo` events in a row would be applied.
    pub fn undo_depth(&self) -> usize {
        self.history.undo_depth()
    }

    /// How many `redo` events in a row would be applied.
    pub fn redo_depth(&self) -> usize {
        self.history.redo_depth()
    }

    /// Applies an event, rejects it, or ignores it as a duplicate.
    pub fn apply(&mut self, event: Event) -> Outcome {
        let outcome = if self.seen.insert(event.id()) {
            self.rule_on(event.action()).map_or_else(Outcome::Rejected, Outcome::Applied)
        } else {
            Outcome::Duplicate
        };
        self.events.push(event);
        outcome
    }

    /// The events that lead straight to the present position: none that was refused, undone,
    /// rewound or reset.
    pub(crate) fn line(&self) -> Vec<&Event> {
        // The line's length as each of its ticks was resolved.
        let (mut line, mut lengths) = (Vec::new(), vec![0]);
        for event in self.history.causes().map(|cause| &self.events[cause]) {
            let kept = match *event.action() {
                Action::Reset => 0,
                Action::Rewind { tick } => tick as usize,
                ref action => {
                    line.push(event);
                    lengths.extend((*action == Action::Tick).then_some(line.len()));
                    continue;
                }
            };
            line.truncate(lengths[kept]);
            lengths.truncate(kept + 1);
        }
        line
    }

    /// Where a rewind to a tick would lead, unless that tick is still to come.
    pub(in crate::game_core) fn position_after(&self, tick: Tick) -> Option<&Position> {
        (tick <= self.position.tick).then(|| self.history.after(tick))
    }

    /// The position as each tick of the present line began.
    pub(in crate::game_core) fn positions_before_ticks(&self) -> impl Iterator<Item = Position> {
        (1..=self.position.tick).map(|tick| {
            let mut position = self.history.after(tick - 1).clone();
            position.arrange(self.history.before(tick));
            position
        })
    }

    fn rule_on(&mut self, action: &Action) -> Ruling {
        let happened = match action {
            Action::Place { cards, workstation } => self.position.place(cards, *workstation)?,
            Action::Take { cards } => self.position.take(cards)?,
            Action::Start { workstation } => self.position.start(*workstation)?,
            Action::Reset => {
                self.rewind(0)?;
                vec![Happening::Reset]
            }
            Action::Rewind { tick } => vec![Happening::Rewound(self.rewind(*tick)?)],
            Action::Tick => {
                self.position.require_playing()?;
                let happened = self.position.resolve_tick();
                self.history.record_tick(self.events.len(), &self.position);
                return Ok(happened);
            }
            Action::Undo => {
                let (cause, position) = self.history.undo().ok_or(Rejection::NothingToUndo)?;
                self.position = position;
                return Ok(vec![Happening::Undone(self.events[cause].action().name())]);
            }
            Action::Redo => {
                let (cause, position) = self.history.redo().ok_or(Rejection::NothingToRedo)?;
                self.position = position;
                return Ok(vec![Happening::Redone(self.events[cause].action().name())]);
            }
        };
        self.history.record(self.events.len(), &self.position);
        Ok(happened)
    }

    fn rewind(&mut self, number: i64) -> Result<Tick, Rejection> {
        let tick = Tick::try_from(number).ok().filter(|&tick| tick <= self.position.tick);
        let tick = tick.ok_or(Rejection::UnknownTick(number))?;
        self.position = self.history.after(tick).clone();
        Ok(tick)
    }
}
