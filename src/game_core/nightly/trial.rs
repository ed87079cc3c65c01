//! Holds one puzzle to a night's terms, the cheapest tests first.

use super::draw::Draw;
use super::edition::becomes;
use super::edits::is_near_par;
use super::night::Terms;
use super::obvious::ObviousPlan;
use super::pace::Pace;
use super::puzzle::{Fate, Puzzle};
use crate::game_core::dealing::{Card, Dice, Pages, numbers};
use crate::game_core::judge::longest_chain_first;
use crate::game_core::{Position, Tick};

/// Each card that turns has a row under the plan.
const MOST_TURNING_CARDS: usize = 4;
/// What it costs to follow the rule of play, in the solver's steps.
const RULE_STEPS: u64 = 4_000;

pub(super) struct Trial<'a> {
    pub terms: &'a Terms,
    pub draw: &'a Draw,
    pub puzzle: &'a Puzzle,
    pub deadline: Tick,
    pub pace: &'a mut Pace,
}

impl Trial<'_> {
    /// Gives the puzzle's par if it passes.
    pub async fn run(&mut self, dice: &mut Dice) -> Option<Tick> {
        self.has_every_family().then_some(())?;
        self.pace.spend(RULE_STEPS).await;
        let opening = Position::opening(self.puzzle.level(self.deadline));
        let obvious = ObviousPlan::new(&opening).filter(|plan| self.has_few_rows(plan))?;
        let par = self.kept_par(&opening, &obvious, dice).await?;
        let passes = self.needs_every_family(par).await
            && self.turning_matters(par).await
            && self.is_far_from(&obvious, &opening, par).await
            && self.has_no_padding(par).await;
        passes.then_some(par)
    }

    fn has_every_family(&self) -> bool {
        let cards = self.puzzle.cards();
        self.draw.mix.families.iter().all(|family| family.cards.iter().any(|it| cards.contains(it)))
    }

    fn has_few_rows(&self, plan: &ObviousPlan) -> bool {
        let pages: Vec<_> = self.puzzle.recipes().collect();
        let made = plan.starts.iter().flat_map(|(_, recipe)| pages[recipe.index()].creates);
        let cards = made.chain(&self.puzzle.table);
        cards.filter(|&&card| becomes(card).is_some()).count() <= MOST_TURNING_CARDS
    }

    /// Par, if it is one that the dice keep and that no plain way of playing makes.
    async fn kept_par(
        &mut self,
        opening: &Position,
        obvious: &ObviousPlan,
        dice: &mut Dice,
    ) -> Option<Tick> {
        let (terms, roll) = (self.terms, dice.roll(100 * 100));
        let is_kept = |&par: &Tick| {
            let by_par = terms.kept_by_par.get(usize::from(par.checked_sub(terms.least_par)?))?;
            let by_lag = terms.kept_by_lag.get(usize::from(obvious.wins - par - 1));
            (roll < by_par * by_lag.unwrap_or(&100)).then_some(par)
        };
        (0..obvious.wins).find_map(|par| is_kept(&par))?;
        obvious.is_prompt(opening).then_some(())?;
        let plainest = self.soonest_by_one_route().await.min(obvious.wins);
        let latest = (0..plainest).rev().find_map(|par| is_kept(&par))?;
        is_kept(&self.par_with(Pages::MAX, latest).await?)
    }

    /// When the rule of play wins if it keeps to the better route. Picking that is no puzzle.
    async fn soonest_by_one_route(&mut self) -> Tick {
        let mut soonest = self.deadline;
        for route in self.draw.routes.into_iter().filter(|&route| route != self.puzzle.pages) {
            self.pace.spend(RULE_STEPS).await;
            let opening = Position::opening(self.puzzle.using(route).level(soonest));
            soonest = longest_chain_first(&opening).unwrap_or(soonest);
        }
        soonest
    }

    async fn needs_every_family(&mut self, par: Tick) -> bool {
        for family in self.draw.mix.families {
            if self.pace.par(self.puzzle.without(family.cards).level(par), par).await.is_some() {
                return false;
            }
        }
        true
    }

    /// Par needs some card to turn, and would be another if none ever did.
    async fn turning_matters(&mut self, par: Tick) -> bool {
        let level = |fate| self.puzzle.level_where(par, move |_: Card| fate);
        self.pace.par(level(Fate::Wilts), par).await.is_none()
            && self.pace.par(level(Fate::Stays), par).await != Some(par)
    }

    async fn is_far_from(&mut self, obvious: &ObviousPlan, opening: &Position, par: Tick) -> bool {
        let layouts = obvious.layouts(opening.level());
        !is_near_par(opening, &layouts, self.terms.edits - 1, par, self.pace).await
    }

    /// Each recipe makes some win by the deadline sooner: that of a route, or par itself.
    async fn has_no_padding(&mut self, par: Tick) -> bool {
        let (all, [first, second]) = (self.puzzle.pages, self.draw.routes);
        let mut doubted = all;
        for pages in [all, first, second] {
            if pages & doubted == 0 {
                continue;
            }
            let won =
                if pages == all { Some(par) } else { self.par_with(pages, self.deadline).await };
            let Some(won) = won else { continue };
            for bit in numbers(pages & doubted).map(|number| 1 << number) {
                if self.par_with(pages ^ bit, won).await.is_none() {
                    doubted ^= bit;
                }
            }
        }
        doubted == 0
    }

    async fn par_with(&mut self, pages: Pages, by: Tick) -> Option<Tick> {
        self.pace.par(self.puzzle.using(pages).level(by), by).await
    }
}
