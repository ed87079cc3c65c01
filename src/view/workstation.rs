//! One workstation: its stack, and what is running or about to.

use super::art::Art;
use super::coach::{Coach, NextMove};
use super::piles::{self, Pile};
use crate::game_core::{Job, Position, Tick, WorkstationId};
use crate::store::Game;
use crate::text::play as text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bench {
    pub id: WorkstationId,
    pub name: String,
    pub stack: Vec<Pile>,
    pub activity: Activity,
    /// The recipe that Start would start.
    pub ready: Option<String>,
    pub is_idle: bool,
    /// Whether taps send cards here, where there is a choice.
    pub is_target: Option<bool>,
    pub is_hinted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Activity {
    /// What would come of starting the stack as it lies.
    Outlook(String),
    /// The plan starts a job here at the next Tick, with these cards.
    Due {
        caption: String,
        cards: Vec<Art>,
    },
    Running(Progress),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub recipe: String,
    pub done: Tick,
    pub ticks: Tick,
    pub so_far: String,
    pub promise: String,
    pub spoken: String,
}

impl Bench {
    pub fn of(game: &Game, coach: &Coach, id: WorkstationId) -> Self {
        let (position, level) = (game.position(), game.level());
        let workstation = position.workstation(id);
        let is_idle = workstation.job().is_none() && position.is_playing();
        let due = || game.plan.due(position).into_iter().find(|due| due.spot.workstation == id);
        let activity = if let Some(job) = workstation.job() {
            Activity::Running(Progress::of(position, job))
        } else if let Some(due) = due() {
            let art = |&card| Art::of(level.kind(position.card(card).kind()));
            let caption = text::starts_on_tick(level.recipe(due.recipe).name());
            Activity::Due { caption, cards: due.cards.iter().map(art).collect() }
        } else {
            Activity::Outlook(text::stack_outlook(position, id))
        };
        Self {
            id,
            name: text::workstation(position, id),
            stack: piles::piles_of(position, workstation.stack()),
            activity,
            ready: position.ready_at(id).map(|recipe| level.recipe(recipe).name().to_owned()),
            is_idle,
            is_target: (is_idle && level.workstations() > 1).then_some(game.target == id),
            is_hinted: matches!(coach.next, Some(NextMove::Start { workstation, .. }) if workstation == id),
        }
    }
}

impl Progress {
    fn of(position: &Position, job: Job) -> Self {
        let (recipe, promise) = (position.level().recipe(job.recipe()), position.promise_of(job));
        Self {
            recipe: recipe.name().to_owned(),
            done: position.tick() - job.started(),
            ticks: recipe.ticks(),
            so_far: text::so_far(position, job),
            spoken: format!("{}. {promise}", position.progress_of(job)),
            promise,
        }
    }
}
