//! Naming what a job does wrong, by setting it into a best win and seeing what breaks.

use super::witness::{Berth, Witness};
use super::{Flaw, Step};
use crate::game_core::plan::sketch::Timetable;
use crate::game_core::plan::{Bar, Plan, Planned};
use crate::game_core::solve::board::{Board, copies};
use crate::game_core::{KindId, Level, Position};

/// `witness` keeps the jobs before this one, and `step` is what will be done with it.
pub(super) fn flaw(
    position: &Position,
    plan: &Plan,
    job: Planned,
    witness: &Witness,
    step: Step,
) -> Flaw {
    let (level, spot) = (position.level(), job.spot);
    let Some((start, lives)) = Timetable::new(plan, position).of(spot) else {
        return Flaw::Needless(spot);
    };
    if let Step::Choose { slot, .. } = step
        && let Some(card) = level.recipe(job.recipe).slots().nth(slot)
    {
        return Flaw::WrongCopy { spot, card };
    }
    let shifted = if let Step::Shift { bar, .. } = step { Some(bar.start) } else { None };
    let counterpart = (witness.berths.iter().enumerate())
        .filter(|(_, it)| it.spot.is_none() && it.recipe == job.recipe)
        .min_by_key(|(_, it)| it.bar.start.abs_diff(shifted.unwrap_or(start)));
    let proper = shifted.or(counterpart.map(|(_, it)| it.bar.start));
    if proper.is_some_and(|proper| proper < start) {
        return Flaw::Waits(spot);
    }

    let mut spoilt = witness.clone();
    if let Some((index, _)) = counterpart {
        spoilt.berths.remove(index);
    }
    let bar = Bar { workstation: spot.workstation, start };
    let index = spoilt.berths.partition_point(|it| it.bar.start < start);
    spoilt.berths.insert(index, Berth { bar, recipe: job.recipe, lives, spot: Some(spot) });
    let mut first_harm = None;
    spoilt.replay(position, |victim, board| {
        first_harm.get_or_insert_with(|| harm(level, job, victim, board));
    });
    let shares_its_lane = |it: &&Berth| {
        it.spot != Some(spot)
            && it.bar.workstation == spot.workstation
            && it.bar.start < start + level.recipe(job.recipe).ticks
            && start < it.bar.start + level.recipe(it.recipe).ticks
    };
    match (first_harm.flatten(), proper, spoilt.berths.iter().find(shares_its_lane)) {
        (Some(flaw), ..) => flaw,
        (_, Some(proper), _) if proper > start => Flaw::Hurries(spot),
        (_, Some(_), Some(other)) => Flaw::Delays { spot, recipe: other.recipe },
        _ => Flaw::Needless(spot),
    }
}

/// What a job has done to another that cannot start on this board, if it is the cause.
fn harm(level: &Level, job: Planned, victim: &Berth, board: &Board) -> Option<Flaw> {
    if victim.spot == Some(job.spot) {
        return None;
    }
    let (spot, recipe, stack) =
        (job.spot, level.recipe(job.recipe), level.recipe(victim.recipe).stack());
    let is_lacking = |&&kind: &&KindId| {
        board.free_cards().iter().filter(|card| card.0 == kind).count() < copies(&stack, kind)
    };
    if let Some(&card) = recipe.consumes.iter().find(is_lacking) {
        return Some(Flaw::Takes { spot, card, from: victim.recipe });
    }
    let is_running = victim.bar.start < job.start + recipe.ticks;
    let has_its_worker = recipe.releases.iter().any(|kind| is_lacking(&kind));
    (is_running && (has_its_worker || board.has_cards(level, victim.recipe)))
        .then_some(Flaw::Delays { spot, recipe: victim.recipe })
}
