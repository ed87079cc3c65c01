//! A recipe's length as pips, on the button that plans it.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::features::play::store::{Store, use_sender, use_view};
use crate::features::play::surfaces::{Regard, Regarding, use_surfaces};
use crate::features::play::timeline::use_job_carry;
use crate::game_core::plan::Prospect;
use crate::game_core::{RecipeId, Tick};
use crate::store::{Edit, Held};
use crate::text::guidance::Pointer;
use crate::text::{plan as text, recipes, tr};
use crate::ui::screens::SMALL;
use crate::ui::{Glyph, Icon, styled};
use crate::view::controls::Lead;

/// More pips than this could not be counted at a glance, so a number stands for them.
const COUNTABLE: Tick = 6;

/// How a recipe's + stands.
#[derive(Clone, Copy, PartialEq)]
struct Plus {
    prospect: Option<Prospect>,
    /// It is the next thing to press.
    leads: bool,
    is_pointed_at: bool,
}

impl Plus {
    fn of(store: &Store, recipe: RecipeId) -> Self {
        let is_first_to_fit = store.prospects.iter().position(|it| it.fits) == Some(recipe.index());
        Self {
            prospect: store.prospects.get(recipe.index()).copied(),
            leads: store.lead == Lead::Plan(recipe),
            is_pointed_at: is_first_to_fit && Pointer::of(store.own()) == Some(Pointer::Plus),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub recipe: RecipeId,
}

#[component]
pub fn PlanButton(&Props { recipe }: &Props) -> Html {
    let plus = use_view(move |store| Plus::of(store, recipe));
    let (sender, surfaces, node) = (use_sender(), use_surfaces(), use_node_ref());
    let level = &surfaces.level;
    let (name, ticks) =
        (tr!("plan-add", recipe = recipes::name(level, recipe)), level.recipe(recipe).ticks());
    let onpointerdown = use_job_carry(node.clone(), Held::Recipe(recipe), ticks, move |bar| {
        bar.map(|bar| Edit::Put(recipe, bar))
    });
    let Regarding { onpointerenter, onpointerleave, onfocus, onblur } =
        surfaces.regarding(Regard::Plus(recipe));
    // The job takes its ghost's place, and a ghost of the next one would only muddle that.
    let onclick = {
        let surfaces = surfaces.clone();
        move |_| {
            surfaces.regard.set(Regard::Nothing);
            sender.send(Edit::Add(recipe));
        }
    };
    let class = classes!(
        styled(style),
        plus.prospect.is_some_and(|prospect| prospect.fits).then_some("fits"),
        plus.leads.then_some("primary"),
        plus.is_pointed_at.then_some("pointed-at"),
    );
    html! {
        <button ref={node} type="button" {class} title={name.clone()} aria-label={name}
            aria-description={text::prospect(level, ticks, plus.prospect)}
            {onclick} {onpointerdown} {onpointerenter} {onpointerleave} {onfocus} {onblur}>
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
                <small>{ tr!("ticks", ticks) }</small>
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
        gap: 1px;
        align-items: center;
        justify-content: center;
        width: clamp(48px, 5vw, 66px);
        height: clamp(38px, 6.2vh, 52px);
        border: 1px dashed var(--heather);
        border-radius: 9px;
        color: var(--heather);
        font-size: 14px;
        contain: size layout;
        touch-action: none;
        -webkit-user-select: none;
        user-select: none;

        svg {
            stroke-width: 2.8;
        }
        &.fits,
        &.primary {
            border: 1px solid transparent;
            background: var(--sage);
            box-shadow: inset 0 -3px var(--leaf);
            color: var(--ink);
        }
        &.primary {
            background: var(--lamplight);
            box-shadow: inset 0 -3px var(--gold);
        }
        &.pointed-at {
            box-shadow: inset 0 -3px var(--leaf), 0 0 0 2px var(--paper), 0 0 0 4px var(--sea);
        }
        @media (hover: hover) {
            &:hover {
                background-image: linear-gradient(var(--sheen), var(--sheen));
            }
        }
        @media ${small} {
            gap: 0;
            width: clamp(36px, 10vmin, 56px);
            height: calc(var(--book-row) - 7px);
            font-size: 11px;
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
        line-height: 1;

        i {
            height: 14px;
            border-left: 8px solid;
            border-radius: 2px;
        }
        small {
            min-width: 44px;
            color: var(--heather);
            font-size: 12px;
            text-align: center;
            white-space: nowrap;
        }
        @media ${small} {
            button > & {
                gap: 1px;
                max-width: 23px;
            }
            button > & i {
                height: 10px;
                border-left-width: 5px;
            }
        }
        "#,
        small = SMALL
    )
}
