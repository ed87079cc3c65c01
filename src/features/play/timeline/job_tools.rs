//! Buttons that move the selected job, for anyone who does not drag, and choose its copies.

use stylist::{StyleSource, css};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::features::play::picture::Picture;
use crate::features::play::store::{use_sender, use_view};
use crate::features::play::surfaces::use_surfaces;
use crate::game_core::plan::{Choice, JobKey, Nudge};
use crate::store::{Edit, Game, Intent};
use crate::text::cards::Cards;
use crate::text::tr;
use crate::ui::screens::SMALL;
use crate::ui::{Button, Glyph, Icon, Look, Text, paper, styled, use_listener};
use crate::view::art::Art;

#[component]
pub fn JobTools() -> Html {
    let selected = use_view(|store| Props::of(store.desk.settled()));
    html! {
        if let Some(props) = (*selected).clone() {
            <Tools ..props />
        }
    }
}

#[derive(Clone, PartialEq, Properties)]
struct Props {
    job: JobKey,
    is_held: bool,
    choices: Vec<Choice>,
}

impl Props {
    fn of(game: &Game) -> Option<Self> {
        let (job, now) = (game.selected?, game.position());
        let planned = game.planned(job);
        Some(Self {
            job,
            is_held: planned.is_some_and(|it| it.hold > now.tick() && it.hold == it.start),
            choices: planned.map(|it| game.plan.choices(now, it.spot)).unwrap_or_default(),
        })
    }
}

#[component]
fn Tools(&Props { job, is_held, ref choices }: &Props) -> Html {
    let (sender, surfaces) = (use_sender(), use_surfaces());
    let let_go = sender.on::<()>(Intent::Select(None));
    let on_key = let_go.filter_reform(|event: Event| {
        event.dyn_ref::<KeyboardEvent>().filter(|key| key.key() == "Escape").map(drop)
    });
    use_listener("keydown", Callback::from(move |event| _ = on_key.emit(event)));
    let nudge = |nudge, icon, name: String| {
        html! { <Button {icon} {name} onclick={sender.on(Edit::Nudge(job, nudge))} /> }
    };
    let copy = |&Choice { slot, card, life, is_taken }: &Choice| {
        let kind = surfaces.level.kind(card);
        let name = tr!("plan-use-copy", card = Cards::one(&surfaces.level, card), ticks = life);
        html! {
            <button type="button" class="copy" aria-label={name.clone()} title={name}
                aria-pressed={is_taken.to_string()} onclick={sender.on(Edit::Choose { job, slot, life })}>
                <Picture art={Art::of(kind)} /><Icon glyph={Glyph::HOURGLASS} /><Text of={life.to_string()} />
            </button>
        }
    };
    html! {
        <div role="group" aria-label={tr!("plan-job-tools")} class={classes!(paper(), styled(style))}>
            { nudge(Nudge::Earlier, Glyph::LEFT, tr!("plan-earlier")) }
            { nudge(Nudge::Later, Glyph::RIGHT, tr!("plan-later")) }
            if surfaces.level.workstations() > 1 {
                { nudge(Nudge::Up, Glyph::UP, tr!("plan-up")) }
                { nudge(Nudge::Down, Glyph::DOWN, tr!("plan-down")) }
            }
            <Button label={tr!("plan-free")} unavailable={!is_held} onclick={sender.on(Edit::Free(job))} />
            <Button label={tr!("plan-remove")} onclick={sender.on(Edit::Remove(job))} />
            <Button label={tr!("plan-done")} look={Look::Quiet} onclick={let_go.reform(drop)} />
            if !choices.is_empty() {
                <p><span>{ tr!("plan-takes") }</span>{ for choices.iter().map(copy) }</p>
            }
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        flex: none;
        flex-wrap: wrap;
        gap: 4px;
        padding: 5px;
        border-left: 8px solid var(--violet);

        & > button {
            flex: 1 1 auto;
            min-width: 30px;
            padding: 0 4px;
            font-size: min(0.82rem, 15px);
        }
        p {
            display: flex;
            flex: 0 0 100%;
            flex-wrap: wrap;
            gap: 5px;
            align-items: center;
            font-size: min(0.8125rem, 15px);
        }
        .copy {
            display: flex;
            gap: 2px;
            align-items: center;
            padding: 2px 8px 2px 2px;
            border: 1px dashed var(--control-edge);
            border-radius: 8px;
            font-weight: 700;
        }
        .copy[aria-pressed="true"] {
            border: 1px solid var(--leaf);
            background: var(--sage);
        }
        .picture {
            width: 24px;
            height: 24px;
            border-radius: 6px;
        }
        @media ${small} {
            gap: 2px 4px;
            padding: 2px 4px;
            border-left-width: 5px;
            border-radius: 11px;

            & > button {
                min-height: 30px;
            }
        }
        "#,
        small = SMALL
    )
}
