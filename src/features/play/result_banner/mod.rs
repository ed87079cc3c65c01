//! How the run ended, and what to do next. A win is a scene, and a miss is a quiet note.

mod win;

use web_sys::HtmlElement;
use yew::prelude::*;

use super::coach::{Note, TurningPoint};
use super::controls::Control;
use super::sharing::Rival;
use super::store::{use_store, use_view};
use super::surfaces::use_surfaces;
use crate::features::shell::{PanelButton, PanelName, use_aloud};
use crate::game_core::{Action, Standing};
use crate::platform::{dom, focus};
use crate::store::{Game, Intent};
use crate::text::{result as text, sentence, sentences, tr};
use crate::ui::{Look, Text};
use crate::view::shore::Shore;
use win::Win;
pub use win::use_onward;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub shore: Shore,
    #[prop_or_default]
    pub rival: Option<Rival>,
    /// Everyone has this level today, so its result leads with Share.
    #[prop_or_default]
    pub is_for_sharing: bool,
    /// Follows the story of a win.
    #[prop_or_default]
    pub postscript: Option<AttrValue>,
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

/// The deadline has passed or, under a wish, the win did not beat par.
#[component]
fn Miss() -> Html {
    let (store, node) = (use_store(), use_result_focus());
    let position = store.position();
    let (heading, story) = match &store.wishing {
        Some(wishing) if position.standing() == Standing::Won => (
            tr!("wishes-par-stands"),
            tr!("wishes-too-slow", tick = position.tick(), needed = wishing.par - 1),
        ),
        _ if store.is_par_secret() => {
            (tr!("result-missed"), sentences([text::miss(position), tr!("nightly-miss-is-free")]))
        }
        _ => (tr!("result-missed"), text::miss(position)),
    };
    use_aloud(sentences([sentence(&heading), story.clone()]), 0);
    html! {
        <Note name={tr!("result-result")} {node}>
            <h2><Text of={heading} /></h2>
            <p><Text of={story} /></p>
            if store.coach.par_tick().is_some() {
                <TurningPoint target={store.level().deadline()} look={Look::Primary} />
            }
            <Control label={tr!("result-try-again")} intent={another_try(&store)}
                look={if store.wishing.is_some() { Look::Primary } else { Look::Plain }} />
            if store.wishing.is_some() {
                <PanelButton opens={PanelName::Wishes} label={tr!("wishes-see-all")} />
            }
        </Note>
    }
}

#[component]
fn EndOfShow() -> Html {
    let (store, node) = (use_store(), use_result_focus());
    let heading = match store.position().standing() {
        Standing::Won => tr!("result-watched-win", tick = store.position().tick()),
        _ => tr!("result-missed"),
    };
    use_aloud(sentences([sentence(&heading), tr!("result-only-watched")]), 0);
    html! {
        <Note name={tr!("result-result")} {node}>
            <h2><Text of={heading} /></h2>
            <p>{ tr!("result-only-watched") }</p>
            <Control label={tr!("result-back-to-own")} intent={Intent::StopWatching} look={Look::Primary} />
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
