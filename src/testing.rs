//! Shorthand that the unit tests share.

use std::sync::Arc;

use uuid::Uuid;

#[cfg(not(target_arch = "wasm32"))]
use crate::game_core::plan::JobKey;
use crate::game_core::{Action, Level, RecipeId};
#[cfg(not(target_arch = "wasm32"))]
use crate::save::{Attempt, Moves, Save, Slot};
use crate::store::{Dispatch, Edit, Effect, Game, Intent, Lesson};
use crate::{campaign, text};

pub fn level(id: &str) -> Level {
    campaign::find(id).unwrap().level()
}

pub fn game(id: &str) -> Game {
    let lesson = (id == campaign::FIRST_LIGHT.id).then_some(Lesson::Table);
    Game::new(Arc::new(level(id)), lesson, None)
}

pub fn recipe(game: &Game, name: &str) -> RecipeId {
    game.level().recipes().find(|(_, recipe)| recipe.name() == name).unwrap().0
}

/// The planned or started job of a recipe that comes first in its lane.
#[cfg(not(target_arch = "wasm32"))]
pub fn job(game: &Game, name: &str) -> JobKey {
    let recipe = recipe(game, name);
    let started = game.position().jobs().find(|job| job.recipe() == recipe);
    let planned = || game.forecast.jobs.iter().find(|job| job.recipe == recipe);
    started.map(|job| game.plan.key_of(job)).or_else(|| game.plan.key_at(planned()?.spot)).unwrap()
}

pub fn dispatch(intent: impl Into<Intent>) -> Dispatch {
    Dispatch { id: Uuid::new_v4(), intent: intent.into() }
}

pub fn effects(game: &mut Game, intent: impl Into<Intent>) -> Vec<Effect> {
    game.reduce(dispatch(intent))
}

/// The reply.
pub fn send(game: &mut Game, intent: impl Into<Intent>) -> String {
    effects(game, intent);
    text::reply::reply(game)
}

/// Plays a script such as `Grow . . Lantern .`, in which a dot is a tick.
pub fn play(game: &mut Game, script: &str) {
    for word in script.split(' ').filter(|word| !word.is_empty()) {
        let depth = game.run.undo_depth();
        if word == "." {
            send(game, Action::Tick);
        } else {
            send(game, Intent::LayOut(recipe(game, &word.replace('_', " "))));
            send(game, Intent::Start(None));
        }
        assert!(game.run.undo_depth() > depth, "{word}: {:?}", game.reply);
    }
}

pub fn played(id: &str, script: &str) -> Game {
    let mut game = game(id);
    play(&mut game, script);
    game
}

pub const ON_TIME: &str = "Grow . . Lantern .";
pub const LATE: &str = ". Grow . .";

/// Presses Plan on each recipe of a script such as `Grow Mend`.
pub fn planned(id: &str, script: &str) -> Game {
    let mut game = game(id);
    for name in script.split(' ') {
        let recipe = recipe(&game, name);
        send(&mut game, Edit::Add(recipe));
    }
    game
}

/// Takes every step of a plan that is playing.
#[cfg(not(target_arch = "wasm32"))]
pub fn play_out(game: &mut Game) {
    while game.pace.is_some() {
        send(game, Intent::Step);
    }
}

/// Saves a game's table, as its page would.
#[cfg(not(target_arch = "wasm32"))]
pub fn keep(save: &Save, slot: Slot, game: &Game) {
    save.open_table(slot, game.level());
    save.keep_run(slot, game.saved(), 0, None);
}

/// Saves a win whose moves are only ticks, since the save judges none.
#[cfg(not(target_arch = "wasm32"))]
pub fn record_win(save: &Save, slot: Slot, tick: crate::game_core::Tick) {
    let level = campaign::FIRST_LIGHT.level();
    let moves = Moves::of(&vec![Action::Tick; tick.into()]);
    save.open_table(slot, &level);
    let line = Attempt { level: level.fingerprint(), moves, ..Attempt::default() };
    save.change_result(slot, |result| result.win(line));
}

/// Saves the win at par and the one that beats it, for a level that has wishes.
#[cfg(not(target_arch = "wasm32"))]
pub fn grant_wish(save: &Save, entry: &campaign::Entry) {
    let right = campaign::wishes::of(entry).unwrap().right;
    record_win(save, Slot::Campaign(entry.id), entry.par);
    record_win(save, Slot::Wish(entry.id, right), entry.par - 1);
}

/// The earliest win since the game was opened.
#[cfg(not(target_arch = "wasm32"))]
pub fn best(game: &Game) -> Option<crate::game_core::Tick> {
    game.result.best().map(|best| best.tick)
}
