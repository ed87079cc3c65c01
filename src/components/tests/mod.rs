//! Components in a real browser, each mounted alone under a store.

mod card_view;
mod result_banner;
mod styles;
mod table;
mod tick_bar;
mod workstation;

use std::cell::RefCell;

use gloo::utils::{body, document};
use wasm_bindgen_test::wasm_bindgen_test_configure;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;
use yew::scheduler::flush;

use super::chrome::ShellProvider;
use super::coach::{provide, use_new_coach};
use crate::platform::dom;
use crate::store::{Game, Intent, Store, use_new_store};

wasm_bindgen_test_configure!(run_in_browser);

thread_local! {
    static OPENING: RefCell<Option<Game>> = const { RefCell::new(None) };
    static LATEST: RefCell<Option<Store>> = const { RefCell::new(None) };
}

#[derive(PartialEq, Properties)]
struct Props {
    children: Html,
}

#[component]
fn Providers(props: &Props) -> Html {
    let store = use_new_store(|| OPENING.take().unwrap());
    let coach = use_new_coach(&store);
    LATEST.set(Some(store.clone()));
    html! { <ShellProvider>{ provide(&store, &coach, props.children.clone()) }</ShellProvider> }
}

struct Stage {
    root: Element,
    app: Option<AppHandle<Providers>>,
}

impl Stage {
    async fn new(game: Game, children: Html) -> Self {
        OPENING.set(Some(game));
        let root = document().create_element("div").unwrap();
        root.set_id("stage");
        body().append_child(&root).unwrap();
        let app = yew::Renderer::with_root_and_props(root.clone(), Props { children }).render();
        flush().await;
        Self { root, app: Some(app) }
    }

    fn store(&self) -> Store {
        LATEST.with_borrow(|store| store.clone().unwrap())
    }

    async fn send(&self, intent: impl Into<Intent>) {
        self.store().send(intent);
        flush().await;
    }

    fn all(&self, selector: &str) -> Vec<HtmlElement> {
        dom::find_all(&format!("#stage {selector}"))
    }

    fn text(&self, selector: &str) -> String {
        self.all(selector)
            .iter()
            .filter_map(|element| element.text_content())
            .collect::<Vec<_>>()
            .join("|")
    }

    fn attribute(&self, selector: &str, name: &str) -> String {
        self.all(selector)
            .iter()
            .filter_map(|element| element.get_attribute(name))
            .collect::<Vec<_>>()
            .join("|")
    }

    /// Presses the button whose accessible name begins so.
    async fn press(&self, name: &str) {
        let named = |button: &HtmlElement| {
            button.get_attribute("aria-label").or(button.text_content()).unwrap().starts_with(name)
        };
        self.all("button")
            .into_iter()
            .find(named)
            .unwrap_or_else(|| panic!("no button {name}"))
            .click();
        flush().await;
    }

    fn reply(&self) -> String {
        self.store().reply.clone().unwrap_or_default()
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        self.app.take().unwrap().destroy();
        self.root.remove();
    }
}
