//! Format 2: cards that turn, and fleeting cards that are kept at work.

use beacon_table::game_core::{Action, Level, Run, Standing, link};
use serde_json::{Value, json};

use crate::play::*;

/// Cards: 1 Bud, 2 Ember, 3 Jar.
fn garden() -> Value {
    json!({
        "format": 2, "title": "Garden", "table": ["Bud", "Ember", "Jar"], "goal": ["Seed"], "deadline": 9,
        "recipes": [{"name": "Warm", "releases": ["Ember"], "consumes": ["Jar"], "creates": ["Jar"], "ticks": 3}],
        "cards": [
            {"name": "Flower", "lasts": 1, "becomes": "Seed"},
            {"name": "Bud", "lasts": 2, "becomes": "flower"},
            {"name": "Ember", "lasts": 2},
        ],
    })
}

fn refusal(change: impl Fn(&mut Value)) -> String {
    let mut file = garden();
    change(&mut file);
    Level::read(file.to_string().as_bytes()).unwrap_err().to_string()
}

fn told(run: &mut Run, action: Action) -> String {
    send(run, action).describe(run.position())
}

#[test]
fn a_card_turns_once_a_tick_leaves_its_stack_and_counts_at_once() {
    let mut run = Run::new(level(&garden()));
    play(&mut run, [place(&[1, 3], 1), Action::Tick]);
    assert_eq!(
        told(&mut run, Action::Tick),
        "Tick 2. Nothing was running. The Bud opened into a Flower. Ember went out."
    );
    assert_eq!(cards(&run), "flower table, Ember wilted, Jar workstation");
    assert!(told(&mut run, Action::Tick).contains(" flower turned into Seed. "));
    assert_eq!(run.position().standing(), Standing::Won);

    play(&mut run, [Action::Undo, Action::Undo]);
    assert_eq!(cards(&run), "Bud workstation, Ember table, Jar workstation");
    assert_eq!(run.position().turnings(), []);
}

#[test]
fn a_released_card_comes_back_with_the_life_that_it_had() {
    let mut file = garden();
    file["goal"] = json!(["Jar", "Jar"]);
    let mut run = Run::new(level(&file));
    play(&mut run, [Action::Tick, place(&[2, 3], 1), start(1)]);
    play(&mut run, vec![Action::Tick; 3]);
    assert_eq!(run.position().cards().nth(1).unwrap().1.life(), Some(1));
    assert!(told(&mut run, Action::Tick).ends_with("Ember went out."));
}

#[test]
fn a_bad_becomes_is_refused_at_its_place() {
    let at = |cause| format!("In \"cards\" entry 2, \"becomes\": {cause}");
    let becomes = |value: Value| refusal(|file| file["cards"][1]["becomes"] = value.clone());
    assert!(becomes(json!(" BUD")).starts_with(&at("\"Bud\" cannot become itself.")));
    assert_eq!(becomes(json!("")), at("It is empty, but needs 1 to 40 characters."));
    assert!(becomes(json!("x".repeat(41))).starts_with(&at("The name")));
    assert!(becomes(json!("Flwoer")).ends_with("The nearest name is \"Flwoer\"."));
    assert_eq!(
        refusal(|file| file["cards"][1]["lasts"] = Value::Null),
        at("\"Bud\" needs \"lasts\", to say when it turns.")
    );
    assert_eq!(
        refusal(|file| file["format"] = json!(1)),
        "In \"cards\" entry 1, \"becomes\": In format 1 a card cannot turn. \"format\": 2 allows it."
    );
}

#[test]
fn a_level_reads_back_the_same_whatever_the_order_of_its_entries() {
    let mut file = garden();
    let cards = file["cards"].as_array_mut().unwrap();
    // Nothing leads to these two, but each counts as made.
    cards.push(json!({"name": "Day", "lasts": 1, "becomes": "Night"}));
    cards.push(json!({"name": "Night", "lasts": 1, "becomes": "Day"}));
    let first = level(&file);
    file["cards"].as_array_mut().unwrap().reverse();
    assert_eq!(level(&file), first);
    assert_eq!(link::read(&link::write(&first)), Ok(first));
}

#[test]
fn format_2_is_written_only_where_a_rule_needs_it() {
    let written = |cards: Value| {
        let mut file = garden();
        (file["cards"], file["goal"]) = (cards, json!(["Jar", "Jar"]));
        serde_json::from_str::<Value>(&level(&file).to_json()).unwrap()["format"].clone()
    };
    assert_eq!(written(json!([{"name": "Bud", "lasts": 2}])), 1);
    assert_eq!(written(json!([{"name": "Bud", "lasts": 2, "becomes": "Jar"}])), 2);
    assert_eq!(written(json!([{"name": "Ember", "lasts": 2}])), 2);
}

#[test]
fn a_format_1_level_owns_the_names_of_the_later_cards() {
    let own = level(&json!({
        "format": 1, "title": "Cave", "table": ["Torch", "Boat", "Jar"], "goal": ["Bud"], "deadline": 9,
        "recipes": [{"name": "Row", "releases": ["Torch", "Boat"], "creates": ["Bud"], "ticks": 4}],
        "cards": [
            {"name": "Boat", "mark": "Bt", "art": "emblem"},
            {"name": "Jar", "art": "buoy"},
            {"name": "Bud", "mark": "B"},
        ],
    }));
    let details: Vec<_> =
        own.kinds().map(|(_, it)| (it.mark(), it.lasts(), it.becomes())).collect();
    assert_eq!(details, ["T", "Bt", "J", "B"].map(|mark| (mark, None, None)));
    assert_eq!(
        serde_json::from_str::<Value>(&own.to_json()).unwrap()["cards"],
        json!([{"name": "Boat", "mark": "Bt"}, {"name": "Jar", "art": "emblem"}])
    );
}
