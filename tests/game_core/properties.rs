//! What holds for any level, any events and any input.

#[path = "../support/any_level.rs"]
mod any_level;

use any_level::{level_file, seeded};
use beacon_table::game_core::{
    Action, Event, Level, Location, Outcome, Position, Run, link, run_file,
};
use proptest::prelude::*;
use uuid::Uuid;

use crate::play::*;

/// Short bursts, so that recipes do get started, with IDs that sometimes repeat.
fn events() -> impl Strategy<Value = Vec<Event>> {
    let cards = || prop::collection::vec(0..14_i64, 0..=2);
    let burst = prop_oneof![
        8 => (cards(), 0..4_i64).prop_map(|(cards, at)| vec![place(&cards, at), start(at)]),
        3 => cards().prop_map(|cards| vec![take(&cards)]),
        5 => Just(vec![Action::Tick]),
        2 => (1..4_usize).prop_map(|count| vec![Action::Undo; count]),
        1 => Just(vec![Action::Redo]),
        1 => (-1..5_i64).prop_map(|tick| vec![if tick == 4 { Action::Reset } else { Action::Rewind { tick } }]),
    ];
    let event = |(index, action): (usize, Action)| {
        Event::new(Uuid::from_u128((index - usize::from(index % 11 == 10)) as u128), action)
    };
    prop::collection::vec(burst, 0..80)
        .prop_map(move |bursts| bursts.concat().into_iter().enumerate().map(event).collect())
}

fn opened(file: &str) -> Run {
    Run::new(Level::read(file.as_bytes()).unwrap())
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn a_card_has_one_location(file in level_file(), events in events()) {
        let mut run = opened(&file);
        for event in events {
            run.apply(event);
            for (id, card) in run.position().cards() {
                let stacks: Vec<_> = (run.position().workstations())
                    .flat_map(|(at, own)| own.stack().iter().filter(|&&card| card == id).map(move |_| (at, own.job().is_some())))
                    .collect();
                match card.location() {
                    Location::Workstation(at) => prop_assert_eq!(stacks, [(at, false)]),
                    Location::Reserved(at) => prop_assert_eq!(stacks, [(at, true)]),
                    _ => prop_assert_eq!(stacks, []),
                }
            }
        }
    }

    #[test]
    fn rejections_and_duplicates_change_nothing(file in level_file(), events in events()) {
        let (mut all, mut applied_only) = (opened(&file), opened(&file));
        for event in events {
            if let Outcome::Applied(_) = all.apply(event.clone()) {
                applied_only.apply(event);
            }
            prop_assert_eq!(all.position(), applied_only.position());
            prop_assert_eq!((all.can_undo(), all.can_redo()), (applied_only.can_undo(), applied_only.can_redo()));
        }
    }

    #[test]
    fn undo_then_redo_is_the_identity(file in level_file(), events in events()) {
        let mut run = opened(&file);
        for event in events {
            run.apply(event);
            let before = run.position().clone();
            if run.can_undo() {
                play(&mut run, [Action::Undo, Action::Redo]);
                prop_assert_eq!(run.position(), &before);
            }
        }
    }

    #[test]
    fn history_agrees_with_keeping_every_position(file in level_file(), events in events()) {
        let mut run = opened(&file);
        let (mut done, mut undone): (Vec<Position>, Vec<Position>) = (vec![run.position().clone()], vec![]);
        for event in events {
            let action = event.action().clone();
            match (run.apply(event), action) {
                (Outcome::Applied(_), Action::Undo) => undone.extend(done.pop()),
                (Outcome::Applied(_), Action::Redo) => done.extend(undone.pop()),
                (Outcome::Applied(_), _) => {
                    done.push(run.position().clone());
                    undone.clear();
                }
                _ => {}
            }
            prop_assert_eq!(Some(run.position()), done.last());
        }
    }

    #[test]
    fn every_outcome_can_be_told(file in level_file(), events in events()) {
        let mut run = opened(&file);
        for event in events {
            prop_assert!(run.apply(event).describe(run.position()).ends_with('.'));
        }
    }

    #[test]
    fn a_level_survives_a_file_and_a_link(file in level_file()) {
        let level = Level::read(file.as_bytes()).unwrap();
        prop_assert_eq!(&Level::read(level.to_json().as_bytes()).unwrap(), &level);
        prop_assert_eq!(&link::read(&link::write(&level)).unwrap(), &level);
    }

    #[test]
    fn events_survive_a_file(events in events()) {
        prop_assert_eq!(run_file::read(run_file::write(&events).as_bytes()).unwrap(), events);
    }

    #[test]
    fn damaged_input_is_read_or_refused_with_a_reason(
        file in level_file(),
        events in events(),
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..9_usize, scrap()), 1..4),
    ) {
        let link = link::write(&Level::read(file.as_bytes()).unwrap());
        for text in [file, run_file::write(&events), link, String::new()] {
            let mut bytes = text.into_bytes();
            for (place, length, scrap) in &damage {
                let from = place.index(bytes.len() + 1);
                bytes.splice(from..(from + length).min(bytes.len()), scrap.iter().copied());
            }
            let link = link::read(&String::from_utf8_lossy(&bytes));
            for error in [Level::read(&bytes).err(), run_file::read(&bytes).err(), link.err()].into_iter().flatten() {
                prop_assert!(error.to_string().ends_with('.'), "{error}");
            }
        }
    }
}

fn scrap() -> impl Strategy<Value = Vec<u8>> {
    let tokens = &[
        "",
        "\"",
        "\\ud800",
        "-",
        "e99999999999999999999",
        ".5",
        "null",
        "[]",
        "{}",
        ",",
        "\u{feff}",
        "é",
        "%",
        "\r",
    ][..];
    prop_oneof![
        prop::sample::select(tokens).prop_map(Vec::from),
        prop::collection::vec(any::<u8>(), 0..6)
    ]
}
