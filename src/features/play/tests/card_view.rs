use wasm_bindgen_test::wasm_bindgen_test;
use yew::prelude::*;

use super::Mounted;
use crate::features::play::felt::CardView;
use crate::game_core::{CardId, Level};
use crate::store::{Game, Intent};
use crate::testing::*;
use crate::view::felt::layout::Pose;
use crate::view::felt::spread::Laid;

async fn card(game: Game, indexes: &[usize]) -> Mounted {
    let pile: Vec<_> = indexes.iter().copied().map(CardId::at).collect();
    let (card, pose) = (pile[0], Pose { scale: 1.0, ..Pose::default() });
    let origin = game.position().card(card).kind();
    let laid = Laid { card, origin, pose, top: Some(card), pile, entrance: None };
    Mounted::new(game, html! { <CardView {laid} /> }).await
}

#[wasm_bindgen_test]
async fn its_name_follows_it_to_the_workstation_and_back() {
    let part = card(game("first-light"), &[1]).await;
    assert_eq!(
        (part.text(".mark"), part.attribute("img", "src")),
        ("S".into(), "cards/seed.svg".into())
    );
    part.press("Seed, on the table").await;
    part.press("Seed, in the workstation").await;
    assert_eq!(part.text("button > :first-child"), "Seed, on the table");
}

#[wasm_bindgen_test]
async fn a_reserved_card_shows_it_and_says_why_when_tried() {
    let part = card(played("first-light", "Grow"), &[1]).await;
    assert_eq!(part.text(".card-foot"), "Reserved");
    part.press("Seed, reserved by Grow").await;
    assert_eq!(part.reply(), "Seed is reserved by Grow until tick 2, so it cannot move.");
}

#[wasm_bindgen_test]
async fn a_hint_is_shown_on_its_cards() {
    let part = card(game("first-light"), &[2]).await;
    part.send(Intent::Hint).await;
    assert_eq!(part.text(".ribbon"), "");
    part.send(Intent::Hint).await;
    assert_eq!(part.text(".ribbon"), "Next");
}

#[wasm_bindgen_test]
async fn an_authors_pile_has_an_emblem_a_count_and_a_life() {
    let file = r#"{"format": 1, "title": "T", "table": ["Straße <b>", "STRASSE <B>"], "goal": ["Jar"], "deadline": 3,
        "recipes": [{"name": "R", "consumes": ["strasse <b>"], "creates": ["Jar"], "ticks": 1}], "cards": [{"name": "Straße <b>", "lasts": 1}]}"#;
    let part =
        card(Game::new(Level::read(file.as_bytes()).unwrap().into(), None, None), &[0, 1]).await;
    assert_eq!(
        part.text("button > :first-child"),
        "Straße <b>, on the table, 2 cards, 1 tick left"
    );
    assert_eq!(
        [".card-name", ".copies", ".life.urgent"].map(|selector| part.text(selector)),
        ["Straße <b>", "×2", "1"]
    );
    assert_eq!(part.attribute(".picture", "data-mark"), "S");
}
