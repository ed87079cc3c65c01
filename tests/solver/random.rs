//! Random small levels, and runs of them.

use beacon_table::game_core::{Action, Level, Run};
use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use serde_json::json;

use crate::play;

/// Only the first three can wilt, and only the others can be released.
const NAMES: [&str; 7] = ["Dew", "Ember", "Sap", "Clay", "Jar", "Rake", "Kiln"];
const FLEETING: usize = 3;

/// What it consumes, releases and creates, and its ticks.
type Recipe = (Vec<usize>, Vec<usize>, Vec<usize>, u8);

fn recipe() -> impl Strategy<Value = Recipe> {
    let tools = prop_oneof![3 => vec(4..7_usize, 0..=1), 1 => vec(FLEETING..7, 1..=2)];
    (vec(0..6_usize, 0..=2), tools, vec(0..7_usize, 1..=3), 1..=4_u8)
}

pub fn level() -> impl Strategy<Value = Level> {
    prop_oneof![2 => tangle(), 1 => workshop()]
}

/// Chains of recipes that compete for tools and workstations, with steps between that may wilt.
fn workshop() -> impl Strategy<Value = Level> {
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
        let file = json!({
            "format": 1, "title": "Workshop", "table": table, "recipes": recipes, "goal": goal,
            "deadline": deadline, "workstations": workstations, "cards": cards,
        });
        Level::read(file.to_string().as_bytes()).unwrap()
    })
}

/// Recipes at random, which brings cycles, by-products, free sources, made tools and wilting.
fn tangle() -> impl Strategy<Value = Level> {
    let cards = (vec(0..7_usize, 2..=8), vec(0..7_usize, 1..=5));
    let lives = vec(weighted(0.5, 1..=4_u8), FLEETING);
    (cards, vec(recipe(), 2..=7), lives, 3..=16_u8, 1..=4_u8).prop_filter_map(
        "an invalid level",
        |((table, goal), recipes, lives, deadline, workstations)| {
            let is_supplied = |card: &usize| {
                table.contains(card) || recipes.iter().any(|recipe| recipe.2.contains(card))
            };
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
            let cards: Vec<_> = (0..FLEETING)
                .filter(is_supplied)
                .map(|card| json!({"name": NAMES[card], "lasts": lives[card]}))
                .collect();
            let file = json!({
                "format": 1, "title": "Tangle", "table": names(&table), "recipes": book,
                "goal": names(&goal), "deadline": deadline, "workstations": workstations,
                "cards": cards,
            });
            Level::read(file.to_string().as_bytes()).ok()
        },
    )
}

/// A level after some careless play, which leaves jobs running and stacks half built.
pub fn run() -> impl Strategy<Value = Run> {
    (level(), vec((0..5_u8, any::<u8>(), 1..=4_i64), 0..12)).prop_map(|(level, moves)| {
        let mut run = Run::new(level);
        for (sort, choice, workstation) in moves {
            let actions = match sort {
                0 => vec![Action::Tick],
                1 => vec![Action::Place { cards: vec![i64::from(choice % 9)], workstation }],
                _ => start(&run, choice.into(), workstation),
            };
            for action in actions {
                play(&mut run, action);
            }
        }
        run
    })
}

/// Moves that may well start a recipe, with the freshest copies.
fn start(run: &Run, choice: usize, workstation: i64) -> Vec<Action> {
    let recipes: Vec<_> = run.position().level().recipes().collect();
    let mut free: Vec<_> = run.position().cards().filter(|it| it.1.location().is_free()).collect();
    let take =
        |kind| Some(free.remove(free.iter().rposition(|it| it.1.kind() == kind)?).0.number());
    let cards = recipes[choice % recipes.len()].1.stack().into_iter().map(take).collect();
    Option::map_or(cards, Vec::new(), |cards| {
        vec![Action::Place { cards, workstation }, Action::Start { workstation }]
    })
}
