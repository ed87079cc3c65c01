//! A wooden board: its stack, its progress and its Start.

use yew::prelude::*;

use super::card_view;
use crate::components::coach::{NextMove, use_coach};
use crate::components::markup::{control, para, span, text, unseen, when, wrap};
use crate::components::style::{flags, include_css, scoped};
use crate::game_core::{Action, Job, Position, WorkstationId, words};
use crate::platform::dom;
use crate::store::{Intent, Store, piles, use_store};

static CSS: &str = include_css!("workstation.css");

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: WorkstationId,
}

#[component]
pub fn Workstation(&Props { id }: &Props) -> Html {
    let (store, coach) = (use_store(), use_coach());
    let (position, level) = (store.position(), store.level());
    let (workstation, several) = (position.workstation(id), level.workstations() > 1);
    let idle = workstation.job().is_none() && position.is_playing();
    let choosable = several && idle;
    let name =
        if several { format!("Workstation {}", id.number()) } else { "Workstation".to_owned() };

    let ready = position.ready_at(id).map(|recipe| level.recipe(recipe).name());
    let start = control(
        if ready.is_some() { "button primary start" } else { "button start" },
        &ready.map_or_else(|| "Start".to_owned(), |recipe| format!("Start {recipe}")),
        store.on(Action::start(id)),
        idle,
    );
    let aim = store.on(Intent::Aim(id));
    let onclick = move |event: MouseEvent| {
        if choosable && dom::around(&event, "button").is_none() {
            aim.emit(event);
        }
    };
    let classes = [
        ("several", several),
        ("target", choosable && store.target == id),
        (
            "hinted",
            matches!(coach.next, Some(NextMove::Start { workstation, .. }) if workstation == id),
        ),
    ];
    let cards = piles::piles_of(position, workstation.stack())
        .into_iter()
        .map(|pile| card_view::keyed(&store, pile));
    html! {
        <div role="group" aria-label={name.clone()} class={flags(scoped(CSS), &classes)} {onclick}
            data-workstation={id.index().to_string()}>
            { wrap("div", "board-head", vec![text("h2", "", &name), when(choosable, || chooser(&store, id))]) }
            <div class="stack">{ for cards }</div>
            { workstation.job().map_or_else(|| para("outlook", &outlook(position, id)), |job| progress(position, job)) }
            { start }
        </div>
    }
}

fn chooser(store: &Store, id: WorkstationId) -> Html {
    let chosen = store.target == id;
    html! {
        <button type="button" class="chooser" aria-pressed={chosen.to_string()} onclick={store.on(Intent::Aim(id))}>
            { if chosen { "Cards go here" } else { "Choose" } }
            { unseen(&format!(": workstation {}", id.number())) }
        </button>
    }
}

fn progress(position: &Position, job: Job) -> Html {
    let recipe = position.level().recipe(job.recipe());
    let done = position.tick() - job.started();
    let (so_far, promise) = (position.progress_of(job), position.promise_of(job));
    html! {
        <div role="progressbar" class="progress" style={format!("background-size:{}% 100%", done * 100 / recipe.ticks())}
            aria-label={recipe.name().to_owned()} aria-valuetext={format!("{so_far}. {promise}")}
            aria-valuemin="0" aria-valuenow={done.to_string()} aria-valuemax={recipe.ticks().to_string()}>
            { span("so-far", &format!("{} · {so_far}", recipe.name())) }
            { span("promise", &promise) }
        </div>
    }
}

/// What would come of starting the stack as it lies.
fn outlook(position: &Position, id: WorkstationId) -> String {
    let level = position.level();
    if let Some(recipe) = position.ready_at(id).map(|recipe| level.recipe(recipe)) {
        format!(
            "{} in {}",
            words::cards(&level.names(recipe.creates())),
            words::count(recipe.ticks(), "tick")
        )
    } else {
        let mismatch = position.mismatch_at(id).filter(|_| position.is_playing());
        mismatch.map_or_else(|| "Idle".to_owned(), |mismatch| mismatch.to_string())
    }
}
