//! A wooden plank: the tray for its stack, its progress and its Start.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::{card_id, placed};
use crate::features::play::controls::Control;
use crate::features::play::picture::picture;
use crate::features::play::store::{use_sender, use_view};
use crate::features::play::surfaces::use_surfaces;
use crate::game_core::WorkstationId;
use crate::platform::dom;
use crate::store::Intent;
use crate::text::{sentence, sentences, tr};
use crate::ui::{Look, Text, authored, plain, styled};
use crate::view::felt::layout::{Plank, Rect};
use crate::view::felt::workstation::{Activity, Bench, Work};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: WorkstationId,
    pub plank: Plank,
}

#[component]
pub fn Workstation(&Props { id, plank }: &Props) -> Html {
    let bench = use_view(move |store| {
        let bench = Bench::of(store, &store.coach, store.lead, id);
        if store.desk.is_trying() { bench.in_passing() } else { bench }
    });
    let (sender, surfaces) = (use_sender(), use_surfaces());
    let aim = sender.on(Intent::Aim(id));
    // The whole plank chooses it, but its buttons have their own meanings.
    let onclick = bench.is_target.map(|_| {
        let aim = aim.clone();
        move |event: MouseEvent| {
            if dom::around(&event, "button").is_none() {
                aim.emit(event);
            }
        }
    });
    let Rect { width, height, .. } = plank.panel;
    let is_bare = bench.cards.is_empty() && !matches!(bench.activity, Activity::Due(_));
    let class = classes!(
        styled(style),
        (bench.is_target == Some(true)).then_some("target"),
        bench.is_hinted.then_some("hinted"),
        is_bare.then_some("bare"),
        (width >= 112.0).then_some("broad"),
        (width >= 112.0 && height >= 62.0).then_some("roomy"),
    );
    let within =
        |part: Rect| placed(Rect { x: part.x - plank.whole.x, y: part.y - plank.whole.y, ..part });
    let cards: Vec<_> = bench.cards.iter().copied().map(card_id).collect();
    let (ghosts, outlook, work) = match &bench.activity {
        Activity::Due(cards) => (&cards[..], "", None),
        Activity::Outlook(outlook) => (&[][..], outlook.as_str(), None),
        Activity::Running(work) => (&[][..], "", Some(work)),
    };
    html! {
        <div ref={&surfaces.workstations[id.index()]} role="group" aria-label={bench.name.clone()}
            aria-owns={(!cards.is_empty()).then(|| cards.join(" "))} {class} style={placed(plank.whole)} {onclick}>
            <div class="tray" style={within(plank.tray)}>
                if surfaces.level.workstations() > 1 {
                    { chooser(id, bench.is_target.filter(|_| bench.cards.is_empty()), aim) }
                }
                <p class="chooser" hidden={!is_bare || bench.is_target.is_some()}>
                    { plain(&if bench.is_idle { tr!("play-chosen") } else { String::new() }, "") }
                </p>
                { for ghosts.iter().map(|art| picture(art, "")) }
            </div>
            <div class={classes!("panel", work.map(|_| "busy"))} style={within(plank.panel)}>
                <Text of={if is_bare { bench.name.clone() } else { outlook.to_owned() }} class="outlook" />
                <Control class="start" unavailable={!bench.is_idle} intent={Intent::Start(Some(id))}
                    label={bench.ready.as_deref().map_or_else(|| tr!("play-start"), |recipe| tr!("play-start-recipe", recipe))}
                    look={if bench.leads { Look::Primary } else { Look::Plain }} />
                { progress(work) }
            </div>
        </div>
    }
}

/// With no choice to make it is hidden, as the progress is with no work. Neither is built again.
fn chooser(id: WorkstationId, choice: Option<bool>, onclick: Callback<MouseEvent>) -> Html {
    let is_chosen = choice == Some(true);
    let label = if is_chosen { tr!("play-chosen") } else { tr!("play-choose") };
    html! {
        <button type="button" class="chooser" hidden={choice.is_none()} aria-label={tr!("play-chooser", label, number = id.number())}
            aria-pressed={is_chosen.to_string()} {onclick}>
            { plain(&label, "") }
        </button>
    }
}

fn progress(work: Option<&Work>) -> Html {
    let Work { recipe, done, ticks, so_far, promise } = &work.cloned().unwrap_or_default();
    html! {
        <div role="progressbar" hidden={work.is_none()} style={format!("--done:{done};--ticks:{ticks}")} aria-label={recipe.clone()}
            aria-valuetext={sentences([sentence(so_far), promise.clone()])}
            aria-valuemin="0" aria-valuenow={done.to_string()} aria-valuemax={ticks.to_string()}>
            { authored(recipe, "") }
            { plain(so_far, "so-far") }
            <Text of={promise.clone()} class="promise" />
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        --text: var(--wood-ink);
        --control: var(--wood-pale);
        --control-edge: var(--wood-deep);

        position: absolute;
        border-radius: 10px;
        background: var(--wood);
        box-shadow: 0 3px var(--wood-deep);
        color: var(--text);
        font-size: 11.5px;
        line-height: 1.05;
        text-align: center;
        contain: size layout;
        will-change: var(--own-layer);

        &.broad {
            font-size: 13.5px;
        }
        &.target {
            box-shadow: 0 0 0 2px var(--paper), 0 4px var(--wood-deep);
        }
        &.hinted {
            box-shadow: 0 0 0 3px var(--lamplight), 0 0 14px var(--glow);
        }
        .chooser[hidden],
        .panel > [hidden] {
            display: none;
        }
        .tray,
        .panel {
            position: absolute;
            display: flex;
            gap: 3px;
            align-items: center;
            justify-content: center;
        }
        .tray > .picture {
            flex: 0 1 auto;
            min-width: 0;
            height: 82%;
            border: 2px dashed var(--paper);
            border-radius: 8px;
            opacity: 0.6;
            aspect-ratio: 1;
        }
        .chooser {
            position: absolute;
            inset: 0;
            display: grid;
            place-items: center;
            border: 1px dashed var(--wood-deep);
            border-radius: 8px;
            font-size: 1.08em;
        }
        &:not(.bare) .chooser {
            border: 0;
        }
        &:not(.bare) .chooser > span {
            visibility: hidden;
        }
        .panel {
            flex-direction: column;
            gap: 5px;
        }
        .outlook {
            overflow: hidden;
            text-wrap: balance;
        }
        &.bare .outlook {
            font: 700 1.1em var(--serif);
        }
        &:not(.roomy) .outlook,
        .outlook:empty,
        .busy > .outlook {
            display: none;
        }
        .start {
            flex: none;
            width: 100%;
            min-height: min(100%, 44px);
            max-height: 100%;
            padding: 0 1px;
            font-size: 1.05em;
            line-height: 1;
            overflow-wrap: anywhere;
        }
        &.roomy .start {
            min-height: clamp(30px, 46%, 48px);
            font-size: 1.15em;
        }
        .panel.busy > .start {
            border-color: transparent;
            background: none;
            box-shadow: none;
            color: transparent;
        }
        .busy > .start:not(:focus-visible) {
            opacity: 0;
        }
        [role="progressbar"] {
            position: absolute;
            inset: 0;
            display: flex;
            overflow: hidden;
            flex-wrap: wrap;
            gap: 1px 5px;
            place-content: center;
            align-items: baseline;
            pointer-events: none;
        }
        [role="progressbar"] > bdi {
            font: 700 1em / 1.05 var(--serif);
        }
        [role="progressbar"]::after {
            flex: 0 0 100%;
            height: 6px;
            border-radius: 3px;
            background:
                linear-gradient(90deg, transparent calc(100% - 2px), var(--wood) 0) 0 0 / calc((100% + 2px) / var(--ticks)),
                linear-gradient(90deg, var(--leaf) calc(100% * var(--done) / var(--ticks)), var(--shade) 0);
            content: "";
        }
        .promise {
            display: none;
            flex: 0 0 100%;
            order: 1;
        }
        &.roomy [role="progressbar"] {
            row-gap: 5px;
        }
        &.roomy [role="progressbar"] > bdi {
            font-size: 1.25em;
        }
        &.roomy [role="progressbar"]::after {
            height: 11px;
        }
        &.roomy .promise {
            display: block;
        }
        @media (forced-colors: active) {
            outline: 1px solid;

            &.target,
            &.hinted {
                outline: 3px solid highlight;
            }
            [role="progressbar"]::after {
                background: linear-gradient(90deg, highlight calc(100% * var(--done) / var(--ticks)), graytext 0);
                forced-color-adjust: none;
            }
        }
        "#
    )
}
