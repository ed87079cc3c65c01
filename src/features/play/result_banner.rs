//! How the run ended, and what to do next. A win is a scene, and a miss is a quiet note.

use yew::prelude::*;

use super::coach::{Note, TurningPoint};
use super::controls::Control;
use super::sharing::{ChallengeOutcome, Rival};
use super::store::use_store;
use super::win_scene::WinScene;
use crate::features::shell::{PanelButton, PanelName, use_aloud};
use crate::game_core::{Action, Standing};
use crate::store::Intent;
use crate::text::{coach, result as text, sentences, sharing};
use crate::ui::{Authored, Button, Look, Text};
use crate::view::goal::goal;
use crate::view::shore::Shore;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shore: Shore,
    #[prop_or_default]
    pub rival: Option<Rival>,
    /// What to offer after a win.
    #[prop_or_default]
    pub onward: Html,
}

#[component]
pub fn ResultBanner(Props { shore, rival, onward }: &Props) -> Html {
    match use_store().position().standing() {
        Standing::Playing => html! {},
        Standing::Won => {
            html! { <Win shore={*shore} rival={rival.clone()} onward={onward.clone()} /> }
        }
        Standing::Missed => html! { <Miss /> },
    }
}

#[component]
fn Win(Props { shore, rival, onward }: &Props) -> Html {
    let (store, shows_coast) = (use_store(), use_state(|| true));
    let (position, par) = (store.position(), store.coach.par_tick());
    let at_par = par == Some(position.tick());
    let (story, insight) = (text::win(&store, par), store.level().insight().filter(|_| at_par));
    let heading = if at_par { text::WON_AT_PAR } else { text::WON };
    use_aloud(
        sentences([Some(format!("{heading}.")), Some(story.clone()), insight.map(String::from)]),
        0,
    );

    let missed_par = par.filter(|_| !at_par && store.is_own_win());
    let toggle = {
        let shows_coast = shows_coast.clone();
        move |_| shows_coast.set(!*shows_coast)
    };
    let words = html! {
        <>
            <h2><Text of={heading} /></h2>
            <p><Text of={story} /></p>
            if let Some(rival) = rival.clone().filter(|_| store.is_own_win()) {
                <ChallengeOutcome {rival} />
            }
            if let Some(insight) = insight.filter(|_| *shows_coast) {
                <p><i><Authored of={insight.to_owned()} /></i></p>
            }
            if missed_par.is_some() {
                <Control label={text::TRY_FOR_PAR} intent={Intent::from(Action::Rewind { tick: 0 })} look={Look::Primary} />
            }
            if store.is_own_win() {
                <ContextProvider<Look> context={if missed_par.is_some() { Look::Plain } else { Look::Primary }}>
                    { onward.clone() }
                </ContextProvider<Look>>
                <PanelButton opens={PanelName::Share} label={sharing::SHARE} />
            } else {
                <Control label={text::PLAY_IT_YOURSELF} intent={Intent::from(Action::Reset)} look={Look::Primary} />
            }
            if let Some(target) = missed_par {
                <TurningPoint {target} />
            }
            <PanelButton opens={PanelName::Compare} label={if at_par { coach::COMPARE } else { coach::COMPARE_SPOILER }} />
            <Button label={if *shows_coast { text::SEE_TABLE } else { text::SEE_RESULT }} onclick={toggle} />
        </>
    };
    html! {
        if *shows_coast {
            <WinScene shore={*shore} lights={goal(position)} {at_par}>{ words }</WinScene>
        } else {
            <Note name={text::RESULT}>{ words }</Note>
        }
    }
}

#[component]
fn Miss() -> Html {
    let store = use_store();
    let story = text::miss(store.position());
    use_aloud(format!("{}. {story}", text::MISSED), 0);
    html! {
        <Note name={text::RESULT}>
            <h2>{ text::MISSED }</h2>
            <p><Text of={story} /></p>
            if store.coach.par_tick().is_some() {
                <TurningPoint target={store.level().deadline()} look={Look::Primary} />
            }
            <Control label={text::TRY_AGAIN} intent={Intent::from(Action::Reset)} />
        </Note>
    }
}

/// How the first button in `onward` should look: it leads, unless Try for par does.
#[hook]
pub fn use_onward_look() -> Look {
    use_context().unwrap_or_default()
}
