//! The dates that a player never had, because they crossed the date line.

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

use super::Record;
use crate::game_core::daily::Date;

const HOUR_MILLIS: u64 = 3_600_000;

/// When a move was made, by the player's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub date: Date,
    /// Since 1970.
    pub millis: i64,
    /// The minutes by which the clock is ahead of UTC: 600 in Brisbane, and -600 in Honolulu.
    pub offset: i32,
}

impl Moment {
    /// Plays on two days running are under 48 hours apart. If such plays are two dates apart,
    /// and the clock has leapt by more than half a day, the date line took the date between.
    fn date_skipped_before(self, later: Self) -> Option<Date> {
        let between = self.date.plus_days(1)?;
        let is_skipped = between.plus_days(1) == Some(later.date)
            && later.offset.saturating_sub(self.offset) > 12 * 60
            && later.millis.abs_diff(self.millis) < 48 * HOUR_MILLIS;
        is_skipped.then_some(between)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Travel {
    pub last_play: Option<Moment>,
    pub skipped: Vec<Date>,
}

impl Record for Travel {
    const KIND: &str = "travel";

    fn merge(&mut self, other: Self) -> Option<Self> {
        let mut plays = [self.last_play, other.last_play];
        sort_by_key(&mut plays, |play| play.map(|play| play.millis));
        self.last_play = plays[1];
        let skipped = plays[0].zip(plays[1]).and_then(|(one, next)| one.date_skipped_before(next));
        for date in other.skipped.into_iter().chain(skipped) {
            if !self.skipped.contains(&date) {
                self.skipped.push(date);
            }
        }
        None
    }
}
