//! The player's record over all dailies.

use super::{Save, Slot, key};
use crate::game_core::Tick;
use crate::game_core::daily::Date;

/// A daily that was played, on its own day or later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub date: Date,
    /// The tick of the best win.
    pub best: Option<Tick>,
    /// Unknown until [`Save::note_par`] is told, as it is for every win of the first release.
    pub par: Option<Tick>,
}

impl DailyResult {
    pub fn over_par(&self) -> Option<Tick> {
        Some(self.best?.saturating_sub(self.par?))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyRecord {
    /// The oldest first.
    pub days: Vec<DailyResult>,
    pub streak: usize,
    pub longest_streak: usize,
}

impl DailyRecord {
    pub fn at_par(&self) -> usize {
        self.days.iter().filter(|day| day.over_par() == Some(0)).count()
    }

    /// The days that were won and whose par is still to be noted, the latest first.
    pub fn lacking_par(&self) -> impl Iterator<Item = Date> {
        let lacks_par = |day: &&DailyResult| day.best.is_some() && day.par.is_none();
        self.days.iter().rev().filter(lacks_par).map(|day| day.date)
    }
}

impl Save {
    /// This reads every daily's result, so it is for a page that shows the record, not for a move.
    pub fn daily_record(&self, today: Date) -> DailyRecord {
        let (mut days, mut counted) = (Vec::new(), Vec::new());
        for date in self.keys_in(key::RESULT).iter().filter_map(|key| key::date_in(key)) {
            let slot = Slot::Daily(date);
            let progress = self.progress(&slot);
            let best = progress.best.map(|best| best.tick);
            days.push(DailyResult { date, best, par: self.journey_record(&slot).par });
            counted.extend(progress.counts_for_streak().then_some(date));
        }
        DailyRecord {
            days,
            streak: self.streak(today),
            longest_streak: self.longest_streak(&counted),
        }
    }
}
