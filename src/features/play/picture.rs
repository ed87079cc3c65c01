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
        // The same ground, disc and hills as the drawn cards.
        Art::Emblem { mark, hue } => html! {
            <svg {class} viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true"
                style={format!("--hue:{hue};font-size:{}px", 96 / (mark.chars().count() + 1))}>
                <circle cx="50" cy="48" r="37" />
                <path d="M0 82Q25 72 52 80T100 76V100H0ZM0 92Q30 84 60 91T100 88V100H0Z" />
                <text key={mark.as_str()} x="50" y="48">{ mark }</text>
            </svg>
        },
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: block;
        background: hsl(var(--hue) 40% 68%);
        object-fit: cover;
        pointer-events: none;

        circle {
            fill: hsl(var(--hue) 55% 86%);
        }
        path {
            fill: hsl(var(--hue) 30% 34%);
            fill-opacity: 0.8;
        }
        text {
            dominant-baseline: central;
            fill: var(--ink);
            font-family: var(--serif);
            font-weight: 700;
            text-anchor: middle;
        }
        "#
    )
}
