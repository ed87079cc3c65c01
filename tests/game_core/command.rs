//! `beacon check`, `replay` and `link`.

use std::io::Write;
use std::process::{Command, Stdio};

use beacon_table::game_core::{Action, Event, link, run_file};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::play::*;

const LEVEL: &str = "static/levels/first-light.json";

/// The exit status, standard output and standard error.
fn finish(mut command: Command, input: &str) -> (i32, String, String) {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap_or(-1), text(output.stdout), text(output.stderr))
}

pub fn beacon(words: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_beacon"));
    command.args(words);
    finish(command, input)
}

fn run_of(actions: impl IntoIterator<Item = Action>) -> String {
    run_file::write(
        &actions.into_iter().map(|action| Event::new(Uuid::new_v4(), action)).collect::<Vec<_>>(),
    )
}

#[test]
fn a_level_can_be_a_file_standard_input_or_a_link() {
    let (_, link, _) = beacon(&["link", LEVEL], "");
    let address = format!("https://example.org/{link}");
    for (word, input) in [(LEVEL, ""), ("-", FIRST_LIGHT), (&address, ""), ("-", &link)] {
        let (status, answer, _) = beacon(&["check", word, "--json"], input);
        assert_eq!(
            (status, &serde_json::from_str::<Value>(&answer).unwrap()["valid"]),
            (0, &json!(true))
        );
    }
}

#[test]
fn replay_reports_each_outcome_and_each_card() {
    let (status, answer, _) = beacon(
        &["replay", LEVEL, "-", "--json"],
        &run_of([start(1), place(&[4], 1), Action::Tick]),
    );
    let card = |name, location| json!({"name": name, "location": location});
    let cards = [
        card("Gardener", "table"),
        card("Seed", "table"),
        card("Water", "table"),
        card("Jar", "workstation"),
    ];
    let expected = json!({"tick": 1, "result": "playing", "outcomes": ["rejected", "applied", "applied"], "cards": cards});
    assert_eq!((status, serde_json::from_str::<Value>(&answer).unwrap()), (0, expected));
    assert!(beacon(&["replay", LEVEL, "-"], &run_of(on_time())).1.contains("Tick 3 of 3: won"));
}

#[test]
fn a_refused_input_exits_with_2_and_is_named() {
    for (words, message) in [
        (&["check", "-"][..], "beacon: standard input: The file is empty.\n"),
        (&["check", "nowhere.json"], "beacon: nowhere.json: It cannot be read"),
        (&["check", "#/play/1abc"], "beacon: the link: The link is cut short"),
        (&["replay", "-", "-"], "the level or the run, but not both"),
    ] {
        let (status, answer, complaint) = beacon(words, "");
        assert_eq!((status, answer.as_str()), (2, ""));
        assert!(complaint.contains(message), "{complaint}");
    }
}

#[test]
fn a_pasted_level_reads_like_a_clean_one() {
    let clean = beacon(&["link", LEVEL], "");
    for pasted in [
        format!("```json\n{FIRST_LIGHT}\n```"),
        format!("Try this:\r\n~~~\r\n{FIRST_LIGHT}\r\n~~~\r\nIt is short."),
        FIRST_LIGHT.replace("\n  ", "\n\u{a0}\u{a0}"),
        FIRST_LIGHT.replace("\"deadline\": 3", "\"deadline\": \"３\""),
    ] {
        assert_ne!(pasted, FIRST_LIGHT);
        assert_eq!(beacon(&["link", "-"], &pasted), clean, "{pasted}");
    }
}

#[test]
fn a_paste_that_cannot_be_read_has_its_cause_named() {
    for (pasted, cause) in [
        (r"{\rtf1\ansi \{\}}", "rich text (RTF)"),
        ("{\"format\":\u{a0}1}", "no-break"),
        ("{\"format\": １}", "plain digits"),
        ("`{}`", "backticks"),
        ("First Light: par is tick 3.", "other text"),
        ("Here:\n```\n{\n\u{a0}\u{a0}?}\n```", "line 4, column 3"),
    ] {
        let (status, _, complaint) = beacon(&["check", "-"], pasted);
        assert!(status == 2 && complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn the_address_of_another_page_is_not_taken_for_a_file() {
    let (status, _, complaint) = beacon(&["check", "https://example.org/#/level/one-press"], "");
    assert!(status == 2 && complaint.contains("not a share link"), "{complaint}");
}

#[test]
fn replay_takes_the_answer_of_solve() {
    let (_, solved, _) = beacon(&["solve", LEVEL, "--json"], "");
    assert!(beacon(&["replay", LEVEL, "-"], &solved).1.contains("Tick 3 of 3: won"));
    let (status, _, complaint) = beacon(&["replay", LEVEL, "-"], r#"{"verdict": "impossible"}"#);
    assert!(status == 2 && complaint.contains("holds no run"), "{complaint}");
}

#[test]
fn a_date_is_cleaned_as_the_page_cleans_it() {
    let clean = beacon(&["daily", "2026-11-18"], "");
    assert_eq!(clean.0, 0);
    for date in
        ["2026-11-18.", "２０２６－１１－１８", "https://example.org/#/daily/2026-11-18?a=b"]
    {
        assert_eq!(beacon(&["daily", date], ""), clean, "{date}");
    }
}

#[test]
fn every_command_has_help() {
    for command in ["check", "replay", "solve", "daily", "link"] {
        assert!(beacon(&[command, "--help"], "").1.contains(&format!("Usage: beacon {command}")));
    }
}

#[test]
fn a_title_cannot_steer_the_terminal() {
    let mut json = first_light_json();
    json["title"] = json!("a\u{1b}[2J\u{9b}\u{202e}b");
    for words in [&["check", "-"][..], &["check", "-", "--json"], &["solve", "-"]] {
        let (status, answer, _) = beacon(words, &json.to_string());
        assert_eq!(status, 0);
        assert!(!answer.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{answer:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_longest_run_on_the_fullest_table_replays_in_256_mib() {
    let level = level(&json!({
        "format": 1, "title": "Full", "table": vec!["Well"; 60], "goal": ["Gold"], "deadline": 99, "workstations": 6,
        "recipes": [
            {"name": "Draw", "releases": ["Well"], "creates": vec!["Water"; 6], "ticks": 1},
            {"name": "Mint", "consumes": ["Water"], "creates": ["Gold"], "ticks": 1},
        ],
    }));
    let round = (1..=6).flat_map(|at| [place(&[at], at), start(at)]).chain([Action::Tick]);
    let filling = round.cycle().take(99 * 13 - 1);
    let churning = [Action::Tick, Action::Rewind { tick: 98 }].into_iter().cycle();
    let run = run_of(filling.chain(churning).take(100_000));
    let (status, answer, complaint) = replay_in_256_mib(&link::write(&level), &run);
    assert_eq!(status, 0, "{complaint}");
    assert_eq!(answer.matches("applied").count(), 100_000);
}

#[test]
#[cfg(target_os = "linux")]
fn a_huge_run_file_of_any_shape_is_refused_in_256_mib() {
    let filled = |piece: &str| piece.repeat(16_000_000 / piece.len());
    let events = |events: String| format!(r#"{{"format": 1, "events": [{events}]}}"#);
    for (run, cause) in [
        (format!(r#"{{{}"format": 1}}"#, filled(r#""a":0,"#)), "too many keys"),
        (events(format!(r#"{{{}"do": "tick"}}"#, filled(r#""":0,"#))), "too many keys"),
        (events(filled("0,") + "0"), "events, but the limit is 100,000"),
        (events(format!(r#"{{"do": "take", "cards": [{}1]}}"#, filled("1,"))), "the limit is"),
        (format!(r#"{{"format": 1, "{}": 0}}"#, filled("k")), "is unknown"),
        (filled("["), "ends too soon"),
    ] {
        let (status, _, complaint) = replay_in_256_mib(LEVEL, &run);
        assert!(status == 2 && complaint.contains(cause), "{cause}: {status}, {complaint}");
    }
}

#[cfg(target_os = "linux")]
fn replay_in_256_mib(level: &str, run: &str) -> (i32, String, String) {
    let mut command = Command::new("sh");
    command.args(["-c", r#"ulimit -v 262144 && exec "$@""#, "sh", env!("CARGO_BIN_EXE_beacon")]);
    command.args(["replay", level, "-", "--json"]);
    finish(command, run)
}
