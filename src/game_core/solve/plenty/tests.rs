//! Small levels are settled before this search joins in, so here it works alone.

#[path = "../../../../tests/support/random_files.rs"]
mod random_files;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::{Headway, Plenty, Problem};
use crate::game_core::solve::{Budget, Verdict, solve};
use crate::game_core::{Level, Position};

/// `None` without a proof, and otherwise whether the proof pretended.
fn refute(opening: &Position) -> Option<bool> {
    let problem = Problem::new(opening);
    let (mut plenty, mut steps) = (Plenty::new(&problem, 1 << 24), 0);
    while !plenty.has_given_up && steps < 50_000 {
        if let Headway::Exhausted = plenty.advance(&problem, &mut steps) {
            return Some(plenty.has_pretended);
        }
    }
    None
}

#[test]
fn it_refutes_only_levels_that_cannot_be_won() {
    let files = prop_oneof![random_files::format_1(), random_files::format_2()];
    let (mut runner, mut by_pretending) = (TestRunner::deterministic(), 0);
    for _ in 0..4000 {
        let file = files.new_tree(&mut runner).unwrap().current().to_string();
        let Ok(opening) = Level::read(file.as_bytes()).map(Position::opening) else { continue };
        if let Some(has_pretended) = refute(&opening) {
            assert_eq!(solve(&opening, Budget::default()), Verdict::Impossible, "{file}");
            by_pretending += usize::from(has_pretended);
        }
    }
    assert!(by_pretending >= 50, "{by_pretending}");
}
