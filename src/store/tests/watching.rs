//! A win counts exactly when the player made its moves.

use crate::game_core::{Action, Standing};
use crate::store::{Game, Intent};
use crate::testing::*;

fn watching() -> Game {
    let events = played("first-light", ON_TIME).run.events().to_vec();
    let script = events.iter().map(|event| event.action().clone()).collect();
    let mut game = game("first-light");
    send(&mut game, Intent::Watch { script, wins: true });
    game
}

fn watched() -> Game {
    let mut game = watching();
    play_out(&mut game);
    game
}

#[test]
fn a_watched_win_is_not_the_players_even_when_redone() {
    let mut game = watched();
    send(&mut game, Action::Undo);
    send(&mut game, Action::Redo);
    assert_eq!((game.position().standing(), game.best, game.helped), (Standing::Won, None, true));
}

#[test]
fn finishing_a_watched_line_is_no_win() {
    let mut game = watched();
    send(&mut game, Action::Rewind { tick: 2 });
    play(&mut game, "Lantern .");
    assert_eq!((game.position().standing(), game.best), (Standing::Won, None));
}

#[test]
fn undoing_a_reset_brings_the_watched_line_back_as_watched() {
    let mut game = watched();
    send(&mut game, Action::Reset);
    send(&mut game, Action::Undo);
    assert_eq!((game.position().standing(), game.is_own_win()), (Standing::Won, false));
}

#[test]
fn a_win_from_the_opening_is_the_players_however_they_got_back_there() {
    for way_back in [Action::Undo, Action::Reset, Action::Rewind { tick: 0 }] {
        let mut game = watched();
        send(&mut game, way_back.clone());
        play(&mut game, ON_TIME);
        assert_eq!(game.best, Some(3), "{way_back:?}");
    }
}

#[test]
fn a_reload_remembers_what_was_watched() {
    let game = watched();
    let back = Game::new(game.position().shared_level(), game.lesson, Some(game.saved()));
    assert_eq!((back.position().standing(), back.is_own_win()), (Standing::Won, false));
}

#[test]
fn any_move_takes_the_table_back() {
    let mut game = watching();
    send(&mut game, Intent::Step);
    send(&mut game, Action::Reset);
    assert_eq!(game.autoplay, None);
}
