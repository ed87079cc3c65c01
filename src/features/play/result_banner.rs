//! How the run ended, and what to do next. A win is a scene, and a miss is a quiet note.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::coach::{Note, TurningPoint};
use super::controls::Control;
use super::sharing::{ChallengeOutcome, Rival};
use super::store::{use_store, use_view};
use super::surfaces::use_surfaces;
use super::win_scene::WinScene;
use crate::features::shell::{PanelButton, PanelName, use_aloud};
use crate::game_core::{Action, Standing};
use crate::platform::{dom, focus};
use crate::store::{Game, Intent};
use crate::text::{coach, result as text, sentences, sharing, wishes};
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
    let (standing, is_watching, does_par_stand) = *use_view(|store| {
        let (position, is_wishing) = (store.position(), store.wishing.is_some());
        let is_late = position.standing() == Standing::Won && !store.is_success(position.tick());
        (position.standing(), store.desk.is_watching(), is_wishing && is_late)
    });
    match standing {
        Standing::Playing => html! {},
        _ if is_watching => html! { <EndOfShow /> },
        Standing::Won if does_par_stand => html! { <Miss /> },
        Standing::Won => {
            html! { <Win shore={*shore} rival={rival.clone()} onward={onward.clone()} /> }
        }
        Standing::Missed => html! { <Miss /> },
    }
}

#[component]
fn Win(Props { shore, rival, onward }: &Props) -> Html {
    let (store, node) = (use_store(), use_result_focus());
    let (shows_coast, shows_more) = (use_state(|| true), use_state(|| false));
    let (position, par) = (store.position(), store.coach.par_tick());
    let has_star = store.wishing.is_some();
    let at_par = has_star || par == Some(position.tick());
    let insight = store.level().insight().filter(|_| at_par);
    let (heading, story) = match &store.wishing {
        Some(wishing) => (wishes::CAME_TRUE, wishes::came_true(position, wishing.par)),
        None => (if at_par { text::WON_AT_PAR } else { text::WON }, text::win(&store, par)),
    };
    use_aloud(
        sentences([Some(format!("{heading}.")), Some(story.clone()), insight.map(String::from)]),
        0,
    );

    let missed_par = par.filter(|_| !at_par && store.is_own_win());
    let toggle = |state: &UseStateHandle<bool>| {
        let state = state.clone();
        move |_| state.set(!*state)
    };
    let look = if missed_par.is_some() { Look::Plain } else { Look::Primary };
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
                <Control label={text::TRY_FOR_PAR} intent={another_try(&store)} look={Look::Primary} />
            }
            if store.is_own_win() {
                <ContextProvider<Onward> context={Onward { look, is_whole: *shows_more }}>
                    { onward.clone() }
                </ContextProvider<Onward>>
                if rival.is_some() {
                    <PanelButton opens={PanelName::Challenge} label={sharing::COMPARE_RUNS} />
                }
                if !has_star && (missed_par.is_none() || *shows_more) {
                    <PanelButton opens={PanelName::Share} label={sharing::SHARE} />
                }
            } else {
                <Control label={text::PLAY_IT_YOURSELF} intent={another_try(&store)} look={Look::Primary} />
            }
            if *shows_more {
                if let Some(target) = missed_par {
                    <TurningPoint {target} />
                    <PanelButton opens={PanelName::Compare} label={coach::COMPARE_SPOILER} />
                }
                <Button label={if *shows_coast { text::SEE_TABLE } else { text::SEE_RESULT }}
                    class={focus::FALLBACK} onclick={toggle(&shows_coast)} />
            } else {
                <Button label={text::MORE} look={Look::Quiet} onclick={toggle(&shows_more)} />
            }
        </>
    };
    html! {
        if *shows_coast {
            <WinScene shore={*shore} lights={goal(position)} {at_par} {has_star} {node}>{ words }</WinScene>
        } else {
            <Note name={text::RESULT} {node}>{ words }</Note>
        }
    }
}

/// The deadline has passed or, under a wish, the win did not beat par.
#[component]
fn Miss() -> Html {
    let (store, node) = (use_store(), use_result_focus());
    let position = store.position();
    let (heading, story) = match &store.wishing {
        Some(wishing) if position.standing() == Standing::Won => {
            (wishes::PAR_STANDS, wishes::too_slow(position.tick(), wishing.par))
        }
        _ => (text::MISSED, text::miss(position)),
    };
    use_aloud(format!("{heading}. {story}"), 0);
    html! {
        <Note name={text::RESULT} {node}>
            <h2><Text of={heading} /></h2>
            <p><Text of={story} /></p>
            if store.coach.par_tick().is_some() {
                <TurningPoint target={store.level().deadline()} look={Look::Primary} />
            }
            <Control label={text::TRY_AGAIN} intent={another_try(&store)}
                look={if store.wishing.is_some() { Look::Primary } else { Look::Plain }} />
            if store.wishing.is_some() {
                <PanelButton opens={PanelName::Wishes} label={wishes::SEE_ALL} />
            }
        </Note>
    }
}

#[component]
fn EndOfShow() -> Html {
    let (store, node) = (use_store(), use_result_focus());
    let heading = match store.position().standing() {
        Standing::Won => text::watched_win(store.position().tick()),
        _ => text::MISSED.to_owned(),
    };
    use_aloud(format!("{heading}. {}", text::ONLY_WATCHED), 0);
    html! {
        <Note name={text::RESULT} {node}>
            <h2><Text of={heading} /></h2>
            <p>{ text::ONLY_WATCHED }</p>
            <Control label={text::BACK_TO_OWN} intent={Intent::StopWatching} look={Look::Primary} />
        </Note>
    }
}

/// Back to the opening, with the run as the plan if it can be one.
fn another_try(game: &Game) -> Intent {
    let keeps_plan = game.has_plan && !game.was_watched();
    if keeps_plan { Action::Rewind { tick: 0 } } else { Action::Reset }.into()
}

/// The result takes the focus when a move ends the run, though not from an open panel.
#[hook]
fn use_result_focus() -> NodeRef {
    let (surfaces, node) = (use_surfaces(), use_node_ref());
    use_effect_with(node.clone(), move |node| {
        if surfaces.is_result_due.take() && dom::find("[role=dialog]").is_none() {
            node.cast::<HtmlElement>().iter().for_each(focus::give);
        }
    });
    node
}

/// How a page's own buttons stand in a result.
#[derive(Clone, Copy, PartialEq)]
pub struct Onward {
    /// For the first: it leads, unless Try for par does.
    pub look: Look,
    /// Whether to show more than the first.
    pub is_whole: bool,
}

#[hook]
pub fn use_onward() -> Onward {
    use_context().unwrap_or(Onward { look: Look::Plain, is_whole: true })
}
