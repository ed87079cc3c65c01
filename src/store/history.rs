//! Undo and redo by gestures. One may have made many events, or changed only the plan.

use std::rc::Rc;

use super::{Game, Reply};
use crate::game_core::plan::Plan;
use crate::game_core::{Action, Happening, Rejection, Run};
use crate::save::{SavedPlan, SavedStep};

/// Older gestures than this many are saved as their events alone, which undo one at a time.
const SAVED_STEPS: usize = 200;

#[derive(Clone, Debug)]
struct Step {
    /// How many events it applied.
    events: usize,
    /// The plan on its other side.
    plan: Rc<Plan>,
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
            let step = |&SavedStep { events, ref queues }| Step {
                events,
                plan: Plan::from_queues(run.position().level(), queues).into(),
            };
            if events <= depth { steps.iter().map(step).collect() } else { Vec::new() }
        };
        let singles = |count| vec![Step { events: 1, plan: Rc::default() }; count];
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
        let write = |steps: &[Step]| {
            let latest = steps[steps.len().saturating_sub(SAVED_STEPS)..].iter();
            latest
                .map(|step| SavedStep { events: step.events, queues: step.plan.to_queues() })
                .collect()
        };
        SavedPlan { queues: plan.to_queues(), undo: write(&self.done), redo: write(&self.undone) }
    }
}

impl Game {
    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// Does something that one Undo takes back.
    pub(super) fn gesture(&mut self, act: impl FnOnce(&mut Self)) {
        let (depth, plan) = (self.run.undo_depth(), self.plan.clone());
        act(self);
        let events = self.run.undo_depth() - depth;
        if events > 0 || self.plan != plan {
            self.history.done.push(Step { events, plan: plan.into() });
            self.history.undone.clear();
        }
    }

    /// Does something as a part of the last gesture.
    pub(super) fn prolong_gesture(&mut self, act: impl FnOnce(&mut Self)) {
        let depth = self.run.undo_depth();
        act(self);
        if let Some(step) = self.history.done.last_mut() {
            step.events += self.run.undo_depth() - depth;
        }
    }

    pub(super) fn undo(&mut self) {
        let Some(step) = self.history.done.pop() else {
            return self.answer(Reply::Rejected(Rejection::NothingToUndo));
        };
        let reverse = self.cross(step, &Action::Undo);
        self.history.undone.push(reverse);
        self.answer(Reply::Undid(self.happened.first().and_then(cause)));
    }

    pub(super) fn redo(&mut self) {
        let Some(step) = self.history.undone.pop() else {
            return self.answer(Reply::Rejected(Rejection::NothingToRedo));
        };
        let reverse = self.cross(step, &Action::Redo);
        self.history.done.push(reverse);
        self.answer(Reply::Redid(self.happened.last().and_then(cause)));
    }

    /// Goes to a step's other side, and gives the step that leads back.
    fn cross(&mut self, Step { events, plan }: Step, action: &Action) -> Step {
        for _ in 0..events {
            self.apply(action.clone());
        }
        self.selected = None;
        Step { events, plan: std::mem::replace(&mut self.plan, Rc::unwrap_or_clone(plan)).into() }
    }
}

fn cause(happening: &Happening) -> Option<&'static str> {
    match *happening {
        Happening::Undone(cause) | Happening::Redone(cause) => Some(cause),
        _ => None,
    }
}
