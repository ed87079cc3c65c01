//! Playing a plan forward, on a copy of the position, to the win or the deadline.

use super::census::Census;
use super::rehearsal::Rehearsal;
use super::stuck::{Hindsight, free_kinds};
use super::wait::Vigil;
use super::{Plan, Reason, Spot, Wait};
use crate::game_core::{KindId, Position, RecipeId, Standing, Tick, Turning, WorkstationId};

/// What would come of a plan, if only ticks followed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Every job of the plan, by workstation and then in order.
    pub jobs: Vec<Planned>,
    /// How the run would end.
    pub ending: Ending,
    /// The turnings still to come, in order. [`Position::turnings`] has the earlier ones.
    pub turnings: Vec<Turning>,
    can_play: bool,
    end: Tick,
    /// The goal's kinds that are in play at the end, each with the tick of its naming, in order.
    made: Vec<(KindId, Tick)>,
    waits: Vec<Wait>,
}

/// How a run would end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It is won on this tick.
    Wins(Tick),
    /// These cards of the goal are lacking at the deadline.
    Lacks(Vec<KindId>),
}

/// One job in a forecast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planned {
    /// Its place in the plan.
    pub spot: Spot,
    /// The recipe.
    pub recipe: RecipeId,
    /// The tick before which it will not start.
    pub hold: Tick,
    /// Where its bar begins. For a job that never starts, that is the soonest tick that the
    /// present, its hold and the bar before it allow, which may lie past the deadline.
    pub start: Tick,
    /// Whether it starts.
    pub fate: Fate,
}

/// What becomes of a planned job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It starts, though it may not complete in time.
    Starts,
    /// It is the first of its queue that never starts, or the run has been missed.
    Stuck(Reason),
    /// It is behind a stuck job.
    Blocked,
    /// The run is won before it starts.
    NotNeeded,
}

impl Forecast {
    /// Whether another tick leads anywhere: to the win, to a start, or on with a running job.
    /// So it waits for a turning if the win or a start comes of it.
    pub fn can_play(&self) -> bool {
        self.can_play
    }

    /// The tick of the win, or else the one on which the last job that runs or can start ends.
    /// It is never past the deadline, nor before the present.
    pub fn end(&self) -> Tick {
        self.end
    }

    /// How many of the goal's copies of a kind are in play at [`Forecast::end`], free or at work
    /// and coming back, and the tick on which the last of those got that name.
    pub fn made(&self, kind: KindId) -> (usize, Option<Tick>) {
        let ticks = || self.made.iter().filter(|it| it.0 == kind).map(|it| it.1);
        (ticks().count(), ticks().max())
    }

    /// The gaps before the jobs that start, in order of those starts.
    pub fn waits(&self) -> &[Wait] {
        &self.waits
    }

    /// The job at a spot.
    pub fn job(&self, spot: Spot) -> Option<&Planned> {
        self.jobs.iter().find(|job| job.spot == spot)
    }

    pub(super) fn lane(&self, at: WorkstationId) -> impl Iterator<Item = &Planned> {
        self.jobs.iter().filter(move |job| job.spot.workstation == at)
    }

    pub(super) fn starting(&self) -> impl Iterator<Item = &Planned> {
        self.jobs.iter().filter(|job| job.fate == Fate::Starts)
    }

    /// The spot just after the last job of a queue that starts.
    pub(super) fn after_starts(&self, workstation: WorkstationId) -> Spot {
        let index = self.lane(workstation).filter(|job| job.fate == Fate::Starts).count();
        Spot { workstation, index }
    }
}

impl Plan {
    /// What would come of this plan from a position, which may be that of a run that is over.
    pub fn forecast(&self, position: &Position) -> Forecast {
        let level = position.level();
        let mut rehearsal = Rehearsal::new(position);
        let (mut last_chance, mut free_by_tick) = (None, Vec::new());
        let (mut vigil, mut census) = (Vigil::default(), Census::new(position));
        while rehearsal.position.is_playing() {
            for at in rehearsal.workstations() {
                if let Some(due) = rehearsal.due_at(self, at) {
                    vigil.note_start(&rehearsal.position, &due);
                    rehearsal.start(&due);
                } else if let Some(job) = self.job(rehearsal.head(at)) {
                    vigil.note_delay(&rehearsal.position, at, job);
                }
            }
            free_by_tick.push(free_kinds(&rehearsal.position));
            if rehearsal.position.tick + 1 == level.deadline() {
                last_chance = Some(rehearsal.position.clone());
            }
            census.resolve_tick(&mut rehearsal.position);
        }
        let end = &rehearsal.position;
        let wins = end.standing == Standing::Won;

        let mut jobs = Vec::new();
        for (workstation, at) in position.workstations() {
            let mut free = at.job.map_or(position.tick, |job| job.completes);
            for (index, job) in self.queue(workstation).iter().enumerate() {
                let spot = Spot { workstation, index };
                let started = rehearsal.start_of(spot);
                let start = started.unwrap_or(free.max(job.hold));
                let fate = match &last_chance {
                    _ if started.is_some() => Fate::Starts,
                    _ if wins => Fate::NotNeeded,
                    _ if !position.is_playing() => Fate::Stuck(Reason::NoTime),
                    _ if spot != rehearsal.head(workstation) => Fate::Blocked,
                    Some(last) => {
                        let unstarted = &self.unstarted(&rehearsal);
                        let waited = free_by_tick.get(usize::from(start - position.tick)..);
                        let waited = waited.unwrap_or_default();
                        Fate::Stuck(
                            Hindsight { recipe: job.recipe, last, unstarted, waited }.reason(),
                        )
                    }
                    None => Fate::Stuck(Reason::NoTime),
                };
                jobs.push(Planned { spot, recipe: job.recipe, hold: job.hold, start, fate });
                free = start.saturating_add(level.recipe(job.recipe).ticks);
            }
        }

        let has_work =
            position.running().next().is_some() || jobs.iter().any(|job| job.fate == Fate::Starts);
        let ending =
            if wins { Ending::Wins(end.tick) } else { Ending::Lacks(end.lacking(level.goal())) };
        let turnings = end.turnings[position.turnings.len()..].to_vec();
        let can_play = position.is_playing() && (wins || has_work);
        let (end, made) = census.finish(level);
        Forecast { jobs, ending, turnings, can_play, end, made, waits: vigil.waits }
    }

    fn unstarted(&self, rehearsal: &Rehearsal) -> Vec<RecipeId> {
        let left = |at| &self.queue(at)[rehearsal.head(at).index..];
        rehearsal.workstations().flat_map(left).map(|job| job.recipe).collect()
    }
}
