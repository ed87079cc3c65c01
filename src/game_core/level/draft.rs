//! A level as its author typed it, which may not be valid yet.

use super::{Format, Level, limits};
use crate::game_core::{Kind, KindId, Recipe, deck, name};

/// The `art` that is written for a card with no built-in picture.
pub(crate) const EMBLEM: &str = "emblem";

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
    pub becomes: String,
    pub art: String,
    pub mark: String,
}

impl Draft {
    /// Each card name that the table, a recipe or the goal mentions, once, and then what those
    /// turn into.
    pub fn card_names(&self) -> Vec<&str> {
        let in_recipes = self
            .recipes
            .iter()
            .flat_map(|recipe| [&recipe.releases, &recipe.consumes, &recipe.creates]);
        let (mut names, mut keys) = (Vec::new(), Vec::new());
        for typed in [&self.table].into_iter().chain(in_recipes).chain([&self.goal]).flatten() {
            let key = name::key(typed);
            if !keys.contains(&key) {
                keys.push(key);
                names.push(typed.as_str());
            }
        }
        let mut followed = 0;
        while let Some(card) = names.get(followed) {
            let next = self.entry_for(card).map_or("", |entry| &self.cards[entry].becomes);
            if !next.is_empty() && !keys.contains(&name::key(next)) {
                keys.push(name::key(next));
                names.push(next);
            }
            followed += 1;
        }
        names
    }

    /// A card with the picture and mark that it would have in the level, given the draft's format.
    pub fn look(&self, format: Format, card: &str) -> Kind {
        let mut kind = Kind::named_in(format, card);
        if let Some(entry) = self.entry_for(card) {
            self.cards[entry].dress(format, &mut kind);
        }
        kind
    }

    /// Gives each built-in card that is new since `before` its lifetime and what it becomes.
    pub fn time_new_cards(&mut self, before: &Self) {
        let mut done: Vec<_> = before.card_names().into_iter().map(name::key).collect();
        while let Some(key) =
            self.card_names().into_iter().map(name::key).find(|key| !done.contains(key))
        {
            if let Some(card) = deck::find(&key)
                && let Some(lasts) = card.lasts
                && let Some(entry) = self.entry(card.name)
            {
                entry.lasts = lasts.to_string();
                entry.becomes = card.becomes.map_or("", |next| next.name).to_owned();
            }
            done.push(key);
        }
    }

    /// A card's entry in `cards`, made if it has none and there is room.
    pub fn entry(&mut self, card: &str) -> Option<&mut CardDraft> {
        let index = self.entry_for(card).unwrap_or(self.cards.len());
        if index == self.cards.len() && index < limits::KINDS {
            self.cards.push(CardDraft { name: card.to_owned(), ..CardDraft::default() });
        }
        self.cards.get_mut(index)
    }

    pub fn mentions(&self, card: &str) -> bool {
        self.card_names().iter().any(|known| name::same(known, card))
    }

    /// The index of a card's entry in `cards`.
    pub fn entry_for(&self, card: &str) -> Option<usize> {
        self.cards.iter().position(|entry| name::same(&entry.name, card))
    }
}

impl CardDraft {
    /// Gives a kind the picture and mark that this entry asks for.
    pub(super) fn dress(&self, format: Format, kind: &mut Kind) {
        if !self.art.trim().is_empty() {
            kind.picture = deck::find_in(format, &self.art);
        }
        if !self.mark.is_empty() {
            kind.mark = name::tidy(&self.mark);
        }
    }

    pub fn has_details(&self) -> bool {
        [&self.lasts, &self.becomes, &self.art, &self.mark].iter().any(|text| !text.is_empty())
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
        let cards = level.kinds.iter().map(|kind| CardDraft::of(level, kind));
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
            cards: cards.filter(CardDraft::has_details).collect(),
        }
    }
}

impl CardDraft {
    /// Only what differs from the defaults for the card's name.
    fn of(level: &Level, kind: &Kind) -> Self {
        let default = Kind::named_in(level.format(), &kind.name);
        let art = match kind.picture {
            picture if picture == default.picture => String::new(),
            Some(card) => card.art(),
            None => EMBLEM.to_owned(),
        };
        Self {
            name: kind.name.clone(),
            lasts: kind.lasts.map(|lasts| lasts.to_string()).unwrap_or_default(),
            becomes: kind.becomes.map_or("", |next| level.kind(next).name()).to_owned(),
            art,
            mark: if kind.mark == default.mark { String::new() } else { kind.mark.clone() },
        }
    }
}
