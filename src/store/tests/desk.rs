//! Watching and dragging happen beside the player's game.

use crate::game_core::plan::{Bar, Ending};
use crate::game_core::{Action, Standing, WorkstationId};
use crate::store::{Cue, Desk, Edit, Effect, Game, Held, Intent, Seek};
use crate::testing::*;

fn ask(desk: &mut Desk, intent: impl Into<Intent>) -> Vec<Effect> {
    desk.reduce(dispatch(intent))
}

fn watching(own: &str) -> Desk {
    let events = played("first-light", ON_TIME).run.events().to_vec();
    let script = events.iter().map(|event| event.action().clone()).collect();
    let mut desk = Desk::new(played("first-light", own));
    ask(&mut desk, Intent::Watch { script, wins: true });
    desk
}

#[test]
fn a_watched_win_is_shown_but_nothing_of_it_is_kept() {
    let mut desk = watching(". Grow");
    let saved = desk.own.saved();
    let mut effects = Vec::new();
    while desk.has_more_to_watch() {
        effects.extend(ask(&mut desk, Intent::Step));
    }
    assert_eq!(desk.table().position().standing(), Standing::Won);
    assert!(!effects.contains(&Effect::Changed) && !effects.contains(&Effect::Won));
    assert_eq!((desk.own.saved(), best(&desk.own), desk.own.result.hints > 0), (saved, None, true));
}

#[test]
fn any_move_only_gives_the_players_own_table_back() {
    for intent in [Intent::StopWatching, Intent::Tick, Action::Reset.into(), Intent::Undo] {
        let mut desk = watching("Grow . . Lantern");
        ask(&mut desk, Intent::Step);
        ask(&mut desk, intent);
        assert_eq!((desk.is_watching(), desk.table().position().tick()), (false, 2));
        ask(&mut desk, Intent::Tick);
        assert_eq!(best(&desk.own), Some(3));
    }
}

#[test]
fn a_saved_line_that_was_watched_is_still_no_win() {
    let mut saved = played("first-light", "Grow . .").saved();
    saved.table.watched = true;
    let level = game("first-light").position().shared_level();
    let mut game = Game::new(level, None, Some(saved));
    play(&mut game, "Lantern .");
    assert_eq!((game.position().standing(), best(&game)), (Standing::Won, None));
    send(&mut game, Action::Reset);
    play(&mut game, ON_TIME);
    assert_eq!(best(&game), Some(3));
}

/// Holds Mend a tick later than it is planned.
fn dragging() -> (Desk, Option<Box<Intent>>) {
    let mut desk = Desk::new(planned("side-by-side", "Grow Mend Lantern"));
    let mend = job(&desk.own, "Mend");
    let shift = Edit::Shift(mend, Bar { workstation: WorkstationId::at(1), start: 1 });
    ask(&mut desk, Intent::Grab(Held::Job(mend)));
    ask(&mut desk, Intent::Try(Some(Box::new(shift.into()))));
    (desk, Some(Box::new(shift.into())))
}

#[test]
fn the_table_follows_a_drag_and_the_game_only_its_drop() {
    let (mut desk, shift) = dragging();
    assert_eq!((desk.table().shown().tick(), &desk.own.forecast.ending), (5, &Ending::Wins(4)));
    assert!(ask(&mut desk, Intent::LetGo(shift)).contains(&Effect::Changed));
    assert_eq!((desk.held, &desk.own.forecast.ending), (None, &Ending::Wins(5)));
}

#[test]
fn a_drag_is_cancelled_when_the_game_changes_under_it() {
    for change in [Intent::Undo, Intent::Replace(None)] {
        let (mut desk, shift) = dragging();
        assert_eq!(ask(&mut desk, change)[0], Effect::DragCancelled);
        let plan = desk.own.plan.clone();
        ask(&mut desk, Intent::Try(shift.clone()));
        assert_eq!(ask(&mut desk, Intent::LetGo(shift)), []);
        assert_eq!((&desk.table().plan, desk.held), (&plan, None));
    }
}

#[test]
fn grabbing_anything_pauses_the_plan() {
    let mut desk = Desk::new(planned("side-by-side", "Grow Mend Lantern"));
    ask(&mut desk, Intent::PlayPlan);
    ask(&mut desk, Intent::Grab(Held::Playhead));
    assert_eq!(desk.own.pace, None);
}

#[test]
fn the_playhead_clicks_over_ticks_and_rewinds_only_when_it_is_let_go() {
    let mut desk = Desk::new(played("side-by-side", "Grow . ."));
    let past = Some(Box::new(Seek::Tick(1).into()));
    ask(&mut desk, Intent::Grab(Held::Playhead));
    assert_eq!(ask(&mut desk, Intent::Try(past.clone())), [Effect::Sound(Cue::Click)]);
    assert_eq!((desk.table().shown().tick(), desk.own.position().tick()), (1, 2));
    ask(&mut desk, Intent::LetGo(past));
    assert_eq!(desk.own.position().tick(), 1);
}
