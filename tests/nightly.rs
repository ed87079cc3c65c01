//! The promise that a night's level never changes, and `beacon nightly`.

#![cfg(not(target_arch = "wasm32"))]

#[path = "support/dated.rs"]
mod dated;

use std::collections::HashSet;

use beacon_table::game_core::Level;
use beacon_table::game_core::daily::Date;
use beacon_table::game_core::nightly::{self, Night};
use dated::{assert_refuses_bad_dates, beacon, date, days, hash, names};

/// If this fails, nights that people have played have changed. Mend the generator, not the hash.
#[test]
fn a_year_never_changes_and_no_two_of_its_nights_share_their_goal_and_recipes() {
    let levels: Vec<_> = days(date("2027-01-01"), 1).take(365).map(nightly::level).collect();
    let mut seen = HashSet::new();
    for level in &levels {
        let recipes: Vec<_> = level.recipes().map(|(_, recipe)| recipe.name()).collect();
        let mut goal = names(level, level.goal());
        goal.sort();
        assert!(seen.insert((goal, recipes)), "{}", level.to_json());
    }
    assert_eq!(hash(levels.into_iter()), 0xcfd1_7324_483a_d697);
}

#[test]
fn nights_across_the_range_never_change() {
    let spread = days(Date::FIRST, 401).chain([Date::LAST]);
    assert_eq!(hash(spread.map(nightly::level)), 0x9db2_94f4_2659_5cd5);
}

#[test]
fn nights_are_numbered_from_the_first_date_and_named_by_their_weekday() {
    assert_eq!(
        [Date::FIRST, date("2027-01-04"), Date::LAST].map(nightly::number),
        [1, 734, 27_393]
    );
    let week: Vec<_> = days(date("2027-03-01"), 1).take(7).map(Night::of).collect();
    assert_eq!(week, Night::ALL);
    assert_eq!(Night::ALL.map(Night::weekday), [0, 1, 2, 3, 4, 5, 6]);
    let stored = r#"["buds","embers","keeper","tide","boat","harbour","vigil"]"#;
    assert_eq!(serde_json::to_string(&week).unwrap(), stored);
}

#[test]
fn the_command_prints_the_nights_level_file() {
    let output = beacon(&["nightly", "2027-03-01"]);
    assert!(output.status.success());
    assert_eq!(Level::read(&output.stdout), Ok(nightly::level(date("2027-03-01"))));
    assert_eq!(beacon(&["nightly", "https://example.org/#/nightly/2027-03-01", "--json"]), output);
}

#[test]
fn the_command_refuses_a_bad_date_and_names_the_cause() {
    assert_refuses_bad_dates("nightly");
}
