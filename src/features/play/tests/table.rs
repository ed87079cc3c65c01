use wasm_bindgen_test::wasm_bindgen_test;
use yew::prelude::*;

use super::Mounted;
use crate::features::play::felt::Table;
use crate::game_core::Action;
use crate::store::Seek;
use crate::testing::*;

const IN_PLAY: &str = "[data-card]:not([aria-hidden]) > :first-child";

#[wasm_bindgen_test]
async fn gardener_and_flower_lie_apart_when_grow_completes() {
    let part = Mounted::new(played("first-light", "Grow ."), html! { <Table /> }).await;
    assert_eq!(part.attribute("[role=group]", "aria-owns"), "card-1 card-2 card-3");
    part.send(Action::Tick).await;
    assert_eq!(part.text(IN_PLAY), "Gardener, on the table|Jar, on the table|Flower, on the table");
    assert_eq!(part.text(".ribbon"), "Released|New");
    assert_eq!(part.text("[aria-label=Spent] li"), "Seed consumed|Water consumed");
}

#[wasm_bindgen_test]
async fn reset_restores_four_cards_and_an_empty_workstation() {
    let part = Mounted::new(played("first-light", ON_TIME), html! { <Table /> }).await;
    part.send(Action::Reset).await;
    assert_eq!(part.text("[aria-label=Table] .card-name"), "Gardener|Seed|Water|Jar");
    assert_eq!(
        (part.all("[role=group][aria-owns]").len(), part.all("[aria-label=Spent] li").len()),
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

#[wasm_bindgen_test]
async fn a_card_keeps_its_element_as_the_playhead_moves() {
    let part = Mounted::new(planned("side-by-side", "Grow"), html! { <Table /> }).await;
    let seed = part.all("#card-3").remove(0);
    let mut names = Vec::new();
    for tick in [1, 2, 0] {
        part.send(Seek::Tick(tick)).await;
        assert_eq!(part.all("#card-3"), std::slice::from_ref(&seed));
        names.push(part.text("#card-3 > :first-child"));
    }
    assert_eq!(names, ["Seed, reserved by Grow", "", "Seed, on the table"]);
}
