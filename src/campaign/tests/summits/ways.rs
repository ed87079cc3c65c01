//! Every run that wins a level at par, as a graph in which runs that meet go on together.

use std::collections::{BTreeSet, HashMap};

use crate::campaign::Entry;
use crate::campaign::tests::runs::{can_still_win, par_runs, walk};
use crate::game_core::solve::board::Board;
use crate::game_core::{Level, Position, RecipeId, Run, Standing, Tick};

/// A run's starts, in order of tick and then of recipe.
pub type Starts = Vec<(Tick, RecipeId)>;

pub fn starts_in(end: &Position) -> Starts {
    let mut starts: Starts = end.jobs().map(|job| (job.started(), job.recipe())).collect();
    starts.sort_unstable();
    starts
}

/// Needless jobs, idle ticks and every choice of copies are included.
pub struct Ways {
    /// Each comes after all that it leads to, so the opening is the last.
    pub forks: Vec<Fork>,
}

/// A position from which par can be made.
pub struct Fork {
    pub tick: Tick,
    /// The recipes to start before the next tick, and the fork that follows. A win has none.
    pub steps: BTreeSet<(Vec<RecipeId>, usize)>,
}

impl Ways {
    pub fn to_par(entry: &Entry) -> Self {
        Self::new(&entry.level(), entry.par)
    }

    pub fn new(level: &Level, par: Tick) -> Self {
        let mut ways = Self { forks: Vec::new() };
        let mut run = Run::new(level.with_deadline(par));
        assert!(ways.explore(&mut run, &mut HashMap::new()).is_some(), "{}", level.title());
        ways
    }

    /// The fork at which a run stands, unless it can no longer win.
    fn explore(
        &mut self,
        run: &mut Run,
        seen: &mut HashMap<(Tick, Board), Option<usize>>,
    ) -> Option<usize> {
        let (tick, standing) = (run.position().tick(), run.position().standing());
        let key = (tick, Board::new(run.position()));
        if let Some(&known) = seen.get(&key) {
            return known;
        }
        let mut steps = BTreeSet::new();
        if can_still_win(run.position()) {
            walk(run, 0, &mut |next| {
                let started = starts_in(next.position()).into_iter().filter(|it| it.0 == tick);
                let recipes = started.map(|(_, recipe)| recipe).collect();
                steps.extend(self.explore(next, seen).map(|fork| (recipes, fork)));
            });
        }
        let fork = (standing == Standing::Won || !steps.is_empty()).then(|| {
            self.forks.push(Fork { tick, steps });
            self.forks.len() - 1
        });
        seen.insert(key, fork);
        fork
    }

    pub fn fewest_jobs(&self) -> usize {
        let mut fewest: Vec<usize> = Vec::new();
        for fork in &self.forks {
            let jobs = fork.steps.iter().map(|(recipes, next)| recipes.len() + fewest[*next]);
            fewest.push(jobs.min().unwrap_or(0));
        }
        fewest.pop().unwrap()
    }

    /// Each different way in which a par run starts some of the recipes.
    pub fn starts_of(&self, watched: &[RecipeId]) -> BTreeSet<Starts> {
        let mut onward: Vec<BTreeSet<Starts>> = Vec::new();
        for fork in &self.forks {
            let mut ways = BTreeSet::from_iter(fork.steps.is_empty().then(Vec::new));
            for (recipes, next) in &fork.steps {
                let now = recipes.iter().filter(|it| watched.contains(it));
                let now: Starts = now.map(|&recipe| (fork.tick, recipe)).collect();
                ways.extend(onward[*next].iter().map(|later| [&now[..], later].concat()));
            }
            onward.push(ways);
        }
        onward.pop().unwrap()
    }
}

#[test]
fn merging_positions_loses_no_run_and_adds_none() {
    for id in ["two-by-two", "last-spark", "two-torches", "the-glasshouse"] {
        let entry = crate::campaign::find(id).unwrap();
        let recipes: Vec<_> = entry.level().recipes().map(|(recipe, _)| recipe).collect();
        let one_by_one: BTreeSet<_> = par_runs(entry).iter().map(starts_in).collect();
        let ways = Ways::to_par(entry);
        assert_eq!(ways.starts_of(&recipes), one_by_one, "{id}");
        assert_eq!(Some(ways.fewest_jobs()), one_by_one.iter().map(Vec::len).min(), "{id}");
    }
}
