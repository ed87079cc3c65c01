//! One workstation: what is running there, or about to.

use super::piles;
use crate::game_core::{CardId, Job, Position, Tick, WorkstationId};
use crate::store::Game;
use crate::text::{play as text, recipes};
use crate::view::art::Art;
use crate::view::coach::{Coach, NextMove};
use crate::view::controls::Lead;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bench {
    pub id: WorkstationId,
    pub name: String,
    /// The top card of each of its piles.
    pub cards: Vec<CardId>,
    pub activity: Activity,
    /// The recipe that Start would start.
    pub ready: Option<String>,
    pub is_idle: bool,
    /// Whether taps send cards here, where there is a choice.
    pub is_target: Option<bool>,
    pub is_hinted: bool,
    /// Its Start is the next thing to press.
    pub leads: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Activity {
    /// What would come of starting the stack as it lies.
    Outlook(String),
    /// It is empty, and the plan starts a job here at the next Tick, with these cards.
    Due(Vec<Art>),
    Running(Work),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub recipe: String,
    pub done: Tick,
    pub ticks: Tick,
    pub so_far: String,
    pub promise: String,
}

impl Bench {
    pub fn of(game: &Game, coach: &Coach, lead: Lead, id: WorkstationId) -> Self {
        let (position, level) = (game.shown(), game.level());
        let workstation = position.workstation(id);
        let is_idle = workstation.job().is_none() && position.is_playing();
        let due =
            (is_idle && workstation.stack().is_empty()).then(|| game.shown_plan().due(position));
        let due = due.into_iter().flatten().find(|due| due.spot.workstation == id);
        let activity = match (workstation.job(), &due) {
            (Some(job), _) => Activity::Running(Work::of(position, job)),
            (None, Some(due)) => {
                let art = |&card| Art::of(level.kind(position.card(card).kind()));
                Activity::Due(due.cards.iter().map(art).collect())
            }
            (None, None) => Activity::Outlook(text::stack_outlook(position, id)),
        };
        let ready = position.ready_at(id).or(due.map(|due| due.recipe));
        Self {
            id,
            name: text::workstation(position, id),
            cards: piles::stacked(position, id).iter().map(|pile| pile[0]).collect(),
            activity,
            ready: ready.map(|recipe| recipes::name(level, recipe)),
            is_idle,
            is_target: (is_idle && level.workstations() > 1).then_some(game.target() == id),
            is_hinted: matches!(coach.next, Some(NextMove::Start { workstation, .. }) if workstation == id),
            leads: lead == Lead::Start(id),
        }
    }

    /// As it looks while a drag sweeps through the ticks: Start names what is due, with no ghosts.
    pub fn in_passing(mut self) -> Self {
        if let Activity::Due(ghosts) = &mut self.activity {
            ghosts.clear();
        }
        self
    }
}

impl Work {
    fn of(position: &Position, job: Job) -> Self {
        let recipe = position.level().recipe(job.recipe());
        Self {
            recipe: recipes::shown(recipe.name()),
            done: position.tick() - job.started(),
            ticks: recipe.ticks(),
            so_far: text::so_far(position, job),
            promise: text::promise(position.level(), job),
        }
    }
}
