//! The timeline: a lane for each workstation, and a bar for each job, past and planned.

use super::art::Art;
use super::coach::{Coach, NextMove};
use crate::game_core::plan::{Bar, Fate, Life, Link, Planned, Trace};
use crate::game_core::{Level, Position, RecipeId, Tick, Turning};
use crate::store::{Game, Handle, Reply};
use crate::text::plan as text;

const FEW_TICKS: Tick = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    pub now: Tick,
    pub par: Option<Tick>,
    pub deadline: Tick,
    /// The ticks that are drawn. Each job that would start past the deadline adds one to its lane.
    pub span: Tick,
    pub lanes: Vec<Lane>,
    /// By tick, in a level that has turnings.
    pub turnings: Option<Vec<TurningMark>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lane {
    /// In order of time, and then the hint's.
    pub jobs: Vec<JobBar>,
    pub lives: Vec<Lifeline>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JobBar {
    /// A job that can be selected and moved has one.
    pub handle: Option<Handle>,
    /// Where it starts, even if that is past what is drawn.
    pub at: Bar,
    pub from: Tick,
    pub to: Tick,
    pub state: JobState,
    pub name: String,
    pub product: Art,
    pub makes_light: bool,
    /// It would complete past the deadline.
    pub is_late: bool,
    pub is_held: bool,
    pub tie: Option<Tie>,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobState {
    /// This many of its ticks have passed.
    Started(Tick),
    Planned,
    Stuck,
    /// It never starts, through no fault of its own.
    Idle,
    Suggested,
}

/// How a job stands to the selected one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tie {
    Selected,
    /// With words that say how.
    Feeds(String),
    Waits(String),
    Unrelated,
}

/// The time that a fleeting card spends free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lifeline {
    pub from: Tick,
    pub to: Tick,
    pub is_lost: bool,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningMark {
    pub tick: Tick,
    pub into: Vec<Art>,
    pub label: String,
}

impl Chart {
    /// A line of play to look at, with no plan.
    pub fn of_position(position: &Position, par: Option<Tick>) -> Self {
        let level = position.level();
        let mut lanes = vec![Lane::default(); level.workstations()];
        for job in position.jobs() {
            let state = JobState::Started(position.tick().min(job.completes()) - job.started());
            let label = text::started_job(position, job);
            let bar = JobBar::new(level, job.recipe(), job.into(), state, label);
            lanes[job.workstation().index()].jobs.push(bar);
        }
        let (deadline, turnings) = (level.deadline(), marks(level, position.turnings()));
        Self { now: position.tick(), par, deadline, span: deadline, lanes, turnings }
    }

    pub fn of(game: &Game, coach: &Coach) -> Self {
        let (position, level) = (game.position(), game.level());
        let mut chart = Self::of_position(position, coach.par_tick());
        if game.has_plan() {
            for job in chart.lanes.iter_mut().flat_map(|lane| &mut lane.jobs) {
                job.handle = Some(Handle::Started(job.at));
            }
            game.forecast.jobs.iter().for_each(|job| chart.add_planned(position, job));
            chart.turnings = marks(level, &[position.turnings(), &game.forecast.turnings].concat());
            chart.add_trace(game);
        }
        if let Some(NextMove::Start { recipe, workstation, .. }) = coach.next {
            let at = Bar { workstation, start: position.tick() };
            let label = text::suggested_job(position, recipe, at);
            let bar = JobBar::new(level, recipe, at, JobState::Suggested, label);
            chart.lanes[workstation.index()].jobs.push(bar);
        }
        chart
    }

    /// A game in which a job has just been put down, with that job marked.
    pub fn of_trial(game: &Game, coach: &Coach) -> Self {
        let mut chart = Self::of(game, coach);
        let landed = if let Some(Reply::Job(handle)) = game.reply { Some(handle) } else { None };
        for job in chart.lanes.iter_mut().flat_map(|lane| &mut lane.jobs) {
            job.tie = (landed.is_some() && job.handle == landed).then_some(Tie::Selected);
        }
        chart
    }

    /// Whether the last tick is wide and empty, so that the deadline's line can be named in it.
    pub fn has_room_at_deadline(&self) -> bool {
        let mut jobs = self.lanes.iter().flat_map(|lane| &lane.jobs);
        self.span <= FEW_TICKS && jobs.all(|job| job.to < self.deadline)
    }

    fn add_planned(&mut self, position: &Position, job: &Planned) {
        let state = match job.fate {
            Fate::Starts => JobState::Planned,
            Fate::Stuck(_) => JobState::Stuck,
            Fate::Blocked | Fate::NotNeeded => JobState::Idle,
        };
        let at = Bar { workstation: job.spot.workstation, start: job.start };
        let mut bar =
            JobBar::new(position.level(), job.recipe, at, state, text::planned_job(position, job));
        bar.handle = Some(Handle::Planned(job.spot));
        bar.is_held = job.hold > position.tick() && job.hold == job.start;
        let jobs = &mut self.lanes[at.workstation.index()].jobs;
        if job.start >= self.deadline {
            bar.from = jobs.last().map_or(0, |last| last.to).max(self.deadline);
            bar.to = bar.from + 1;
            self.span = self.span.max(bar.to);
        }
        jobs.push(bar);
    }

    fn add_trace(&mut self, game: &Game) {
        let level = game.level();
        if game.selected.is_none() && level.kinds().all(|(_, kind)| kind.lasts().is_none()) {
            return;
        }
        let Trace { links, lives } = game.plan.trace(&game.run);
        // A card that turns has its marks instead.
        for life in lives.iter().filter(|life| level.kind(life.card).becomes().is_none()) {
            let lane = life.maker.map_or(0, |maker| maker.workstation.index());
            self.lanes[lane].lives.extend(Lifeline::of(level, life));
        }
        let mut jobs: Vec<_> = self.lanes.iter_mut().flat_map(|lane| &mut lane.jobs).collect();
        let is_selected = |job: &JobBar| job.handle.is_some() && job.handle == game.selected;
        let Some(selected) = jobs.iter().find(|job| is_selected(job)).map(|job| job.at) else {
            return;
        };
        for job in &mut jobs {
            let between = |from, to| -> Vec<&Link> {
                links.iter().filter(|link| (link.from, link.to) == (from, to)).collect()
            };
            let (feeds, waits) = (between(job.at, selected), between(selected, job.at));
            job.tie = Some(match (feeds.is_empty(), waits.is_empty()) {
                _ if is_selected(job) => Tie::Selected,
                (false, _) => Tie::Feeds(text::tie(level, &feeds, true)),
                (_, false) => Tie::Waits(text::tie(level, &waits, false)),
                (true, true) => Tie::Unrelated,
            });
        }
    }
}

impl JobBar {
    fn new(level: &Level, recipe: RecipeId, at: Bar, state: JobState, label: String) -> Self {
        let recipe = level.recipe(recipe);
        let light = recipe.creates().iter().find(|kind| level.goal().contains(kind));
        let end = at.start.saturating_add(recipe.ticks());
        Self {
            handle: None,
            at,
            from: at.start,
            to: end.min(level.deadline()),
            state,
            name: recipe.name().to_owned(),
            product: Art::of(level.kind(*light.unwrap_or(&recipe.creates()[0]))),
            makes_light: light.is_some(),
            is_late: end > level.deadline(),
            is_held: false,
            tie: None,
            label,
        }
    }
}

impl Lifeline {
    /// Nothing, for a card that is used as soon as it is made.
    fn of(level: &Level, life: &Life) -> Option<Self> {
        let label = text::life(level, life);
        (life.until > life.from).then_some(Self {
            from: life.from,
            to: life.until,
            is_lost: life.lost,
            label,
        })
    }
}

fn marks(level: &Level, turnings: &[Turning]) -> Option<Vec<TurningMark>> {
    let mark = |together: &[Turning]| {
        let mut into: Vec<_> = together.iter().map(|it| Art::of(level.kind(it.to))).collect();
        into.dedup();
        let tick = together[0].tick;
        TurningMark { tick, into, label: text::turnings(level, tick, together) }
    };
    let has_turnings = level.kinds().any(|(_, kind)| kind.becomes().is_some());
    has_turnings.then(|| turnings.chunk_by(|one, next| one.tick == next.tick).map(mark).collect())
}
