//! Starts the game: its contexts, its effects and its router.

mod effects;
mod history;
mod language;
mod parts;
mod router;
mod saves;

use std::rc::Rc;

use gloo::utils::body;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::features::shell::{SaveHandle, Shell, ShellProviders};
use crate::platform::updates::{self, Update};
use crate::platform::{dom, focus, presses, storage};
use crate::save::Save;
use crate::store::shell::ShellState;
use router::Router;

/// Starts the game in the page's `#game` element.
pub fn mount() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        gloo::console::error!(panic.to_string());
        // The page's own markup has the message, since nothing here can be trusted after a panic.
        let _ = body().set_attribute("data-state", "crashed");
    }));
    presses::guard();
    focus::keep();
    spawn_local(async {
        if start().await.is_none() {
            let _ = body().set_attribute("data-state", "failed");
        }
    });
}

async fn start() -> Option<()> {
    let save = SaveHandle { save: saves::open().await?.into(), revision: 0 };
    yew::Renderer::<App>::with_root_and_props(dom::find("#game")?.into(), Props { save }).render();
    Some(())
}

#[derive(PartialEq, Properties)]
struct Props {
    save: SaveHandle,
}

#[component]
fn App(Props { save }: &Props) -> Html {
    let (save, state) = (use_browser_save(save.save.clone()), use_reducer_eq(ShellState::default));
    let effects = effects::use_effects(&save, state.dispatcher());
    let shell = Shell { dispatcher: state.dispatcher(), effects };
    let (update, spoken) = (
        use_update(save.clone()),
        language::use_spoken(&save, state.language_choices, shell.clone()),
    );
    html! {
        if let Some(spoken) = spoken {
            <ShellProviders {shell} state={(*state).clone()} {save} {update} {spoken}><Router /></ShellProviders>
        }
    }
}

/// The save in this browser's storage, following what other tabs write.
#[hook]
fn use_browser_save(save: Rc<Save>) -> SaveHandle {
    let (render, revision) = (use_force_update(), use_mut_ref(|| 0));
    use_effect_with((), {
        let (save, revision) = (Rc::clone(&save), revision.clone());
        move |()| {
            let changed = move || {
                *revision.borrow_mut() += 1;
                render.force_update();
            };
            // The first page's effects have run already, and may have raised a notice.
            changed();
            save.listen(changed);
            let listener = storage::listen(move |key| save.hear(key));
            move || drop(listener)
        }
    });
    SaveHandle { save, revision: *revision.borrow() }
}

/// A new version of the game, once one is ready.
#[hook]
fn use_update(save: SaveHandle) -> Option<Update> {
    let update = use_state(|| None);
    use_effect_with(update.setter(), |offer| {
        let offer = offer.clone();
        updates::watch(move |update| offer.set(Some(update)), move || save.is_kept());
    });
    (*update).clone()
}
