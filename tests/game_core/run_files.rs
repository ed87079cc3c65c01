//! Run files.

use beacon_table::game_core::{Action, Outcome, run_file};

use crate::play::*;

const ID: &str = "0b0e7c1a-5d0c-4c57-9d55-0a1f6f1c000a";

fn file(events: &[&str]) -> Vec<u8> {
    format!(r#"{{"format": 1, "events": [{}]}}"#, events.join(",").replace("ID", ID)).into_bytes()
}

#[test]
fn ids_match_in_either_letter_case() {
    let upper = format!(r#"{{"id": "{}", "do": "tick"}}"#, ID.to_uppercase());
    let mut run = first_light();
    let events = run_file::read(&file(&[r#"{"id": "ID", "do": "tick"}"#, &upper])).unwrap();
    let outcomes: Vec<_> = events.into_iter().map(|event| run.apply(event).name()).collect();
    assert_eq!(outcomes, ["applied", "duplicate"]);
}

#[test]
fn numbers_are_read_as_typed() {
    let events = run_file::read(&file(&[
        r#"{"workstation": "1", "cards": [2.0, "３"], "do": "place", "id": "ID"}"#,
    ]))
    .unwrap();
    assert_eq!(events[0].action(), &place(&[2, 3], 1));
}

#[test]
fn a_whole_number_of_any_size_only_rejects_its_event() {
    for number in ["-1".to_owned(), "4294967296".to_owned(), "1e400".to_owned(), "9".repeat(500)] {
        let event = format!(r#"{{"id": "ID", "do": "rewind", "tick": {number}}}"#);
        let event = run_file::read(&file(&[&event])).unwrap().remove(0);
        assert!(matches!(first_light().apply(event), Outcome::Rejected(_)), "{number}");
    }
}

#[test]
fn a_malformed_event_refuses_the_file_and_is_named() {
    for (event, cause) in [
        (r#"{"do": "tick"}"#, r#"In event 2: The key "id" is missing."#),
        (r#"{"id": "7", "do": "tick"}"#, r#"In event 2, "id": "7" is not a UUID."#),
        (r#"{"id": "ID", "do": "dance"}"#, r#"In event 2, "do": "dance" is unknown."#),
        (r#"{"id": "ID", "do": "tick", "tick": 1}"#, r#"In event 2: The key "tick" is unknown."#),
        (r#"{"id": "ID", "do": "tick", "do": "tick"}"#, r#"In event 2: The key "do" is repeated."#),
        (r#"{"id": "ID", "do": "start"}"#, r#"In event 2: The key "workstation" is missing."#),
        (
            r#"{"id": "ID", "do": "take", "cards": [1.00000000000000000001]}"#,
            "is not a whole number.",
        ),
    ] {
        let message = run_file::read(&file(&[r#"{"id": "ID", "do": "tick"}"#, event]))
            .unwrap_err()
            .to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_run_holds_a_hundred_thousand_events_and_no_more() {
    let ticks = |count| file(&vec![r#"{"id": "ID", "do": "tick"}"#; count]);
    assert_eq!(run_file::read(&ticks(100_000)).unwrap().last().unwrap().action(), &Action::Tick);
    assert!(
        run_file::read(&ticks(100_001)).unwrap_err().to_string().contains("the limit is 100,000")
    );
    assert!(
        run_file::read(&vec![b' '; run_file::MAX_BYTES + 1])
            .unwrap_err()
            .to_string()
            .contains("16 MiB")
    );
}
