//! The hint, which gives a little more at each press, and the warning that a win is out of reach.

use yew::prelude::*;

use super::{Coach, NextMove, TurningPoint, use_coach};
use crate::components::chrome::use_aloud;
use crate::components::markup::{button, para, text, when, wrap};
use crate::game_core::solve::Verdict;
use crate::game_core::{Action, Position, words};
use crate::store::{HintStage, Intent, use_store};

#[component]
pub fn HintCard() -> Html {
    let (store, coach) = (use_store(), use_coach());
    let position = store.position();
    let lost = coach.outlook == Some(Verdict::Impossible) && coach.par != Some(Verdict::Impossible);
    let shown = position.is_playing() && (store.hint.is_some() || lost);

    let (message, more) = match (&coach.next, store.hint) {
        (Some(next), Some(HintStage::Offer)) => {
            (next_move(position, next), "I can play it for you.")
        }
        (Some(next), _) => (next_move(position, next), "Press Hint again to have it played."),
        (None, _) if matches!(coach.outlook, Some(Verdict::Solved(_))) => {
            (outlook(&coach), "Press Hint again for the next move.")
        }
        (None, _) => (outlook(&coach), ""),
    };
    let own_hint = store
        .level()
        .hint()
        .filter(|_| store.hint.is_some() && coach.next.is_none() && !lost)
        .unwrap_or_default();
    use_aloud(
        if shown { [&message, own_hint, more].join(" ") } else { String::new() },
        store.hints_asked,
    );
    if !shown {
        return Html::default();
    }

    let offer = match &coach.next {
        Some(next) if store.hint == Some(HintStage::Offer) => button(
            "button small primary",
            "Play this move",
            store.on(Intent::Play(next.actions(position))),
        ),
        _ if lost && coach.par_tick().is_some() => {
            html! { <TurningPoint target={store.level().deadline()} unasked=true /> }
        }
        _ if lost => button("button small", "Go back to the opening", store.on(Action::Reset)),
        _ => para("remark", more),
    };
    let close = when(store.hint.is_some(), || {
        button("quiet trailing", "Hide", store.on(Intent::CloseHint))
    });
    html! {
        <section class="note paper" aria-label="Coach">
            { text("h2", "", &message) }
            { para("", own_hint) }
            { wrap("div", "actions", vec![offer, close]) }
        </section>
    }
}

fn outlook(coach: &Coach) -> String {
    match (&coach.outlook, coach.par_tick()) {
        (None, _) => "Thinking…".to_owned(),
        (Some(Verdict::Solved(best)), Some(par)) if best.par() == par => {
            format!("Par is still in reach: a win on tick {par}.")
        }
        (Some(Verdict::Solved(best)), Some(_)) => {
            format!("Par has gone, but you can still win on tick {}.", best.par())
        }
        (Some(Verdict::Solved(best)), None) => format!("You can still win on tick {}.", best.par()),
        (Some(Verdict::Impossible), _) if coach.par == Some(Verdict::Impossible) => {
            "This level cannot be won.".to_owned()
        }
        (Some(Verdict::Impossible), _) => "A win is out of reach from here.".to_owned(),
        (Some(Verdict::Unknown), _) => {
            "Unknown: this position is too hard for the solver.".to_owned()
        }
    }
}

fn next_move(position: &Position, next: &NextMove) -> String {
    match next {
        NextMove::Start { recipe, cards, .. } => {
            format!(
                "Next, start {} with {}.",
                position.level().recipe(*recipe).name(),
                words::cards(&position.names_of(cards))
            )
        }
        NextMove::Wait => "Next, wait a tick.".to_owned(),
    }
}
