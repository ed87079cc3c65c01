//! A rewind that keeps the future.

use super::sketch::{Sketch, Timetable};
use super::{Plan, Queued, Spot, copies};
use crate::game_core::rules::layout::Lives;
use crate::game_core::{Position, Run, Tick};

/// How a job goes before the rewind, and has to go after it.
#[derive(Clone, Copy)]
struct Precedent {
    /// The soonest tick on which it may start.
    start: Tick,
    lives: Lives,
}

impl Plan {
    /// Takes in the jobs that a rewind to `tick` is about to undo, at the front of their queues.
    /// Call it before that event. A tick that is still to come changes nothing.
    ///
    /// A job gets a hold only where it would otherwise start sooner than it did, and remembers its
    /// copies only where it would take others. So does one that was planned already, or it could
    /// slip into the past and take the cards of an undone job.
    pub fn rewind(&mut self, run: &Run, tick: Tick) {
        let now = run.position();
        let Some(then) = run.position_after(tick) else { return };

        let planned = self.precedents(now);
        let mut precedents = vec![Vec::new(); planned.len()];
        for position in run.positions_before_ticks().skip(tick.into()).chain([now.clone()]) {
            for job in position.running().filter(|job| job.started == position.tick) {
                let (workstation, recipe) = (job.workstation, job.recipe);
                let lane = &mut precedents[workstation.index()];
                let undone = Queued { recipe, hold: 0, lives: [0; _], key: self.key_of(job) };
                self.insert(Spot { workstation, index: lane.len() }, undone);
                let stack = &position.workstation(workstation).stack;
                let lives = copies::lives_of(&position, recipe, stack);
                lane.push(Precedent { start: job.started, lives });
            }
        }
        precedents.iter_mut().zip(planned).for_each(|(lane, planned)| lane.extend(planned));
        self.keys.rewind(then.jobs());
        self.repeat(&precedents, then, now.tick);
    }

    /// For each queue, how its jobs go from the present. One that does not start now must not.
    fn precedents(&self, now: &Position) -> Vec<Vec<Precedent>> {
        let (timetable, later) =
            (Timetable::new(self, now), now.level().deadline().min(now.tick + 1));
        let mut lanes = vec![Vec::new(); now.workstations.len()];
        for (spot, _) in self.jobs() {
            let (start, lives) = timetable.of(spot).unwrap_or((later, Lives::default()));
            lanes[spot.workstation.index()].push(Precedent { start, lives });
        }
        lanes
    }

    /// Plays from `then` through the starts of `last`, and pins each job that would stray.
    fn repeat(&mut self, precedents: &[Vec<Precedent>], then: &Position, last: Tick) {
        let (level, mut sketch) = (then.level(), Sketch::new(then));
        while !sketch.is_over(level) && sketch.tick <= last {
            for (at, _) in then.workstations() {
                let spot = sketch.head(at);
                let Some(job) = self.job(spot) else { continue };
                let Some(taken) = sketch.due(level, at, job) else { continue };
                let Precedent { start, lives } = precedents[at.index()][spot.index];
                if sketch.tick < start {
                    self.set_hold(spot, start);
                    continue;
                }
                if taken != lives {
                    let stock = sketch.board.free_cards();
                    self.set_lives(
                        spot,
                        copies::to_remember(level.recipe(job.recipe), lives, stock),
                    );
                }
                sketch.start_head(level, at, job.recipe, lives);
            }
            sketch.resolve_tick(level);
        }
    }
}
