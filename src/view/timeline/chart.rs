//! All that is drawn in the lanes. None of it depends on the playhead.

use std::sync::Arc;

use tiny_sort::stable::sort_by_key;

use super::bar::{JobBar, JobState, Tie};
use crate::game_core::plan::{self, Bar, Fate, JobKey, Life, Link, Plan, Planned, Trace, Wait};
use crate::game_core::{Level, Position, RecipeId, Run, Tick};
use crate::store::Game;
use crate::text::{plan as text, sentence};
use crate::view::art::Art;

const FEW_TICKS: Tick = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    pub level: Arc<Level>,
    pub now: Tick,
    pub par: Option<Tick>,
    pub deadline: Tick,
    /// The ticks that are drawn. Each job that would start past the deadline adds one to its lane.
    pub span: Tick,
    pub lanes: usize,
    /// In order of key, so that a bar keeps its place among the others however it moves.
    pub bars: Vec<JobBar>,
    pub ghost: Option<JobBar>,
    pub gaps: Vec<Gap>,
    pub lives: Vec<Lifeline>,
    pub bands: Vec<plan::Band>,
}

/// The wait before a job.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    pub job: JobKey,
    pub lane: usize,
    pub from: Tick,
    pub to: Tick,
    /// What it waits for. With nothing, the player holds it.
    pub cards: Vec<Art>,
    pub words: String,
    pub label: String,
}

/// The time that a fleeting card spends free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lifeline {
    pub lane: usize,
    pub from: Tick,
    pub to: Tick,
    pub is_lost: bool,
    pub label: String,
}

impl Chart {
    /// A line of play to look at, with no plan.
    pub fn of_run(run: &Run, par: Option<Tick>) -> Self {
        Self::of_started(run, &Plan::default(), par)
    }

    pub fn of(game: &Game) -> Self {
        let mut chart = Self::of_started(&game.run, &game.plan, game.par);
        game.forecast.jobs.iter().for_each(|job| chart.add_planned(game, job));
        sort_by_key(&mut chart.bars, |bar| bar.key);
        chart.gaps = game.forecast.waits().iter().filter_map(|wait| Gap::of(game, wait)).collect();
        if game.has_plan {
            chart.add_trace(game);
        }
        chart
    }

    /// The chart under a drag, on the ruler of the one that the drag began in.
    pub fn in_place_of(mut self, settled: &Self, held: Option<JobKey>) -> Self {
        (self.now, self.span) = (settled.now, settled.span);
        // A finger is holding its element, so the bar must stay until it is let go.
        if self.bars.iter().all(|bar| bar.key != held) {
            let lifted = settled.bars.iter().filter(|bar| bar.key == held).cloned();
            self.bars.extend(lifted.map(|bar| JobBar { state: JobState::Leaving, ..bar }));
            sort_by_key(&mut self.bars, |bar| bar.key);
        }
        self
    }

    /// Adds a job that is not in the plan. The bars in its way give it a part of their lane.
    pub fn add_ghost(&mut self, position: &Position, recipe: RecipeId, at: Bar, state: JobState) {
        let label = text::ghost_job(position, recipe, at, state == JobState::Suggested);
        let mut ghost = JobBar::new(position.level(), recipe, at, state, label);
        for bar in &mut self.bars {
            bar.is_squeezed = bar.overlaps(&ghost);
        }
        let lane = at.workstation.index();
        self.gaps.retain(|gap| gap.lane != lane || gap.to <= ghost.from || ghost.to <= gap.from);
        ghost.is_squeezed = self.bars.iter().any(|bar| bar.is_squeezed);
        self.ghost = (at.start < self.deadline).then_some(ghost);
    }

    /// Whether the last tick is wide and empty, so that the deadline's line can be named in it.
    pub fn has_room_at_deadline(&self) -> bool {
        self.span <= FEW_TICKS
            && self.bars.iter().chain(&self.ghost).all(|job| job.to < self.deadline)
    }

    fn of_started(run: &Run, plan: &Plan, par: Option<Tick>) -> Self {
        let (position, level) = (run.position(), run.position().level());
        let bars = position.jobs().map(|job| {
            let state = JobState::Started(position.tick().min(job.completes()) - job.started());
            let label = text::started_job(position, job);
            let bar = JobBar::new(level, job.recipe(), job.into(), state, label);
            JobBar { key: Some(plan.key_of(job)), ..bar }
        });
        let has_turnings = level.kinds().any(|(_, kind)| kind.becomes().is_some());
        Self {
            level: position.shared_level(),
            now: position.tick(),
            par,
            deadline: level.deadline(),
            span: level.deadline(),
            lanes: level.workstations(),
            bars: bars.collect(),
            ghost: None,
            gaps: Vec::new(),
            lives: Vec::new(),
            bands: if has_turnings { plan.bands(run) } else { Vec::new() },
        }
    }

    fn add_planned(&mut self, game: &Game, job: &Planned) {
        let position = game.position();
        let state = match job.fate {
            Fate::Starts => JobState::Planned,
            Fate::Stuck(_) => JobState::Stuck,
            Fate::Blocked | Fate::NotNeeded => JobState::Idle,
        };
        let at = Bar { workstation: job.spot.workstation, start: job.start };
        let mut bar =
            JobBar::new(position.level(), job.recipe, at, state, text::planned_job(position, job));
        bar.key = game.plan.key_at(job.spot);
        bar.is_held = job.hold > position.tick() && job.hold == job.start;
        if job.start >= self.deadline {
            let before = self.bars.last().filter(|last| last.at.workstation == at.workstation);
            bar.from = before.map_or(0, |last| last.to).max(self.deadline);
            bar.to = bar.from + 1;
            self.span = self.span.max(bar.to);
        }
        self.bars.push(bar);
    }

    fn add_trace(&mut self, game: &Game) {
        let level = game.level();
        let wilts =
            |kind| level.kind(kind).lasts().is_some() && level.kind(kind).becomes().is_none();
        if game.selected.is_none() && !level.kinds().any(|(kind, _)| wilts(kind)) {
            return;
        }
        let Trace { links, lives } = game.plan.trace(&game.run);
        // A card that turns has a band instead, and so has what it turns into.
        let is_banded = |life: &Life| {
            let mut stretches = self.bands.iter().flat_map(|band| &band.stretches);
            stretches.any(|it| it.kind == life.card && (it.from..=it.until).contains(&life.from))
        };
        let lives = lives.iter().filter(|life| wilts(life.card) && !is_banded(life));
        self.lives = lives.filter_map(|life| Lifeline::of(level, life)).collect();
        let Some(selected) = game.selected.and_then(|job| game.bar_of(job)) else { return };
        for job in &mut self.bars {
            let between = |from, to| -> Vec<&Link> {
                links.iter().filter(|link| (link.from, link.to) == (from, to)).collect()
            };
            let (feeds, waits) = (between(job.at, selected), between(selected, job.at));
            job.tie = Some(match (feeds.is_empty(), waits.is_empty()) {
                _ if job.key == game.selected => Tie::Selected,
                (false, _) => Tie::Feeds(text::tie(level, &feeds, true)),
                (_, false) => Tie::Waits(text::tie(level, &waits, false)),
                (true, true) => Tie::Unrelated,
            });
        }
    }
}

impl Gap {
    fn of(game: &Game, wait: &Wait) -> Option<Self> {
        let (level, job) = (game.level(), game.forecast.job(wait.spot)?);
        Some(Self {
            job: game.plan.key_at(wait.spot)?,
            lane: wait.spot.workstation.index(),
            from: wait.from,
            to: wait.until,
            cards: wait.cards.iter().map(|&kind| Art::of(level.kind(kind))).collect(),
            words: text::gap(level, wait),
            label: sentence(&text::waiting(level, job.recipe, wait)),
        })
    }
}

impl Lifeline {
    /// Nothing, for a card that is used as soon as it is made.
    fn of(level: &Level, life: &Life) -> Option<Self> {
        (life.until > life.from).then(|| Self {
            lane: life.maker.map_or(0, |maker| maker.workstation.index()),
            from: life.from,
            to: life.until.min(level.deadline()),
            is_lost: life.lost,
            label: text::life(level, life),
        })
    }
}
