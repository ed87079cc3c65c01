//! Random files of small levels for the solver. Some are not valid.

#![allow(dead_code, reason = "each test takes the generators that it needs")]

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use serde_json::{Value, json};

/// In format 1 only the first three can wilt, and only the others can be released.
const NAMES: [&str; 7] = ["Dew", "Ember", "Sap", "Clay", "Jar", "Rake", "Kiln"];
const FLEETING: usize = 3;

/// What it consumes, releases and creates, and its ticks.
type Recipe = (Vec<usize>, Vec<usize>, Vec<usize>, u8);

/// A card's life, and which card it then becomes.
type Fate = Option<(u8, Option<usize>)>;

fn recipe(first_tool: usize) -> impl Strategy<Value = Recipe> {
    let tools = prop_oneof![3 => vec(first_tool + 1..7, 0..=1), 1 => vec(first_tool..7, 1..=2)];
    (vec(0..6_usize, 0..=2), tools, vec(0..7_usize, 1..=3), 1..=4_u8)
}

pub fn format_1() -> impl Strategy<Value = Value> {
    let lives = vec(weighted(0.5, (1..=4_u8, Just(None))), FLEETING);
    prop_oneof![2 => tangle(lives, FLEETING, 3..=16_u8), 1 => workshop()]
}

/// Any card may wilt or turn, in chains and cycles, and any may be released.
pub fn format_2() -> impl Strategy<Value = Value> {
    tangle(fates(4), 0, 3..=9_u8)
}

/// The same with longer lives, and most deadlines too far off to play every line.
pub fn far_format_2() -> impl Strategy<Value = Value> {
    tangle(fates(7), 0, prop_oneof![4..=20_u8, 21..=99_u8, Just(99)])
}

fn fates(longest: u8) -> impl Strategy<Value = Vec<Fate>> {
    vec(weighted(0.6, (1..=longest, weighted(0.7, 0..NAMES.len()))), NAMES.len())
}

/// Chains of recipes that compete for tools and workstations, with steps between that may wilt.
fn workshop() -> impl Strategy<Value = Value> {
    const TOOLS: [&[&str]; 5] = [&[], &["Rake"], &["Kiln"], &["Rake", "Kiln"], &["Kiln", "Kiln"]];
    let step = (0..TOOLS.len(), 1..=3_u8, weighted(0.3, 1..=3_u8));
    let chain = (vec(step, 1..=3), prop_oneof![3 => Just(1), 1 => Just(2)]);
    (vec(chain, 2..=3), 1..=3_u8, 8..=20_u8).prop_map(|(chains, workstations, deadline)| {
        let mut table = ["Rake", "Kiln", "Kiln"].map(String::from).to_vec();
        let (mut recipes, mut goal, mut cards) = (Vec::new(), Vec::new(), Vec::new());
        for (chain, (steps, copies)) in chains.iter().enumerate() {
            let good = |step: usize| format!("Good {chain}.{step}");
            for (step, &(tools, ticks, lasts)) in steps.iter().enumerate() {
                recipes.push(json!({
                    "name": good(step + 1), "consumes": [good(step)], "releases": TOOLS[tools],
                    "creates": [good(step + 1)], "ticks": ticks,
                }));
                cards.push(json!({"name": good(step + 1), "lasts": lasts}));
            }
            table.extend(vec![good(0); *copies]);
            goal.extend(vec![good(steps.len()); *copies]);
        }
        json!({
            "format": 1, "title": "Workshop", "table": table, "recipes": recipes, "goal": goal,
            "deadline": deadline, "workstations": workstations, "cards": cards,
        })
    })
}

/// Recipes at random, which brings cycles, by-products, free sources, made tools and wilting.
fn tangle(
    fates: impl Strategy<Value = Vec<Fate>>,
    first_tool: usize,
    deadline: impl Strategy<Value = u8>,
) -> impl Strategy<Value = Value> {
    let cards = (vec(0..7_usize, 2..=8), vec(0..7_usize, 1..=5));
    (cards, vec(recipe(first_tool), 2..=7), fates, deadline, 1..=4_u8).prop_map(
        |((table, goal), recipes, fates, deadline, workstations)| {
            let becomes =
                |card: usize| fates.get(card)?.and_then(|it| it.1).filter(|&it| it != card);
            let made = table.iter().chain(recipes.iter().flat_map(|recipe| &recipe.2));
            let in_turn =
                |&card| std::iter::successors(Some(card), |&it| becomes(it)).take(NAMES.len());
            let supplied: Vec<_> = made.flat_map(in_turn).collect();
            let is_supplied = |card: &usize| supplied.contains(card);
            let names = |cards: &[usize]| -> Vec<_> {
                cards.iter().filter(|card| is_supplied(card)).map(|&card| NAMES[card]).collect()
            };
            let (mut stacks, mut book) = (vec![Vec::new()], Vec::new());
            for (consumes, releases, creates, ticks) in &recipes {
                let (mut consumes, releases) = (names(consumes), names(releases));
                consumes.retain(|card| !releases.contains(card));
                let mut stack = [consumes.clone(), releases.clone()].concat();
                stack.sort_unstable();
                if !stacks.contains(&stack) {
                    stacks.push(stack);
                    book.push(json!({
                        "name": format!("Recipe {}", book.len() + 1), "consumes": consumes,
                        "releases": releases, "creates": names(creates), "ticks": ticks,
                    }));
                }
            }
            let cards: Vec<_> = (0..fates.len())
                .filter(is_supplied)
                .map(|card| {
                    let (lasts, becomes) =
                        (fates[card].map(|it| it.0), becomes(card).map(|it| NAMES[it]));
                    json!({"name": NAMES[card], "lasts": lasts, "becomes": becomes})
                })
                .collect();
            json!({
                "format": 2, "title": "Tangle", "table": names(&table), "recipes": book,
                "goal": names(&goal), "deadline": deadline, "workstations": workstations,
                "cards": cards,
            })
        },
    )
}
