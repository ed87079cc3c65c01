//! The felt: workstations, and one layer of cards over them.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::labels::{Guide, Lookup, Rim};
use super::spent::Spent;
use super::{CardView, Workstation, placed};
use crate::features::play::store::use_store;
use crate::features::play::surfaces::use_surfaces;
use crate::platform::focus;
use crate::store::{Held, Lesson};
use crate::text::tr;
use crate::ui::screens::SMALL;
use crate::ui::{styled, use_size};
use crate::view::felt::card::spent;
use crate::view::felt::layout::{Layout, Needs};
use crate::view::felt::piles::table_places;
use crate::view::felt::spread::{Laid, spread};

#[component]
pub fn Table() -> Html {
    let (store, surfaces, frame) = (use_store(), use_surfaces(), use_node_ref());
    let (size, places) = (use_size(frame.clone()), table_places(store.shown()));
    let needs =
        use_memo((), |()| Needs::of(store.level(), Lesson::is_on_the_felt(store.own().lesson)));
    let planned = use_memo((needs.clone(), size), |(needs, size)| {
        size.map(|size| Layout::new(**needs, size.width, size.height))
    });
    // Only a table with more piles than was foreseen has to make its cards smaller.
    let crowded = size.filter(|_| planned.iter().any(|it| it.place_count() < places.len()));
    let crowded = crowded
        .map(|size| Layout::new(Needs { places: places.len(), ..*needs }, size.width, size.height));
    let layout = crowded.as_ref().or(planned.as_ref().as_ref());

    let least = use_memo(size.map(|size| size.width), |width| {
        width.map(|width| format!("--least:{}px", Layout::least_height(*needs, width) as i32))
    });
    let class = classes!(
        styled(style),
        (store.is_looking_ahead() || store.desk.is_watching()).then_some("ahead"),
        matches!(store.desk.held, Some(Held::Card(_))).then_some("carrying"),
        layout.zip(size).is_some_and(|(it, size)| it.height > size.height).then_some("overfull"),
    );
    let cloth = layout.map(|layout| {
        let [width, height, all] =
            [layout.card_width, layout.card_height, layout.height].map(|length| length as i32);
        let style = format!("--card-width:{width}px;--card-height:{height}px;height:{all}px");
        let card = |laid: Laid| {
            let key = laid.card.index() << 8 | laid.origin.index();
            html! { <CardView {key} {laid} /> }
        };
        let loose = layout.loose;
        let margins = format!("margin:{}px 0 0 {}px;{}", loose.y as i32, loose.x as i32, placed(loose));
        html! {
            <div ref={&surfaces.felt} class="cloth" {style}>
                <section ref={&surfaces.table} class={classes!("loose", focus::FALLBACK)} style={margins}
                    aria-label={tr!("play-table")} tabindex="-1">
                    { for spread(store.shown(), &places, layout).into_iter().map(card) }
                </section>
                for (id, _) in store.shown().workstations() {
                    <Workstation {id} plank={layout.planks[id.index()]} />
                }
                <Guide area={layout.guide} />
                <Spent area={layout.spent} piles={spent(&store)} has_words={layout.has_strip() && !store.has_plan} />
                <Lookup is_in_strip={layout.has_strip()} />
            </div>
        }
    });
    html! {
        <div {class} style={(*least).clone()}>
            <Rim />
            <div ref={frame} class="frame">{ cloth }</div>
        </div>
    }
}

/// The loose cards' region is placed by its margins, so that its cards are placed on the whole cloth.
fn style() -> StyleSource {
    css!(
        r#"
        --rim: 8px;

        position: relative;
        grid-area: felt;
        min-height: max(90px, min(var(--least, 0px) + 2 * var(--rim), var(--most-felt)));
        border: var(--rim) solid var(--wood-deep);
        border-radius: 20px;
        background: radial-gradient(var(--felt-lit), var(--felt) 45%, var(--felt-deep));
        contain: size layout;
        will-change: var(--own-layer);

        &.ahead {
            background: radial-gradient(var(--felt-ahead-lit), var(--felt-ahead) 45%, var(--felt-ahead-deep));
        }
        &.carrying {
            z-index: var(--above-table);
        }
        .frame {
            position: absolute;
            inset: 0;
            contain: size layout;
        }
        &.overfull > .frame {
            overflow: hidden auto;
            scrollbar-width: thin;
        }
        .cloth {
            position: relative;
            display: flow-root;
            contain: size layout;
        }
        .loose {
            border-radius: 10px;
            outline-offset: -2px;
            font-size: clamp(9px, 4px + var(--card-width) * 0.12, 22px);
        }
        &.carrying [role="group"] {
            outline: 2px dashed var(--lamplight);
            outline-offset: 1px;
        }
        @media ${small} {
            --rim: 4px;

            border-radius: var(--corner);
        }
        "#,
        small = SMALL
    )
}
