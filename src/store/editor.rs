//! The reducer for a level being written.

use crate::game_core::level::{Draft, Place, RecipeDraft, limits};
use crate::game_core::name;

/// Older steps than these are forgotten, since each holds a whole draft.
const UNDO_STEPS: usize = 500;

/// Something that the author types into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    At(Place),
    /// `lasts`, `becomes`, `art` or `mark` of a card, which may have no entry yet.
    Detail(String, &'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Type(Field, String),
    AddCard(Place, String),
    RemoveCard(Place, String),
    AddRecipe(RecipeDraft),
    RemoveRecipe(usize),
    Undo,
    Redo,
}

#[derive(Clone, Debug)]
pub struct Editor {
    pub draft: Draft,
    /// Counts edits.
    pub revision: u32,
    pub reply: Option<String>,
    past: Vec<Draft>,
    undone: Vec<Draft>,
    /// More typing in this field belongs to the same undo step.
    typing: Option<Field>,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self { draft, revision: 0, reply: None, past: Vec::new(), undone: Vec::new(), typing: None }
    }

    pub fn blank() -> Draft {
        Draft {
            title: "My level".to_owned(),
            deadline: "10".to_owned(),
            workstations: "1".to_owned(),
            ..Draft::default()
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn reduce(&mut self, edit: Edit) {
        self.revision += 1;
        let typing = self.typing.take();
        let before = self.draft.clone();
        self.reply = match edit {
            Edit::Undo => return self.travel(true),
            Edit::Redo => return self.travel(false),
            Edit::Type(field, text) => {
                self.typing = Some(field.clone());
                type_into(&mut self.draft, &field, text)
            }
            Edit::AddCard(place, card) => add_card(&mut self.draft, place, &card),
            Edit::RemoveCard(place, card) => remove_card(&mut self.draft, place, &card),
            Edit::AddRecipe(recipe) => Some(add_recipe(&mut self.draft, recipe)),
            Edit::RemoveRecipe(index) => (index < self.draft.recipes.len())
                .then(|| format!("Removed the recipe {}.", self.draft.recipes.remove(index).name)),
        };
        if self.draft == before {
            self.typing = None;
            return;
        }
        follow_names(&mut self.draft, &before);
        if typing.is_none() || typing != self.typing {
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(UNDO_STEPS));
        }
        self.undone.clear();
    }

    fn travel(&mut self, back: bool) {
        let (from, to) = if back {
            (&mut self.past, &mut self.undone)
        } else {
            (&mut self.undone, &mut self.past)
        };
        let moved = from.pop().map(|draft| to.push(std::mem::replace(&mut self.draft, draft)));
        self.reply = Some(String::from(match (back, moved.is_some()) {
            (true, true) => "Undid the last edit.",
            (true, false) => "There is nothing to undo.",
            (false, true) => "Redid the edit.",
            (false, false) => "There is nothing to redo.",
        }));
    }
}

fn type_into(draft: &mut Draft, field: &Field, text: String) -> Option<String> {
    let slot = match field {
        Field::At(Place::Key("title")) => &mut draft.title,
        Field::At(Place::Key("brief")) => &mut draft.brief,
        Field::At(Place::Key("hint")) => &mut draft.hint,
        Field::At(Place::Key("insight")) => &mut draft.insight,
        Field::At(Place::Key("deadline")) => &mut draft.deadline,
        Field::At(Place::Key("workstations")) => &mut draft.workstations,
        Field::At(Place::Recipe(index, "name")) => &mut draft.recipes.get_mut(*index)?.name,
        Field::At(Place::Recipe(index, "ticks")) => &mut draft.recipes.get_mut(*index)?.ticks,
        Field::At(_) => return None,
        Field::Detail(card, key) => {
            let Some(entry) = draft.entry(card) else {
                return Some(too_many(limits::KINDS, "card names"));
            };
            match *key {
                "lasts" => &mut entry.lasts,
                "becomes" => &mut entry.becomes,
                "art" => &mut entry.art,
                _ => &mut entry.mark,
            }
        }
    };
    *slot = text;
    None
}

/// The list of card names at a place, and how long it may grow.
fn list(draft: &mut Draft, place: Place) -> Option<(&mut Vec<String>, usize)> {
    Some(match place {
        Place::Key("table") => (&mut draft.table, limits::TABLE),
        Place::Key("goal") => (&mut draft.goal, limits::GOAL),
        Place::Recipe(index, "consumes") => {
            (&mut draft.recipes.get_mut(index)?.consumes, limits::STACK)
        }
        Place::Recipe(index, "releases") => {
            (&mut draft.recipes.get_mut(index)?.releases, limits::STACK)
        }
        Place::Recipe(index, "creates") => {
            (&mut draft.recipes.get_mut(index)?.creates, limits::CREATES)
        }
        _ => return None,
    })
}

fn add_card(draft: &mut Draft, place: Place, typed: &str) -> Option<String> {
    let known =
        draft.card_names().into_iter().find(|known| name::same(known, typed)).map(String::from);
    let card = known.unwrap_or_else(|| name::tidy(typed));
    let (cards, most) = list(draft, place)?;
    Some(if card.is_empty() {
        "Type a name for the card first.".to_owned()
    } else if cards.len() >= most {
        too_many(most, "cards here")
    } else {
        cards.push(card.clone());
        format!("Added {card}.")
    })
}

fn remove_card(draft: &mut Draft, place: Place, card: &str) -> Option<String> {
    let (cards, _) = list(draft, place)?;
    let index = cards.iter().rposition(|own| own == card)?;
    Some(format!("Removed {}.", cards.remove(index)))
}

fn add_recipe(draft: &mut Draft, recipe: RecipeDraft) -> String {
    if draft.recipes.len() >= limits::RECIPES {
        return too_many(limits::RECIPES, "recipes");
    }
    let reply = format!("Added the recipe {}.", recipe.name);
    draft.recipes.push(recipe);
    reply
}

fn too_many(most: usize, things: &str) -> String {
    format!("There is no room: the limit is {most} {things}.")
}

/// A fleeting card of the deck arrives with its lifetime, and details leave with their card.
fn follow_names(draft: &mut Draft, before: &Draft) {
    draft.time_new_cards(before);
    let now: Vec<_> = draft.card_names().into_iter().map(name::key).collect();
    let mut kept = Vec::new();
    draft.cards.retain(|entry| {
        let key = name::key(&entry.name);
        let keep = entry.has_details() && now.contains(&key) && !kept.contains(&key);
        kept.push(key);
        keep
    });
}
