//! The goal: what is made, what is lacking, and when the plan makes it.

use super::art::Art;
use crate::game_core::{KindId, Position, Tick, words};
use crate::store::Game;
use crate::text::{cards, readout};

/// One name in the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoalPart {
    pub kind: KindId,
    pub name: String,
    pub art: Art,
    pub wanted: usize,
    pub made: usize,
    pub state: String,
    /// How many the plan ends with and, if that is all and they are still to come, on which tick.
    pub planned: usize,
    pub due: Option<Tick>,
}

pub fn goal(position: &Position) -> Vec<GoalPart> {
    let level = position.level();
    let lacking = position.lacking(level.goal());
    let part = |(&kind, wanted)| {
        let made = wanted - lacking.iter().filter(|&&other| other == kind).count();
        GoalPart {
            kind,
            name: cards::name(level, kind),
            art: Art::of(level.kind(kind)),
            wanted,
            made,
            state: readout::goal_state(position, kind),
            planned: made,
            due: None,
        }
    };
    words::tally(level.goal()).into_iter().map(part).collect()
}

/// The goal at the playhead, with what the plan promises.
pub fn planned_goal(game: &Game) -> Vec<GoalPart> {
    let mut parts = goal(game.shown());
    for part in parts.iter_mut().filter(|_| game.has_plan) {
        let (planned, tick) = game.forecast.made(part.kind);
        part.planned = planned;
        part.due = tick.filter(|&tick| planned == part.wanted && tick > game.position().tick());
    }
    parts
}
