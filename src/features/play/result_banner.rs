//! How the run ended, and what to do next. A win is a scene, and a miss is a quiet note.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::coach::{Note, TurningPoint};
use super::controls::Control;
use super::sharing::{ChallengeOutcome, Rival};
use super::store::{use_store, use_view};
use super::surfaces::use_surfaces;
use super::tries::marks;
use super::win_scene::WinScene;
use crate::features::shell::{PanelButton, PanelName, use_aloud};
use crate::game_core::{Action, Standing};
use crate::platform::{dom, focus};
use crate::store::{Game, Intent};
use crate::text::{coach, nightly, result as text, sentences, sharing, wishes};
use crate::ui::{Authored, Button, Look, Text};
use crate::view::goal::goal;
use crate::view::shore::Shore;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub shore: Shore,
    #[prop_or_default]
    pub rival: Option<Rival>,
    /// Everyone has this level today, so its result leads with Share.
    #[prop_or_default]
    pub is_for_sharing: bool,
    /// What to offer after a win.
    #[prop_or_default]
    pub onward: Html,
}

#[component]
pub fn ResultBanner(props: &Props) -> Html {
    let (standing, is_watching, does_par_stand) = *use_view(|store| {
        let (position, is_wishing) = (store.position(), store.wishing.is_some());
        let is_late = position.standing() == Standing::Won && !store.is_success(position.tick());
        (position.standing(), store.desk.is_watching(), is_wishing && is_late)
    });
    match standing {
        Standing::Playing => html! {},
        _ if is_watching => html! { <EndOfShow /> },
        Standing::Won if does_par_stand => html! { <Miss /> },
        Standing::Won => html! { <Win ..props.clone() /> },
        Standing::Missed => html! { <Miss /> },
    }
}

#[component]
fn Win(Props { shore, rival, is_for_sharing, onward }: &Props) -> Html {
    let (store, node) = (use_store(), use_result_focus());
    let (shows_coast, shows_more) = (use_state(|| true), use_state(|| false));
    let (position, par) = (store.position(), store.par.or(store.coach.par_tick()));
    let is_secret = store.is_par_secret();
    let rival = rival.clone().filter(|_| store.is_own_win() && !is_secret);
    let has_star = store.wishing.is_some();
    let at_par = has_star || par == Some(position.tick());
    let insight = store.level().insight().filter(|_| at_par);
    let (heading, story) = match &store.wishing {
        Some(wishing) => (wishes::CAME_TRUE, wishes::came_true(position, wishing.par)),
        None => (text::heading(&store, at_par), text::win(&store, par)),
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
    let look = if missed_par.is_some() || *is_for_sharing { Look::Plain } else { Look::Primary };
    let share =
        |look| html! { <PanelButton opens={PanelName::Share} label={sharing::SHARE} {look} /> };
    let again = |label: &'static str, look| html! { <Control {label} intent={another_try(&store)} {look} /> };
    let words = html! {
        <>
            <h2><Text of={heading} />{ store.verdict().and(store.tries()).map(marks) }</h2>
            <p><Text of={story} /></p>
            if let Some(rival) = rival.clone() {
                <ChallengeOutcome {rival} />
            }
            if let Some(insight) = insight.filter(|_| *shows_coast) {
                <p><i><Authored of={insight.to_owned()} /></i></p>
            }
            if is_secret {
                { again(text::TRY_AGAIN, Look::Primary) }
                <PanelButton opens={PanelName::Tries} label={nightly::GIVE_UP} />
            } else if store.is_own_win() {
                if *is_for_sharing {
                    { share(Look::Primary) }
                } else if missed_par.is_some() {
                    { again(text::TRY_FOR_PAR, Look::Primary) }
                }
                <ContextProvider<Onward> context={Onward { look, is_whole: *shows_more }}>
                    { onward.clone() }
                </ContextProvider<Onward>>
                if *is_for_sharing && missed_par.is_some() {
                    { again(text::TRY_FOR_PAR, Look::Plain) }
                }
                if rival.is_some() {
                    <PanelButton opens={PanelName::Challenge} label={sharing::COMPARE_RUNS} />
                }
                if !has_star && !is_for_sharing && (missed_par.is_none() || *shows_more) {
                    { share(Look::Plain) }
                }
            } else {
                { again(text::PLAY_IT_YOURSELF, Look::Primary) }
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
