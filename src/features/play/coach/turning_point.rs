//! Names the decision that threw a run away, and offers the way back to just before it.

use yew::prelude::*;

use crate::features::play::store::{use_sender, use_store};
use crate::features::shell::use_aloud;
use crate::game_core::solve::{self, Budget};
use crate::game_core::turning_point::{Finding, Misstep, TurningPointSearch};
use crate::game_core::{Run, Tick};
use crate::store::Intent;
use crate::text::{coach as text, tr};
use crate::ui::{Button, Look, Text, use_answer};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A tick by which the opening can be won, and the present position cannot.
    pub target: Tick,
    /// Answer at once, where the player has already asked for help.
    #[prop_or_default]
    pub unasked: bool,
    #[prop_or_default]
    pub look: Look,
}

#[component]
pub fn TurningPoint(&Props { target, unasked, look }: &Props) -> Html {
    let (store, sender, was_pressed) = (use_store(), use_sender(), use_state(|| false));
    let game = store.own();
    let is_asked = unasked || *was_pressed;
    let finding = use_answer(is_asked.then(|| (game.position().cleared(), target)), |_| {
        let mut search = TurningPointSearch::new(Run::clone(&game.run), target, Budget::BROWSER);
        move || search.advance(solve::SLICE)
    });
    let message = match &finding {
        Some(finding) => text::finding(store.level(), finding, target),
        None if is_asked => tr!("coach-looking-back"),
        None => String::new(),
    };
    use_aloud(message.clone(), 0);
    let at_fault = match finding {
        Some(Finding::TurningPoint { fault: Misstep::Started(job), .. }) if game.has_plan => {
            Some(game.plan.key_of(job))
        }
        _ => None,
    };
    use_effect_with((at_fault, sender.clone()), |(job, sender)| {
        if let Some(job) = *job {
            sender.send(Intent::PointOut(job));
        }
    });
    // One button for both steps, so that it keeps the keyboard's focus.
    let step = match finding {
        Some(Finding::TurningPoint { way_back, fault, .. }) => {
            Some((tr!("coach-rewind-to-it"), sender.on(Intent::GoBack { way_back, fault })))
        }
        Some(Finding::Unknown) => None,
        None => {
            Some((tr!("coach-show-turning-point"), Callback::from(move |_| was_pressed.set(true))))
        }
    };
    html! {
        <>
            if !message.is_empty() {
                <p><Text of={message} /></p>
            }
            if let Some((label, onclick)) = step {
                <Button {label} {look} {onclick} />
            }
        </>
    }
}
