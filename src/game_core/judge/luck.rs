//! Luck: the chance of a win for a player who starts recipes at random and never waits by choice.

use num_bigint::BigUint;

use crate::game_core::solve::board::Board;
use crate::game_core::{Level, Position, RecipeId, Tick};

const BOARD_BYTES: usize = 200;

/// An exact chance, found by following every line of random play.
pub(crate) struct Luck {
    wins: BigUint,
    out_of: BigUint,
    ticks_left: Tick,
    /// The boards to play on from, and those that have come of them by a start and by a tick.
    /// Taking them in such waves lets different orders of play merge.
    open: Spread,
    started: Spread,
    ticked: Spread,
    /// The recipes that some line has started.
    pub(super) tried: Vec<RecipeId>,
}

/// The luck of winning by a tick from the opening position of a small level.
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) fn luck(opening: &Position, by: Tick) -> Luck {
    let mut luck = Luck::new(opening, by);
    while !luck.advance(opening.level(), usize::MAX) {}
    luck
}

impl Luck {
    pub fn new(opening: &Position, by: Tick) -> Self {
        let level = opening.level();
        let most_choices = level.workstations() * usize::from(by);
        let out_of = certainty(level.recipes().len() as u32, most_choices);
        Self {
            wins: BigUint::default(),
            open: Spread(vec![(Board::new(opening), out_of.clone())]),
            started: Spread::default(),
            ticked: Spread::default(),
            tried: Vec::new(),
            out_of,
            ticks_left: by,
        }
    }

    /// Plays on from so many more boards, and says whether the count is complete.
    pub fn advance(&mut self, level: &Level, boards: usize) -> bool {
        for _ in 0..boards {
            if self.ticks_left == 0 {
                break;
            } else if let Some((board, chance)) = self.open.0.pop() {
                self.play(level, board, chance);
            } else if self.started.0.is_empty() {
                std::mem::swap(&mut self.open, &mut self.ticked);
                self.ticks_left -= 1;
            } else {
                std::mem::swap(&mut self.open, &mut self.started);
            }
        }
        self.ticks_left == 0
    }

    /// At most 0 means that the level cannot be won in time without waiting.
    pub fn is_at_most(&self, percent: u32) -> bool {
        &self.wins * 100_u32 <= &self.out_of * percent
    }

    /// In percent, rounded up.
    pub fn percent(&self) -> u32 {
        (0..100).find(|&percent| self.is_at_most(percent)).unwrap_or(100)
    }

    /// Roughly the memory that the count holds.
    pub fn bytes(&self) -> usize {
        let boards = self.open.0.len() + self.started.0.len() + self.ticked.0.len();
        boards * (BOARD_BYTES + self.out_of.bits() as usize / 8)
    }

    fn play(&mut self, level: &Level, mut board: Board, chance: BigUint) {
        let recipes = level.recipes().map(|(id, _)| id);
        let options: Vec<_> = recipes.filter(|&id| board.can_start(level, id)).collect();
        if !options.is_empty() {
            let share = chance / options.len();
            for recipe in options {
                if !self.tried.contains(&recipe) {
                    self.tried.push(recipe);
                }
                let mut started = board.clone();
                started.start(level, recipe);
                self.started.add(started, share.clone());
            }
        } else if board.tick(level) {
            self.wins += chance;
        } else if self.ticks_left > 1 {
            self.ticked.add(board, chance);
        }
    }
}

/// A number that so many choices in a row, each among at most so many recipes, share out exactly.
fn certainty(recipes: u32, choices: usize) -> BigUint {
    let mut number = BigUint::from(1_u32);
    for count in 2..=recipes {
        // The least common multiple of the counts gains a factor at each power of a prime.
        let prime = (2..count).find(|&factor| count.is_multiple_of(factor)).unwrap_or(count);
        if prime.pow(count.ilog(prime)) == count {
            number = (0..choices).fold(number, |number, _| number * prime);
        }
    }
    number
}

/// Different boards, in order, each with its chance.
#[derive(Default)]
struct Spread(Vec<(Board, BigUint)>);

impl Spread {
    fn add(&mut self, board: Board, chance: BigUint) {
        match self.0.binary_search_by(|(other, _)| other.cmp(&board)) {
            Ok(place) => self.0[place].1 += chance,
            Err(place) => self.0.insert(place, (board, chance)),
        }
    }
}
