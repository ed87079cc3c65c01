//! Looking ahead. It makes no event, is no step of Undo, and neither wins nor misses.

use super::{Cue, Detour, Game, Reply, Seek};
use crate::game_core::plan::{Ending, Plan};
use crate::game_core::{Action, Happening, Position, Tick, WorkstationId};
use crate::save::Gesture;

impl Game {
    /// The position under the playhead.
    pub fn shown(&self) -> &Position {
        self.ahead.as_ref().map_or_else(|| self.position(), |ahead| &ahead.position)
    }

    /// What is left of the plan by then.
    pub fn shown_plan(&self) -> &Plan {
        self.ahead.as_ref().map_or(&self.plan, |ahead| &ahead.plan)
    }

    /// What the tick that is shown made happen.
    pub fn shown_tick(&self) -> &[Happening] {
        self.ahead.as_ref().map_or(&self.last_tick, |ahead| &ahead.happened)
    }

    /// Where taps and keys send cards. Unless the player has chosen, it is out of the plan's way.
    pub fn target(&self) -> WorkstationId {
        let position = self.shown();
        let idle = position.idle_from(self.target).unwrap_or(self.target);
        if self.has_aimed || self.plan.is_empty() || !position.workstation(idle).stack().is_empty()
        {
            return idle;
        }
        let due = self.shown_plan().due(position);
        let is_spare = |&at: &WorkstationId| {
            position.workstation(at).job().is_none()
                && due.iter().all(|due| due.spot.workstation != at)
        };
        let all = position.workstations().map(|(at, _)| at);
        std::iter::once(idle).chain(all).find(is_spare).unwrap_or(idle)
    }

    pub fn is_looking_ahead(&self) -> bool {
        self.ahead.is_some()
    }

    /// The last tick that the playhead can show.
    pub fn horizon(&self) -> Tick {
        match self.forecast.ending {
            Ending::Wins(tick) => tick,
            Ending::Lacks(_) => self.level().deadline(),
        }
    }

    pub(super) fn look_at(&mut self, tick: Tick) {
        let tick = tick.min(self.horizon());
        self.ahead = (self.has_plan && tick > self.position().tick())
            .then(|| self.plan.ahead(self.position(), tick).into());
    }

    pub(super) fn seek(&mut self, seek: Seek) {
        let (now, shown) = (self.position().tick(), self.shown().tick());
        self.look_at(match seek {
            Seek::Tick(tick) if tick < now => {
                return self.play_gesture(vec![Action::Rewind { tick: tick.into() }]);
            }
            Seek::Tick(tick) => tick,
            Seek::Earlier => shown.saturating_sub(1),
            Seek::Later => shown + 1,
            Seek::Now => now,
            Seek::PlanEnd => self.forecast.end(),
        });
        self.turn.cue = (self.shown().tick() != shown).then_some(Cue::Click);
        self.answer(Reply::Moment);
    }

    /// Makes a move at the moment that is shown. One that is refused there plays nothing.
    pub(super) fn by_hand(&mut self, gesture: Gesture, act: impl FnOnce(&mut Self)) {
        if !self.is_looking_ahead() {
            self.gesture(gesture, act);
            return;
        }
        // Tick is the one move that means something at the very end: let it come to that, unless
        // that would spend a try.
        let (tick, is_over) = (self.shown().tick(), !self.shown().is_playing());
        if is_over && (gesture != Gesture::Tick || self.win_at_stake().is_some()) {
            return self.answer(Reply::OverByThen);
        }
        let (mut trial, target, mut has_acted) = (self.clone(), self.target(), is_over);
        trial.gesture(Gesture::Ahead, |game| {
            game.play_up_to(tick);
            if !is_over {
                let depth = game.run.undo_depth();
                (game.ahead, game.target) = (None, target);
                game.turn.happened.clear();
                act(game);
                has_acted = game.run.undo_depth() > depth;
            }
        });
        if has_acted {
            *self = trial;
            self.detour = Some(Detour::PlayedTo(tick));
        } else if let Some(refusal) = trial.reply {
            self.answer(refusal);
        }
    }
}
