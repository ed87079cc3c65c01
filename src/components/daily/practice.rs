//! "Another one": deals a practice level, and opens it as a share link so that it survives a reload.

use uuid::Uuid;
use yew::prelude::*;

use crate::address::Address;
use crate::components::answer::use_answer;
use crate::components::chrome::use_shell;
use crate::components::markup::{button, choice};
use crate::game_core::daily::Dealer;
use crate::game_core::link;
use crate::platform::location;
use crate::platform::storage::save;
use crate::save::Settings;

#[component]
pub fn Practice() -> Html {
    let (shell, seed) = (use_shell(), use_state(|| None));
    let difficulty = save().settings().practice;
    let dealt = use_answer(*seed, |&seed| {
        let mut dealer = Dealer::practice(difficulty, seed);
        Box::new(move || dealer.advance())
    });
    use_effect_with(dealt, |dealt| {
        if let Some(level) = dealt.clone() {
            location::go(&Address::Shared(link::write(&level)));
        }
    });

    let deal = shell.on(move |shell| {
        shell.say("Dealing…".to_owned());
        seed.set(Some(Uuid::new_v4().as_u64_pair().1));
    });
    let options = Settings::DIFFICULTIES
        .iter()
        .map(|&(_, name)| (name.to_owned(), name.to_owned()))
        .collect();
    let choose = |name: String| {
        if let Some(difficulty) = Settings::difficulty_named(&name) {
            save().change_settings(|settings| settings.practice = difficulty);
        }
    };
    html! {
        <>
            { button("button small primary", "Another one", deal) }
            { choice("Difficulty", options, Settings::name_of(difficulty), choose.into()) }
        </>
    }
}
