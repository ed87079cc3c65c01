//! The solver against the exhaustive search, on seeded random levels.
//! `PROPTEST_CASES` asks for more of them.

use std::cell::Cell;

use beacon_table::game_core::Run;
use beacon_table::game_core::solve::{Budget, Search, Verdict, solve};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestError, TestRunner};

use crate::exhaustive::{self, TooLarge};
use crate::{assert_sound, random};

const MOST_UNCHECKED_PERCENT: u32 = 2;

fn seeded(cases: u32) -> ProptestConfig {
    let default = ProptestConfig::default();
    ProptestConfig {
        cases: default.cases.max(cases),
        max_local_rejects: u32::MAX,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..default
    }
}

/// Holds the solver to the exhaustive search on so many runs. That search gives up on a large
/// level, and if it often did, the comparison would prove little.
fn assert_agrees(cases: u32, trials: impl Strategy<Value = (Run, Budget)>) {
    let (mut runner, unchecked) = (TestRunner::new(seeded(cases)), Cell::new(0));
    let outcome = runner.run(&trials, |(run, budget)| {
        let par = assert_sound(&run, &solve(run.position(), budget));
        match exhaustive::par(run.position()) {
            Ok(expected) => prop_assert_eq!(par, expected, "{}", run.position().level().to_json()),
            Err(TooLarge) => unchecked.set(unchecked.get() + 1),
        }
        Ok(())
    });
    // The failing value is left out, since the reason holds its level in a form that can be read.
    if let Err(TestError::Fail(reason, _) | TestError::Abort(reason)) = outcome {
        panic!("{reason}");
    }
    let (unchecked, cases) = (unchecked.get(), runner.config().cases);
    println!("{unchecked} of {cases} runs were too large to check");
    assert!(unchecked * 100 <= cases * MOST_UNCHECKED_PERCENT);
}

#[test]
fn par_from_the_opening_is_exact() {
    assert_agrees(3000, (random::level().prop_map(Run::new), Just(Budget::default())));
}

#[test]
fn par_from_mid_run_is_exact() {
    assert_agrees(3000, (random::run(random::level()), Just(Budget::default())));
}

#[test]
fn par_from_the_opening_is_exact_in_format_2() {
    assert_agrees(3000, (random::turning_level().prop_map(Run::new), Just(Budget::default())));
}

#[test]
fn par_from_mid_run_is_exact_in_format_2() {
    assert_agrees(3000, (random::run(random::turning_level()), Just(Budget::default())));
}

fn any_run() -> impl Strategy<Value = Run> {
    random::run(prop_oneof![random::level(), random::turning_level()])
}

#[test]
fn a_search_that_keeps_forgetting_is_still_exact() {
    let forgetful = (0..2000_usize).prop_map(|bytes| Budget::new(u64::MAX, bytes));
    assert_agrees(1000, (any_run(), forgetful));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn slices_change_nothing(run in any_run(), slice in 1..200_u64, steps in 0..3000_u64) {
        let budget = Budget::new(steps, 1 << 20);
        let mut search = Search::new(run.position(), budget);
        let sliced = std::iter::repeat_with(|| search.advance(slice)).flatten().next();
        prop_assert_eq!(&sliced, &Search::new(run.position(), budget).advance(u64::MAX));
        prop_assert_eq!(&sliced, &search.advance(0));
    }

    #[test]
    fn a_small_budget_gives_the_same_verdict_or_none(run in any_run(), steps in 0..1000_u64) {
        let verdict = solve(run.position(), Budget::new(steps, 1 << 20));
        prop_assert!(
            verdict == Verdict::Unknown || verdict == solve(run.position(), Budget::default())
        );
    }
}
