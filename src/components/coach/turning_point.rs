//! Names the decision that threw a run away, and offers the way back to just before it.

use yew::prelude::*;

use crate::components::answer::use_answer;
use crate::components::chrome::use_aloud;
use crate::components::markup::{button, para};
use crate::game_core::Tick;
use crate::game_core::solve::{self, Budget};
use crate::game_core::turning_point::{Finding, Misstep, TurningPointSearch};
use crate::store::{Intent, use_store};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A tick by which the opening can be won, and the present position cannot.
    pub target: Tick,
    /// Answer at once, where the player has already asked for help.
    #[prop_or_default]
    pub unasked: bool,
}

#[component]
pub fn TurningPoint(&Props { target, unasked }: &Props) -> Html {
    let (store, asked) = (use_store(), use_state(|| unasked));
    let finding = use_answer(asked.then(|| (store.position().cleared(), target)), |_| {
        let mut search = TurningPointSearch::new(store.run.clone(), target, Budget::BROWSER);
        Box::new(move || search.advance(solve::SLICE))
    });
    let prize = if target < store.level().deadline() { "par" } else { "the win" };
    let message = match &finding {
        Some(Finding::TurningPoint { tick, fault, .. }) => {
            let next = tick + 1;
            let story = match fault {
                Misstep::Started(job) => {
                    let recipe = store.level().recipe(job.recipe()).name();
                    format!("{recipe} was started before tick {next}.")
                }
                Misstep::NothingStarted => format!("Tick {next} passed with nothing started."),
                Misstep::WorkstationIdle => format!("Tick {next} passed with a workstation idle."),
            };
            format!("{story} That gave up {prize}.")
        }
        Some(Finding::Unknown) => {
            "The turning point is unknown: this level is too hard for the solver.".to_owned()
        }
        None if *asked => "Looking back…".to_owned(),
        None => String::new(),
    };
    use_aloud(message.clone(), 0);
    // One button for both steps, so that it keeps the keyboard's focus.
    let action = match finding {
        Some(Finding::TurningPoint { way_back, .. }) => {
            button("button small", "Rewind to just before it", store.on(Intent::Play(way_back)))
        }
        Some(Finding::Unknown) => Html::default(),
        None => button(
            "button small",
            "Show the turning point",
            Callback::from(move |_| asked.set(true)),
        ),
    };
    html! { <>{ para("finding", &message) }{ action }</> }
}
