//! Undo and redo by gestures. One may have made many events, or changed only the plan.

use std::rc::Rc;

use super::{Effect, Game, Reply};
use crate::game_core::plan::Plan;
use crate::game_core::{Action, Rejection, Run, Tick};
use crate::save::{Gesture, SavedPlan, SavedStep};

/// Older gestures than this many are saved as their events alone, which undo one at a time.
const SAVED_STEPS: usize = 200;

#[derive(Clone, Debug, Default)]
struct Step {
    gesture: Option<Gesture>,
    /// How many events it applied.
    events: usize,
    /// The plan on its other side.
    plan: Rc<Plan>,
    /// The tick that was shown there. It is not saved.
    playhead: Tick,
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
}

impl History {
    pub fn restored(saved: &SavedPlan, run: &Run) -> Self {
        let read = |steps: &[SavedStep], depth: usize| -> Vec<Step> {
            let events = steps.iter().fold(0, |sum: usize, step| sum.saturating_add(step.events));
            let step = |&SavedStep { events, ref queues, ref copies, gesture }| {
                let plan = Plan::from_queues(run.position().level(), queues).with_copies(copies);
                Step { gesture, events, plan: plan.into(), playhead: 0 }
            };
            if events <= depth { steps.iter().map(step).collect() } else { Vec::new() }
        };
        let singles = |count| vec![Step { events: 1, ..Step::default() }; count];
        let done = read(&saved.undo, run.undo_depth());
        let earlier = run.undo_depth() - done.iter().map(|step| step.events).sum::<usize>();
        // A run from before there were plans has no steps at all.
        let undone = if *saved == SavedPlan::default() {
            singles(run.redo_depth())
        } else {
            read(&saved.redo, run.redo_depth())
        };
        Self { done: [singles(earlier), done].concat(), undone }
    }

    pub fn saved(&self, plan: &Plan) -> SavedPlan {
        let step = |&Step { gesture, events, ref plan, .. }: &Step| SavedStep {
            events,
            queues: plan.to_queues(),
            copies: plan.to_copies(),
            gesture,
        };
        let write = |steps: &[Step]| {
            steps[steps.len().saturating_sub(SAVED_STEPS)..].iter().map(step).collect()
        };
        let (undo, redo) = (write(&self.done), write(&self.undone));
        SavedPlan { queues: plan.to_queues(), copies: plan.to_copies(), undo, redo }
    }
}

impl Game {
    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// Does something that one Undo takes back, and says whether it changed anything.
    pub(super) fn gesture(&mut self, gesture: Gesture, act: impl FnOnce(&mut Self)) -> bool {
        let (depth, plan, playhead) =
            (self.run.undo_depth(), self.plan.clone(), self.shown().tick());
        act(self);
        let events = self.run.undo_depth() - depth;
        let has_changed = events > 0 || self.plan != plan;
        if has_changed {
            let history = Rc::make_mut(&mut self.history);
            history.done.push(Step { gesture: Some(gesture), events, plan: plan.into(), playhead });
            history.undone.clear();
            self.note_change();
        }
        has_changed
    }

    /// Does something as a part of the last gesture.
    pub(super) fn prolong_gesture(&mut self, act: impl FnOnce(&mut Self)) {
        let depth = self.run.undo_depth();
        act(self);
        if let Some(step) = Rc::make_mut(&mut self.history).done.last_mut() {
            step.events += self.run.undo_depth() - depth;
        }
        self.note_change();
    }

    pub(super) fn undo(&mut self) {
        let Some(step) = Rc::make_mut(&mut self.history).done.pop() else {
            return self.answer(Reply::Rejected(Rejection::NothingToUndo));
        };
        let reverse = self.cross(step, &Action::Undo);
        self.answer(Reply::Undid(reverse.gesture));
        Rc::make_mut(&mut self.history).undone.push(reverse);
    }

    pub(super) fn redo(&mut self) {
        let Some(step) = Rc::make_mut(&mut self.history).undone.pop() else {
            return self.answer(Reply::Rejected(Rejection::NothingToRedo));
        };
        let reverse = self.cross(step, &Action::Redo);
        self.answer(Reply::Redid(reverse.gesture));
        Rc::make_mut(&mut self.history).done.push(reverse);
    }

    /// Goes to a step's other side, and gives the step that leads back.
    fn cross(&mut self, step: Step, action: &Action) -> Step {
        let playhead = self.shown().tick();
        for _ in 0..step.events {
            self.apply(action.clone());
        }
        let plan = std::mem::replace(&mut self.plan, Rc::unwrap_or_clone(step.plan)).into();
        self.note_change();
        self.look_at(step.playhead);
        Step { plan, playhead, ..step }
    }

    fn note_change(&mut self) {
        self.renew_forecast();
        self.cause(Effect::Changed);
    }
}
