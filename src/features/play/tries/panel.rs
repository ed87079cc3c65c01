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
use crate::text::{nightly as text, tr};
use crate::ui::{Actions, Button, Look, Remark, Text, styled};

#[component]
pub fn TriesPanel() -> Html {
    let (shell, sender) = (use_shell(), use_sender());
    let view =
        use_view(|store| (store.own().tries().cloned().unwrap_or_default(), store.own().par));
    let (tries, par) = (&view.0, view.1.map(|par| tr!("nightly-par-was", par)));
    use_aloud(par.clone().unwrap_or_default(), 0);
    let row = |(place, it)| {
        let (name, outcome) = text::row(place, it, tries.finish());
        let class = (it.is_none() && tries.finish().is_some()).then_some("unused");
        html! { <li {class}>{ mark(it) }<b>{ name }</b><Text of={outcome} /></li> }
    };
    let (share, compare) =
        ((PanelName::Share, tr!("sharing-share")), (PanelName::Compare, tr!("coach-compare")));
    // Someone who gives up wants the answer.
    let (first, second) =
        if tries.finish() == Some(Finish::GaveUp) { (compare, share) } else { (share, compare) };
    html! {
        <div class={styled(style)}>
            if let Some(par) = par.clone() {
                <h3><Text of={par} /></h3>
            } else {
                <p>{ tr!("nightly-rules") }</p>
            }
            <ol>{ for tries.each().enumerate().map(row) }</ol>
            if par.is_some() {
                <Actions key="finished">
                    <PanelButton opens={first.0} label={first.1} look={Look::Primary} class={focus::FALLBACK} />
                    <PanelButton opens={second.0} label={second.1} />
                </Actions>
                <Remark of={tr!("nightly-ordinary")} />
            } else {
                <Actions key="trying">
                    <Button label={tr!("play-keep-playing")} look={Look::Primary}
                        onclick={move |_| shell.send(ShellIntent::ClosePanel)} />
                    <Button label={tr!("nightly-confirm-giving-up")} onclick={sender.on(Intent::GiveUp)} />
                </Actions>
                <Remark of={tr!("nightly-about-giving-up")} />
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
