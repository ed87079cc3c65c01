use wasm_bindgen_test::wasm_bindgen_test;
use yew::prelude::*;

use super::Mounted;
use crate::features::play::felt::Table;
use crate::game_core::Action;
use crate::testing::*;

const LOOSE: &str = "[aria-label=Table] button > :first-child";

#[wasm_bindgen_test]
async fn gardener_and_flower_lie_apart_when_grow_completes() {
    let part = Mounted::new(played("first-light", "Grow ."), html! { <Table /> }).await;
    assert_eq!(part.text(LOOSE), "Jar, on the table");
    part.send(Action::Tick).await;
    assert_eq!(part.text(LOOSE), "Gardener, on the table|Flower, on the table|Jar, on the table");
    assert_eq!(part.text(".ribbon"), "Released|New");
    assert_eq!(part.text("[aria-label=Spent] li"), "Seed consumed|Water consumed");
}

#[wasm_bindgen_test]
async fn reset_restores_four_cards_and_an_empty_workstation() {
    let part = Mounted::new(played("first-light", ON_TIME), html! { <Table /> }).await;
    part.send(Action::Reset).await;
    assert_eq!(part.text("[aria-label=Table] .card-name"), "Gardener|Seed|Water|Jar");
    assert_eq!(
        (part.all("[role=group] [data-cards]").len(), part.all("[aria-label=Spent] li").len()),
        (0, 0)
    );
}

#[wasm_bindgen_test]
async fn guidance_follows_the_player() {
    let part = Mounted::new(game("first-light"), html! { <Table /> }).await;
    for (press, advice) in [
        ("Gardener", "Seed and Water into"),
        ("Jar", "no use for the Jar"),
        ("Jar", "Seed and Water"),
        ("Seed", "Water into"),
        ("Water", "Press Start"),
        ("Start", "Press Tick"),
    ] {
        part.press(press).await;
        assert!(part.text(".guidance").contains(advice), "{}", part.text(".guidance"));
    }
}

#[wasm_bindgen_test]
async fn a_spent_ember_went_out() {
    let part = Mounted::new(played("while-it-glows", ". ."), html! { <Table /> }).await;
    assert_eq!(part.text("[aria-label=Spent] li"), "Ember went out");
}
