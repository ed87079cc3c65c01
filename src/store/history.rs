//! Undo and redo by gestures. One may have made many events, or changed only the plan.

use std::rc::Rc;

use super::{Effect, Game, Reply};
use crate::game_core::plan::Plan;
use crate::game_core::{Action, Rejection, Run, Tick};
use crate::save::{Gesture, Jobs, SavedStep, UndoHistory};

/// Past this many gestures, the oldest are undone together.
const MOST_STEPS: usize = 500;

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
    pub fn restored(saved: &UndoHistory, run: &Run) -> Self {
        let read = |steps: &[SavedStep], depth: usize| -> Vec<Step> {
            let events = steps.iter().fold(0, |sum: usize, step| sum.saturating_add(step.0));
            let step = |&SavedStep(events, ref jobs, gesture)| Step {
                gesture,
                events,
                plan: jobs.plan(run.position().level()).into(),
                playhead: 0,
            };
            if events <= depth { steps.iter().map(step).collect() } else { Vec::new() }
        };
        // Events whose gestures are not known are undone and redone one at a time.
        let singles = |count| vec![Step { events: 1, ..Step::default() }; count];
        let done = read(&saved.undo, run.undo_depth());
        let earlier = run.undo_depth() - done.iter().map(|step| step.events).sum::<usize>();
        let undone = if saved.undo.is_empty() && saved.redo.is_empty() {
            singles(run.redo_depth())
        } else {
            read(&saved.redo, run.redo_depth())
        };
        Self { done: [singles(earlier), done].concat(), undone }
    }

    /// The steps that can be undone, and those that can be redone.
    pub fn saved(&self) -> [Vec<SavedStep>; 2] {
        let step = |step: &Step| SavedStep(step.events, Jobs::of(&step.plan), step.gesture);
        [&self.done, &self.undone].map(|steps| steps.iter().map(step).collect())
    }

    fn push(&mut self, step: Step) {
        self.done.push(step);
        self.undone.clear();
        while self.done.len() > MOST_STEPS {
            let second = self.done.remove(1);
            (self.done[0].events, self.done[0].gesture) =
                (self.done[0].events + second.events, None);
        }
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
            let step = Step { gesture: Some(gesture), events, plan: plan.into(), playhead };
            Rc::make_mut(&mut self.history).push(step);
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
