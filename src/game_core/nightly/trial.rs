//! Holds one puzzle to a night's terms, the cheapest tests first.

use super::draw::Draw;
use super::edition::becomes;
use super::edits::is_near_par;
use super::obvious::{ObviousPlan, RULE_STEPS, soonest_plain_win};
use super::pace::{Pace, SETTING_UP};
use super::puzzle::{Fate, Puzzle};
use crate::game_core::dealing::{Dice, Pages, numbers};
use crate::game_core::judge::longest_chain_first;
use crate::game_core::solve::Budget;
use crate::game_core::solve::board::Board;
use crate::game_core::solve::oracle::Oracle;
use crate::game_core::{Level, Position, RecipeId, Tick};

/// Each card that turns has a row under the plan.
const MOST_TURNING_CARDS: usize = 4;
const RANDOM_PLAYS: usize = 150;
/// What one of those costs, in the solver's steps.
const PLAY_STEPS: u64 = 1_000;

/// A lot with few good puzzles must still give one soon, so the dealer asks less as it tires.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mood {
    Fresh,
    /// It leaves out no common par or lag.
    Tired,
    /// The obvious plan may waste a job too, and another rule of thumb may make par.
    Resigned,
}

impl Mood {
    pub fn after(tried: usize, patience: usize) -> Self {
        match tried / patience {
            ..3 => Self::Fresh,
            3..6 => Self::Tired,
            6.. => Self::Resigned,
        }
    }
}

/// A puzzle that the obvious plan wins late.
pub(super) struct Trial<'a> {
    draw: &'a Draw,
    puzzle: &'a Puzzle,
    opening: Position,
    obvious: ObviousPlan,
    oracle: Oracle,
    pace: &'a mut Pace,
    pub par: Tick,
}

impl<'a> Trial<'a> {
    /// Finds par, unless it is one that the dice leave out or that a rule of thumb makes.
    pub async fn begin(
        draw: &'a Draw,
        puzzle: &'a Puzzle,
        deadline: Tick,
        mood: Mood,
        dice: &mut Dice,
        pace: &'a mut Pace,
    ) -> Option<Self> {
        let is_choosy = mood != Mood::Resigned;
        pace.spend(RULE_STEPS).await;
        let opening = Position::opening(puzzle.level(deadline));
        let obvious = ObviousPlan::new(&opening)?;
        let kept = draw.terms.kept_pars(obvious.wins, (mood == Mood::Fresh).then_some(dice));
        let is_fit = !kept.is_empty()
            && turning_cards(puzzle, &obvious) <= MOST_TURNING_CARDS
            && obvious.is_prompt(&opening)
            && (!is_choosy || obvious.wastes_nothing(&opening));
        is_fit.then_some(())?;
        let plain = if is_choosy {
            soonest_plain_win(puzzle, draw.routes, obvious.wins, pace).await
        } else {
            obvious.wins
        };
        let mut par = *kept.iter().rfind(|&&par| par < plain)?;
        let (mut oracle, board) = (Oracle::new(&opening, Budget::default()), Board::new(&opening));
        pace.spend(SETTING_UP).await;
        pace.can_win(&mut oracle, &board, par).await.then_some(())?;
        while par >= kept[0] && pace.can_win(&mut oracle, &board, par - 1).await {
            par -= 1;
        }
        kept.contains(&par).then_some(Self { draw, puzzle, opening, obvious, oracle, pace, par })
    }

    /// Whether the obvious plan is late because of the cards that turn.
    pub async fn is_in_character(&mut self) -> bool {
        self.overlooks_their_use().await || self.mistimes_them().await
    }

    pub async fn meets_terms(&mut self, dice: &mut Dice) -> bool {
        let edits = dice.pick(self.draw.terms.edits);
        self.needs_every_family().await
            && self.turning_matters().await
            && self.is_far_from_obvious(edits).await
            && self.has_no_padding().await
            && self.is_beyond_luck(dice).await
    }

    /// Par needs one of the night's own recipes that the obvious plan never starts.
    async fn overlooks_their_use(&mut self) -> bool {
        let pages: Vec<_> = numbers(self.puzzle.pages).collect();
        let starts = self.obvious.starts.iter();
        let started = starts.fold(0, |all, (_, recipe)| all | 1 << pages[recipe.index()]);
        let overlooked = self.puzzle.pages & self.draw.mix.featured & !started;
        overlooked != 0 && self.par_with(!overlooked, self.par).await.is_none()
    }

    /// The obvious plan would be less late if no card had to be waited for.
    async fn mistimes_them(&mut self) -> bool {
        self.pace.spend(RULE_STEPS).await;
        let level = self.puzzle.level_where(self.opening.level().deadline(), Fate::IsReady);
        let Some(wins) = longest_chain_first(&Position::opening(level.clone())) else {
            return false;
        };
        self.pace.par(level, wins.saturating_sub(self.obvious.wins - self.par)).await.is_none()
    }

    async fn needs_every_family(&mut self) -> bool {
        for family in self.draw.mix.families {
            let level = self.puzzle.without(family.cards).level(self.par);
            if self.pace.par(level, self.par).await.is_some() {
                return false;
            }
        }
        true
    }

    /// Par needs some card to turn, and would be another if none ever did.
    async fn turning_matters(&mut self) -> bool {
        let (par, puzzle) = (self.par, self.puzzle);
        self.pace.par(puzzle.level_where(par, Fate::Wilts), par).await.is_none()
            && self.pace.par(puzzle.level_where(par, Fate::Stays), par).await != Some(par)
    }

    async fn is_far_from_obvious(&mut self, edits: u8) -> bool {
        let Self { opening, obvious, oracle, pace, par, .. } = self;
        !is_near_par(opening, &obvious.layouts(opening.level()), edits - 1, *par, oracle, pace)
            .await
    }

    /// Each recipe makes some win by the deadline sooner: par itself, or that of a route.
    async fn has_no_padding(&mut self) -> bool {
        let (all, [first, second]) = (self.puzzle.pages, self.draw.routes);
        let mut doubted = self.spare_among(all, all, self.par).await;
        for route in [first, second] {
            if route != all
                && route & doubted != 0
                && let Some(won) = self.par_with(route, self.opening.level().deadline()).await
            {
                doubted = self.spare_among(doubted, route, won).await;
            }
        }
        doubted == 0
    }

    /// The doubted pages, less those without which some pages cannot win by a tick.
    async fn spare_among(&mut self, mut doubted: Pages, pages: Pages, by: Tick) -> Pages {
        for bit in numbers(pages & doubted).map(|number| 1 << number) {
            if self.par_with(pages ^ bit, by).await.is_none() {
                doubted ^= bit;
            }
        }
        doubted
    }

    /// Luck is sampled, since the larger puzzles have too many lines of play to count.
    async fn is_beyond_luck(&mut self, dice: &mut Dice) -> bool {
        let (level, first, mut board) =
            (self.opening.level(), Board::new(&self.opening), Board::default());
        let mut wins = 0;
        for _ in 0..RANDOM_PLAYS {
            self.pace.spend(PLAY_STEPS).await;
            board.copy(&first);
            wins += usize::from((0..self.par).any(|_| play_a_tick(level, &mut board, dice)));
            if 100 * wins > self.draw.terms.luck_at_most * RANDOM_PLAYS {
                return false;
            }
        }
        true
    }

    async fn par_with(&mut self, pages: Pages, by: Tick) -> Option<Tick> {
        self.pace.par(self.puzzle.using(pages).level(by), by).await
    }
}

/// Those of the table, and those that a plan makes.
fn turning_cards(puzzle: &Puzzle, plan: &ObviousPlan) -> usize {
    let pages: Vec<_> = puzzle.recipes().collect();
    let made = plan.starts.iter().flat_map(|(_, recipe)| pages[recipe.index()].creates);
    made.chain(&puzzle.table).filter(|&&card| becomes(card).is_some()).count()
}

/// Starts recipes at random while any can start, and says whether the tick then wins.
fn play_a_tick(level: &Level, board: &mut Board, dice: &mut Dice) -> bool {
    let recipes = (0..level.recipes().len()).map(RecipeId::at);
    while let Some(recipe) = dice.among(recipes.clone().filter(|&id| board.can_start(level, id))) {
        board.start(level, recipe);
    }
    board.tick(level)
}
