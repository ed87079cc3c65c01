//! How a result came about. It is a record of its own, since the first release would drop these
//! fields from a result that it rewrote.

use serde::{Deserialize, Serialize};

use super::record::Record;
use super::{Best, Progress, Save, Slot, key};
use crate::game_core::Tick;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journey {
    /// Each win that was the best so far, such as 10, 9, 8.
    pub ticks: Vec<Tick>,
    /// The hints taken before the best win, or so far if there is none. Help that was not
    /// counted, such as the par schedule, stands for one.
    pub hints: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct JourneyRecord {
    /// Ticks, from the worst to the best, each with the hints taken by then.
    wins: Vec<(Tick, u32)>,
    hints: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<Tick>,
}

impl JourneyRecord {
    /// Hints are not added up, or importing a save into itself would double them.
    pub fn merged(mut self, other: &Self) -> Self {
        for &(tick, hints) in &other.wins {
            self.add_win(tick, hints);
        }
        Self { hints: self.hints.max(other.hints), par: self.par.or(other.par), ..self }
    }

    fn add_win(&mut self, tick: Tick, hints: u32) {
        let place = self.wins.partition_point(|win| win.0 > tick);
        match self.wins.get_mut(place).filter(|win| win.0 == tick) {
            Some(win) => win.1 = win.1.min(hints),
            None => self.wins.insert(place, (tick, hints)),
        }
    }

    /// The first release improves a result and leaves its journey behind.
    fn caught_up(mut self, best: Option<Best>) -> Self {
        if let Some(best) = best {
            self.add_win(best.tick, self.hints);
        }
        self
    }
}

impl Save {
    pub fn journey(&self, slot: &Slot) -> Journey {
        let progress = self.progress(slot);
        let mut record = self.journey_record(slot).caught_up(progress.best);
        // The result has the last word: the first release erases it and not the journey.
        record.wins.retain(|win| progress.best.is_some_and(|best| best.tick <= win.0));
        let counted = record.wins.last().map_or(record.hints, |win| win.1);
        let was_helped = progress.best.map_or(progress.helped, |best| best.hinted);
        Journey {
            ticks: record.wins.iter().map(|win| win.0).collect(),
            hints: if was_helped { counted.max(1) } else { 0 },
        }
    }

    /// Counts one more hint, which also marks the level as helped.
    pub fn note_hint(&self, slot: &Slot) {
        self.write(|| {
            if self.keeps_results(slot) {
                let mut record = self.journey_record(slot).caught_up(self.progress(slot).best);
                record.hints = record.hints.saturating_add(1);
                self.keep_journey(slot, record);
                self.keep_progress(slot, Progress { helped: true, ..Default::default() });
            }
        });
    }

    /// Keeps the par of a level that has been won, since a daily's is slow to find again.
    pub fn note_par(&self, slot: &Slot, par: Tick) {
        self.write(|| {
            if self.progress(slot).best.is_some() && self.journey_record(slot).par != Some(par) {
                self.keep_journey(slot, JourneyRecord { par: Some(par), ..Default::default() });
            }
        });
    }

    pub(super) fn extend_journey(&self, slot: &Slot, from: Option<Best>, to: Option<Best>) {
        self.keep_journey(slot, self.journey_record(slot).caught_up(from).caught_up(to));
    }

    pub(super) fn journey_record(&self, slot: &Slot) -> JourneyRecord {
        match self.load(&slot.key(key::JOURNEY)) {
            Some(Record::Journey(record)) => record,
            _ => JourneyRecord::default(),
        }
    }

    fn keep_journey(&self, slot: &Slot, record: JourneyRecord) {
        self.keep(&slot.key(key::JOURNEY), Record::Journey(record));
        self.news.change();
    }
}
