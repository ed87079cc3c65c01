//! The events that lead straight to the present position, and so whose win it is.

use super::Game;
use crate::game_core::{Action, Event, Standing};

impl Game {
    /// Whether a start or a tick of the present line was played for the player to watch.
    pub fn was_watched(&self) -> bool {
        let was_shown = |event: &Event| {
            matches!(event.action(), Action::Start { .. } | Action::Tick)
                && self.watched.contains(&event.id())
        };
        !self.watched.is_empty() && self.line().iter().any(was_shown)
    }

    pub fn is_own_win(&self) -> bool {
        self.position().standing() == Standing::Won && !self.was_watched()
    }

    /// The run without what was refused, undone, rewound or reset.
    pub fn line(&self) -> Vec<Event> {
        let mut line: Vec<Event> = Vec::new();
        for event in self.standing_events() {
            match *event.action() {
                Action::Reset => line.clear(),
                Action::Rewind { tick } => line.truncate(length_at(&line, tick)),
                _ => line.push(event.clone()),
            }
        }
        line
    }

    /// The applied events that are not undone.
    fn standing_events(&self) -> Vec<&Event> {
        let (mut done, mut undone) = (Vec::new(), Vec::new());
        let events = self.run.events().iter().zip(&self.outcomes);
        for (event, _) in events.filter(|(_, outcome)| **outcome == "applied") {
            match event.action() {
                Action::Undo => undone.extend(done.pop()),
                Action::Redo => done.extend(undone.pop()),
                _ => done.push(event),
            }
        }
        done
    }
}

/// How many events a line had when a tick was resolved.
fn length_at(line: &[Event], tick: i64) -> usize {
    let ticks = line.iter().zip(1..).filter(|(event, _)| *event.action() == Action::Tick);
    ticks.zip(1..=tick).last().map_or(0, |((_, length), _)| length)
}
