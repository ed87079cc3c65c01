//! The depth-first search, backwards from a win on each tick in turn.

use super::bound;
use super::problem::{Problem, Task, Time};
use super::seen::Seen;
use super::set::Set;
use super::stage::Stage;
use super::supply::Supply;

/// What one move of the search came to.
pub(super) enum Progress {
    Searching,
    /// These starts win at this time.
    Found(Vec<Task>, Time),
    Exhausted,
}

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
        Self {
            horizon: 0,
            frames: vec![Frame::default()],
            depth: 0,
            supply: Supply::new(problem),
            // The rest allows for the frames, and for a list's old copy while it grows.
            seen: Seen::new(memory_bytes / 4),
        }
    }

    /// Makes one move, and adds its cost to `steps`.
    pub fn advance(&mut self, problem: &Problem, steps: &mut u64) -> Progress {
        let Some(top) = self.depth.checked_sub(1) else { return self.widen(problem, steps) };
        let frame = &mut self.frames[top];
        *steps += 10 + frame.stage.needs.len() as u64;
        // The recipe with the longest way behind it is the likeliest to belong at the end.
        let earliest_end =
            |&recipe: &usize| self.supply.heads[recipe] + problem.rules[recipe].ticks;
        if let Some(recipe) = frame.options.max_by_key(earliest_end) {
            self.complete(problem, recipe);
        } else if let Some(worthwhile) = frame.stage.step_back(problem) {
            if frame.stage.time > 0 {
                self.enter(problem, worthwhile, steps);
            } else if frame.stage.is_met(problem) {
                let plan = self.frames[..top].iter().rev().map(|frame| frame.chosen);
                return Progress::Found(plan.collect(), self.horizon);
            } else {
                self.depth = top;
            }
        } else {
            self.depth = top;
        }
        Progress::Searching
    }

    /// Starts on the next horizon.
    fn widen(&mut self, problem: &Problem, steps: &mut u64) -> Progress {
        if self.horizon == problem.deadline {
            return Progress::Exhausted;
        }
        *steps += 20 + 4 * problem.rules.len() as u64;
        self.horizon += 1;
        self.supply.extend(problem);
        self.frames[0].stage.win_at(problem, self.horizon);
        self.depth = 1;
        self.enter(problem, Set::ALL, steps);
        Progress::Searching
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
            || bound::admits(problem, &self.supply, stage, steps)
                && self.seen.visit(problem, stage, self.horizon, steps);
        self.depth -= usize::from(!goes_on);
    }
}

/// The recipes that could complete at a stage, to some use.
fn options(problem: &Problem, supply: &Supply, stage: &Stage) -> Set {
    if stage.tasks.len() as i32 >= problem.vacant(stage.time) {
        return Set::default();
    }
    let ceiling = supply.by(stage.time);
    let mut options = stage.useful(problem) & ceiling.possible;
    for task in &stage.tasks {
        for (kind, count) in problem.rules[task.recipe].releases.iter() {
            if count == ceiling.cards[kind] {
                problem.roles[kind].borrowers.for_each(|recipe| options.remove(recipe));
            }
        }
    }
    options
}
