//! Chooses the page for the address.

use gloo::utils::{body, window};
use yew::prelude::*;

use super::history::{use_back_for_panels, use_fragment};
use super::parts::{self, use_fetching_ahead};
use crate::address::Address;
use crate::campaign::{self, FIRST_LIGHT};
use crate::features::campaign::LevelPage;
use crate::features::editor;
use crate::features::play::{CHALLENGE, PLANNING};
use crate::features::shell::{
    ChallengeCode, LackingPage, PanelName, Problem, use_language, use_save, use_shell,
};
use crate::game_core::challenge;
use crate::platform::{dom, focus, location};
use crate::save::{Place, Save, Series};
use crate::store::shell::ShellIntent;
use crate::text::{quoted, tr};
use crate::ui::{Code, use_fetch};
use crate::view::coast::Coast;
use crate::view::wishes::can_wish;

#[component]
pub fn Router() -> Html {
    use_language();
    let (save, fragment) = (use_save(), use_fragment());
    let address = use_memo(fragment.clone(), |fragment| resolve(Address::parse(fragment), &save));
    let challenge = use_memo(fragment.clone(), |fragment| {
        ChallengeCode(challenge::code_in(fragment).map(AttrValue::from))
    });
    use_back_for_panels();
    let shell = use_shell();
    use_effect_with((fragment, address.clone()), move |(fragment, address)| {
        let asked = Address::parse(fragment);
        if asked != **address {
            location::replace(address);
        }
        if let Address::Wish(id) = asked
            && campaign::find(&id).is_some_and(|entry| can_wish(entry, &save))
        {
            shell.send(ShellIntent::Toggle(PanelName::Wishes));
        }
    });

    let page = page_at(&address);
    let lacking = [
        page.as_ref().err().copied(),
        PLANNING.get().err().filter(|_| has_a_plan(&address)),
        CHALLENGE.get().err().filter(|_| challenge.0.is_some()),
    ];
    let lacking: Vec<_> = lacking.into_iter().flatten().collect();
    let (page, retry) = (page.ok().filter(|_| lacking.is_empty()), use_fetch(&lacking));
    let (is_fetched, has_failed) = (page.is_some(), retry.is_some());
    let is_open = use_curtain(is_fetched || has_failed);
    use_fetching_ahead(is_open);
    use_arrival(is_open.then(|| Visit { address: (*address).clone(), is_fetched, has_failed }));
    let page = page.unwrap_or_else(|| html! { if is_open { <LackingPage {retry} /> } });
    html! { <ContextProvider<ChallengeCode> context={(*challenge).clone()}>{ page }</ContextProvider<ChallengeCode>> }
}

fn page_at(address: &Address) -> Result<Html, Code> {
    let key = address.to_string();
    match address.clone() {
        Address::Level(id) if let Some(entry) = campaign::find(&id) => {
            Ok(html! { <LevelPage {key} {entry} /> })
        }
        Address::UnderWish(id, choice) if let Some(entry) = campaign::find(&id) => {
            parts::WISH.show((key, entry, choice))
        }
        Address::Levels => parts::COAST.show(()),
        Address::Ending(ending) => parts::ENDING.show(ending),
        Address::Today => parts::DAILY.show((Series::Daily, None)),
        Address::Daily(date) => parts::DAILY.show((Series::Daily, Some(date.into()))),
        Address::Tonight => parts::DAILY.show((Series::Nightly, None)),
        Address::Nightly(date) => parts::DAILY.show((Series::Nightly, Some(date.into()))),
        Address::PracticeNight(night, seed) => parts::PRACTICE_NIGHT.show((night, seed)),
        Address::Draft { id, testing } => parts::EDITOR.show((id, testing)),
        Address::Shared(link) => parts::SHARED.show((link, false)),
        Address::Practice(link) => parts::SHARED.show((link, true)),
        _ => Ok(
            html! { <Problem title={tr!("shell-not-found")} message={tr!("shell-nothing-at", address = quoted(&key))} /> },
        ),
    }
}

/// Whether its page may show a plan.
fn has_a_plan(address: &Address) -> bool {
    match address {
        Address::Level(id) => id != FIRST_LIGHT.id,
        Address::Levels | Address::Ending(_) => false,
        _ => true,
    }
}

/// Turns an address that means "wherever I was" into one that stays true, a level's wishes into
/// the level, and an ending that is not earned into the coast.
fn resolve(address: Address, save: &Save) -> Address {
    match address {
        Address::Home => match Address::parse(&save.get::<Place>().address) {
            Address::Home => Address::Level(FIRST_LIGHT.id.to_owned()),
            Address::Daily(_) => Address::Today,
            place => resolve(place, save),
        },
        Address::Editor => Address::Draft { id: editor::latest_draft_id(save), testing: false },
        Address::Wish(id) => Address::Level(id),
        Address::Ending(ending) if !Coast::of(save).has_ending(ending) => Address::Levels,
        address => address,
    }
}

/// Whether the curtain is open. It stays until there is a first page, so none flashes before that.
#[hook]
fn use_curtain(has_page: bool) -> bool {
    let is_open = use_mut_ref(|| false);
    // Not an effect, since the page's own effects need its final layout.
    if has_page && !is_open.replace(true) {
        let _ = body().set_attribute("data-state", "running");
    }
    *is_open.borrow()
}

/// What is shown for an address: its page, or what stands in for that.
#[derive(PartialEq)]
struct Visit {
    address: Address,
    is_fetched: bool,
    has_failed: bool,
}

/// Each page after the first begins at its top, with the focus on its title. A long page may
/// name a part to scroll to.
#[hook]
fn use_arrival(visit: Option<Visit>) {
    let is_first = use_mut_ref(|| true);
    use_effect_with(visit, move |visit| {
        if visit.is_none() {
            return;
        }
        if let Some(title) = dom::find("h1").filter(|_| !is_first.replace(false)) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            focus::give(&title);
        }
        if let Some(part) = dom::find(&format!(".{}", focus::ARRIVAL)) {
            focus::reveal(&part);
        }
    });
}
