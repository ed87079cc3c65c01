//! Whether a few edits turn a plan into one that makes par.
//!
//! An edit adds, removes or moves one job, anywhere on any workstation. Holds and choices of copies
//! cost nothing, and nor do jobs that are left over at the win.

use std::collections::HashSet;

use super::obvious::Queues;
use super::pace::Pace;

use crate::game_core::solve::board::Board;
use crate::game_core::solve::oracle::Oracle;
use crate::game_core::{Level, Position, RecipeId, Tick};

const MOST_WORKSTATIONS: usize = 3;
const MOST_RECIPES: usize = 8;
/// What one move of the search costs, in the solver's steps.
const STEPS_A_MOVE: u64 = 150;

/// A run that is being played, and how it differs from the plan so far.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Line {
    board: Board,
    tick: Tick,
    /// The workstations before this one have had their turn on this tick.
    lane: usize,
    /// For each workstation, how many planned jobs it has started or dropped.
    passed: [u8; MOST_WORKSTATIONS],
    idle_from: [Tick; MOST_WORKSTATIONS],
    /// For each recipe, the jobs added less those dropped. One of each is a move.
    surplus: [i8; MOST_RECIPES],
    edits: u8,
}

impl Line {
    fn edit(&mut self, recipe: RecipeId, change: i8) {
        let surplus = &mut self.surplus[recipe.index()];
        self.edits += u8::from(*surplus * change >= 0);
        *surplus += change;
    }

    /// Lists the lines in which the workstation in turn starts a recipe, with any copies.
    fn start(&self, level: &Level, recipe: RecipeId, lines: &mut Vec<Self>) {
        let mut line = Self { lane: self.lane + 1, ..self.clone() };
        line.idle_from[self.lane] = self.tick + level.recipe(recipe).ticks();
        for lives in self.board.fresher_ways(level, recipe) {
            let mut fresher = line.clone();
            fresher.board.start_taking(level, recipe, lives);
            lines.push(fresher);
        }
        line.board.start(level, recipe);
        lines.push(line);
    }

    /// Lists the lines in which it starts a job that is added, or a planned one that is reached
    /// by dropping those before it.
    fn branch(&self, level: &Level, queue: &[RecipeId], most_edits: u8, lines: &mut Vec<Self>) {
        for (recipe, _) in level.recipes() {
            let is_moved = self.surplus[recipe.index()] < 0;
            if (is_moved || self.edits < most_edits) && self.board.has_cards(level, recipe) {
                let mut added = self.clone();
                added.edit(recipe, 1);
                added.start(level, recipe, lines);
            }
        }
        let mut line = self.clone();
        for &recipe in &queue[self.passed[self.lane].into()..] {
            line.passed[self.lane] += 1;
            if line.board.has_cards(level, recipe) {
                line.start(level, recipe, lines);
            }
            line.edit(recipe, -1);
            if line.edits > most_edits {
                break;
            }
        }
    }
}

/// Whether any of some plans is at most so many edits from one that wins on the tick of par.
pub(super) async fn is_near_par(
    opening: &Position,
    plans: &[Queues],
    most_edits: u8,
    par: Tick,
    oracle: &mut Oracle,
    pace: &mut Pace,
) -> bool {
    let level = opening.level();
    for queues in plans {
        let mut lines = vec![Line { board: Board::new(opening), ..Line::default() }];
        let mut seen = HashSet::new();
        while let Some(mut line) = lines.pop() {
            pace.spend(STEPS_A_MOVE).await;
            if let Some(queue) = queues.get(line.lane) {
                let waiting = lines.len();
                if line.idle_from[line.lane] <= line.tick {
                    line.branch(level, queue, most_edits, &mut lines);
                }
                line.lane += 1;
                lines.insert(waiting, line);
            } else if line.board.tick(level) {
                return true;
            } else {
                (line.tick, line.lane) = (line.tick + 1, 0);
                line.idle_from = line.idle_from.map(|tick| tick.max(line.tick));
                if pace.can_win(oracle, &line.board, par - line.tick).await
                    && seen.insert(line.clone())
                {
                    lines.push(line);
                }
            }
        }
    }
    false
}
