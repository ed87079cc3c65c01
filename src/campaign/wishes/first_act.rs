//! The wishes of the levels from dusk to midnight.

use super::{Wishes, wishes};
use crate::game_core::judge::Wish::*;

pub static WISHES: &[Wishes] = &[
    wishes(
        "two-ways-round",
        [Workstation, Ready("Shell"), Another("Child")],
        1,
        "A second Child would have nowhere to work, and a second workstation nobody quick to work \
        there. The only way to be sooner was to have one job fewer.",
    ),
    wishes(
        "waste-not",
        [Ready("Water"), Ready("Mulch"), Quicker("Dew")],
        0,
        "Mulch was never scarce, since Crush leaves it. Sprout won only because Grow had to wait \
        for Dew, and with Water at hand Grow is the quicker way.",
    ),
    wishes(
        "bees-first",
        [Quicker("Scrape"), Workstation, Quicker("Mend")],
        1,
        "One workstation made the Gardener and the Tinker take turns. With two, the Jar can be \
        mended meanwhile, and nobody need wait for Supper.",
    ),
    wishes(
        "two-by-two",
        [Quicker("Grow"), Another("Seed"), Another("Rake")],
        0,
        "Rows paid only because Grow was slow. At one tick each, two single Flowers beat a row, \
        though there is Water for only one such pair.",
    ),
    wishes(
        "borrowed-wood",
        [Quicker("Sift"), Another("Driftwood"), Workstation],
        2,
        "The Rake paid because every tick counted at the one workstation. With two, the Child can \
        sift at leisure while the Gardener piles the wood as it is.",
    ),
    wishes(
        "second-thoughts",
        [Ready("Oil"), Ready("Mulch"), Quicker("Sprout")],
        1,
        "Sprout was not too slow. It began too late, because its Mulch came from the Press. Begun \
        at once, it beats Dew and Grow.",
    ),
    wishes(
        "small-beginnings",
        [Ready("Candle"), Ready("Flower"), Ready("Woodpile")],
        2,
        "Comb, Pile and Kindle were the long chain, and the Candle and the Flower only fitted in \
        beside it. A Woodpile takes four ticks off that chain.",
    ),
    wishes(
        "threes-and-twos",
        [Workstation, Quicker("Pile"), Quicker("Rushlight")],
        0,
        "Twelve ticks of work filled both workstations to the brim, and eleven would still need \
        six ticks. Only a third makes room.",
    ),
    wishes(
        "two-wicks",
        [Ready("Twine"), Another("Child"), Workstation],
        1,
        "The Child was wanted for both sifting and twisting. With two, one sifts from the start \
        while the other twists both wicks.",
    ),
    wishes(
        "one-of-each",
        [Ready("Wax"), Ready("Oil"), Another("Press")],
        1,
        "The Rushlight set the pace, with two ticks for its Oil and three for itself. A dipped \
        Candle needs only four, so it was never the one to hurry.",
    ),
    wishes(
        "a-second-pair-of-hands",
        [Quicker("Mend"), Workstation, Quicker("Dip")],
        0,
        "The Kiln paid only because mending was slow. At two ticks a Jar, the Tinker does better \
        to leave the Clay alone.",
    ),
    wishes(
        "three-headlands",
        [Another("Hive"), Another("Tinker"), Ready("Wax")],
        2,
        "Nothing could be kindled until the bees had made Wax, and however many Hives there are, \
        they have one Flower. Now the first Candle is three ticks sooner.",
    ),
    wishes(
        "while-it-glows",
        [Longer("Ember"), Longer("Hot Glass"), Workstation],
        2,
        "The fading cards set the order, but never the length: six ticks of work queued for one \
        workstation. With two, the Flower grows while the Sand melts.",
    ),
    wishes(
        "two-swarms",
        [Longer("Fireflies"), Another("Child"), Workstation],
        1,
        "One Child catches one swarm a tick, however long the other stays. With two, there is no \
        reason to hold a Lure back.",
    ),
    wishes(
        "whose-wick",
        [Another("Twine"), Workstation, Quicker("Dip")],
        0,
        "The second wick kept the Gardener busy until tick 4. With Twine for both, nothing needs \
        stripping, and the Lamp can be filled at once after all.",
    ),
    wishes(
        "last-spark",
        [Quicker("Pile"), Longer("Ember"), Workstation],
        0,
        "The Gardener set the pace, with Strip and then Pile. Now the wood is ready a tick \
        sooner, so the Ember is wanted sooner too, and Strike goes before Dip.",
    ),
    wishes(
        "after-supper",
        [Longer("Fireflies"), Quicker("Lure"), Quicker("Buzz")],
        2,
        "The second Jar waited for the Honey. With that a tick sooner, Supper is over by the time \
        the Fireflies come, and Lure need not be held back.",
    ),
    wishes(
        "the-glassworks",
        [Quicker("Mend"), Another("Tinker"), Ready("Hot Glass")],
        1,
        "New glass was only a way to spare the Tinker. With two, one dips while the other mends, \
        and the Sand can stay where it is.",
    ),
    wishes(
        "slow-and-steady",
        [Quicker("Knot"), Another("Flower"), Another("Tinker")],
        2,
        "The Net cost too much only because it took the Tinker from mending. With a second Tinker \
        to knot it, it pays after all.",
    ),
    wishes(
        "harbour-night",
        [Another("Tinker"), Another("Child"), Workstation],
        1,
        "The Child's six ticks of work came last, and could not be shared. Two can swish and \
        catch side by side, if the mending is out of the way by then.",
    ),
    wishes(
        "the-far-fire",
        [Quicker("Pile"), Ready("Ember"), Another("Woodpile")],
        2,
        "Scrape, Strip and Pile all queued for the Gardener. With nothing to pile, the logs are \
        free to be struck, and each fire gets an Ember of its own.",
    ),
    wishes(
        "last-light",
        [Another("Seed"), Another("Press"), Quicker("Crush")],
        0,
        "For want of one Seed you had to shake the Flower and wait for another to sprout. With a \
        Seed for each Oil, the old Flower can lure both swarms.",
    ),
];
