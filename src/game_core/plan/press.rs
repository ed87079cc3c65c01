//! Where a press puts a job.

use std::cmp::Reverse;

use tiny_sort::stable::sort_by_key;

use super::sketch::Sketch;
use super::{Bar, Plan, Spot};
use crate::game_core::{Level, Position, RecipeId, Tick, WorkstationId};

/// How much may be spent on one recipe's gaps, in cards aged. Only a vast plan needs more.
const MOST_GAP_WORK: usize = 200_000;

/// What a press would do with one recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    /// Where [`Plan::add`] would put its bar.
    pub bar: Bar,
    /// Whether it would start, without making another job stuck.
    pub fits: bool,
}

impl Plan {
    /// Adds a job just after the last one that can start, on the workstation where most jobs then
    /// start, then fewest others move, then it starts soonest. The lowest such workstation takes it.
    ///
    /// If it would be stuck there, it takes the first idle gap where it starts and moves nothing.
    pub fn add(&mut self, position: &Position, recipe: RecipeId) -> Spot {
        let spot = Fitting::new(self, position).place(recipe).spot;
        let job = self.new_job(recipe, 0);
        self.insert(spot, job);
        spot
    }

    /// What [`Plan::add`] would do with each of the level's recipes, in order.
    pub fn prospects(&self, position: &Position) -> Vec<Prospect> {
        let mut fitting = Fitting::new(self, position);
        let prospect = |(recipe, _)| {
            let Tryout { spot, start, fits, .. } = fitting.place(recipe);
            let start = start.unwrap_or_else(|| fitting.opens(spot));
            Prospect { bar: Bar { workstation: spot.workstation, start }, fits }
        };
        position.level().recipes().map(prospect).collect()
    }
}

/// What comes of one more job at a spot.
#[derive(Clone, Copy)]
struct Tryout {
    spot: Spot,
    start: Option<Tick>,
    /// How many jobs start in all.
    starting: usize,
    /// How many of those that started before now start on another tick, or never.
    moved: usize,
    fits: bool,
}

/// A plan played once. Nothing differs until a new job starts, so each tryout begins there.
struct Fitting<'a> {
    level: &'a Level,
    plan: Plan,
    /// As each tick begins, and last as the run ends.
    moments: Vec<Sketch>,
    /// For each queue, the ticks on which its jobs start.
    starts: Vec<Vec<Tick>>,
    scratch: Sketch,
    work: usize,
}

impl<'a> Fitting<'a> {
    fn new(plan: &Plan, position: &'a Position) -> Self {
        let (level, mut sketch) = (position.level(), Sketch::new(position));
        let (mut moments, mut starts) = (Vec::new(), vec![Vec::new(); level.workstations()]);
        while !sketch.is_over(level) {
            moments.push(sketch.clone());
            sketch
                .advance(level, plan, |spot, tick, _| starts[spot.workstation.index()].push(tick));
        }
        moments.push(sketch);
        let plan = Plan { queues: plan.queues.clone(), ..Plan::default() };
        Self { level, plan, moments, starts, scratch: Sketch::default(), work: 0 }
    }

    fn place(&mut self, recipe: RecipeId) -> Tryout {
        let cost = |it: &Tryout| (Reverse(it.starting), it.moved, it.start.unwrap_or(0));
        let mut best = self.try_end(recipe, 0);
        for lane in 1..self.starts.len() {
            best = std::cmp::min_by_key(best, self.try_end(recipe, lane), cost);
        }
        if best.start.is_some() || self.wins() {
            best
        } else {
            self.try_gaps(recipe).unwrap_or(best)
        }
    }

    fn try_end(&mut self, recipe: RecipeId, lane: usize) -> Tryout {
        let spot = Spot { workstation: WorkstationId::at(lane), index: self.starts[lane].len() };
        match self.first_chance(recipe, spot, Tick::MAX) {
            Some(moment) => self.try_from(moment, recipe, spot),
            None => Tryout { spot, start: None, starting: self.starting(), moved: 0, fits: false },
        }
    }

    fn try_gaps(&mut self, recipe: RecipeId) -> Option<Tryout> {
        let (ticks, mut gaps) = (self.level.recipe(recipe).ticks, Vec::new());
        for (spot, _) in self.plan.jobs() {
            let latest = self.start_of(spot).and_then(|next| next.checked_sub(ticks));
            let moment = latest.and_then(|latest| self.first_chance(recipe, spot, latest));
            gaps.extend(moment.map(|moment| (moment, spot)));
        }
        sort_by_key(&mut gaps, |&(moment, _)| moment);
        self.work = 0;
        gaps.into_iter().find_map(|(moment, spot)| {
            let tryout =
                (self.work < MOST_GAP_WORK).then(|| self.try_from(moment, recipe, spot))?;
            (tryout.fits && tryout.moved == 0).then_some(tryout)
        })
    }

    /// The first moment, up to a tick, at which a job at this spot has its turn and its cards.
    fn first_chance(&self, recipe: RecipeId, spot: Spot, latest: Tick) -> Option<usize> {
        let first = usize::from(self.opens(spot) - self.moments[0].tick);
        (first..self.moments.len() - 1)
            .take_while(|&moment| self.moments[moment].tick <= latest)
            .find(|&moment| self.moments[moment].board.has_cards(self.level, recipe))
    }

    fn try_from(&mut self, moment: usize, recipe: RecipeId, spot: Spot) -> Tryout {
        let job = self.plan.new_job(recipe, 0);
        self.plan.insert(spot, job);
        let mut sketch = std::mem::take(&mut self.scratch);
        sketch.copy(&self.moments[moment]);
        let (jobs, started) =
            (self.plan.queues.iter().map(Vec::len).sum(), sketch.heads.iter().sum());
        let (mut start, mut starting, mut kept, mut unmoved) = (None, started, started, started);
        while !sketch.is_over(self.level) && starting < jobs {
            self.work += sketch.board.free_cards().len();
            sketch.advance(self.level, &self.plan, |it, tick, _| {
                starting += 1;
                if it == spot {
                    start = Some(tick);
                    return;
                }
                let is_pushed = it.workstation == spot.workstation && it.index > spot.index;
                let before = self.start_of(Spot { index: it.index - usize::from(is_pushed), ..it });
                kept += usize::from(before.is_some());
                unmoved += usize::from(before == Some(tick));
            });
        }
        // The jobs that a win made needless are stuck without it.
        let harms_none = if self.wins() { starting == jobs } else { kept == self.starting() };
        let fits = start.is_some() && (sketch.is_won || harms_none);
        self.plan.remove(spot);
        self.scratch = sketch;
        Tryout { spot, start, starting, moved: self.starting() - unmoved, fits }
    }

    /// The tick from which the workstation is idle for a job at a spot.
    fn opens(&self, spot: Spot) -> Tick {
        let lane = spot.workstation.index();
        let Some(index) = spot.index.checked_sub(1) else { return self.moments[0].idle_from[lane] };
        self.starts[lane][index] + self.level.recipe(self.plan.queues[lane][index].recipe).ticks
    }

    fn start_of(&self, spot: Spot) -> Option<Tick> {
        self.starts.get(spot.workstation.index())?.get(spot.index).copied()
    }

    fn starting(&self) -> usize {
        self.starts.iter().map(Vec::len).sum()
    }

    fn wins(&self) -> bool {
        self.moments.last().is_some_and(|end| end.is_won)
    }
}
