//! The wishes of the levels from midnight to dawn.

use super::{Wishes, wishes};
use crate::game_core::judge::Wish::*;

pub static WISHES: &[Wishes] = &[
    wishes("after-midnight", [Quicker("Grow"), Shorter("Bud"), Workstation], 0),
    wishes("past-bedtime", [Quicker("Lure"), Another("Flower"), Shorter("Sleeping Child")], 2),
    wishes("cold-hearth", [Shorter("Torch"), Workstation, Ready("Candle")], 1),
    wishes("the-glasshouse", [Another("Bud"), Shorter("Bud"), Quicker("Crush")], 0),
    wishes("mill-hill", [Quicker("Pile"), Longer("Torch"), Workstation], 0),
    wishes("the-small-hours", [Shorter("Wet Wood"), Quicker("Pile"), Another("Driftwood")], 2),
    wishes("two-torches", [Longer("Torch"), Another("Torch"), Workstation], 1),
    wishes("the-keeper", [Quicker("Climb"), Workstation, Longer("Dozing Keeper")], 2),
    wishes("after-the-gale", [Quicker("Dry"), Another("Tinker"), Quicker("Mend")], 2),
    wishes("the-landing", [Workstation, Longer("Boat"), Longer("Low Tide")], 0),
    wishes("the-net-lofts", [Another("Driftwood"), Quicker("Dry"), Another("Flint")], 0),
    wishes("the-harbour-bar", [Shorter("High Tide"), Shorter("Low Tide"), Another("Far Sail")], 1),
    wishes("a-drop-of-oil", [Ready("Oil"), Shorter("Boat"), Shorter("Bud")], 1),
    wishes("the-ferry", [Ready("Twine"), Quicker("Sift"), Another("Shell")], 2),
    wishes("grey-light", [Another("Oil"), Shorter("Far Sail"), Quicker("Rushlight")], 0),
    wishes("the-channel", [Ready("Boat"), Quicker("Paddle"), Ready("Oil")], 1),
    wishes(
        "the-morning-watch",
        [Quicker("Unload"), Shorter("Dozing Keeper"), Shorter("Far Sail")],
        0,
    ),
    wishes("home-by-dawn", [Shorter("Dozing Keeper"), Quicker("Climb"), Quicker("Unload")], 2),
];
