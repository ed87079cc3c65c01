//! `beacon solve`.

use std::io::Write;
use std::process::{Command, Stdio};

use beacon_table::game_core::{Action, Event, Level, Outcome, Run, Standing, run_file};
use serde_json::Value;

use crate::play;

const FIRST_LIGHT: &str = "static/levels/first-light.json";

/// The exit status and the standard output.
fn beacon_solve(words: &[&str], input: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_beacon"));
    command.arg("solve").args(words);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn first_light_after(action: Action) -> (Run, Value) {
    let mut run = Run::new(Level::read(&std::fs::read(FIRST_LIGHT).unwrap()).unwrap());
    play(&mut run, action);
    let (status, answer) =
        beacon_solve(&[FIRST_LIGHT, "--after", "-", "--json"], &run_file::write(run.events()));
    assert_eq!(status, 0);
    (run, serde_json::from_str(&answer).unwrap())
}

#[test]
fn its_run_goes_on_from_the_given_one_and_wins_at_par() {
    let (mut run, answer) = first_light_after(Action::Place { cards: vec![4], workstation: 1 });
    assert!(answer["verdict"] == "solved" && answer["par"] == 3 && answer["seconds"].is_f64());
    let events: Vec<Event> = run_file::read(answer["run"].to_string().as_bytes()).unwrap();
    assert!(events.into_iter().all(|event| matches!(run.apply(event), Outcome::Applied(_))));
    assert_eq!((run.position().standing(), run.position().tick()), (Standing::Won, 3));
}

#[test]
fn a_late_start_is_impossible_which_is_still_an_answer() {
    let (_, answer) = first_light_after(Action::Tick);
    assert!(answer["verdict"] == "impossible" && answer.get("par").is_none());
}

#[test]
fn people_get_a_lane_for_each_workstation() {
    let chart = "\
never-idle: par is tick 3, and the deadline is tick 3.

Tick            1  2  3
Workstation 1  [B======]
Workstation 2   .  . [A]

A  Grow
B  Fire
";
    assert_eq!(beacon_solve(&["tests/fixtures/traps/never-idle.json"], ""), (0, chart.to_owned()));
}

#[test]
fn people_are_told_of_turnings_and_of_a_start_that_takes_a_fresher_copy() {
    let level = r#"{
        "format": 2, "title": "Capers", "table": ["Bud", "Seed"], "goal": ["Flower", "Caper"],
        "deadline": 5, "cards": [{"name": "Bud", "lasts": 3, "becomes": "Flower"}],
        "recipes": [
            {"name": "Plant", "consumes": ["Seed"], "creates": ["Bud"], "ticks": 1},
            {"name": "Pickle", "consumes": ["Bud"], "creates": ["Caper"], "ticks": 2}
        ]
    }"#;
    let chart = "\
Capers: par is tick 3, and the deadline is tick 5.

Tick            1  2  3
Workstation 1  [A][B===]

A  Plant
B  Pickle
Bud turns into Flower on tick 3.
After tick 1, workstation 1 takes the Bud with 3 life, not the oldest.
";
    assert_eq!(beacon_solve(&["-"], level), (0, chart.to_owned()));
}

#[test]
fn an_authors_text_cannot_steer_the_terminal() {
    let level = std::fs::read_to_string(FIRST_LIGHT).unwrap();
    let level = level.replace("First Light", "First\u{202e}").replace("\"Grow\"", "\"G\u{202e}\"");
    let (_, chart) = beacon_solve(&["-"], &level);
    assert!(!chart.contains('\u{202e}') && chart.matches("\\u{202e}").count() == 2, "{chart}");
}

#[test]
fn a_broken_run_is_refused() {
    assert_eq!(beacon_solve(&[FIRST_LIGHT, "--after", "-"], "{"), (2, String::new()));
}
