//! Chooses the page for the address.

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::{body, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::daily::DailyPage;
use super::level::LevelPage;
use super::levels::LevelsPage;
use super::shared::SharedPage;
use super::visit::Visit;
use crate::address::Address;
use crate::campaign;
use crate::components::chrome::{Problem, Shell, use_shell};
use crate::components::editor::{Workshop, open_file};
use crate::game_core::words;
use crate::platform::storage::save;
use crate::platform::{dom, focus};

#[component]
pub fn Router() -> Html {
    let (shell, visit) = (use_shell(), use_state(|| None));
    let setter = visit.setter();
    use_effect_with((), move |()| {
        let files = ["dragover", "drop"].map(|name| {
            let shell = shell.clone();
            dom::listen(name, move |event| take_file(event.unchecked_ref(), &shell))
        });
        let begun = Rc::new(Cell::new(0));
        let go = move || spawn_local(navigate(begun.clone(), shell.clone(), setter.clone()));
        go();
        let navigation = dom::listen("hashchange", move |_| go());
        move || drop((navigation, files))
    });
    use_effect_with(visit.as_ref().map_or(0, |visit| visit.serial), |&serial| {
        if let Some(heading) = dom::find("h1").filter(|_| serial > 0) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            focus::give(&heading);
        }
    });
    (*visit).clone().map(page).unwrap_or_default()
}

/// The old page stays until the new one is ready, so nothing flashes in between.
async fn navigate(begun: Rc<Cell<u32>>, shell: Shell, show: UseStateSetter<Option<Visit>>) {
    let visit = Visit::to_current_address(begun.replace(begun.get() + 1)).await;
    if visit.serial + 1 == begun.get() {
        shell.turn_page();
        show.set(Some(visit));
        if !body().has_attribute("data-state") {
            let _ = body().set_attribute("data-state", "running");
        }
    }
}

fn page(Visit { serial: key, address, level }: Visit) -> Html {
    let problem = |title: &'static str, cause: String| html! { <Problem {title} {cause} /> };
    match (address, level) {
        (Address::Level(id), Some(Ok(level))) if let Some(entry) = campaign::find(&id) => {
            html! { <LevelPage {key} {entry} {level} /> }
        }
        (Address::Shared(link), Some(Ok(level))) => html! { <SharedPage {key} {link} {level} /> },
        (Address::Shared(_), Some(Err(cause))) => problem("This link cannot be opened", cause),
        (_, Some(Err(cause))) => problem("This level cannot be opened", cause),
        (Address::Levels, _) => html! { <LevelsPage /> },
        (Address::Today, _) => html! { <DailyPage {key} date={None::<String>} /> },
        (Address::Daily(date), _) => html! { <DailyPage {key} date={Some(date)} /> },
        // An erasure must not leave the draft open, to be saved again.
        (Address::Draft { id, testing }, _) => {
            html! { <Workshop key={format!("{id}/{}", save().outside_changes())} id={id.clone()} {testing} /> }
        }
        (unknown, _) => problem(
            "Page not found",
            format!("There is nothing at the address {}.", words::quoted(&unknown.to_string())),
        ),
    }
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
