//! Names that follow a job through edits, its start and rewinds.

use std::fmt;

use super::{Bar, Plan, Spot};
use crate::game_core::{Job, RecipeId};

/// What tells one job from every other of a position and its plan. It is not saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct JobKey(Origin);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Origin {
    /// The plan did not start it. After a rewind, another job may start in the same place.
    Found { start: u16, lane: u8, rewinds: u32 },
    /// The job was planned after so many others.
    Planned(u64),
}

impl fmt::Display for JobKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Origin::Planned(serial) => write!(out, "p{serial}"),
            Origin::Found { lane, start, rewinds } => write!(out, "f{lane}-{start}-{rewinds}"),
        }
    }
}

/// The source of a plan's keys, and its memory of the jobs that have left it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Keys {
    issued: u64,
    rewinds: u32,
    started: Vec<(Bar, RecipeId, JobKey)>,
}

impl Keys {
    pub fn issue(&mut self) -> JobKey {
        self.issued += 1;
        JobKey(Origin::Planned(self.issued - 1))
    }

    pub fn record_start(&mut self, bar: Bar, recipe: RecipeId, key: JobKey) {
        self.started.retain(|it| it.0 != bar);
        self.started.push((bar, recipe, key));
    }

    /// Remembers only the jobs that a rewind leaves.
    pub fn rewind(&mut self, left: impl Iterator<Item = Job>) {
        self.started = left.map(|job| (job.into(), job.recipe, self.of(job))).collect();
        self.rewinds = self.rewinds.wrapping_add(1);
    }

    fn of(&self, job: Job) -> JobKey {
        let known = self.started.iter().find(|it| (it.0, it.1) == (job.into(), job.recipe));
        let (lane, start) = (job.workstation.index() as u8, job.started);
        known.map_or(JobKey(Origin::Found { lane, start, rewinds: self.rewinds }), |it| it.2)
    }
}

impl Plan {
    /// The key of the job at a spot.
    pub fn key_at(&self, spot: Spot) -> Option<JobKey> {
        self.job(spot).map(|job| job.key)
    }

    /// The key of a job that has started, whether or not it was ever in this plan.
    pub fn key_of(&self, job: Job) -> JobKey {
        self.keys.of(job)
    }

    /// Where the job that was planned last is, if it is still to start.
    pub(super) fn newest(&self) -> Option<Spot> {
        self.spot_of(JobKey(Origin::Planned(self.keys.issued.checked_sub(1)?)))
    }

    /// Where the job with a key is, if it is still to start.
    pub fn spot_of(&self, key: JobKey) -> Option<Spot> {
        self.jobs().find(|(_, job)| job.key == key).map(|(spot, _)| spot)
    }
}
