use wasm_bindgen_test::wasm_bindgen_test;
use yew::prelude::*;

use super::Mounted;
use crate::features::play::timeline::{JobTools, TickBar};
use crate::platform::dom::Bounds;
use crate::store::Seek;
use crate::testing::*;

#[wasm_bindgen_test]
async fn it_shows_the_tick_par_and_a_goal_unlike_a_step_on_the_way() {
    let part = Mounted::new(played("first-light", ON_TIME), html! { <TickBar /> }).await;
    assert_eq!((part.text("h2"), part.text("button.par")), ("Tick 3 of 3".into(), "Par 3".into()));
    assert_eq!(
        (part.text(".started:not(.light)"), part.text(".light")),
        ("Grow".into(), "Lantern".into())
    );
}

#[wasm_bindgen_test]
async fn choosing_a_past_tick_rewinds_to_it() {
    let part = Mounted::new(played("first-light", "Grow . ."), html! { <TickBar /> }).await;
    assert_eq!(
        part.attribute("button[aria-label^=Rewind]", "aria-label"),
        "Rewind to tick 0|Rewind to tick 1"
    );
    part.press("Rewind to tick 1").await;
    assert_eq!(
        (part.text("h2"), part.attribute(".started", "aria-label")),
        ("Tick 1 of 3".into(), "Grow, ticks 0 to 2, running".into())
    );
}

#[wasm_bindgen_test]
async fn a_selected_job_moves_by_buttons_and_the_forecast_follows() {
    let part = Mounted::new(
        planned("side-by-side", "Grow Mend Lantern"),
        html! { <><TickBar /><JobTools /></> },
    )
    .await;
    assert_eq!(part.text(".forecast"), "The plan wins on tick 4, at par");
    part.press("Job: Mend").await;
    part.press("Later").await;
    assert_eq!(part.text(".forecast"), "The plan wins on tick 5, 1 over par");
    part.press("Remove").await;
    assert_eq!(part.text(".forecast"), "Lantern is stuck: nothing in the plan makes a Jar for it");
}

#[wasm_bindgen_test]
async fn each_workstation_has_its_lane() {
    let part = Mounted::new(played("two-wicks", "Scrape Twist"), html! { <TickBar /> }).await;
    let [first, second] = &part.all(".job")[..] else { panic!("not two bars") };
    let (first, second) = (Bounds::of(first), Bounds::of(second));
    assert_eq!(second.corner.y, first.corner.y + first.height);
    assert!(first.width > second.width);
}

#[wasm_bindgen_test]
async fn the_playhead_says_the_tick_that_is_shown_and_first_light_has_none() {
    let part = Mounted::new(planned("side-by-side", "Grow"), html! { <TickBar /> }).await;
    part.send(Seek::PlanEnd).await;
    assert_eq!(
        (part.text("h2"), part.attribute("[role=slider]", "aria-valuenow")),
        ("Tick 2 of 5".into(), "2".into())
    );
    drop(part);
    let part = Mounted::new(game("first-light"), html! { <TickBar /> }).await;
    assert_eq!(part.all("[role=slider]").len(), 0);
}
