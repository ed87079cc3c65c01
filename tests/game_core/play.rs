//! Shorthand for playing levels in tests.

use beacon_table::game_core::{Action, Event, Level, Outcome, Run};
use serde_json::{Value, json};
use uuid::Uuid;

pub const FIRST_LIGHT: &str = include_str!("../../static/levels/first-light.json");

pub fn first_light_json() -> Value {
    serde_json::from_str(FIRST_LIGHT).unwrap()
}

pub fn level(json: &Value) -> Level {
    Level::read(json.to_string().as_bytes()).unwrap()
}

pub fn first_light() -> Run {
    Run::new(level(&first_light_json()))
}

/// Two workstations. Cards: 1 Dew (lasts 2), 2 Well, 3 and 4 Seed.
pub fn dew_garden() -> Run {
    Run::new(level(&json!({
        "format": 1, "title": "Dew", "table": ["Dew", "Well", "Seed", "Seed"], "goal": ["Flower", "Flower", "Well"],
        "deadline": 9, "workstations": 2, "cards": [{"name": "Dew", "lasts": 2}],
        "recipes": [
            {"name": "Draw", "releases": ["Well"], "creates": ["Dew", "Mud"], "ticks": 3},
            {"name": "Grow", "consumes": ["Seed", "Dew"], "creates": ["Flower"], "ticks": 3},
            {"name": "Force", "consumes": ["Seed"], "creates": ["Flower"], "ticks": 1},
        ],
    })))
}

pub fn place(cards: &[i64], workstation: i64) -> Action {
    Action::Place { cards: cards.to_vec(), workstation }
}

pub fn take(cards: &[i64]) -> Action {
    Action::Take { cards: cards.to_vec() }
}

pub fn start(workstation: i64) -> Action {
    Action::Start { workstation }
}

pub fn send(run: &mut Run, action: Action) -> Outcome {
    run.apply(Event::new(Uuid::new_v4(), action))
}

#[track_caller]
pub fn play(run: &mut Run, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        let outcome = send(run, action.clone());
        assert_eq!(outcome.name(), "applied", "{action:?} gave {outcome:?}");
    }
}

/// The reason for a rejection, which must have changed nothing.
#[track_caller]
pub fn rejection(run: &mut Run, action: Action) -> String {
    let before = run.position().clone();
    let Outcome::Rejected(reason) = send(run, action) else { panic!("it was not rejected") };
    assert_eq!(run.position(), &before);
    reason.to_string()
}

/// `Gardener table, Seed reserved`, in number order.
pub fn cards(run: &Run) -> String {
    let position = run.position();
    let describe = |(_, card): (_, &beacon_table::game_core::Card)| {
        format!("{} {}", position.level().kind(card.kind()).name(), card.location().name())
    };
    position.cards().map(describe).collect::<Vec<_>>().join(", ")
}

pub fn on_time() -> [Action; 7] {
    [
        place(&[1, 2, 3], 1),
        start(1),
        Action::Tick,
        Action::Tick,
        place(&[5, 4], 1),
        start(1),
        Action::Tick,
    ]
}
