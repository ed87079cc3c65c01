//! A page on which a level is played.

use std::rc::Rc;
use std::sync::Arc;

use yew::prelude::*;

use super::board::Board;
use super::goal::Goal;
use super::offer::slip;
use super::panels::{Contents, Topic};
use super::remix::Remix;
use super::result_banner::ResultBanner;
use super::session::Session;
use super::sharing::{ChallengeButton, Sharing, use_rival};
use crate::features::shell::{Frame, Panel, PanelButton, PanelName, use_language};
use crate::game_core::{Level, Tick};
use crate::save::Slot;
use crate::store::{Lesson, Wishing};
use crate::text::{levels, sentences, tr};
use crate::ui::Look;
use crate::view::shore::Shore;

/// Give each level its own `key`, since the store is made once.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub level: Arc<Level>,
    /// Where the run and its result are kept. A play-test is kept nowhere.
    #[prop_or_default]
    pub slot: Option<Slot>,
    #[prop_or_default]
    pub lesson: Option<Lesson>,
    /// With one, the page has nothing that would ask the solver for the level's own par.
    #[prop_or_default]
    pub wishing: Option<Rc<Wishing>>,
    /// A nightly's, which is kept from the player until their tries are finished.
    #[prop_or_default]
    pub secret_par: Option<Tick>,
    /// Where a win is shown. Without one, the level's title chooses.
    #[prop_or_default]
    pub shore: Option<Shore>,
    /// Shown before the level's brief.
    #[prop_or_default]
    pub preface: AttrValue,
    /// What the level is, in a few words, for a header that has no room for the preface.
    #[prop_or_default]
    pub caption: AttrValue,
    /// Links to the levels that belong with this one, which stay in the header at every size.
    #[prop_or_default]
    pub tabs: Html,
    /// One button with a short label, which stays in the header on a small screen too.
    /// A challenge takes its place, and that of the tabs.
    #[prop_or_default]
    pub offer: Option<Html>,
    /// Buttons that a wide screen keeps in the header.
    #[prop_or_default]
    pub handy: Html,
    /// More buttons for the menu.
    #[prop_or_default]
    pub tools: Html,
    /// Follows the story of a win.
    #[prop_or_default]
    pub postscript: Option<AttrValue>,
    /// What to offer after a win.
    #[prop_or_default]
    pub onward: Html,
    /// Notices and panels, above the timeline.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Play(props: &Props) -> Html {
    let &Props { ref level, slot, lesson, secret_par, .. } = props;
    let rival = use_rival(level.clone());
    use_language();
    let brief = AttrValue::from(sentences([
        Some(props.preface.to_string()),
        level.brief().map(levels::prose),
    ]));
    let elsewhere = if secret_par.is_some() { Shore::for_night } else { Shore::for_title };
    let shore = props.shore.unwrap_or_else(|| elsewhere(level.title()));
    let is_for_sharing = secret_par.is_some() || slot.and_then(Slot::date).is_some();
    let challenge = rival.clone().map(|rival| html! { <ChallengeButton {rival} /> });
    let own_offers = || html! { <>{ props.tabs.clone() }{ props.offer.clone().map(slip) }</> };
    let offer = challenge.map_or_else(own_offers, slip);
    let badge = html! { <Goal compact=true /> };
    let attempts = html! {
        <PanelButton opens={PanelName::Attempts} label={tr!("attempts-attempts")} look={Look::Quiet} />
    };
    // A lesson keeps its header bare.
    let handy = html! {
        <>
            if slot.is_some() && lesson.is_none() {
                { attempts.clone() }
            }
            { props.handy.clone() }
        </>
    };
    let tools = html! {
        <>
            if slot.is_some() && lesson.is_some() {
                { attempts }
            }
            { props.tools.clone() }
            <PanelButton opens={PanelName::HowTicksWork} label={tr!("help-title")} look={Look::Quiet} />
            if secret_par.is_some() {
                <PanelButton opens={PanelName::Tries} label={tr!("nightly-title")} look={Look::Quiet} />
            }
            if let Some(slot) = slot.filter(|_| props.wishing.is_none()) {
                <Remix {slot} />
            }
        </>
    };
    html! {
        <Session level={level.clone()} {slot} {lesson} {secret_par} wishing={props.wishing.clone()}>
            <Frame title={levels::title(level)} caption={&props.caption} brief={&brief} {tools} {badge}
                {offer} {handy} fits_window=true>
                { props.children.clone() }
                <Panel name={PanelName::HowTicksWork} title={tr!("help-title")} wide=true>
                    <Contents of={Topic::Help} />
                </Panel>
                <Panel name={PanelName::Compare} title={tr!("coach-compare")} wide=true>
                    <Contents of={Topic::Compare(slot)} />
                </Panel>
                if let Some(slot) = slot {
                    <Panel name={PanelName::Attempts} title={tr!("attempts-attempts")}>
                        <Contents of={Topic::Attempts(slot)} />
                    </Panel>
                    <Panel name={PanelName::Remix} title={tr!("play-remix")}><Remix {slot} is_warning=true /></Panel>
                }
                if secret_par.is_some() {
                    <Panel name={PanelName::Tries} title={tr!("nightly-title")}><Contents of={Topic::Tries} /></Panel>
                }
                <Sharing {slot} {shore} />
                if let Some(rival) = rival.clone() {
                    <Panel name={PanelName::Challenge} title={tr!("sharing-challenge")} wide=true>
                        <Contents of={Topic::Challenge(rival, slot)} />
                    </Panel>
                }
                <Board {brief}>
                    <ResultBanner {shore} {rival} {is_for_sharing} postscript={props.postscript.clone()}
                        onward={props.onward.clone()} />
                </Board>
            </Frame>
        </Session>
    }
}
