//! The goal: what is made, and what is lacking.

use super::art::Art;
use crate::game_core::{Position, words};
use crate::text::readout;

/// One name in the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoalPart {
    pub name: String,
    pub art: Art,
    pub wanted: usize,
    pub made: usize,
    pub state: String,
}

pub fn goal(position: &Position) -> Vec<GoalPart> {
    let level = position.level();
    let lacking = position.lacking(level.goal());
    let part = |(&id, wanted)| GoalPart {
        name: level.kind(id).name().to_owned(),
        art: Art::of(level.kind(id)),
        wanted,
        made: wanted - lacking.iter().filter(|&&other| other == id).count(),
        state: readout::goal_state(position, id),
    };
    words::tally(level.goal()).into_iter().map(part).collect()
}
