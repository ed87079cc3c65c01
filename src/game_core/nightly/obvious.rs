//! The obvious plan: what the rule of play does, and how a player might lay that out.

use super::edition::becomes;
use super::pace::Pace;
use super::puzzle::Puzzle;
use crate::game_core::dealing::{Page, Pages};
use crate::game_core::judge::longest_chain_leaning;
use crate::game_core::solve::board::Board;
use crate::game_core::{Level, Position, RecipeId, Tick};

/// What it costs to follow the rule of play, in the solver's steps.
pub(super) const RULE_STEPS: u64 = 4_000;
/// How many ticks longer a recipe seems to a player who sees to the cards that turn first.
const URGENCY: Tick = 4;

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
        let wins = longest_chain_leaning(opening, &[], |tick, recipe| starts.push((tick, recipe)))?;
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

    /// Whether it would not win as it does without any one job, so that a person might plan it too.
    pub fn wastes_nothing(&self, opening: &Position) -> bool {
        let (level, first, mut board) = (opening.level(), Board::new(opening), Board::default());
        (0..self.starts.len()).rev().all(|left_out| {
            board.copy(&first);
            let mut starts =
                self.starts.iter().enumerate().filter(|it| it.0 != left_out).peekable();
            for now in 0..self.wins {
                while let Some((_, &(_, recipe))) = starts.next_if(|(_, start)| start.0 == now) {
                    if !board.can_start(level, recipe) {
                        return true;
                    }
                    board.start(level, recipe);
                }
                if board.tick(level) {
                    return false;
                }
            }
            true
        })
    }

    /// Each job on the lowest idle workstation, for every order of those that start together.
    pub fn layouts(&self, level: &Level) -> Vec<Queues> {
        let mut layouts = vec![vec![(0, Vec::new()); level.workstations()]];
        for together in self.starts.chunk_by(|a, b| a.0 == b.0) {
            for (index, &(tick, recipe)) in together.iter().enumerate() {
                for lanes in std::mem::take(&mut layouts) {
                    let idle = (0..lanes.len()).filter(|&lane| lanes[lane].0 <= tick);
                    for lane in idle.take(together.len() - index) {
                        let mut lanes = lanes.clone();
                        lanes[lane].0 = tick + level.recipe(recipe).ticks();
                        lanes[lane].1.push(recipe);
                        layouts.push(lanes);
                    }
                }
            }
        }
        let mut distinct: Vec<Queues> = Vec::new();
        for lanes in layouts {
            let mut queues: Queues = lanes.into_iter().map(|(_, queue)| queue).collect();
            // Workstations are alike, so their order makes no other plan.
            tiny_sort::stable::sort(&mut queues);
            if !distinct.contains(&queues) {
                distinct.push(queues);
            }
        }
        distinct
    }
}

/// The soonest of `latest` and the wins by other rules of thumb: keep to one route, or see to the
/// cards that turn first, or both.
pub(super) async fn soonest_plain_win(
    puzzle: &Puzzle,
    routes: [Pages; 2],
    mut latest: Tick,
    pace: &mut Pace,
) -> Tick {
    let routes = routes.into_iter().filter(|&route| route != puzzle.pages);
    let ways = routes.flat_map(|route| [(route, 0), (route, URGENCY)]);
    for (pages, urgency) in ways.chain([(puzzle.pages, URGENCY)]) {
        pace.spend(RULE_STEPS).await;
        let puzzle = puzzle.using(pages);
        let leaning =
            |page: &Page| urgency * Tick::from(page.cards().any(|it| becomes(it).is_some()));
        let leanings: Vec<_> = puzzle.recipes().map(leaning).collect();
        let opening = Position::opening(puzzle.level(latest));
        latest = longest_chain_leaning(&opening, &leanings, |_, _| {}).unwrap_or(latest);
    }
    latest
}
