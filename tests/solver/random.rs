//! Random small levels, and runs of them.

use beacon_table::game_core::{Action, Level, Run};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::Value;

use crate::{play, random_files};

pub fn level() -> impl Strategy<Value = Level> {
    valid(random_files::format_1())
}

pub fn turning_level() -> impl Strategy<Value = Level> {
    valid(random_files::format_2())
}

fn valid(files: impl Strategy<Value = Value>) -> impl Strategy<Value = Level> {
    files.prop_filter_map("an invalid level", |file| Level::read(file.to_string().as_bytes()).ok())
}

/// A level after some careless play, which leaves jobs running and stacks half built.
pub fn run(level: impl Strategy<Value = Level>) -> impl Strategy<Value = Run> {
    (level, vec((0..5_u8, any::<u8>(), 1..=4_i64), 0..12)).prop_map(|(level, moves)| {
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
