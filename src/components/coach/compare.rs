//! The player's timeline beside a par schedule.

use yew::prelude::*;

use super::use_coach;
use crate::components::chrome::{Panel, use_shell};
use crate::components::game::Timeline;
use crate::components::markup::{button, para, text, wrap};
use crate::game_core::solve::{Schedule, Verdict};
use crate::game_core::{Position, Run};
use crate::platform::storage::save;
use crate::save::Slot;
use crate::store::{Intent, use_store};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slot: Option<Slot>,
}

#[component]
pub fn Compare(props: &Props) -> Html {
    let (store, coach, shell) = (use_store(), use_coach(), use_shell());
    let won_before = store.best.is_some()
        || props.slot.as_ref().is_some_and(|slot| save().progress(slot).best.is_some());
    let revealed = use_state(|| won_before);
    let (seen, looking) = (*revealed && coach.par_tick().is_some(), store.clone());
    use_effect_with(seen, move |&seen| {
        if seen {
            looking.send(Intent::SeePar);
        }
    });

    let opening = Position::opening(store.position().shared_level());
    let answer = match &coach.par {
        None => vec![para("", "The solver is still looking for par.")],
        Some(Verdict::Impossible) => vec![para("", "This level cannot be won, so it has no par.")],
        Some(Verdict::Unknown) => {
            vec![para("", "Par is unknown: this level is too hard for the solver.")]
        }
        Some(Verdict::Solved(schedule)) if *revealed => {
            let (intent, store) =
                (Intent::Watch { script: schedule.actions(&opening), wins: true }, store.clone());
            let watch = shell.on(move |shell| {
                shell.open(None);
                store.send(intent.clone());
            });
            vec![
                par_chart(&opening, schedule),
                wrap(
                    "div",
                    "actions",
                    vec![button("button small primary", "Watch it on the table", watch)],
                ),
            ]
        }
        Some(Verdict::Solved(schedule)) => {
            let about = format!(
                "Par is the earliest tick on which a level can be won: here, tick {}. Seeing how, before you have won, counts as a hint.",
                schedule.par()
            );
            let reveal = button(
                "button small",
                "Show a par schedule",
                Callback::from(move |_| revealed.set(true)),
            );
            vec![para("", &about), wrap("div", "actions", vec![reveal])]
        }
    };
    let yours = html! { <Timeline position={store.position().clone()} par={coach.par_tick()} /> };
    html! {
        <Panel title="Compare with par" wide=true>
            { text("h3", "", "Your run") }
            { wrap("div", "chart", vec![yours]) }
            { text("h3", "", "A par schedule") }
            { for answer }
        </Panel>
    }
}

pub fn par_chart(opening: &Position, schedule: &Schedule) -> Html {
    let position = Run::rehearse(opening.shared_level(), &schedule.actions(opening));
    wrap("div", "chart", vec![html! { <Timeline {position} par={schedule.par()} /> }])
}
