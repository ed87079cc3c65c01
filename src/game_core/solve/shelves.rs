//! The best boards that a search has reached. A spare card never does harm, so a board need not be
//! played on from if one that came as soon has the same jobs and all of its cards.

use super::board::Board;
use super::problem::{Booking, Problem, Time};
use super::set::Set;

const SHELVES: usize = 256;
/// What a node costs beyond its cards, in bytes.
const NODE_BYTES: usize = 400;

/// A board as a tick leaves it.
#[derive(Clone, Default)]
pub(super) struct Node {
    pub board: Board,
    /// The kinds that are pretended never to run out.
    pub endless: Set,
    pub time: Time,
    /// The place of the node a tick before, and the starts that were made on it.
    pub parent: usize,
    pub starts: Vec<Booking>,
    /// Whether another of the same time covers it.
    pub is_outdone: bool,
}

pub(super) struct Shelves {
    /// In order of time.
    pub nodes: Vec<Node>,
    /// The outline and place of each node that none covers. Those with the same jobs share a shelf.
    shelves: Vec<Vec<(u64, usize)>>,
    pub bytes: usize,
}

impl Shelves {
    pub fn new() -> Self {
        Self { nodes: Vec::new(), shelves: vec![Vec::new(); SHELVES], bytes: 0 }
    }

    /// Keeps a copy of a node, unless another covers it. The cost is added to `steps`.
    pub fn offer(&mut self, problem: &Problem, new: &Node, steps: &mut u64) {
        let (outline, shelf) = (new.outline(problem), &mut self.shelves[new.shelf()]);
        for (passed, &(other, place)) in shelf.iter().rev().enumerate() {
            if outline & !other == 0 && self.nodes[place].covers(problem, new, steps) {
                *steps += passed as u64 / 4;
                return;
            }
        }
        *steps += 50 + shelf.len() as u64 / 2;
        shelf.retain(|&(other, place)| {
            let old = &mut self.nodes[place];
            if other & !outline != 0 || !new.covers(problem, old, steps) {
                return true;
            }
            old.is_outdone = old.time == new.time;
            false
        });
        shelf.push((outline, self.nodes.len()));
        self.bytes += NODE_BYTES + size_of_val(&new.board.free[..]);
        self.nodes.push(new.clone());
    }
}

impl Node {
    /// A card that turns is as good only as one of the same life. Any other is as good as an older.
    fn covers(&self, problem: &Problem, other: &Self, steps: &mut u64) -> bool {
        *steps += 6;
        let mut cards = self.board.free.iter();
        let mut wanted = other.board.free.iter().filter(|it| !self.endless.contains(it.0.index()));
        other.endless.without(self.endless).is_empty()
            && wanted.all(|&(kind, life)| {
                let turns = problem.roles[kind.index()].becomes.is_some();
                cards.any(|it| it.0 == kind && (it.1 == life || it.1 > life && !turns))
            })
            && self.board.running == other.board.running
            && self.board.held == other.board.held
    }

    /// Some bits for each pile, such that a node has all those of any that it covers.
    fn outline(&self, problem: &Problem) -> u64 {
        let lane = |kind: usize, bits: u64| bits.rotate_left(9 * kind as u32);
        let mut outline = self.endless.fold(0, |all, kind| all | lane(kind, 0xff));
        for pile in self.board.free.chunk_by(|a, b| a.0 == b.0) {
            for (copy, &(kind, life)) in pile.iter().enumerate() {
                let turns = problem.roles[kind.index()].becomes.is_some();
                outline |= lane(kind.index(), 1 << (if turns { life.into() } else { copy } % 8));
            }
        }
        outline
    }

    fn shelf(&self) -> usize {
        let running = self.board.running.iter().map(|job| 13 * job.0.index() + usize::from(job.1));
        let held = self.board.held.iter().map(|card| usize::from(card.2));
        running.chain(held).fold(0, |hash, part| (67 * hash + part) % SHELVES)
    }
}
