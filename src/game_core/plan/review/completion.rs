//! The search for jobs to add, so that a plan wins in time.

use std::collections::HashSet;

use super::reviewer::Reviewer;
use super::witness::{Berth, Witness};
use crate::game_core::level::limits::WORKSTATIONS;
use crate::game_core::plan::edit::passes;
use crate::game_core::plan::sketch::{Sketch, Timetable};
use crate::game_core::plan::{Bar, Plan, copies};
use crate::game_core::rules::layout::Lives;
use crate::game_core::{RecipeId, Tick, WorkstationId};

/// The forks after which one search gives up.
const MOST_FORKS: usize = 4_000;
/// How many choices of fresher copies are tried for one start.
const MOST_WAYS: usize = 12;

/// How far a witness may stray. Each allows more than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Latitude {
    /// It is the solver's own schedule, on any workstations. This needs no oracle.
    Solved,
    /// No planned job starts later than it does now.
    InPlace,
    /// Added jobs may push planned ones.
    Pushing,
    /// A job that never starts now need not start.
    Lenient,
}

/// A moment of the search, at which one workstation has its turn.
#[derive(Clone)]
struct Fork {
    sketch: Sketch,
    lane: usize,
    /// For each queue, the tick since which its head is due but held back by a job to be added.
    held_since: [Option<Tick>; WORKSTATIONS],
    /// Whether a workstation with no queue has stayed idle in this tick. The next then does too.
    has_spare: bool,
    /// How many jobs have started, and the last of them if it led here.
    started: usize,
    berth: Option<Berth>,
}

/// What one search is to find.
struct Quest<'a> {
    plan: &'a Plan,
    timetable: Timetable,
    latitude: Latitude,
    by: Tick,
    /// For each queue, the last tick on which each job may start.
    latest: Vec<Vec<i32>>,
}

impl Reviewer<'_> {
    /// A win by a tick that has every job of the plan, in its queue, with its hold and its copies.
    pub async fn complete(&mut self, plan: &Plan, latitude: Latitude, by: Tick) -> Option<Witness> {
        let is_alike = |it: &&(Plan, _, _)| (&it.0, it.1) == (plan, (latitude, by));
        if let Some((.., known)) = self.completions.iter().rfind(is_alike) {
            return known.clone();
        }
        let quest = self.quest(plan, latitude, by);
        self.pay(latitude, self.rehearsal_steps(plan)).await;
        let mut found = self.search(&quest).await;
        if let Some(witness) = found.as_mut().filter(|_| latitude != Latitude::Solved) {
            for index in 0..witness.berths.len() {
                if witness.berths[index].spot.is_none() {
                    witness.hasten(self.position, plan, index);
                    self.pay(latitude, self.rehearsal_steps(plan)).await;
                }
            }
            witness.sort();
        }
        if plan.jobs().count() <= Self::MOST_JOBS_REMEMBERED {
            self.completions.push((plan.clone(), (latitude, by), found.clone()));
        }
        found
    }

    fn quest<'a>(&self, plan: &'a Plan, latitude: Latitude, by: Tick) -> Quest<'a> {
        let timetable = Timetable::new(plan, self.position);
        let mut latest = vec![Vec::new(); self.level.workstations()];
        for (spot, job) in plan.jobs().collect::<Vec<_>>().into_iter().rev() {
            let own = match timetable.start_of(spot) {
                Some(start) if latitude <= Latitude::InPlace => i32::from(start.min(by - 1)),
                None if latitude == Latitude::Lenient => i32::MAX,
                _ => i32::from(by - 1),
            };
            let lane: &mut Vec<i32> = &mut latest[spot.workstation.index()];
            let ticks = i32::from(self.level.recipe(job.recipe).ticks);
            lane.push(lane.last().map_or(own, |next| own.min(next - ticks)));
        }
        latest.iter_mut().for_each(|lane| lane.reverse());
        Quest { plan, timetable, latitude, by, latest }
    }

    async fn search(&mut self, quest: &Quest<'_>) -> Option<Witness> {
        if quest.plan.jobs().any(|(spot, job)| {
            i32::from(job.hold) > quest.latest[spot.workstation.index()][spot.index]
        }) {
            return None;
        }
        let (sketch, held_since) = (Sketch::new(self.position), [None; _]);
        let first = Fork { sketch, lane: 0, held_since, has_spare: false, started: 0, berth: None };
        let (mut forks, mut berths, mut seen) = (vec![first], Vec::new(), HashSet::new());
        for _ in 0..MOST_FORKS {
            let mut fork = forks.pop().filter(|_| self.can_search(quest.latitude))?;
            self.pay(quest.latitude, 60 + 2 * fork.sketch.board.free_cards().len() as u64).await;
            berths.truncate(fork.started - usize::from(fork.berth.is_some()));
            berths.extend(fork.berth.take());
            let mut lanes = (fork.lane..self.level.workstations()).map(WorkstationId::at);
            if let Some(at) = lanes.find(|&at| fork.sketch.is_idle(at)) {
                self.branch(quest, Fork { lane: at.index() + 1, ..fork }, at, &mut forks);
                continue;
            }
            fork.sketch.resolve_tick(self.level);
            let Sketch { board, tick, is_won, heads, idle_from } = &fork.sketch;
            if !quest.is_on_time(&fork.sketch) {
                continue;
            } else if *is_won {
                let witness = Witness { berths: berths.clone(), win: *tick };
                if fork.held_since == [None; _] && self.is_fair(quest, &witness).await {
                    return Some(witness);
                }
            } else if self.is_hopeful(quest, &fork.sketch).await {
                let lanes = (*heads, idle_from.map(|from| from.max(*tick)), fork.held_since);
                if seen.insert((*tick, lanes, board.clone())) {
                    forks.push(Fork { lane: 0, has_spare: false, ..fork });
                }
            }
        }
        None
    }

    /// Stacks what an idle workstation can do. The plan's own job is tried first, then waiting.
    fn branch(&self, quest: &Quest, mut fork: Fork, at: WorkstationId, forks: &mut Vec<Fork>) {
        let (level, lane, sketch) = (self.level, at.index(), &fork.sketch);
        let (now, head) = (sketch.tick, quest.plan.job(sketch.head(at)));
        let starting = |recipe, lives, spot: Option<_>| {
            let mut next = fork.clone();
            next.sketch.start(level, at, recipe, lives);
            next.sketch.heads[lane] += usize::from(spot.is_some());
            let berth = Berth { bar: Bar { workstation: at, start: now }, recipe, lives, spot };
            next.held_since[lane] = None;
            Fork { started: fork.started + 1, berth: Some(berth), ..next }
        };
        let latest = quest.latest[lane].get(sketch.heads[lane]).copied().unwrap_or(i32::MAX);
        if head.is_some() || !fork.has_spare {
            let additions = self.additions(quest, sketch).into_iter().rev();
            let fitting =
                additions.filter(|it| i32::from(now + level.recipe(it.0).ticks) <= latest);
            forks.extend(fitting.map(|(recipe, lives)| starting(recipe, lives, None)));
        }
        let due = head.filter(|_| fork.held_since[lane].is_none()).and_then(|job| {
            Some(starting(job.recipe, sketch.due(level, at, job)?, Some(sketch.head(at))))
        });
        fork.has_spare |= head.is_none();
        fork.held_since[lane] = fork.held_since[lane].or(due.as_ref().map(|_| now));
        // A bar that is dropped past the middle of another goes behind it, and holds nothing back.
        let is_too_late = (fork.held_since[lane].zip(head))
            .is_some_and(|(since, job)| passes(now + 1, since, level.recipe(job.recipe).ticks));
        forks.extend((!is_too_late).then_some(fork).into_iter().chain(due));
    }

    fn additions(&self, quest: &Quest, sketch: &Sketch) -> Vec<(RecipeId, Lives)> {
        let (level, board, mut additions) = (self.level, &sketch.board, Vec::new());
        let taken =
            |recipe, wanted| copies::taken(level.recipe(recipe), wanted, board.free_cards());
        if quest.latitude == Latitude::Solved {
            for berth in self.solved.berths.iter().filter(|it| it.bar.start == sketch.tick) {
                if board.has_cards(level, berth.recipe) {
                    additions.push((berth.recipe, taken(berth.recipe, berth.lives)));
                }
            }
            additions.dedup();
            return additions;
        }
        for (id, _) in level.recipes() {
            if self.oracle.is_worthwhile(id, quest.by - sketch.tick) && board.has_cards(level, id) {
                additions.push((id, taken(id, Lives::default())));
                additions.extend(board.fresher_ways(level, id).take(MOST_WAYS).map(|it| (id, it)));
            }
        }
        additions
    }

    async fn is_hopeful(&mut self, quest: &Quest<'_>, sketch: &Sketch) -> bool {
        if quest.latitude == Latitude::Solved {
            let moment = usize::from(sketch.tick - self.position.tick);
            return self.solved_boards.get(moment) == Some(&sketch.board);
        }
        let mut steps = 0;
        let mut answer = self.oracle.ask(&sketch.board, quest.by - sketch.tick, &mut steps);
        loop {
            self.pay(quest.latitude, std::mem::take(&mut steps)).await;
            if answer.is_some() || self.oracle.is_spent() {
                return answer == Some(true);
            }
            answer = self.oracle.advance(&mut steps);
        }
    }

    /// Whether the plan's jobs are kept in earnest. Nearly any plan could be made to win by
    /// padding a queue, pushing a bad job out of the way or planning a misplaced one again.
    async fn is_fair(&mut self, quest: &Quest<'_>, witness: &Witness) -> bool {
        let is_added = |recipe| witness.added().any(|it| it.recipe == recipe);
        let has_started = |spot| witness.berths.iter().any(|it| it.spot == Some(spot));
        let is_excused = |spot, recipe| {
            quest.latitude == Latitude::Lenient
                && quest.timetable.start_of(spot).is_none()
                && !is_added(recipe)
        };
        if !quest.plan.jobs().all(|(spot, job)| has_started(spot) || is_excused(spot, job.recipe)) {
            return false;
        }
        // The solver's schedule has no needless start.
        if quest.latitude == Latitude::Solved {
            return true;
        }
        for (index, berth) in witness.berths.iter().enumerate() {
            let start = berth.spot.and_then(|spot| quest.timetable.start_of(spot));
            if start != Some(berth.bar.start) || is_added(berth.recipe) {
                self.pay(quest.latitude, self.rehearsal_steps(quest.plan)).await;
                if witness.wins_without(self.position, index) {
                    return false;
                }
            }
        }
        true
    }
}

impl Quest<'_> {
    fn is_on_time(&self, sketch: &Sketch) -> bool {
        self.latest.iter().enumerate().all(|(lane, latest)| {
            let soonest = i32::from(sketch.idle_from[lane].max(sketch.tick));
            latest.get(sketch.heads[lane]).is_none_or(|&latest| soonest <= latest)
        })
    }
}
