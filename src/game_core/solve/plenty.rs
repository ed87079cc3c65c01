//! Plays every line, tick by tick, under a pretence that leaves few boards.
//!
//! The pretence only helps the player. So if no line wins there is no win, and if the first line
//! that wins also does so in earnest, that is par. Otherwise it starts again and pretends less.

use super::choices::Choices;
use super::pretence::Pretence;
use super::problem::{Problem, Time};
use super::provers::Headway;
use super::set::Set;
use super::shelves::{Node, Shelves};
use super::tails::Tails;

pub(super) struct Plenty {
    /// Every win before this time is ruled out.
    pub floor: Time,
    tails: Tails,
    pretence: Pretence,
    shelves: Shelves,
    /// How many of the nodes have been taken up.
    played: usize,
    /// The first `depth` hold the board of the last of those, with one more start in each.
    line: Vec<Choices>,
    depth: usize,
    ticked: Node,
    memory_bytes: usize,
}

impl Plenty {
    pub fn new(problem: &Problem, memory_bytes: usize) -> Self {
        Self {
            floor: 1,
            tails: Tails::new(problem),
            pretence: Pretence::new(problem),
            shelves: Shelves::new(),
            played: 0,
            line: (0..problem.workstations + 2).map(|_| Choices::default()).collect(),
            depth: 0,
            ticked: Node::default(),
            memory_bytes,
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.shelves.bytes > self.memory_bytes
    }

    /// Makes one move, and adds its cost to `steps`.
    pub fn advance(&mut self, problem: &Problem, steps: &mut u64) -> Headway {
        *steps += 10;
        if let Some(top) = self.depth.checked_sub(1) {
            let (line, spare) = self.line.split_at_mut(self.depth);
            if line[top].start_next(problem, &mut spare[0]) {
                return self.tick(problem, steps);
            }
            self.depth = top;
        } else if let Some(node) = self.shelves.nodes.get(self.played) {
            self.played += 1;
            if !node.is_outdone {
                let worthwhile = self.tails.worthwhile(problem, problem.deadline - node.time);
                self.line[0].board.copy(&node.board);
                self.line[0].open(problem, worthwhile & useful(problem, node.endless));
                return self.tick(problem, steps);
            }
        } else if self.played > 0 {
            return Headway::Exhausted;
        } else {
            // A round begins.
            *steps += 300;
            self.ticked = Node { board: problem.board.clone(), ..Node::default() };
            self.keep_ticked(problem, steps);
        }
        Headway::Searching
    }

    /// Takes up the board above the line, and lets a tick pass on a copy of it.
    fn tick(&mut self, problem: &Problem, steps: &mut u64) -> Headway {
        let (ticked, parent) = (&mut self.ticked, self.played - 1);
        let Node { endless, time, .. } = self.shelves.nodes[parent];
        (ticked.endless, ticked.time, ticked.parent) = (endless, time + 1, parent);
        ticked.board.copy(&self.line[self.depth].board);
        ticked.starts.clear();
        ticked.starts.extend(self.line[..self.depth].iter().filter_map(|it| it.booking(time)));
        self.depth += 1;
        *steps += 10 + 2 * (ticked.board.free.len() + problem.roles.len()) as u64;
        if ticked.board.tick(&problem.level) {
            return self.try_in_earnest(problem, steps);
        }
        if ticked.time < problem.deadline {
            self.keep_ticked(problem, steps);
        }
        Headway::Searching
    }

    fn keep_ticked(&mut self, problem: &Problem, steps: &mut u64) {
        let Node { board, endless, time, .. } = &mut self.ticked;
        self.pretence.apply(problem, board, endless);
        self.tails.trim(board, problem.deadline - *time);
        self.shelves.offer(problem, &self.ticked, steps);
    }

    fn try_in_earnest(&mut self, problem: &Problem, steps: &mut u64) -> Headway {
        let (mut node, mut plan, par) = (&self.ticked, Vec::new(), self.ticked.time);
        while node.time > 0 {
            plan.extend(&node.starts);
            node = &self.shelves.nodes[node.parent];
        }
        *steps += par as u64 * (20 + plan.len() as u64);
        if self.pretence.bears_out(problem, &mut plan, par, self.ticked.endless) {
            return Headway::Found(plan, par);
        }
        self.floor = self.floor.max(par);
        (self.shelves, self.played, self.depth) = (Shelves::new(), 0, 0);
        Headway::Searching
    }
}

/// The recipes that create or hold a card that is not endless.
fn useful(problem: &Problem, endless: Set) -> Set {
    let serves = |&recipe: &usize| {
        let rule = &problem.rules[recipe];
        !(rule.creates.kinds | rule.holds).without(endless).is_empty()
    };
    (0..problem.rules.len()).filter(serves).collect()
}
