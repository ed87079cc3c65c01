//! Buttons that move the selected job, for anyone who does not drag.

use stylist::{StyleSource, css};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::features::play::store::use_sender;
use crate::game_core::plan::Nudge;
use crate::store::{Edit, Handle, Intent};
use crate::text::plan as text;
use crate::ui::screens::SMALL;
use crate::ui::{Button, Glyph, Look, paper, styled, use_listener};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub job: Handle,
    pub has_lanes: bool,
}

#[component]
pub fn JobTools(&Props { job, has_lanes }: &Props) -> Html {
    let sender = use_sender();
    let let_go = sender.on::<()>(Intent::Select(None));
    let on_key = let_go.filter_reform(|event: Event| {
        event.dyn_ref::<KeyboardEvent>().filter(|key| key.key() == "Escape").map(drop)
    });
    use_listener("keydown", Callback::from(move |event| _ = on_key.emit(event)));
    let nudge = |nudge, icon, name: &'static str| {
        html! { <Button {icon} {name} onclick={sender.on(Edit::Nudge(job, nudge))} /> }
    };
    html! {
        <div role="group" aria-label={text::JOB_TOOLS} class={classes!(paper(), styled(style))}>
            { nudge(Nudge::Earlier, Glyph::LEFT, text::EARLIER) }
            { nudge(Nudge::Later, Glyph::RIGHT, text::LATER) }
            if has_lanes {
                { nudge(Nudge::Up, Glyph::UP, text::UP) }
                { nudge(Nudge::Down, Glyph::DOWN, text::DOWN) }
            }
            <Button label={text::REMOVE} onclick={sender.on(Edit::Remove(job))} />
            <Button label={text::DONE} look={Look::Quiet} onclick={let_go.reform(drop)} />
        </div>
    }
}

/// On a small screen they lie over the page's header, which hides nothing of the game.
fn style() -> StyleSource {
    css!(
        r#"
        position: absolute;
        z-index: var(--above-table);
        top: 100%;
        left: 50%;
        display: flex;
        gap: 5px;
        padding: 5px;
        box-shadow: 0 4px 16px var(--night);
        translate: -50%;

        button {
            min-width: 44px;
        }
        @media ${small} {
            position: fixed;
            inset: 0 0 auto;
            justify-content: center;
            padding: 1px 6px;
            border-radius: 0 0 11px 11px;
            translate: none;

            button {
                flex: 1;
                min-width: 34px;
                max-width: 96px;
                min-height: 32px;
                padding: 0 6px;
                font-size: min(0.9rem, 15px);
                white-space: nowrap;
            }
            button:has(span) {
                flex: 1 0 auto;
            }
        }
        "#,
        small = SMALL
    )
}
