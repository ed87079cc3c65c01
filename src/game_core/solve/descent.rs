//! The depth-first search, backwards from a win on each tick in turn.

use super::bound;
use super::problem::{Problem, Task, Time};
use super::provers::Headway;
use super::seen::Seen;
use super::set::Set;
use super::stage::Stage;
use super::supply::Supply;

#[derive(Default)]
struct Frame {
    stage: Stage,
    /// The recipes still to try completing at this stage, before stepping back from it.
    options: Set,
    /// The one that is being tried.
    chosen: Task,
}

pub(super) struct Descent {
    /// The time of the win that is being sought. Every earlier one is ruled out.
    horizon: Time,
    /// The first `depth` frames are the plan in hand. The others keep their memory for reuse.
    frames: Vec<Frame>,
    depth: usize,
    supply: Supply,
    seen: Seen,
}

impl Descent {
    pub fn new(problem: &Problem, memory_bytes: usize) -> Self {
        let mut supply = Supply::new();
        supply.restart(problem, &problem.board);
        Self {
            horizon: 0,
            frames: vec![Frame::default()],
            depth: 0,
            supply,
            seen: Seen::new(memory_bytes),
        }
    }

    /// Makes one move, and adds its cost to `steps`.
    pub fn advance(&mut self, problem: &Problem, steps: &mut u64) -> Headway {
        let Some(top) = self.depth.checked_sub(1) else { return self.widen(problem, steps) };
        let frame = &mut self.frames[top];
        *steps += 10 + frame.stage.needs.len() as u64;
        // The recipe with the longest way behind it is the likeliest to belong at the end.
        let earliest_end = |&recipe: &usize| self.supply.earliest_end(problem, recipe);
        if let Some(recipe) = frame.options.max_by_key(earliest_end) {
            self.complete(problem, recipe);
        } else if let Some(worthwhile) = frame.stage.step_back(problem) {
            if frame.stage.time > 0 {
                self.enter(problem, worthwhile, steps);
            } else if frame.stage.is_met(problem) {
                let plan = self.frames[..top].iter().rev().map(|frame| frame.chosen.into());
                return Headway::Found(plan.collect(), self.horizon);
            } else {
                self.depth = top;
            }
        } else {
            self.depth = top;
        }
        Headway::Searching
    }

    /// Starts on the next horizon.
    fn widen(&mut self, problem: &Problem, steps: &mut u64) -> Headway {
        if self.horizon == problem.deadline {
            return Headway::Exhausted;
        }
        *steps += 20 + 4 * problem.rules.len() as u64;
        self.horizon += 1;
        self.supply.extend(problem);
        self.frames[0].stage.win_at(problem, self.horizon);
        self.depth = 1;
        self.enter(problem, Set::ALL, steps);
        Headway::Searching
    }

    /// Opens a frame in which one more recipe completes at the same time.
    fn complete(&mut self, problem: &Problem, recipe: usize) {
        if self.depth == self.frames.len() {
            self.frames.push(Frame::default());
        }
        let (plan, spare) = self.frames.split_at_mut(self.depth);
        let (parent, child) = (&mut plan[self.depth - 1], &mut spare[0]);
        child.stage.copy(&parent.stage);
        parent.chosen = child.stage.complete(problem, recipe);
        child.options = parent.options & options(problem, &self.supply, &child.stage);
        parent.options.remove(recipe);
        self.depth += 1;
    }

    /// Takes up the top frame at a new time, or drops it.
    fn enter(&mut self, problem: &Problem, worthwhile: Set, steps: &mut u64) {
        let Frame { stage, options: open, .. } = &mut self.frames[self.depth - 1];
        *open = worthwhile & options(problem, &self.supply, stage);
        // With no choice to make, judging the stage can wait until there is one.
        let goes_on = open.is_empty()
            || visit(problem, stage, self.horizon, &mut self.seen, steps)
                && bound::admits(problem, &self.supply, stage, steps);
        self.depth -= usize::from(!goes_on);
    }
}

/// The recipes that could complete at a stage, to some use.
fn options(problem: &Problem, supply: &Supply, stage: &Stage) -> Set {
    if stage.tasks.len() as i32 >= problem.vacant(stage.time) {
        return Set::default();
    }
    let possible = stage.useful(problem) & supply.by(stage.time).possible;
    let rivals = stage.tasks.iter().map(|&task| supply.rivals(problem, task, stage.time));
    rivals.fold(possible, Set::without)
}

/// Notes a visit on the way back from a win at the horizon, and says whether to go on.
///
/// If the stage is known to lie fewer ticks before a win, reaching it would give a win before the
/// horizon, and those are ruled out. If as many, this horizon may have tried it already.
fn visit(
    problem: &Problem,
    stage: &Stage,
    horizon: Time,
    seen: &mut Seen,
    steps: &mut u64,
) -> bool {
    let key = seen.new_key();
    // Once the position's own jobs have completed, one time is like any other.
    key.push([stage.time.min(problem.settles + 1) as u8, stage.tasks.len() as u8]);
    key.extend(stage.tasks.iter().map(|it| [it.recipe as u8, (stage.time - it.starts) as u8]));
    key.extend(stage.needs.iter().map(|need| [need.kind, need.wait]));
    seen.improve(((horizon - stage.time) << 8 | (0xff - horizon)) as u32, steps)
}
