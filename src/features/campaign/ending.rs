//! What an act's last light earns.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::address::Address;
use crate::campaign::ACTS;
use crate::text::campaign as text;
use crate::ui::{Actions, LinkButton, Look, Text, styled};
use crate::view::coast::{Coast, Light, address_of};

pub fn ending(coast: &Coast, act: usize, class: Classes) -> Html {
    let (ending, next) = (&ACTS[act].ending, coast.next());
    html! {
        <section class={classes!(styled(style), class)}>
            <h2>{ ending.title }</h2>
            <p class="story">{ ending.story }</p>
            <Actions class="ways-on">
                <Text of={text::after_ending(coast.act(act).all(Light::is_at_par))} />
                if let Some(next) = next {
                    <LinkButton label={text::PLAY_ON} href={address_of(next.entry).to_string()} look={Look::Primary} />
                }
                <LinkButton label={text::PLAY_DAILY} href={Address::Today.to_string()}
                    look={if next.is_some() { Look::Plain } else { Look::Primary }} />
                <LinkButton label={text::MAKE_LEVEL} href={Address::Editor.to_string()} />
            </Actions>
        </section>
    }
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
