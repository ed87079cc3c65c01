//! Playing a plan, mixing it with moves by hand, and rewinding.

use beacon_table::game_core::Action::{self, Place, Redo, Start, Take, Tick, Undo};

use crate::desk::Desk;

fn place(cards: &[i64], workstation: i64) -> Action {
    Place { cards: cards.to_vec(), workstation }
}

#[test]
fn only_the_cards_in_the_way_are_taken_back() {
    let mut desk = Desk::open("side-by-side").planning("Grow");
    desk.apply([place(&[1, 2], 1), place(&[3, 5], 2)]);
    let moves = [Take { cards: vec![2] }, place(&[3, 4], 1), Start { workstation: 1 }, Tick];
    assert_eq!(desk.plan.advance(desk.run.position()), moves);
    assert!(desk.plan.is_empty());
    assert_eq!(desk.plan.advance(desk.run.position()), [Tick]);
}

#[test]
fn play_waits_for_holds_and_stops_at_the_end_or_a_stuck_job() {
    for (queues, stop) in [("", 0), ("Grow", 2), ("Grow>2", 4), ("Grow Lantern Mend", 2)] {
        let mut desk = Desk::open("side-by-side").planning(queues);
        desk.play();
        assert_eq!(desk.position().tick(), stop, "{queues}");
    }
}

#[test]
fn a_start_by_hand_takes_its_recipe_from_nearest_the_head_of_one_queue() {
    for (queues, left) in [
        ("Grow | Grow", "Grow@never | "),
        ("Grow | Mend", " | Mend@2"),
        ("Mend Grow |", "Mend@0 | "),
        ("Mend Grow | Lantern Mend Grow", "Mend@0 | Lantern@3 Mend@never Grow@never"),
    ] {
        let mut desk = Desk::open("side-by-side").planning(queues);
        desk.apply([place(&[1, 3, 4], 2), Start { workstation: 2 }]);
        let job = desk.position().jobs().next().unwrap();
        desk.plan.note_start(job);
        assert_eq!(desk.lanes(), left);
    }
}

#[test]
fn a_rewind_holds_only_the_jobs_that_waited_by_choice() {
    let mut desk = Desk::open("side-by-side").planning("Grow>1 Lantern>3 | Mend");
    desk.play();
    desk.rewind(0);
    assert_eq!(desk.lanes(), "Grow>1@1 Lantern@3 | Mend@0");
}

#[test]
fn a_job_planned_later_does_not_slip_into_the_rewound_past() {
    let mut desk = Desk::open("one-gardener").planning("| Grow");
    desk.advance(1);
    let mut desk = desk.planning("Scrape");
    desk.rewind(0);
    assert_eq!(desk.lanes(), "Scrape>2@2 | Grow@0");
}

#[test]
fn the_depths_count_what_undo_and_redo_would_apply() {
    let mut desk = Desk::open("first-light").planning("Grow");
    desk.advance(2);
    assert_eq!(desk.send(Redo).name(), "rejected");
    desk.apply([Undo]);
    assert_eq!((desk.run.undo_depth(), desk.run.redo_depth()), (3, 1));
    desk.rewind(0);
    assert_eq!((desk.run.undo_depth(), desk.run.redo_depth()), (4, 0));
}
