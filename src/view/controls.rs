//! What a player should know before pressing Tick.

use super::coach::{Coach, NextMove};
use crate::game_core::WorkstationId;
use crate::store::Game;
use crate::text::readout;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BeforeTick {
    /// The first stack that is ready, and that the plan will not start, with its recipe's name.
    pub unstarted: Option<(WorkstationId, String)>,
    pub not_started: Option<String>,
    pub wilting: String,
    /// Whether Tick is the next thing to press.
    pub is_next: bool,
}

impl BeforeTick {
    pub fn of(game: &Game, coach: &Coach) -> Self {
        let (position, level) = (game.position(), game.level());
        let due = game.plan.due(position);
        let ready =
            position.workstations().filter_map(|(id, _)| Some((id, position.ready_at(id)?)));
        let ready: Vec<_> = ready
            .filter(|&(_, recipe)| due.iter().all(|due| due.recipe != recipe))
            .map(|(id, recipe)| (id, level.recipe(recipe).name()))
            .collect();
        let wilting: Vec<_> = position
            .cards()
            .filter(|(_, card)| position.is_playing() && card.wilts_on_next_tick())
            .filter(|(id, _)| due.iter().all(|due| !due.cards.contains(id)))
            .map(|(_, card)| card.kind())
            .collect();
        Self {
            unstarted: ready.first().map(|&(id, name)| (id, name.to_owned())),
            not_started: readout::not_started(&ready.iter().map(|it| it.1).collect::<Vec<_>>()),
            wilting: readout::about_to_wilt(level, &wilting),
            is_next: match &coach.next {
                Some(next) => *next == NextMove::Wait,
                None => game.forecast.can_play() && ready.is_empty(),
            },
        }
    }
}
