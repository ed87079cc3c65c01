//! The keys for every move.

use yew::prelude::*;

use super::store::{Sender, Store};
use crate::features::shell::{use_shell, use_shortcuts};
use crate::game_core::{Action, WorkstationId};
use crate::platform::keys::Shortcut;
use crate::store::{Edit, Game, Intent};
use crate::text::readout;

#[hook]
pub fn use_game_keys(store: &Store, sender: &Sender) {
    let (shell, store, sender) = (use_shell(), store.clone(), sender.clone());
    use_shortcuts(Callback::from(move |shortcut| {
        if shortcut == Shortcut::Letter('p') {
            shell.say(readout::position(&store));
            return true;
        }
        intent(&store, shortcut).map(|intent| sender.send(intent)).is_some()
    }));
}

fn intent(game: &Game, shortcut: Shortcut) -> Option<Intent> {
    Some(match shortcut {
        Shortcut::Undo => Intent::Undo,
        Shortcut::Redo => Intent::Redo,
        Shortcut::Digit { digit, shift } => {
            let (recipe, _) = game.level().recipes().nth(digit.checked_sub(1)? as usize)?;
            if shift && game.has_plan() { Edit::Add(recipe).into() } else { Intent::LayOut(recipe) }
        }
        Shortcut::Letter('s') => Intent::Start,
        Shortcut::Letter('t') => Intent::Tick,
        Shortcut::Letter('g') if game.has_plan() => Intent::PlayPlan,
        Shortcut::Letter('r') => Action::Reset.into(),
        Shortcut::Letter('h') => Intent::Hint,
        Shortcut::Letter('w') => Intent::Aim(WorkstationId::at(game.target.index() + 1)),
        Shortcut::Letter(_) => return None,
    })
}
