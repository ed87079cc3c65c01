//! The page tells the core's faults in its own words, which in English are those of `beacon`.

use crate::campaign::FIRST_LIGHT;
use crate::game_core::daily::Date;
use crate::game_core::{Action, Event, Level, Outcome, ReadError, Run, link};
use crate::text::language::testing::language;
use crate::text::rejections::rejection;
use crate::text::{daily, files};

/// First Light's file, with each of these changes in turn.
fn refusals(changes: &[(&str, &str)]) -> Vec<ReadError> {
    let file = FIRST_LIGHT.level().to_json();
    let refusal = |(old, new): &(&str, &str)| {
        Level::read(file.replacen(old, new, 1).as_bytes()).expect_err(new)
    };
    changes.iter().map(refusal).collect()
}

fn all_refusals() -> Vec<ReadError> {
    let (long_name, long_list) = ("x".repeat(41), "\"Jar\", ".repeat(61));
    let in_file = refusals(&[
        ("\"format\": 1", "\"format\": 0"),
        ("\"format\": 1", "\"format\": 1.5"),
        ("\"format\": 1", "\"format\": 9"),
        ("\"title\"", "\"titel\""),
        ("\"title\"", "\"goal\""),
        ("\"title\": \"First Light\",", ""),
        ("\"First Light\"", "null"),
        ("\"First Light\"", "[1]"),
        ("\"First Light\"", "\"\\ud800\""),
        ("\"First Light\"", "“First Light”"),
        ("\"First Light\"", "\"\""),
        ("[\"Beacon\"]", "{}"),
        ("[\"Beacon\"]", "[\"Jar\"]"),
        ("[\"Beacon\"]", "[\"Beacon\",]"),
        ("[\"Beacon\"]", "[\"Bacon\"], \"cards\": [{\"name\": \"Moon\", \"lasts\": \"x\"}]"),
        ("[\"Beacon\"]", "[\"Beacon\"], \"cards\": [{\"name\": \"Jar\", \"becomes\": \"Seed\"}]"),
        ("[\"Beacon\"]", "[\"Beacon\"], \"cards\": [{\"name\": \"Gardener\", \"lasts\": 2}]"),
        ("[\"Beacon\"]", "[\"Beacon\"], \"cards\": [{\"name\": \"Jar\"}, {\"name\": \"Jar\"}]"),
        ("\"Gardener\", ", &long_list),
        ("Lantern", &long_name),
        ("Lantern", "Grow"),
        ("[\"Gardener\"]", "[\"Seed\"]"),
        ("\"ticks\": 2", "\"ticks\": 100"),
        ("\"ticks\": 2", "\"ticks\": ２"),
        ("\"ticks\": 2", "// two"),
    ]);
    let whole =
        [&b""[..], b"[]", b"{", b"Hello", b"{\\rtf1", b"ab\xff\0", b"ab\xff", &vec![b' '; 2 << 20]];
    let whole = whole.map(|file| Level::read(file).unwrap_err());
    let links = ["#/levels", "#/play/1abc"].map(|it| link::read(it).unwrap_err());
    [&in_file[..], &whole, &links].concat()
}

#[test]
fn a_refused_file_is_told_as_beacon_tells_it() {
    for error in all_refusals() {
        assert_eq!(files::refused(&error), error.to_string());
    }
}

#[test]
fn broken_json_is_told_by_its_cause_and_not_in_the_parsers_words() {
    for (change, cause) in [
        (("1,", "1"), "a comma or the right closing bracket is missing"),
        (("\"title\":", "\"title\""), "a colon must follow the key"),
        (("\"title\"", "title"), "a key needs double quotation marks"),
        (("\n}", "\n} x"), "there is more text after the last bracket"),
        (("First Light", "First \\Light"), "a backslash begins no escape"),
        (("\"ticks\": 2", "\"ticks\": 02"), "this number is not written"),
        (("First Light", "First\tLight"), "a quotation mark is missing"),
        (("\"First Light\"", "First"), "this is no JSON value"),
    ] {
        let told = files::refused(&refusals(&[change])[0]);
        assert!(told.contains(cause), "{told}");
    }
}

#[test]
fn in_japanese_a_refusal_keeps_only_the_files_own_words() {
    language("ja").speak();
    for told in all_refusals().iter().map(files::refused) {
        let unquoted: String = told.split(['「', '」', '"']).step_by(2).collect();
        let mut words = unquoted.split(|it: char| !it.is_ascii_alphabetic());
        let is_english = |word: &str| word.len() > 1 && word.chars().all(char::is_lowercase);
        assert!(!words.any(|word| is_english(word) && !["null", "play"].contains(&word)), "{told}");
    }
}

#[test]
fn a_refused_move_or_date_is_told_as_beacon_tells_it() {
    let place = |cards: &[i64]| Action::Place { cards: cards.to_vec(), workstation: 1 };
    let (start, take) = (Action::Start { workstation: 1 }, Action::Take { cards: vec![4] });
    let actions = [
        vec![Action::Undo, Action::Redo, start.clone(), take.clone(), place(&[]), place(&[1, 1])],
        vec![place(&[9]), Action::Start { workstation: 2 }, Action::Rewind { tick: 2 }],
        vec![place(&[1, 2]), place(&[1]), start.clone(), place(&[4]), start.clone(), place(&[3])],
        vec![start.clone(), take, start.clone(), start, Action::Take { cards: vec![1] }],
        vec![Action::Tick, Action::Tick, place(&[2]), Action::Tick, Action::Tick],
    ];
    let (mut run, mut refused) = (Run::new(FIRST_LIGHT.level()), 0);
    for action in actions.concat() {
        if let Outcome::Rejected(cause) = run.apply(Event::new(uuid::Uuid::new_v4(), action)) {
            assert_eq!(rejection(run.position().level(), &cause), cause.to_string());
            refused += 1;
        }
    }
    assert_eq!(refused, 17);
    for date in ["soon", "2024-01-01", "2027-13-01", "2027-02-30"] {
        let error = date.parse::<Date>().unwrap_err();
        assert_eq!(daily::refused(error), error.to_string());
    }
}
