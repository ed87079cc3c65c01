use wasm_bindgen_test::wasm_bindgen_test;
use yew::prelude::*;

use super::Mounted;
use crate::features::play::felt::Workstation;
use crate::game_core::{Action, CardId, WorkstationId};
use crate::store::Game;
use crate::testing::*;
use crate::view::felt::layout::Plank;

const BAR: &str = "[role=progressbar][aria-label=Grow][aria-valuemax='2']";

async fn workstation(game: Game, index: usize) -> Mounted {
    Mounted::new(
        game,
        html! { <Workstation id={WorkstationId::at(index)} plank={Plank::default()} /> },
    )
    .await
}

#[wasm_bindgen_test]
async fn start_explains_an_incomplete_stack_and_names_a_complete_one() {
    let (part, at) = (workstation(game("first-light"), 0).await, WorkstationId::at(0));
    part.send(Action::place(&[CardId::at(0), CardId::at(1)], at)).await;
    part.press("Start").await;
    assert_eq!((part.reply().as_str(), part.all(BAR).len()), ("Grow also needs Water.", 0));
    part.send(Action::place(&[CardId::at(2)], at)).await;
    part.press("Start Grow").await;
    assert_eq!(
        (
            part.attribute(BAR, "aria-valuenow").as_str(),
            part.attribute("[role=group]", "aria-owns").as_str()
        ),
        ("0", "card-1 card-2 card-3")
    );
}

#[wasm_bindgen_test]
async fn grow_is_at_1_of_2_after_tick_1_on_time_and_after_tick_2_late() {
    for (script, promise) in [("Grow .", "Flower on tick 2"), (". Grow .", "Flower on tick 3")] {
        let part = workstation(played("first-light", script), 0).await;
        assert_eq!(part.attribute(BAR, "aria-valuenow"), "1");
        assert_eq!(
            (part.text(".so-far"), part.text(".promise")),
            ("1 of 2".into(), promise.into())
        );
    }
}

#[wasm_bindgen_test]
async fn one_of_several_is_numbered_and_can_be_chosen() {
    let part = workstation(game("two-wicks"), 2).await;
    assert_eq!(part.attribute("[role=group]", "aria-label"), "Workstation 3");
    part.press("Choose").await;
    assert_eq!(
        (part.attribute("button.chooser", "aria-pressed").as_str(), part.store().target().number()),
        ("true", 3)
    );
}
