//! One job on the timeline.

use crate::game_core::plan::{Bar, JobKey};
use crate::game_core::{Level, RecipeId, Tick};
use crate::text::recipes;
use crate::view::art::Art;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JobBar {
    /// A ghost has none.
    pub key: Option<JobKey>,
    /// Where it starts, even if that is past what is drawn.
    pub at: Bar,
    pub from: Tick,
    pub to: Tick,
    pub state: JobState,
    pub name: String,
    /// The cards that come back.
    pub workers: Vec<Art>,
    pub product: Art,
    pub makes_light: bool,
    /// It would complete past the deadline.
    pub is_late: bool,
    pub is_held: bool,
    /// It shares its lane with a ghost.
    pub is_squeezed: bool,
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
    /// It has been dragged off, but not yet let go.
    Leaving,
    /// The ghost of a hint's job.
    Suggested,
    /// The ghost of the job that a + would add.
    Possible,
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

impl JobBar {
    pub fn new(level: &Level, recipe: RecipeId, at: Bar, state: JobState, label: String) -> Self {
        let recipe = level.recipe(recipe);
        let light = recipe.creates().iter().find(|kind| level.goal().contains(kind));
        let end = at.start.saturating_add(recipe.ticks());
        Self {
            key: None,
            at,
            from: at.start,
            to: end.min(level.deadline()),
            state,
            name: recipes::shown(recipe.name()),
            workers: recipe.releases().iter().map(|&kind| Art::of(level.kind(kind))).collect(),
            product: Art::of(level.kind(*light.unwrap_or(&recipe.creates()[0]))),
            makes_light: light.is_some(),
            is_late: end > level.deadline(),
            is_held: false,
            is_squeezed: false,
            tie: None,
            label,
        }
    }

    pub fn ticks(&self) -> Tick {
        self.to.saturating_sub(self.from).max(1)
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.at.workstation == other.at.workstation && self.from < other.to && other.from < self.to
    }
}
