use crate::game_core::CardId;
use crate::store::{Edit, Intent, Seek};
use crate::testing::*;
use crate::text::cards::Cards;
use crate::text::{forecast, readout, result, tr};

#[test]
fn a_tick_is_told_in_one_sentence_with_its_articles() {
    let mut game = played("last-light", "Crush .");
    assert_eq!(
        send(&mut game, Intent::Tick),
        "Crush made Oil and Mulch, and the Press is free again."
    );
}

#[test]
fn cards_are_counted_as_one_would_say_them() {
    let level = level("last-light");
    assert_eq!(
        tr!("forecast-lacking", cards = Cards::of(&level, level.goal())),
        "a Beacon, a Candle, a Lamp and two Glow Jars"
    );
}

#[test]
fn the_forecast_names_the_tick_or_the_trouble() {
    let outlook = |script| forecast::outlook(&planned("side-by-side", script)).whole();
    assert_eq!(outlook("Grow Mend Lantern"), "The plan wins on tick 4.");
    assert_eq!(outlook("Grow"), "The plan lacks a Beacon.");
    assert_eq!(outlook("Grow Grow"), "Grow is stuck: another Grow uses up the Seed.");
}

#[test]
fn the_late_run_has_a_flower_but_no_beacon() {
    let miss = |script| result::miss(played("first-light", script).position());
    assert_eq!(miss(LATE), "The Flower is there, but the Beacon is not.");
    assert_eq!(miss(". . ."), "Tick 3 has ended, and the goal still lacks a Beacon.");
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
    assert_eq!(readout::position(&played("first-light", "Grow .")), told);
}

#[test]
fn the_forecast_says_how_it_stands_to_par() {
    let mut game = planned("side-by-side", "Grow Mend Lantern");
    for (par, told) in [(4, "at par"), (2, "2 over par")] {
        send(&mut game, Intent::LearnPar(par));
        assert_eq!(forecast::outlook(&game).whole(), format!("The plan wins on tick 4, {told}."));
    }
}

#[test]
fn a_job_that_ends_past_the_deadline_says_so() {
    let mut game = played("side-by-side", ". . .");
    let mend = recipe(&game, "Mend");
    assert_eq!(send(&mut game, Edit::Add(mend)), "", "it is said once");
    assert_eq!(
        forecast::outlook(&game).whole(),
        "Mend is late: it ends on tick 6, past the deadline."
    );
}

#[test]
fn tenses_follow_the_playhead() {
    let mut game = planned("while-it-glows", "Grow Melt");
    for (tick, told) in
        [(0, "the Ember will go out on tick 2"), (3, "the Ember went out on tick 2")]
    {
        send(&mut game, Seek::Tick(tick));
        assert_eq!(forecast::outlook(&game).detail, told);
    }
}

#[test]
fn a_press_on_a_recipe_spells_it_out() {
    let mut game = game("side-by-side");
    let lantern = recipe(&game, "Lantern");
    assert_eq!(
        send(&mut game, Intent::LayOut(lantern)),
        "Lantern uses up a Flower and a Jar, and makes a Beacon. It still needs a Flower and a Jar."
    );
}
