//! Levels whose answers are known.

use beacon_table::game_core::solve::{Budget, Search, Verdict, solve};
use beacon_table::game_core::{Action, Level, Run, Tick};
use serde_json::json;

use crate::{assert_sound, exhaustive, play};

fn open(path: impl AsRef<std::path::Path>) -> Run {
    Run::new(Level::read(&std::fs::read(path).unwrap()).unwrap())
}

fn folder(path: &str) -> Vec<Run> {
    std::fs::read_dir(path).unwrap().map(|entry| open(entry.unwrap().path())).collect()
}

fn par_within(run: &Run, steps: u64) -> Option<Tick> {
    assert_sound(run, &solve(run.position(), Budget::new(steps, 16 << 20)))
}

fn actions(run: &Run) -> Vec<Action> {
    match solve(run.position(), Budget::default()) {
        Verdict::Solved(schedule) => schedule.actions(run.position()),
        verdict => panic!("{verdict:?}"),
    }
}

/// Each is named for a tempting pruning that would lose its only win, which is on the deadline.
#[test]
fn no_trap_is_sprung() {
    let traps = folder("tests/fixtures/traps");
    assert_eq!(traps.len(), 10);
    for run in traps {
        let level = run.position().level();
        assert_eq!(par_within(&run, 10_000), Some(level.deadline()), "{}", level.title());
    }
}

#[test]
fn the_campaign_agrees_with_the_exhaustive_search() {
    let mut compared = 0;
    for run in folder("static/levels") {
        let jobs = actions(&run).into_iter().filter(|it| matches!(it, Action::Start { .. }));
        let is_summit = jobs.count() >= 14;
        let par = par_within(&run, if is_summit { 5_000_000 } else { 200_000 });
        if let Ok(expected) = exhaustive::par(run.position()) {
            assert_eq!(par, expected, "{}", run.position().level().title());
            compared += 1;
        }
    }
    assert!(compared >= 25);
}

/// The answers are also those of OR-Tools CP-SAT. Each budget is a few times what is needed, so
/// losing a pruning shows here.
#[test]
fn hard_levels_are_settled_in_few_steps() {
    for (name, par, steps) in [
        ("chains", Some(24), 500_000),
        ("economy", Some(26), 6_000_000),
        ("job-shop", Some(48), 15_000_000),
        ("never-three-sparks", None, 500_000),
        ("never-two-buds", None, 500_000),
        ("never-two-embers", None, 500_000),
        ("never-two-at-once", None, 2_000_000),
        ("one-card-short", None, 2_000_000),
    ] {
        let run = open(format!("tests/fixtures/hard/{name}.json"));
        assert_eq!(par_within(&run, steps), par, "{name}");
    }
}

#[test]
fn a_budget_that_ends_gives_unknown() {
    let run = open("tests/fixtures/too-hard.json");
    let mut search = Search::new(run.position(), Budget::new(10_000_000, 1 << 20));
    assert_eq!(search.advance(9_000_000), None);
    assert_eq!(search.advance(2_000_000), Some(Verdict::Unknown));
    assert_eq!(search.advance(u64::MAX), Some(Verdict::Unknown));
}

#[test]
fn a_schedule_of_hundreds_of_starts_among_thousands_of_cards_is_found_and_plays() {
    let with_dust = |card| [card, "Dust", "Dust", "Dust", "Dust", "Dust"];
    let file = json!({
        "format": 1, "title": "Dusty", "table": vec!["Well"; 6], "goal": vec!["Barrel"; 12],
        "deadline": 99, "workstations": 6, "cards": [{"name": "Dust", "lasts": 99}],
        "recipes": [
            {"name": "Draw", "releases": ["Well"], "creates": with_dust("Drop"), "ticks": 1},
            {"name": "Pour", "consumes": vec!["Drop"; 6], "creates": with_dust("Pail"), "ticks": 1},
            {"name": "Fill", "consumes": vec!["Pail"; 6], "creates": with_dust("Barrel"), "ticks": 1},
        ],
    });
    let mut run = Run::new(Level::read(file.to_string().as_bytes()).unwrap());
    for action in actions(&run) {
        play(&mut run, action);
    }
    // 12 + 72 + 432 jobs keep all six workstations busy for 86 ticks.
    let end = run.position();
    assert_eq!((end.standing().name(), end.tick(), end.jobs().count()), ("won", 86, 516));
}

#[test]
fn a_won_run_needs_no_more_and_a_missed_one_is_impossible() {
    let mut won = open("static/levels/first-light.json");
    let mut missed = won.clone();
    for action in actions(&won) {
        play(&mut won, action);
    }
    assert_eq!((par_within(&won, 0), actions(&won)), (Some(3), Vec::new()));
    for _ in 0..3 {
        play(&mut missed, Action::Tick);
        assert_eq!(par_within(&missed, 1_000), None);
    }
}

#[test]
fn a_half_built_stack_is_put_right() {
    let mut run = open("static/levels/first-light.json");
    play(&mut run, Action::Place { cards: vec![2, 4], workstation: 1 });
    let (take_jar, add_the_rest) =
        (Action::Take { cards: vec![4] }, Action::Place { cards: vec![1, 3], workstation: 1 });
    assert_eq!(actions(&run)[..3], [take_jar, add_the_rest, Action::Start { workstation: 1 }]);
}

#[test]
fn a_stack_starts_where_it_lies() {
    let mut run = open("tests/fixtures/traps/one-copy-per-tick.json");
    play(&mut run, Action::Place { cards: vec![1], workstation: 2 });
    assert_eq!(actions(&run)[0], Action::Start { workstation: 2 });
}
