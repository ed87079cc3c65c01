//! Levels. One can only be had by passing every check, so any `Level` is valid.

mod check;
mod draft;
mod fault;
mod fields;
mod file;
mod format;
pub(crate) mod limits;
mod renaming;
mod variants;
mod wants;

pub(crate) use draft::{CardDraft, Draft, EMBLEM, RecipeDraft};
pub use fault::Fault;
pub(crate) use fault::{Cause, DraftPlace};
pub(crate) use format::{ADVICE, Format};
pub(crate) use variants::Part;

use super::json::{self, Node};
use super::{Kind, KindId, ReadError, Recipe, RecipeId, Tick, checksum};

/// A puzzle: cards, recipes, a goal and a deadline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    title: String,
    brief: Option<String>,
    hint: Option<String>,
    insight: Option<String>,
    kinds: Vec<Kind>,
    table: Vec<KindId>,
    recipes: Vec<Recipe>,
    goal: Vec<KindId>,
    deadline: Tick,
    workstations: usize,
}

impl Level {
    /// The size of the largest level file that is read.
    pub const MAX_BYTES: usize = 256 << 10;

    /// Reads a level file.
    ///
    /// # Errors
    /// The error names the place and the cause of what is wrong with the file.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = json::decode(bytes, Self::MAX_BYTES)?;
        let (draft, declared) = Draft::with_format(&Node::root(&text)?)?;
        draft.check_as(declared).map_err(ReadError::Faults)
    }

    /// A level file that reads back as this level.
    pub fn to_json(&self) -> String {
        Draft::from(self).to_json()
    }

    /// The title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The text to show before play.
    pub fn brief(&self) -> Option<&str> {
        self.brief.as_deref()
    }

    /// The text to show on asking for help.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// The text to show after a win at par.
    pub fn insight(&self) -> Option<&str> {
        self.insight.as_deref()
    }

    /// The cards of the opening table.
    pub fn table(&self) -> &[KindId] {
        &self.table
    }

    /// The cards that must be free at once to win.
    pub fn goal(&self) -> &[KindId] {
        &self.goal
    }

    /// The last tick on which the level can be won.
    pub fn deadline(&self) -> Tick {
        self.deadline
    }

    /// How many workstations there are.
    pub fn workstations(&self) -> usize {
        self.workstations
    }

    /// The kinds of card, in order of first mention in the table, then in what recipes create,
    /// and then as those turn.
    pub fn kinds(&self) -> impl ExactSizeIterator<Item = (KindId, &Kind)> {
        self.kinds.iter().enumerate().map(|(index, kind)| (KindId::at(index), kind))
    }

    /// One kind of card.
    ///
    /// # Panics
    /// May panic if the ID comes from another level.
    pub fn kind(&self, kind: KindId) -> &Kind {
        &self.kinds[kind.index()]
    }

    /// The recipes, in file order.
    pub fn recipes(&self) -> impl ExactSizeIterator<Item = (RecipeId, &Recipe)> {
        self.recipes.iter().enumerate().map(|(index, recipe)| (RecipeId::at(index), recipe))
    }

    /// One recipe.
    ///
    /// # Panics
    /// May panic if the ID comes from another level.
    pub fn recipe(&self, recipe: RecipeId) -> &Recipe {
        &self.recipes[recipe.index()]
    }

    /// Changes whenever a saved run could replay differently, and not with the wording.
    pub(crate) fn fingerprint(&self) -> String {
        let list = |kinds: &[KindId]| {
            kinds.iter().map(|kind| kind.index() as u8).chain([u8::MAX]).collect::<Vec<_>>()
        };
        let mut rules = vec![self.deadline as u8, self.workstations as u8, self.kinds.len() as u8];
        rules.extend(self.kinds.iter().map(|kind| kind.lasts.unwrap_or(0) as u8));
        rules.extend([list(&self.table), list(&self.goal)].concat());
        for recipe in &self.recipes {
            rules.extend(
                [list(&recipe.consumes), list(&recipe.releases), list(&recipe.creates)].concat(),
            );
            rules.push(recipe.ticks as u8);
        }
        for (from, kind) in self.kinds() {
            rules.extend(kind.becomes.iter().flat_map(|to| [from.index() as u8, to.index() as u8]));
        }
        checksum::hex(&rules)
    }

    /// Whether a card that is left alone becomes another in the end, or comes back as itself.
    pub(crate) fn turns_into(&self, from: KindId, to: KindId) -> bool {
        let later = std::iter::successors(self.kind(from).becomes, |&kind| self.kind(kind).becomes);
        later.take(self.kinds.len()).any(|kind| kind == to)
    }

    pub(crate) fn names(&self, kinds: &[KindId]) -> Vec<&str> {
        kinds.iter().map(|&kind| self.kind(kind).name()).collect()
    }
}

impl Draft {
    /// Reads a file that has the form of a level, whether or not the level is valid.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::from_json(&Node::root(&json::decode(bytes, Level::MAX_BYTES)?)?)
    }
}
