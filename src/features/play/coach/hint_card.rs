//! The hint, the warning that a win is out of reach, and the offer of a fresh run.

use yew::prelude::*;

use super::{Note, TurningPoint};
use crate::features::play::controls::Control;
use crate::features::play::store::use_view;
use crate::features::play::surfaces::use_surfaces;
use crate::features::shell::{PanelButton, PanelName, use_aloud};
use crate::platform::{dom, focus};
use crate::store::Intent;
use crate::text::{sentences, tr};
use crate::ui::{Authored, Look, Text};
use crate::view::coach::{Advice, Offer};

/// A run of this many events is slow to save and to open.
const LONG_RUN: usize = 2000;

#[component]
pub fn HintCard() -> Html {
    let (level, view) = (
        &use_surfaces().level,
        use_view(|store| {
            let game = store.own();
            let advice = Advice::of(game, &store.coach).filter(|_| !store.desk.is_watching());
            (advice, game.hints, game.hint.is_some(), game.receipts.len() >= LONG_RUN)
        }),
    );
    let (advice, hints, is_asked, is_long) = (*view).clone();
    use_aloud(advice.as_ref().map(spoken).unwrap_or_default(), hints);
    // Someone who asks by a key can take the offer by a key.
    let has_offer = advice.as_ref().is_some_and(|advice| matches!(advice.offer, Offer::Move(_)));
    use_effect_with(has_offer, |_| {
        let offer = dom::find(".takes-offer").filter(|_| dom::find(".lesser :focus").is_none());
        offer.iter().for_each(focus::give);
    });
    let Some(Advice { message, nudge, offer }) = advice else {
        return html! {
            if is_long {
                <Note name={tr!("coach-coach")}>
                    <p>{ tr!("play-long-run") }</p>
                    <Control label={tr!("play-fresh-run")} intent={Intent::Restart} />
                </Note>
            }
        };
    };
    let more = if let Offer::More(more) = &offer { more.clone() } else { String::new() };
    let offer = match offer {
        Offer::More(_) => html! {},
        Offer::Move(intent) => html! {
            <Control label={tr!("coach-play-move")} {intent} look={Look::Primary} class="takes-offer" />
        },
        Offer::TurningPoint => html! {
            <TurningPoint target={level.deadline()} unasked={is_asked} look={Look::Primary} />
        },
        Offer::Opening(intent) => {
            html! { <Control label={tr!("coach-back-to-opening")} {intent} look={Look::Primary} /> }
        }
        Offer::Wishes => {
            html! { <PanelButton opens={PanelName::Wishes} label={tr!("wishes-see-all")} look={Look::Primary} /> }
        }
    };
    html! {
        <Note name={tr!("coach-coach")}>
            <p>
                <b><Text of={message} /></b>
                if let Some(nudge) = nudge {
                    { " " }<i><Authored of={nudge} /></i>
                }
                { " " }<Text of={more} />
            </p>
            { offer }
            if is_asked {
                <Control label={tr!("coach-hide")} intent={Intent::CloseHint} look={Look::Quiet} />
            }
        </Note>
    }
}

fn spoken(advice: &Advice) -> String {
    let offer = match &advice.offer {
        Offer::More(more) => more.clone(),
        Offer::Move(_) => tr!("coach-offer"),
        Offer::TurningPoint | Offer::Opening(_) | Offer::Wishes => String::new(),
    };
    sentences([Some(advice.message.clone()), advice.nudge.clone(), Some(offer)])
}
