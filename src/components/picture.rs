//! A card's picture, or the emblem of a card that has none.

use yew::prelude::*;

use crate::game_core::Kind;

/// Always beside the card's name, or inside something labelled with it.
pub fn picture(kind: &Kind) -> Html {
    let Some(card) = kind.picture() else { return emblem(kind) };
    html! { <img class="picture" src={format!("cards/{}.svg", card.art())} alt="" draggable="false" /> }
}

/// The same ground, disc and hills as the drawn cards, in a colour that the name decides.
fn emblem(kind: &Kind) -> Html {
    let hue = crc32fast::hash(kind.name().as_bytes()) % 360;
    let size = 96 / (kind.mark().chars().count() + 1);
    html! {
        <svg class="picture emblem" viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice"
            style={format!("--hue:{hue};font-size:{size}px")} aria-hidden="true">
            <circle cx="50" cy="48" r="37" />
            <path d="M0 82Q25 72 52 80T100 76V100H0ZM0 92Q30 84 60 91T100 88V100H0Z" />
            <text x="50" y="48">{ kind.mark() }</text>
        </svg>
    }
}
