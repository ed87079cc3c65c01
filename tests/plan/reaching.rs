//! Moving a job that has started already.

use beacon_table::game_core::plan::{Bar, Nudge, Plan, Spot};
use beacon_table::game_core::{Job, Tick};

use crate::desk::Desk;

/// A plan played out, and its job of one recipe.
fn played(level: &str, queues: &str, name: &str) -> (Desk, Job) {
    let mut desk = Desk::open(level).planning(queues);
    desk.play();
    let job = desk.position().jobs().find(|job| job.recipe() == desk.recipe(name)).unwrap();
    (desk, job)
}

fn take_back(desk: &mut Desk, job: Job, tick: Tick) -> Spot {
    let key = desk.plan.key_of(job);
    desk.rewind(tick);
    desk.plan.spot_of(key).unwrap()
}

#[test]
fn a_drag_rewinds_to_its_drop_or_to_the_job_that_it_pushes() {
    for (lane, start, tick, lanes) in [
        (0, 1, 0, "Grow>1@1 Mend@3 | "),
        (0, 2, 2, "Grow@3 | "),
        (0, 4, 3, "Grow>4@4 | "),
        (1, 1, 1, " | Grow@1"),
    ] {
        let (mut desk, job) = played("side-by-side", "Mend Grow", "Grow");
        let to = Bar { workstation: desk.lane(lane), start };
        assert_eq!(Plan::reach_back(desk.position(), job, to), tick);
        let spot = take_back(&mut desk, job, tick);
        desk.shift(spot, to.workstation, start);
        assert_eq!(desk.lanes(), lanes);
    }
}

#[test]
fn a_nudge_rewinds_far_enough_to_move_the_job() {
    for (level, queues, name, nudge, tick, lanes) in [
        ("side-by-side", "Grow>2", "Grow", Nudge::Earlier, 1, "Grow@1 | "),
        ("side-by-side", "Mend Grow", "Grow", Nudge::Earlier, 0, "Grow@0 Mend@2 | "),
        ("side-by-side", "Mend Grow", "Grow", Nudge::Later, 3, "Grow>4@4 | "),
        ("side-by-side", "Grow>1 | Mend", "Grow", Nudge::Down, 0, " | Grow>1@1 Mend@3"),
        ("the-harbour-bar", "Paddle>6", "Paddle", Nudge::Earlier, 2, "Paddle@2"),
    ] {
        let (mut desk, job) = played(level, queues, name);
        assert_eq!(Plan::reach_back_for(desk.position(), job, nudge), tick, "{queues}");
        let spot = take_back(&mut desk, job, tick);
        desk.nudge(spot, nudge).unwrap();
        assert_eq!(desk.lanes(), lanes);
    }
}

#[test]
fn a_job_that_waited_for_a_card_is_not_rewound_for_nothing() {
    let (desk, job) = played("one-gardener", "Grow | Scrape", "Scrape");
    assert_eq!(Plan::reach_back_for(desk.position(), job, Nudge::Earlier), 2);
}

#[test]
fn earlier_steps_over_the_ticks_on_which_a_card_is_away() {
    let mut desk = Desk::open("the-harbour-bar").planning("Paddle>6");
    desk.nudge(desk.spot(0, 0), Nudge::Earlier);
    assert_eq!(desk.lanes(), "Paddle>2@2");
}
