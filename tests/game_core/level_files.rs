//! Level files as people save and type them, and those that are refused.

use beacon_table::game_core::{Level, ReadError};
use serde_json::{Value, json};

use crate::play::*;

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Level::read(bytes.as_ref()).unwrap_err().to_string()
}

/// First Light with one value replaced or added.
fn changed(pointer: &str, value: Value) -> Value {
    let mut json = first_light_json();
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    json.pointer_mut(parent).unwrap()[key] = value;
    json
}

#[test]
fn a_file_as_people_save_it_is_the_clean_level() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{FIRST_LIGHT}").encode_utf16().flat_map(unit).collect()
    };
    let typed = |old: &str, new: &str| {
        assert!(FIRST_LIGHT.contains(old));
        FIRST_LIGHT.replace(old, new).into_bytes()
    };
    let variants: [Vec<u8>; 11] = [
        format!("\u{feff}{FIRST_LIGHT}").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        typed("\n", "\r\n"),
        typed("\n", "\r"),
        first_light_json().to_string().into_bytes(),
        typed("\"deadline\": 3", "\"deadline\": 3.0"),
        typed("\"deadline\": 3", "\"deadline\": \" 3\""),
        typed(
            "\"deadline\": 3",
            "\"deadline\": 0.3e1, \"hint\": null, \"cards\": [ ], \"workstations\": []",
        ),
        typed("[\"Seed\", \"Water\"]", "[\" SEED \", \"water\\u00a0\"]"),
        typed("\"format\": 1", "\"format\": \"1.0\""),
    ];
    for (index, bytes) in variants.iter().enumerate() {
        assert_eq!(Level::read(bytes), Level::read(FIRST_LIGHT.as_bytes()), "variant {index}");
    }
}

#[test]
fn names_match_across_case_and_accents_and_show_as_first_spelt() {
    let level = level(&json!({
        "format": 1, "title": "T", "deadline": 1, "goal": ["CAFÉ"], "table": ["Straße", "STRASSE"],
        "recipes": [{"name": "R", "consumes": ["strasse"], "creates": ["cafe\u{301}"], "ticks": 1}],
    }));
    let kinds: Vec<_> = level.kinds().map(|(_, kind)| (kind.name(), kind.mark())).collect();
    assert_eq!(kinds, [("Straße", "S"), ("café", "c")]);
}

#[test]
fn a_built_in_card_has_its_own_mark_unless_the_level_gives_one() {
    let mut json = changed("/table", json!(["Gardener", "Seed", "Water", "Jar", "glow jar"]));
    json["cards"] = json!([{"name": "Seed", "mark": "種"}]);
    let level = level(&json);
    assert_eq!(
        level.kinds().map(|(_, kind)| kind.mark()).collect::<Vec<_>>(),
        ["G", "種", "W", "J", "Gj", "F", "B"]
    );
}

#[test]
fn each_fault_names_its_place_and_cause() {
    let many = |count| json!(vec!["Jar"; count]);
    for (pointer, value, message) in [
        (
            "/dedline",
            json!(3),
            "In the file: The key \"dedline\" is unknown. The nearest is \"deadline\".",
        ),
        ("/format", json!(0), "In \"format\": It must be 1 or 2."),
        ("/title", json!(" "), "In \"title\": It is empty, but needs 1 to 80 characters."),
        ("/title", json!(7), "In \"title\": Expected text in quotation marks, but found a number."),
        (
            "/brief",
            json!("é".repeat(401)),
            "In \"brief\": It has 401 characters, but the limit is 400.",
        ),
        ("/table", many(61), "In \"table\": It has 61 cards, but the limit is 60."),
        ("/goal", many(13), "In \"goal\": It has 13 cards, but the limit is 12."),
        ("/goal", many(1), "In \"goal\": The opening table already meets the goal."),
        (
            "/deadline",
            json!(100),
            "In \"deadline\": It must be a whole number from 1 to 99, not \"100\".",
        ),
        (
            "/workstations",
            json!(7),
            "In \"workstations\": It must be a whole number from 1 to 6, not \"7\".",
        ),
        (
            "/recipes/0/ticks",
            json!(1.5),
            "In recipe 1, \"ticks\": It must be a whole number from 1 to 99, not \"1.5\".",
        ),
        (
            "/recipes/0/name",
            json!("a\u{1b}b"),
            "In recipe 1, \"name\": The name \"a\u{fffd}b\" holds a control character.",
        ),
        (
            "/recipes/0/consumes",
            many(6),
            "In recipe 1: It must consume or release 1 to 6 cards in all, not 7.",
        ),
        (
            "/recipes/1/name",
            json!("GROW"),
            "In recipe 2, \"name\": \"Grow\" (recipe 1) and \"GROW\" have the same name.",
        ),
        (
            "/recipes/1/consumes",
            json!(["Water", "Gardener", "Seed"]),
            "In recipe 2: \"Grow\" (recipe 1) and \"Lantern\" have the same stack.",
        ),
        (
            "/recipes/1/releases",
            many(1),
            "In recipe 2, \"releases\": \"Jar\" cannot be both consumed and released.",
        ),
        (
            "/goal",
            json!(["Bacon"]),
            "In \"goal\": \"Bacon\" is not on the table, and no recipe creates it. The nearest name is \"Beacon\".",
        ),
        (
            "/cards",
            json!([{"name": "Gardener", "lasts": 2}]),
            "In recipe 1, \"releases\": \"Gardener\" lasts a limited time, so it cannot be released. \"format\": 2 allows it.",
        ),
        (
            "/cards",
            json!([{"name": "Jam"}]),
            "In \"cards\" entry 1, \"name\": \"Jam\" is never used by the level. The nearest name is \"Jar\".",
        ),
        (
            "/cards",
            json!([{"name": "Jar"}, {"name": "jar"}]),
            "In \"cards\" entry 2, \"name\": \"jar\" already has entry 1.",
        ),
        (
            "/cards",
            json!([{"name": "Jar", "mark": ""}]),
            "In \"cards\" entry 1, \"mark\": It is empty, but needs 1 to 8 characters.",
        ),
    ] {
        assert_eq!(refusal(changed(pointer, value).to_string()), message);
    }
}

#[test]
fn a_level_has_at_most_64_card_names() {
    let with_names = |count: usize| {
        let mut json = first_light_json();
        json["table"].as_array_mut().unwrap().extend((0..56).map(|n| json!(format!("Card {n}"))));
        json["recipes"][1]["creates"]
            .as_array_mut()
            .unwrap()
            .extend((62..count).map(|n| json!(format!("Card {n}"))));
        json
    };
    assert_eq!(level(&with_names(64)).kinds().len(), 64);
    assert!(refusal(with_names(65).to_string()).contains("at most 64 card names"));
}

#[test]
fn format_is_judged_before_any_other_key() {
    assert_eq!(Level::read(br#"{"shiny": 1, "shiny": 2, "format": 3}"#), Err(ReadError::Newer));
    assert_eq!(Level::read(br#"{"format": 1e999}"#), Err(ReadError::Newer));
}

#[test]
fn a_file_that_is_no_level_says_what_it_is() {
    assert_eq!(refusal("\u{feff} \r\n"), "The file is empty.");
    assert_eq!(refusal(" ".repeat(Level::MAX_BYTES + 1)), "It is too large: the limit is 256 KiB.");
    assert_eq!(
        refusal(b"{\n\"title\": \"Caf\xe9\"}"),
        "Line 2 is not Unicode text. Save the file as UTF-8."
    );
    assert_eq!(
        refusal(r#"{"format": 1, "goal": 1, "goal": 2}"#),
        "In the file: The key \"goal\" is repeated."
    );
    assert_eq!(refusal("[1]"), "In the file: Expected keys and values in { }, but found a list.");
    assert!(refusal("[".repeat(100_000)).contains("ends too soon"));
}

#[test]
fn broken_json_gets_its_line_and_its_column_in_characters() {
    assert_eq!(
        refusal("{\r\"é\": “a”}"),
        "The JSON is broken at line 2, column 6: text needs straight double quotation marks."
    );
    assert!(refusal("{\"a\": [1,]}").contains("column 10: a value is missing, or the comma"));
}
