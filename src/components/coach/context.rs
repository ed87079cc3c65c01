//! What the solver knows about the level and about the present position.

use yew::prelude::*;

use crate::components::answer::use_verdict;
use crate::game_core::solve::{Schedule, Verdict};
use crate::game_core::{Action, CardId, Position, RecipeId, Tick, WorkstationId};
use crate::platform::storage::save;
use crate::store::{Game, HintStage, Store};

/// A verdict is `None` while the solver works on it, or when nobody has asked.
#[derive(Clone, Default, PartialEq)]
pub struct Coach {
    /// From the opening.
    pub par: Option<Verdict>,
    /// From the present position.
    pub outlook: Option<Verdict>,
    /// The move to show, once a hint has gone that far.
    pub next: Option<NextMove>,
}

impl Coach {
    pub fn par_schedule(&self) -> Option<&Schedule> {
        match &self.par {
            Some(Verdict::Solved(schedule)) => Some(schedule),
            _ => None,
        }
    }

    pub fn par_tick(&self) -> Option<Tick> {
        self.par_schedule().map(Schedule::par)
    }
}

#[derive(Clone, PartialEq)]
pub enum NextMove {
    Start { recipe: RecipeId, workstation: WorkstationId, cards: Vec<CardId> },
    Wait,
}

impl NextMove {
    fn first_of(schedule: &Schedule, game: &Game) -> Option<Self> {
        let position = game.position();
        let Some(start) = schedule.starts().first().filter(|start| start.tick() == position.tick())
        else {
            return Some(Self::Wait);
        };
        let recipe = start.recipe();
        let laid_out = position
            .workstations()
            .map(|(id, _)| id)
            .find(|&id| position.ready_at(id) == Some(recipe));
        let workstation = laid_out.unwrap_or(game.target);
        Some(Self::Start { recipe, workstation, cards: position.cards_for(recipe, workstation)? })
    }

    pub fn actions(&self, position: &Position) -> Vec<Action> {
        match self {
            Self::Start { workstation, cards, .. } => {
                [position.lay_out(cards, *workstation), vec![Action::start(*workstation)]].concat()
            }
            Self::Wait => vec![Action::Tick],
        }
    }
}

/// Part of the page, with the store and coach that it is to subscribe to.
pub fn provide(store: &Store, coach: &Coach, part: Html) -> Html {
    html! {
        <ContextProvider<Store> context={store.clone()}>
            <ContextProvider<Coach> context={coach.clone()}>{ part }</ContextProvider<Coach>>
        </ContextProvider<Store>>
    }
}

/// Asks the solver, for [`provide`].
#[hook]
pub fn use_new_coach(game: &Game) -> Coach {
    let position = game.position();
    let opening = Position::opening(position.shared_level());
    let wanted = position.is_playing() && (game.hint.is_some() || save().settings().warn);
    let present = wanted.then(|| position.cleared());
    // At the opening, the search for par already answers both questions.
    let at_opening = present.as_ref() == Some(&opening);
    let par = use_verdict(Some(opening));
    let from_present = use_verdict(present.filter(|_| !at_opening));
    let outlook = if at_opening { par.clone() } else { from_present };
    let next = match &outlook {
        Some(Verdict::Solved(schedule)) if game.hint >= Some(HintStage::NextMove) => {
            NextMove::first_of(schedule, game)
        }
        _ => None,
    };
    Coach { par, outlook, next }
}

#[hook]
pub fn use_coach() -> Coach {
    use_context().unwrap_or_default()
}
