//! Moves and ticks.

use beacon_table::game_core::Action::Tick;
use beacon_table::game_core::Standing;

use crate::play::*;

#[test]
fn lantern_finishing_on_the_deadline_wins() {
    let mut run = first_light();
    play(&mut run, on_time());
    assert_eq!((run.position().tick(), run.position().standing()), (3, Standing::Won));
    assert_eq!(
        cards(&run),
        "Gardener table, Seed consumed, Water consumed, Jar consumed, Flower consumed, Beacon table"
    );
}

#[test]
fn growing_one_tick_late_misses_with_a_flower() {
    let mut run = first_light();
    play(&mut run, [Tick, place(&[1, 2, 3], 1), start(1), Tick, Tick]);
    assert_eq!(run.position().standing(), Standing::Missed);
    assert_eq!(
        cards(&run),
        "Gardener table, Seed consumed, Water consumed, Jar table, Flower table"
    );
}

#[test]
fn a_tick_tells_what_happened_in_order() {
    let mut run = first_light();
    play(&mut run, [place(&[3, 1, 2], 1), start(1)]);
    let mut tick = || send(&mut run, Tick).describe(run.position());
    assert_eq!(tick(), "Tick 1. Grow reaches 1 of 2.");
    assert_eq!(
        tick(),
        "Tick 2. Grow completes: Flower created, Gardener released, Water and Seed consumed."
    );
    assert_eq!(tick(), "Tick 3. Nothing was running. The deadline is missed.");
}

#[test]
fn an_unmatched_stack_is_told_what_it_lacks_and_what_is_extra() {
    for (stack, reason) in [
        (&[1, 2][..], "Grow also needs Water."),
        (&[1, 2, 3, 4], "Jar is extra for Grow."),
        (&[1, 2, 4], "Grow also needs Water, and Jar is extra."),
        // One card is shared with each recipe, and Lantern lacks fewer.
        (&[2, 4], "Lantern also needs Flower, and Seed is extra."),
    ] {
        let mut run = first_light();
        play(&mut run, [place(stack, 1)]);
        assert_eq!(rejection(&mut run, start(1)), reason);
    }
}

#[test]
fn each_bad_move_names_its_cause() {
    let mut run = dew_garden();
    play(&mut run, [place(&[2], 1), start(1), place(&[3], 2)]);
    for (action, reason) in [
        (place(&[], 2), "The list of cards to move is empty."),
        (place(&[4, 4], 2), "Card 4 is listed twice."),
        (place(&[4, 5], 2), "There is no card 5."),
        (place(&[-1], 2), "There is no card -1."),
        (place(&[4, 3], 2), "Seed is already in that stack."),
        (place(&[4], 1), "That workstation is running Draw until tick 3."),
        (place(&[4], 0), "There is no workstation 0."),
        (start(i64::MAX), "There is no workstation with so large a number."),
        (take(&[3, 2]), "Well is reserved by Draw until tick 3, so it cannot move."),
        (take(&[3, 4]), "Seed is already on the table."),
    ] {
        assert_eq!(rejection(&mut run, action), reason);
    }
    assert!(rejection(&mut first_light(), start(1)).contains("Add cards"));
}

#[test]
fn a_stack_holds_six_cards() {
    let mut json = first_light_json();
    json["table"] = serde_json::json!(["Gardener", "Seed", "Water", "Jar", "Jar", "Jar", "Jar"]);
    let mut run = beacon_table::game_core::Run::new(level(&json));
    play(&mut run, [place(&[1, 2, 3, 4, 5], 1)]);
    assert_eq!(rejection(&mut run, place(&[6, 7], 1)), "A stack holds at most 6 cards.");
    play(&mut run, [place(&[6], 1)]);
}

#[test]
fn a_finished_run_takes_no_more_moves() {
    let mut run = first_light();
    play(&mut run, on_time());
    for action in [place(&[1], 1), take(&[1]), start(1), Tick] {
        assert!(rejection(&mut run, action).contains("already won"));
    }
}

#[test]
fn placing_takes_a_card_out_of_another_stack() {
    let mut run = dew_garden();
    play(&mut run, [place(&[1, 3], 1), place(&[3], 2)]);
    let sizes: Vec<_> = run.position().workstations().map(|(_, at)| at.stack().len()).collect();
    assert_eq!(sizes, [1, 1]);
}

#[test]
fn a_free_card_wilts_out_of_its_stack() {
    let mut run = dew_garden();
    play(&mut run, [place(&[1, 3], 1), Tick]);
    assert!(cards(&run).starts_with("Dew workstation"));
    play(&mut run, [Tick]);
    assert_eq!(cards(&run), "Dew wilted, Well table, Seed workstation, Seed table");
    assert_eq!(
        send(&mut run, start(1)).describe(run.position()),
        "Force started: Flower on tick 3."
    );
}

#[test]
fn a_reserved_card_keeps_its_life_and_new_cards_are_numbered_by_workstation() {
    let mut run = dew_garden();
    play(&mut run, [place(&[1, 3], 2), start(2), place(&[2], 1), start(1), Tick, Tick, Tick]);
    assert_eq!(
        cards(&run),
        "Dew consumed, Well table, Seed consumed, Seed table, Dew table, Mud table, Flower table"
    );
    assert_eq!(run.position().cards().nth(4).unwrap().1.life(), Some(2));
}

#[test]
fn a_goal_card_in_use_does_not_count() {
    let mut run = dew_garden();
    play(
        &mut run,
        [place(&[2], 1), start(1), place(&[3], 2), start(2), Tick, place(&[4], 2), start(2), Tick],
    );
    assert_eq!(run.position().standing(), Standing::Playing);
    play(&mut run, [Tick]);
    assert_eq!(run.position().standing(), Standing::Won);
}
