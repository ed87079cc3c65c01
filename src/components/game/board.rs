//! The layout of a level in play.

use yew::prelude::*;

use super::controls::Controls;
use super::notes::Notes;
use super::recipe_book::RecipeBook;
use super::result_banner::ResultBanner;
use super::table::Table;
use super::tick_bar::TickBar;
use crate::components::coach::{Coach, HintCard, provide, use_coach};
use crate::components::markup::{button, para, when, wrap};
use crate::components::style::{flags, include_css, scoped};
use crate::game_core::KindId;
use crate::platform::{motion, paint, taps};
use crate::store::{Intent, Store, use_store};

static CSS: &str = include_css!("board.css");

/// A run this long is offered a fresh start, since every move saves all of it.
const LONG_RUN: usize = 2000;

/// The buttons that play is made of.
const MOVES: &str = "[data-felt] button, .recipe, .dock button";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tutorial: bool,
    pub onward: Html,
}

#[component]
pub fn Board(props: &Props) -> Html {
    let (latest, latest_coach) = (use_store(), use_coach());
    // Cards are slow to lay out and draw. So the status line and a new hint answer the player
    // first, and the rest follows in the next frame.
    let (store, coach) = use_frame_behind((latest.clone(), latest_coach.clone()));
    let asked = latest.hints_asked != store.hints_asked;
    let (hint_store, hint_coach) = if asked { (&latest, &latest_coach) } else { (&store, &coach) };
    let inspected = use_state_eq(|| None::<KindId>);
    let inspect = use_callback(inspected.setter(), |kind, setter| setter.set(kind));
    use_memo((), |()| taps::hasten(MOVES));

    // Here, before any child renders, the old page is still there to be measured.
    use_memo(store.revision, |_| motion::follow_cards());
    let level = store.level();
    let roomy = level.workstations() == 1 && level.kinds().len() <= 6 && level.recipes().len() <= 3;
    let long_run = when(store.run.events().len() >= LONG_RUN, || {
        let message = para(
            "",
            "This run has passed 2,000 events. A fresh one clears its undo history and keeps your wins.",
        );
        let fresh = button("button small", "Begin a fresh run", store.on(Intent::Replace(None)));
        wrap("div", "note paper", vec![message, wrap("div", "actions", vec![fresh])])
    });
    let board = html! {
        <>
            <TickBar />
            <div class={flags(scoped(CSS), &[("roomy", roomy), ("over", !latest.position().is_playing())])}>
                <Table tutorial={props.tutorial} inspected={*inspected} {inspect} />
                <div class="side">
                    <RecipeBook inspected={*inspected} />
                    <Notes held={asked}>
                        { long_run }
                        { provide(hint_store, hint_coach, html! { <HintCard /> }) }
                        <ResultBanner onward={props.onward.clone()} />
                    </Notes>
                </div>
            </div>
            <Controls />
        </>
    };
    provide(&store, &coach, board)
}

/// The store and the coach as they were at the last paint.
#[hook]
fn use_frame_behind(latest: (Store, Coach)) -> (Store, Coach) {
    let painted = use_state_eq(|| latest.clone());
    let follower = painted.setter();
    use_effect_with(latest, move |latest| {
        let latest = latest.clone();
        paint::after(Box::new(move || follower.set(latest)));
    });
    (*painted).clone()
}
