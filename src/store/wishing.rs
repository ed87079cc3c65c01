//! A game that is played under a wish, to beat the par of the level as it really is.

use std::rc::Rc;

use super::Game;
use crate::game_core::Tick;
use crate::game_core::judge::Wish;
use crate::game_core::plan::Plan;

#[derive(Debug, PartialEq, Eq)]
pub struct Wishing {
    /// The id of its campaign level.
    pub level: &'static str,
    pub wish: Wish,
    /// The one that can beat par. Only a hint may tell of it.
    pub right: Wish,
    pub par: Tick,
    /// The player's own par plan, which the table begins with and Reset brings back.
    pub first_plan: Plan,
}

impl Wishing {
    pub fn is_right(&self) -> bool {
        self.wish == self.right
    }
}

impl Game {
    /// For a game that has just been made.
    pub fn under(mut self, wishing: Option<Rc<Wishing>>) -> Self {
        self.par = wishing.as_ref().map(|wishing| wishing.par).or(self.par);
        self.wishing = wishing;
        if self.receipts.is_empty() && self.plan.is_empty() && !self.can_undo() {
            self.plan = self.first_plan();
            self.renew_forecast();
        }
        self
    }

    pub(super) fn first_plan(&self) -> Plan {
        self.wishing.as_ref().map(|wishing| wishing.first_plan.clone()).unwrap_or_default()
    }

    /// Whether a win on this tick is all that is asked: at par or, under a wish, sooner.
    pub fn is_success(&self, tick: Tick) -> bool {
        self.par.is_some_and(|par| if self.wishing.is_some() { tick < par } else { tick == par })
    }
}
