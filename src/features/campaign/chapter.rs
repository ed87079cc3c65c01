//! A chapter: its scene, its idea and the list of its levels.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::scene::{lamp_class, stretch};
use crate::address::Address;
use crate::campaign::{ACTS, FIRST_LIGHT};
use crate::text::campaign as text;
use crate::text::levels::title_of;
use crate::ui::screens::{SMALL, SNUG};
use crate::ui::{Glyph, Icon, Text, Unseen, styled};
use crate::view::coast::{Coast, FLOURISH, Light, address_of};

pub fn chapter(coast: &Coast, act: usize, scene: usize, class: Classes) -> Html {
    let [title, idea] = text::chapter(&ACTS[act].chapters[scene]);
    let lights: Vec<_> =
        coast.all().filter(|it| (it.shore.act, it.shore.scene) == (act, scene)).copied().collect();
    let festivities = classes!(
        // The first act ends at the lighthouse, in the dark.
        (act == 0 && coast.has_ending(act)).then_some("beams"),
        coast.has_ending(FLOURISH).then_some("lanterns"),
    );
    let link = |light| level_link(&light, coast.next() == Some(&light));
    html! {
        <section class={classes!(styled(style), class)}>
            { stretch(&lights, festivities) }
            <h3>{ title }</h3>
            <p>{ idea }</p>
            <ol>
                for light in lights {
                    <li>
                        { link(light) }
                        if light.can_wish {
                            { wish_link(&light) }
                        }
                        if light.entry.id == FIRST_LIGHT.id {
                            { link(coast.lesson) }
                        }
                    </li>
                }
            </ol>
        </section>
    }
}

fn level_link(light: &Light, is_next: bool) -> Html {
    let class = classes!(styled(link_style), is_next.then_some("next"), lamp_class(light));
    html! {
        <a {class} href={address_of(light.entry).to_string()}>
            <Unseen of={light.name()} />
            <span class="bulb" />
            <span class="level-title" aria-hidden="true">{ title_of(light.entry) }</span>
            <span class="mark" aria-hidden="true"><Text of={light.mark(is_next)} /></span>
        </a>
    }
}

fn wish_link(light: &Light) -> Html {
    let href = Address::Wish(light.entry.id.to_owned()).to_string();
    let name = AttrValue::from(text::wish_link(&title_of(light.entry), light.has_star));
    html! {
        <a class={classes!("wish", light.has_star.then_some("starred"))} {href} aria-label={&name} title={&name}>
            <Icon glyph={Glyph::STAR} />
        </a>
    }
}

/// A chapter may end at the very foot of the screen, since this page's dock is empty.
fn style() -> StyleSource {
    css!(
        r#"
        scroll-margin-bottom: calc(-1 * var(--dock-room));

        h3 {
            padding: 4px 10px 0;
            font-size: 1.2rem;
        }
        p {
            min-height: 2.6em;
            padding: 0 10px;
            color: var(--mist);
            font-size: 0.8125rem;
            line-height: 1.2;
        }
        li {
            display: grid;
            grid-template-columns: minmax(0, 1fr) 6px;
        }
        ol:has(.wish) li {
            grid-template-columns: minmax(0, 1fr) var(--target);
            margin-right: 10px;
        }
        .wish {
            display: grid;
            place-content: center;
            border-radius: 8px;
            color: var(--slate);
            font-size: 20px;
        }
        .wish svg {
            stroke-width: 1;
        }
        .wish:hover {
            background: var(--dusk);
            color: var(--sea-pale);
        }
        .wish.starred svg {
            fill: var(--paper-bright);
            filter: drop-shadow(0 0 4px var(--sea-pale));
            stroke: var(--sea-pale);
        }
        @media ${snug} {
            ol:has(.wish) a:not(.wish) {
                display: grid;
                gap: 0 8px;
                grid-template-columns: auto minmax(0, 1fr);
                padding-block: 2px;
            }
            ol:has(.wish) .level-title {
                font-size: 0.875rem;
            }
            ol:has(.wish) .mark {
                grid-column: 2;
            }
        }
        @media ${small} {
            display: grid;
            grid-template: "title title" auto "idea idea" 1fr "scene list" auto / min(42%, 220px) minmax(0, 1fr);
            column-gap: 4px;

            &:has(.wish) {
                grid-template-columns: min(36%, 220px) minmax(0, 1fr);
            }
            ol:has(.wish) li {
                margin: 0;
            }
            .scene {
                grid-area: scene;
                align-self: center;
            }
            h3,
            p {
                grid-column: 1 / -1;
                min-height: 0;
                padding: 0 0 4px;
            }
        }
        "#,
        small = SMALL,
        snug = SNUG
    )
}

fn link_style() -> StyleSource {
    css!(
        r#"
        display: flex;
        gap: 8px;
        align-items: center;
        grid-column: 1;
        min-height: 28px;
        padding: 0 3px 0 10px;
        border: 1px solid transparent;
        border-radius: 8px;
        color: var(--text);
        text-decoration: none;

        &:hover {
            background: var(--dusk);
        }
        &.next {
            padding-right: 8px;
            border-color: var(--lamplight);
        }
        .level-title {
            flex: 1;
            font: 1rem / 1.05 var(--serif);
        }
        .mark {
            color: var(--mist);
            font-size: 0.71875rem;
            white-space: nowrap;
        }
        &.next .mark,
        &.bright .mark {
            color: var(--lamplight);
        }
        .bulb {
            flex: none;
            width: 12px;
            height: 12px;
            border: 1.5px solid var(--slate);
            border-radius: 50%;
        }
        &.kindling .bulb {
            border-color: var(--ember);
            background: linear-gradient(transparent 50%, var(--ember) 0);
        }
        &.lit .bulb {
            border: 6px solid var(--gold);
        }
        &.bright .bulb {
            border-color: var(--lamplight-pale);
            border-radius: 1px;
            box-shadow: 0 0 8px var(--lamplight);
            rotate: 45deg;
            scale: 0.85;
        }
        &.summit {
            margin-top: 4px;
            border-top-color: var(--hairline);
            border-radius: 0 0 8px 8px;
        }
        &.summit .level-title {
            font-style: italic;
        }
        &.lesson {
            gap: 6px;
            min-height: var(--target);
            padding-left: 28px;
        }
        &.lesson .level-title {
            color: var(--mist);
            font-size: 0.8125rem;
            font-style: italic;
        }
        &.lesson .bulb {
            scale: 0.7;
        }
        @media (forced-colors: active) {
            &:not(.next) {
                border-color: Canvas;
            }
            &.kindling .bulb {
                border-color: LinkText;
                background: linear-gradient(transparent 50%, LinkText 0);
                forced-color-adjust: none;
            }
        }
        @media ${small} {
            min-height: 40px;
            padding: 0 2px 0 6px;

            &.lesson {
                min-height: 28px;
                padding-left: 22px;
            }
        }
        "#,
        small = SMALL
    )
}
