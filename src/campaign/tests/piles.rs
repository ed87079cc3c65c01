//! How crowded a level's table can become.

use std::collections::HashSet;

use crate::game_core::solve::board::Board;
use crate::game_core::{Level, Position};

/// The most piles that any play leaves on the table. Copies with the same life share a pile.
pub fn most_piles(level: &Level) -> usize {
    let opening = Board::new(&Position::opening(level.clone()));
    let mut most = piles(&opening);
    // A board that comes again later can lead to nothing new.
    let (mut seen, mut newest) = (HashSet::from([opening.clone()]), vec![opening]);
    for _ in 0..level.deadline() {
        for board in std::mem::take(&mut newest) {
            each_set_of_starts(level, board, 0, &mut |mut next| {
                let is_won = next.tick(level);
                most = most.max(piles(&next));
                if !is_won && !seen.contains(&next) {
                    seen.insert(next.clone());
                    newest.push(next);
                }
            });
        }
    }
    most
}

fn piles(board: &Board) -> usize {
    board.free_cards().chunk_by(PartialEq::eq).count()
}

fn each_set_of_starts(level: &Level, board: Board, first: usize, visit: &mut impl FnMut(Board)) {
    for (recipe, _) in level.recipes().skip(first).filter(|it| board.can_start(level, it.0)) {
        let mut oldest = board.clone();
        oldest.start(level, recipe);
        each_set_of_starts(level, oldest, recipe.index(), visit);
        for lives in board.fresher_ways(level, recipe) {
            let mut fresher = board.clone();
            fresher.start_taking(level, recipe, lives);
            each_set_of_starts(level, fresher, recipe.index(), visit);
        }
    }
    visit(board);
}

#[test]
fn leftovers_and_copies_of_different_ages_make_piles_of_their_own() {
    let level = br#"{
        "format": 1, "title": "Sparks", "table": ["Flint"], "goal": ["Ash", "Ash", "Ash"],
        "recipes": [{"name": "Strike", "releases": ["Flint"], "creates": ["Ember", "Ash"], "ticks": 1}],
        "cards": [{"name": "Ember", "lasts": 2}], "deadline": 3
    }"#;
    let level = Level::read(level).unwrap();
    assert_eq!([1, 3].map(|ticks| most_piles(&level.with_deadline(ticks))), [3, 4]);
}
