//! Holds generated levels to their figures. `tests/daily.rs` pins the levels themselves.

use super::edition::{PAGES, lasts};
use super::{Date, Dealer, Difficulty, level, luck};
use crate::game_core::book::BOOK;
use crate::game_core::dealing::NAMES;
use crate::game_core::judge::longest_chain_first;
use crate::game_core::solve::par_using;
use crate::game_core::{Level, Position, Tick, deck};

fn made(fields: &str) -> Position {
    let text = format!(r#"{{"format": 1, "title": "Test", "deadline": 99, {fields}}}"#);
    Position::opening(Level::read(text.as_bytes()).unwrap())
}

fn practice(difficulty: Difficulty, seed: u64) -> Level {
    let mut dealer = Dealer::practice(difficulty, seed);
    std::iter::repeat_with(|| dealer.advance()).flatten().next().unwrap()
}

/// Gives the level's par.
fn assert_figures(level: &Level, difficulty: Difficulty) -> Tick {
    let (opening, file) = (Position::opening(level.clone()), level.to_json());
    let par = par_using(&opening, level.deadline(), &|_| true).expect(&file);
    assert_eq!(level.deadline(), par + 2, "{file}");
    let (luck, obvious) = (luck(&opening, par), longest_chain_first(&opening).expect(&file));
    let meets_terms = match difficulty {
        Difficulty::Gentle => !luck.is_at_most(20) && obvious <= par + 1,
        Difficulty::Medium => luck.is_at_most(15) && obvious > par,
        Difficulty::Hard => luck.is_at_most(6) && obvious > par && par >= 8,
    };
    assert!(meets_terms, "{difficulty:?}: {file}");

    // No recipe is padding: with some choice of the others, it makes a win come sooner.
    let count = level.recipes().len();
    let pars: Vec<_> = (0..1_usize << count)
        .map(|some| par_using(&opening, par + 2, &|id| some >> id.index() & 1 == 1))
        .collect();
    for recipe in 0..count {
        assert!((0..pars.len()).any(|some| pars[some] != pars[some | 1 << recipe]), "{file}");
    }
    par
}

#[test]
fn every_day_of_2027_meets_its_figures_and_the_weekend_is_longest() {
    let mut pars = [(0, 0); 3];
    for day in 0..365 {
        let date = Date::new(2027, 1, 1).unwrap().plus_days(day).unwrap();
        let (sum, days) = &mut pars[Difficulty::of(date) as usize];
        *sum += assert_figures(&level(date), Difficulty::of(date));
        *days += 1;
    }
    let [gentle, medium, hard] = pars.map(|(sum, days)| 10 * sum / days);
    assert!(gentle < medium && medium + 20 <= hard, "{gentle} {medium} {hard}");
}

#[test]
fn practice_levels_meet_their_figures_and_follow_their_seed() {
    for difficulty in [Difficulty::Gentle, Difficulty::Medium, Difficulty::Hard] {
        let levels = [0, 1, 1 << 32, u64::MAX].map(|seed| practice(difficulty, seed));
        for (index, level) in levels.iter().enumerate() {
            assert_figures(level, difficulty);
            assert!(!levels[..index].contains(level));
        }
        assert_eq!(levels[1], practice(difficulty, 1));
    }
}

#[test]
fn the_edition_agrees_with_the_book_and_the_deck() {
    for page in &PAGES {
        assert!(BOOK.iter().any(|recipe| recipe.draft() == page.draft()), "{:?}", page.draft());
        for card in page.cards() {
            assert_eq!(deck::find(card.name()).unwrap().lasts, lasts(card).map(Tick::from));
        }
    }
    assert!(NAMES.iter().all(|name| deck::find(name).is_some()));
}

const DAWDLE: &str = r#""table": ["Seed", "Hammock"], "goal": ["Flower"], "recipes": [
    {"name": "Grow", "consumes": ["Seed"], "creates": ["Flower"], "ticks": 1},
    {"name": "Doze", "releases": ["Hammock"], "creates": ["Dream"], "ticks": 1}]"#;

#[test]
fn luck_is_exact_at_its_bound() {
    let opening = made(DAWDLE);
    assert!(luck(&opening, 2).is_at_most(75) && !luck(&opening, 2).is_at_most(74));
    assert!(luck(&opening, 99).is_at_most(100) && !luck(&opening, 99).is_at_most(99));
}

#[test]
fn luck_counts_wilting_and_shares_a_choice_equally() {
    // Of the three first starts only Both wins: after Pass it is too late, and after Cut the
    // Drop has wilted.
    let opening = made(
        r#""table": ["Well", "Drop"], "goal": ["Drop", "Gem"],
        "cards": [{"name": "Drop", "lasts": 1}], "recipes": [
        {"name": "Pass", "consumes": ["Drop"], "creates": ["Drop"], "ticks": 1},
        {"name": "Cut", "consumes": ["Well"], "creates": ["Gem"], "ticks": 1},
        {"name": "Both", "consumes": ["Well", "Drop"], "creates": ["Gem", "Drop"], "ticks": 2}]"#,
    );
    assert!(luck(&opening, 1).is_at_most(0));
    assert!(!luck(&opening, 2).is_at_most(33) && luck(&opening, 2).is_at_most(34));
}

#[test]
fn the_rule_starts_the_longest_chain_and_nothing_unwanted() {
    let opening = made(
        r#""table": ["Sand", "Clay", "Seed", "Hammock"], "goal": ["Shell", "Jar", "Beacon"],
        "workstations": 2, "recipes": [
        {"name": "Doze", "releases": ["Hammock"], "creates": ["Dream"], "ticks": 9},
        {"name": "Sift", "consumes": ["Sand"], "creates": ["Shell"], "ticks": 2},
        {"name": "Fire", "consumes": ["Clay"], "creates": ["Jar"], "ticks": 2},
        {"name": "Grow", "consumes": ["Seed"], "creates": ["Flower"], "ticks": 1},
        {"name": "Lantern", "consumes": ["Flower"], "creates": ["Beacon"], "ticks": 3}]"#,
    );
    assert_eq!(longest_chain_first(&opening), Some(4));
}
