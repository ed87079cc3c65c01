use wasm_bindgen_test::wasm_bindgen_test;
use yew::prelude::*;

use super::Stage;
use crate::components::game::ResultBanner;
use crate::game_core::Action;
use crate::store::Game;
use crate::testing::*;

async fn banner(game: Game) -> Stage {
    Stage::new(game, html! { <ResultBanner onward={html! { <a>{ "Onward" }</a> }} /> }).await
}

#[wasm_bindgen_test]
async fn it_appears_with_the_win() {
    let stage = banner(played("first-light", "Grow . . Lantern")).await;
    assert_eq!(stage.text("section"), "");
    stage.send(Action::Tick).await;
    assert_eq!((stage.text("h2"), stage.text("a")), ("You win, at par".into(), "Onward".into()));
}

#[wasm_bindgen_test]
async fn a_miss_tells_its_story_and_leads_back_to_the_turning_point() {
    let stage = banner(played("first-light", LATE)).await;
    assert_eq!(
        (stage.text("h2"), stage.text("p")),
        ("Missed deadline".into(), "The Flower is there, but the Beacon is not.".into())
    );
    stage.press("Show the turning point").await;
    assert_eq!(stage.text(".finding"), "Tick 1 passed with nothing started. That gave up the win.");
    stage.press("Rewind").await;
    assert_eq!((stage.store().position().tick(), stage.all("section").len()), (0, 0));
}

#[wasm_bindgen_test]
async fn only_par_reveals_the_insight() {
    let stage = banner(played("whose-wick", "Scrape Fill . . Strip . . Dip . .")).await;
    assert_eq!((stage.text("h2"), stage.text(".insight")), ("You win".into(), String::new()));
    drop(stage);
    let stage = banner(played("whose-wick", "Scrape . . Dip Strip . . Fill .")).await;
    assert_eq!(Some(stage.text(".insight").as_str()), stage.store().level().insight());
}
