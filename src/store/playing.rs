//! Turning the plan into events: a tick at a time, or all of it while the player looks on.

use super::{Effect, Game, Lesson, Reply};
use crate::game_core::{Action, Tick};
use crate::save::Gesture;

/// The whole plan plays in this time, or less.
const WHOLE_MS: u32 = 2800;
/// Long enough for the cards to land.
const SLOWEST_STEP_MS: u32 = 340;
const MOST_STEPS: Tick = 20;

/// How the plan is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub step_ms: u32,
    ticks_a_step: Tick,
}

impl Pace {
    fn for_ticks(ticks: Tick) -> Self {
        let ticks_a_step = ticks.div_ceil(MOST_STEPS).max(1);
        let steps = u32::from(ticks.div_ceil(ticks_a_step).max(1));
        Self { step_ms: (WHOLE_MS / steps).min(SLOWEST_STEP_MS), ticks_a_step }
    }
}

impl Game {
    pub(super) fn tick(&mut self) {
        if self.start_due() {
            self.apply(Action::Tick);
        }
    }

    pub(super) fn play_up_to(&mut self, tick: Tick) {
        (self.position().tick()..tick).for_each(|_| self.tick());
    }

    pub(super) fn play_plan(&mut self) {
        if !self.forecast.can_play() {
            return self.answer(Reply::NothingToPlay);
        }
        let pace = Pace::for_ticks(self.forecast.end() - self.position().tick());
        self.ahead = None;
        self.gesture(Gesture::Play, |game| {
            if game.plan.due(game.position()).is_empty() {
                game.step(1);
            } else {
                game.start_due();
            }
        });
        self.pace = self.forecast.can_play().then_some(pace);
        if matches!(self.lesson, Some(Lesson::Plan | Lesson::Pointers)) {
            self.cause(Effect::PointersDone);
        }
    }

    pub(super) fn play_on(&mut self, pace: Pace) {
        let ticks = pace.ticks_a_step.min(self.forecast.end() - self.position().tick());
        self.prolong_gesture(|game| game.step(ticks));
        self.pace = self.forecast.can_play().then_some(pace);
    }

    /// It ends in the starts, so that even the shortest job is seen at its workstation.
    fn step(&mut self, ticks: Tick) {
        self.play_up_to(self.position().tick() + ticks);
        self.start_due();
    }

    /// Says whether every event that it took was applied.
    fn start_due(&mut self) -> bool {
        let mut plan = self.plan.clone();
        let mut actions = plan.advance(self.position());
        actions.retain(|action| *action != Action::Tick);
        let is_started = actions.into_iter().all(|action| self.apply(action));
        if is_started {
            self.plan = plan;
        }
        is_started
    }
}
