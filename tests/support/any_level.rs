//! Seeded property tests, and a strategy for the files of valid levels.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Default::default()
    }
}

/// The first three are tools, and the rest may wilt or turn.
const NAMES: [&str; 8] =
    ["Gardener", "Straße", "<b>\"x\"</b>", "Seed", "Ember", "灯 \\ 🕯", "Café", "Glow Jar"];

fn names(
    from: &'static [&'static str],
    count: std::ops::RangeInclusive<usize>,
) -> impl Strategy<Value = Vec<&'static str>> {
    prop::collection::vec(select(from), count)
}

fn prose() -> impl Strategy<Value = Option<String>> {
    prop::option::of(prop::collection::vec(any::<char>(), 0..30).prop_map(String::from_iter))
}

pub fn level_file() -> impl Strategy<Value = String> {
    prop_oneof![file_in(1), file_in(2)]
}

fn file_in(format: u8) -> impl Strategy<Value = String> {
    let tools = if format == 1 { &NAMES[..3] } else { &NAMES[1..6] };
    let recipe = (names(tools, 0..=1), names(&NAMES[3..], 0..=2), names(&NAMES, 1..=3), 1..=3);
    let detail = (
        prop::option::of(1..=3_u8),
        prop::option::of(select(&NAMES[..])),
        select(&["", "kiln", "Glow Jar", "no such"][..]),
        select(&[None, Some("Ω"), Some("12345678")][..]),
    );
    let parts = (
        prop::collection::vec(recipe, 1..=6),
        prop::collection::vec(detail, 5),
        names(&NAMES, 0..=4),
        names(&NAMES, 1..=2),
    );
    (parts, 1..=9, 1..=3, prose(), prose()).prop_map(move |((recipes, details, spare, wanted), deadline, workstations, brief, hint)| {
        let mut stacks = vec![vec![]];
        let mut written = vec![json!({"name": "Slow", "consumes": NAMES[2..], "creates": ["Prize"], "ticks": 99})];
        for (releases, mut consumes, creates, ticks) in recipes {
            consumes.retain(|name| !releases.contains(name));
            let mut stack = [&releases[..], &consumes].concat();
            stack.sort_unstable();
            if !stacks.contains(&stack) {
                stacks.push(stack);
                let name = format!("Recipe {}", written.len());
                written.push(json!({"name": name, "releases": releases, "consumes": consumes, "creates": creates, "ticks": ticks}));
            }
        }
        let table = [&NAMES[..], &spare].concat();
        // One more than the table holds, so that the goal is never met at the opening.
        let mut goal = vec![wanted[0]; table.iter().filter(|name| **name == wanted[0]).count()];
        goal.extend(wanted);
        let card = |(name, (lasts, becomes, art, mark)): (&&str, (Option<u8>, Option<&str>, _, _))| {
            let mut card = json!({"name": name, "lasts": lasts, "art": art, "mark": mark});
            if format == 2 && lasts.is_some() && becomes != Some(name) {
                card["becomes"] = json!(becomes);
            }
            card
        };
        let cards: Vec<Value> = NAMES[3..].iter().zip(details).map(card).collect();
        json!({
            "format": format, "title": "Any <level>", "brief": brief, "hint": hint, "table": table, "recipes": written,
            "goal": goal, "deadline": deadline, "workstations": workstations, "cards": cards,
        })
        .to_string()
    })
}
