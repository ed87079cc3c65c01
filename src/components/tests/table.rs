use wasm_bindgen_test::wasm_bindgen_test;
use yew::prelude::*;

use super::Stage;
use crate::components::game::Table;
use crate::game_core::Action;
use crate::testing::*;

const LOOSE: &str = "[aria-label=Table] button > .unseen";

#[wasm_bindgen_test]
async fn gardener_and_flower_lie_apart_when_grow_completes() {
    let stage = Stage::new(played("first-light", "Grow ."), html! { <Table /> }).await;
    assert_eq!(stage.text(LOOSE), "Jar, on the table");
    stage.send(Action::Tick).await;
    assert_eq!(stage.text(LOOSE), "Gardener, on the table|Flower, on the table|Jar, on the table");
    assert_eq!(stage.text(".ribbon"), "Released|New");
    assert_eq!(stage.text("[aria-label=Spent] li"), "Seed consumed|Water consumed");
}

#[wasm_bindgen_test]
async fn reset_restores_four_cards_and_an_empty_workstation() {
    let stage = Stage::new(played("first-light", ON_TIME), html! { <Table /> }).await;
    stage.send(Action::Reset).await;
    assert_eq!(stage.text("[aria-label=Table] .card-name"), "Gardener|Seed|Water|Jar");
    assert_eq!(
        (stage.all("[role=group] .card").len(), stage.all("[aria-label=Spent] li").len()),
        (0, 0)
    );
}

#[wasm_bindgen_test]
async fn guidance_follows_the_player() {
    let stage = Stage::new(game("first-light"), html! { <Table tutorial=true /> }).await;
    for (press, advice) in [
        ("Gardener", "Seed and Water into"),
        ("Jar", "no use for Jar"),
        ("Jar", "Seed and Water"),
        ("Seed", "Water into"),
        ("Water", "Press Start"),
        ("Start", "Press Tick"),
    ] {
        stage.press(press).await;
        assert!(stage.text(".guidance").contains(advice), "{}", stage.text(".guidance"));
    }
}

#[wasm_bindgen_test]
async fn a_spent_ember_went_out() {
    let stage = Stage::new(played("while-it-glows", ". ."), html! { <Table /> }).await;
    assert_eq!(stage.text("[aria-label=Spent] li"), "Ember went out");
}
