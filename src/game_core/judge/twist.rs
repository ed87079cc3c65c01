//! Looks for a change or two after which the obvious plan wins, but just misses par.

use super::{Change, Obvious, Step, glance, obvious_plan};
use crate::game_core::daily::SPARE_TICKS;
use crate::game_core::level::{Draft, Part, limits};
use crate::game_core::solve::{SLICE, Search, Verdict};
use crate::game_core::{Level, RecipeId, Tick};

const MOST_TWISTS: usize = 3;
/// Each is a draft checked or a slice searched, so this bounds the whole search.
const MOST_CALLS: u32 = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Twist {
    pub steps: Vec<Step>,
    /// The changed level, with its deadline two ticks after par.
    pub draft: Draft,
    pub par: Tick,
    pub obvious: Tick,
}

pub(crate) struct TwistSearch {
    base: Draft,
    /// A change that leaves the obvious plan and par as they are is no twist.
    base_ticks: (Tick, Obvious),
    /// No twist may let par do without it. Recipes are only ever added, so it keeps its ID.
    pinned: Option<RecipeId>,
    changes: Vec<Change>,
    /// Each change alone, and then each pair.
    untried: Box<dyn Iterator<Item = Vec<usize>>>,
    trial: Option<Trial>,
    calls: u32,
    found: Vec<Twist>,
}

/// A search for a win that beats the obvious plan, and then for as good a one without the pinned
/// recipe.
struct Trial {
    steps: Vec<Step>,
    draft: Draft,
    level: Level,
    obvious: Tick,
    /// Known once the first search is over.
    par: Option<Tick>,
    search: Search,
}

impl TwistSearch {
    pub fn new(level: &Level, par: Tick, pinned: Option<RecipeId>) -> Self {
        let changes = Change::all(level);
        let count = changes.len();
        let pairs = (0..count).flat_map(|later| (0..later).map(move |first| vec![first, later]));
        Self {
            base: Draft::from(level),
            base_ticks: (par, obvious_plan(level)),
            pinned,
            changes,
            untried: Box::new((0..count).map(|only| vec![only]).chain(pairs)),
            trial: None,
            calls: 0,
            found: Vec::new(),
        }
    }

    /// Those found so far. No two share a change.
    pub fn found(&self) -> &[Twist] {
        &self.found
    }

    /// Does a little more of the work, and says whether it is over.
    pub fn advance(&mut self) -> bool {
        if self.found.len() == MOST_TWISTS || self.calls == MOST_CALLS {
            return true;
        }
        self.calls += 1;
        if let Some(mut trial) = self.trial.take() {
            match (trial.search.advance(SLICE), trial.par) {
                (None, _) => self.trial = Some(trial),
                (Some(Verdict::Solved(schedule)), None) => self.consider(trial, schedule.par()),
                (Some(Verdict::Impossible), Some(par)) => self.offer(trial, par),
                _ => {}
            }
        } else if let Some(chosen) = self.untried.next() {
            self.trial = self.begin(&chosen);
        } else {
            return true;
        }
        false
    }

    fn begin(&self, chosen: &[usize]) -> Option<Trial> {
        let changes = || chosen.iter().map(|&index| &self.changes[index]);
        let mut offered = self.found.iter().flat_map(|twist| &twist.steps);
        if offered.any(|step| changes().any(|change| *change == step.change)) {
            return None;
        }
        let mut draft = self.base.clone();
        let steps = changes().map(|change| change.make(&mut draft)).collect::<Option<_>>()?;
        let level = draft.check().ok()?;
        let Obvious::Wins(obvious @ 2..) = obvious_plan(&level) else { return None };
        let search = glance(&level, obvious - 1);
        Some(Trial { steps, draft, level, obvious, par: None, search })
    }

    fn consider(&mut self, trial: Trial, par: Tick) {
        let deadline = par + SPARE_TICKS;
        let is_near_miss = trial.obvious <= deadline && usize::from(deadline) <= limits::TICKS;
        if !is_near_miss || (par, Obvious::Wins(trial.obvious)) == self.base_ticks {
            return;
        }
        if let Some(pinned) = self.pinned {
            let search = glance(&trial.level.without(Part::Recipe(pinned)), par);
            self.trial = Some(Trial { par: Some(par), search, ..trial });
        } else {
            self.offer(trial, par);
        }
    }

    fn offer(&mut self, Trial { steps, mut draft, obvious, .. }: Trial, par: Tick) {
        draft.deadline = (par + SPARE_TICKS).to_string();
        self.found.push(Twist { steps, draft, par, obvious });
    }
}
