//! A page's header, and the panels that any page can open.

use gloo::utils::document;
use yew::prelude::*;

use super::notices::Notices;
use super::settings::{Settings, toggle_sound};
use super::shortcuts::shortcuts_panel;
use super::{PanelName, use_shell, use_shortcuts};
use crate::address::Address;
use crate::components::icon::{self, icon};
use crate::components::markup::{link, para, when, wrap};
use crate::components::style::{flags, include_css, scoped};

static CSS: &str = include_css!("frame.css");

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    #[prop_or_default]
    pub brief: AttrValue,
    /// Buttons for this page alone.
    #[prop_or_default]
    pub tools: Html,
    /// The page, which ends in a dock.
    pub children: Html,
}

#[component]
pub fn Frame(props: &Props) -> Html {
    let shell = use_shell();
    use_effect_with(props.title.clone(), |title| {
        document().set_title(&format!("{title} · Beacon Table"))
    });
    let keyed = shell.clone();
    use_shortcuts(Box::new(move |key| {
        match key {
            '?' => keyed.toggle(PanelName::Shortcuts),
            'm' => toggle_sound(&keyed),
            _ => return false,
        }
        true
    }));

    let pages =
        [("Levels", Address::Levels), ("Daily", Address::Today), ("Editor", Address::Editor)];
    // Past these lengths, three lines beside the title do not hold the brief. A letter of the
    // title takes about the room of six there.
    let length = props.title.len() * 6 + props.brief.len();
    let classes = [("wordy-when-narrow", length > 175), ("wordy", length > 320)];
    html! {
        <div class={scoped(CSS)}>
            <header class={flags("masthead", &classes)}>
                { para("brand", "Beacon Table") }
                <h1 tabindex="-1" dir="auto">{ &props.title }</h1>
                { para("brief", &props.brief) }
                { wrap("div", "tools", vec![props.tools.clone()]) }
                <nav>
                    { for pages.iter().map(|(name, address)| link("quiet", name, address)) }
                    <button type="button" class="quiet" aria-label="Settings" title="Settings"
                        onclick={shell.toggler(PanelName::Settings)}>
                        { icon(icon::SLIDERS) }
                    </button>
                </nav>
            </header>
            <Notices />
            { when(shell.is_open(PanelName::Settings), || html! { <Settings /> }) }
            { when(shell.is_open(PanelName::Shortcuts), shortcuts_panel) }
            { wrap("main", "", vec![props.children.clone()]) }
        </div>
    }
}
