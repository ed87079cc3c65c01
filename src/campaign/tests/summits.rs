//! What every summit must be, beyond what `tests.rs` asks of any level.

mod claims;
mod edits;
mod ways;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use self::ways::Ways;
use super::runs::replay;
use super::{assert_fits_a_phone, outcome};
use crate::campaign::{ACTS, Entry, entries, find, summits};
use crate::game_core::Position;
use crate::game_core::judge::longest_chain_first;
use crate::game_core::level::Format;

/// Each summit with all its par runs, which take a while to find.
static CLIMBED: LazyLock<Vec<(&Entry, Ways)>> =
    LazyLock::new(|| summits().map(|entry| (entry, Ways::to_par(entry))).collect());

#[test]
fn each_can_be_opened_and_no_ending_needs_it() {
    for summit in summits() {
        assert!(find(summit.id) == Some(summit), "{}", summit.id);
        assert!(entries().all(|entry| entry.id != summit.id), "{}", summit.id);
    }
}

#[test]
fn each_has_a_chapter_and_cards_that_fade_or_turn_only_if_it_has() {
    for (act, format) in ACTS.iter().zip([Format::One, Format::Two]) {
        assert_eq!(act.summits.len(), act.chapters.len(), "{}", act.id);
        assert!(act.summits.iter().all(|summit| summit.level().format() == format));
    }
    let fades = |entry: &Entry| entry.level().kinds().any(|(_, kind)| kind.lasts().is_some());
    for (summit, chapter) in ACTS[0].summits.iter().zip(ACTS[0].chapters) {
        assert_eq!(fades(summit), chapter.levels.iter().any(fades), "{}", summit.id);
    }
}

#[test]
fn par_is_12_to_18_and_takes_at_least_14_jobs() {
    for (entry, ways) in &*CLIMBED {
        assert!((12..=18).contains(&entry.par), "{}", entry.id);
        assert!(ways.fewest_jobs() >= 14, "{}: {} jobs", entry.id, ways.fewest_jobs());
    }
}

#[test]
fn the_obvious_plan_is_late_but_wins_and_the_deadline_leaves_no_more_room() {
    for entry in summits() {
        let (obvious, _) = outcome(entry, "obvious");
        let by_the_rule = longest_chain_first(&Position::opening(entry.level()));
        assert_eq!(by_the_rule, Some(obvious), "{}", entry.id);
        assert!((entry.par + 1..=entry.par + 3).contains(&obvious), "{}", entry.id);
        assert!(entry.level().deadline() <= obvious.max(entry.par + 2), "{}", entry.id);
    }
}

#[test]
fn no_par_plan_is_within_two_edits_of_the_obvious_plan() {
    for (entry, ways) in &*CLIMBED {
        for obvious in edits::layouts(&replay(entry, "obvious")) {
            let near = edits::par_plan_near(&obvious, 2, &entry.level(), ways);
            assert_eq!(near.map(|plan| plan.to_queues()), None, "{}", entry.id);
        }
    }
}

#[test]
fn no_recipe_is_filler() {
    for entry in summits() {
        let recipes: BTreeSet<_> =
            entry.level().recipes().map(|(_, recipe)| recipe.name().to_owned()).collect();
        let used = &outcome(entry, "par").1 | &outcome(entry, "obvious").1;
        assert_eq!(used, recipes, "{}", entry.id);
    }
}

#[test]
fn the_table_and_book_fit_a_phone() {
    summits().for_each(|entry| assert_fits_a_phone(entry, 20));
}
