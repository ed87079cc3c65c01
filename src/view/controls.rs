//! The one thing to press, and what a player should know before pressing Tick.

use super::coach::{Coach, NextMove};
use crate::game_core::plan::Counsel;
use crate::game_core::{RecipeId, Tick, WorkstationId};
use crate::store::{Edit, Game, HintStage};
use crate::text::{nightly, readout, sentences};

/// The control that is gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// None, or one in the hint or the result.
    Elsewhere,
    Start(WorkstationId),
    Tick,
    PlayPlan,
    Plan(RecipeId),
}

impl Lead {
    pub fn of(game: &Game, coach: &Coach) -> Self {
        let position = game.position();
        match &coach.next {
            _ if !position.is_playing() || coach.is_lost() || coach.is_too_late(game) => {
                Self::Elsewhere
            }
            Some(_) if game.hint == Some(HintStage::Offer) => Self::Elsewhere,
            Some(NextMove::Start { workstation, cards, .. })
                if position.lay_out(cards, *workstation).is_empty() =>
            {
                Self::Start(*workstation)
            }
            Some(NextMove::Wait) => Self::Tick,
            Some(NextMove::PlayPlan) => Self::PlayPlan,
            Some(NextMove::Edit(Edit::Add(recipe), _)) => Self::Plan(*recipe),
            Some(_) => Self::Elsewhere,
            None if matches!(coach.counsel, Some(Counsel::Flawed { .. })) => Self::Elsewhere,
            None => match unstarted(game).first() {
                Some(&(workstation, _)) => Self::Start(workstation),
                None if !game.forecast.can_play() || game.would_waste_a_try() => Self::Elsewhere,
                // From a later moment, Tick would let all the time between go by.
                None if game.plan.is_empty() && game.is_looking_ahead() => Self::Elsewhere,
                None if game.plan.is_empty() && game.pace.is_none() => Self::Tick,
                None => Self::PlayPlan,
            },
        }
    }
}

/// The stacks that are ready at the playhead, and that the plan will not start.
fn unstarted(game: &Game) -> Vec<(WorkstationId, RecipeId)> {
    let position = game.shown();
    let ready = position.workstations().filter_map(|(id, _)| Some((id, position.ready_at(id)?)));
    let is_due = |recipe| game.shown_plan().due(position).iter().any(|due| due.recipe == recipe);
    ready.filter(|&(_, recipe)| !is_due(recipe)).collect()
}

/// Says so, if playing up to a tick would spend a try.
pub fn spending(game: &Game, by: Tick) -> Option<String> {
    game.win_at_stake().filter(|&won| won <= by).and(game.tries()).map(nightly::warning)
}

/// What the next Tick would waste.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caution {
    pub not_started: Option<String>,
    pub wilting: String,
    /// It would win, and so spend a try.
    pub spending: Option<String>,
}

impl Caution {
    pub fn of(game: &Game) -> Self {
        let (position, level) = (game.shown(), game.level());

        let unstarted: Vec<_> = unstarted(game).into_iter().map(|(_, recipe)| recipe).collect();
        let is_due = |id| game.shown_plan().due(position).iter().any(|due| due.cards.contains(&id));
        let wilting: Vec<_> = position
            .cards()
            .filter(|&(id, card)| position.is_playing() && card.wilts_on_next_tick() && !is_due(id))
            .map(|(_, card)| card.kind())
            .collect();
        Self {
            not_started: readout::not_started(level, &unstarted),
            wilting: readout::about_to_wilt(level, &wilting, game.is_looking_ahead()),
            spending: spending(game, position.tick() + 1).filter(|_| position.is_playing()),
        }
    }

    pub fn whole(&self) -> String {
        sentences([self.not_started.clone(), Some(self.wilting.clone()), self.spending.clone()])
    }
}
