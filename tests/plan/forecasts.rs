//! Fates, their reasons, and the trace of the cards.

use beacon_table::game_core::plan::Fate::{Blocked, NotNeeded, Starts, Stuck};
use beacon_table::game_core::plan::{Bar, Ending, Fate, Life, Link, Reason};
use serde_json::json;

use crate::desk::Desk;

fn fates(desk: &Desk) -> Vec<Fate> {
    desk.forecast().jobs.iter().map(|job| job.fate).collect()
}

#[test]
fn a_stuck_job_blocks_those_behind_it_and_their_bars_follow_on() {
    let desk = Desk::open("side-by-side").planning("Lantern>2 Grow Grow |");
    let reason = Reason::NothingMakes(desk.kind("Jar"));
    assert_eq!(fates(&desk), [Stuck(reason), Blocked, Blocked]);
    assert_eq!(desk.forecast().jobs.iter().map(|job| job.start).collect::<Vec<_>>(), [2, 3, 5]);
    assert_eq!(desk.forecast().ending, Ending::Lacks(vec![desk.kind("Beacon")]));
}

#[test]
fn a_job_ahead_of_its_maker_waits_for_it() {
    let desk = Desk::open("first-light").planning("Lantern Grow");
    let reason = Reason::WaitsFor { card: desk.kind("Flower"), maker: desk.recipe("Grow") };
    assert_eq!(fates(&desk), [Stuck(reason), Blocked]);
}

#[test]
fn a_card_that_is_used_up_names_its_user() {
    let desk = Desk::open("whose-wick").planning("Scrape Dip | Fill");
    let reason = Reason::UsedUp { card: desk.kind("Twine"), by: desk.recipe("Fill") };
    assert_eq!(fates(&desk), [Starts, Stuck(reason), Starts]);
}

#[test]
fn a_card_that_wilts_names_its_tick() {
    let desk = Desk::open("while-it-glows").planning("Melt Grow Blow");
    let reason = Reason::Wilts { card: desk.kind("Hot Glass"), tick: 3 };
    assert_eq!(fates(&desk), [Starts, Starts, Stuck(reason)]);
}

#[test]
fn too_few_copies_are_not_blamed_on_the_one_that_wilted() {
    let desk = Desk::from_json(&json!({
        "format": 1, "title": "Dew", "table": ["Dew", "Well"], "goal": ["Pool"], "deadline": 5,
        "cards": [{"name": "Dew", "lasts": 1}],
        "recipes": [
            {"name": "Draw", "releases": ["Well"], "creates": ["Dew"], "ticks": 1},
            {"name": "Pour", "consumes": ["Dew", "Dew"], "creates": ["Pool"], "ticks": 1},
        ],
    }))
    .planning("Pour");
    assert_eq!(fates(&desk), [Stuck(Reason::NothingMakes(desk.kind("Dew")))]);
}

#[test]
fn a_late_workstation_hold_or_card_leaves_no_time() {
    for queues in ["Grow | Mend>2 Lantern", "Grow | Mend Lantern>5", "Mend>2 | Grow Lantern"] {
        let desk = Desk::open("side-by-side").planning(queues);
        assert_eq!(fates(&desk), [Starts, Starts, Stuck(Reason::NoTime)], "{queues}");
    }
}

#[test]
fn jobs_left_at_the_win_are_not_needed() {
    let mut desk = Desk::open("first-light").planning("Grow Lantern Grow");
    assert_eq!(fates(&desk), [Starts, Starts, NotNeeded]);
    desk.play();
    assert_eq!((fates(&desk), desk.forecast().ending), (vec![NotNeeded], Ending::Wins(3)));
}

#[test]
fn a_missed_run_has_no_time_for_any_job() {
    let mut desk = Desk::open("first-light");
    desk.advance(3);
    let desk = desk.planning("Grow Lantern");
    assert_eq!(fates(&desk), [Stuck(Reason::NoTime); 2]);
    assert!(!desk.forecast().can_play());
}

#[test]
fn a_link_comes_from_the_maker_or_the_last_to_release() {
    let desk = Desk::open("one-gardener").planning("Grow Lantern | Scrape Dip");
    let bar = |lane, start| Bar { workstation: desk.lane(lane), start };
    let link = |from, to, card| Link { from, to, card: desk.kind(card) };
    let links = [
        link(bar(0, 0), bar(0, 2), "Flower"),
        link(bar(0, 0), bar(1, 2), "Gardener"),
        link(bar(1, 2), bar(1, 4), "Wax"),
    ];
    assert_eq!(desk.plan.trace(&desk.run).links, links);
}

#[test]
fn a_life_runs_until_the_card_is_used_or_wilts() {
    let desk = Desk::open("while-it-glows").planning("Melt>1 Grow");
    let melt = Some(Bar { workstation: desk.lane(0), start: 1 });
    let lives = [
        Life {
            card: desk.kind("Ember"),
            maker: None,
            from: 0,
            until: 1,
            lost: false,
            becomes: None,
        },
        Life {
            card: desk.kind("Hot Glass"),
            maker: melt,
            from: 3,
            until: 4,
            lost: true,
            becomes: None,
        },
    ];
    assert_eq!(desk.plan.trace(&desk.run).lives, lives);
}
