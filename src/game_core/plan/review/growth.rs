//! Growing a plan into the best win with real presses and drops.

use super::Step;
use super::completion::Latitude;
use super::reviewer::Reviewer;
use super::witness::{Berth, Witness};
use crate::game_core::plan::sketch::Timetable;
use crate::game_core::plan::{Bar, Plan, Spot};

/// How many of a witness's added jobs are tried as the next, soonest first.
const MOST_TRIES: usize = 3;

/// Why a plan may be sound.
enum Footing {
    Wins,
    Completes(Witness),
    /// It wins or has a witness after this choice, which makes this plan.
    Chooses(Step, Plan),
}

impl Reviewer<'_> {
    /// The first step to the best win. Every later one is taken too, just as a new review would
    /// take it, so a plan that is called sound stays sound.
    pub async fn grow(&mut self, plan: &Plan, latitude: Latitude) -> Option<Step> {
        let mut footing = self.footing(plan, latitude).await?;
        let (mut plan, mut first) = (plan.clone(), None);
        while self.can_search(latitude) {
            let step;
            (step, plan, footing) = match footing {
                Footing::Wins => return first.or(Some(Step::Play)),
                Footing::Completes(witness) => self.extend(&plan, &witness, latitude).await?,
                Footing::Chooses(step, chosen) => {
                    let footing = self.footing(&chosen, latitude).await?;
                    (step, chosen, footing)
                }
            };
            first = first.or(Some(step));
        }
        None
    }

    async fn footing(&mut self, plan: &Plan, latitude: Latitude) -> Option<Footing> {
        if let Some(footing) = self.footing_as_it_is(plan, latitude).await {
            return Some(footing);
        }
        for (step, chosen) in self.other_copies(plan, plan.newest()?) {
            if self.footing_as_it_is(&chosen, latitude).await.is_some() {
                return Some(Footing::Chooses(step, chosen));
            }
        }
        None
    }

    async fn footing_as_it_is(&mut self, plan: &Plan, latitude: Latitude) -> Option<Footing> {
        if self.wins(plan) {
            return Some(Footing::Wins);
        }
        let mut witness = self.complete(plan, latitude.min(Latitude::InPlace), self.best).await;
        if witness.is_none() && latitude > Latitude::InPlace {
            witness = self.complete(plan, latitude, self.best).await;
        }
        witness.map(Footing::Completes)
    }

    /// Each other copy that a job could take, with the plan that comes of it.
    pub fn other_copies(&self, plan: &Plan, spot: Spot) -> Vec<(Step, Plan)> {
        let others = plan.choices(self.position, spot).into_iter().filter(|it| !it.is_taken);
        let chosen = others.map(|it| {
            let mut chosen = plan.clone();
            chosen.choose(self.position, spot, it.slot, it.life);
            (Step::Choose { spot, slot: it.slot, life: it.life }, chosen)
        });
        chosen.collect()
    }

    /// Adds one of a witness's jobs: by a press if it can stay where that puts it, or by a drop.
    async fn extend(
        &mut self,
        plan: &Plan,
        witness: &Witness,
        latitude: Latitude,
    ) -> Option<(Step, Plan, Footing)> {
        for &Berth { recipe, bar, .. } in witness.added().take(MOST_TRIES) {
            self.pay(latitude, self.edit_steps(plan)).await;
            let mut pressed = plan.clone();
            let spot = pressed.add(self.position, recipe);
            if let Some(bar) = self.bar_of(&pressed, spot)
                && let Some(footing) = self.footing(&pressed, latitude.min(Latitude::InPlace)).await
            {
                // A new review would look further before it chose a copy.
                let footing = match footing {
                    Footing::Chooses(..) => self.footing(&pressed, latitude).await?,
                    footing => footing,
                };
                return Some((Step::Add { recipe, bar, by_press: true }, pressed, footing));
            }
            let mut dropped = plan.clone();
            let spot = dropped.put(self.position, recipe, bar.workstation, bar.start);
            if self.bar_of(&dropped, spot) == Some(bar)
                && let Some(footing) = self.footing(&dropped, latitude).await
            {
                let by_press = pressed == dropped && pressed.newest() == dropped.newest();
                return Some((Step::Add { recipe, bar, by_press }, dropped, footing));
            }
        }
        None
    }

    fn bar_of(&self, plan: &Plan, spot: Spot) -> Option<Bar> {
        let start = Timetable::new(plan, self.position).start_of(spot)?;
        Some(Bar { workstation: spot.workstation, start })
    }
}
