//! `#/ending/<number>`: a scene that fills the screen. `static/endings/ending.css` stages it.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::ending::play_on;
use super::scene::lamp_class;
use crate::address::Address;
use crate::features::shell::{StatusLine, use_aloud, use_language, use_place, use_save};
use crate::platform::{dom, focus, location};
use crate::text::{campaign as text, shell, tr};
use crate::ui::{Actions, Button, LinkButton, Text, use_listener};
use crate::view::coast::{Coast, FLOURISH};
use crate::view::shore::Shore;

/// From back to front.
const LAYERS: [&str; 5] = ["sky", "heavens", "land", "afloat", "herald"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ending: usize,
}

#[component]
pub fn EndingPage(&Props { ending }: &Props) -> Html {
    let (coast, words) = (Coast::of(&use_save()), text::ending(ending));
    let is_playing = use_state(|| !dom::matches_media("(prefers-reduced-motion: reduce)"));
    let (was_playing, set_playing) = (*is_playing, is_playing.setter());
    let stop = Callback::from(move |()| set_playing.set(false));
    let skip = stop.clone();
    use_listener(
        "keydown",
        Callback::from(move |event: Event| {
            let is_escape = |key: &KeyboardEvent| key.key() == "Escape" && !key.repeat();
            if event.dyn_ref().is_some_and(is_escape) {
                if was_playing { skip.emit(()) } else { location::go(&Address::Levels) }
            }
        }),
    );
    use_language();
    use_effect_with(words.title.clone(), |title| document().set_title(&shell::tab_title(title)));
    use_aloud(words.story.clone(), 0);
    use_place(Address::Levels);

    let act = if ending == FLOURISH { 0 } else { ending };
    let class =
        format!("ending ending-{}{}", ending + 1, if *is_playing { " playing" } else { "" });
    let lights = coast.all().filter(|it| it.shore.act == act);
    let lamps = lights.map(|light| {
        let (x, y) = light.shore.lamps_from_own().next().unwrap_or_default();
        html! { <i class={lamp_class(light)} style={format!("--x:{x};--y:{y}")} /> }
    });
    html! {
        <main {class} style={format!("--width:{}", Shore { act, ..Shore::default() }.width())}>
            <link rel="stylesheet" href="endings/ending.css" />
            <header>
                <h1 class={focus::FALLBACK} tabindex="-1">{ words.title }</h1>
                <p>{ words.story }</p>
            </header>
            <div class="stage" role="img" aria-label={words.picture}>
                <div class="world">
                    for class in LAYERS {
                        <i {class} />
                    }
                    { for lamps }
                </div>
            </div>
            <footer>
                <Text of={coast.remark(ending)} />
                <Actions class="ways-on">
                    { play_on(&coast) }
                    <LinkButton label={tr!("campaign-to-coast")} href={Address::Levels.to_string()} />
                </Actions>
            </footer>
            if *is_playing {
                <div class="skip" onanimationend={stop.reform(drop)}>
                    <Button label={tr!("campaign-skip")} large=true onclick={stop.reform(drop)} />
                </div>
            }
            <StatusLine class="spoken" />
        </main>
    }
}
