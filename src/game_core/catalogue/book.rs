//! The recipe book. A recipe is the same in every campaign level, so what a player learns stays
//! true.

use crate::game_core::level::RecipeDraft;

pub(crate) struct BookRecipe {
    pub name: &'static str,
    releases: Names,
    consumes: Names,
    creates: Names,
    pub ticks: u8,
}

type Names = &'static [&'static str];

impl BookRecipe {
    pub fn draft(&self) -> RecipeDraft {
        let owned = |names: Names| names.iter().copied().map(String::from).collect();
        RecipeDraft {
            name: self.name.to_owned(),
            consumes: owned(self.consumes),
            releases: owned(self.releases),
            creates: owned(self.creates),
            ticks: self.ticks.to_string(),
        }
    }
}

const fn recipe(
    name: &'static str,
    releases: Names,
    consumes: Names,
    creates: Names,
    ticks: u8,
) -> BookRecipe {
    BookRecipe { name, releases, consumes, creates, ticks }
}

pub(crate) static BOOK: [BookRecipe; 48] = [
    recipe("Grow", &["Gardener"], &["Seed", "Water"], &["Flower"], 2),
    recipe("Lantern", &[], &["Flower", "Jar"], &["Beacon"], 1),
    recipe("Sow Row", &["Gardener", "Rake"], &["Seed", "Seed", "Water"], &["Flower", "Flower"], 3),
    recipe("Sprout", &[], &["Seed", "Mulch"], &["Flower"], 3),
    recipe("Shake", &["Gardener"], &["Flower"], &["Seed", "Seed", "Seed"], 1),
    recipe("Dew", &["Jar"], &[], &["Water"], 2),
    recipe("Buzz", &["Hive", "Flower"], &[], &["Wax", "Honey"], 3),
    recipe("Scrape", &["Gardener", "Hive"], &[], &["Wax"], 2),
    recipe("Supper", &["Child"], &["Honey"], &["Jar"], 1),
    recipe("Crush", &["Press"], &["Seed"], &["Oil", "Mulch"], 2),
    recipe("Twist", &["Child"], &["Reed"], &["Twine"], 1),
    recipe("Strip", &["Gardener"], &["Reed"], &["Twine", "Mulch"], 2),
    recipe("Dip", &["Tinker"], &["Wax", "Twine"], &["Candle"], 2),
    recipe("Rushlight", &[], &["Reed", "Oil"], &["Candle"], 3),
    recipe("Fill", &[], &["Shell", "Oil", "Twine"], &["Lamp"], 1),
    recipe("Sift", &["Child"], &["Sand"], &["Shell"], 3),
    recipe("Comb", &["Child", "Rake"], &["Sand"], &["Shell", "Driftwood"], 1),
    recipe("Whittle", &["Tinker"], &["Driftwood"], &["Rake"], 2),
    recipe("Knot", &["Tinker"], &["Twine", "Driftwood"], &["Net"], 2),
    recipe("Build", &["Tinker"], &["Clay"], &["Kiln"], 4),
    recipe("Mend", &["Tinker"], &["Shards"], &["Jar"], 3),
    recipe("Fuse", &["Kiln"], &["Shards"], &["Jar"], 1),
    recipe("Strike", &["Flint"], &["Driftwood"], &["Ember"], 1),
    recipe("Melt", &[], &["Sand", "Ember"], &["Hot Glass"], 2),
    recipe("Blow", &["Tinker"], &["Hot Glass"], &["Jar"], 1),
    recipe("Pile", &["Gardener"], &["Driftwood", "Driftwood"], &["Woodpile"], 3),
    recipe("Light", &[], &["Woodpile", "Ember"], &["Bonfire"], 1),
    recipe("Kindle", &["Candle"], &["Woodpile"], &["Bonfire"], 2),
    recipe("Lure", &["Flower"], &[], &["Fireflies"], 3),
    recipe("Swish", &["Child", "Net"], &[], &["Fireflies"], 1),
    recipe("Catch", &["Child"], &["Fireflies", "Jar"], &["Glow Jar"], 1),
    recipe("Plant", &["Gardener"], &["Seed"], &["Bud"], 1),
    recipe("Feed", &[], &["Ember", "Driftwood"], &["Torch"], 1),
    recipe("Dry", &["Ember"], &["Wet Wood"], &["Driftwood"], 2),
    recipe("Pour", &["Ember"], &["Wax", "Twine"], &["Candle"], 3),
    recipe("Seal", &["Torch"], &["Shards"], &["Jar"], 2),
    recipe("Splice", &["Keeper"], &["Reed"], &["Twine"], 2),
    recipe("Patch", &["Keeper"], &["Shards"], &["Jar"], 3),
    recipe("Climb", &["Keeper"], &["Lamp"], &["Lighthouse"], 2),
    recipe("Paddle", &["Child", "Low Tide"], &[], &["Shell"], 2),
    recipe("Trawl", &["Net", "High Tide"], &[], &["Wet Wood"], 2),
    recipe("Unload", &["Tinker", "Boat"], &[], &["Oil"], 2),
    recipe("Trade", &[], &["Boat", "Flower"], &["Far Sail", "Oil"], 1),
    recipe("Launch", &["Boat", "High Tide"], &["Lamp"], &["Buoy"], 1),
    recipe("Hail", &["Torch"], &["Far Sail"], &["Boat"], 1),
    recipe("Chase", &[], &["Child", "Jar"], &["Glow Jar", "Sleeping Child"], 1),
    recipe("Guide", &["Lighthouse"], &["Far Sail"], &["Boat"], 1),
    recipe("Roll", &["Gardener"], &["Wax", "Reed"], &["Candle"], 1),
];
