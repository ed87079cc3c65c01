//! The cards and runs that any way of reaching a stage must hold, whatever its order.

use super::bound::Bound;
use super::problem::Time;
use super::set::Set;
use crate::game_core::level::limits::{KINDS, RECIPES};

/// At least so many by a time. The fields are narrow because every fork copies a demand.
#[derive(Clone, Copy, Default)]
pub(super) struct Quota {
    count: i16,
    due: i8,
}

impl Quota {
    pub fn count(self) -> i32 {
        self.count.into()
    }

    pub fn due(self) -> Time {
        self.due.into()
    }
}

#[derive(Clone)]
pub(super) struct Demand {
    /// The recipes that must run, and how often.
    pub recipes: Set,
    pub runs: [Quota; RECIPES],
    /// Those that have gained runs since their load was checked.
    pub unchecked: Set,
    /// For each recipe, the time by which it is known to complete no more runs than these.
    capped: [i8; RECIPES],
    /// The copies of each kind that the stage needs or the runs consume.
    cards: [Quota; KINDS],
    /// The most copies that one run borrows, which may be among those.
    borrowed: [i8; KINDS],
    /// The kinds whose demand has grown since it was passed on to their makers.
    grown: Set,
    /// The kinds with several makers, of which the runs may not make enough.
    unsettled: Set,
    /// The workstations' ticks that are not yet spoken for.
    ticks_left: Time,
}

impl Demand {
    /// What the stage itself asks for.
    pub fn new(Bound { problem, stage, .. }: &Bound) -> Self {
        let mut demand = Self {
            recipes: Set::default(),
            runs: [Quota::default(); _],
            unchecked: Set::default(),
            capped: [0; _],
            cards: [Quota::default(); _],
            borrowed: [0; _],
            grown: Set::default(),
            unsettled: Set::default(),
            ticks_left: problem.workstations * stage.time,
        };
        for need in &stage.needs {
            demand.add_cards(need.kind.into(), 1, stage.time);
        }
        for task in &stage.tasks {
            demand.ticks_left -= stage.time - task.starts;
            for (kind, count) in problem.rules[task.recipe].stack() {
                demand.add_cards(kind, count, task.starts);
            }
        }
        demand
    }

    /// Passes demand on from cards to the makers that cannot be done without, and from those to
    /// their stacks. It is false if that asks for more than there can be.
    pub fn spread(&mut self, bound: &mut Bound) -> bool {
        while let Some(kind) = self.grown.next() {
            let due = self.cards[kind].due();
            let ceiling = bound.supply.by(due);
            let spare = ceiling.cards[kind] - self.wanted(kind);
            let makers = bound.problem.roles[kind].makers & ceiling.possible;
            bound.steps += 2 + u64::from(makers.len());
            if spare < 0 {
                return false;
            }
            if makers.len() > 1 {
                self.unsettled.insert(kind);
            }
            for recipe in makers {
                // Even with every other maker at its ceiling, this one can fall only so short.
                let rule = &bound.problem.rules[recipe];
                let (short, due) = (spare / rule.provides.count(kind), due - rule.delay(kind));
                let more = bound.supply.runs(recipe, due) - short - self.runs[recipe].count();
                if more > 0 && !self.add_runs(bound, recipe, more, due) {
                    return false;
                }
            }
        }
        true
    }

    /// Asks for more runs of a recipe, with all of its runs complete by a time.
    /// It is false if they cannot be.
    pub fn add_runs(&mut self, bound: &mut Bound, recipe: usize, more: i32, due: Time) -> bool {
        let rule = &bound.problem.rules[recipe];
        let due = due.min(bound.free_until[recipe].into());
        let runs = self.runs[recipe].count() + more;
        self.ticks_left -= more * rule.ticks;
        bound.steps += 3;
        if self.ticks_left < 0
            || runs > bound.supply.runs(recipe, due)
            || due <= self.capped[recipe].into()
        {
            return false;
        }
        self.recipes.insert(recipe);
        self.unchecked.insert(recipe);
        self.runs[recipe] = Quota { count: runs as i16, due: due as i8 };
        for (kind, count) in rule.consumes.iter() {
            self.add_cards(kind, more * count, due - rule.ticks);
        }
        for (kind, count) in rule.releases.iter() {
            if count > self.wanted(kind) {
                self.borrowed[kind] = count as i8;
                self.add_cards(kind, 0, due - rule.ticks);
            }
        }
        true
    }

    /// Notes that one more run of a recipe by a time has been ruled out.
    pub fn cap(&mut self, recipe: usize, due: Time) {
        self.capped[recipe] = self.capped[recipe].max(due.max(0) as i8);
    }

    /// If the runs make too few of some kind: that, its makers, one of which must run again, and
    /// when it is due. It picks the kind that can be made last, which decides most.
    pub fn shortage(&mut self, bound: &mut Bound) -> Option<(usize, Set, Time)> {
        let mut latest = None;
        for kind in self.unsettled {
            let due = self.cards[kind].due();
            let ceiling = bound.supply.by(due);
            let makers = bound.problem.roles[kind].makers & ceiling.possible;
            let forgone = makers.map(|recipe| {
                let rule = &bound.problem.rules[recipe];
                let most = bound.supply.runs(recipe, due - rule.delay(kind));
                (most - self.runs[recipe].count()) * rule.provides.count(kind)
            });
            let first_made = bound.supply.first_made[kind];
            if ceiling.cards[kind] - forgone.sum::<i32>() >= self.wanted(kind) {
                self.unsettled.remove(kind);
            } else if latest.is_none_or(|(time, _)| first_made >= time) {
                latest = Some((first_made, (kind, makers, due)));
            }
            bound.steps += u64::from(makers.len());
        }
        latest.map(|(_, shortage)| shortage)
    }

    fn wanted(&self, kind: usize) -> i32 {
        self.cards[kind].count().max(self.borrowed[kind].into())
    }

    fn add_cards(&mut self, kind: usize, count: i32, due: Time) {
        let quota = &mut self.cards[kind];
        *quota = Quota { count: quota.count + count as i16, due: quota.due.max(due as i8) };
        self.grown.insert(kind);
    }
}
