use crate::game_core::{CardId, Location, Standing, WorkstationId};
use crate::store::{Effect, Game, HintStage, Intent, Seek};
use crate::testing::*;

const LEVEL: &str = "side-by-side";

fn ticks(game: &Game) -> (u16, u16) {
    (game.position().tick(), game.shown().tick())
}

#[test]
fn an_edit_shows_the_plans_end_and_a_selected_bar_its_start() {
    assert_eq!(ticks(&planned(LEVEL, "Grow")), (0, 2));
    let mut game = planned(LEVEL, "Grow Mend Lantern");
    assert_eq!(ticks(&game), (0, 4));
    let lantern = job(&game, "Lantern");
    send(&mut game, Intent::Select(Some(lantern)));
    assert_eq!(ticks(&game), (0, 3));
}

#[test]
fn looking_makes_no_event_no_undo_and_no_win() {
    let mut game = planned(LEVEL, "Grow Mend Lantern");
    let saved = game.saved();
    for (seek, tick) in [
        (Seek::Now, 0),
        (Seek::Earlier, 0),
        (Seek::Later, 1),
        (Seek::Tick(5), 4),
        (Seek::PlanEnd, 4),
    ] {
        assert!(!effects(&mut game, seek).contains(&Effect::Changed));
        assert_eq!(ticks(&game), (0, tick));
    }
    assert_eq!((game.shown().standing(), best(&game), game.saved()), (Standing::Won, None, saved));
}

#[test]
fn first_light_has_no_playhead() {
    let mut game = game("first-light");
    send(&mut game, Seek::Later);
    assert_eq!(ticks(&game), (0, 0));
}

#[test]
fn a_move_by_hand_happens_at_the_playhead_as_one_undo() {
    let mut game = planned(LEVEL, "Grow Mend");
    let (plan, lantern) = (game.plan.clone(), recipe(&game, "Lantern"));
    assert_eq!(
        send(&mut game, Intent::LayOut(lantern)),
        "Played the plan to tick 3, which Undo takes back. The Flower and Jar are at workstation 1. Lantern is ready."
    );
    assert_eq!((ticks(&game), game.plan.is_empty()), ((3, 3), true));
    send(&mut game, Intent::Undo);
    assert_eq!((ticks(&game), &game.plan), ((0, 3), &plan));
}

#[test]
fn a_move_that_is_refused_at_the_playhead_plays_nothing() {
    let mut game = planned(LEVEL, "Grow Mend");
    send(&mut game, Seek::Tick(1));
    let saved = game.saved();
    let reply = send(&mut game, Intent::Send(CardId::at(0)));
    assert_eq!(reply, "Gardener is reserved by Grow until tick 2, so it cannot move.");
    assert_eq!((ticks(&game), game.saved()), ((0, 1), saved));
}

#[test]
fn at_the_plans_win_only_tick_plays_it() {
    let mut game = planned(LEVEL, "Grow Mend Lantern");
    assert!(send(&mut game, Intent::Send(CardId::at(0))).starts_with("The plan has won by then."));
    assert_eq!(ticks(&game), (0, 4));
    send(&mut game, Intent::Tick);
    assert_eq!((ticks(&game), best(&game)), ((4, 4), Some(4)));
}

#[test]
fn a_job_that_is_due_at_the_playhead_is_a_ghost_and_is_never_planned_twice() {
    let at = WorkstationId::at(0);
    for by_hand in [true, false] {
        let mut game = planned(LEVEL, "Grow Mend Lantern");
        let (lantern, key) = (recipe(&game, "Lantern"), job(&game, "Lantern"));
        send(&mut game, Seek::Tick(3));
        assert_eq!(game.shown().workstation(at).job(), None);
        if by_hand {
            send(&mut game, Intent::LayOut(lantern));
        }
        send(&mut game, Intent::Start(Some(at)));
        assert_eq!(
            (game.plan.is_empty(), game.started(key).map(|job| job.started())),
            (true, Some(3))
        );
    }
}

#[test]
fn a_tap_goes_to_the_workstation_that_is_idle_at_the_playhead() {
    let mut game = planned(LEVEL, "Grow");
    send(&mut game, Seek::Tick(1));
    let (tinker, _) =
        game.shown().cards().find(|(id, _)| game.shown().name_of(*id) == "Tinker").unwrap();
    send(&mut game, Intent::Send(tinker));
    assert_eq!(
        game.position().card(tinker).location(),
        Location::Workstation(WorkstationId::at(1))
    );
}

#[test]
fn a_hint_that_points_at_the_cards_is_of_now() {
    let mut game = game(LEVEL);
    send(&mut game, Seek::Tick(2));
    send(&mut game, Intent::Hint);
    assert_eq!((ticks(&game), game.hint), ((0, 0), Some(HintStage::Outlook)));
    send(&mut game, Seek::Later);
    assert_eq!(game.hint, None);
}

#[test]
fn cards_keep_out_of_a_due_jobs_way_unless_they_are_aimed_at_it() {
    let mut game = planned("the-ferry", "Unload Twist Fill Climb");
    send(&mut game, Seek::Tick(2));
    let at_which = |mut game: Game, name| {
        let recipe = recipe(&game, name);
        send(&mut game, Intent::LayOut(recipe));
        game.position().workstations().find(|(_, at)| !at.stack().is_empty()).unwrap().0.number()
    };
    assert_eq!([at_which(game.clone(), "Crush"), at_which(game.clone(), "Fill")], [2, 1]);
    send(&mut game, Intent::Aim(WorkstationId::at(0)));
    assert_eq!(at_which(game, "Crush"), 1);
}
