//! A page on which a level is played: its store, its coach, its header and its panels.

use std::sync::Arc;

use yew::prelude::*;

use super::board::Board;
use super::game_keys::use_game_keys;
use super::how_ticks_work::HowTicksWork;
use super::keeping::{load, use_keeping};
use crate::campaign::FIRST_LIGHT;
use crate::components::chrome::{Frame, PanelName, use_shell};
use crate::components::coach::{Compare, provide, use_new_coach};
use crate::components::editor::open_draft;
use crate::components::markup::{button, when};
use crate::game_core::Level;
use crate::game_core::level::Draft;
use crate::save::Slot;
use crate::store::{Game, use_new_store};

/// Give each level its own `key`: the store is made once.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub level: Arc<Level>,
    /// Where the run and its result are kept. A play-test is kept nowhere.
    pub slot: Option<Slot>,
    /// Shown before the level's brief.
    #[prop_or_default]
    pub preface: String,
    /// More buttons for the header.
    #[prop_or_default]
    pub tools: Html,
    /// What the banner offers after a win.
    #[prop_or_default]
    pub onward: Html,
    /// Shown above the table.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Play(props: &Props) -> Html {
    let shell = use_shell();
    let level = props.level.clone();
    let brief = [&props.preface, level.brief().unwrap_or_default()].concat();
    let remix = Callback::from(move |_| open_draft(Draft::from(&*level)));
    let tools = html! {
        <>
            { props.tools.clone() }
            { button("quiet", "How ticks work", shell.toggler(PanelName::HowTicksWork)) }
            { when(props.slot.is_some(), || button("quiet", "Remix", remix)) }
        </>
    };
    html! {
        <Frame title={props.level.title().to_owned()} {brief} {tools}>
            { props.children.clone() }
            <Session level={props.level.clone()} slot={props.slot.clone()} onward={props.onward.clone()} />
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct SessionProps {
    level: Arc<Level>,
    slot: Option<Slot>,
    onward: Html,
}

/// Owns the store, below the header so that a move leaves that alone.
#[component]
fn Session(SessionProps { level, slot, onward }: &SessionProps) -> Html {
    let shell = use_shell();
    let store = use_new_store(|| Game::new(level.clone(), load(slot.as_ref(), level)));
    let coach = use_new_coach(&store);
    use_keeping(&store, slot.clone());
    use_game_keys(&store);
    let tutorial = *slot == Some(Slot::Campaign(FIRST_LIGHT.id));
    let parts = html! {
        <>
            { when(shell.is_open(PanelName::HowTicksWork), || html! { <HowTicksWork {tutorial} /> }) }
            { when(shell.is_open(PanelName::Compare), || html! { <Compare slot={slot.clone()} /> }) }
            <Board {tutorial} onward={onward.clone()} />
        </>
    };
    provide(&store, &coach, parts)
}
