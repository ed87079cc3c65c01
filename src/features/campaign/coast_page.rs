//! `#/levels`: the coast from dusk to dawn, with a light for each level.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::chapter::chapter;
use super::ending::ending;
use crate::address::Address;
use crate::campaign::ACTS;
use crate::features::shell::{Dock, EvictionAdvice, Frame, use_language, use_place, use_save};
use crate::platform::focus;
use crate::save::Place;
use crate::text::{campaign as text, tr};
use crate::ui::screens::SMALL;
use crate::ui::styled;
use crate::view::coast::{Coast, FLOURISH, Whereabouts};

#[component]
pub fn CoastPage() -> Html {
    use_language();
    let save = use_save();
    let coast = Coast::of(&save);
    let whereabouts =
        *use_memo((), |()| coast.whereabouts(Some(&Address::parse(&save.get::<Place>().address))));
    use_place(Address::Levels);
    let arrival = |spot| classes!((spot == whereabouts).then_some(focus::ARRIVAL));
    html! {
        <Frame title={tr!("campaign-coast")} brief={coast.tally()}>
            if coast.has_ending(FLOURISH) {
                { ending(&coast, FLOURISH, arrival(Whereabouts::Ending(FLOURISH))) }
            }
            for act in 0..ACTS.len() {
                <section class={styled(style)} style={format!("--scenes:{}", ACTS[act].chapters.len())}>
                    if coast.has_ending(act) {
                        { ending(&coast, act, arrival(Whereabouts::Ending(act))) }
                    }
                    <h2>{ text::act(&ACTS[act]) }</h2>
                    for scene in 0..ACTS[act].chapters.len() {
                        { chapter(&coast, act, scene, arrival(Whereabouts::Scene { act, scene })) }
                    }
                </section>
            }
            <div class={styled(|| css!("padding: 0 4px 12px; text-align: center;"))}><EvictionAdvice /></div>
            <Dock />
        </Frame>
    }
}

/// Every act's scenes are the same size, so a shorter act is narrower.
fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-template-columns: repeat(var(--scenes), minmax(0, 1fr));
        width: calc(var(--scenes) * 20%);
        margin: 0 auto 28px;

        & > h2 {
            display: flex;
            grid-column: 1 / -1;
            gap: 14px;
            align-items: center;
            padding-bottom: 6px;
            color: var(--mist);
            font: italic 1rem / 1.2 var(--serif);
        }
        & > h2::before,
        & > h2::after {
            flex: 1;
            border-top: 1px solid var(--hairline);
            content: "";
        }
        @media ${small} {
            grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr));
            gap: 18px;
            width: 100%;
            padding: 8px 4px 0;

            & > h2 {
                margin-bottom: -10px;
                padding: 0;
            }
        }
        "#,
        small = SMALL
    )
}
