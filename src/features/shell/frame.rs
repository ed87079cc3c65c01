//! A page: its header, its notices, and the panels that any page can open.

use gloo::utils::document;
use stylist::{StyleSource, css};
use yew::prelude::*;

use super::masthead::Masthead;
use super::notices::Notices;
use super::settings::Settings;
use super::shortcuts::{Shortcuts, use_shell_keys};
use super::{Panel, PanelName, Worded, use_language};
use crate::text::{shell as text, tr};
use crate::ui::styled;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// Stands over the title where the header has no room for the brief.
    #[prop_or_default]
    pub caption: AttrValue,
    #[prop_or_default]
    pub brief: AttrValue,
    /// One button, which stays in the header at every size.
    #[prop_or_default]
    pub offer: Html,
    /// Buttons for the header. Where it is a single row, they go to the menu.
    #[prop_or_default]
    pub handy: Html,
    /// Buttons for the menu, for this page alone.
    #[prop_or_default]
    pub tools: Html,
    /// With one, a small screen's header is a single row: the title, the offer, this and the menu.
    #[prop_or_default]
    pub badge: Option<Html>,
    /// The page is for writing, so a stray letter is no shortcut.
    #[prop_or_default]
    pub is_form: bool,
    /// The page is exactly as tall as the window, and scrolls only to what overflows it.
    #[prop_or_default]
    pub fits_window: bool,
    /// The page, which ends in a dock.
    pub children: Html,
}

#[component]
pub fn Frame(props: &Props) -> Html {
    let Props { title, brief, offer, handy, tools, badge, is_form, fits_window, children, .. } =
        props;
    use_effect_with(title.clone(), |title| document().set_title(&text::tab_title(title)));
    use_shell_keys(*is_form);
    use_language();
    html! {
        <div class={classes!(styled(style), fits_window.then_some("fitted"))}>
            <Masthead {title} caption={&props.caption} {brief} offer={offer.clone()} handy={handy.clone()}
                tools={tools.clone()} badge={badge.clone()} />
            <Worded><Notices /></Worded>
            <Panel name={PanelName::Settings} title={tr!("shell-settings")}><Settings /></Panel>
            <Panel name={PanelName::Shortcuts} title={tr!("shell-shortcuts")}><Worded><Shortcuts /></Worded></Panel>
            <main><Worded>{ children.clone() }</Worded></main>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        flex-direction: column;
        max-width: var(--page-width);
        min-height: 100dvh;
        margin: 0 auto;
        padding: 0 var(--gutter);

        & > main {
            display: flex;
            flex: 1;
            flex-direction: column;
        }
        &.fitted {
            height: 100dvh;
        }
        &.fitted > * {
            flex: none;
        }
        &.fitted > main {
            flex: 1 1 0;
            min-height: 0;
        }
        "#
    )
}
