//! The tick, the timeline and the goal.

use yew::prelude::*;

use super::goal::goal;
use super::timeline::{CROWDED_PAST, Timeline};
use crate::components::chrome::{PanelName, use_shell};
use crate::components::coach::use_coach;
use crate::components::markup::{choice, text, when};
use crate::components::style::{flags, include_css, scoped};
use crate::game_core::solve::Verdict;
use crate::game_core::{Action, Tick};
use crate::store::{Store, use_store};

static CSS: &str = include_css!("tick_bar.css");

#[component]
pub fn TickBar() -> Html {
    let (store, coach, shell) = (use_store(), use_coach(), use_shell());
    let (position, deadline) = (store.position(), store.level().deadline());
    let par = match &coach.par {
        None => "Finding par…".to_owned(),
        Some(Verdict::Solved(schedule)) => format!("Par {}", schedule.par()),
        Some(Verdict::Impossible) => "Cannot be won".to_owned(),
        Some(Verdict::Unknown) => "Par unknown".to_owned(),
    };
    let rewinding = store.clone();
    let rewind =
        Callback::from(move |tick: Tick| rewinding.send(Action::Rewind { tick: tick.into() }));
    // Where the ticks lie too close to be buttons, a list takes over.
    let crowded_when_narrow = deadline > 10;
    let classes =
        [("crowded-when-narrow", crowded_when_narrow), ("crowded", deadline > CROWDED_PAST)];
    html! {
        <section class={flags(scoped(CSS), &classes)} aria-label="Timeline">
            <div class="clock">
                { text("h2", "", &format!("Tick {} of {deadline}", position.tick())) }
                <button type="button" class="par" title="Compare with a par schedule" onclick={shell.toggler(PanelName::Compare)}>
                    { par }
                </button>
                { when(crowded_when_narrow, || rewind_list(&store, &rewind)) }
            </div>
            <Timeline position={position.clone()} par={coach.par_tick()} {rewind} />
            { goal(position) }
        </section>
    }
}

fn rewind_list(store: &Store, rewind: &Callback<Tick>) -> Html {
    let ticks = (0..store.position().tick())
        .rev()
        .map(|tick| (tick.to_string(), format!("to tick {tick}")));
    let options = [(String::new(), "Rewind…".to_owned())].into_iter().chain(ticks).collect();
    let rewind = rewind.clone();
    let choose = move |tick: String| tick.parse().into_iter().for_each(|tick| rewind.emit(tick));
    choice("Rewind", options, "", choose.into())
}
