//! Draws puzzles until one is good enough, a little work at a time.

use super::SPARE_TICKS;
use super::difficulty::Terms;
use super::draw::Draw;

use super::{Date, Difficulty, wording};
use crate::game_core::dealing::{Dice, Lot, Route};
use crate::game_core::judge::{Luck, longest_chain_first};
use crate::game_core::solve::par_using;
use crate::game_core::{Level, Position, RecipeId, Tick};

const DRAWS_A_CALL: usize = 250;
const BOARDS_A_CALL: usize = 200;

/// The making of one level.
pub(crate) struct Dealer {
    dice: Dice,
    terms: &'static Terms,
    lot: Option<Lot>,
    candidate: Option<Candidate>,
}

/// A draw that has passed every test but that of luck, which is the slowest.
struct Candidate {
    draw: Draw,
    opening: Position,
    par: Tick,
    luck: Luck,
}

impl Dealer {
    pub fn daily(date: Date) -> Self {
        let (dice, terms) = (Dice::new(date.index().into()), Difficulty::of(date).terms());
        Self { dice, terms, lot: Some(lot(date)), candidate: None }
    }

    pub fn practice(difficulty: Difficulty, seed: u64) -> Self {
        Self { dice: Dice::new(seed), terms: difficulty.terms(), lot: None, candidate: None }
    }

    /// Does a little more of the work, and gives the level if that finishes it.
    pub fn advance(&mut self) -> Option<Level> {
        let Some(candidate) = &mut self.candidate else {
            let draw =
                (0..DRAWS_A_CALL).find_map(|_| Draw::new(&mut self.dice, self.terms, self.lot))?;
            self.candidate = Candidate::new(draw, self.terms);
            return None;
        };
        let is_counted = candidate.luck.advance(candidate.opening.level(), BOARDS_A_CALL);
        // Wins only add up, so a draw that is too lucky shows it before the count is complete.
        let is_too_lucky = !candidate.luck.is_at_most(self.terms.luck_at_most);
        let candidate = self.candidate.take_if(|_| is_counted || is_too_lucky)?;
        let is_too_unlucky = (self.terms.luck_floor)
            .is_some_and(|(par, floor)| candidate.par >= par && candidate.luck.is_at_most(floor));
        if is_too_lucky || is_too_unlucky { None } else { candidate.finish(&mut self.dice) }
    }
}

impl Candidate {
    fn new(draw: Draw, terms: &Terms) -> Option<Self> {
        let mut draft = draw.draft();
        draft.title.push('?');
        draft.deadline = (terms.par.end() + SPARE_TICKS).to_string();
        let opening = Position::opening(draft.check().ok()?);
        let obvious = longest_chain_first(&opening)?;
        let latest = obvious.saturating_sub(*terms.rule_lag.start()).min(*terms.par.end());
        let par = par_using(&opening, latest, &|_| true)?;
        let is_fit = terms.par.contains(&par)
            && terms.rule_lag.contains(&(obvious - par))
            && draw.routes.iter().all(|route| is_lean(&draw, route, &opening, par + SPARE_TICKS));
        is_fit.then(|| Self { luck: Luck::new(&opening, par), draw, opening, par })
    }

    fn finish(&self, dice: &mut Dice) -> Option<Level> {
        let (mut draft, deadline) = (self.draw.draft(), self.par + SPARE_TICKS);
        (draft.title, draft.brief) = wording::title_and_brief(dice, &self.draw.goal, deadline);
        draft.deadline = deadline.to_string();
        draft.check().ok()
    }
}

/// Days of different difficulties may hold the same lot, since their terms do not overlap.
fn lot(date: Date) -> Lot {
    let days = Difficulty::of(date).weekdays().len();
    Lot::new(date.week() as usize * days + usize::from(date.weekday()), days, date.year())
}

/// Whether a route's recipes win by the deadline, and would be slower without any one of them.
fn is_lean(draw: &Draw, route: &Route, opening: &Position, deadline: Tick) -> bool {
    let bits: Vec<_> = draw.recipes().map(|(bit, _)| bit).collect();
    let par = |by, pages| par_using(opening, by, &|id: RecipeId| bits[id.index()] & pages != 0);
    par(deadline, route.pages).is_some_and(|won| {
        bits.iter().all(|bit| route.pages & bit == 0 || par(won, route.pages ^ bit).is_none())
    })
}
