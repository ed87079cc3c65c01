//! What a player has achieved on one level.

use serde::{Deserialize, Serialize};

use super::{Attempt, Record, is_default};
use crate::game_core::Tick;
use crate::game_core::nightly::Tries;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub tick: Tick,
    /// Those taken before it.
    pub hints: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LevelResult {
    /// Each win that was the best so far, such as 10, 9, 8, with the hints taken by then.
    #[serde(skip_serializing_if = "is_default")]
    pub wins: Vec<(Tick, u32)>,
    /// The moves of the best win that has any.
    #[serde(skip_serializing_if = "is_default")]
    pub line: Option<Attempt>,
    /// Help that is not counted, such as the par schedule, makes this at least one.
    #[serde(skip_serializing_if = "is_default")]
    pub hints: u32,
    /// Kept for a daily, whose par is slow to find again.
    #[serde(skip_serializing_if = "is_default")]
    pub par: Option<Tick>,
    /// A daily or nightly that was begun on or before its day.
    #[serde(skip_serializing_if = "is_default")]
    pub timely: bool,
    /// A deadline has passed on a level that is not yet won.
    #[serde(skip_serializing_if = "is_default")]
    pub missed: bool,
    /// Of a nightly.
    #[serde(skip_serializing_if = "is_default")]
    pub tries: Tries,
}

impl LevelResult {
    pub fn best(&self) -> Option<Best> {
        self.wins.last().map(|&(tick, hints)| Best { tick, hints })
    }

    pub fn win(&mut self, line: Attempt) {
        let tick = line.moves.ticks();
        if self.best().is_none_or(|best| tick < best.tick) {
            self.wins.push((tick, self.hints));
        }
        self.missed = false;
        // A line by other rules can no longer be played.
        self.line.take_if(|old| old.level != line.level);
        self.offer_line(line);
    }

    pub fn miss(&mut self) {
        self.missed = self.wins.is_empty();
    }

    pub fn note_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }

    pub fn note_help(&mut self) {
        self.hints = self.hints.max(1);
    }

    pub fn offer_line(&mut self, line: Attempt) {
        let is_beaten =
            |old: &Attempt| old.level == line.level && line.moves.ticks() < old.moves.ticks();
        if self.line.as_ref().is_none_or(is_beaten) {
            self.line = Some(line);
        }
    }
}

impl Record for LevelResult {
    const KIND: &str = "result";

    /// Hints are not added up, or importing a save into itself would double them.
    fn merge(&mut self, other: Self) -> Option<Self> {
        for (tick, hints) in other.wins {
            let place = self.wins.partition_point(|win| win.0 > tick);
            match self.wins.get_mut(place).filter(|win| win.0 == tick) {
                Some(win) => win.1 = win.1.min(hints),
                None => self.wins.insert(place, (tick, hints)),
            }
        }
        other.line.into_iter().for_each(|line| self.offer_line(line));
        self.hints = self.hints.max(other.hints);
        self.par = self.par.or(other.par);
        self.tries.merge(other.tries);
        self.timely |= other.timely;
        self.missed = (self.missed || other.missed) && self.wins.is_empty();
        None
    }
}
