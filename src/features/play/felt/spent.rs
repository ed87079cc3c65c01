//! The cards that have left play.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::motion::tag;
use crate::features::play::picture::Picture;
use crate::text::play as text;
use crate::ui::screens::SMALL;
use crate::ui::{Text, styled};
use crate::view::card::SpentPile;

/// More piles than this have room for their pictures alone.
const NAMED: usize = 2;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub piles: Vec<SpentPile>,
}

#[component]
pub fn Spent(Props { piles }: &Props) -> Html {
    let class = classes!(
        styled(style),
        piles.is_empty().then_some("bare"),
        (piles.len() > NAMED).then_some("crowded"),
    );
    html! {
        <section {class} aria-label={text::SPENT}>
            <h2>{ text::SPENT }</h2>
            <ul>
                for spent in piles {
                    <li key={spent.pile[0].index()} data-cards={tag(&spent.pile)} title={spent.label.clone()}>
                        <Picture art={spent.art.clone()} />
                        <Text of={spent.label.clone()} class="fate" />
                    </li>
                }
            </ul>
        </section>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        grid-area: spent;
        gap: 8px;
        align-items: center;
        color: var(--sage-pale);
        font-size: 0.8125rem;
        white-space: nowrap;

        h2 {
            font: inherit;
            font-weight: 700;
        }
        &.bare h2 {
            visibility: hidden;
        }
        ul,
        li {
            display: flex;
            gap: 8px;
            align-items: center;
        }
        li {
            position: relative;
            min-width: 0;
        }
        .picture {
            flex: none;
            width: 24px;
            height: 24px;
            border-radius: 5px;
            box-shadow: 0 0 0 1px var(--felt-deep);
        }
        &.crowded ul {
            gap: 3px;
            min-width: 0;
        }
        &.crowded .fate {
            position: absolute;
            overflow: hidden;
            width: 1px;
        }
        @media ${small} {
            flex-direction: column;
            grid-area: loose;
            gap: 1px;
            place-self: end;
            padding: 0 2px 3px 0;
            font-size: 11px;

            ul,
            &.crowded ul {
                gap: 0;
                max-width: 34px;
                padding-right: 19px;
            }
            li {
                width: 8px;
            }
            .picture {
                width: 22px;
                height: 22px;
            }
            .fate {
                position: absolute;
                overflow: hidden;
                width: 1px;
            }
        }
        "#,
        small = SMALL
    )
}
