//! How hard a level is, and what that asks of a draw.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::Date;
use crate::game_core::Tick;

/// How hard a generated level is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// A short level that can be won by feel. Mondays are gentle.
    Gentle,
    /// The obvious plan wins, but not at par. Tuesday to Friday are medium.
    Medium,
    /// A longer level where luck all but never finds par. The weekend is hard.
    Hard,
}

/// What a draw is made from, and what it must come to.
pub(super) struct Terms {
    /// The numbers of goal cards to pick from.
    pub lights: &'static [usize],
    /// The numbers of workstations to pick from.
    pub workstations: &'static [usize],
    pub recipes: RangeInclusive<u32>,
    pub par: RangeInclusive<Tick>,
    /// How many ticks after par the rule of play wins.
    pub rule_lag: RangeInclusive<Tick>,
    /// In percent.
    pub luck_at_most: u32,
    /// From this par on, luck must be above this percentage. It keeps the difficulties apart.
    pub luck_floor: Option<(Tick, u32)>,
}

impl Difficulty {
    /// The difficulty of a day's level.
    pub fn of(date: Date) -> Self {
        let has_date = |difficulty: &Self| difficulty.weekdays().contains(&date.weekday());
        [Self::Gentle, Self::Medium].into_iter().find(has_date).unwrap_or(Self::Hard)
    }

    pub(super) fn weekdays(self) -> Range<u8> {
        match self {
            Self::Gentle => 0..1,
            Self::Medium => 1..5,
            Self::Hard => 5..7,
        }
    }

    pub(super) fn terms(self) -> &'static Terms {
        match self {
            Self::Gentle => &Terms {
                lights: &[2, 2, 3],
                workstations: &[1, 2, 2],
                recipes: 3..=6,
                par: 4..=8,
                rule_lag: 0..=1,
                luck_at_most: 75,
                luck_floor: Some((0, 20)),
            },
            Self::Medium => &Terms {
                lights: &[2, 3],
                workstations: &[1, 2, 2, 2, 2, 2, 2, 3],
                recipes: 4..=7,
                par: 6..=10,
                rule_lag: 1..=2,
                luck_at_most: 15,
                luck_floor: Some((8, 6)),
            },
            Self::Hard => &Terms {
                lights: &[2, 3, 3, 3, 4],
                workstations: &[2, 2, 2, 3],
                recipes: 5..=7,
                par: 8..=14,
                rule_lag: 1..=2,
                luck_at_most: 6,
                luck_floor: None,
            },
        }
    }
}
