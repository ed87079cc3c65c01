//! Components in a real browser, each mounted alone in a session.

mod card_view;
mod result_banner;
mod table;
mod tick_bar;
mod workstation;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::{body, document};
use wasm_bindgen_test::wasm_bindgen_test_configure;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;
use yew::scheduler::flush;

use super::session::Session;
use super::store::{Sender, Store, use_sender, use_store};
use crate::features::shell::{SaveHandle, Shell, ShellProviders};
use crate::platform::dom;
use crate::save::Save;
use crate::store::shell::ShellState;
use crate::store::{Game, Intent};
use crate::text::reply::reply;

wasm_bindgen_test_configure!(run_in_browser);

thread_local! {
    static LATEST: RefCell<Option<(Store, Sender)>> = const { RefCell::new(None) };
}

#[component]
fn Observer() -> Html {
    LATEST.set(Some((use_store(), use_sender())));
    html! {}
}

#[derive(PartialEq, Properties)]
struct Props {
    children: Html,
}

#[component]
fn BareShell(Props { children }: &Props) -> Html {
    let (state, save) =
        (use_reducer_eq(ShellState::default), use_memo((), |()| Save::open(None, 0)));
    let shell =
        use_memo((), |()| Shell { dispatcher: state.dispatcher(), effects: Callback::noop() });
    html! {
        <ShellProviders shell={Shell::clone(&shell)} state={(*state).clone()}
            save={SaveHandle { save: Rc::clone(&save), revision: 0 }}>
            { children.clone() }
        </ShellProviders>
    }
}

struct Mounted {
    root: Element,
    app: Option<AppHandle<BareShell>>,
}

impl Mounted {
    async fn new(game: Game, part: Html) -> Self {
        // A test that panics drops nothing, and what it left would fail the next.
        dom::find_all("#mounted").for_each(|left| left.remove());
        let root = document().create_element("div").unwrap();
        root.set_id("mounted");
        // The board would give its parts these.
        let room = "display:grid;grid-template:'timeline' 200px 'felt' 400px / 800px;--lane-height:40px;--target:24px";
        root.set_attribute("style", room).unwrap();
        body().append_child(&root).unwrap();
        let children = html! {
            <Session level={game.position().shared_level()} slot={None} lesson={game.lesson}>
                <Observer />
                { part }
            </Session>
        };
        let app = yew::Renderer::with_root_and_props(root.clone(), Props { children }).render();
        flush().await;
        let mounted = Self { root, app: Some(app) };
        mounted.send(Intent::Replace(Some(game.saved()))).await;
        mounted
    }

    fn store(&self) -> Store {
        LATEST.with_borrow(|latest| latest.clone().unwrap().0)
    }

    async fn send(&self, intent: impl Into<Intent>) {
        LATEST.with_borrow(|latest| latest.clone().unwrap().1).send(intent);
        flush().await;
    }

    fn all(&self, selector: &str) -> Vec<HtmlElement> {
        dom::find_all(&format!("#mounted {selector}")).collect()
    }

    fn read(&self, selector: &str, part: impl Fn(&HtmlElement) -> Option<String>) -> String {
        self.all(selector).iter().filter_map(part).collect::<Vec<_>>().join("|")
    }

    fn text(&self, selector: &str) -> String {
        self.read(selector, |element| element.text_content())
    }

    fn attribute(&self, selector: &str, name: &str) -> String {
        self.read(selector, |element| element.get_attribute(name))
    }

    /// Presses the button whose accessible name begins so.
    async fn press(&self, name: &str) {
        let is_named = |button: &HtmlElement| {
            button.get_attribute("aria-label").or(button.text_content()).unwrap().starts_with(name)
        };
        self.all("button")
            .into_iter()
            .find(is_named)
            .unwrap_or_else(|| panic!("no button {name}"))
            .click();
        flush().await;
    }

    fn reply(&self) -> String {
        let store = self.store();
        reply(&store)
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.app.take().unwrap().destroy();
        self.root.remove();
    }
}
