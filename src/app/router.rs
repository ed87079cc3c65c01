//! Chooses the page for the address.

use gloo::utils::window;
use yew::prelude::*;

use super::history::{use_back_for_panels, use_fragment};
use crate::address::Address;
use crate::campaign::{self, FIRST_LIGHT};
use crate::features::campaign::{CoastPage, LevelPage, WishPage};
use crate::features::daily::{DailyPage, DealButton, Practice};
use crate::features::editor::{self, EditorPage};
use crate::features::shared::SharedPage;
use crate::features::shell::{ChallengeCode, Problem, use_save};
use crate::game_core::challenge;
use crate::platform::{dom, focus, location};
use crate::save::{Place, Save};
use crate::text::{daily, shell as text};

#[component]
pub fn Router() -> Html {
    let (save, fragment) = (use_save(), use_fragment());
    let address = use_memo(fragment.clone(), |fragment| resolve(Address::parse(fragment), &save));
    let challenge = use_memo(fragment.clone(), |fragment| {
        ChallengeCode(challenge::code_in(fragment).map(AttrValue::from))
    });
    use_back_for_panels();
    use_effect_with((fragment, address.clone()), |(fragment, address)| {
        if Address::parse(fragment) != **address {
            location::replace(address);
        }
    });
    use_arrival((*address).clone());

    let key = address.to_string();
    let page = match (*address).clone() {
        Address::Level(id) if let Some(entry) = campaign::find(&id) => {
            html! { <LevelPage {key} {entry} /> }
        }
        Address::Wish(id) if let Some(entry) = campaign::find(&id) => {
            html! { <LevelPage {key} {entry} invites=true /> }
        }
        Address::UnderWish(id, choice) if let Some(entry) = campaign::find(&id) => {
            html! { <WishPage {key} {entry} {choice} /> }
        }
        Address::Levels => html! { <CoastPage /> },
        Address::Today => html! { <DailyPage /> },
        Address::Daily(date) => html! { <DailyPage {date} /> },
        Address::Draft { id, testing } => {
            html! { <EditorPage key={id.clone()} id={id.clone()} {testing} /> }
        }
        Address::Shared(link) => html! { <SharedPage {key} {link}><Practice /></SharedPage> },
        Address::Practice(link) => {
            let redeal = html! { <DealButton label={daily::NEW_DEAL} /> };
            html! { <SharedPage {key} {link} {redeal}><Practice /></SharedPage> }
        }
        _ => html! { <Problem title={text::NOT_FOUND} message={text::nothing_at(&key)} /> },
    };
    html! { <ContextProvider<ChallengeCode> context={(*challenge).clone()}>{ page }</ContextProvider<ChallengeCode>> }
}

/// Turns an address that means "wherever I was" into one that stays true.
fn resolve(address: Address, save: &Save) -> Address {
    match address {
        Address::Home => match Address::parse(&save.get::<Place>().address) {
            Address::Home => Address::Level(FIRST_LIGHT.id.to_owned()),
            Address::Daily(_) => Address::Today,
            place => resolve(place, save),
        },
        Address::Editor => Address::Draft { id: editor::latest_draft_id(save), testing: false },
        address => address,
    }
}

/// Each page after the first begins at its top, with the focus on its title. A long page may
/// name a part to scroll to.
#[hook]
fn use_arrival(address: Address) {
    let is_first = use_mut_ref(|| true);
    use_effect_with(address, move |_| {
        if let Some(title) = dom::find("h1").filter(|_| !is_first.replace(false)) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            focus::give(&title);
        }
        if let Some(part) = dom::find(&format!(".{}", focus::ARRIVAL)) {
            focus::reveal(&part);
        }
    });
}
