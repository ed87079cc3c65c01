//! The character of each weekday, and what it asks of a draw.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::family::{BOAT, BUDS, FIRE, Family, KEEPER, MOORING, NAPS, TIDE};
use crate::game_core::Tick;
use crate::game_core::daily::Date;
use crate::game_core::dealing::Dice;

/// The character of a nightly level. Each is harder than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Night {
    /// Monday: Buds open while other work goes on.
    Buds,
    /// Tuesday: Torches burn down and Wet Wood dries, and work keeps a fire alive.
    Embers,
    /// Wednesday: the Keeper nods off whenever he is idle.
    Keeper,
    /// Thursday: the tide comes and goes.
    Tide,
    /// Friday: the Boat calls, and sails again.
    Boat,
    /// Saturday: the Boat must meet the High Tide to launch a Buoy.
    Harbour,
    /// Sunday: a large level that mixes families of cards.
    Vigil,
}

/// What a draw is made from, and what it must come to.
pub(super) struct Terms {
    /// The sets of families to pick from, each led by its first. No two nights share one.
    pub mixes: &'static [&'static [Family]],
    /// The numbers of lights to pick from.
    pub lights: &'static [usize],
    /// The numbers of workstations to pick from.
    pub workstations: &'static [usize],
    pub most_cards: u8,
    pub recipes: RangeInclusive<u32>,
    /// The ticks of a route's jobs together.
    pub work: RangeInclusive<usize>,
    /// How many jobs a route has.
    pub jobs: RangeInclusive<usize>,
    /// How many of some route's jobs are of the families' own recipes, at least.
    pub featured_jobs: usize,
    /// How often the goal also wants the Boat in, the Keeper awake or the tide high.
    pub presence_percent: usize,
    /// Par is this tick or one of the next three.
    pub least_par: Tick,
    /// The percentage of draws that is kept at each of those, which makes them about as likely.
    pub kept_by_par: [usize; 4],
    /// The same where the obvious plan is one tick late, and two.
    pub kept_by_lag: [usize; 2],
    /// The fewest edits from the obvious plan to any par plan, to pick from.
    pub edits: &'static [u8],
    /// The percentage of random plays that may make par.
    pub luck_at_most: usize,
    /// How many puzzles are tried before one will do that is not in character.
    pub patience: usize,
}

impl Night {
    /// From Monday.
    pub const ALL: [Self; 7] = [
        Self::Buds,
        Self::Embers,
        Self::Keeper,
        Self::Tide,
        Self::Boat,
        Self::Harbour,
        Self::Vigil,
    ];

    /// The character of a date's level.
    pub fn of(date: Date) -> Self {
        Self::ALL[usize::from(date.weekday())]
    }

    /// The one that an address or a save names by its weekday, from 1 for Monday.
    pub(crate) fn numbered(weekday: &str) -> Option<Self> {
        Self::ALL.get(weekday.parse::<usize>().ok()?.checked_sub(1)?).copied()
    }

    /// Its day of the week, from 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        self as u8
    }

    pub(super) fn terms(self) -> &'static Terms {
        &TERMS[self as usize]
    }
}

impl Terms {
    /// The ticks that par may be, in order, if the obvious plan wins on some tick. The dice often
    /// leave out the common pars and lags, so that none is a good guess.
    pub fn kept_pars(&self, obvious: Tick, dice: Option<&mut Dice>) -> Vec<Tick> {
        let roll = dice.map_or(0, |dice| dice.roll(100 * 100));
        let is_kept = |&(par, by_par): &(Tick, usize)| {
            roll < by_par * self.kept_by_lag.get(usize::from(obvious - par - 1)).unwrap_or(&100)
        };
        (self.least_par..obvious)
            .zip(self.kept_by_par)
            .filter(is_kept)
            .map(|(par, _)| par)
            .collect()
    }
}

static TERMS: [Terms; 7] = [
    Terms {
        mixes: &[&[BUDS]],
        lights: &[2, 3, 3, 3, 4],
        workstations: &[1, 2, 2, 2, 2, 2],
        most_cards: 12,
        recipes: 4..=7,
        work: 8..=17,
        jobs: 6..=9,
        featured_jobs: 1,
        presence_percent: 0,
        least_par: 6,
        kept_by_par: [60, 90, 100, 100],
        kept_by_lag: [42, 100],
        edits: &[1],
        luck_at_most: 10,
        patience: 150,
    },
    Terms {
        mixes: &[&[FIRE]],
        lights: &[2, 3, 3, 4],
        workstations: &[1, 2, 2, 2, 2],
        most_cards: 12,
        recipes: 5..=7,
        work: 12..=20,
        jobs: 8..=11,
        featured_jobs: 1,
        presence_percent: 0,
        least_par: 7,
        kept_by_par: [100, 80, 72, 90],
        kept_by_lag: [60, 100],
        edits: &[1, 1, 1, 2],
        luck_at_most: 8,
        patience: 150,
    },
    Terms {
        mixes: &[&[KEEPER]],
        lights: &[2, 3, 3, 4],
        workstations: &[1, 2, 2, 2, 2],
        most_cards: 12,
        recipes: 5..=7,
        work: 10..=21,
        jobs: 7..=11,
        featured_jobs: 2,
        presence_percent: 8,
        least_par: 8,
        kept_by_par: [100, 55, 100, 100],
        kept_by_lag: [100, 100],
        edits: &[1, 2],
        luck_at_most: 7,
        patience: 100,
    },
    Terms {
        mixes: &[&[TIDE], &[TIDE, FIRE]],
        lights: &[3, 3, 4],
        workstations: &[1, 2, 2, 2, 2, 2, 2, 2, 2],
        most_cards: 12,
        recipes: 5..=7,
        work: 13..=22,
        jobs: 7..=10,
        featured_jobs: 1,
        presence_percent: 5,
        least_par: 8,
        kept_by_par: [50, 72, 90, 100],
        kept_by_lag: [75, 85],
        edits: &[2],
        luck_at_most: 6,
        patience: 120,
    },
    Terms {
        mixes: &[&[BOAT]],
        lights: &[3, 3, 4],
        workstations: &[1, 2, 2, 2],
        most_cards: 12,
        recipes: 5..=7,
        work: 12..=24,
        jobs: 8..=12,
        featured_jobs: 1,
        presence_percent: 6,
        least_par: 9,
        kept_by_par: [62, 68, 90, 100],
        kept_by_lag: [80, 100],
        edits: &[2, 2, 2, 2, 2, 3],
        luck_at_most: 5,
        patience: 120,
    },
    Terms {
        mixes: &[&[MOORING, TIDE]],
        lights: &[2, 2, 3, 3],
        workstations: &[1, 2, 2, 2, 2, 2, 2, 2, 2, 2],
        most_cards: 12,
        recipes: 5..=7,
        work: 11..=24,
        jobs: 8..=12,
        featured_jobs: 3,
        presence_percent: 10,
        least_par: 10,
        kept_by_par: [55, 60, 90, 100],
        kept_by_lag: [100, 100],
        edits: &[2, 2, 3],
        luck_at_most: 4,
        patience: 100,
    },
    Terms {
        mixes: &[
            &[KEEPER, BOAT],
            &[KEEPER, TIDE],
            &[KEEPER, BUDS],
            &[KEEPER, FIRE],
            &[KEEPER, NAPS],
            &[NAPS, BUDS],
            &[NAPS, FIRE],
            &[NAPS, TIDE],
            &[NAPS, BOAT],
            &[BUDS, BOAT],
            &[BUDS, TIDE],
            &[BUDS, FIRE],
            &[FIRE, NAPS],
            &[TIDE, NAPS],
            &[BOAT, NAPS],
            &[BOAT, BUDS],
            &[TIDE, BUDS],
            &[FIRE, BUDS],
        ],
        lights: &[3, 4, 4],
        workstations: &[2],
        most_cards: 14,
        recipes: 7..=8,
        work: 20..=27,
        jobs: 9..=14,
        featured_jobs: 3,
        presence_percent: 8,
        least_par: 11,
        kept_by_par: [32, 45, 85, 100],
        kept_by_lag: [100, 100],
        edits: &[2, 2, 3],
        luck_at_most: 3,
        patience: 50,
    },
];
