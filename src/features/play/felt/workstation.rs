//! A wooden board: its stack, its progress and its Start.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::CardView;
use crate::features::play::picture::Picture;
use crate::features::play::stage::use_stage;
use crate::features::play::store::{use_sender, use_store};
use crate::game_core::{Action, WorkstationId};
use crate::platform::dom;
use crate::store::Intent;
use crate::text::play as text;
use crate::ui::screens::{SMALL, UPRIGHT, WIDE};
use crate::ui::{Button, Look, Text, styled};
use crate::view::workstation::{Activity, Bench, Progress};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: WorkstationId,
}

#[component]
pub fn Workstation(&Props { id }: &Props) -> Html {
    let store = use_store();
    html! { <BenchView bench={Bench::of(&store, &store.coach, id)} /> }
}

#[derive(PartialEq, Properties)]
struct BenchProps {
    bench: Bench,
}

#[component]
fn BenchView(BenchProps { bench }: &BenchProps) -> Html {
    let (sender, stage, id) = (use_sender(), use_stage(), bench.id);
    let aim = sender.on(Intent::Aim(id));
    // The whole board chooses it, but its cards and its Start have their own meanings.
    let onclick = bench.is_target.map(|_| {
        let aim = aim.clone();
        move |event: MouseEvent| {
            if dom::around(&event, "button").is_none() {
                aim.emit(event);
            }
        }
    });
    let class = classes!(
        styled(style),
        (bench.is_target == Some(true)).then_some("target"),
        bench.is_hinted.then_some("hinted"),
    );
    let due = match &bench.activity {
        Activity::Due { cards, .. } if bench.stack.is_empty() => &cards[..],
        _ => &[],
    };
    let piles = bench.stack.len() + due.len();
    html! {
        <div ref={&stage.workstations[id.index()]} role="group" aria-label={bench.name.clone()} {class} {onclick}>
            <h2><Text of={bench.name.clone()} /></h2>
            <div class={classes!(styled(stack), (piles == 0).then_some("bare"))} style={format!("--piles:{}", piles.max(1))}>
                <div class="cards">
                    for pile in &bench.stack {
                        <CardView key={pile[0].index()} pile={pile.clone()} />
                    }
                </div>
                <div class="cards ghosts">
                    for art in due {
                        <Picture art={art.clone()} />
                    }
                </div>
                if let Some(is_chosen) = bench.is_target {
                    { chooser(id, is_chosen, aim) }
                } else if bench.is_idle && piles == 0 {
                    <p class="chooser">{ text::CHOSEN }</p>
                }
            </div>
            <Button class="start" unavailable={!bench.is_idle} onclick={sender.on(Action::start(id))}
                label={bench.ready.as_deref().map_or_else(|| text::START.to_owned(), text::start)}
                look={if bench.ready.is_some() { Look::Primary } else { Look::Plain }} />
            { activity(&bench.activity) }
        </div>
    }
}

fn chooser(id: WorkstationId, is_chosen: bool, onclick: Callback<MouseEvent>) -> Html {
    let label = if is_chosen { text::CHOSEN } else { text::CHOOSE };
    html! {
        <button type="button" class="chooser" aria-label={text::chooser(label, id)}
            aria-pressed={is_chosen.to_string()} {onclick}>
            <Text of={label} />
        </button>
    }
}

fn activity(activity: &Activity) -> Html {
    match activity {
        Activity::Outlook(outlook) => {
            html! { <p class="outlook"><Text of={outlook.clone()} /></p> }
        }
        Activity::Due { caption, .. } => {
            html! { <p class="activity due"><Text of={caption.clone()} /></p> }
        }
        Activity::Running(Progress { recipe, done, ticks, so_far, promise, spoken }) => html! {
            <div role="progressbar" class="activity running" style={format!("--done:{}%", done * 100 / ticks)}
                aria-label={recipe.clone()} aria-valuetext={spoken.clone()}
                aria-valuemin="0" aria-valuenow={done.to_string()} aria-valuemax={ticks.to_string()}>
                <Text of={so_far.clone()} class="so-far" />
                <Text of={promise.clone()} class="promise" />
            </div>
        },
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        --text: var(--wood-ink);
        --control: var(--wood-pale);
        --control-edge: var(--wood-deep);

        position: relative;
        display: grid;
        flex: 1 1 0;
        grid-template: "stack name" auto "stack activity" minmax(0, 1fr) "stack start" auto / minmax(0, 1fr) clamp(104px, 35%, 200px);
        gap: 2px 10px;
        min-width: 0;
        max-width: 1000px;
        padding: 10px;
        border-radius: 12px;
        background: var(--wood);
        box-shadow: 0 4px var(--wood-deep);
        color: var(--text);
        font-size: clamp(0.75rem, 1.8vh, 1rem);
        line-height: 1.15;
        text-align: center;
        contain: size layout;
        will-change: var(--own-layer);

        &:has(.carried) {
            z-index: var(--above-table);
        }
        &.target {
            box-shadow: 0 0 0 2px var(--paper), 0 5px var(--wood-deep);
        }
        &.hinted {
            box-shadow: 0 0 0 3px var(--lamplight), 0 0 14px var(--glow);
        }
        h2 {
            grid-area: name;
            font-size: 1.2em;
        }
        .start {
            grid-area: start;
            min-height: 44px;
            padding: 0 4px;
            font-size: 1.2em;
        }
        .outlook,
        .activity {
            display: grid;
            overflow: hidden;
            grid-area: activity;
            align-content: center;
            align-self: center;
            max-height: 100%;
            text-wrap: balance;
        }
        .activity {
            z-index: 1;
            padding: 4px 2px;
            border-radius: 8px;
            background: var(--paper);
            color: var(--ink);
            pointer-events: none;
        }
        .running {
            background: linear-gradient(90deg, var(--sage) var(--done), var(--paper) 0);
        }
        .due {
            border: 2px dashed var(--violet);
        }
        .so-far {
            font-weight: 700;
        }
        @media ${wide} {
            .many > & {
                grid-template: "stack stack" minmax(0, 1fr) "activity start" 38px / minmax(0, 3fr) minmax(0, 2fr);
                gap: 6px;
                padding: 6px;
            }
            .many > & h2 {
                position: absolute;
                overflow: hidden;
                width: 1px;
                height: 1px;
            }
            .many > & .start {
                min-height: 0;
                font-size: 1.05em;
            }
        }
        @media ${small} {
            grid-template: "stack start" minmax(0, 1fr) / minmax(0, 1fr) clamp(58px, 40%, 130px);
            gap: 2px 4px;
            padding: 4px;
            border-radius: 9px;
            box-shadow: 0 2px var(--wood-deep);
            font-size: min(0.68rem, 13px);
            line-height: 1.05;

            &.target {
                box-shadow: 0 0 0 2px var(--paper);
            }
            h2,
            .outlook {
                position: absolute;
                overflow: hidden;
                width: 1px;
                height: 1px;
            }
            .start,
            .activity {
                grid-area: start;
                align-self: center;
                height: 100%;
                min-height: var(--target);
                max-height: 56px;
                padding: 0 1px;
            }
            .start:has(+ .activity):not(:focus-visible) {
                opacity: 0;
            }
            .many > & .promise {
                display: none;
            }
        }
        @media ${upright} {
            .many > & {
                grid-template: "stack" minmax(0, 1fr) "start" var(--target) / minmax(0, 1fr);
                padding: 3px;
            }
        }
        "#,
        wide = WIDE,
        small = SMALL,
        upright = UPRIGHT
    )
}

fn stack() -> StyleSource {
    css!(
        r#"
        --widest: calc(31dvh - 120px);

        position: relative;
        grid-area: stack;
        container-type: inline-size;

        .cards {
            --card-width: max(var(--target), min(var(--widest), 100cqw / var(--piles) - 3px));

            position: absolute;
            inset: 0;
            display: flex;
            gap: 3px;
            align-items: center;
            justify-content: center;
            pointer-events: none;
        }
        .cards > button,
        .cards > .picture {
            flex: none;
            width: var(--card-width);
            height: min(100%, var(--card-width) * 1.42);
        }
        .cards > button {
            pointer-events: auto;
        }
        .ghosts > .picture {
            border: 2px dashed var(--paper);
            border-radius: 8px;
            opacity: 0.6;
        }
        .chooser {
            position: absolute;
            inset: 0;
            display: grid;
            place-items: center;
            border: 1px dashed var(--wood-deep);
            border-radius: 8px;
            font-size: 1.05em;
        }
        &:not(.bare) .chooser {
            border: 0;
            color: transparent;
            pointer-events: none;
        }
        .many > * > & {
            --widest: max(44px, 28dvh - 144px);
        }
        @media ${small} {
            --widest: max(44px, 19dvh - 76px);

            .cards {
                gap: 1px;
            }
        }
        "#,
        small = SMALL
    )
}
