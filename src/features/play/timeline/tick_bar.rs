//! The tick, par, the forecast and the plan's controls, over the chart.

use std::rc::Rc;

use stylist::{StyleSource, css};
use uuid::Uuid;
use yew::prelude::*;

use super::Timeline;
use super::job_tools::JobTools;
use crate::features::play::stage::Flight;
use crate::features::play::store::{use_sender, use_store};
use crate::features::shell::{PanelButton, PanelName};
use crate::game_core::plan::Ending;
use crate::game_core::{Action, Tick};
use crate::store::{Autoplay, Dispatch, Edit, Intent};
use crate::text::coach;
use crate::text::plan::{self as text, Outlook};
use crate::ui::screens::{SMALL, UPRIGHT};
use crate::ui::{Button, Glyph, Look, Select, Text, styled};
use crate::view::chart::Chart;

/// With more ticks than this, a list of them is a surer way back than the ruler.
const MANY_TICKS: Tick = 10;

#[component]
pub fn TickBar() -> Html {
    let (store, Flight(edit)) = (use_store(), use_context().unwrap_or_default());
    let chart = use_memo(store.clone(), |store| Chart::of(store, &store.coach));
    let trial = use_memo((edit, store.clone()), |(edit, store)| {
        let game = store.after(Dispatch { id: Uuid::new_v4(), intent: Intent::Edit((*edit)?) });
        Some((Rc::new(Chart::of_trial(&game, &store.coach)), game))
    });
    let (preview, shown) = match &*trial {
        Some((preview, game)) => (Some(preview.clone()), game),
        None => (None, &*store.game),
    };
    let is_holding =
        store.selected.is_some() || matches!(edit, Some(Edit::Shift(..) | Edit::Remove(_)));
    let mood = match shown.forecast.ending {
        Ending::Wins(_) => Some("wins"),
        Ending::Lacks(_) => text::first_stuck(shown).map(|_| "stuck"),
    };
    let Outlook { headline, detail } =
        if store.has_plan() { text::outlook(shown) } else { Outlook::default() };
    html! {
        <section class={classes!(styled(style), is_holding.then_some("holding"))} aria-label={text::TIMELINE}>
            <div class="head">
                <Clock now={chart.now} deadline={chart.deadline} />
                <PanelButton opens={PanelName::Compare} label={coach::par(store.coach.par.as_ref())}
                    look={Look::Quiet} class="par" />
                <p class={classes!("forecast", mood)}><Text of={headline} /><Text of={detail} class="detail" /></p>
                if store.has_plan() && store.position().is_playing() {
                    <PlanControls is_playing={store.autoplay == Some(Autoplay::Plan)} can_play={store.forecast.can_play()}
                        wins={matches!(store.forecast.ending, Ending::Wins(_))} is_empty={store.plan.is_empty()} />
                }
            </div>
            <Timeline {chart} {preview} live=true />
            if let Some(job) = store.selected {
                <JobTools {job} has_lanes={store.level().workstations() > 1} />
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ClockProps {
    now: Tick,
    deadline: Tick,
}

#[component]
fn Clock(&ClockProps { now, deadline }: &ClockProps) -> Html {
    let sender = use_sender();
    let onchange = move |tick: String| {
        tick.parse().into_iter().for_each(|tick| sender.send(Action::Rewind { tick }));
    };
    let ticks = (0..now).rev().map(|tick| (tick.to_string(), text::to_tick(tick)));
    let options: Vec<_> =
        [(String::new(), text::REWIND_PROMPT.to_owned())].into_iter().chain(ticks).collect();
    let has_list = deadline > MANY_TICKS;
    html! {
        <div class={classes!("clock", has_list.then_some("rewinds"))}>
            <h2><Text of={text::clock(now, deadline)} /></h2>
            if has_list {
                <Select name={text::REWIND} {options} value="" {onchange} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PlanControlsProps {
    is_playing: bool,
    can_play: bool,
    wins: bool,
    is_empty: bool,
}

#[component]
fn PlanControls(
    &PlanControlsProps { is_playing, can_play, wins, is_empty }: &PlanControlsProps,
) -> Html {
    let sender = use_sender();
    let (icon, label) =
        if is_playing { (Glyph::PAUSE, text::PAUSE) } else { (Glyph::PLAY, text::PLAY) };
    html! {
        <>
            <Button class="play" {icon} {label} name={label} unavailable={!can_play}
                look={if wins { Look::Primary } else { Look::Plain }} onclick={sender.on(Intent::PlayPlan)} />
            <Button class="clear" icon={Glyph::CROSS} name={text::CLEAR} unavailable={is_empty}
                look={Look::Quiet} onclick={sender.on(Edit::Clear)} />
        </>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        position: relative;
        grid-area: timeline;
        border-radius: var(--corner);
        background: var(--dusk);
        will-change: var(--own-layer);

        &.holding {
            z-index: var(--above-page);
        }
        .head {
            display: flex;
            gap: 4px;
            align-items: center;
            min-height: 44px;
            padding: 2px 8px 0 14px;
        }
        .clock {
            position: relative;
            flex: none;
        }
        h2 {
            font-size: 1.3rem;
            font-variant-numeric: lining-nums tabular-nums;
            white-space: nowrap;
        }
        .rewinds h2::after {
            display: inline-block;
            margin: 0 0 0.15em 0.25em;
            border: 4px solid transparent;
            border-top-color: var(--mist);
            border-bottom: 0;
            content: "";
        }
        .clock:has(:focus-visible) {
            outline: 3px solid var(--ring);
        }
        select {
            position: absolute;
            inset: 0;
            width: 100%;
            min-height: var(--target);
            opacity: 0;
            cursor: pointer;
        }
        .par {
            --text: var(--lamplight);

            flex: none;
        }
        .par::before {
            width: 0.5em;
            height: 0.5em;
            background: currentcolor;
            content: "";
            rotate: 45deg;
        }
        .forecast {
            flex: 1;
            padding-right: 6px;
            color: var(--mist);
            font-size: 0.875rem;
            line-height: 1.1;
            text-align: right;
            text-wrap: balance;
        }
        .forecast.wins {
            color: var(--lamplight);
        }
        .forecast.stuck {
            color: var(--ember-pale);
        }
        .play,
        .clear {
            flex: none;
            min-height: 32px;
        }
        @media ${small} {
            border-radius: 11px;

            .head {
                gap: 2px;
                min-height: 31px;
                padding: 1px 2px 0 8px;
            }
            h2 {
                font-size: min(1rem, 4.4vw);
                line-height: var(--target);
            }
            .par {
                gap: 4px;
                min-height: 28px;
                padding: 0 4px;
                font-size: min(0.8125rem, 3.6vw);
            }
            .forecast {
                padding-right: 3px;
                font-size: min(0.75rem, 15px);
                line-height: 1.05;
            }
            .detail,
            .play > span {
                display: none;
            }
            .play {
                width: 40px;
                min-height: 27px;
                padding: 0;
                font-size: 15px;
            }
            .clear {
                min-height: 28px;
                padding: 0;
                font-size: 14px;
            }
        }
        @media ${upright} {
            --bleed: var(--gutter);
        }
        "#,
        small = SMALL,
        upright = UPRIGHT
    )
}
