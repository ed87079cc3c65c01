//! The panel that says how the tries work and how they stand, and where the player can give up.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::marks::mark;
use crate::features::play::store::{use_sender, use_view};
use crate::features::shell::{PanelButton, PanelName, use_aloud, use_shell};
use crate::game_core::nightly::Finish;
use crate::platform::focus;
use crate::store::Intent;
use crate::store::shell::ShellIntent;
use crate::text::{coach, nightly as text, play, sharing};
use crate::ui::{Actions, Button, Look, Remark, Text, styled};

#[component]
pub fn TriesPanel() -> Html {
    let (shell, sender) = (use_shell(), use_sender());
    let view =
        use_view(|store| (store.own().tries().cloned().unwrap_or_default(), store.own().par));
    let (tries, par) = (&view.0, view.1.map(text::par_was));
    use_aloud(par.clone().unwrap_or_default(), 0);
    let row = |(place, it)| {
        let (name, outcome) = text::row(place, it, tries.finish());
        let class = (it.is_none() && tries.finish().is_some()).then_some("unused");
        html! { <li {class}>{ mark(it) }<b>{ name }</b><Text of={outcome} /></li> }
    };
    let (share, compare) =
        ((PanelName::Share, sharing::SHARE), (PanelName::Compare, coach::COMPARE));
    // Someone who gives up wants the answer.
    let (first, second) =
        if tries.finish() == Some(Finish::GaveUp) { (compare, share) } else { (share, compare) };
    html! {
        <div class={styled(style)}>
            if let Some(par) = par.clone() {
                <h3><Text of={par} /></h3>
            } else {
                <p>{ text::RULES }</p>
            }
            <ol>{ for tries.each().enumerate().map(row) }</ol>
            if par.is_some() {
                <Actions key="finished">
                    <PanelButton opens={first.0} label={first.1} look={Look::Primary} class={focus::FALLBACK} />
                    <PanelButton opens={second.0} label={second.1} />
                </Actions>
                <Remark of={text::ORDINARY} />
            } else {
                <Actions key="trying">
                    <Button label={play::KEEP_PLAYING} look={Look::Primary}
                        onclick={move |_| shell.send(ShellIntent::ClosePanel)} />
                    <Button label={text::CONFIRM_GIVING_UP} onclick={sender.on(Intent::GiveUp)} />
                </Actions>
                <Remark of={text::ABOUT_GIVING_UP} />
            }
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        gap: 10px;

        ol {
            padding: 0;
        }
        li {
            display: grid;
            grid-template-columns: auto 5.8em 1fr;
            gap: 8px;
            align-items: center;
            padding: 6px 0;
            border-top: 1px solid var(--hairline);
        }
        li:last-child {
            border-bottom: 1px solid var(--hairline);
        }
        li svg {
            font-size: 1.25em;
        }
        b {
            font-family: var(--serif);
        }
        .unused {
            color: var(--mist);
        }
        .unused svg {
            opacity: 0.3;
        }
        "#
    )
}
