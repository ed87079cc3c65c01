//! Whether a board can be won in time, for a caller that asks about many.

use std::collections::HashMap;

use super::Budget;
use super::board::Board;
use super::choices::Choices;
use super::outlook::Outlook;
use super::problem::{Problem, Time};
use super::tails::Tails;
use crate::game_core::{Position, RecipeId, Tick};

/// What an answer takes up besides its key, with room for the table to grow.
const ANSWER_BYTES: usize = 96;

#[derive(Default)]
struct Probe {
    choices: Choices,
    left: Time,
    /// Whether a tick has just been resolved. Only such boards are remembered.
    is_fresh: bool,
    has_ticked: bool,
}

/// A forward search that never forgets an answer. So some questions never cost more than those
/// and others together, in whatever order they come.
pub(in crate::game_core) struct Oracle {
    problem: Problem,
    tails: Tails,
    outlook: Outlook,
    answers: HashMap<Box<[u8]>, bool>,
    key: Vec<[u8; 2]>,
    /// The first `depth` probes are the line in hand. The others keep their memory for reuse.
    probes: Vec<Probe>,
    depth: usize,
    allowance: Budget,
}

impl Oracle {
    pub fn new(position: &Position, allowance: Budget) -> Self {
        let problem = Problem::new(position);
        let (tails, outlook) = (Tails::new(&problem), Outlook::new());
        let (answers, key, probes) = (HashMap::new(), Vec::new(), vec![Probe::default()]);
        Self { problem, tails, outlook, answers, key, probes, depth: 0, allowance }
    }

    /// Whether a start could serve a win within so many ticks.
    pub fn is_worthwhile(&self, recipe: RecipeId, left: Tick) -> bool {
        self.tails.recipes[recipe.index()] <= left.into()
    }

    pub fn is_spent(&self) -> bool {
        self.allowance.steps == 0 || self.allowance.memory_bytes == 0
    }

    pub fn charge(&mut self, steps: u64) {
        self.allowance.steps = self.allowance.steps.saturating_sub(steps);
    }

    /// Asks whether a board can win within so many ticks. Without an answer, call `advance`.
    pub fn ask(&mut self, board: &Board, left: Tick, steps: &mut u64) -> Option<bool> {
        self.depth = 0;
        self.probes[0].choices.board.copy(board);
        self.probes[0].left = left.into();
        self.enter(steps)
    }

    /// Makes one move towards the answer, and adds its cost to `steps`.
    pub fn advance(&mut self, steps: &mut u64) -> Option<bool> {
        let top = self.depth.checked_sub(1)?;
        if self.depth == self.probes.len() {
            self.probes.push(Probe::default());
        }
        let (line, spare) = self.probes.split_at_mut(self.depth);
        let (parent, child) = (&mut line[top], &mut spare[0]);
        *steps += 8 + parent.choices.board.free.len() as u64;
        if !std::mem::replace(&mut parent.has_ticked, true) {
            child.choices.board.copy(&parent.choices.board);
            child.left = parent.left - 1;
            if child.choices.board.tick(&self.problem.level) || self.enter(steps) == Some(true) {
                (0..=top).for_each(|index| self.remember(index, true));
                return Some(true);
            }
        } else if parent.choices.start_next(&self.problem, &mut child.choices) {
            (child.left, child.is_fresh, child.has_ticked) = (parent.left, false, false);
            self.depth += 1;
        } else {
            self.remember(top, false);
            self.depth = top;
        }
        (self.depth == 0).then_some(false)
    }

    /// Takes up the probe above the line, unless its answer is plain or known.
    fn enter(&mut self, steps: &mut u64) -> Option<bool> {
        let Probe { choices, left, is_fresh, has_ticked } = &mut self.probes[self.depth];
        if *left == 0 {
            return Some(false);
        }
        self.tails.trim(&mut choices.board, *left);
        *steps += 20;
        if let Some(&answer) = self.answers.get(key_of(&choices.board, *left, &mut self.key)) {
            return Some(answer);
        }
        (*is_fresh, *has_ticked) = (true, false);
        let (problem, board) = (&self.problem, &choices.board);
        if !self.outlook.admits(problem, &self.tails, board, *left, steps)
            || !self.outlook.admits_closely(problem, board, *left, steps)
        {
            self.remember(self.depth, false);
            return Some(false);
        }
        choices.open(&self.problem, self.tails.worthwhile(&self.problem, *left));
        self.depth += 1;
        None
    }

    fn remember(&mut self, index: usize, answer: bool) {
        let probe = &self.probes[index];
        if probe.is_fresh {
            let key = key_of(&probe.choices.board, probe.left, &mut self.key);
            let room = &mut self.allowance.memory_bytes;
            *room = room.saturating_sub(key.len() + ANSWER_BYTES);
            self.answers.insert(key.into(), answer);
        }
    }
}

fn key_of<'a>(board: &Board, left: Time, key: &'a mut Vec<[u8; 2]>) -> &'a [u8] {
    key.clear();
    key.push([left as u8, 0]);
    board.write_key(key);
    key.as_flattened()
}
