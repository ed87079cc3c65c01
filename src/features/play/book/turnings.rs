//! What turns into what, at the foot of the book.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::features::play::picture::Picture;
use crate::text::tr;
use crate::ui::screens::SMALL;
use crate::ui::{Authored, Glyph, Icon, Unseen, styled};
use crate::view::book::Chain;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chains: Rc<Vec<Chain>>,
}

#[component]
pub fn Turnings(Props { chains }: &Props) -> Html {
    html! {
        <ul class={styled(style)} aria-label={tr!("play-turnings")}>
            for chain in chains.iter() {
                <li title={chain.description.clone()}>
                    <Unseen of={chain.description.clone()} />
                    for stage in &chain.stages {
                        <span class="stage" aria-hidden="true">
                            <Picture art={stage.art.clone()} />
                            <Authored of={stage.name.clone()} />
                        </span>
                        if let Some(ticks) = stage.ticks {
                            <span class="wait" aria-hidden="true">
                                <Icon glyph={Glyph::HOURGLASS} />{ ticks }<Icon glyph={Glyph::RIGHT} />
                            </span>
                        }
                    }
                </li>
            }
        </ul>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        --stage: clamp(22px, 3.9vh, 44px);

        display: flex;
        flex: none;
        flex-wrap: wrap;
        gap: 2px 8px;
        justify-content: space-evenly;
        padding: 4px 2px 2px;
        border-top: 1px dashed var(--paper-rule);
        font-size: 0.625rem;
        line-height: 1.15;

        li {
            position: relative;
            display: flex;
            flex-wrap: wrap;
            gap: 2px;
            padding-inline: 3px;
            border-radius: 6px;
            background: var(--paper-bright);
        }
        .stage {
            display: grid;
            justify-items: center;
            white-space: nowrap;
        }
        .picture {
            width: var(--stage);
            height: var(--stage);
            border-radius: 20%;
        }
        .wait {
            display: flex;
            align-items: center;
            height: var(--stage);
            font-size: 11px;
            font-weight: 700;
        }
        @media ${small} {
            --stage: clamp(20px, 3vh, 32px);

            column-gap: 4px;
            padding: 2px 0 0;

            bdi {
                display: none;
            }
        }
        "#,
        small = SMALL
    )
}
