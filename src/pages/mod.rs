//! One page for each address.

mod daily;
mod level;
mod levels;
mod router;
mod shared;
mod visit;

use gloo::utils::body;
use yew::prelude::*;

use crate::components::chrome::ShellProvider;
use crate::platform::{dom, focus, paint};

/// Starts the game in the page's `#game` element.
pub fn mount() {
    // The page's own script owns the message, since nothing here can be trusted after a panic.
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        let _ = body().set_attribute("data-state", "crashed");
    }));
    paint::keep_up();
    focus::keep();
    if let Some(root) = dom::find("#game") {
        yew::Renderer::<App>::with_root(root.into()).render();
    }
}

#[component]
fn App() -> Html {
    html! { <ShellProvider><router::Router /></ShellProvider> }
}
