//! Editing the plan, and playing it.

use super::{Autoplay, Edit, Game, Handle, Reply};
use crate::game_core::Action;
use crate::game_core::plan::{Fate, Plan, Spot};
use crate::game_core::turning_point::Misstep;

impl Game {
    pub(super) fn tick(&mut self) {
        self.advance(|actions| actions.len());
    }

    /// One step: the starts that are due or, with none, a tick. So each can be seen on the table.
    pub(super) fn play_plan(&mut self) {
        if !self.forecast.can_play() {
            return self.answer(Reply::NothingToPlay);
        }
        self.advance(|actions| (actions.len() - 1).max(1));
        self.autoplay = Some(Autoplay::Plan);
    }

    fn advance(&mut self, how_many: fn(&[Action]) -> usize) {
        let mut plan = self.plan.clone();
        let mut actions = plan.advance(self.position());
        actions.truncate(how_many(&actions));
        if actions.into_iter().all(|action| self.apply(action)) {
            self.plan = plan;
        }
    }

    pub(super) fn select(&mut self, handle: Option<Handle>) {
        self.selected = handle;
        if let Some(handle) = handle {
            self.answer(Reply::Job(handle));
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        // An edit that comes to nothing must not leave a rewind behind.
        let mut trial = self.clone();
        match trial.try_edit(edit) {
            Ok(reply) => {
                *self = trial;
                self.answer(reply);
            }
            Err(refusal) => self.answer(refusal),
        }
    }

    fn try_edit(&mut self, edit: Edit) -> Result<Reply, Reply> {
        let was_selected = self.selected.take();
        let spot = match edit {
            Edit::Add(recipe) => {
                self.require_room()?;
                self.plan.add(self.run.position(), recipe)
            }
            Edit::Put(recipe, to) => {
                self.require_room()?;
                self.plan.put(self.run.position(), recipe, to.workstation, to.start)
            }
            Edit::Shift(Handle::Started(from), to) if from == to => {
                return Err(Reply::Job(Handle::Started(from)));
            }
            Edit::Shift(handle, to) => {
                let spot = self.make_planned(handle)?;
                self.plan.shift(self.run.position(), spot, to.workstation, to.start)
            }
            Edit::Nudge(handle, nudge) => {
                let spot = self.make_planned(handle)?;
                self.plan.nudge(self.run.position(), spot, nudge).ok_or(Reply::GoesNoFurther)?
            }
            Edit::Remove(handle) => {
                let spot = self.make_planned(handle)?;
                return self.plan.remove(spot).map(Reply::Removed).ok_or(Reply::GoesNoFurther);
            }
            Edit::Clear => {
                self.plan = Plan::default();
                return Ok(Reply::Cleared);
            }
        };
        let stays_selected = match edit {
            Edit::Shift(handle, _) => was_selected == Some(handle),
            edit => matches!(edit, Edit::Nudge(..)),
        };
        self.selected = stays_selected.then_some(Handle::Planned(spot));
        Ok(Reply::Job(Handle::Planned(spot)))
    }

    fn require_room(&self) -> Result<(), Reply> {
        self.position().require_playing().map_err(Reply::Rejected)?;
        if self.plan.is_full() { Err(Reply::PlanIsFull) } else { Ok(()) }
    }

    /// A job's place in the plan, after a rewind to its start if it has started.
    fn make_planned(&mut self, handle: Handle) -> Result<Spot, Reply> {
        match handle {
            Handle::Planned(spot) => Ok(spot),
            Handle::Started(_) if self.was_watched() => Err(Reply::OnlyWatched),
            Handle::Started(bar) => {
                self.play(vec![Action::Rewind { tick: bar.start.into() }]);
                Ok(Spot { workstation: bar.workstation, index: 0 })
            }
        }
    }

    pub(super) fn go_back(&mut self, way_back: Vec<Action>, fault: Misstep) {
        self.play(way_back);
        let forecast = self.plan.forecast(self.position());
        let mut heads = forecast.jobs.iter().filter(|job| job.spot.index == 0);
        let at_fault = match fault {
            Misstep::Started(job) => heads.find(|head| head.spot.workstation == job.workstation()),
            // A tick was wasted, so the fault is with a job that was held back.
            Misstep::NothingStarted | Misstep::WorkstationIdle => heads
                .filter(|head| head.fate == Fate::Starts && head.hold > self.position().tick())
                .min_by_key(|head| head.start),
        };
        self.selected = at_fault.map(|job| Handle::Planned(job.spot));
    }
}
