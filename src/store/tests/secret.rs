//! A secret par, and what does and does not spend a try.

use crate::game_core::Action;
use crate::game_core::nightly::{Finish, Tries, Try};
use crate::save::Attempt;
use crate::store::{Cue, Edit, Effect, Game, Intent, Secret, Seek};
use crate::testing::*;
use crate::text::{forecast, nightly, readout, reply, tr};
use crate::view::coach::Coach;
use crate::view::controls::{Caution, Lead};
use crate::view::timeline::chart::Chart;

const AT_PAR: &str = "Scrape . . Dip Strip . . Fill .";

fn night(par: u16) -> Game {
    game("whose-wick").keeping(Some(Secret::new(par, Tries::default())))
}

/// With the plan that wins on tick 5, at the opening.
fn planned_night(par: u16) -> Game {
    let mut game = night(par);
    game.plan = played_back(AT_PAR).plan.plan(game.level());
    send(&mut game, Edit::Add(recipe(&night(par), "Strip")));
    game
}

fn played_back(script: &str) -> Attempt {
    let mut game = played("whose-wick", script);
    send(&mut game, Action::Rewind { tick: 0 });
    game.attempt()
}

fn win(game: &mut Game) {
    send(game, Action::Rewind { tick: 0 });
    send(game, Intent::PlayPlan);
    play_out(game);
    assert!(game.is_own_win());
}

fn spent(game: &Game) -> Vec<Try> {
    game.tries().unwrap().spent().collect()
}

#[test]
fn a_plan_at_par_looks_sounds_and_reads_like_a_late_one() {
    let told = |par| {
        let mut game = planned_night(par);
        let mut heard = effects(&mut game, Intent::LearnPar(par));
        let fill = job(&game, "Fill");
        heard.extend(effects(&mut game, Edit::Remove(fill)));
        heard.extend(effects(&mut game, Edit::Add(recipe(&night(par), "Fill"))));
        assert!(game.win_at_stake().is_some() && !heard.contains(&Effect::Sound(Cue::Par)));
        (heard, forecast::outlook(&game), Chart::of(&game).par, readout::position(&game))
    };
    assert_eq!(told(5), told(4));
    assert_eq!(told(5).1.whole(), "The plan wins on tick 5, playing spends try 1 of 3.");
}

#[test]
fn looking_ahead_a_miss_and_a_refused_hint_are_free() {
    let mut game = planned_night(4);
    send(&mut game, Seek::PlanEnd);
    assert!(send(&mut game, Intent::Tick).starts_with("The plan has won by then."));
    assert_eq!(send(&mut game, Intent::Hint), tr!("nightly-no-hints"));
    send(&mut game, Edit::Clear);
    (0..game.level().deadline()).for_each(|_| drop(send(&mut game, Action::Tick)));
    assert!(!game.position().is_playing());
    assert_eq!((spent(&game), game.hint, game.hints, game.par), (vec![], None, 0, None));
}

#[test]
fn the_tick_that_would_win_says_so_and_its_try_is_saved_first() {
    let mut game = night(4);
    play(&mut game, "Scrape . . Dip Strip .");
    assert_eq!(Caution::of(&game).spending, None);
    play(&mut game, ". Fill");
    assert_eq!(Caution::of(&game).whole(), "It wins, and spends try 1 of 3.");
    assert!(reply::aside(&game).ends_with("playing spends try 1 of 3."));
    assert_eq!(effects(&mut game, Intent::Tick)[0], Effect::Tried(Try::Late(5)));
}

#[test]
fn going_back_returns_no_try_and_coming_back_to_a_win_spends_none() {
    let mut game = planned_night(4);
    win(&mut game);
    let (best, saved) = (game.winning_line(), game.saved());
    for intent in [
        Intent::Undo,
        Intent::Redo,
        Action::Reset.into(),
        Intent::Open(best),
        Intent::Restart,
        Intent::Replace(Some(saved)),
    ] {
        send(&mut game, intent);
        assert_eq!((spent(&game), game.par), (vec![Try::Late(5)], None));
    }
    assert_eq!(game.verdict(), Some(Try::Late(5)));
    send(&mut game, Action::Rewind { tick: 0 });
    assert_eq!(reply::aside(&game), "The plan wins on tick 5, no sooner, spends try 2.");
    assert_eq!(Lead::of(&game, &Coach::default()), Lead::Elsewhere);
}

#[test]
fn par_the_third_try_or_giving_up_leaves_an_ordinary_level() {
    for (par, wins, finish) in [(5, 1, Finish::Par), (4, 3, Finish::RanOut), (4, 0, Finish::GaveUp)]
    {
        let mut game = planned_night(par);
        for _ in 0..wins {
            assert_eq!(game.par, None);
            win(&mut game);
        }
        if wins == 0 {
            assert_eq!(effects(&mut game, Intent::GiveUp), [Effect::GaveUp]);
        }
        assert_eq!((game.tries().unwrap().finish(), game.par), (Some(finish), Some(par)));
        win(&mut game);
        send(&mut game, Intent::Undo);
        send(&mut game, Intent::Hint);
        assert_eq!((spent(&game).len(), game.hints, game.win_at_stake()), (wins, 1, None));
    }
}

#[test]
fn an_erasure_makes_par_secret_again() {
    let mut game = planned_night(5);
    win(&mut game);
    send(&mut game, Intent::HearTries(Tries::default()));
    send(&mut game, Intent::Replace(None));
    assert_eq!((game.is_par_secret(), game.par), (true, None));
}
