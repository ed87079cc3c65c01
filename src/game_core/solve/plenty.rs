//! Proves that there is no win, where an endless source makes too many boards to play out.
//!
//! It plays every line, but pretends that a pile of lasting cards which has grown by some margin
//! never runs out. That only helps the player, and it leaves few boards. If the player then wins,
//! the pretence may be to blame, so it tries again with a wider margin. The first try also pretends
//! that ingredients never wilt, since their lives make many boards and often do not matter.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::board::Board;
use super::choices::Choices;
use super::problem::{FOREVER, Problem, Time};
use super::provers::Headway;
use super::seen::Seen;
use super::set::Set;
use super::tails::Tails;
use crate::game_core::KindId;

/// What a waiting board costs beyond its cards, in bytes.
const BOARD_BYTES: usize = 200;

/// The pretence about one kind.
struct Pile {
    kind: KindId,
    /// The copies in the position, those at work included.
    stock: usize,
    /// The most that one tick's starts and the goal could ask for.
    appetite: usize,
}

pub(super) struct Plenty {
    tails: Tails,
    piles: Vec<Pile>,
    is_first_try: bool,
    margin: usize,
    has_pretended: bool,
    time: Time,
    /// The boards at this time that are still to be played on from, and those at the next.
    now: Vec<Board>,
    next: Vec<Board>,
    next_bytes: usize,
    /// The first `depth` hold a board of this time, with one more start in each.
    starts: Vec<Choices>,
    depth: usize,
    ticked: Board,
    seen: Seen,
    memory_bytes: usize,
    pub has_given_up: bool,
}

impl Plenty {
    pub fn new(problem: &Problem, memory_bytes: usize) -> Self {
        Self::trying(problem, true, 1, memory_bytes)
    }

    fn trying(problem: &Problem, is_first_try: bool, margin: usize, memory_bytes: usize) -> Self {
        let pile = |kind: usize| {
            let stacks =
                problem.rules.iter().map(|it| it.consumes.count(kind) + it.releases.count(kind));
            let appetite =
                stacks.fold(0, i32::max) * problem.workstations + problem.goal.count(kind);
            let kind = KindId::at(kind);
            Pile {
                kind,
                stock: problem.board.expected(&problem.level, kind),
                appetite: appetite as usize,
            }
        };
        let lasting = (0..problem.roles.len()).filter(|&kind| {
            let role = &problem.roles[kind];
            let is_ingredient = role.borrowers.is_empty() && problem.goal.count(kind) == 0;
            role.lasts == FOREVER || is_first_try && is_ingredient && role.becomes.is_none()
        });
        Self {
            tails: Tails::new(problem),
            piles: lasting.map(pile).collect(),
            is_first_try,
            margin,
            has_pretended: false,
            time: 0,
            now: vec![problem.board.clone()],
            next: Vec::new(),
            next_bytes: 0,
            starts: (0..problem.workstations + 2).map(|_| Choices::default()).collect(),
            depth: 0,
            ticked: Board::default(),
            seen: Seen::new(memory_bytes / 2),
            memory_bytes,
            has_given_up: false,
        }
    }

    /// Makes one move, and adds its cost to `steps`. It never finds a plan.
    pub fn advance(&mut self, problem: &Problem, steps: &mut u64) -> Headway {
        *steps += 10 + problem.rules.len() as u64;
        if let Some(top) = self.depth.checked_sub(1) {
            let (line, spare) = self.starts.split_at_mut(self.depth);
            if !line[top].start_next(problem, &mut spare[0]) {
                self.depth = top;
                return Headway::Searching;
            }
        } else if let Some(board) = self.now.pop() {
            let recipes = self.worthwhile(problem, &board);
            self.starts[0].board = board;
            self.starts[0].open(problem, recipes);
        } else {
            (self.now, self.next_bytes) = (std::mem::take(&mut self.next), 0);
            self.time += 1;
            let is_over = self.now.is_empty() || self.time == problem.deadline;
            return if is_over { Headway::Exhausted } else { Headway::Searching };
        }
        self.ticked.copy(&self.starts[self.depth].board);
        self.depth += 1;
        *steps += 10 + 2 * self.ticked.free.len() as u64;
        if !self.ticked.tick(&problem.level) {
            self.keep_ticked(problem, steps);
        } else if self.has_pretended {
            *steps += 50 * problem.rules.len() as u64;
            let wider = if self.is_first_try { 0 } else { 1 + self.margin / 2 };
            *self = Self::trying(problem, false, self.margin + wider, self.memory_bytes);
        } else {
            self.has_given_up = true;
        }
        Headway::Searching
    }

    /// Leaves out the recipes that only add to endless piles.
    fn worthwhile(&self, problem: &Problem, board: &Board) -> Set {
        let endless =
            self.piles.iter().filter(|it| place_of(board, it).len() >= it.stock + self.margin);
        let endless: Set = endless.map(|pile| pile.kind.index()).collect();
        let serves = |&recipe: &usize| {
            let rule = &problem.rules[recipe];
            !rule.creates.kinds.without(endless).is_empty() || { rule.releases.kinds }
                .any(|kind| problem.roles[kind].lasts != FOREVER)
        };
        self.tails.worthwhile(problem, problem.deadline - self.time).filter(serves).collect()
    }

    fn keep_ticked(&mut self, problem: &Problem, steps: &mut u64) {
        let board = &mut self.ticked;
        self.tails.trim(board, problem.deadline - self.time - 1);
        for pile in &self.piles {
            let (place, endless) = (place_of(board, pile), pile.stock + self.margin);
            for (_, life) in &mut board.free[place.clone()] {
                self.has_pretended |= std::mem::take(life) > 0;
            }
            // An endless pile is topped up after each tick, so far that the next cannot end it.
            if place.len() >= endless {
                board
                    .free
                    .splice(place, std::iter::repeat_n((pile.kind, 0), endless + pile.appetite));
                self.has_pretended = true;
            }
        }
        board.write_key(self.seen.new_key());
        if self.seen.improve(0, steps) {
            *steps += 30;
            self.next_bytes += BOARD_BYTES + size_of_val(&board.free[..]);
            self.next.push(board.clone());
            self.has_given_up = self.next_bytes > self.memory_bytes / 4;
        }
    }
}

fn place_of(board: &Board, pile: &Pile) -> std::ops::Range<usize> {
    board.free.partition_point(|card| card.0 < pile.kind)
        ..board.free.partition_point(|card| card.0 <= pile.kind)
}
