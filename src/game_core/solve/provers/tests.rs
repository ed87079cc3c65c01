//! Small levels are settled before the closer counts or the search with plenty join in. So here
//! each works from the first step, and is held to the plain ascent.

#[path = "../../../../tests/support/random_files.rs"]
mod random_files;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::{Ascent, Booking, Headway, Plenty, Problem, Time};
use crate::game_core::solve::ascent::QUICK_STEPS;
use crate::game_core::{Level, Position, RecipeId};

const MOST_MOVES: usize = 4_000;

/// A level after some careless play, which leaves jobs running and cards held.
fn problem(runner: &mut TestRunner) -> Problem {
    use random_files::{far_format_2, format_1, format_2};
    let files = prop_oneof![1 => format_1(), 1 => format_2(), 2 => far_format_2()];
    let levels = files.prop_filter_map("invalid", |it| Level::read(it.to_string().as_bytes()).ok());
    let (level, moves) = (levels, vec(0..9_usize, 0..8)).new_tree(runner).unwrap().current();
    let mut problem = Problem::new(&Position::opening(level));
    let Problem { level, board, rules, .. } = &mut problem;
    for choice in moves {
        if choice >= rules.len() {
            board.tick(level);
        } else if board.can_start(level, RecipeId::at(choice)) {
            board.start(level, RecipeId::at(choice));
        }
    }
    problem
}

/// Par or the lack of one, unless the search takes too long. A plan has to win.
fn verdict(problem: &Problem, advance: impl FnMut() -> Headway) -> Option<Option<Time>> {
    let mut moves = std::iter::repeat_with(advance).take(MOST_MOVES);
    let Headway::Found(plan, par) = moves.find(|it| !matches!(it, Headway::Searching))? else {
        return Some(None);
    };
    let (level, mut board) = (&problem.level, problem.board.clone());
    let won = (0..par).find(|&time| {
        for &Booking { recipe, picks, .. } in plan.iter().filter(|it| it.starts == time) {
            assert!(board.can_start(level, RecipeId::at(recipe)), "{}", level.to_json());
            board.start_with(level, RecipeId::at(recipe), picks);
        }
        board.tick(level)
    });
    assert_eq!(won, Some(par - 1), "{}", level.to_json());
    Some(Some(par))
}

#[test]
fn the_closer_counts_and_the_search_with_plenty_are_exact() {
    let mut runner = TestRunner::deterministic();
    let cases = runner.config().cases.max(3000);
    let (mut compared, mut refined) = (0, 0);
    for _ in 0..cases {
        let problem = problem(&mut runner);
        let ascend = |steps: u64| {
            let mut ascent = Ascent::new(&problem, 1 << 24);
            verdict(&problem, || ascent.advance(&problem, &mut { steps }))
        };
        let Some(expected) = ascend(0) else { continue };
        let (mut plenty, file) = (Plenty::new(&problem, 1 << 24), problem.level.to_json());
        for found in [ascend(QUICK_STEPS), verdict(&problem, || plenty.advance(&problem, &mut 0))] {
            assert!(found.is_none_or(|par| par == expected), "{found:?}: {file}");
            compared += u32::from(found.is_some());
        }
        assert!(expected.is_none_or(|par| plenty.floor <= par), "{file}");
        refined += u32::from(plenty.floor > 1);
    }
    println!("{compared} verdicts compared, and {refined} pretences found out, in {cases} cases");
    assert!(compared > cases * 3 / 2 && refined > cases / 20);
}
