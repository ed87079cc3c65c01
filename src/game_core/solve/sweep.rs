//! A plain search forwards, through every line of play.
//!
//! Planning backwards is at its worst where little can happen, since it keeps inventing pasts
//! that no play leads to. Those are the positions whose whole future is quickly played out.

use super::board::Board;
use super::problem::{Booking, Problem, Task, Time};
use super::provers::Headway;
use super::seen::Seen;
use crate::game_core::RecipeId;
use crate::game_core::level::limits::STACK;

/// A board with more cards than this is far from having a small future.
const MOST_CARDS: usize = 200;

struct Frame {
    board: Board,
    time: Time,
    /// The next recipe to try starting, before letting a tick pass.
    next: usize,
}

pub(super) struct Sweep {
    /// Each frame but the last has started the recipe before its `next`.
    frames: Vec<Frame>,
    seen: Seen,
    best: Option<(Vec<Booking>, Time)>,
    /// The last time at which a win is still of interest.
    limit: Time,
    pub has_given_up: bool,
}

impl Sweep {
    pub fn new(problem: &Problem, memory_bytes: usize) -> Self {
        Self {
            frames: vec![Frame { board: problem.board.clone(), time: 0, next: 0 }],
            seen: Seen::new(memory_bytes),
            best: None,
            limit: problem.deadline,
            has_given_up: false,
        }
    }

    /// Makes one move, and adds its cost to `steps`.
    pub fn advance(&mut self, problem: &Problem, steps: &mut u64) -> Headway {
        let level = &problem.level;
        let Some(frame) = self.frames.last_mut() else {
            return self
                .best
                .take()
                .map_or(Headway::Exhausted, |(plan, par)| Headway::Found(plan, par));
        };
        *steps += 20 + (frame.board.free.len() + 2 * (problem.rules.len() - frame.next)) as u64;
        self.has_given_up = frame.board.free.len() > MOST_CARDS;
        let can_start = |&recipe: &usize| {
            problem.allowed.contains(recipe)
                && frame.time + problem.rules[recipe].ticks <= self.limit
                && frame.board.can_start(level, RecipeId::at(recipe))
        };
        if let Some(recipe) = (frame.next..problem.rules.len()).find(can_start) {
            let mut started = Frame { board: frame.board.clone(), time: frame.time, next: recipe };
            started.board.start(level, RecipeId::at(recipe));
            frame.next = recipe + 1;
            self.frames.push(started);
        } else if frame.time >= self.limit {
            self.frames.pop();
        } else {
            (frame.time, frame.next) = (frame.time + 1, 0);
            if frame.board.tick(level) {
                self.note_win();
            } else if !visit(problem, frame, &mut self.seen, steps) {
                self.frames.pop();
            }
        }
        Headway::Searching
    }

    fn note_win(&mut self) {
        let Some(Frame { time: par, .. }) = self.frames.pop() else { return };
        let start = |frame: &Frame| Task { recipe: frame.next - 1, starts: frame.time }.into();
        self.best = Some((self.frames.iter().map(start).collect(), par));
        self.limit = par - 1;
    }
}

/// Says whether a board is new, or at least reached earlier than before.
fn visit(problem: &Problem, frame: &mut Frame, seen: &mut Seen, steps: &mut u64) -> bool {
    // Of a kind that is never consumed, the goal and the workstations can use only so many. The
    // freshest are kept.
    let free = &mut frame.board.free;
    for place in (0..free.len()).rev() {
        let (kind, role) = (free[place].0, &problem.roles[free[place].0.index()]);
        let borrowed =
            if role.borrowers.is_empty() { 0 } else { STACK * problem.level.workstations() };
        let enough = borrowed + problem.goal.count(kind.index()) as usize;
        if role.consumers.is_empty() && free.get(place + enough).is_some_and(|card| card.0 == kind)
        {
            free.remove(place);
        }
    }
    frame.board.write_key(seen.new_key());
    seen.improve(frame.time as u32, steps)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::game_core::solve::{Budget, Verdict, solve};
    use crate::game_core::{Level, Position};

    /// The descent is nearly always first, so the sweep's wins are seldom seen through `solve`.
    #[test]
    fn alone_it_finds_the_same_par_and_a_plan_that_wins() {
        let traps = std::fs::read_dir("tests/fixtures/traps").unwrap().map(|it| it.unwrap().path());
        for path in traps.chain(["static/levels/last-spark.json".into()]) {
            let opening = Position::opening(Level::read(&std::fs::read(&path).unwrap()).unwrap());
            let problem = Problem::new(&opening);
            let mut sweep = Sweep::new(&problem, 1 << 20);
            let (plan, par) = loop {
                match sweep.advance(&problem, &mut 0) {
                    Headway::Searching => {}
                    Headway::Found(plan, par) => break (plan, par),
                    Headway::Exhausted => panic!("{path:?}"),
                }
            };
            let verdict = solve(&opening, Budget::default());
            assert!(
                matches!(verdict, Verdict::Solved(it) if Time::from(it.par()) == par),
                "{path:?}"
            );
            let (level, mut board) = (opening.level(), problem.board.clone());
            let won = (0..par).find(|&time| {
                for task in plan.iter().filter(|task| task.starts == time) {
                    assert!(board.can_start(level, RecipeId::at(task.recipe)), "{path:?}");
                    board.start(level, RecipeId::at(task.recipe));
                }
                board.tick(level)
            });
            assert_eq!(won, Some(par - 1), "{path:?}");
        }
    }
}
