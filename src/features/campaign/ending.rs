//! An ending's words on the coast, and the ways on from it.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::address::Address;
use crate::text::{campaign as text, tr};
use crate::ui::{Actions, LinkButton, Look, Text, styled};
use crate::view::coast::{Coast, address_of};

/// Only the latest ending offers the ways on, so that one button leads.
pub fn ending(coast: &Coast, ending: usize, class: Classes) -> Html {
    let words = text::ending(ending);
    html! {
        <section class={classes!(styled(style), class)}>
            <h2>{ words.title }</h2>
            <p class="story">{ words.story }</p>
            <Text of={coast.remark(ending)} />
            <Actions class="ways-on">
                if coast.latest_ending() == Some(ending) {
                    { play_on(coast) }
                    if coast.next().is_some() {
                        <LinkButton label={tr!("campaign-play-daily")} href={Address::Today.to_string()} />
                    }
                    <LinkButton label={tr!("campaign-make-level")} href={Address::Editor.to_string()} />
                }
                <LinkButton label={words.see_again} href={Address::Ending(ending).to_string()} />
            </Actions>
        </section>
    }
}

pub fn play_on(coast: &Coast) -> Html {
    let (label, address) = match coast.next() {
        Some(next) => (tr!("campaign-play-on"), address_of(next.entry)),
        None => (tr!("campaign-play-daily"), Address::Today),
    };
    html! { <LinkButton {label} href={address.to_string()} look={Look::Primary} /> }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-column: 1 / -1;
        gap: 8px;
        justify-items: center;
        max-width: 780px;
        margin: 8px auto 14px;
        text-align: center;
        scroll-margin-bottom: 35dvh;

        h2 {
            color: var(--lamplight);
            font-size: clamp(1.5rem, 5vw, 2.1rem);
        }
        .story {
            font: italic 1.1rem / 1.35 var(--serif);
            text-wrap: balance;
        }
        .ways-on {
            justify-content: center;
        }
        "#
    )
}
