//! The character of each weekday, and what it asks of a draw.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::family::{BOAT, BUDS, FIRE, Family, KEEPER, MOORING, NAPS, TIDE};
use crate::game_core::Tick;
use crate::game_core::daily::Date;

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
    /// The sets of families to pick from. No two nights share one.
    pub mixes: &'static [&'static [Family]],
    /// The numbers of lights to pick from.
    pub lights: &'static [usize],
    /// The numbers of workstations to pick from.
    pub workstations: &'static [usize],
    pub most_cards: u8,
    pub recipes: RangeInclusive<u32>,
    /// The ticks of a route's jobs together.
    pub work: RangeInclusive<usize>,
    /// Par is this tick or one of the next three.
    pub least_par: Tick,
    /// The percentage of draws that is kept at each of those, which makes them about as likely.
    pub kept_by_par: [usize; 4],
    /// The same where the obvious plan is one tick late, and two.
    pub kept_by_lag: [usize; 2],
    /// Every par plan is at least so many edits from the obvious plan.
    pub edits: u8,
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

const USUAL: Terms = Terms {
    mixes: &[],
    lights: &[2, 3, 3, 4],
    workstations: &[1, 2, 2, 2, 2, 2, 2, 2],
    most_cards: 12,
    recipes: 5..=7,
    work: 9..=24,
    least_par: 7,
    kept_by_par: [100; 4],
    kept_by_lag: [100; 2],
    edits: 1,
};

static TERMS: [Terms; 7] = [
    Terms { mixes: &[&[BUDS]], ..USUAL },
    Terms { mixes: &[&[FIRE]], ..USUAL },
    Terms { mixes: &[&[KEEPER]], least_par: 8, ..USUAL },
    Terms { mixes: &[&[TIDE]], least_par: 8, edits: 2, ..USUAL },
    Terms { mixes: &[&[BOAT]], least_par: 9, edits: 2, ..USUAL },
    Terms { mixes: &[&[MOORING, TIDE]], lights: &[2, 2, 3], least_par: 10, edits: 2, ..USUAL },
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
        ],
        lights: &[3, 3, 4],
        most_cards: 14,
        recipes: 7..=8,
        work: 14..=26,
        least_par: 11,
        edits: 2,
        ..USUAL
    },
];
