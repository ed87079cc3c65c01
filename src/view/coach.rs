//! What the solver knows about the level and about the present position.

use crate::game_core::solve::{Schedule, Verdict};
use crate::game_core::{Action, CardId, Position, RecipeId, Tick, WorkstationId};
use crate::store::{Game, HintStage};
use crate::text::coach as text;

/// A verdict is `None` while the solver works on it, or when nobody has asked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coach {
    /// From the opening.
    pub par: Option<Verdict>,
    /// From the present position.
    pub outlook: Option<Verdict>,
    /// The move to show, once a hint has gone that far.
    pub next: Option<NextMove>,
}

impl Coach {
    pub fn new(game: &Game, par: Option<Verdict>, outlook: Option<Verdict>) -> Self {
        let next = match &outlook {
            Some(Verdict::Solved(schedule)) if game.hint >= Some(HintStage::NextMove) => {
                NextMove::first_of(schedule, game)
            }
            _ => None,
        };
        Self { par, outlook, next }
    }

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextMove {
    Start { recipe: RecipeId, workstation: WorkstationId, cards: Vec<CardId> },
    Wait,
}

impl NextMove {
    fn first_of(schedule: &Schedule, game: &Game) -> Option<Self> {
        let position = game.position();
        let Some(start) = schedule.starts().first().filter(|it| it.tick() == position.tick())
        else {
            return Some(Self::Wait);
        };
        let recipe = start.recipe();
        let is_laid_out = |&id: &WorkstationId| position.ready_at(id) == Some(recipe);
        let laid_out = position.workstations().map(|(id, _)| id).find(is_laid_out);
        let workstation = laid_out.unwrap_or(game.target);
        Some(Self::Start { recipe, workstation, cards: start.cards(position, workstation)? })
    }

    fn actions(&self, position: &Position) -> Vec<Action> {
        match self {
            Self::Start { workstation, cards, .. } => {
                [position.lay_out(cards, *workstation), vec![Action::start(*workstation)]].concat()
            }
            Self::Wait => vec![Action::Tick],
        }
    }
}

/// The hint, which gives a little more at each press, or the warning that a win is out of reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub message: String,
    /// The author's own.
    pub hint: Option<String>,
    pub offer: Offer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    /// What another press would give, if anything.
    More(&'static str),
    Move(Vec<Action>),
    TurningPoint,
    Opening,
}

impl Advice {
    pub fn of(game: &Game, coach: &Coach) -> Option<Self> {
        let position = game.position();
        let is_hopeless = |verdict: &Option<Verdict>| *verdict == Some(Verdict::Impossible);
        let is_lost = is_hopeless(&coach.outlook) && !is_hopeless(&coach.par);
        if !position.is_playing() || (game.hint.is_none() && !is_lost) {
            return None;
        }
        let message = match &coach.next {
            Some(NextMove::Start { recipe, cards, .. }) => {
                text::next_start(position, *recipe, cards)
            }
            Some(NextMove::Wait) => text::WAIT.to_owned(),
            None => text::outlook(coach.outlook.as_ref(), coach.par.as_ref()),
        };
        let offer = match (&coach.next, &coach.outlook) {
            (Some(next), _) if game.hint == Some(HintStage::Offer) => {
                Offer::Move(next.actions(position))
            }
            (Some(_), _) => Offer::More(text::ASK_FOR_OFFER),
            _ if is_lost && coach.par_tick().is_some() => Offer::TurningPoint,
            _ if is_lost => Offer::Opening,
            (None, Some(Verdict::Solved(_))) => Offer::More(text::ASK_FOR_MOVE),
            (None, _) => Offer::More(""),
        };
        let hint = game.level().hint().filter(|_| coach.next.is_none() && !is_lost);
        Some(Self { message, hint: hint.map(String::from), offer })
    }
}
