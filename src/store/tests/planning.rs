use crate::game_core::plan::{Bar, Ending, Nudge};
use crate::game_core::solve::{self, Budget};
use crate::game_core::turning_point::{Finding, TurningPointSearch};
use crate::game_core::{Action, Level, Run, Standing, WorkstationId};
use crate::store::{Cue, Edit, Effect, Game, Intent, Seek};
use crate::testing::*;

const LEVEL: &str = "side-by-side";
const PAR: &str = "Grow Mend Lantern";

fn bar(lane: usize, start: u16) -> Bar {
    Bar { workstation: WorkstationId::at(lane), start }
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
    assert_eq!(
        (&game.forecast.ending, best(&game), game.result.hints > 0),
        (&Ending::Wins(4), None, false)
    );
    assert_eq!(best(&played_out(PAR)), Some(4));
}

#[test]
fn playing_the_whole_plan_is_one_undo() {
    let mut game = played_out(PAR);
    assert_eq!(send(&mut game, Intent::Undo), "Took back the playing of the plan.");
    assert_eq!((game.position().tick(), &game.plan), (0, &planned(LEVEL, PAR).plan));
    send(&mut game, Intent::Redo);
    assert_eq!(game.position().standing(), Standing::Won);
}

#[test]
fn any_press_pauses_the_plan() {
    let mut game = planned(LEVEL, PAR);
    send(&mut game, Intent::PlayPlan);
    assert!(game.pace.is_some());
    let grow = job(&game, "Grow");
    send(&mut game, Intent::Select(Some(grow)));
    assert_eq!(game.pace, None);
}

#[test]
fn tick_starts_what_is_due() {
    let mut game = planned(LEVEL, PAR);
    send(&mut game, Seek::Now);
    send(&mut game, Intent::Tick);
    assert_eq!((game.position().tick(), game.position().running().count()), (1, 2));
}

#[test]
fn an_edit_undoes_and_so_does_the_reset_that_cleared_the_plan() {
    let mut game = planned(LEVEL, PAR);
    let plan = game.plan.clone();
    for intent in
        [Edit::Remove(job(&game, "Mend")).into(), Edit::Clear.into(), Intent::from(Action::Reset)]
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
    let mend = job(&game, "Mend");
    send(&mut game, Edit::Shift(mend, bar(1, 1)));
    assert_eq!((game.position().tick(), &game.forecast.ending), (0, &Ending::Wins(5)));
    send(&mut game, Intent::Undo);
    assert_eq!(game.position().standing(), Standing::Won);
}

#[test]
fn an_edit_that_comes_to_nothing_leaves_the_run_alone() {
    let mut game = played_out(PAR);
    let events = game.run.events().len();
    let grow = job(&game, "Grow");
    let reply = send(&mut game, Edit::Nudge(grow, Nudge::Up));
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
    let mut search = TurningPointSearch::new(Run::clone(&game.run), 3, Budget::BROWSER);
    let finding = std::iter::repeat_with(|| search.advance(solve::SLICE)).flatten().next();
    let Some(Finding::TurningPoint { way_back, fault, .. }) = finding else {
        panic!("{finding:?}")
    };
    send(&mut game, Intent::GoBack { way_back, fault });
    assert_eq!(game.selected, Some(job(&game, "Sift")));
}

#[test]
fn a_past_bar_that_is_moved_earlier_rewinds_as_far_as_it_needs_and_says_so() {
    let mut game = played(LEVEL, "Grow . Mend . .");
    let mend = job(&game, "Mend");
    let reply = send(&mut game, Edit::Shift(mend, bar(1, 0)));
    assert!(reply.starts_with("Rewound to tick 0. Mend keeps the Tinker busy"), "{reply}");
    assert_eq!(game.bar_of(mend), Some(bar(1, 0)));
}

#[test]
fn a_job_keeps_its_copy_through_a_reload() {
    let mut game = played("two-torches", "Seal . .");
    let seal = recipe(&game, "Seal");
    send(&mut game, Edit::Add(seal));
    let spot = game.forecast.jobs[0].spot;
    let other =
        game.plan.choices(game.position(), spot).into_iter().find(|it| !it.is_taken).unwrap();
    let key = game.plan.key_at(spot).unwrap();
    send(&mut game, Edit::Choose { job: key, slot: other.slot, life: other.life });
    let mut back = Game::new(game.position().shared_level(), None, Some(game.saved()));
    let taken = |game: &Game| {
        game.plan.choices(game.position(), spot).iter().find(|it| it.is_taken).map(|it| it.life)
    };
    assert_eq!((taken(&game), taken(&back)), (Some(3), Some(3)));
    assert_eq!(send(&mut back, Intent::Undo), "Took back the change to the plan.");
    assert_eq!(taken(&back), Some(1));
}

#[test]
fn a_bar_lands_with_a_note_and_par_rings_once() {
    let mut game = planned(LEVEL, "Grow");
    send(&mut game, Intent::LearnPar(4));
    let mut cue = |name| {
        let edit = Edit::Add(recipe(&game, name));
        effects(&mut game, edit).pop().unwrap()
    };
    let cues = [Cue::Landing(0), Cue::Par, Cue::Landing(4)].map(Effect::Sound);
    assert_eq!(["Mend", "Lantern", "Lantern"].map(&mut cue), cues);
}

#[test]
fn the_longest_plan_plays_in_three_seconds() {
    let file =
        br#"{"format": 1, "title": "T", "table": ["Seed"], "goal": ["Flower"], "deadline": 99,
        "recipes": [{"name": "Grow", "consumes": ["Seed"], "creates": ["Flower"], "ticks": 99}]}"#;
    let mut game = Game::new(Level::read(file).unwrap().into(), None, None);
    let grow = recipe(&game, "Grow");
    send(&mut game, Edit::Add(grow));
    send(&mut game, Intent::PlayPlan);
    let mut waited = 0;
    while let Some(pace) = game.pace {
        waited += pace.step_ms;
        send(&mut game, Intent::Step);
    }
    assert_eq!((best(&game), waited), (Some(99), 2800));
}

#[test]
fn one_press_ends_a_jobs_wait() {
    let mut game = planned(LEVEL, PAR);
    let (plan, mend) = (game.plan.clone(), job(&game, "Mend"));
    send(&mut game, Edit::Shift(mend, bar(1, 2)));
    send(&mut game, Edit::Free(mend));
    assert_eq!((game.plan, game.selected), (plan, Some(mend)));
}
