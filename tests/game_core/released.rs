//! Bytes that the first release wrote. If one of these fails, mend the code and not the fixture.

use beacon_table::game_core::{daily, link, run_file};
use serde_json::{Map, Value, json};

use crate::command::beacon;
use crate::play::level;

fn pinned() -> impl Iterator<Item = Value> {
    let levels: Map<_, _> =
        serde_json::from_str(include_str!("../fixtures/released/levels.json")).unwrap();
    assert_eq!(levels.len(), 4);
    levels.into_values()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn a_level_is_written_byte_for_byte_as_released() {
    for pin in pinned() {
        assert_eq!(level(&pin["file"]).to_json(), pin["written"]);
    }
}

#[test]
fn links_from_the_page_and_the_command_open_and_the_commands_do_not_change() {
    for pin in pinned() {
        let level = level(&pin["file"]);
        assert_eq!(link::write(&level), pin["commandLink"]);
        for made_by in ["commandLink", "pageLink"] {
            assert_eq!(link::read(text(&pin[made_by])).as_ref(), Ok(&level));
        }
    }
}

#[test]
fn json_output_is_as_released() {
    let without_chance = |mut solved: Value| {
        assert!(solved["seconds"].take().is_number());
        for event in solved["run"]["events"].as_array_mut().unwrap() {
            assert!(event["id"].take().is_string());
        }
        solved
    };
    for pin in pinned() {
        let (link, run) = (text(&pin["commandLink"]), pin["solve"]["run"].to_string());
        assert_eq!(beacon(&["check", "--json", link], "").1, pin["check"]);
        assert_eq!(beacon(&["replay", "--json", link, "-"], &run).1, pin["replay"]);
        let solved = serde_json::from_str(&beacon(&["solve", "--json", link], "").1).unwrap();
        assert_eq!(without_chance(solved), without_chance(pin["solve"].clone()));
    }
}

#[test]
fn a_run_file_is_written_byte_for_byte_as_released() {
    let export = include_str!("../fixtures/released/export.json");
    let records = &serde_json::from_str::<Value>(export).unwrap()["records"];
    let file = json!({"format": 1, "events": records["run/level/side-by-side"]["events"]});
    let written = run_file::write(&run_file::read(file.to_string().as_bytes()).unwrap());
    let events = written.strip_prefix("{\n  \"format\": 1,\n  \"events\": ").unwrap();
    assert!(export.contains(events.strip_suffix("\n}\n").unwrap()), "{written}");
}

#[test]
fn every_daily_file_of_2026_is_as_released() {
    let days = include_str!("../fixtures/released/dailies.txt").lines();
    assert_eq!(days.clone().count(), 365);
    for (date, checksum) in days.map(|line| line.split_once(' ').unwrap()) {
        let file = daily::level(date.parse().unwrap()).to_json();
        assert_eq!(format!("{:08x}", crc32fast::hash(file.as_bytes())), checksum, "{date}");
    }
}
