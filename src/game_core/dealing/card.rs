//! The cards that a generator can name. Each edition says how long they last.

use Card::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[rustfmt::skip]
pub(in crate::game_core) enum Card {
    Gardener, Tinker, Child, Rake, Net, Hive, Press, Kiln, Flint,
    Seed, Water, Reed, Sand, Shell, Driftwood, Clay, Shards,
    Flower, Jar, Twine, Wax, Honey, Oil, Mulch, Woodpile, Ember, HotGlass, Fireflies,
    Beacon, Candle, Lamp, Bonfire, GlowJar,
    Buoy, Lighthouse,
    Bud, WetWood, Torch, SleepingChild, Keeper, DozingKeeper, HighTide, LowTide, Boat, FarSail,
}

/// In the order of [`Card`].
#[rustfmt::skip]
pub(in crate::game_core) const NAMES: [&str; 45] = [
    "Gardener", "Tinker", "Child", "Rake", "Net", "Hive", "Press", "Kiln", "Flint",
    "Seed", "Water", "Reed", "Sand", "Shell", "Driftwood", "Clay", "Shards",
    "Flower", "Jar", "Twine", "Wax", "Honey", "Oil", "Mulch", "Woodpile", "Ember", "Hot Glass",
    "Fireflies", "Beacon", "Candle", "Lamp", "Bonfire", "Glow Jar", "Buoy", "Lighthouse",
    "Bud", "Wet Wood", "Torch", "Sleeping Child", "Keeper", "Dozing Keeper", "High Tide",
    "Low Tide", "Boat", "Far Sail",
];

/// The lights that need no card that turns.
pub(in crate::game_core) const LIGHTS: [Card; 5] = [Beacon, Candle, Lamp, Bonfire, GlowJar];

pub(in crate::game_core) type PerCard<T> = [T; NAMES.len()];

impl Card {
    #[rustfmt::skip]
    pub const ALL: PerCard<Self> = [
        Gardener, Tinker, Child, Rake, Net, Hive, Press, Kiln, Flint,
        Seed, Water, Reed, Sand, Shell, Driftwood, Clay, Shards,
        Flower, Jar, Twine, Wax, Honey, Oil, Mulch, Woodpile, Ember, HotGlass, Fireflies,
        Beacon, Candle, Lamp, Bonfire, GlowJar,
        Buoy, Lighthouse,
        Bud, WetWood, Torch, SleepingChild, Keeper, DozingKeeper, HighTide, LowTide, Boat, FarSail,
    ];

    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    pub fn is_raw(self) -> bool {
        (Seed as u8..=Shards as u8).contains(&(self as u8))
    }
}

pub(in crate::game_core) fn names(cards: &[Card]) -> Vec<String> {
    cards.iter().map(|card| card.name().to_owned()).collect()
}
