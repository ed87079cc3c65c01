//! What every campaign level must be.

mod insights;
mod lesson;
mod piles;
mod runs;
mod summits;
mod wishes;

use std::collections::{BTreeSet, HashSet};

use self::piles::most_piles;
use self::runs::replay;
use super::{ACTS, CHAPTERS, Entry, FIRST_LIGHT, FIRST_PLAN, all, entries, first_light};
use crate::game_core::book::BOOK;
use crate::game_core::daily::luck;
use crate::game_core::deck::{self, DECK};
use crate::game_core::level::{Draft, Format};
use crate::game_core::solve::{Budget, Verdict, solve};
use crate::game_core::{KindId, Position, Tick, checksum};

fn first_act() -> impl Iterator<Item = &'static Entry> {
    ACTS[0].entries()
}

fn second_act() -> impl Iterator<Item = &'static Entry> {
    ACTS[1].entries()
}

/// Every level but First Light and those that open a chapter of the first act.
fn puzzles() -> impl Iterator<Item = &'static Entry> {
    CHAPTERS
        .iter()
        .flat_map(|chapter| &chapter.levels[1..])
        .chain(second_act())
        .chain([&FIRST_PLAN])
}

/// The tick on which a recorded plan wins, and the recipes that it uses.
fn outcome(entry: &Entry, plan: &str) -> (Tick, BTreeSet<String>) {
    let end = replay(entry, plan);
    let name = |recipe| end.level().recipe(recipe).name().to_owned();
    (end.tick(), end.jobs().map(|job| name(job.recipe())).collect())
}

fn count_with_luck_at_most(act: impl Iterator<Item = &'static Entry>) -> impl Fn(u32) -> usize {
    let lucks: Vec<_> =
        act.map(|entry| luck(&Position::opening(entry.level()), entry.par)).collect();
    move |percent| lucks.iter().filter(|luck| luck.is_at_most(percent)).count()
}

fn assert_fits_a_phone(entry: &Entry, ticks: usize) {
    let level = entry.level();
    let turnings = level.kinds().filter(|(_, kind)| kind.becomes().is_some()).count();
    // Copies share a picture, on the table and in the book.
    let kinds = |cards: &[KindId]| cards.iter().collect::<HashSet<_>>().len();
    let pictures = level.recipes().map(|(_, it)| kinds(&it.stack()) + kinds(it.creates()));
    for (what, size, limit) in [
        ("opening kinds", kinds(level.table()), 10),
        ("piles", most_piles(&level), 12),
        ("recipes", level.recipes().len(), 8),
        ("recipes and turnings", level.recipes().len() + turnings, 10),
        ("pictures in a recipe", pictures.max().unwrap(), 5),
        ("workstations", level.workstations(), 3),
        ("ticks", level.deadline().into(), ticks),
        ("goal cards", level.goal().len(), 5),
        ("characters of brief", level.brief().unwrap().chars().count(), 87),
        ("characters of hint", level.hint().unwrap().chars().count(), 92),
        ("characters of insight", level.insight().unwrap().chars().count(), 191),
    ] {
        assert!(size <= limit, "{}: {size} {what}", entry.id);
    }
}

fn stems(folder: &str) -> BTreeSet<String> {
    let stem = |file: std::io::Result<std::fs::DirEntry>| {
        file.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned()
    };
    std::fs::read_dir(folder).unwrap().map(stem).collect()
}

#[test]
fn the_list_holds_each_level_file_once() {
    assert_eq!([first_act().count(), second_act().count()], [30, 24]);
    assert_eq!(all().map(|entry| entry.title).collect::<HashSet<_>>().len(), all().count());
    assert_eq!(
        all().map(|entry| entry.id.to_owned()).collect::<BTreeSet<_>>(),
        stems("static/levels")
    );
}

#[test]
fn each_act_ends_when_its_own_levels_are_won() {
    let is_released = |entry: &Entry| entry.level().format() == Format::One;
    assert_eq!(ACTS.each_ref().map(|act| act.is_complete(is_released)), [true, false]);
    assert_eq!(ACTS.each_ref().map(|act| act.is_complete(|it| !is_released(it))), [false, true]);
    assert!(!ACTS[0].is_complete(|entry| *entry != FIRST_LIGHT));
}

#[test]
fn each_entry_has_its_levels_title_and_proved_par() {
    for entry in all() {
        let level = entry.level();
        assert_eq!(level.title(), entry.title);
        let verdict = solve(&Position::opening(level), Budget::BROWSER);
        assert!(matches!(verdict, Verdict::Solved(it) if it.par() == entry.par), "{}", entry.id);
    }
}

#[test]
fn first_light_comes_first_and_never_changes() {
    assert_eq!(entries().next().unwrap().id, "first-light");
    assert_eq!(first_light().title(), "First Light");
    assert_eq!(checksum::hex(FIRST_LIGHT.file.as_bytes()), "4a006359");
}

#[test]
fn each_par_plan_wins_on_the_par_that_the_solver_proves() {
    for entry in all() {
        assert_eq!(outcome(entry, "par").0, entry.par, "{}", entry.id);
    }
}

#[test]
fn each_obvious_plan_is_a_tick_or_two_slow_and_no_recipe_is_padding() {
    for entry in puzzles() {
        let ((par, best), (obvious, plain)) = (outcome(entry, "par"), outcome(entry, "obvious"));
        assert!((par + 1..=par + 2).contains(&obvious), "{}", entry.id);
        let recipes: BTreeSet<_> =
            entry.level().recipes().map(|(_, recipe)| recipe.name().to_owned()).collect();
        assert_eq!(&best | &plain, recipes, "{}", entry.id);
    }
}

#[test]
fn second_act_deadlines_leave_two_ticks_after_par() {
    for entry in second_act() {
        assert_eq!(entry.level().deadline(), entry.par + 2, "{}", entry.id);
    }
}

#[test]
fn each_puzzle_has_a_hint_and_an_insight_of_its_own() {
    let mut seen = HashSet::new();
    for level in puzzles().chain(super::summits()).map(Entry::level) {
        assert!(
            seen.insert(level.hint().unwrap().to_owned())
                && seen.insert(level.insight().unwrap().to_owned())
        );
    }
}

#[test]
fn first_act_levels_are_small_and_only_the_last_three_a_little_larger() {
    for (index, level) in first_act().map(Entry::level).enumerate() {
        let size = [
            level.table().len(),
            level.recipes().len(),
            level.workstations(),
            level.deadline().into(),
        ];
        let limits = if index < 27 { [12, 7, 3, 16] } else { [14, 8, 3, 18] };
        assert!(size.iter().zip(limits).all(|(&size, limit)| size <= limit), "{}", level.title());
    }
}

#[test]
fn second_act_levels_fit_a_phone() {
    second_act().for_each(|entry| assert_fits_a_phone(entry, 16));
}

#[test]
fn par_is_seldom_reached_by_luck() {
    assert!(count_with_luck_at_most(second_act())(3) >= 20);
    let at_most = count_with_luck_at_most(first_act());
    assert!(
        at_most(25) >= 22 && at_most(10) >= 14 && at_most(0) >= 6,
        "{:?}",
        [25, 10, 0].map(at_most)
    );
}

#[test]
fn every_recipe_lifetime_and_turning_is_the_books() {
    for level in all().map(Entry::level) {
        for recipe in Draft::from(&level).recipes {
            assert!(
                BOOK.iter().any(|known| known.draft() == recipe),
                "{}: {}",
                level.title(),
                recipe.name
            );
        }
        for (_, kind) in level.kinds() {
            let card = deck::find(kind.name()).unwrap();
            let becomes = kind.becomes().map(|next| level.kind(next).name());
            assert_eq!(kind.lasts(), card.lasts, "{}", level.title());
            assert_eq!(becomes, card.becomes.map(|next| next.name), "{}", level.title());
        }
    }
}

#[test]
fn every_card_of_the_deck_has_its_own_picture() {
    assert_eq!(DECK.iter().map(|card| card.art()).collect::<BTreeSet<_>>(), stems("static/cards"));
    let drawing =
        |card: &deck::DeckCard| std::fs::read(format!("static/cards/{}.svg", card.art())).unwrap();
    assert_eq!(DECK.iter().map(drawing).collect::<HashSet<_>>().len(), DECK.len());
}
