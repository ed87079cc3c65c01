//! From a win at par to a star.

use std::rc::Rc;
use std::sync::Arc;

use crate::campaign::{self, Entry, wishes};
use crate::game_core::Action;
use crate::game_core::plan::Ending;
use crate::game_core::solve::{Budget, solve};
use crate::save::{Save, Slot};
use crate::store::{Edit, Game, Intent};
use crate::testing::{grant_wish, play, played, record_win, send};
use crate::text;
use crate::text::tr;
use crate::view::coach::{Advice, Coach, Offer};
use crate::view::wishes::{can_wish, choices, has_star, next_wish, wishing};

fn entry(id: &str) -> &'static Entry {
    campaign::find(id).unwrap()
}

/// One of the level's two orders at par, and not the solver's.
const OWN_PLAN: &str = "Crush . . Sprout . . . Lantern . Fill .";

fn at_par() -> Save {
    let (save, slot, game) =
        (Save::open(None, 0), Slot::Campaign("waste-not"), played("waste-not", OWN_PLAN));
    save.open_table(slot, game.level());
    save.change_result(slot, |result| result.win(game.attempt()));
    save
}

fn right() -> usize {
    wishes::of(entry("waste-not")).unwrap().right
}

fn under(choice: usize, save: &Save) -> Game {
    let (level, wishing) = wishing(entry("waste-not"), choice, save).unwrap();
    Game::new(Arc::new(level), None, None).under(Some(Rc::new(wishing)))
}

fn planned(game: &Game) -> Vec<&str> {
    game.forecast.jobs.iter().map(|job| game.level().recipe(job.recipe).name()).collect()
}

fn hint(game: &mut Game) -> Advice {
    send(game, Intent::Hint);
    let outlook = solve(game.position(), Budget::BROWSER);
    Advice::of(game, &Coach::new(game, None, Some(outlook), None)).unwrap()
}

#[test]
fn wishes_open_with_a_win_at_par_and_no_later_one() {
    let (save, level) = (Save::open(None, 0), entry("waste-not"));
    record_win(&save, Slot::Campaign(level.id), level.par + 1);
    assert!(!can_wish(level, &save) && wishing(level, 0, &save).is_none());
    record_win(&save, Slot::Campaign(level.id), level.par);
    assert!(can_wish(level, &save) && !has_star(level, &save));
}

#[test]
fn each_wish_begins_with_the_players_own_plan_and_reset_brings_it_back() {
    for choice in 0..3 {
        let mut game = under(choice, &at_par());
        assert_eq!(planned(&game), ["Crush", "Sprout", "Lantern", "Fill"]);
        send(&mut game, Edit::Clear);
        assert!(planned(&game).is_empty());
        send(&mut game, Action::Reset);
        assert_eq!(planned(&game), ["Crush", "Sprout", "Lantern", "Fill"]);
    }
}

#[test]
fn a_par_whose_moves_were_not_kept_begins_with_the_solvers_plan() {
    let save = Save::open(None, 0);
    record_win(&save, Slot::Campaign("waste-not"), 7);
    assert_eq!(under(right(), &save).forecast.ending, Ending::Wins(7));
}

#[test]
fn only_a_win_before_par_succeeds_and_earns_the_star() {
    let (save, level) = (at_par(), entry("waste-not"));
    let game = under(right(), &save);
    assert!(game.is_success(6) && !game.is_success(7));
    record_win(&save, Slot::Wish(level.id, right()), 7);
    assert!(!has_star(level, &save));
    assert!(choices(level, &save).iter().all(|choice| !choice.is_granted));
    record_win(&save, Slot::Wish(level.id, right()), 6);
    assert!(has_star(level, &save) && choices(level, &save)[right()].is_granted);
    assert_eq!(save.result(Slot::Campaign(level.id)).best().unwrap().tick, 7);
}

#[test]
fn a_hint_says_that_a_wish_is_no_help_before_it_names_the_right_one() {
    let mut game = under((right() + 1) % 3, &at_par());
    assert_eq!(hint(&mut game).message, "No plan beats par with this wish.");
    let second = hint(&mut game);
    assert_eq!(second.message, "To beat par, wish for Water to begin with.");
    assert_eq!(second.offer, Offer::Wishes);
}

#[test]
fn under_the_right_wish_a_hint_leads_only_to_a_win_that_beats_par() {
    let mut game = under(right(), &at_par());
    send(&mut game, Edit::Clear);
    assert!(hint(&mut game).message.starts_with(&tr!("wishes-is-right")));
    play(&mut game, ".");
    for _ in 0..3 {
        assert_eq!(hint(&mut game).message, tr!("wishes-too-late"));
    }
}

#[test]
fn the_next_wish_is_the_next_that_is_open_and_not_granted() {
    let (save, [early, middle, late]) =
        (Save::open(None, 0), ["waste-not", "two-wicks", "the-keeper"].map(entry));
    let next = || next_wish(middle, &save).map(|entry| entry.id);
    assert_eq!(next(), None);
    for level in [early, middle, late] {
        record_win(&save, Slot::Campaign(level.id), level.par);
    }
    assert_eq!(next(), Some(late.id));
    grant_wish(&save, late);
    assert_eq!(next(), Some(early.id));
}

#[test]
fn a_star_travels_in_an_export() {
    let (save, other, level) = (Save::open(None, 0), Save::open(None, 0), entry("the-keeper"));
    grant_wish(&save, level);
    other.import(save.export().as_bytes()).unwrap();
    assert!(has_star(level, &other));
}

#[test]
fn a_par_plan_that_a_wish_upsets_is_told_what_took_its_card_last() {
    let (save, level) = (Save::open(None, 0), entry("a-drop-of-oil"));
    record_win(&save, Slot::Campaign(level.id), level.par);
    let (wished, wishing) = wishing(level, wishes::of(level).unwrap().right, &save).unwrap();
    let game = Game::new(Arc::new(wished), None, None).under(Some(Rc::new(wishing)));
    assert_eq!(text::forecast::outlook(&game).whole(), "Launch is stuck: Trade uses up the Boat.");
}
