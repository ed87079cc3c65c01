//! The tick, par and the forecast, over the chart of the game that is on the table.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::Timeline;
use super::forecast::Forecast;
use crate::features::play::planning::Piece;
use crate::features::play::store::{Same, Store, use_sender, use_store};
use crate::features::play::surfaces::{Regard, use_regard};
use crate::features::play::tries::marks;
use crate::features::shell::{PanelButton, PanelName};
use crate::game_core::RecipeId;
use crate::game_core::plan::Bar;
use crate::store::{Edit, Game, Held};
use crate::text::guidance::Pointer;
use crate::text::{coach, forecast, nightly, tr};
use crate::ui::screens::SMALL;
use crate::ui::{Button, Glyph, Look, Text, styled};
use crate::view::felt::card::selected_cards;
use crate::view::timeline::bar::JobState;
use crate::view::timeline::chart::Chart;

#[component]
pub fn TickBar() -> Html {
    let (store, regard, sender) = (use_store(), use_regard(), use_sender());
    let chart = use_chart(&store, ghost(&store, regard));
    let clear = use_memo((), |()| sender.on(Edit::Clear));
    let wanted = if chart.bands.is_empty() { Vec::new() } else { selected_cards(&store) };
    let is_pointed_at = Pointer::of(store.desk.settled()) == Some(Pointer::Bars);
    let tries = store.unfinished_tries();
    let (par, about_par) = match &store.wishing {
        _ if tries.is_some() => (tr!("nightly-par"), PanelName::Tries),
        Some(wishing) => (tr!("wishes-to-beat", par = wishing.par), PanelName::Wishes),
        None => (coach::par(store.coach.par.as_ref()), PanelName::Compare),
    };
    html! {
        <section class={classes!(styled(style), is_pointed_at.then_some("pointed-at"))} aria-label={tr!("plan-timeline")}>
            <div class="head">
                <h2><Text of={tr!("plan-clock", tick = store.shown().tick(), deadline = chart.deadline)} /></h2>
                <PanelButton opens={about_par} label={par} look={Look::Quiet} class="par"
                    name={tries.map(|tries| AttrValue::from(nightly::secret(tries)))}>
                    { tries.map(marks) }
                </PanelButton>
                <Forecast outlook={forecast::outlook(&store)} />
                if store.has_plan && store.position().is_playing() {
                    <Button class="clear" icon={Glyph::BIN} name={tr!("plan-clear")} look={Look::Quiet}
                        unavailable={store.plan.is_empty()} onclick={(*clear).clone()} />
                }
            </div>
            <Timeline {chart} live=true has_plan={store.has_plan} rewinds={!store.desk.is_watching()}
                {wanted} sought={regard.card()}>
                if store.has_plan {
                    { Piece::Playhead.show() }
                }
            </Timeline>
        </section>
    }
}

/// A hint's next job or, failing that, the job of the + that is being looked at.
fn ghost(store: &Store, regard: Regard) -> Option<(RecipeId, Bar, JobState)> {
    let hinted = store.coach.next.as_ref().and_then(|next| next.ghost(store.position().tick()));
    match (hinted, regard) {
        (Some((recipe, bar)), _) => Some((recipe, bar, JobState::Suggested)),
        (None, Regard::Plus(recipe)) if store.desk.held.is_none() && !store.desk.is_watching() => {
            Some((recipe, store.prospects.get(recipe.index())?.bar, JobState::Possible))
        }
        _ => None,
    }
}

/// It is drawn again only when the run, the plan or the selection has changed.
#[hook]
fn use_chart(store: &Store, ghost: Option<(RecipeId, Bar, JobState)>) -> Rc<Chart> {
    let key = |game: &Game| (Same(game.forecast.clone()), game.selected, game.par);
    let (game, held) = (store.desk.settled(), store.desk.held);
    let settled = use_memo(key(game), |_| Chart::of(game));
    let is_trial = !Rc::ptr_eq(&game.forecast, &store.forecast);
    let changed = use_memo((is_trial.then(|| key(store)), Same(settled.clone()), ghost), |_| {
        let held = if let Some(Held::Job(job)) = held { Some(job) } else { None };
        let mut chart = match is_trial {
            true => Chart::of(store).in_place_of(&settled, held),
            false => ghost.map(|_| Chart::clone(&settled))?,
        };
        if let Some((recipe, at, state)) = ghost {
            chart.add_ghost(store.position(), recipe, at, state);
        }
        Some(Rc::new(chart))
    });
    (*changed).clone().unwrap_or(settled)
}

fn style() -> StyleSource {
    css!(
        r#"
        position: relative;
        grid-area: timeline;
        border-radius: var(--corner);
        background: var(--dusk);
        contain: size layout;
        will-change: var(--own-layer);

        &.pointed-at .job:first-of-type > .bar {
            box-shadow: 0 0 0 3px var(--sea-pale);
        }
        .head {
            display: flex;
            gap: 4px;
            align-items: center;
            height: 43px;
            padding: 2px 10px 0 20px;
            contain: size layout;
            container-type: inline-size;
        }
        h2 {
            flex: none;
            font-size: min(1.3rem, 26px);
            font-variant-numeric: lining-nums tabular-nums;
            white-space: nowrap;
        }
        .par {
            --text: var(--lamplight);

            flex: none;
            font-size: min(0.9375rem, 19px);
        }
        .par::before {
            width: 0.5em;
            border-top: 0.5em solid;
            content: "";
            rotate: 45deg;
        }
        .par:has(.marks) {
            --quiet-decoration: underline dotted;
        }
        .par:has(.marks)::before {
            display: none;
        }
        .clear {
            flex: none;
        }
        @media (forced-colors: active) {
            outline: 1px solid;
        }
        @media ${small} {
            border-radius: 11px;

            .head {
                gap: 2px;
                height: 31px;
                padding: 3px 2px 0 10px;
            }
            h2 {
                font-size: min(1rem, 4.65cqw, 19px);
            }
            .par {
                gap: 4px;
                min-height: 26px;
                padding: 0 4px;
                font-size: min(0.8125rem, 3.9cqw, 16px);
            }
            .clear {
                min-height: 26px;
                padding: 0;
                font-size: 14px;
            }
        }
        "#,
        small = SMALL
    )
}
