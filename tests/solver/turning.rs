//! A counter-example in format 2 to each thing that the solver may assume in format 1.

use beacon_table::game_core::solve::{Budget, Schedule, Verdict, solve};
use beacon_table::game_core::{Action, Level, Run};
use serde_json::json;

use crate::{assert_sound, play};

fn hearth(table: &[&str], goal: &[&str]) -> Run {
    let rest = ["Bud", "Jar", "Driftwood", "Water", "Ember", "Seed"];
    let file = json!({
        "format": 2, "title": "Hearth", "table": table, "goal": goal, "deadline": 8, "workstations": 2,
        "recipes": [
            {"name": "Lantern", "consumes": ["Flower", "Jar"], "creates": ["Beacon"], "ticks": 1},
            {"name": "Pile", "consumes": ["Driftwood"], "creates": ["Woodpile"], "ticks": 3},
            {"name": "Brew", "releases": ["Ember"], "consumes": ["Water"], "creates": ["Tea"], "ticks": 2},
            {"name": "Light", "consumes": ["Woodpile", "Ember"], "creates": ["Bonfire"], "ticks": 1},
            {"name": "Plant", "consumes": ["Seed"], "creates": ["Bud"], "ticks": 1},
            {"name": "Pickle", "consumes": ["Bud"], "creates": ["Caper"], "ticks": 2},
            {"name": "Supply", "consumes": ["Tea"], "creates": rest, "ticks": 9},
        ],
        "cards": [{"name": "Bud", "lasts": 3, "becomes": "Flower"}, {"name": "Ember", "lasts": 2}],
    });
    Run::new(Level::read(file.to_string().as_bytes()).unwrap())
}

fn schedule(run: &Run) -> Schedule {
    let verdict = solve(run.position(), Budget::default());
    assert_sound(run, &verdict);
    let Verdict::Solved(schedule) = verdict else { panic!("{verdict:?}") };
    schedule
}

/// `Pile@0 Light@3 wins@4`.
fn told(run: &Run) -> String {
    let (schedule, level) = (schedule(run), run.position().level());
    let starts = schedule.starts().iter();
    let starts = starts.map(|it| format!("{}@{} ", level.recipe(it.recipe()).name(), it.tick()));
    format!("{}wins@{}", starts.collect::<String>(), schedule.par())
}

#[test]
fn waiting_with_every_workstation_idle_can_gain() {
    assert_eq!(told(&hearth(&["Bud", "Jar"], &["Beacon"])), "Lantern@3 wins@4");
}

#[test]
fn a_turning_can_meet_the_goal() {
    assert_eq!(told(&hearth(&["Bud"], &["Flower"])), "wins@3");
}

#[test]
fn a_job_that_makes_nothing_needed_can_keep_a_card_alive() {
    let run = hearth(&["Driftwood", "Water", "Ember"], &["Bonfire"]);
    assert_eq!(told(&run), "Pile@0 Brew@0 Light@3 wins@4");
}

#[test]
fn a_start_names_the_fresher_copy_where_the_older_must_be_left_to_turn() {
    let mut run = hearth(&["Bud", "Seed"], &["Flower", "Caper"]);
    let place = Action::Place { cards: vec![2], workstation: 1 };
    for action in [place, Action::Start { workstation: 1 }, Action::Tick] {
        play(&mut run, action);
    }
    assert_eq!(told(&run), "Pickle@1 wins@3");
    let (at, _) = run.position().workstations().next().unwrap();
    let cards = schedule(&run).starts()[0].cards(run.position(), at).unwrap();
    assert_eq!(cards.iter().map(|card| card.number()).collect::<Vec<_>>(), [3]);
}
