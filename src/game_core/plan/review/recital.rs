//! Planning the solver's schedule from nothing, one job after another. This needs no search, so
//! the empty plan always has a way to the best win.

use super::Step;
use super::completion::Latitude;
use super::reviewer::Reviewer;
use super::witness::Berth;
use crate::game_core::plan::sketch::Timetable;
use crate::game_core::plan::{Bar, Plan, Spot};
use crate::game_core::{Tick, WorkstationId};

impl Reviewer<'_> {
    /// The next step, if the plan is one that comes about on the way.
    pub async fn recite(&mut self, plan: &Plan) -> Option<Step> {
        let mut recited = Plan::default();
        for berth in self.solved.berths.clone() {
            self.pay(Latitude::Solved, self.edit_steps(&recited)).await;
            let is_here = recited == *plan;
            let (spot, step) = self.append(&mut recited, berth)?;
            if is_here {
                return Some(step);
            }
            if plan.job(spot).is_none_or(|job| job.recipe != berth.recipe) {
                return None;
            }
            while let Some((slot, life)) = self.wrong_slot(&recited, spot, berth) {
                if recited == *plan {
                    return Some(Step::Choose { spot, slot, life });
                }
                if !recited.choose(self.position, spot, slot, life) {
                    return None;
                }
            }
        }
        None
    }

    /// Adds a job that starts no sooner than any in the plan.
    fn append(&self, plan: &mut Plan, berth: Berth) -> Option<(Spot, Step)> {
        let Berth { recipe, bar: Bar { start, .. }, .. } = berth;
        let before = Timetable::new(plan, self.position);
        let mut pressed = plan.clone();
        let spot = pressed.add(self.position, recipe);
        let after = Timetable::new(&pressed, self.position);
        if after.start_of(spot) == Some(start)
            && plan.jobs().all(|(it, _)| after.start_of(it) == before.start_of(it))
            && spot.index == plan.queue(spot.workstation).len()
        {
            *plan = pressed;
            let bar = Bar { workstation: spot.workstation, start };
            return Some((spot, Step::Add { recipe, bar, by_press: true }));
        }
        let is_idle = |&at: &WorkstationId| {
            let running = self.position.workstation(at).job.map(|job| job.completes);
            let planned =
                plan.jobs().filter(|it| it.0.workstation == at).filter_map(|(it, job)| {
                    Some(before.start_of(it)? + self.level.recipe(job.recipe).ticks)
                });
            planned.chain(running).all(|end| end <= start)
        };
        let workstation = self.position.workstations().map(|(at, _)| at).find(is_idle)?;
        let spot = plan.put(self.position, recipe, workstation, start);
        Some((spot, Step::Add { recipe, bar: Bar { workstation, start }, by_press: false }))
    }

    /// A slot whose copy the schedule does not give this job, with one that it does.
    fn wrong_slot(&self, plan: &Plan, spot: Spot, berth: Berth) -> Option<(usize, Tick)> {
        let recipe = self.level.recipe(berth.recipe);
        let (_, taken) = Timetable::new(plan, self.position).of(spot)?;
        let mut wanted: Vec<_> = recipe.slots().zip(berth.lives).collect();
        let mut wrong = None;
        for (slot, copy) in recipe.slots().zip(taken).enumerate() {
            match wanted.iter().position(|&it| it == copy) {
                Some(index) => _ = wanted.remove(index),
                None => wrong = wrong.or(Some((slot, copy.0))),
            }
        }
        let (slot, kind) = wrong?;
        wanted.iter().find(|it| it.0 == kind).map(|it| (slot, it.1.into()))
    }
}
