//! A game to and from what the save keeps of it.

use super::history::History;
use super::{Game, Reply};
use crate::game_core::{Action, Event, Run};
use crate::save::{Attempt, Gesture, Jobs, Moves, SavedRun, UndoHistory};

impl Game {
    /// What is on the table.
    pub fn attempt(&self) -> Attempt {
        Attempt {
            level: self.level().fingerprint(),
            moves: Moves::of(&self.run.straight()),
            plan: Jobs::of(&self.plan),
            watched: self.was_watched(),
        }
    }

    /// The same for a win, to which any jobs that are left over mean nothing.
    pub fn winning_line(&self) -> Attempt {
        Attempt { plan: Jobs::default(), ..self.attempt() }
    }

    pub fn saved(&self) -> SavedRun {
        let [undo, redo] = self.history.saved();
        SavedRun {
            table: self.attempt(),
            history: Some(UndoHistory::of(self.run.events(), undo, redo)),
        }
    }

    /// Whether a start or a tick of the present line was played for the player to watch.
    pub fn was_watched(&self) -> bool {
        !self.watched.is_empty()
            && self.run.line().iter().any(|event| {
                matches!(event.action(), Action::Start { .. } | Action::Tick)
                    && self.watched.contains(&event.id())
            })
    }

    /// For a game that is at its opening.
    pub(super) fn restore(&mut self, SavedRun { table, history }: SavedRun) {
        let history = history.unwrap_or_else(|| UndoHistory::bare(table.moves.clone()));
        history.events().for_each(|event| drop(self.record(event)));
        self.history = History::restored(&history, &self.run).into();
        self.finish_laying(&table);
    }

    /// Puts an attempt on the table, as one gesture.
    pub(super) fn open(&mut self, attempt: &Attempt) {
        let actions =
            Run::replay(self.position().shared_level(), attempt.moves.actions()).straight();
        self.gesture(Gesture::Open, |game| {
            for action in [vec![Action::Reset], actions].concat() {
                game.apply(action);
            }
            game.finish_laying(attempt);
        });
        self.answer(Reply::Opened);
    }

    fn finish_laying(&mut self, attempt: &Attempt) {
        self.plan = attempt.plan.plan(self.level());
        if attempt.watched {
            let line = self.run.line().into_iter().map(Event::id);
            self.watched = self.watched.iter().copied().chain(line).collect();
        }
    }
}
