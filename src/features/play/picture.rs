//! A card's picture, or the emblem of a card that has none.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::ui::styled;
use crate::view::art::Art;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub art: Art,
}

#[component]
pub fn Picture(Props { art }: &Props) -> Html {
    picture(art, "")
}

/// It has the class `picture`, by which its parent sizes it, and its parent names the card.
pub fn picture(art: &Art, class: &'static str) -> Html {
    let class = classes!(styled(style), "picture", class);
    match art {
        Art::Drawn(card) => html! {
            <img {class} src={format!("cards/{}.svg", card.art())} alt="" draggable="false" />
        },
        Art::Emblem { mark, hue } => html! {
            <span {class} data-mark={mark.clone()} aria-hidden="true"
                style={format!("--hue:{hue};--mark-size:{}cqw", 96 / (mark.chars().count() + 1))} />
        },
    }
}

/// An emblem has the same ground, disc and hills as the drawn cards. Its mark is a part of the
/// picture, and so no text of whatever holds it.
fn style() -> StyleSource {
    css!(
        r#"
        display: block;
        object-fit: cover;
        pointer-events: none;

        &[data-mark] {
            display: grid;
            overflow: hidden;
            place-content: center;
            background:
                radial-gradient(70% 14% at 35% 100%, hsl(var(--hue) 30% 32%) 98%, transparent),
                radial-gradient(95% 26% at 60% 104%, hsl(var(--hue) 30% 42%) 98%, transparent),
                radial-gradient(circle closest-side at 50% 48%, hsl(var(--hue) 55% 86%) 76%, transparent 78%),
                hsl(var(--hue) 40% 68%);
            container-type: inline-size;
            forced-color-adjust: none;
        }
        :where(&[data-mark]) {
            aspect-ratio: 1;
        }
        &[data-mark]::before {
            color: var(--ink);
            font: 700 var(--mark-size) / 1 var(--serif);
            white-space: nowrap;
            content: attr(data-mark);
        }
        "#
    )
}
