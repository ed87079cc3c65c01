//! The wishes of the levels from midnight to dawn.

use super::{Wishes, wishes};
use crate::game_core::judge::Wish::*;

pub static WISHES: &[Wishes] = &[
    wishes(
        "after-midnight",
        [Quicker("Grow"), Shorter("Bud"), Workstation],
        0,
        "A sooner Bud is no use while the one workstation has five ticks of work. Once Grow is as \
        quick as Plant, there is no reason to wait for a Bud at all.",
    ),
    wishes(
        "past-bedtime",
        [Quicker("Lure"), Another("Flower"), Shorter("Sleeping Child")],
        2,
        "The nap set the pace, and Lure was only timed to meet its end. With a shorter nap, the \
        Fireflies must be called at once.",
    ),
    wishes(
        "cold-hearth",
        [Shorter("Torch"), Workstation, Ready("Candle")],
        1,
        "Seven ticks of work queued for one workstation, while the Bud and the Torch took care of \
        themselves. With two, the other jobs fit beside the Gardener's.",
    ),
    wishes(
        "the-glasshouse",
        [Another("Bud"), Shorter("Bud"), Quicker("Crush")],
        0,
        "The one Seed was wanted both for a Flower and for Oil. With two Buds to lure the swarms, \
        it can go straight to the Press.",
    ),
    wishes(
        "mill-hill",
        [Quicker("Pile"), Longer("Torch"), Workstation],
        0,
        "The Gardener's two Woodpiles set the pace, and the Ember only had to be there for the \
        second. Now that comes sooner, so feed the Ember at once.",
    ),
    wishes(
        "the-small-hours",
        [Shorter("Wet Wood"), Quicker("Pile"), Another("Driftwood")],
        2,
        "The Woodpile could not be begun until the wet log had dried. With two dry ones, Pile \
        starts at once.",
    ),
    wishes(
        "two-torches",
        [Longer("Torch"), Another("Torch"), Workstation],
        1,
        "One Torch had to seal both Jars, so that the other could burn down. With three, two can \
        seal side by side while the third lies idle.",
    ),
    wishes(
        "the-keeper",
        [Quicker("Climb"), Workstation, Longer("Dozing Keeper")],
        2,
        "The Keeper woke a tick before the Lamp was ready, and had to be kept up with splicing. \
        Let him sleep on, and he wakes just as it is filled.",
    ),
    wishes(
        "after-the-gale",
        [Quicker("Dry"), Another("Tinker"), Quicker("Mend")],
        2,
        "The Torch was worth its trouble only because mending was slow. Now the Tinker can mend \
        all three Jars, and the Ember may go out.",
    ),
    wishes(
        "the-landing",
        [Workstation, Longer("Boat"), Longer("Low Tide")],
        0,
        "The Boat and the tide set the order, but the one workstation set the length. With two, \
        the Child and the Tinker work side by side.",
    ),
    wishes(
        "the-net-lofts",
        [Another("Driftwood"), Quicker("Dry"), Another("Flint")],
        0,
        "You were one log short, and the sea's log came wet. With four, there are two to pile and \
        two to strike, and the Net can stay on its hook.",
    ),
    wishes(
        "the-harbour-bar",
        [Shorter("High Tide"), Shorter("Low Tide"), Another("Far Sail")],
        1,
        "The tide and the Boat were out of step. After a shorter Low Tide, the water is up for \
        the Boat's first visit, and nobody need paddle twice.",
    ),
    wishes(
        "a-drop-of-oil",
        [Ready("Oil"), Shorter("Boat"), Shorter("Bud")],
        1,
        "Oil was never the trouble: the Boat and the High Tide were out of step. A Boat that \
        leaves sooner is back sooner, and meets the tide on tick 8.",
    ),
    wishes(
        "the-ferry",
        [Ready("Twine"), Quicker("Sift"), Another("Shell")],
        2,
        "Sift filled a workstation for three ticks. Without it you can stock up after all: unload \
        twice, and finish before the Boat has left.",
    ),
    wishes(
        "grey-light",
        [Another("Oil"), Shorter("Far Sail"), Quicker("Rushlight")],
        0,
        "Hailing the Boat for Oil made both the second Candle and the Ember late. With Oil \
        enough, the Torch is left alone, and burns down a tick sooner.",
    ),
    wishes(
        "the-channel",
        [Ready("Boat"), Quicker("Paddle"), Ready("Oil")],
        1,
        "Paddling held the tide back, and Launch had to wait for it. Now it turns a tick sooner, \
        so the Boat is wanted at once.",
    ),
    wishes(
        "the-morning-watch",
        [Quicker("Unload"), Shorter("Dozing Keeper"), Shorter("Far Sail")],
        0,
        "The one workstation never rested, so only less work could help. A quicker Unload leaves \
        room in the Keeper's nap for Dip, and Lantern goes last.",
    ),
    wishes(
        "home-by-dawn",
        [Shorter("Dozing Keeper"), Quicker("Climb"), Quicker("Unload")],
        2,
        "Unloading made the Oil late and kept the Boat from sailing. In half the time, one Candle \
        can go early, and the Boat is home by itself on tick 7.",
    ),
];
