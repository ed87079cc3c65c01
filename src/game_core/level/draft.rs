//! A level as its author typed it, which may not be valid yet.

use super::Level;
use crate::game_core::{Kind, KindId, Recipe};

/// The `art` that is written for a card with no built-in picture.
const EMBLEM: &str = "emblem";

/// Numbers are kept as typed. Empty text stands for an optional value that is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Draft {
    pub title: String,
    pub brief: String,
    pub hint: String,
    pub insight: String,
    pub table: Vec<String>,
    pub recipes: Vec<RecipeDraft>,
    pub goal: Vec<String>,
    pub deadline: String,
    pub workstations: String,
    pub cards: Vec<CardDraft>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RecipeDraft {
    pub name: String,
    pub consumes: Vec<String>,
    pub releases: Vec<String>,
    pub creates: Vec<String>,
    pub ticks: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CardDraft {
    pub name: String,
    pub lasts: String,
    pub art: String,
    pub mark: String,
}

impl CardDraft {
    pub fn has_details(&self) -> bool {
        !(self.lasts.is_empty() && self.art.is_empty() && self.mark.is_empty())
    }
}

impl From<&Level> for Draft {
    fn from(level: &Level) -> Self {
        let names = |kinds: &[KindId]| level.names(kinds).into_iter().map(String::from).collect();
        let recipe = |recipe: &Recipe| RecipeDraft {
            name: recipe.name.clone(),
            consumes: names(&recipe.consumes),
            releases: names(&recipe.releases),
            creates: names(&recipe.creates),
            ticks: recipe.ticks.to_string(),
        };
        Self {
            title: level.title.clone(),
            brief: level.brief.clone().unwrap_or_default(),
            hint: level.hint.clone().unwrap_or_default(),
            insight: level.insight.clone().unwrap_or_default(),
            table: names(&level.table),
            recipes: level.recipes.iter().map(recipe).collect(),
            goal: names(&level.goal),
            deadline: level.deadline.to_string(),
            workstations: level.workstations.to_string(),
            cards: level.kinds.iter().map(CardDraft::from).filter(CardDraft::has_details).collect(),
        }
    }
}

/// Only what differs from the defaults for the card's name.
impl From<&Kind> for CardDraft {
    fn from(kind: &Kind) -> Self {
        let default = Kind::named(&kind.name);
        let art = match kind.picture {
            picture if picture == default.picture => String::new(),
            Some(card) => card.art(),
            None => EMBLEM.to_owned(),
        };
        Self {
            name: kind.name.clone(),
            lasts: kind.lasts.map(|lasts| lasts.to_string()).unwrap_or_default(),
            art,
            mark: if kind.mark == default.mark { String::new() } else { kind.mark.clone() },
        }
    }
}
