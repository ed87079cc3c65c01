//! Chooses the page for the address.

use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::daily::DailyPage;
use super::level::LevelPage;
use super::levels::LevelsPage;
use super::shared::SharedPage;
use crate::address::Address;
use crate::campaign::{self, FIRST_LIGHT};
use crate::components::chrome::{Problem, Shell, use_shell};
use crate::components::editor::{Workshop, new_draft_id, open_file};
use crate::game_core::words;
use crate::platform::storage::save;
use crate::platform::{dom, focus, location};

#[component]
pub fn Router() -> Html {
    let shell = use_shell();
    // The address, and how many times the player has gone to another.
    let visit = use_state(|| (resolve(location::current()), 0_u32));
    let (setter, listener) = (visit.setter(), shell.clone());
    use_effect_with((), move |()| {
        let (shell, mut visits) = (listener.clone(), 0);
        let navigation = dom::listen("hashchange", move |_| {
            visits += 1;
            shell.turn_page();
            setter.set((resolve(location::current()), visits));
        });
        let files = ["dragover", "drop"].map(|name| {
            let shell = listener.clone();
            dom::listen(name, move |event| take_file(event.unchecked_ref(), &shell))
        });
        move || drop((navigation, files))
    });
    let (address, visits) = (*visit).clone();
    use_effect_with(visits, |&visits| {
        if let Some(heading) = dom::find("h1").filter(|_| visits > 0) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            focus::give(&heading);
        }
    });

    match address {
        Address::Level(id) if let Some(entry) = campaign::find(&id) => {
            html! { <LevelPage key={visits} {entry} /> }
        }
        Address::Levels => html! { <LevelsPage /> },
        Address::Today => html! { <DailyPage key={visits} date={None::<String>} /> },
        Address::Daily(date) => html! { <DailyPage key={visits} date={Some(date)} /> },
        // An erasure must not leave the draft open, to be saved again.
        Address::Draft { id, testing } => {
            html! { <Workshop key={format!("{id}/{}", save().epoch())} id={id.clone()} {testing} /> }
        }
        Address::Shared(link) => html! { <SharedPage key={visits} {link} /> },
        unknown => {
            let cause =
                format!("There is nothing at the address {}.", words::quoted(&unknown.to_string()));
            html! { <Problem title="Page not found" {cause} /> }
        }
    }
}

/// Turns an address that means "wherever I was" into one that stays true.
fn resolve(address: Address) -> Address {
    let resolved = match address {
        Address::Home => {
            let place = save().place().map(|place| Address::parse(&place));
            place
                .filter(|place| !matches!(place, Address::Home | Address::Editor))
                .unwrap_or_else(|| Address::Level(FIRST_LIGHT.id.to_owned()))
        }
        Address::Editor => {
            let latest = save().shelf().into_iter().next();
            Address::Draft { id: latest.map_or_else(new_draft_id, |(id, _)| id), testing: false }
        }
        address => return address,
    };
    location::replace(&resolved);
    resolved
}

/// A file dropped anywhere opens in the editor. Left to the browser, it would replace the game.
fn take_file(event: &DragEvent, shell: &Shell) {
    let Some(transfer) =
        event.data_transfer().filter(|transfer| transfer.types().includes(&"Files".into(), 0))
    else {
        return;
    };
    event.prevent_default();
    if let Some(file) =
        transfer.files().and_then(|files| files.get(0)).filter(|_| event.type_() == "drop")
    {
        open_file(file, shell.clone());
    }
}
