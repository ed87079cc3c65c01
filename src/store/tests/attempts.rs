//! Opening an attempt, and what a reload keeps.

use crate::game_core::Action;
use crate::save::SavedRun;
use crate::store::{Edit, Game, Intent};
use crate::testing::{game, job, planned, play, played, recipe, send};

fn reloaded(game: &Game, saved: SavedRun) -> Game {
    Game::new(game.position().shared_level(), None, Some(saved))
}

#[test]
fn opening_an_attempt_is_one_gesture_that_undo_takes_back() {
    let mut idea = planned("one-gardener", "Grow Scrape Dip Lantern");
    send(&mut idea, Intent::Tick);
    let mut game = played("one-gardener", "Scrape");
    let grow = recipe(&game, "Grow");
    send(&mut game, Edit::Add(grow));
    let own = game.attempt();

    send(&mut game, Intent::Open(idea.attempt()));
    assert_eq!((game.position(), &game.forecast.ending), (idea.position(), &idea.forecast.ending));
    assert!(send(&mut game, Intent::Undo).contains("the opening of the attempt"));
    assert_eq!(game.attempt(), own);
    send(&mut game, Intent::Redo);
    assert_eq!(game.attempt(), idea.attempt());
}

#[test]
fn a_table_whose_history_gave_way_is_the_same_table() {
    let mut game = played("two-wicks", "Scrape Twist . .");
    send(&mut game, Action::Rewind { tick: 1 });
    let card = crate::game_core::CardId::at(0);
    send(&mut game, Intent::Send(card));
    let mut back = reloaded(&game, SavedRun { history: None, ..game.saved() });
    assert_eq!((back.position(), back.attempt()), (game.position(), game.attempt()));
    while back.can_undo() {
        send(&mut back, Intent::Undo);
    }
    assert_eq!(back.position().tick(), 0);
}

/// Adds and removes a job by turns.
fn edit(game: &mut Game, times: usize) {
    for _ in 0..times {
        let edit = match game.forecast.jobs.len() {
            2 => Edit::Remove(job(game, "Scrape")),
            length => Edit::Add(recipe(game, ["Grow", "Scrape"][length])),
        };
        send(game, edit);
    }
}

fn count(game: &mut Game, can: fn(&Game) -> bool, intent: &Intent) -> usize {
    std::iter::from_fn(|| can(game).then(|| send(game, intent.clone()))).count()
}

#[test]
fn a_reload_changes_nothing_of_undo_and_redo_and_the_limit_joins_only_the_oldest() {
    for (edits, steps) in [(210, 210), (520, 500)] {
        let mut game = game("one-gardener");
        play(&mut game, ".");
        edit(&mut game, edits - 1);
        let last = game.attempt();
        assert_eq!(count(&mut game, Game::can_undo, &Intent::Undo), steps);
        assert!(game.attempt().is_empty());
        let mut back = reloaded(&game, game.saved());
        assert_eq!(count(&mut back, Game::can_redo, &Intent::Redo), steps);
        assert_eq!(back.attempt(), last);
    }
}
