use crate::game_core::plan::{Bar, Ending, Nudge, Spot};
use crate::game_core::solve::{self, Budget};
use crate::game_core::turning_point::{Finding, TurningPointSearch};
use crate::game_core::{Action, Standing, WorkstationId};
use crate::store::{Autoplay, Edit, Game, Handle, Intent};
use crate::testing::*;

const LEVEL: &str = "side-by-side";
const PAR: &str = "Grow Mend Lantern";

fn bar(lane: usize, start: u16) -> Bar {
    Bar { workstation: WorkstationId::at(lane), start }
}

fn job(lane: usize, index: usize) -> Handle {
    Handle::Planned(Spot { workstation: WorkstationId::at(lane), index })
}

fn played_out(script: &str) -> Game {
    let mut game = planned(LEVEL, script);
    send(&mut game, Intent::PlayPlan);
    play_out(&mut game);
    game
}

#[test]
fn a_forecast_is_no_win_until_it_is_played() {
    let game = planned(LEVEL, PAR);
    assert_eq!((game.forecast.ending, game.best, game.helped), (Ending::Wins(4), None, false));
    assert_eq!(played_out(PAR).best, Some(4));
}

#[test]
fn playing_the_whole_plan_is_one_undo() {
    let mut game = played_out(PAR);
    send(&mut game, Intent::Undo);
    assert_eq!((game.position().tick(), &game.plan), (0, &planned(LEVEL, PAR).plan));
    send(&mut game, Intent::Redo);
    assert_eq!(game.position().standing(), Standing::Won);
}

#[test]
fn any_press_pauses_the_plan() {
    let mut game = planned(LEVEL, PAR);
    send(&mut game, Intent::PlayPlan);
    assert_eq!(game.autoplay, Some(Autoplay::Plan));
    send(&mut game, Intent::Select(Some(job(0, 0))));
    assert_eq!(game.autoplay, None);
}

#[test]
fn tick_starts_what_is_due() {
    let mut game = planned(LEVEL, PAR);
    send(&mut game, Intent::Tick);
    assert_eq!((game.position().tick(), game.position().running().count()), (1, 2));
}

#[test]
fn an_edit_undoes_and_so_does_the_reset_that_cleared_the_plan() {
    let mut game = planned(LEVEL, PAR);
    let plan = game.plan.clone();
    for intent in [Edit::Remove(job(1, 0)).into(), Edit::Clear.into(), Intent::from(Action::Reset)]
    {
        send(&mut game, intent);
        assert_ne!(game.plan, plan);
        send(&mut game, Intent::Undo);
        assert_eq!(game.plan, plan);
    }
}

#[test]
fn a_rewind_keeps_the_future() {
    let mut game = played_out(PAR);
    let reply = send(&mut game, Action::Rewind { tick: 0 });
    assert_eq!(reply, "Rewound to tick 0. The later jobs are back in the plan.");
    assert_eq!(game.forecast.ending, Ending::Wins(4));
}

#[test]
fn first_light_has_no_plan_even_after_a_rewind() {
    let mut game = played("first-light", ON_TIME);
    send(&mut game, Action::Rewind { tick: 0 });
    assert!(game.plan.is_empty());
}

#[test]
fn moving_a_past_job_rewinds_to_its_start_in_one_gesture() {
    let mut game = played_out(PAR);
    send(&mut game, Edit::Shift(Handle::Started(bar(1, 0)), bar(1, 1)));
    assert_eq!((game.position().tick(), &game.forecast.ending), (0, &Ending::Wins(5)));
    send(&mut game, Intent::Undo);
    assert_eq!(game.position().standing(), Standing::Won);
}

#[test]
fn an_edit_that_comes_to_nothing_leaves_the_run_alone() {
    let mut game = played_out(PAR);
    let events = game.run.events().len();
    let reply = send(&mut game, Edit::Nudge(Handle::Started(bar(0, 0)), Nudge::Up));
    assert_eq!(
        (reply.as_str(), game.run.events().len()),
        ("That job can go no further that way.", events)
    );
}

#[test]
fn the_plan_and_its_undo_come_back_with_a_saved_game() {
    let game = planned(LEVEL, PAR);
    let mut back = Game::new(game.position().shared_level(), None, Some(game.saved()));
    assert_eq!(back.plan, game.plan);
    send(&mut back, Intent::Undo);
    assert_eq!(back.plan, planned(LEVEL, "Grow Mend").plan);
}

#[test]
fn the_way_back_selects_the_job_at_fault() {
    let mut game = played("two-ways-round", "Twist . Sift . . . Fill .");
    let mut search = TurningPointSearch::new(game.run.clone(), 3, Budget::BROWSER);
    let finding = std::iter::repeat_with(|| search.advance(solve::SLICE)).flatten().next();
    let Some(Finding::TurningPoint { way_back, fault, .. }) = finding else {
        panic!("{finding:?}")
    };
    send(&mut game, Intent::GoBack { way_back, fault });
    let Some(Handle::Planned(spot)) = game.selected else { panic!("{:?}", game.selected) };
    assert_eq!(game.forecast.job(spot).unwrap().recipe, recipe(&game, "Sift"));
}
