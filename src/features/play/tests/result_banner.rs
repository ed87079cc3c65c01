use wasm_bindgen_test::wasm_bindgen_test;
use yew::prelude::*;

use super::Mounted;
use crate::features::play::result_banner::ResultBanner;
use crate::game_core::Action;
use crate::store::Game;
use crate::testing::*;
use crate::view::shore::Shore;

async fn banner(game: Game) -> Mounted {
    Mounted::new(
        game,
        html! { <ResultBanner shore={Shore::default()} onward={html! { <a>{ "Onward" }</a> }} /> },
    )
    .await
}

#[wasm_bindgen_test]
async fn it_appears_with_the_win() {
    let part = banner(played("first-light", "Grow . . Lantern")).await;
    assert_eq!(part.text("section"), "");
    part.send(Action::Tick).await;
    assert_eq!((part.text("h2"), part.text("a")), ("You win, at par".into(), "Onward".into()));
}

#[wasm_bindgen_test]
async fn a_miss_tells_its_story_and_leads_back_to_the_turning_point() {
    let part = banner(played("first-light", LATE)).await;
    assert_eq!(
        (part.text("h2"), part.text("p")),
        ("Missed deadline".into(), "The Flower is there, but the Beacon is not.".into())
    );
    part.press("Show the turning point").await;
    assert_eq!(part.text("p + p"), "Tick 1 passed with nothing started. That gave up the win.");
    part.press("Rewind").await;
    assert_eq!((part.store().position().tick(), part.all("section").len()), (0, 0));
}

#[wasm_bindgen_test]
async fn only_par_reveals_the_insight() {
    let part = banner(played("whose-wick", "Scrape Fill . . Strip . . Dip . .")).await;
    assert_eq!((part.text("h2"), part.text("i")), ("You win".into(), String::new()));
    drop(part);
    let part = banner(played("whose-wick", "Scrape . . Dip Strip . . Fill .")).await;
    assert_eq!(Some(part.text("i").as_str()), part.store().level().insight());
}

#[wasm_bindgen_test]
async fn a_late_win_leads_with_try_for_par_which_keeps_the_plan() {
    let part = banner(played("whose-wick", "Scrape Fill . . Strip . . Dip . .")).await;
    assert_eq!(part.text(".primary"), "Try for par");
    part.press("Try for par").await;
    assert_eq!((part.store().position().tick(), part.store().forecast.jobs.len()), (0, 4));
}
