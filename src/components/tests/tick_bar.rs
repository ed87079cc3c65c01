use wasm_bindgen_test::wasm_bindgen_test;
use yew::prelude::*;

use super::Stage;
use crate::components::game::TickBar;
use crate::testing::*;

#[wasm_bindgen_test]
async fn it_shows_the_tick_par_and_a_goal_unlike_a_step_on_the_way() {
    let stage = Stage::new(played("first-light", ON_TIME), html! { <TickBar /> }).await;
    assert_eq!((stage.text("h2"), stage.text(".par")), ("Tick 3 of 3".into(), "Par 3".into()));
    assert_eq!(stage.text(".bar:not(.goal-bar) .bar-product"), "Flower");
    assert_eq!(
        (stage.text(".goal-bar .bar-product"), stage.text(".met")),
        ("Beacon".into(), "Beacon, made".into())
    );
}

#[wasm_bindgen_test]
async fn choosing_a_past_tick_rewinds_to_it() {
    let stage = Stage::new(played("first-light", "Grow . ."), html! { <TickBar /> }).await;
    assert_eq!(stage.attribute(".rewind", "aria-label"), "Rewind to tick 0|Rewind to tick 1");
    stage.press("Rewind to tick 1").await;
    assert_eq!((stage.text("h2").as_str(), stage.all(".finished").len()), ("Tick 1 of 3", 0));
}

#[wasm_bindgen_test]
async fn each_workstation_has_its_lane() {
    let stage = Stage::new(played("two-wicks", "Scrape Twist"), html! { <TickBar /> }).await;
    let [first, second] = &stage.all(".bar")[..] else { panic!("not two bars") };
    assert!(second.offset_top() >= first.offset_top() + first.offset_height());
    assert!(first.offset_width() > second.offset_width());
}
