//! Selecting jobs, and editing the plan.

use super::{Cue, Detour, Edit, Game, Reply};
use crate::game_core::plan::{Bar, Fate, JobKey, Plan, Planned, Spot};
use crate::game_core::turning_point::Misstep;
use crate::game_core::{Action, Job, Position, Tick};
use crate::save::Gesture;

impl Game {
    pub fn planned(&self, key: JobKey) -> Option<&Planned> {
        self.forecast.job(self.plan.spot_of(key)?)
    }

    pub fn started(&self, key: JobKey) -> Option<Job> {
        self.position().jobs().find(|&job| self.plan.key_of(job) == key)
    }

    /// Where a job is drawn, whether it is planned or has started.
    pub fn bar_of(&self, key: JobKey) -> Option<Bar> {
        let planned = |job: &Planned| Bar { workstation: job.spot.workstation, start: job.start };
        self.planned(key).map(planned).or_else(|| self.started(key).map(Bar::from))
    }

    pub(super) fn select(&mut self, job: Option<JobKey>) {
        self.selected = None;
        if let Some(job) = job {
            self.point_out(job);
            self.answer(Reply::Job(job));
        }
    }

    pub(super) fn point_out(&mut self, job: JobKey) {
        if let Some(bar) = self.bar_of(job) {
            self.selected = Some(job);
            self.look_at(bar.start);
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        // An edit that comes to nothing must not leave a rewind behind.
        let (mut trial, mut outcome) = (self.clone(), Err(Reply::GoesNoFurther));
        let has_changed = trial.gesture(Gesture::Edit, |game| outcome = game.try_edit(edit));
        let reply = match outcome {
            Ok(reply) if has_changed => reply,
            Ok(reply) | Err(reply) => return self.answer(reply),
        };
        let (was_success, has_rewound) =
            (self.forecasts_success(), !trial.turn.happened.is_empty());
        let job = if let Reply::Job(job) = reply { Some(job) } else { None };
        let stays_selected = match edit {
            Edit::Shift(..) => self.selected == job,
            edit => matches!(edit, Edit::Nudge(..) | Edit::Free(_) | Edit::Choose { .. }),
        };
        *self = trial;
        self.selected = job.filter(|_| stays_selected);
        self.has_moved_a_job |= matches!(edit, Edit::Shift(..) | Edit::Nudge(..));
        let landed = job.and_then(|job| self.bar_of(job)).map(|bar| bar.start);
        // Which copy a job takes can be seen only at its start.
        let start = landed.filter(|_| matches!(edit, Edit::Choose { .. }));
        self.look_at(start.unwrap_or(self.forecast.end()));
        self.turn.cue = match landed {
            _ if self.forecasts_success() && !was_success => Some(Cue::Par),
            Some(start) => Some(Cue::Landing(start)),
            None => Some(Cue::Place),
        };
        self.answer(reply);
        self.detour = has_rewound.then(|| Detour::RewoundTo(self.position().tick()));
    }

    fn try_edit(&mut self, edit: Edit) -> Result<Reply, Reply> {
        let at_its_start = |_: &Position, job: Job| job.started();
        let spot = match edit {
            Edit::Add(recipe) => {
                self.require_room()?;
                self.plan.add(self.run.position(), recipe)
            }
            Edit::Put(recipe, to) => {
                self.require_room()?;
                self.plan.put(self.run.position(), recipe, to.workstation, to.start)
            }
            Edit::Shift(job, to) if self.bar_of(job) == Some(to) => return Err(Reply::Job(job)),
            Edit::Shift(job, to) => {
                let spot = self.make_planned(job, |now, job| Plan::reach_back(now, job, to))?;
                self.plan.shift(self.run.position(), spot, to.workstation, to.start)
            }
            Edit::Nudge(job, way) => {
                let spot =
                    self.make_planned(job, |now, job| Plan::reach_back_for(now, job, way))?;
                self.plan.nudge(self.run.position(), spot, way).ok_or(Reply::GoesNoFurther)?
            }
            Edit::Free(job) => {
                let spot = self.make_planned(job, at_its_start)?;
                self.plan.free(spot);
                spot
            }
            Edit::Choose { job, slot, life } => {
                let spot = self.make_planned(job, at_its_start)?;
                self.plan.choose(self.run.position(), spot, slot, life);
                spot
            }
            Edit::Remove(job) => {
                let spot = self.make_planned(job, at_its_start)?;
                return self.plan.remove(spot).map(Reply::Removed).ok_or(Reply::GoesNoFurther);
            }
            Edit::Clear if self.plan.is_empty() => return Err(Reply::NothingToPlay),
            Edit::Clear => {
                self.plan.clear();
                return Ok(Reply::Cleared);
            }
        };
        self.plan.key_at(spot).map(Reply::Job).ok_or(Reply::GoesNoFurther)
    }

    fn require_room(&self) -> Result<(), Reply> {
        self.position().require_playing().map_err(Reply::Rejected)?;
        if self.plan.is_full() { Err(Reply::PlanIsFull) } else { Ok(()) }
    }

    /// A job's place in the plan. If it has started, `reach` says how far to rewind first.
    fn make_planned(
        &mut self,
        key: JobKey,
        reach: impl FnOnce(&Position, Job) -> Tick,
    ) -> Result<Spot, Reply> {
        if let Some(job) = self.started(key) {
            if self.was_watched() {
                return Err(Reply::OnlyWatched);
            }
            self.play(vec![Action::Rewind { tick: reach(self.position(), job).into() }]);
        }
        self.plan.spot_of(key).ok_or(Reply::GoesNoFurther)
    }

    pub(super) fn go_back(&mut self, way_back: Vec<Action>, fault: Misstep) {
        self.gesture(Gesture::Rewind, |game| game.play(way_back));
        let mut heads = self.forecast.jobs.iter().filter(|job| job.spot.index == 0);
        let at_fault = match fault {
            Misstep::Started(job) => heads.find(|head| head.spot.workstation == job.workstation()),
            // A tick was wasted, so the fault is with a job that was held back.
            Misstep::NothingStarted | Misstep::WorkstationIdle => heads
                .filter(|head| head.fate == Fate::Starts && head.hold > self.position().tick())
                .min_by_key(|head| head.start),
        };
        self.selected = at_fault.and_then(|job| self.plan.key_at(job.spot));
    }
}
