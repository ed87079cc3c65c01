//! The keys for every move.

use yew::prelude::*;

use crate::components::chrome::{Shell, use_shell, use_shortcuts};
use crate::game_core::{Action, RecipeId, WorkstationId};
use crate::platform::keys;
use crate::store::{Intent, Store, readout};

#[hook]
pub fn use_game_keys(store: &Store) {
    let (store, shell) = (store.clone(), use_shell());
    use_shortcuts(Box::new(move |key| press(&store, &shell, key)));
}

fn press(store: &Store, shell: &Shell, key: char) -> bool {
    let numbered = key.to_digit(10).and_then(|digit| (digit as usize).checked_sub(1));
    store.send(match key {
        's' => Intent::Start,
        't' => Action::Tick.into(),
        'r' => Action::Reset.into(),
        keys::UNDO => Action::Undo.into(),
        keys::REDO => Action::Redo.into(),
        'h' => Intent::Hint,
        'w' => Intent::Aim(WorkstationId::at(store.target.index() + 1)),
        'p' => {
            shell.say(readout::position(store));
            return true;
        }
        _ => match numbered.filter(|&index| index < store.level().recipes().len()) {
            Some(index) => Intent::LayOut(RecipeId::at(index)),
            None => return false,
        },
    });
    true
}
