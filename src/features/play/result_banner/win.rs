//! What is said at a win, and the ways on from it.

use yew::prelude::*;

use super::{Props, another_try, use_result_focus};
use crate::features::play::coach::{Note, TurningPoint};
use crate::features::play::controls::Control;
use crate::features::play::sharing::ChallengeOutcome;
use crate::features::play::store::use_store;
use crate::features::play::tries::marks;
use crate::features::play::win_scene::WinScene;
use crate::features::shell::{PanelButton, PanelName, use_aloud};
use crate::platform::focus;
use crate::text::{levels, result as text, sentence, sentences, tr, wishes};
use crate::ui::{Authored, Button, Look, Text};
use crate::view::goal::goal;

#[component]
pub fn Win(Props { shore, rival, is_for_sharing, postscript, onward }: &Props) -> Html {
    let (store, node) = (use_store(), use_result_focus());
    let (shows_coast, shows_more) = (use_state(|| true), use_state(|| false));
    let (position, par) = (store.position(), store.par.or(store.coach.par_tick()));
    let is_secret = store.is_par_secret();
    let rival = rival.clone().filter(|_| store.is_own_win() && !is_secret);
    let has_star = store.wishing.is_some();
    let at_par = has_star || par == Some(position.tick());
    let insight = match &store.wishing {
        Some(wishing) => Some(levels::wish_of(wishing.level)),
        None => store.level().insight().filter(|_| at_par).map(levels::prose),
    };
    let (heading, story) = match &store.wishing {
        Some(wishing) => (tr!("wishes-came-true"), wishes::came_true(position, wishing.par)),
        None => (text::heading(&store, at_par), text::win(&store, par)),
    };
    let story = sentences([Some(story), postscript.as_deref().map(String::from)]);
    use_aloud(sentences([Some(sentence(&heading)), Some(story.clone()), insight.clone()]), 0);

    let missed_par = par.filter(|_| !at_par && store.is_own_win());
    let toggle = |state: &UseStateHandle<bool>| {
        let state = state.clone();
        move |_| state.set(!*state)
    };
    let look = if missed_par.is_some() || *is_for_sharing { Look::Plain } else { Look::Primary };
    let share = |look| html! { <PanelButton opens={PanelName::Share} label={tr!("sharing-share")} {look} /> };
    let again =
        |label: String, look| html! { <Control {label} intent={another_try(&store)} {look} /> };
    let words = html! {
        <>
            <h2><Text of={heading} />{ store.verdict().and(store.tries()).map(marks) }</h2>
            <p><Text of={story} /></p>
            if let Some(rival) = rival.clone() {
                <ChallengeOutcome {rival} />
            }
            if let Some(insight) = insight.filter(|_| *shows_coast) {
                <p><i><Authored of={insight} /></i></p>
            }
            if is_secret {
                { again(tr!("result-try-again"), Look::Primary) }
                <PanelButton opens={PanelName::Tries} label={tr!("nightly-give-up")} />
            } else if store.is_own_win() {
                if *is_for_sharing {
                    { share(Look::Primary) }
                } else if missed_par.is_some() {
                    { again(tr!("result-try-for-par"), Look::Primary) }
                }
                <ContextProvider<Onward> context={Onward { look, is_whole: *shows_more }}>
                    { onward.clone() }
                </ContextProvider<Onward>>
                if *is_for_sharing && missed_par.is_some() {
                    { again(tr!("result-try-for-par"), Look::Plain) }
                }
                if rival.is_some() {
                    <PanelButton opens={PanelName::Challenge} label={tr!("sharing-compare-runs")} />
                }
                if !has_star && !is_for_sharing && (missed_par.is_none() || *shows_more) {
                    { share(Look::Plain) }
                }
            } else {
                { again(tr!("result-play-it-yourself"), Look::Primary) }
            }
            if *shows_more {
                if let Some(target) = missed_par {
                    <TurningPoint {target} />
                    <PanelButton opens={PanelName::Compare} label={tr!("coach-compare-spoiler")} />
                }
                <Button label={if *shows_coast { tr!("result-see-table") } else { tr!("result-see-result") }}
                    class={focus::FALLBACK} onclick={toggle(&shows_coast)} />
            } else {
                <Button label={tr!("result-more")} look={Look::Quiet} onclick={toggle(&shows_more)} />
            }
        </>
    };
    html! {
        if *shows_coast {
            <WinScene shore={*shore} lights={goal(position)} {at_par} {has_star} {node}>{ words }</WinScene>
        } else {
            <Note name={tr!("result-result")} {node}>{ words }</Note>
        }
    }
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
