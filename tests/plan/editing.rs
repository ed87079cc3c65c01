//! Presses, drops, nudges and storage.

use std::collections::{HashMap, VecDeque};

use beacon_table::game_core::plan::Nudge::{Down, Earlier, Later, Up};
use beacon_table::game_core::plan::{Ending, Plan};
use serde::Deserialize;

use crate::desk::Desk;

#[derive(Deserialize)]
struct Presses {
    level: String,
    presses: String,
    lanes: String,
    wins: Option<u16>,
}

/// The fixture was worked out by a separate implementation of the rules.
#[test]
fn presses_put_jobs_where_the_fixture_says() {
    let file = std::fs::read("tests/fixtures/presses.json").unwrap();
    for case in serde_json::from_slice::<Vec<Presses>>(&file).unwrap() {
        let mut desk = Desk::open(&case.level);
        for name in case.presses.split(' ') {
            desk.add(desk.recipe(name));
        }
        let wins = match desk.forecast().ending {
            Ending::Wins(tick) => Some(tick),
            Ending::Lacks(_) => None,
        };
        assert_eq!((desk.lanes(), wins), (case.lanes, case.wins), "{}", case.presses);
    }
}

#[test]
fn a_press_allows_for_a_running_job() {
    let mut desk = Desk::open("side-by-side").planning("Mend");
    desk.advance(1);
    desk.add(desk.recipe("Grow"));
    assert_eq!(desk.lanes(), " | Grow@1");
}

#[test]
fn a_drop_passes_the_middle_of_a_bar_and_holds_only_if_it_must() {
    for ((index, lane, start), lanes) in [
        ((0, 0, 1), "Grow>1@1 Mend@3 | "),
        ((0, 0, 2), "Mend@0 Grow@3 | "),
        ((0, 0, 4), "Mend@0 Grow>4@4 | "),
        ((1, 0, 0), "Mend@0 Grow@3 | "),
        ((1, 1, 0), "Grow@0 | Mend@0"),
        ((1, 1, 2), "Grow@0 | Mend>2@2"),
        ((1, 1, 900), "Grow@0 | Mend>5@never"),
    ] {
        let mut desk = Desk::open("side-by-side").planning("Grow Mend");
        desk.shift(desk.spot(0, index), desk.lane(lane), start);
        assert_eq!(desk.lanes(), lanes);
    }
}

#[test]
fn a_dragged_bar_pushes_the_jobs_that_it_feeds() {
    let mut desk = Desk::open("one-gardener").planning("Grow Lantern");
    desk.shift(desk.spot(0, 0), desk.lane(0), 3);
    assert_eq!(desk.lanes(), "Grow>3@3 Lantern@5 | ");
}

#[test]
fn nudges_step_through_holds_orders_and_lanes() {
    let mut desk = Desk::open("side-by-side").planning("Mend Grow");
    let mut spot = desk.spot(0, 0);
    for (nudge, lanes) in [
        (Later, "Mend>1@1 Grow@4 | "),
        (Later, "Grow@0 Mend@2 | "),
        (Later, "Grow@0 Mend>3@3 | "),
        (Down, "Grow@0 | Mend>3@3"),
        (Up, "Grow@0 Mend>3@3 | "),
        (Earlier, "Grow@0 Mend@2 | "),
        (Earlier, "Mend@0 Grow@3 | "),
    ] {
        spot = desk.nudge(spot, nudge).unwrap();
        assert_eq!(desk.lanes(), lanes);
    }
    assert_eq!([Earlier, Up].map(|nudge| desk.nudge(spot, nudge)), [None, None]);
}

#[test]
fn later_takes_a_stuck_job_straight_past_its_maker() {
    let mut desk = Desk::open("first-light").planning("Lantern Grow");
    desk.nudge(desk.spot(0, 0), Later);
    assert_eq!(desk.lanes(), "Grow@0 Lantern@2");
}

/// Three jobs on two workstations: every order, with every hold up to the deadline.
#[test]
fn nudges_reach_every_arrangement() {
    let mut desk = Desk::open("side-by-side").planning("Grow Mend Lantern");
    let bars = |desk: &Desk| -> Vec<_> {
        desk.forecast()
            .jobs
            .iter()
            .map(|job| (job.spot.workstation, job.recipe, job.start))
            .collect()
    };
    let mut seen = HashMap::from([(desk.plan.to_queues(), 0)]);
    let mut presses_for = HashMap::new();
    let mut frontier = VecDeque::from([desk.plan.clone()]);
    while let Some(plan) = frontier.pop_front() {
        let presses = seen[&plan.to_queues()];
        desk.plan = plan.clone();
        presses_for.entry(bars(&desk)).or_insert(presses);
        for job in desk.forecast().jobs {
            for nudge in [Earlier, Later, Up, Down] {
                desk.plan = plan.clone();
                desk.nudge(job.spot, nudge);
                seen.entry(desk.plan.to_queues()).or_insert_with(|| {
                    frontier.push_back(desk.plan.clone());
                    presses + 1
                });
            }
        }
    }
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        for (split, holds) in (0..=3).flat_map(|split| (0..216).map(move |holds| (split, holds))) {
            let jobs: Vec<_> =
                order.into_iter().zip([holds % 6, holds / 6 % 6, holds / 36]).collect();
            desk.plan =
                Plan::from_queues(desk.level(), &[jobs[..split].into(), jobs[split..].into()]);
            // No more than a press for each tick of each hold, and one to place each job.
            let presses = presses_for.get(&bars(&desk));
            assert!(presses.is_some_and(|&n| n <= 3 * (5 + 1)), "{}: {presses:?}", desk.lanes());
        }
    }
}

#[test]
fn storage_drops_what_the_level_lacks() {
    let desk = Desk::open("first-light");
    let stored = [vec![(1, 2), (2, 0), (usize::MAX, 0), (0, u16::MAX)], vec![(0, 0)]];
    assert_eq!(Plan::from_queues(desk.level(), &stored).to_queues(), [[(1, 2), (0, 3)]]);
    assert_eq!(Plan::from_queues(desk.level(), &[vec![(7, 0)]]), Plan::default());
    assert!(Plan::default().to_queues().is_empty());
}

#[test]
fn a_plan_is_full_at_its_limit() {
    let mut desk = Desk::open("first-light");
    desk.plan = Plan::from_queues(desk.level(), &[vec![(0, 0); 10 * Plan::MAX_JOBS]]);
    assert!(desk.plan.is_full());
    desk.plan.remove(desk.spot(0, 0));
    assert!(!desk.plan.is_full());
}

#[test]
fn a_drop_stays_ahead_of_a_stuck_job_even_if_it_takes_a_card_that_others_wanted() {
    let mut desk = Desk::open("windle-down").planning(
        "Shake Strip Crush Crush Fill Fill | Sprout Sprout Lantern Sprout | Strip Lantern",
    );
    let (position, sprout, lane) = (desk.position().clone(), desk.recipe("Sprout"), desk.lane(2));
    desk.plan.put(&position, sprout, lane, 4);
    assert!(desk.lanes().contains("| Strip@0 Sprout@4 Lantern@"), "{}", desk.lanes());
}
