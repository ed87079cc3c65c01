//! The keys for every move, and the presses that pause the plan.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::store::{Sender, Store};
use crate::features::shell::{use_shell, use_shortcuts};
use crate::game_core::{Action, WorkstationId};
use crate::platform::keys::{self, Shortcut};
use crate::platform::{dom, focus};
use crate::store::{Edit, Game, Intent, Seek};
use crate::text::readout;
use crate::ui::use_listener;

/// The class of the button that plays and pauses.
pub const PLAY_BUTTON: &str = "plays-the-plan";
const PLAY_KEY: Shortcut = Shortcut::Letter('g');

#[hook]
pub fn use_game_keys(store: &Store, sender: &Sender) {
    let (shell, store, sender) = (use_shell(), store.clone(), sender.clone());
    use_shortcuts(Callback::from(move |shortcut| {
        match shortcut {
            Shortcut::Letter('p') => shell.say(readout::position(&store)),
            Shortcut::Letter('l') => {
                let selected = dom::find(".job[aria-pressed=true]");
                selected.or_else(|| dom::find("[role=slider]")).iter().for_each(focus::give);
            }
            _ => return intent(&store, shortcut).map(|intent| sender.send(intent)).is_some(),
        }
        true
    }));
}

fn intent(game: &Game, shortcut: Shortcut) -> Option<Intent> {
    Some(match shortcut {
        Shortcut::Undo => Intent::Undo,
        Shortcut::Redo => Intent::Redo,
        Shortcut::Digit { digit, shift } => {
            let (recipe, _) = game.level().recipes().nth(digit.checked_sub(1)? as usize)?;
            if shift && game.has_plan { Edit::Add(recipe).into() } else { Intent::LayOut(recipe) }
        }
        PLAY_KEY if game.has_plan => Intent::PlayPlan,
        Shortcut::Letter('n') if game.has_plan => Seek::Now.into(),
        Shortcut::Letter('s') => Intent::Start(None),
        Shortcut::Letter('t') => Intent::Tick,
        Shortcut::Letter('r') => Action::Reset.into(),
        Shortcut::Letter('h') => Intent::Hint,
        Shortcut::Letter('w') => Intent::Aim(WorkstationId::at(game.target().index() + 1)),
        Shortcut::Letter(_) => return None,
    })
}

/// Any press pauses the plan. Its own button and key are left to do that themselves.
#[hook]
pub fn use_pausing(store: &Store, sender: &Sender) {
    let (is_playing, sender) = (store.own().pace.is_some(), sender.clone());
    let pause = Callback::from(move |event: Event| {
        let key = event.dyn_ref::<KeyboardEvent>();
        let is_own_key =
            || key.is_some_and(|key| key.repeat() || keys::shortcut(key) == Some(PLAY_KEY));
        let is_own_button = || {
            let is_a_press = key.is_none_or(|key| matches!(key.key().as_str(), "Enter" | " "));
            is_a_press && dom::around(&event, &format!(".{PLAY_BUTTON}")).is_some()
        };
        if is_playing && !is_own_key() && !is_own_button() {
            sender.send(Intent::Pause);
        }
    });
    use_listener("pointerdown", pause.clone());
    use_listener("keydown", pause);
}
