//! Deals a practice level, and opens it by its share link so that it survives a reload.

use uuid::Uuid;
use yew::prelude::*;

use crate::address::Address;
use crate::features::play::use_onward;
use crate::features::shell::{Request, SettingChange, use_save, use_shell};
use crate::game_core::daily::Dealer;
use crate::game_core::link;
use crate::platform::location;
use crate::save::Settings;
use crate::text::daily as text;
use crate::ui::{Button, Look, Select, use_answer};

/// A button that deals, and the choice of difficulty.
#[component]
pub fn Practice() -> Html {
    let (shell, save, onward, deal) = (use_shell(), use_save(), use_onward(), use_dealing());
    let options = text::DIFFICULTIES.map(|(_, name)| (name.to_owned(), name.to_owned()));
    let value = text::difficulty(save.get::<Settings>().practice);
    let onchange = move |name: String| {
        if let Some((difficulty, _)) = text::DIFFICULTIES.into_iter().find(|it| it.1 == name) {
            shell.ask(Request::ChangeSetting(SettingChange::Practice(difficulty)));
        }
    };
    html! {
        <>
            <Button label={text::ANOTHER} look={onward.look} onclick={deal} />
            if onward.is_whole {
                <Select name={text::DIFFICULTY} options={options.to_vec()} {value} {onchange} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct DealProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub look: Look,
}

/// It deals at the difficulty that was last chosen.
#[component]
pub fn DealButton(&DealProps { ref label, look }: &DealProps) -> Html {
    let (save, deal) = (use_save(), use_dealing());
    let description = text::deals(save.get::<Settings>().practice);
    html! { <Button {label} {description} {look} onclick={deal} /> }
}

#[hook]
fn use_dealing() -> Callback<MouseEvent> {
    let (shell, save, order) = (use_shell(), use_save(), use_state(|| None));
    let dealt = use_answer(*order, |&(difficulty, seed)| {
        let mut dealer = Dealer::practice(difficulty, seed);
        move || dealer.advance().map(|level| Address::Practice(link::write(&level)))
    });
    use_effect_with(dealt, |dealt| dealt.iter().for_each(location::go));
    Callback::from(move |_| {
        shell.say(text::DEALING);
        order.set(Some((save.get::<Settings>().practice, Uuid::new_v4().as_u64_pair().1)));
    })
}
