//! The wishes of the levels from dusk to midnight.

use super::{Wishes, wishes};
use crate::game_core::judge::Wish::*;

pub static WISHES: &[Wishes] = &[
    wishes("two-ways-round", [Workstation, Ready("Shell"), Another("Child")], 1),
    wishes("waste-not", [Ready("Water"), Ready("Mulch"), Quicker("Dew")], 0),
    wishes("bees-first", [Quicker("Scrape"), Workstation, Quicker("Mend")], 1),
    wishes("two-by-two", [Quicker("Grow"), Another("Seed"), Another("Rake")], 0),
    wishes("borrowed-wood", [Quicker("Sift"), Another("Driftwood"), Workstation], 2),
    wishes("second-thoughts", [Ready("Oil"), Ready("Mulch"), Quicker("Sprout")], 1),
    wishes("small-beginnings", [Ready("Candle"), Ready("Flower"), Ready("Woodpile")], 2),
    wishes("threes-and-twos", [Workstation, Quicker("Pile"), Quicker("Rushlight")], 0),
    wishes("two-wicks", [Ready("Twine"), Another("Child"), Workstation], 1),
    wishes("one-of-each", [Ready("Wax"), Ready("Oil"), Another("Press")], 1),
    wishes("a-second-pair-of-hands", [Quicker("Mend"), Workstation, Quicker("Dip")], 0),
    wishes("three-headlands", [Another("Hive"), Another("Tinker"), Ready("Wax")], 2),
    wishes("while-it-glows", [Longer("Ember"), Longer("Hot Glass"), Workstation], 2),
    wishes("two-swarms", [Longer("Fireflies"), Another("Child"), Workstation], 1),
    wishes("whose-wick", [Another("Twine"), Workstation, Quicker("Dip")], 0),
    wishes("last-spark", [Quicker("Pile"), Longer("Ember"), Workstation], 0),
    wishes("after-supper", [Longer("Fireflies"), Quicker("Lure"), Quicker("Buzz")], 2),
    wishes("the-glassworks", [Quicker("Mend"), Another("Tinker"), Ready("Hot Glass")], 1),
    wishes("slow-and-steady", [Quicker("Knot"), Another("Flower"), Another("Tinker")], 2),
    wishes("harbour-night", [Another("Tinker"), Another("Child"), Workstation], 1),
    wishes("the-far-fire", [Quicker("Pile"), Ready("Ember"), Another("Woodpile")], 2),
    wishes("last-light", [Another("Seed"), Another("Press"), Quicker("Crush")], 0),
];
