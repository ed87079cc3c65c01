//! The depth-first search for format 2, forwards to a win on each tick in turn.

use super::choices::Choices;
use super::outlook::Outlook;
use super::problem::{Problem, Time};
use super::provers::Headway;
use super::seen::Seen;
use super::tails::Tails;

/// Most positions are settled in fewer steps, and sooner without the closer counts.
pub(super) const QUICK_STEPS: u64 = 50_000;

#[derive(Default)]
struct Frame {
    choices: Choices,
    time: Time,
    /// The tick is tried before any start, so the first win has no start that it can do without.
    has_ticked: bool,
}

pub(super) struct Ascent {
    /// The time of the win that is being sought. Every earlier one is ruled out.
    horizon: Time,
    /// The first `depth` frames are the line in hand. The others keep their memory for reuse.
    frames: Vec<Frame>,
    depth: usize,
    tails: Tails,
    outlook: Outlook,
    seen: Seen,
}

impl Ascent {
    pub fn new(problem: &Problem, memory_bytes: usize) -> Self {
        Self {
            horizon: 0,
            frames: vec![Frame::default()],
            depth: 0,
            tails: Tails::new(problem),
            outlook: Outlook::new(),
            seen: Seen::new(memory_bytes),
        }
    }

    /// Makes one move, and adds its cost to `steps`.
    pub fn advance(&mut self, problem: &Problem, steps: &mut u64) -> Headway {
        let Some(top) = self.depth.checked_sub(1) else { return self.widen(problem, steps) };
        if self.depth == self.frames.len() {
            self.frames.push(Frame::default());
        }
        let (line, spare) = self.frames.split_at_mut(self.depth);
        let (parent, child) = (&mut line[top], &mut spare[0]);
        *steps += 8 + parent.choices.board.free.len() as u64;
        if !std::mem::replace(&mut parent.has_ticked, true) {
            child.choices.board.copy(&parent.choices.board);
            child.time = parent.time + 1;
            if child.choices.board.tick(&problem.level) {
                let plan = line.iter().filter_map(|it| it.choices.booking(it.time));
                return Headway::Found(plan.collect(), child.time);
            }
            self.enter(problem, steps);
        } else if parent.choices.start_next(problem, &mut child.choices) {
            (child.time, child.has_ticked) = (parent.time, false);
            self.depth += 1;
        } else {
            self.depth = top;
        }
        Headway::Searching
    }

    /// Takes note that no win comes before some time.
    pub fn skip_to(&mut self, floor: Time) {
        if self.horizon < floor {
            (self.horizon, self.depth) = (floor - 1, 0);
        }
    }

    /// Starts on the next horizon.
    fn widen(&mut self, problem: &Problem, steps: &mut u64) -> Headway {
        if self.horizon == problem.deadline {
            return Headway::Exhausted;
        }
        self.horizon += 1;
        self.frames[0].choices.board.copy(&problem.board);
        self.enter(problem, steps);
        Headway::Searching
    }

    /// Takes up the frame above the line, unless it cannot lead to a win at the horizon.
    fn enter(&mut self, problem: &Problem, steps: &mut u64) {
        let Frame { choices, time, has_ticked } = &mut self.frames[self.depth];
        let left = self.horizon - *time;
        if left == 0 {
            return;
        }
        self.tails.trim(&mut choices.board, left);
        choices.board.write_key(self.seen.new_key());
        // A board that was reached sooner would win before the horizon. One that was reached as
        // soon may have been tried for this horizon already.
        if !self.seen.improve((*time << 8 | (0xff - self.horizon)) as u32, steps) {
            return;
        }
        let worthwhile = self.tails.worthwhile(problem, left);
        let (outlook, board) = (&mut self.outlook, &choices.board);
        if outlook.admits(problem, &self.tails, board, left, steps)
            && (*steps < QUICK_STEPS || outlook.admits_closely(problem, board, left, steps))
        {
            choices.open(problem, worthwhile);
            *has_ticked = false;
            self.depth += 1;
        }
    }
}
