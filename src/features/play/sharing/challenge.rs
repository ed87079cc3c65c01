//! A friend's run, from the link that opened the level.

use std::rc::Rc;
use std::sync::Arc;

use yew::prelude::*;

use crate::features::play::store::{use_sender, use_store, use_view};
use crate::features::play::timeline::Timeline;
use crate::features::shell::{
    ChallengeCode, PanelButton, PanelName, use_aloud, use_save, use_shell,
};
use crate::game_core::{Level, Run, Tick, challenge};
use crate::save::Slot;
use crate::store::Intent;
use crate::store::shell::{Alert, ShellIntent};
use crate::text::{sharing as text, tr};
use crate::ui::{Actions, Button, Text, apart};
use crate::view::sharing;
use crate::view::timeline::chart::Chart;

/// The friend's run, by replay.
#[derive(Clone)]
pub struct Rival(Rc<Run>);

impl Rival {
    fn tick(&self) -> Tick {
        self.0.position().tick()
    }
}

impl PartialEq for Rival {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

apart!(CHALLENGE in challenge -> Result<Run, challenge::ChallengeError>, |(code, level): (AttrValue, Arc<Level>)| {
    challenge::read(&code, level)
});

/// A run that cannot be used raises a notice, and the level is played without it. The router shows
/// no page with a challenge until [`CHALLENGE`] has come.
#[hook]
pub fn use_rival(level: Arc<Level>) -> Option<Rival> {
    let (shell, code) = (use_shell(), use_context::<ChallengeCode>());
    let replayed = use_memo(code.clone(), |code| {
        let (read, code) = (CHALLENGE.get().ok()?, code.as_ref()?.0.clone()?);
        Some(read((code, level)).map(|won| Rival(won.into())))
    });
    let fault = (*replayed).clone().and_then(Result::err);
    use_effect_with(code, move |_| {
        if let Some(fault) = fault {
            shell.send(ShellIntent::Alert(Some(Alert::ChallengeRefused(fault))));
        }
    });
    (*replayed).clone().and_then(Result::ok)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rival: Rival,
    #[prop_or_default]
    pub slot: Option<Slot>,
}

#[component]
pub fn ChallengeButton(Props { rival, .. }: &Props) -> Html {
    let (is_sealed, par) = *use_view(|store| (store.own().is_par_secret(), store.coach.par_tick()));
    let label = if is_sealed { tr!("nightly-sealed") } else { text::aim(rival.tick(), par) };
    html! { <PanelButton opens={PanelName::Challenge} {label} /> }
}

#[component]
pub fn ChallengePanel(Props { rival: theirs, slot }: &Props) -> Html {
    let (store, sender, save, was_pressed) =
        (use_store(), use_sender(), use_save(), use_state(|| false));
    let (own, par) = (store.own(), store.coach.par_tick());
    if own.is_par_secret() {
        return html! { <p>{ tr!("nightly-about-sealed") }</p> };
    }
    let result = sharing::result(own, *slot, &save);
    let (best, best_run) = (result.best().map(|best| best.tick), sharing::best_run(own, &result));
    // It spoils nothing for a player who has done as well.
    let is_shown = *was_pressed || best.is_some_and(|best| best <= theirs.tick());
    let reveal = move |_| {
        was_pressed.set(true);
        sender.send(Intent::SeePar);
    };
    html! {
        <>
            <p><Text of={text::checked(theirs.tick(), par)} /></p>
            <h3><Text of={if best_run.is_some() { tr!("sharing-your-best") } else { tr!("coach-your-run") }} /></h3>
            <Timeline chart={Rc::new(Chart::of_run(best_run.as_ref().unwrap_or(&own.run), par))} />
            <h3>{ tr!("sharing-their-run") }</h3>
            if is_shown {
                <Timeline chart={Rc::new(Chart::of_run(&theirs.0, par))} />
            } else {
                <p><Text of={text::spoiler(best.is_some())} /></p>
                <Actions><Button label={tr!("sharing-show-theirs")} onclick={reveal} /></Actions>
            }
        </>
    }
}

/// How the player's win stands to the challenge.
#[component]
pub fn ChallengeOutcome(Props { rival, .. }: &Props) -> Html {
    let outcome = text::outcome(use_store().position().tick(), rival.tick());
    use_aloud(outcome.clone(), 0);
    html! { <p><b><Text of={outcome} /></b></p> }
}
