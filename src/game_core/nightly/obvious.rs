//! The obvious plan: what the rule of play does, and how a player might lay that out.

use crate::game_core::judge::longest_chain_noting;
use crate::game_core::solve::board::Board;
use crate::game_core::{Level, Position, RecipeId, Tick};

/// The jobs of each workstation, in order.
pub(super) type Queues = Vec<Vec<RecipeId>>;

pub(super) struct ObviousPlan {
    pub starts: Vec<(Tick, RecipeId)>,
    pub wins: Tick,
}

impl ObviousPlan {
    /// Nothing, unless it wins by the deadline.
    pub fn new(opening: &Position) -> Option<Self> {
        let mut starts = Vec::new();
        let wins = longest_chain_noting(opening, |tick, recipe| starts.push((tick, recipe)))?;
        Some(Self { starts, wins })
    }

    /// Whether no job had its cards while a workstation stood waiting for it. Then pressing the
    /// recipes in turn starts each on its own tick, and so gives one of the layouts.
    pub fn is_prompt(&self, opening: &Position) -> bool {
        let (level, mut board) = (opening.level(), Board::new(opening));
        let mut passed_over = Vec::new();
        for now in 0..self.wins {
            for &(_, recipe) in self.starts.iter().filter(|&&(tick, _)| tick == now) {
                if passed_over.contains(&recipe) {
                    return false;
                }
                board.start(level, recipe);
            }
            if board.is_busy(level) {
                passed_over.clear();
            }
            let recipes = level.recipes().map(|(id, _)| id);
            passed_over.extend(recipes.filter(|&id| board.can_start(level, id)));
            board.tick(level);
        }
        true
    }

    /// Every way to give its jobs to workstations that are idle when they start.
    pub fn layouts(&self, level: &Level) -> Vec<Queues> {
        let mut layouts = vec![vec![(0, Vec::new()); level.workstations()]];
        for &(tick, recipe) in &self.starts {
            for lanes in std::mem::take(&mut layouts) {
                for lane in (0..lanes.len()).filter(|&lane| lanes[lane].0 <= tick) {
                    // Workstations with the same past are alike.
                    if !lanes[..lane].contains(&lanes[lane]) {
                        let mut lanes = lanes.clone();
                        lanes[lane].0 = tick + level.recipe(recipe).ticks();
                        lanes[lane].1.push(recipe);
                        layouts.push(lanes);
                    }
                }
            }
        }
        let queues = |lanes: Vec<_>| lanes.into_iter().map(|(_, queue)| queue).collect();
        layouts.into_iter().map(queues).collect()
    }
}
