//! Finding the job at fault in a plan that is not sound, and what to do with it.

use tiny_sort::stable::sort_by_key;

use super::completion::Latitude;
use super::reviewer::Reviewer;
use super::witness::Witness;
use super::{Counsel, Step, blame};
use crate::game_core::Tick;
use crate::game_core::plan::sketch::Timetable;
use crate::game_core::plan::{Bar, Fate, Plan, Planned};

/// How many of a witness's jobs of the same recipe offer their place to the job at fault.
const MOST_PLACES: usize = 3;
/// How many ticks past the best win the cost of a flaw is looked for.
const MOST_COST: Tick = 4;

impl Reviewer<'_> {
    pub async fn mend(&mut self, plan: &Plan) -> Counsel {
        let jobs = self.in_order(plan);
        let (keepable, mut witness) = self.keepable(plan, &jobs).await;
        // Every job can stay if only the drops fail. The last one then gives way.
        let keep = keepable.min(jobs.len().saturating_sub(1));
        let Some(&job) = jobs.get(keep) else { return Counsel::Unknown };
        if keep < keepable {
            witness = self.keepable(plan, &jobs[..keep]).await.1;
        }
        let step = self.amend(plan, job, &witness, keepable).await;
        let flaw = blame::flaw(self.position, plan, job, &witness, step);
        // A win on `best` with a harmful job kept is one that no drop can bring about.
        let soonest = self.best + Tick::from(job.fate == Fate::Starts);
        let leads_to = self.leads_to(plan, soonest).await;
        Counsel::Flawed { best: self.best, leads_to, keep, flaw, step }
    }

    fn in_order(&self, plan: &Plan) -> Vec<Planned> {
        let mut jobs = plan.forecast(self.position).jobs;
        sort_by_key(&mut jobs, |job| job.start);
        jobs
    }

    /// How many of these jobs can stay in place, and a best win that has them.
    async fn keepable(&mut self, plan: &Plan, jobs: &[Planned]) -> (usize, Witness) {
        let (mut kept, mut witness) = (Plan::default(), self.solved.clone());
        for (count, job) in jobs.iter().enumerate() {
            kept.insert(job.spot, plan.queue(job.spot.workstation)[job.spot.index]);
            let mut found = self.complete(&kept, Latitude::Solved, self.best).await;
            if found.is_none() {
                found = self.complete(&kept, Latitude::InPlace, self.best).await;
            }
            let Some(found) = found else { return (count, witness) };
            witness = found;
        }
        (jobs.len(), witness)
    }

    /// The change to a job that lets most jobs stay, or else one that makes the plan sound.
    /// Failing those, the job goes. Each is progress, so no mend is ever undone by another.
    async fn amend(
        &mut self,
        plan: &Plan,
        job: Planned,
        witness: &Witness,
        keepable: usize,
    ) -> Step {
        let mut changes = self.other_copies(plan, job.spot);
        for bar in self.places(job, witness) {
            self.pay(Latitude::InPlace, self.edit_steps(plan)).await;
            let mut shifted = plan.clone();
            let spot = shifted.shift(self.position, job.spot, bar.workstation, bar.start);
            let lands = shifted.forecast(self.position).job(spot).map(|it| it.start);
            if lands == Some(bar.start) && shifted != *plan {
                changes.push((Step::Shift { spot: job.spot, bar }, shifted));
            }
        }
        if let Some((change, _)) = changes.iter().find(|(_, changed)| self.wins(changed)) {
            return *change;
        }
        let (mut most, mut step) = (keepable, None);
        for (change, changed) in &changes {
            let jobs = self.in_order(changed);
            if most < jobs.len() && !self.oracle.is_spent() {
                let (count, _) = self.keepable(changed, &jobs).await;
                if count > most {
                    (most, step) = (count, Some(*change));
                }
            }
        }
        // Counts are comparable only if no search was cut short.
        if let Some(step) = step.filter(|_| !self.oracle.is_spent()) {
            return step;
        }
        for (change, changed) in &changes {
            if self.next_step(changed).await.is_some() {
                return *change;
            }
        }
        Step::Remove(job.spot)
    }

    /// Where to try a job: at the nearest starts of its recipe in the witness, and at its own,
    /// on every workstation.
    fn places(&self, job: Planned, witness: &Witness) -> Vec<Bar> {
        let same = witness.added().filter(|berth| berth.recipe == job.recipe);
        let mut bars: Vec<_> = same.map(|berth| berth.bar).collect();
        sort_by_key(&mut bars, |bar| bar.start.abs_diff(job.start));
        bars.truncate(MOST_PLACES);
        let own = (!bars.is_empty() && job.start < self.best).then_some(job.start);
        for start in bars.iter().map(|bar| bar.start).chain(own).collect::<Vec<_>>() {
            for (workstation, _) in self.position.workstations() {
                if !bars.contains(&Bar { workstation, start }) {
                    bars.push(Bar { workstation, start });
                }
            }
        }
        bars
    }

    /// The earliest win found with every job kept, from a tick on.
    async fn leads_to(&mut self, plan: &Plan, soonest: Tick) -> Option<Tick> {
        let own = Timetable::new(plan, self.position).win;
        let last = own.map_or(self.level.deadline(), |win| win - 1).min(self.best + MOST_COST);
        for by in soonest..=last {
            if let Some(witness) = self.complete(plan, Latitude::Lenient, by).await
                && witness.win >= soonest
            {
                return Some(witness.win);
            }
        }
        own
    }
}
