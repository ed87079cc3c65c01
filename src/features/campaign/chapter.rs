//! A chapter: its scene, its idea and the list of its levels.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::scene::stretch;
use crate::campaign::{ACTS, FIRST_LIGHT};
use crate::ui::screens::SMALL;
use crate::ui::{Glyph, Icon, Text, Unseen, styled};
use crate::view::coast::{Coast, Light, address_of};

pub fn chapter(coast: &Coast, act: usize, scene: usize, class: Classes) -> Html {
    let chapter = &ACTS[act].chapters[scene];
    let lights: Vec<_> =
        coast.act(act).filter(|light| light.shore.scene == scene).copied().collect();
    // The first act ends at the lighthouse, in the dark.
    let beams = act == 0 && scene + 1 == ACTS[act].chapters.len() && coast.has_ending(act);
    let link = |light| level_link(&light, coast.next() == Some(&light));
    html! {
        <section class={classes!(styled(style), class)}>
            { stretch(&lights, beams) }
            <h3>{ chapter.title }</h3>
            <p>{ chapter.idea }</p>
            <ol>
                for light in lights {
                    <li>
                        { link(light) }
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
    let class = classes!(
        styled(link_style),
        light.is_lesson().then_some("lesson"),
        is_next.then_some("next"),
        light.is_half_played.then_some("kindling"),
        light.is_lit().then_some("lit"),
        light.is_at_par().then_some("bright"),
    );
    html! {
        <a {class} href={address_of(light.entry).to_string()}>
            <Unseen of={light.name()} />
            <span class="bulb">
                if light.is_at_par() {
                    <Icon glyph={Glyph::STAR} />
                }
            </span>
            <span class="level-title" aria-hidden="true">{ light.entry.title }</span>
            <span class="mark" aria-hidden="true"><Text of={light.mark(is_next)} /></span>
        </a>
    }
}

/// A chapter may end at the very foot of the screen, since this page's dock is empty.
fn style() -> StyleSource {
    css!(
        r#"
        scroll-margin-bottom: calc(10px - var(--dock-room));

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
        @media ${small} {
            display: grid;
            grid-template: "title title" auto "idea idea" 1fr "scene list" auto / min(42%, 220px) minmax(0, 1fr);
            column-gap: 4px;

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
        small = SMALL
    )
}

fn link_style() -> StyleSource {
    css!(
        r#"
        display: flex;
        gap: 8px;
        align-items: center;
        min-height: 32px;
        margin-right: 6px;
        padding: 0 8px 0 10px;
        border: 1px solid transparent;
        border-radius: 8px;
        color: var(--text);
        text-decoration: none;

        &:hover {
            background: var(--dusk);
        }
        &.next {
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
            display: grid;
            flex: none;
            place-content: center;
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
            border: 0;
            color: var(--lamplight-pale);
            filter: drop-shadow(0 0 4px var(--lamplight));
            font-size: 20px;
        }
        .bulb svg {
            fill: currentcolor;
            stroke-width: 0.5;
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
            margin: 0;
            padding: 0 6px;

            &.lesson {
                min-height: 32px;
                padding-left: 22px;
            }
        }
        "#,
        small = SMALL
    )
}
