//! What only a level with a plan shows. First Light has none of it, so its code is fetched apart.

use std::rc::Rc;

use yew::prelude::*;

use super::book::{PlanButton, Turnings};
use super::timeline::{Bands, GapView, Hand, JobTools, JobView, Playhead};
use crate::game_core::RecipeId;
use crate::game_core::plan::JobKey;
use crate::ui::apart;
use crate::view::book::Chain;
use crate::view::timeline::bands::BandRow;
use crate::view::timeline::bar::JobBar;
use crate::view::timeline::chart::Gap;
use crate::view::timeline::fit::Scale;

pub enum Piece {
    Bands { bands: Vec<BandRow>, hidden: usize, tick: f32, is_small: bool },
    Gap(Gap, Scale),
    Hand,
    Job(JobKey, JobBar, Scale),
    JobTools,
    PlanButton(RecipeId),
    Playhead,
    Turnings(Rc<Vec<Chain>>),
}

apart!(PLANNING in planning, |piece: Piece| match piece {
    Piece::Bands { bands, hidden, tick, is_small } => {
        html! { <Bands {bands} {hidden} {tick} {is_small} /> }
    }
    Piece::Gap(gap, scale) => html! { <GapView key={gap.job.to_string()} gap={gap.clone()} {scale} /> },
    Piece::Hand => html! { <Hand /> },
    Piece::Job(id, job, scale) => html! { <JobView key={id.to_string()} {job} {id} {scale} /> },
    Piece::JobTools => html! { <JobTools /> },
    Piece::PlanButton(recipe) => html! { <PlanButton {recipe} /> },
    Piece::Playhead => html! { <Playhead /> },
    Piece::Turnings(chains) => html! { <Turnings {chains} /> },
});

impl Piece {
    /// The router shows no level but First Light until [`PLANNING`] has come.
    pub fn show(self) -> Html {
        PLANNING.show(self).unwrap_or_default()
    }
}
