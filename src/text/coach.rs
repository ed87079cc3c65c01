//! Par, hints and the turning point.

use super::cards::{self, Cards};
use super::grammar::counted;
use super::{recipes, sentences, tr};
use crate::game_core::level::Format;
use crate::game_core::plan::{Bar, Counsel, Flaw, Step};
use crate::game_core::solve::Verdict;
use crate::game_core::turning_point::{Finding, Misstep};
use crate::game_core::{CardId, Level, Position, RecipeId, Tick};
use crate::store::{Edit, Game};

/// A verdict is `None` while the solver works on it.
pub fn par(verdict: Option<&Verdict>) -> String {
    match verdict {
        None => tr!("coach-finding-par"),
        Some(Verdict::Solved(schedule)) => tr!("coach-par", par = schedule.par()),
        Some(Verdict::Impossible) => tr!("coach-no-par"),
        Some(Verdict::Unknown) => tr!("coach-par-unknown"),
    }
}

pub fn about_par(verdict: Option<&Verdict>) -> String {
    match verdict {
        None => tr!("coach-about-finding-par"),
        Some(Verdict::Solved(schedule)) => tr!("coach-about-par", par = schedule.par()),
        Some(Verdict::Impossible) => tr!("coach-about-no-par"),
        Some(Verdict::Unknown) => tr!("coach-about-par-unknown"),
    }
}

/// What can still be had from the present position, beside what the opening offered.
pub fn outlook(present: Option<&Verdict>, opening: Option<&Verdict>) -> String {
    match (present, opening) {
        (None, _) => tr!("coach-thinking"),
        (Some(Verdict::Solved(best)), Some(Verdict::Solved(par))) if best.par() == par.par() => {
            tr!("coach-par-in-reach", tick = best.par())
        }
        (Some(Verdict::Solved(best)), Some(Verdict::Solved(_))) => {
            tr!("coach-par-gone", tick = best.par())
        }
        (Some(Verdict::Solved(best)), _) => tr!("coach-win-in-reach", tick = best.par()),
        (_, Some(Verdict::Impossible)) => tr!("coach-impossible"),
        (Some(Verdict::Impossible), _) => tr!("coach-out-of-reach"),
        (Some(Verdict::Unknown), _) => tr!("coach-too-hard"),
    }
}

/// A card is told by its life too, where another free copy would play differently.
pub fn next_start(position: &Position, recipe: RecipeId, stack: &[CardId]) -> String {
    let level = position.level();
    let copy = |&id: &CardId| {
        let card = position.card(id);
        let has_rival = position.cards().any(|(other, copy)| {
            let differs = copy.kind() == card.kind() && copy.life() != card.life();
            differs && copy.location().is_free() && !stack.contains(&other)
        });
        match card.life().filter(|_| has_rival && level.format() == Format::Two) {
            Some(ticks) => tr!("coach-copy", card = Cards::one(level, card.kind()), ticks),
            None => cards::name(level, card.kind()),
        }
    };
    let cards = counted(stack.iter().map(copy));
    tr!("coach-next-start", recipe = recipes::name(level, recipe), cards)
}

/// What can still be had with the plan, or what it costs.
pub fn counsel(counsel: Option<&Counsel>, opening: Option<&Verdict>) -> String {
    let prize = |tick| match opening {
        Some(Verdict::Solved(par)) if par.par() == tick => tr!("coach-prize-par", tick),
        _ => tr!("coach-prize-best", tick),
    };
    match counsel {
        None => outlook(None, opening),
        Some(Counsel::Unknown) => outlook(Some(&Verdict::Unknown), opening),
        Some(Counsel::Lost) => outlook(Some(&Verdict::Impossible), opening),
        Some(&Counsel::Sound { best, step: Step::Play }) => {
            tr!("coach-plan-reaches", prize = prize(best))
        }
        Some(&Counsel::Sound { best, .. }) => tr!("coach-plan-can-reach", prize = prize(best)),
        Some(&Counsel::Flawed { best, leads_to, keep, .. }) => {
            let prize = prize(best);
            let cost = match leads_to {
                None => tr!("coach-plan-never-wins", prize),
                Some(tick) if tick == best => tr!("coach-plan-has-idle-job", prize),
                Some(tick) => tr!("coach-plan-is-slow", tick, prize),
            };
            let kept =
                if keep == 0 { tr!("coach-keep-none") } else { tr!("coach-keep", jobs = keep) };
            sentences([cost, kept])
        }
    }
}

pub fn flaw(game: &Game, flaw: Flaw) -> String {
    let level = game.level();
    let name = |recipe| recipes::name(level, recipe);
    let job = game.forecast.job(flaw.spot()).map(|job| name(job.recipe)).unwrap_or_default();
    match flaw {
        Flaw::Takes { card, from, .. } => {
            tr!("coach-flaw-takes", job, card = Cards::one(level, card), recipe = name(from))
        }
        Flaw::Delays { recipe, .. } => tr!("coach-flaw-delays", job, recipe = name(recipe)),
        Flaw::Waits(_) => tr!("coach-flaw-late", job),
        Flaw::Hurries(_) => tr!("coach-flaw-soon", job),
        Flaw::WrongCopy { card, .. } => tr!("coach-flaw-copy", job, card = Cards::one(level, card)),
        Flaw::Needless(_) => tr!("coach-flaw-needless", job),
    }
}

/// An edit, as the controls that make it.
pub fn next_edit(game: &Game, edit: Edit) -> String {
    let level = game.level();
    let name = |recipe| recipes::name(level, recipe);
    let job = |key| game.planned(key).map(|job| name(job.recipe)).unwrap_or_default();
    let place = |Bar { workstation, start: tick }| match level.workstations() {
        1 => tr!("coach-place", tick),
        _ => tr!("coach-place-in-lane", tick, number = workstation.number()),
    };
    match edit {
        Edit::Add(recipe) => tr!("coach-next-add", recipe = name(recipe)),
        Edit::Put(recipe, bar) => tr!("coach-next-put", recipe = name(recipe), place = place(bar)),
        Edit::Shift(key, bar) => tr!("coach-next-shift", job = job(key), place = place(bar)),
        Edit::Remove(key) => tr!("coach-next-remove", job = job(key)),
        Edit::Choose { job: key, slot, life } => {
            let card = game.planned(key).map(|job| level.recipe(job.recipe).stack()[slot]);
            let card = Cards::of(level, card.as_slice());
            tr!("coach-next-choose", job = job(key), card, ticks = life)
        }
        Edit::Nudge(..) | Edit::Free(_) | Edit::Clear => String::new(),
    }
}

/// `target` is the tick by which the run could once be won.
pub fn finding(level: &Level, finding: &Finding, target: Tick) -> String {
    let Finding::TurningPoint { tick, fault, .. } = finding else {
        return tr!("coach-turning-point-unknown");
    };
    let story = match fault {
        Misstep::Started(job) => {
            tr!("coach-misstep-started", recipe = recipes::name(level, job.recipe()), tick)
        }
        Misstep::NothingStarted => tr!("coach-misstep-nothing", tick = tick + 1),
        Misstep::WorkstationIdle => tr!("coach-misstep-idle", tick = tick + 1),
    };
    let is_par = target < level.deadline();
    sentences([story, if is_par { tr!("coach-gave-up-par") } else { tr!("coach-gave-up-win") }])
}
