//! Shorthand that the unit tests share.

use std::sync::Arc;

use uuid::Uuid;

use crate::game_core::{Action, Level, RecipeId};
use crate::store::{Dispatch, Edit, Game, Intent, Lesson};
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

/// The reply.
pub fn send(game: &mut Game, intent: impl Into<Intent>) -> String {
    game.reduce(Dispatch { id: Uuid::new_v4(), intent: intent.into() });
    game.reply.as_ref().map(|reply| text::reply::reply(game, reply)).unwrap_or_default()
}

/// Plays a script such as `Grow . . Lantern .`, in which a dot is a tick.
pub fn play(game: &mut Game, script: &str) {
    for word in script.split(' ').filter(|word| !word.is_empty()) {
        if word == "." {
            send(game, Action::Tick);
        } else {
            send(game, Intent::LayOut(recipe(game, &word.replace('_', " "))));
            send(game, Intent::Start);
        }
        assert!(!game.happened.is_empty(), "{word}: {:?}", game.reply);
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

/// Takes every step of a plan or a watched schedule that is playing.
#[cfg(not(target_arch = "wasm32"))]
pub fn play_out(game: &mut Game) {
    while game.autoplay.is_some() {
        send(game, Intent::Step);
    }
}
