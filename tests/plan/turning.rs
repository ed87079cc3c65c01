//! The plan among cards that turn.

use beacon_table::game_core::plan::Fate::{Starts, Stuck};
use beacon_table::game_core::plan::{Bar, Ending, Fate, Life, Link, Reason};
use serde_json::json;

use crate::desk::Desk;

fn harbour(table: &[&str], goal: &str, queues: &str) -> Desk {
    // A recipe that never starts supplies every name, so any table will do.
    let rest = ["Seed", "Jar", "Torch", "Shards", "Boat", "High Tide"];
    let desk = Desk::from_json(&json!({
        "format": 2, "title": "Harbour", "table": table, "goal": [goal], "deadline": 8,
        "recipes": [
            {"name": "Plant", "consumes": ["Seed"], "creates": ["Bud"], "ticks": 1},
            {"name": "Pickle", "consumes": ["Bud"], "creates": ["Caper"], "ticks": 1},
            {"name": "Lantern", "consumes": ["Flower", "Jar"], "creates": ["Beacon"], "ticks": 1},
            {"name": "Seal", "releases": ["Torch"], "consumes": ["Shards"], "creates": ["Jar"], "ticks": 2},
            {"name": "Launch", "releases": ["Boat", "High Tide"], "creates": ["Buoy"], "ticks": 1},
            {"name": "Sail", "releases": ["Boat"], "creates": ["Fish"], "ticks": 1},
            {"name": "Supply", "consumes": ["Buoy"], "creates": rest, "ticks": 9},
        ],
        "cards": [
            {"name": "Bud", "lasts": 3, "becomes": "Flower"},
            {"name": "Torch", "lasts": 2, "becomes": "Ember"},
            {"name": "Boat", "lasts": 2, "becomes": "Far Sail"},
            {"name": "Far Sail", "lasts": 2, "becomes": "Boat"},
            {"name": "High Tide", "lasts": 2, "becomes": "Low Tide"},
            {"name": "Low Tide", "lasts": 2, "becomes": "High Tide"},
        ],
    }));
    desk.planning(queues)
}

fn fates(desk: &Desk) -> Vec<Fate> {
    desk.forecast().jobs.iter().map(|job| job.fate).collect()
}

#[test]
fn playing_waits_for_a_turning_only_if_a_start_or_the_win_comes_of_it() {
    for (goal, queues, par) in [("Beacon", "Lantern", 4), ("Flower", "", 3)] {
        let mut desk = harbour(&["Bud", "Jar"], goal, queues);
        assert_eq!(desk.forecast().ending, Ending::Wins(par));
        desk.play();
        assert_eq!(desk.position().tick(), par);
    }
    assert!(!harbour(&["Bud", "Jar"], "Beacon", "").forecast().can_play());
}

#[test]
fn the_forecast_has_the_turnings_to_come_and_work_puts_them_off() {
    let mut desk = harbour(&["Boat"], "Beacon", "Sail>3");
    let ticks = |desk: &Desk| desk.forecast().turnings.iter().map(|it| it.tick).collect::<Vec<_>>();
    assert_eq!(ticks(&desk), [2, 4, 7]);
    let first = desk.forecast().turnings[0];
    assert_eq!(
        (first.card.number(), first.from, first.to),
        (1, desk.kind("Boat"), desk.kind("Far Sail"))
    );
    desk.advance(2);
    assert_eq!((ticks(&desk), desk.position().turnings()), (vec![4, 7], &[first][..]));
}

#[test]
fn a_card_that_turns_first_names_its_tick_before_and_after_it_has() {
    let mut desk = harbour(&["Torch", "Shards"], "Jar", "Seal>4");
    let reason = Reason::Turns { card: desk.kind("Torch"), into: desk.kind("Ember"), tick: 2 };
    assert_eq!(fates(&desk), [Stuck(reason)]);
    desk.advance(3);
    assert_eq!(fates(&desk), [Stuck(reason)]);

    let desk = harbour(&["Boat"], "Fish", "Sail>6");
    let reason = Reason::Turns { card: desk.kind("Boat"), into: desk.kind("Far Sail"), tick: 6 };
    assert_eq!(fates(&desk), [Stuck(reason)]);
}

#[test]
fn a_card_that_comes_by_turning_is_traced_to_its_source() {
    let desk = harbour(&["Seed", "Jar"], "Beacon", "Lantern Plant");
    let reason = Reason::WaitsFor { card: desk.kind("Flower"), maker: desk.recipe("Plant") };
    assert_eq!(fates(&desk)[0], Stuck(reason));

    let desk = desk.planning("Plant Pickle Lantern");
    let reason = Reason::UsedUp { card: desk.kind("Bud"), by: desk.recipe("Pickle") };
    assert_eq!(fates(&desk), [Starts, Starts, Stuck(reason)]);

    let desk = desk.planning("Plant>4 Lantern");
    assert_eq!(fates(&desk), [Starts, Stuck(Reason::NoTime)]);

    let desk = desk.planning("Lantern");
    assert_eq!(fates(&desk), [Stuck(Reason::NothingMakes(desk.kind("Flower")))]);
}

#[test]
fn cards_that_never_meet_are_out_of_step_until_one_is_held_back() {
    let desk = harbour(&["Boat", "Low Tide"], "Buoy", "Launch");
    let reason = Reason::OutOfStep { card: desk.kind("Boat"), other: desk.kind("High Tide") };
    assert_eq!(fates(&desk), [Stuck(reason)]);
    assert_eq!(desk.planning("Sail Launch").forecast().ending, Ending::Wins(3));
}

#[test]
fn the_trace_follows_a_card_through_its_turning() {
    let desk = harbour(&["Seed", "Jar"], "Beacon", "Plant Lantern");
    let bar = |start| Bar { workstation: desk.lane(0), start };
    let (trace, flower) = (desk.plan.trace(&desk.run), desk.kind("Flower"));
    assert_eq!(trace.links, [Link { from: bar(0), to: bar(4), card: flower }]);
    let (card, maker) = (desk.kind("Bud"), Some(bar(0)));
    assert_eq!(
        trace.lives,
        [Life { card, maker, from: 1, until: 4, lost: false, becomes: Some(flower) }]
    );
}
