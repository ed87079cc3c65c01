//! Deals a practice level, and opens it at an address of its own so that it survives a reload.

use uuid::Uuid;
use yew::prelude::*;

use crate::address::Address;
use crate::features::play::use_onward;
use crate::features::shell::{Request, SettingChange, use_save, use_shell};
use crate::game_core::daily::Dealer;
use crate::game_core::daily::Difficulty;
use crate::game_core::link;
use crate::game_core::nightly::Night;
use crate::platform::location;
use crate::save::Settings;
use crate::text::{daily as text, nightly, tr};
use crate::ui::{Button, Look, Select, use_answer};

/// A button that deals, and the choice of a daily's difficulty or a nightly's weekday.
#[component]
pub fn Practice() -> Html {
    let (shell, onward) = (use_shell(), use_onward());
    let Settings { practice, practice_night, .. } = use_save().get();
    let deal = use_dealing(practice_night);
    let days = [Difficulty::Gentle, Difficulty::Medium, Difficulty::Hard]
        .map(|it| (SettingChange::Practice(it), text::difficulty(it)));
    let nights = Night::ALL.map(|it| (SettingChange::PracticeNight(it), nightly::night(it)));
    let choices = [&days[..], &nights].concat();
    let options: Vec<_> = choices.iter().map(|(_, name)| (name.clone(), name.clone())).collect();
    let value = practice_night.map_or_else(|| text::difficulty(practice), nightly::night);
    let onchange = move |name: String| {
        if let Some(&(choice, _)) = choices.iter().find(|it| it.1 == name) {
            shell.ask(Request::ChangeSetting(choice));
        }
    };
    html! {
        <>
            <Button label={tr!("daily-another")} look={onward.look} onclick={deal} />
            if onward.is_whole {
                <Select name={tr!("daily-difficulty")} {options} {value} {onchange} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct DealProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub look: Look,
    /// Without one, it deals a daily of the difficulty that was last chosen.
    #[prop_or_default]
    pub night: Option<Night>,
}

#[component]
pub fn DealButton(&DealProps { ref label, look, night }: &DealProps) -> Html {
    let (Settings { practice, .. }, deal) = (use_save().get(), use_dealing(night));
    let description = night.map_or_else(|| text::deals(practice), nightly::deals);
    html! { <Button {label} {description} {look} onclick={deal} /> }
}

#[hook]
fn use_dealing(night: Option<Night>) -> Callback<MouseEvent> {
    let (shell, save, order) = (use_shell(), use_save(), use_state(|| None));
    let dealt = use_answer(*order, |&(difficulty, seed)| {
        let mut dealer = Dealer::practice(difficulty, seed);
        move || dealer.advance().map(|level| Address::Practice(link::write(&level)))
    });
    use_effect_with(dealt, |dealt| dealt.iter().for_each(location::go));
    Callback::from(move |_| {
        let seed = Uuid::new_v4().as_u64_pair().1;
        if let Some(night) = night {
            let address = Address::PracticeNight(night, seed as u32);
            // It is kept here and not by its page, which may open a friend's link.
            shell.ask(Request::KeepPlace(address.clone()));
            return location::go(&address);
        }
        shell.say(tr!("daily-dealing"));
        order.set(Some((save.get::<Settings>().practice, seed)));
    })
}
