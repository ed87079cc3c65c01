//! A recipe's length as pips, on the button that plans it.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::features::play::carry::Carried;
use crate::features::play::store::use_sender;
use crate::features::play::timeline::use_job_carry;
use crate::game_core::{RecipeId, Tick, words};
use crate::store::Edit;
use crate::text::plan as text;
use crate::ui::screens::SMALL;
use crate::ui::{Glyph, Icon, styled};

/// More pips than this could not be counted at a glance, so a number stands for them.
const COUNTABLE: Tick = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub recipe: RecipeId,
    pub name: AttrValue,
    pub ticks: Tick,
}

#[component]
pub fn PlanButton(&Props { recipe, ref name, ticks }: &Props) -> Html {
    let (sender, node) = (use_sender(), use_node_ref());
    let Carried { onpointerdown, class } =
        use_job_carry(node.clone(), move |bar| bar.map(|bar| Edit::Put(recipe, bar)));
    html! {
        <button ref={node} type="button" class={classes!(styled(style), class)} title={text::add(name)}
            aria-label={text::add(name)} aria-description={text::takes(ticks)}
            onclick={sender.on(Edit::Add(recipe))} {onpointerdown}>
            <Pips {ticks} />
            <Icon glyph={Glyph::PLUS} />
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct PipsProps {
    pub ticks: Tick,
    #[prop_or_default]
    pub captioned: bool,
}

#[component]
pub fn Pips(&PipsProps { ticks, captioned }: &PipsProps) -> Html {
    html! {
        <span class={styled(pips)} aria-hidden="true">
            for _ in 0..if ticks > COUNTABLE { 1 } else { ticks } {
                <i />
            }
            if captioned {
                <small>{ words::count(ticks, "tick") }</small>
            } else if ticks > COUNTABLE {
                <b>{ ticks }</b>
            }
        </span>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        position: relative;
        display: flex;
        flex: none;
        gap: 1px 3px;
        align-items: center;
        justify-content: center;
        min-width: 36px;
        min-height: 38px;
        padding: 2px 4px;
        border: 1px dashed var(--violet);
        border-radius: 8px;
        background: var(--paper-bright);
        color: var(--heather);
        font-size: 13px;
        touch-action: none;
        -webkit-user-select: none;
        user-select: none;

        svg {
            stroke-width: 2.8;
        }
        &.carried {
            z-index: var(--above-dock);
            opacity: 0.85;
            will-change: translate;
        }
        @media (hover: hover) {
            &:hover {
                border-style: solid;
                background: var(--lamplight-pale);
            }
        }
        @media ${small} {
            flex-direction: column;
            width: 36px;
            padding: 1px;
        }
        "#,
        small = SMALL
    )
}

fn pips() -> StyleSource {
    css!(
        r#"
        display: flex;
        flex: none;
        flex-wrap: wrap;
        gap: 2px;
        align-items: center;
        justify-content: center;
        max-width: 44px;
        color: var(--heather);
        line-height: 1;

        i {
            width: 9px;
            height: 15px;
            border-radius: 2px;
            background: currentcolor;
        }
        small {
            width: 44px;
            font-size: 12px;
            text-align: center;
        }
        @media ${small} {
            button > & {
                gap: 1px;
                max-width: 32px;
            }
            button > & i {
                width: 7px;
                height: 9px;
            }
        }
        "#,
        small = SMALL
    )
}
