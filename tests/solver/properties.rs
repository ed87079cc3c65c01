//! The solver against the exhaustive search, on seeded random levels.
//! `PROPTEST_CASES` asks for more of them.

use beacon_table::game_core::Run;
use beacon_table::game_core::solve::{Budget, Search, Verdict, solve};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{assert_sound, exhaustive, random};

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

fn assert_agrees(run: &Run, budget: Budget) {
    let verdict = solve(run.position(), budget);
    let par = assert_sound(run, &verdict);
    if let Ok(expected) = exhaustive::par(run.position()) {
        assert_eq!(par, expected, "{}", run.position().level().to_json());
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn par_from_the_opening_is_exact(level in random::level()) {
        assert_agrees(&Run::new(level), Budget::default());
    }

    #[test]
    fn par_from_mid_run_is_exact(run in random::run()) {
        assert_agrees(&run, Budget::default());
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_search_that_keeps_forgetting_is_still_exact(run in random::run(), bytes in 0..2000_usize) {
        assert_agrees(&run, Budget::new(u64::MAX, bytes));
    }

    #[test]
    fn slices_change_nothing(run in random::run(), slice in 1..200_u64, steps in 0..3000_u64) {
        let budget = Budget::new(steps, 1 << 20);
        let mut search = Search::new(run.position(), budget);
        let sliced = std::iter::repeat_with(|| search.advance(slice)).flatten().next();
        prop_assert_eq!(&sliced, &Search::new(run.position(), budget).advance(u64::MAX));
        prop_assert_eq!(&sliced, &search.advance(0));
    }

    #[test]
    fn a_small_budget_gives_the_same_verdict_or_none(run in random::run(), steps in 0..1000_u64) {
        let verdict = solve(run.position(), Budget::new(steps, 1 << 20));
        prop_assert!(
            verdict == Verdict::Unknown || verdict == solve(run.position(), Budget::default())
        );
    }
}
