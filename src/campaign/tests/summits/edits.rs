//! Whether a few edits turn a plan into one that makes par.
//!
//! An edit adds, removes or moves one job, anywhere on any workstation. Holds and choices of copies
//! cost nothing here, so a player needs at least as many. Forecasting every such plan would take
//! hours, so the search goes the other way: it follows the par runs, and counts how they differ.

use std::collections::HashSet;

use super::ways::{Ways, starts_in};
use crate::campaign::find;
use crate::campaign::tests::runs::replay;
use crate::campaign::tests::second_act;
use crate::game_core::daily::Date;
use crate::game_core::nightly::tests::{Queues, neighbours, obvious_run, par_of};
use crate::game_core::plan::{Ending, Plan};
use crate::game_core::{Level, Position, RecipeId, Tick, nightly};

/// A run's jobs as a plan: where they ran, and where pressing their recipes in turn puts them.
pub fn layouts(end: &Position) -> [Plan; 2] {
    let (opening, mut pressed) = (Position::opening(end.shared_level()), Plan::default());
    for (_, recipe) in starts_in(end) {
        pressed.add(&opening, recipe);
    }
    let mut played = vec![Vec::new(); end.level().workstations()];
    for job in end.jobs() {
        played[job.workstation().index()].push((job.recipe().index(), job.started()));
    }
    [Plan::from_queues(end.level(), &played), pressed]
}

/// A plan that makes par and is at most so many edits from another, if there is one.
pub fn par_plan_near(plan: &Plan, edits: usize, level: &Level, ways: &Ways) -> Option<Plan> {
    let (queues, lanes) = (queues_of(plan, level), level.workstations());
    let mut search = Search { level, ways, queues, edits, seen: HashSet::new() };
    let start = Comparison { lanes: vec![Lane::default(); lanes], ..Comparison::default() };
    let found = search.follow(ways.forks.len() - 1, start)?;
    Some(Plan::from_queues(level, &found))
}

fn queues_of(plan: &Plan, level: &Level) -> Queues {
    let mut queues = plan.to_queues();
    queues.resize(level.workstations(), Vec::new());
    queues
}

/// How the beginning of a par run differs from the plan.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Comparison {
    lanes: Vec<Lane>,
    added: Vec<usize>,
    removed: Vec<usize>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Lane {
    /// How many of its planned jobs have been started or removed.
    passed: usize,
    idle_from: Tick,
}

impl Comparison {
    /// A recipe that is both removed and added has been moved, which is one edit.
    fn edits(&self) -> usize {
        let mut unmatched = self.removed.clone();
        for recipe in &self.added {
            if let Some(moved) = unmatched.iter().position(|it| it == recipe) {
                unmatched.swap_remove(moved);
            }
        }
        self.added.len() + unmatched.len()
    }
}

struct Search<'a> {
    level: &'a Level,
    ways: &'a Ways,
    queues: Queues,
    edits: usize,
    seen: HashSet<(usize, Comparison)>,
}

impl Search<'_> {
    /// The rest of a near plan, from a fork on. Jobs that are left over at the win cost nothing.
    fn follow(&mut self, at: usize, so_far: Comparison) -> Option<Queues> {
        let fork = &self.ways.forks[at];
        if fork.steps.is_empty() {
            return Some(vec![Vec::new(); self.queues.len()]);
        }
        self.seen.insert((at, so_far.clone())).then_some(())?;
        let mut steps = fork.steps.iter();
        steps.find_map(|(recipes, next)| self.start(recipes, fork.tick, *next, so_far.clone()))
    }

    /// Starts some recipes on a tick, at any idle workstations, and goes on from the next fork.
    fn start(
        &mut self,
        recipes: &[RecipeId],
        tick: Tick,
        next: usize,
        so_far: Comparison,
    ) -> Option<Queues> {
        let Some((&recipe, others)) = recipes.split_first() else {
            return self.follow(next, so_far);
        };
        for lane in (0..self.queues.len()).filter(|&lane| so_far.lanes[lane].idle_from <= tick) {
            for mut after in self.readings(recipe.index(), lane, &so_far) {
                after.lanes[lane].idle_from = tick + self.level.recipe(recipe).ticks();
                if after.edits() <= self.edits
                    && let Some(mut queues) = self.start(others, tick, next, after)
                {
                    queues[lane].insert(0, (recipe.index(), tick));
                    return Some(queues);
                }
            }
        }
        None
    }

    /// A start is an added job, or a planned one that is reached by removing those before it.
    fn readings(&self, recipe: usize, lane: usize, so_far: &Comparison) -> Vec<Comparison> {
        let (mut readings, mut skipping) = (vec![so_far.clone()], so_far.clone());
        readings[0].added.push(recipe);
        for &(planned, _) in &self.queues[lane][so_far.lanes[lane].passed..] {
            skipping.lanes[lane].passed += 1;
            if planned == recipe {
                readings.push(skipping.clone());
            }
            skipping.removed.push(planned);
        }
        readings
    }
}

/// The game's forecast is the judge both ways: what the search finds makes par, and it misses
/// nothing that trying every edit finds.
#[test]
fn the_search_finds_par_plans_that_are_near_on_smaller_levels() {
    let mut needing = [0; 4];
    let first = ["two-by-two", "borrowed-wood", "the-early-flower", "slow-hands", "two-swarms"];
    for entry in first.map(|id| find(id).unwrap()).into_iter().chain(second_act().step_by(4)) {
        let (level, ways) = (entry.level(), Ways::to_par(entry));
        let opening = Position::opening(level.clone());
        let makes_par = |plan: &Plan| plan.forecast(&opening).ending == Ending::Wins(entry.par);
        let [best, _] = layouts(&replay(entry, "par"));
        assert!(par_plan_near(&best, 0, &level, &ways).is_some(), "{}", entry.id);
        let [_, obvious] = layouts(&replay(entry, "obvious"));
        let mut tried = HashSet::from([queues_of(&obvious, &level)]);
        let mut fewest = 3;
        for edits in 0..=2 {
            if let Some(near) = par_plan_near(&obvious, edits, &level, &ways) {
                assert!(makes_par(&near), "{}", entry.id);
                fewest = edits;
                break;
            }
            if edits > 0 {
                tried = tried.iter().flat_map(|queues| neighbours(queues, &level)).collect();
            }
            let missed = tried.iter().find(|it| makes_par(&Plan::from_queues(&level, it)));
            assert_eq!(missed, None, "{}", entry.id);
        }
        needing[fewest] += 1;
    }
    assert!(needing[1..].iter().all(|&levels| levels > 0), "{needing:?}");
}

/// The nightly's generator has a search of its own, to which this one is a second opinion.
#[test]
fn from_thursday_no_par_plan_of_a_nightly_is_within_one_edit() {
    let is_near = |day| {
        let level = nightly::level(Date::new(2027, 1, day).unwrap());
        let ways = Ways::new(&level, par_of(&level).unwrap());
        let plans = layouts(&obvious_run(&level));
        plans.iter().any(|plan| par_plan_near(plan, 1, &level, &ways).is_some())
    };
    assert!([4, 5, 6, 11, 12, 13].into_iter().any(is_near), "an earlier night may be that near");
    assert_eq!([7, 8, 9, 10].map(is_near), [false; 4]);
}
