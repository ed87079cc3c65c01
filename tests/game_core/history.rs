//! Event IDs, undo, redo, reset and rewind.

use beacon_table::game_core::Action::{Redo, Reset, Rewind, Tick, Undo};
use beacon_table::game_core::{Event, Outcome, Standing};
use uuid::Uuid;

use crate::play::*;

#[test]
fn an_id_is_a_duplicate_whatever_it_asks_and_whatever_came_between() {
    let mut run = first_light();
    let (applied, rejected) = (Uuid::new_v4(), Uuid::new_v4());
    run.apply(Event::new(applied, Tick));
    run.apply(Event::new(rejected, start(1)));
    play(&mut run, [Undo, Reset, Rewind { tick: 0 }]);
    for id in [applied, rejected] {
        assert_eq!(run.apply(Event::new(id, Tick)), Outcome::Duplicate);
    }
    assert_eq!(run.position().tick(), 0);
}

#[test]
fn undo_takes_back_a_reset() {
    let mut run = first_light();
    play(&mut run, on_time());
    let won = run.position().clone();
    play(&mut run, [Reset]);
    assert_eq!(run.position(), first_light().position());
    play(&mut run, [Undo]);
    assert_eq!(run.position(), &won);
}

#[test]
fn rewind_returns_to_the_stacks_as_they_lay_when_the_tick_was_resolved() {
    let mut run = first_light();
    play(
        &mut run,
        [
            place(&[4], 1),
            Tick,
            take(&[4]),
            place(&[1, 2, 3], 1),
            start(1),
            Tick,
            Rewind { tick: 1 },
        ],
    );
    assert_eq!(cards(&run), "Gardener table, Seed table, Water table, Jar workstation");
    for tick in [-1, 2, i64::MAX] {
        assert!(rejection(&mut run, Rewind { tick }).starts_with("There is no tick"));
    }
}

#[test]
fn undo_returns_to_a_line_that_a_rewind_left() {
    let mut run = first_light();
    play(&mut run, on_time());
    play(&mut run, [Reset, Tick, Tick, Undo, Undo, Undo]);
    assert_eq!(run.position().standing(), Standing::Won);
    play(&mut run, [Rewind { tick: 2 }]);
    assert_eq!(
        cards(&run),
        "Gardener table, Seed consumed, Water consumed, Jar table, Flower table"
    );
}

#[test]
fn only_an_applied_event_empties_the_redo_list() {
    let mut run = first_light();
    assert_eq!(rejection(&mut run, Undo), "There is nothing to undo.");
    play(&mut run, [Tick, Undo]);
    rejection(&mut run, start(1));
    assert!(run.can_redo());
    play(&mut run, [Reset]);
    assert_eq!(rejection(&mut run, Redo), "There is nothing to redo.");
}
