//! The pages that First Light does not need, whose code is fetched apart.

use gloo::utils::body;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::saves;
use crate::campaign::Entry;
use crate::features::campaign::{CoastPage, EndingPage, WISHES, WishPage};
use crate::features::daily::{DailyPage, DealButton, Practice, PracticeNight};
use crate::features::editor::EditorPage;
use crate::features::play::{CHALLENGE, PANELS, PLANNING, REVIEW};
use crate::features::shared::SharedPage;
use crate::features::shell::{ALERT, SETTINGS, SHORTCUTS};
use crate::game_core::nightly::Night;
use crate::platform::frames;
use crate::save::Series;
use crate::text::tr;
use crate::ui::apart;

apart!(COAST in coast, |(): ()| html! { <CoastPage /> });

apart!(ENDING in coast, |ending: usize| html! { <EndingPage key={ending} {ending} /> });

apart!(WISH in coast, |(key, entry, choice): (String, &'static Entry, usize)| {
    html! { <WishPage {key} {entry} {choice} /> }
});

apart!(DAILY in daily, |(series, date): (Series, Option<AttrValue>)| {
    html! { <DailyPage key={series as u8} {series} {date} /> }
});

apart!(PRACTICE_NIGHT in daily, |(night, seed): (Night, u32)| {
    html! { <PracticeNight key={format!("{} {seed}", night.weekday())} {night} {seed} /> }
});

// It offers practice levels, so it is with the daily's generator.
apart!(SHARED in daily, |(link, is_practice): (String, bool)| {
    let redeal = is_practice.then(|| html! { <DealButton label={tr!("daily-new-deal")} /> });
    let key = format!("{link} {is_practice}");
    html! { <SharedPage {key} {link} {redeal}><Practice /></SharedPage> }
});

apart!(EDITOR in editor, |(id, testing): (String, bool)| {
    html! { <EditorPage key={id.clone()} id={id.clone()} {testing} /> }
});

/// Once the first page is drawn, fetches every part, so that none is waited for.
#[hook]
pub fn use_fetching_ahead(has_page: bool) {
    // Yew runs a later render's effects only when it has nothing left to render, and the cards
    // take a second render.
    let had_page = use_state_eq(|| false);
    use_effect_with((has_page, *had_page), move |&(has_page, is_whole)| match is_whole {
        true => frames::after_next(|| spawn_local(fetch_all())),
        false => had_page.set(has_page),
    });
}

/// One at a time, which leaves room for the page's pictures.
async fn fetch_all() {
    for code in [
        PLANNING.code,
        PANELS.code,
        SETTINGS.code,
        SHORTCUTS.code,
        ALERT.code,
        REVIEW.code,
        COAST.code,
        ENDING.code,
        WISH.code,
        WISHES.code,
        CHALLENGE.code,
        DAILY.code,
        PRACTICE_NIGHT.code,
        SHARED.code,
        EDITOR.code,
        saves::IMPORT.code,
    ] {
        // One that fails is tried again when it is wanted.
        let _ = (code.fetch)().await;
    }
    // For scripts that drive the game, and would otherwise race with the fetching.
    let _ = body().set_attribute("data-settled", "");
}
