use crate::game_core::CardId;
use crate::store::{Intent, readout};
use crate::testing::*;

#[test]
fn the_late_run_has_a_flower_but_no_beacon() {
    assert_eq!(
        readout::ending(&played("first-light", LATE), Some(3)),
        "The Flower is there, but the Beacon is not."
    );
    assert_eq!(
        readout::ending(&played("first-light", ". . ."), Some(3)),
        "Tick 3 has ended, and the goal still lacks Beacon."
    );
}

#[test]
fn the_note_beside_tick_names_unstarted_stacks_and_fading_cards() {
    let mut game = played("while-it-glows", ".");
    let grow = recipe(&game, "Grow");
    send(&mut game, Intent::LayOut(grow));
    assert_eq!(
        readout::before_tick(game.position()),
        "Grow is not started. Ember will go out on this tick."
    );
}

#[test]
fn a_card_is_told_what_makes_it_and_what_uses_it() {
    let game = played("first-light", ON_TIME);
    let uses = |card| readout::uses(game.level(), game.position().card(CardId::at(card)).kind());
    assert_eq!(uses(4), "Made by Grow. Used by Lantern.");
    assert_eq!(uses(5), "Made by Lantern. Part of the goal.");
}

#[test]
fn the_position_reads_out_whole() {
    let told = "Tick 1 of 3, playing. Goal: Beacon not made. At the workstation: Grow, 1 of 2, Flower on tick 2. On the table: Jar. Can start: nothing.";
    assert_eq!(readout::position(&played("first-light", "Grow .")).trim_end(), told);
}
